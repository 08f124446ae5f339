use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use strum::VariantNames;

use super::*;
use crate::language::syntax::{Keyword, RuleWord, Term};
use crate::model::board::Tiling;
use crate::model::puzzle::{Layer, Theme};

fn in_project(file: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

#[test]
fn it_has_each_word_of_the_language_and_no_other() {
    let set = |names: &[&'static str]| names.iter().copied().collect::<BTreeSet<_>>();
    for (place, names) in [
        (Place::Statement, Keyword::VARIANTS),
        (Place::Rule, RuleWord::VARIANTS),
        (Place::Term, &[Term::VARIANTS, &["has"], &crate::model::puzzle::Finding::KINDS].concat()),
        (Place::RuleSet, &sets::names()),
        (Place::Setting, &Setting::names()),
        (Place::Layer, Layer::VARIANTS),
        (Place::Theme, Theme::VARIANTS),
        (Place::Board, Tiling::VARIANTS),
    ] {
        assert_eq!(set(&place.names()), set(names), "{place}");
    }
    assert!(Measure::all().all(|measure| Place::Claim.named(measure.name()).is_some()));
}

#[test]
fn each_synonym_leads_to_its_own_word() {
    for word in all() {
        assert!(word.summary().ends_with('.'), "{word:?}");
        for spelling in word.synonyms().chain([word.name()]) {
            assert_eq!(word.place.meant_by(spelling), Some(word), "{spelling}");
        }
    }
    assert_eq!(Place::Layer.meant_by("Grid_Line").map(Word::name), Some("gridlines"));
}

#[test]
fn no_example_is_misspelt() {
    let legend = "legend { 2 = floor water, 3 = floor ice, 4 = floor fire, 5 = floor gate, 6 = floor pit, 7 = floor cracked
        8 = floor target with box, 9 = floor with coin, ! = floor with ghost, ? = key boat }
        rules { counter bombs = 1; counter open = 0 }";
    let rows = format!("grid {{\n{}}}", ".....\n".repeat(5));
    for word in all() {
        let example = word.whole_example();
        let source = match (word.place, word.name()) {
            (Place::Statement, "grid" | "fill" | "level" | "walk" | "puzzle" | "layout") => example,
            (Place::Statement, "rebuild") => format!("walk {{ R }}\n{example}"),
            (Place::Rule, "set") => format!("{rows}\nrules {{ counter fuel = 9 }}\n{example}"),
            (Place::Claim, "arrives" | "shortest") => format!("{rows}\nwalk {{ R }}\n{example}"),
            (Place::Claim, "doors") => format!("legend {{ a = key, A = door }}\ngrid {{ SaAG }}\n{example}"),
            (Place::Board, _) => format!("grid {{ . }}\n{example}"),
            _ => format!("{legend}\n{rows}\n{example}"),
        };
        let faults: Vec<_> = crate::check(&source)
            .into_iter()
            .filter(|it| {
                it.is_error()
                    && !it.code.is_about_answer()
                    && it.code != crate::base::diagnostic::Code::UnusableFile
            })
            .collect();
        assert_eq!(faults, [], "{source}");
    }
}

#[test]
fn the_highlighters_know_each_word() {
    // `editors/` is not part of the packaged crate.
    if !in_project("editors").exists() {
        return;
    }
    for (file, places) in [
        (
            "editors/neovim/syntax/maze.vim",
            &[Place::Statement, Place::Rule, Place::Term, Place::Meaning, Place::Claim, Place::RuleSet][..],
        ),
        // This grammar knows the other words by where they stand.
        ("editors/vscode/syntaxes/maze.json", &[Place::Statement, Place::Rule, Place::Term]),
    ] {
        let text = fs::read_to_string(in_project(file)).unwrap().replace("\\<", " ");
        let known: BTreeSet<_> =
            text.split(|symbol: char| !symbol.is_alphabetic() && symbol != '-').collect();
        let missing: Vec<_> =
            places.iter().flat_map(|place| place.names()).filter(|name| !known.contains(name)).collect();
        assert_eq!(missing, [""; 0], "{file}");
    }
}

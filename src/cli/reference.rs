//! Writes the manual's tables of words, flags and codes from the program's own.
//!
//! A page asks for one with a comment such as `<!-- words: rule: take drop -->` on the line above it.
//! `BLESS=1 cargo test reference` writes them again.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use clap::{Arg, Command, CommandFactory};
use strum::{IntoEnumIterator, VariantNames};

use super::Cli;
use crate::base::diagnostic::{Code, series};
use crate::engine::measure::Measure;
use crate::language::glossary::{self, Place, Word};
use crate::model::puzzle::{Setting, WallLook};

#[derive(Default)]
struct Tables {
    words: Vec<Word>,
    flags: HashSet<String>,
}

impl Tables {
    fn asked_by(&mut self, line: &str) -> Option<String> {
        let request: Vec<_> = line.strip_prefix("<!-- ")?.strip_suffix(" -->")?.split(": ").collect();
        Some(match request[..] {
            ["words", place] => self.words(place, None),
            ["words", place, names] => self.words(place, Some(names)),
            ["flags", command] => self.flags(command, None),
            ["flags", command, heading] => self.flags(command, Some(heading)),
            ["commands"] => commands(),
            ["codes", severity] => codes(severity),
            _ => panic!("no table answers {line}"),
        })
    }

    fn words(&mut self, place: &str, names: Option<&str>) -> String {
        let place = Place::iter().find(|it| it.to_string() == place).expect(place);
        let words: Vec<_> = match names {
            Some(names) => names.split(' ').map(|name| place.named(name).expect(name)).collect(),
            None => place.words().collect(),
        };
        self.words.extend(&words);
        let has_thumbnails = matches!(place, Place::Layer | Place::Theme | Place::Board);
        let row = |word: Word| {
            let (name, example, meaning) = (word.name(), word.example(), word.summary());
            match place {
                _ if has_thumbnails => {
                    format!("| ![{name}](images/thumbnails/{place}-{name}.png) | `{name}`: {meaning} |\n")
                }
                Place::Term => format!("| `{name}` | {meaning} |\n"),
                _ => format!("| `{example}` | {meaning} |\n"),
            }
        };
        let head = match place {
            _ if has_thumbnails => format!("picture | {place}"),
            Place::Term => "term | meaning".to_owned(),
            Place::Meaning => "entry | meaning".to_owned(),
            _ => format!("{place} | meaning"),
        };
        table(&head, words.into_iter().map(row))
    }

    fn flags(&mut self, command: &str, heading: Option<&str>) -> String {
        let cli = cli();
        let command = cli.find_subcommand(command).expect(command);
        let flags: Vec<_> = flags_of(command).filter(|flag| flag.get_help_heading() == heading).collect();
        self.flags.extend(flags.iter().map(|flag| identity(command, flag)));
        table("flag | meaning", flags.into_iter().map(flag_rows))
    }
}

fn cli() -> Command {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    cli
}

fn flags_of(command: &Command) -> impl Iterator<Item = &Arg> {
    let is_own = |flag: &&Arg| flag.get_long().is_some_and(|name| !["help", "color"].contains(&name));
    command.get_arguments().filter(is_own).filter(|flag| !flag.is_hide_set())
}

/// Several commands share the flags under one heading.
fn identity(command: &Command, flag: &Arg) -> String {
    format!("{} --{}", flag.get_help_heading().unwrap_or(command.get_name()), flag.get_long().unwrap())
}

/// One row, and one more for each value that has a meaning of its own.
fn flag_rows(flag: &Arg) -> String {
    let name = format!("--{}", flag.get_long().unwrap());
    let short = flag.get_short().map(|letter| format!("`-{letter}`, ")).unwrap_or_default();
    let values = flag.get_possible_values();
    let mut meaning = sentence(&flag.get_help().unwrap().to_string());
    let written = match flag.get_value_names() {
        Some([value]) if flag.get_action().takes_values() => format!("{name} {value}").replace('|', "\\|"),
        _ => name.clone(),
    };
    if (2..=5).contains(&values.len()) && values.iter().all(|value| value.get_help().is_none()) {
        let names: Vec<_> = values.iter().map(|value| format!("`{}`", value.get_name())).collect();
        meaning += &format!(" The choices are {}.", series(names, "and"));
    }
    if let [default] = flag.get_default_values()
        && flag.get_action().takes_values()
    {
        meaning += &format!(" The default is `{}`.", default.display());
    }
    let mut rows = format!("| {short}`{written}` | {meaning} |\n");
    for value in values.iter().filter(|value| Measure::named(value.get_name()).is_none()) {
        if let Some(help) = value.get_help() {
            rows += &format!("| `{name} {}` | {} |\n", value.get_name(), sentence(&help.to_string()));
        }
    }
    rows
}

/// A line of help as the manual has it, with a full stop and with its flags set as code.
fn sentence(help: &str) -> String {
    let quoted = |word: &str| match word.trim_end_matches([',', ';', ':']) {
        flag if flag.starts_with("--") => format!("`{flag}`{}", &word[flag.len()..]),
        _ => word.to_owned(),
    };
    let text = help.split(' ').map(quoted).collect::<Vec<_>>().join(" ");
    match text.split_once(" [default: ") {
        Some((meaning, default)) => format!("{meaning} (default: {}).", default.trim_end_matches(']')),
        None => text + ".",
    }
}

fn commands() -> String {
    let row = |command: &Command| {
        format!("| `{}` | {} |\n", command.get_name(), sentence(&command.get_about().unwrap().to_string()))
    };
    table("command | use it to", cli().get_subcommands().map(row))
}

fn codes(severity: &str) -> String {
    let codes = Code::iter().filter(|code| code.severity().to_string() == severity).map(<&str>::from);
    codes.map(|code| format!("[`{code}`](#{code})")).collect::<Vec<_>>().join(", ") + "\n"
}

fn table(head: &str, rows: impl Iterator<Item = String>) -> String {
    format!("| {head} |\n|---|---|\n{}", rows.collect::<String>())
}

#[test]
fn the_reference_is_fresh_and_whole() {
    let (mut tables, mut manual) = (Tables::default(), String::new());
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let kept = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let (mut fresh, mut is_in_table) = (String::new(), false);
        for line in kept.lines() {
            is_in_table &= !line.is_empty();
            if !is_in_table {
                fresh += &format!("{line}\n");
            }
            if let Some(table) = tables.asked_by(line) {
                fresh += &table;
                is_in_table = true;
            }
        }
        if fresh != kept {
            assert!(
                std::env::var_os("BLESS").is_some(),
                "{path:?} is stale; run `BLESS=1 cargo test reference`"
            );
            fs::write(&path, &fresh).unwrap();
        }
        manual += &fresh;
    }

    // The other places have only names that an author may choose, and the two ways to wrap.
    let is_explained_in_prose =
        |word: &Word| matches!(word.place, Place::Ground | Place::Piece | Place::Wrap);
    for word in glossary::all().filter(|word| !is_explained_in_prose(word)) {
        assert!(tables.words.contains(&word), "no table has the {} `{}`", word.place, word.name());
    }
    for command in cli().get_subcommands() {
        for flag in flags_of(command) {
            let name = flag.get_long().unwrap();
            let is_setting = Setting::named(name.trim_end_matches("-color")).is_some() || name == "figure";
            assert!(is_setting || tables.flags.contains(&identity(command, flag)), "no table has --{name}");
        }
    }
    for look in WallLook::VARIANTS {
        assert!(manual.contains(&format!("thumbnails/look-{look}.png")), "no thumbnail shows `{look}`");
    }
}

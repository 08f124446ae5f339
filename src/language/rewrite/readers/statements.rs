//! Guesses at the statements that take a text, a cell or a word.

use crate::language::glossary::Place;
use crate::language::rewrite::passage::{Home, Passage};
use crate::language::rewrite::phrase::{Phrase, after_first_word, first_word};
use crate::language::rewrite::placing::Rewrite;
use crate::language::syntax::{LooseKind, is_sound_statement};
use crate::model::puzzle::quoted;

const MOVING: &str =
    "move movement moving step direction way neighbors neighbours connectivity adjacency use rule type";

pub fn heading(written: &str, passage: &Passage) -> Option<Rewrite> {
    let keyword = Place::Statement.meant_by(first_word(written))?.name();
    let (rest, mut phrase) = (after_first_word(written), Phrase::new(after_first_word(written)));
    let text = match phrase.take_kind(LooseKind::Quoted) {
        Some(text) => phrase.spent().map(|()| text.replace("\\\"", "\""))?,
        None if passage.home == Home::Statements && !rest.contains(['"', '{']) => rest.to_owned(),
        None => return None,
    };
    (matches!(keyword, "title" | "caption") && !text.is_empty())
        .then(|| Rewrite::statement(format!("{keyword} {}", quoted(&text))))
}

/// Takes the numbers of a cell, which may be named, and returns it as the language writes it.
pub fn take_cell(phrase: &mut Phrase) -> Option<String> {
    let mut named = phrase.clone();
    let level = named.take_number_after("level floor z");
    if let (Some(row), Some(col)) =
        (named.take_number_after("row r y"), named.take_number_after("col column c x"))
    {
        *phrase = named;
        return Some(format!("({})", level.into_iter().chain([row, col]).collect::<Vec<_>>().join(", ")));
    }
    Some(format!("({}, {})", phrase.take_kind(LooseKind::Number)?, phrase.take_kind(LooseKind::Number)?))
}

pub fn endpoint(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let keyword = phrase.take_head().filter(|keyword| matches!(*keyword, "start" | "goal"))?;
    phrase.take("cell position pos point square");
    let place = match phrase.take_one("edge border anywhere") {
        Some(region) => region.replace("border", "edge"),
        None => take_cell(&mut phrase)?,
    };
    phrase.take("any");
    phrase.spent().map(|()| Rewrite::statement(format!("{keyword} {place}")))
}

pub fn diagonals(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let cuts_corners = phrase.take("cut-corners corner-cutting");
    let is_named = phrase.take_named(Place::Statement, "diagonals");
    let is_on = phrase.take_switch().unwrap_or(true) != phrase.take_named(Place::Rule, "forbid");
    let is_about_moves = phrase.take(MOVING);
    let count = phrase.take_one("8 eight 4 four");
    let is_straight = phrase.take("orthogonal straight cardinal") || matches!(count, Some("4" | "four"));
    phrase.take("+");
    phrase
        .spent()
        .filter(|()| is_named || is_about_moves && count.is_some() || is_straight && is_about_moves)?;
    Some(match is_on && (is_named || !is_straight) {
        true if cuts_corners => Rewrite::statement("diagonals cut-corners"),
        true => Rewrite::statement("diagonals"),
        false if is_on || is_named => Rewrite::default(),
        false => return None,
    })
}

pub fn board(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let board = phrase.take_word(Place::Board)?;
    let is_named =
        phrase.take_named(Place::Statement, "board") | phrase.take("grid layout type kind cell tile use");
    let is_on = phrase.take_switch().unwrap_or(true);
    phrase.spent().filter(|()| is_on && (is_named || board.name() == "hex"))?;
    Some(Rewrite::statement(board.example()))
}

pub fn wrap(written: &str, _: &Passage) -> Option<Rewrite> {
    let mut phrase = Phrase::new(written);
    let is_named = phrase.take_named(Place::Statement, "wrap");
    let (ways, is_on) = (phrase.take_words(Place::Wrap), phrase.take_switch().unwrap_or(true));
    let is_both = phrase.take("all both xy");
    phrase.take("edge border around only direction board grid topology use");
    phrase.spent().filter(|()| is_named)?;
    match ways[..] {
        [] if !is_on => Some(Rewrite::default()),
        _ if !is_on => None,
        [way] if !is_both => Some(Rewrite::statement(way.example())),
        _ => Some(Rewrite::statement("wrap")),
    }
}

/// A statement that has only a synonym for its keyword, punctuation from another language, or the wrong place.
pub fn with_plain_words(written: &str, _: &Passage) -> Option<Rewrite> {
    let word = Place::Statement.meant_by(first_word(written)).filter(|_| written.len() <= super::LONGEST)?;
    let (keyword, rest) = (word.name(), after_first_word(written));
    let is_file = keyword == "use" && rest.contains('.');
    let line = match keyword {
        "legend" | "style" | "rules" if !rest.is_empty() && !rest.contains('{') => {
            format!("{keyword} {{ {rest} }}")
        }
        "use" if is_file => format!("use {}", quoted(rest.trim_matches(['"', '\'']))),
        "origin" | "prefer" | "rebuild" | "allow" => {
            format!("{keyword} {}", rest.replace(['"', '\'', '[', ']'], ""))
        }
        "icon" | "word" | "bumps" | "start" | "goal" if !written.contains('{') => {
            format!("{keyword} {rest}").trim().to_owned()
        }
        _ => return None,
    };
    (is_sound_statement(&line) || line.ends_with('}') && rest.contains(['=', ':']))
        .then(|| Rewrite::statement(line))
}

//! Tells a title or a note from a statement, where a line has the shape of one.

use super::grammar::{self, Pair, Rule};
use super::{Alphabet, is_separator};
use crate::language::glossary::Place;
use crate::language::sets;

/// No one types a longer statement where a title could stand.
const LONGEST: usize = 4096;

/// Several letters, most of them not `native`.
pub fn is_prose(line: &str, native: &dyn Fn(char) -> bool) -> bool {
    let letters = grammar::head(line, LONGEST).chars().filter(|symbol| symbol.is_alphabetic());
    let (count, foreign) =
        letters.fold((0, 0), |(count, foreign), letter| (count + 1, foreign + usize::from(!native(letter))));
    count >= 2 && foreign * 2 > count
}

/// Whether a bare file's first line is meant as a statement. `Use caution` has only the shape of one.
pub fn is_statement(line: &str) -> bool {
    line.trim_end().ends_with('{') || leading_statement(line).is_some()
}

/// Whether a text begins with a statement that would be no note among Sokoban levels, as a title such as `Bumps` could be.
pub fn is_sure_statement(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && matches!(
            leading_statement(text),
            Some(Rule::block_opening | Rule::start | Rule::goal | Rule::expect | Rule::use_of)
        )
}

/// The statement that a text begins with, if its words are ones that the statement can take.
fn leading_statement(text: &str) -> Option<Rule> {
    let statement = grammar::parse(Rule::leading_statement, grammar::head(text, LONGEST)).ok()?.next()?;
    let rule = statement.as_rule();
    let word = statement.into_inner().next().as_ref().map_or("", Pair::as_str);
    let is_among = |known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_valid = match rule {
        Rule::use_of => word.starts_with('"') || sets::source(word).is_some(),
        Rule::rebuild => is_among(&["thin", "blocks"]),
        Rule::expect => is_among(&Place::Claim.names()),
        Rule::prefer => {
            let moves = word.chars().filter(|&symbol| !is_separator(symbol));
            moves.clone().count() == 4 && moves.clone().all(|symbol| Alphabet::read(symbol).is_some())
        }
        // The grammar's own probe knows the valid forms of these.
        Rule::board | Rule::wrap => false,
        _ => true,
    };
    is_valid.then_some(rule)
}

//! Each reader knows how people guess at one part of the language, and writes such a line in the right spelling.

mod claims;
mod formulas;
mod legend;
mod moves;
mod pictures;
mod rules;
mod statements;

use super::passage::{Home, Passage};
use super::placing::Rewrite;

/// No one types a longer line by hand, unless it is a log.
const LONGEST: usize = 400;

type Reader = fn(&str, &Passage) -> Option<Rewrite>;

const OF_LEGEND: &[Reader] = &[legend::entry];
const OF_STYLE: &[Reader] =
    &[pictures::backdrop_or_look, pictures::theme, pictures::layers, pictures::setting, pictures::marks];
const OF_STATEMENTS: &[Reader] = &[
    statements::heading,
    statements::endpoint,
    statements::diagonals,
    statements::board,
    statements::wrap,
    claims::claims,
    claims::claimed_moves,
    moves::own_words,
];
const OF_RULES: &[Reader] = &[
    rules::rule_set,
    rules::banned_moves,
    rules::pieces,
    rules::about_cells,
    formulas::event,
    formulas::assignment_or_test,
];

/// The rewrites of a line, with those first that suit the block where it stands.
pub fn read(written: &str, passage: &Passage) -> Vec<Rewrite> {
    let has_word = written.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let groups = match passage.home {
        _ if written.len() > LONGEST || !has_word && passage.home != Home::Rules => [&[][..]; 4],
        Home::Statements => [OF_STATEMENTS, OF_STYLE, OF_LEGEND, OF_RULES],
        Home::Legend => [OF_LEGEND, OF_STATEMENTS, &[], &[]],
        Home::Rules => [OF_STATEMENTS, OF_RULES, OF_LEGEND, OF_STYLE],
        Home::Style => [OF_STYLE, OF_STATEMENTS, &[], &[]],
    };
    let readers = groups.concat().into_iter().chain([moves::walk as Reader, statements::with_plain_words]);
    let rewrites = readers.filter_map(|reader| reader(written, passage));
    rewrites.map(|rewrite| rules::keeping_floor(rewrite, passage)).collect()
}

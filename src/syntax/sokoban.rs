//! Sokoban levels as the XSB format has them: rows, with comments and titles between the levels.

use super::GridBody;
use super::characters::is_blank;
use super::prose::is_prose;
use crate::span::{self, Span};

const SYMBOLS: &str = "#@+$*.";
const FLOOR: &str = "-_";

/// The levels of a text. Any line that is no row parts two.
pub fn levels(text: &str, within: Span) -> Vec<GridBody> {
    let rows: Vec<_> = span::lines(text, within).map(|line| row(text, line)).collect();
    let level =
        |rows: &[Option<Span>]| GridBody { rows: rows.iter().flatten().copied().collect(), literal: None };
    rows.split(Option::is_none).filter(|rows| !rows.is_empty()).map(level).collect()
}

/// A line without its comment, if it is a row. One with a slip in it still is, so that the slip is reported.
fn row(text: &str, line: Span) -> Option<Span> {
    let comment = [";", "//"].into_iter().filter_map(|opener| text[line].find(opener)).min();
    let line = Span::new(line.start, comment.map_or(line.end, |offset| line.start + offset)).trim(text);
    let is_known = |symbol: char| SYMBOLS.contains(symbol) || FLOOR.contains(symbol) || is_blank(symbol);
    let is_plain = text[line].chars().all(is_known) && text[line].contains(|symbol| SYMBOLS.contains(symbol));
    let is_walled = text[line].starts_with('#') && text[line].ends_with('#');
    (is_plain || is_walled || text[line].contains('#') && !is_prose(&text[line], &|_| false)).then_some(line)
}

/// Whether a text that no legend explains looks like such levels.
pub fn has_level(text: &str) -> bool {
    let is_level = |level: &GridBody| {
        let count = |symbols: &[char]| {
            level.rows.iter().map(|&row| text[row].matches(symbols).count()).sum::<usize>()
        };
        count(&['@', '+']) == 1
            && count(&['$']) > 0
            && count(&['$']) == count(&['.', '+'])
            && count(&['#']) > 0
    };
    levels(text, Span::new(0, text.len())).iter().any(is_level)
}

//! Formats of other programs, which are known only so that they can be named.

use super::grammar::{Rule, head, matches};
use super::{Alphabet, is_prose, is_separator, messages};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::span::{self, Span};
use crate::language::syntax::messages::ForeignFormat;

const SAMPLE_BYTES: usize = 4096;
/// Fewer unknown numbers are more likely marks, which each get their advice.
const MANY_VALUES: usize = 4;

/// One error to take the place of `faults`, if the source is in such a format.
pub fn foreign_format(source: &str, faults: &[Diagnostic]) -> Option<Diagnostic> {
    let errors = || faults.iter().filter(|fault| fault.is_error() && fault.code != Code::InvalidFlag);
    errors()
        .next()
        .filter(|first| first.primary.span.start <= source.len() && first.code != Code::NeedsLayout)?;
    let whole = Span::new(0, source.len()).trim_start(source, |symbol| symbol == '\u{feff}').trim(source);
    if let Some(log) = log_below_grid(source, whole) {
        return Some(messages::grid_and_log(log));
    }
    let sample = head(&source[whole], SAMPLE_BYTES);
    let unknown = errors()
        .filter(|fault| matches!(fault.code, Code::UnknownSymbol | Code::UnknownMove))
        .flat_map(Diagnostic::labels)
        .count();
    let formats = [
        (Rule::json_object, ForeignFormat::JsonObject, true),
        (Rule::markup, ForeignFormat::Markup, true),
        (Rule::cell_list, ForeignFormat::CellList, unknown > 1 || sample.contains("\"(")),
        (Rule::number_table, ForeignFormat::NumberTable, unknown >= MANY_VALUES),
    ];
    let known = formats.into_iter().find(|&(rule, _, is_likely)| is_likely && matches(rule, sample));
    let unknown_moves =
        errors().filter(|fault| matches!(fault.code, Code::UnknownMove | Code::MixedMoves)).count();
    let is_text = unknown_moves >= MANY_VALUES && !source.contains('{');
    let format = known.map(|known| known.1).or(is_text.then_some(ForeignFormat::Other))?;
    Some(messages::foreign_format(whole.first_line(source), format))
}

/// The first line of a move log that stands below the rows of a grid.
fn log_below_grid(source: &str, whole: Span) -> Option<Span> {
    let is_move = |symbol| Alphabet::read(symbol).is_some_and(|(_, alphabet)| alphabet != Alphabet::Compass);
    let is_of_log = |symbol: char| {
        is_move(symbol) || symbol.is_ascii_digit() || is_separator(symbol) || "()".contains(symbol)
    };
    let is_log = |line: &Span| source[*line].contains(is_move) && source[*line].chars().all(is_of_log);
    let mut lines = span::lines(source, whole).map(|line| line.trim(source)).peekable();
    let width = source[*lines.peek()?].chars().count();
    // With no empty line above it, a log as wide as the rows could be one of them.
    let is_row = |line: &Span| !line.is_empty() && (!is_log(line) || source[*line].chars().count() == width);
    let rows: Vec<_> = std::iter::from_fn(|| lines.next_if(is_row)).collect();
    // One line right above a log may be its count of moves.
    if rows.len() < 2 && lines.peek().is_some_and(|line| !line.is_empty()) {
        return None;
    }
    let mut below = lines.filter(|line| !line.is_empty());
    let first = below.next().filter(is_log)?;
    let is_grid = !source.contains('{')
        && !rows.iter().any(|&row| is_prose(&source[row], &|letter| letter.is_uppercase()));
    (is_grid && !rows.iter().all(is_log) && below.all(|line| is_log(&line))).then_some(first)
}

/// Whether a text describes a picture in another program's language.
pub fn is_picture_source(text: &str) -> bool {
    matches(Rule::picture_source, head(text, SAMPLE_BYTES))
}

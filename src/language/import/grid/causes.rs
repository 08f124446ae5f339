//! One cause behind many faults in a grid's rows.

use super::arrange::empty_lines_between;
use crate::base::diagnostic::{Code, Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::messages::foreign_comment;

/// What to report instead of `faults`, if anything.
pub fn of_faults(text: &str, lines: &[Span], legend: &Legend, faults: &Report) -> Vec<Diagnostic> {
    let is_uneven = faults.has(Code::RaggedRow) || faults.has(Code::EmptyLine);
    if let Some(grids) = is_uneven.then(|| two_grids(text, lines)).flatten() {
        return vec![grids];
    }
    let codes = [Code::UnknownSymbol, Code::MixedSpacing, Code::BrokenWall, Code::RaggedRow];
    if !codes.into_iter().any(|code| faults.has(code)) {
        return Vec::new();
    }
    if let Some(doubt) = faults.diagnostics().iter().find(|fault| messages::doubts_the_grid(fault)) {
        return vec![doubt.clone()];
    }
    let comments = lines.iter().filter_map(|&line| comment_opener(text, line, legend));
    let mut causes: Vec<_> = comments.take(limits::DIAGNOSTICS).map(|at| foreign_comment(text, at)).collect();
    if causes.is_empty() && faults.has(Code::MixedSpacing) {
        causes.extend(blanks_as_cells(text, lines, legend));
    }
    causes
}

/// The `/*`, or the `#` before words, that would begin a comment in another language.
fn comment_opener(text: &str, line: Span, legend: &Legend) -> Option<Span> {
    let written = &text[line];
    if let Some(at) = written.find("/*").filter(|_| !legend.defines('/')) {
        return Some(Span::new(line.start + at, line.start + at + 2));
    }
    let at = written.rfind('#')?;
    let is_word = |word: &str| {
        word.chars().filter(|&letter| letter.is_alphabetic() && !legend.defines(letter)).count() >= 3
            && word.trim_end_matches(|symbol: char| ",.:!?".contains(symbol)).chars().all(char::is_alphabetic)
    };
    let stands_apart = at == 0 || written[..at].ends_with(char::is_whitespace);
    (stands_apart && written[at + 1..].split_whitespace().any(is_word))
        .then(|| Span::of_char(line.start + at, '#'))
}

/// Empty lines that part the rows into stretches, each of which is even, and unlike the one before.
fn two_grids(text: &str, lines: &[Span]) -> Option<Diagnostic> {
    let follows_closely = |one: &Span, next: &Span| empty_lines_between(text, *one, *next).next().is_none();
    let width = |line: &Span| text[*line].chars().count();
    let is_even = |rows: &&[Span]| rows.iter().all(|row| width(row) == width(&rows[0]));
    let stretches: Vec<_> = lines.chunk_by(follows_closely).collect();
    let differ = stretches.windows(2).any(|pair| width(&pair[0][0]) != width(&pair[1][0]));
    // Rows with an empty line after each are one grid.
    (differ && stretches.iter().all(is_even) && stretches.iter().any(|rows| rows.len() > 1))
        .then(|| messages::several_grids(stretches[0][0], stretches[1][0]))
}

/// Packed rows that are all as wide if their blanks are counted.
fn blanks_as_cells(text: &str, lines: &[Span], legend: &Legend) -> Option<Diagnostic> {
    let width = |line: &Span| text[*line].chars().count();
    let mut symbols = lines.iter().flat_map(|line| line.chars(text));
    let is_drawn = lines.len() > 1
        && lines.iter().all(|line| width(line) == width(&lines[0]))
        && symbols.clone().all(|(_, symbol)| symbol == ' ' || !legend.separates(symbol));
    let (blank, _) = symbols.clone().find(|&(_, symbol)| symbol == ' ').filter(|_| is_drawn)?;
    let (_, floor) = symbols.find(|&(_, symbol)| legend.meaning(symbol) == Some(&Meaning::Floor))?;
    Some(messages::blanks_beside_floor(blank, floor, legend.is_for_bare_file))
}

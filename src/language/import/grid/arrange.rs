//! Works out from a grid's lines how its cells are spaced.

use super::{Row, SourceRows, Spacing};
use crate::base::diagnostic::Report;
use crate::base::span::{self, Span};
use crate::language::import::messages;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::is_blank;

/// A separated row shows a separator within its first field, and no number is longer than this.
const FIELD_CHARS: usize = 32;

/// The lines that hold cells, without the blanks and separators that end them.
pub fn trim_rows(text: &str, rows: &[Span], legend: &Legend) -> Vec<Span> {
    let trimmed =
        rows.iter().map(|row| row.trim_end(text, |symbol| is_blank(symbol) || legend.separates(symbol)));
    trimmed.filter(|row| !row.is_empty()).collect()
}

pub fn arrange(text: &str, lines: &[Span], legend: &Legend) -> SourceRows {
    if is_drawing(text, lines, legend) {
        drawing(text, &dedent(text, lines))
    } else {
        table(text, lines, legend)
    }
}

/// Like [`arrange`], for rows whose own ends are marked, so that no blank is indentation.
pub fn arrange_untrimmed(text: &str, rows: &[Span], legend: &Legend) -> SourceRows {
    if is_drawing(text, rows, legend) { drawing(text, rows) } else { table(text, rows, legend) }
}

pub fn arrange_wide(text: &str, lines: &[Span]) -> SourceRows {
    SourceRows { rows: dedent(text, lines).into_iter().map(Row::Line).collect(), spacing: Spacing::Wide }
}

fn is_drawing(text: &str, lines: &[Span], legend: &Legend) -> bool {
    let blank_is_cell = legend.defines(' ');
    let rules_out = |symbol| match legend.meaning(symbol) {
        Some(meaning) => *meaning == Meaning::Floor && !blank_is_cell,
        None => legend.separates(symbol) && (symbol == '\t' || !is_blank(symbol)),
    };
    let has_word = |line: &str| line.split_whitespace().any(|field| legend.symbol_for(field).is_some());
    !lines
        .iter()
        .any(|&line| text[line].chars().any(rules_out) || legend.has_words() && has_word(&text[line]))
}

fn table(text: &str, lines: &[Span], legend: &Legend) -> SourceRows {
    let is_separated =
        |line: &&Span| text[**line].chars().take(FIELD_CHARS).any(|symbol| legend.separates(symbol));
    // The majority decides, so that the odd row is the one blamed. The first row breaks a tie.
    let majority = (lines.len() + lines.iter().take(1).filter(is_separated).count()).div_ceil(2);
    let is_packed = lines.iter().filter(|line| !is_separated(line)).take(majority).count() == majority;
    let is_word = |line: &Span| {
        legend.symbol_for(&text[*line]).is_some() && !text[*line].chars().all(|it| legend.defines(it))
    };
    let is_column_of_words = legend.has_words() && lines.iter().any(is_word);
    let spacing = if is_packed && !is_column_of_words { Spacing::Packed } else { Spacing::Separated };
    SourceRows { rows: lines.iter().copied().map(Row::Line).collect(), spacing }
}

fn drawing(text: &str, rows: &[Span]) -> SourceRows {
    let spaced = rows.iter().all(|&row| text[row].chars().skip(1).step_by(2).all(is_blank));
    let stride = 1 + usize::from(spaced);
    let has_blanks = rows.iter().any(|&row| text[row].chars().step_by(stride).any(is_blank))
        || rows.windows(2).any(|pair| text[pair[0]].chars().count() != text[pair[1]].chars().count());
    SourceRows {
        rows: rows.iter().copied().map(Row::Line).collect(),
        spacing: Spacing::Drawn { spaced, has_blanks },
    }
}

/// Extends each line to the left, up to the indentation that all of them share.
pub fn dedent(text: &str, lines: &[Span]) -> Vec<Span> {
    // A row on the line of its `{` has no indentation of its own.
    let indentation = |line: Span| {
        let before = Span::new(0, line.start).trim_end(text, is_blank);
        (!text[before].ends_with('{')).then_some(Span::new(before.end, line.start))
    };
    let tabs = |indent: Span| text[indent].chars().map(|symbol| symbol == '\t');
    let indents: Vec<_> = lines.iter().map(|&line| indentation(line)).collect();
    let common = indents.iter().flatten().next().map_or(0, |&first| {
        let shared =
            |&indent: &Span| tabs(first).zip(tabs(indent)).take_while(|(left, right)| left == right).count();
        indents.iter().flatten().map(shared).min().unwrap_or(0)
    });
    let start = |indent: Span| indent.chars(text).nth(common).map_or(indent.end, |(span, _)| span.start);
    lines
        .iter()
        .zip(indents)
        .map(|(line, indent)| Span::new(indent.map_or(line.start, start), line.end))
        .collect()
}

pub fn empty_lines_between(text: &str, one: Span, next: Span) -> impl Iterator<Item = Span> {
    let inner = span::lines(text, Span::new(one.end, next.start)).skip(1);
    inner.filter(move |line| line.end < next.start && line.trim(text).is_empty())
}

/// Where blanks are cells, an empty line could be a row. Returns whether there is none.
pub fn check_no_empty_lines(text: &str, lines: &[Span], report: &mut Report) -> bool {
    let empty: Vec<_> =
        lines.windows(2).flat_map(|pair| empty_lines_between(text, pair[0], pair[1])).collect();
    if !empty.is_empty() {
        report.push(messages::empty_lines(text, &empty));
    }
    empty.is_empty()
}

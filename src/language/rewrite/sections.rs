//! Several puzzles or levels that follow one another without blocks of their own.

use super::Proposal;
use super::passage::{Home, Passage};
use super::placing::joint;
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix};
use crate::base::span::{self, Span, line_break, line_end, line_start};
use crate::language::glossary::Place;
use crate::language::syntax::{Keyword, Kind, Statement};

/// Whether a line is like `---` or `=====`.
fn is_divider(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && ["-", "="].into_iter().any(|dash| line.trim_matches(|it| dash.contains(it)).is_empty())
}

pub fn proposal(passage: &Passage, fault: &Diagnostic) -> Option<Proposal> {
    let has_stairs = || passage.legend_has(|legend| legend.has_named(Place::Meaning, "stairs"));
    let is_second =
        fault.code == Code::Duplicate && passage.home == Home::Statements || is_divider(passage.written());
    match &passage.statement.kind {
        Kind::Grid(_) if !is_second && has_stairs() => rows_as_levels(passage),
        Kind::Grid(_) if is_second && has_stairs() => Some(grids_as_levels(passage)),
        _ if is_second && std::ptr::eq(passage.siblings, passage.top) => {
            as_puzzles(passage.text, passage.top)
        }
        _ => None,
    }
}

fn as_levels(edits: Vec<Edit>) -> Proposal {
    let help = "put each level in a `level { }` of its own, with the lowest first";
    Proposal::new(Fix::offered("Put each level in a block", edits), help.to_owned())
}

fn grids_as_levels(passage: &Passage) -> Proposal {
    let grids = passage.siblings.iter().filter(|it| matches!(it.kind, Kind::Grid(_)));
    as_levels(grids.map(|grid| Edit::new(grid.head(passage.text), "level")).collect())
}

/// Cuts a grid at its dividers, or else at its empty lines.
fn rows_as_levels(passage: &Passage) -> Option<Proposal> {
    let (text, grid) = (passage.text, passage.statement);
    let lines: Vec<_> = span::lines(text, grid.inside()?.trim(text)).collect();
    let is_row = |line: &Span| !is_divider(&text[*line]) && !line.trim(text).is_empty();
    let levels: Vec<_> = lines.split(|line| !is_row(line)).filter(|rows| !rows.is_empty()).collect();
    let joint = joint(text, grid.span, Home::Statements);
    let cut = |pair: &[&[Span]]| {
        let between = Span::new(pair[0][pair[0].len() - 1].end, line_start(text, pair[1][0].start));
        Edit::new(between, format!("{joint}}}{joint}level {{{}", line_break(text)))
    };
    let edits = levels.windows(2).map(cut).chain([Edit::new(grid.head(text), "level")]);
    (levels.len() > 1 && levels.iter().all(|rows| rows.len() == levels[0].len()))
        .then(|| as_levels(edits.collect()))
}

/// A puzzle begins after each divider, or else each time that the first puzzle's first statement comes again.
fn as_puzzles(text: &str, statements: &[Statement]) -> Option<Proposal> {
    let divides = |statement: &Statement| is_divider(&text[statement.span]);
    let is_own = |it: &Statement| it.keyword().is_some_and(|keyword| !keyword.is_shareable()) && !divides(it);
    let first = statements.iter().position(is_own)?;
    let (own, opener) = (&statements[first..], statements[first].keyword());
    let sections: Vec<_> = match own.iter().any(divides) {
        true => own.split(divides).filter(|section| !section.is_empty()).collect(),
        false => own.chunk_by(|_, next| next.keyword() != opener).collect(),
    };
    let has_maze = |section: &&[Statement]| {
        section.iter().any(|it| matches!(it.keyword(), Some(Keyword::Grid | Keyword::Walk)))
    };
    if sections.len() < 2
        || !sections.iter().all(has_maze)
        || statements.iter().any(|it| matches!(it.kind, Kind::Puzzle(..)))
    {
        return None;
    }
    let newline = line_break(text);
    let mut edits = Vec::new();
    for (section, number) in sections.iter().zip(1..) {
        let whole = Span::new(section[0].span.start, line_end(text, section[section.len() - 1].span.end));
        edits.push(Edit::new(Span::at(whole.start), format!("puzzle {number} {{{newline}  ")));
        let later_lines = span::lines(text, whole).skip(1).filter(|line| !line.is_empty());
        edits.extend(later_lines.map(|line| Edit::new(Span::at(line.start), "  ")));
        edits.push(Edit::new(Span::at(whole.end), format!("{newline}}}")));
    }
    for divider in own.iter().filter(|it| divides(it)) {
        let blanks = Span::new(divider.span.end, text.len()).trim_start(text, char::is_whitespace);
        edits.push(Edit::new(Span::new(divider.span.start, blanks.start), ""));
    }
    let fix = Fix::offered("Put each puzzle in a block", edits);
    // Puzzles that share a line cannot be cut at its end.
    let shares_line = sections
        .windows(2)
        .any(|pair| line_end(text, pair[0][pair[0].len() - 1].span.end) > pair[1][0].span.start);
    (!shares_line)
        .then(|| Proposal::new(fix, "put each puzzle in a block of its own, as in `puzzle 1 { }`".to_owned()))
}

//! Readings that are defensible, though the file gives evidence of another.

use super::*;
use crate::model::board::Position;
use crate::model::puzzle::title_statement;

const END_FLAGS: &str = ", or pass `--start` and `--goal`";

pub fn doubled_columns(pair: Span, is_bare: bool) -> Diagnostic {
    let wrap = if is_bare { " and put the rows in `grid { }`" } else { "" };
    Diagnostic::new(Code::DoubledColumns, pair, "every column is doubled, so each step sideways counts twice")
        .label("read as two cells")
        .advise_by_host(|has_flags| {
            let flag = if has_flags { ", or pass `--from wide`" } else { "" };
            format!("if a cell is two characters wide, write each once{flag}; if not, add `allow doubled-columns`{wrap}")
        })
}

/// `other` is the meaning that the odd symbol more likely has, if it has not that of the usual one.
pub fn mixed_symbols(
    odd: (char, Span),
    usual: (char, Span),
    meaning: &str,
    other: &str,
    is_bare: bool,
) -> Diagnostic {
    let [name, usual_name] = [odd.0, usual.0].map(|symbol| quote(&symbol.to_string()));
    let both = |has_flags| how_to_define(&[(usual.0, meaning), (odd.0, meaning)], is_bare, has_flags);
    Diagnostic::new(Code::MixedSymbols, odd.1, format!("{name} and {usual_name} are both read as {meaning}"))
        .label(format!("{meaning} by default"))
        .also(usual.1, format!("also {meaning}"))
        .advise_by_host(|has_flags| format!(
            "if that is right, {}; if not, give {name} its own meaning in the same way, such as `{other}`", both(has_flags)
        ))
}

pub fn touching_gaps(gaps: [LocatedCell; 2], anchor: Span) -> Diagnostic {
    let [start, goal] = gaps.map(|gap| gap.position);
    let message = format!("no ends are given, so they are the two gaps {start} and {goal}, which touch");
    Diagnostic::new(Code::GuessedEndpoint, gaps[0].span.unwrap_or(anchor), message)
        .label("taken as the start")
        .also(gaps[1].span, "taken as the goal")
        .advise("they may be one wide opening; mark the ends with `S` and `G`")
        .and_for_command(END_FLAGS)
}

pub fn unmarked_rooms(goal: Span, start: Position, end: Position) -> Diagnostic {
    Diagnostic::new(
        Code::GuessedEndpoint,
        goal,
        format!("no ends are given, so the route runs from {start} to {end}"),
    )
    .label("taken as the goal")
    .advise("a micromouse runs from the bottom left to the centre; mark the ends with `S` and `G`")
    .and_for_command(END_FLAGS)
}

pub fn word_as_moves(text: &str, line: Span, rest: Span) -> Diagnostic {
    Diagnostic::new(Code::WordAsMoves, line, format!("{} is read as moves", quote(&text[line])))
        .label("a title, or the first moves?")
        .also(rest, "these are in another case")
        .advise(format!(
            "if it is a title, write {} and put the rest in `walk {{ }}`; if not, write all moves in one case",
            quote(&title_statement(&text[line]))
        ))
}

pub fn ambiguous_header(line: Span, is_size: bool, is_bare: bool) -> Diagnostic {
    let header = if is_size { "the grid's size" } else { "the columns' numbers" };
    let way_out = |has_flags| match is_size {
        true if is_bare && has_flags => "delete it or pass `--layout 'rows cols grid'`",
        true => "delete it",
        false => "delete it, or save the table with `header=False`",
    };
    let wrap = if is_bare { " and put the rows in `grid { }`" } else { "" };
    Diagnostic::new(
        Code::AmbiguousHeader,
        line,
        format!("the first line is read as a row, but it looks like {header}"),
    )
    .label("a row, or a header?")
    .advise_by_host(|has_flags| {
        format!(
            "if it is a header, {}; if it is a row, add `allow ambiguous-header`{wrap}",
            way_out(has_flags)
        )
    })
    .offer(Fix::offered("Delete the header", [Edit::new(line, "")]))
}

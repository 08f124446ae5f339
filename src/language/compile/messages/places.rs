//! Coordinates and endpoints.

use crate::base::diagnostic::{Code, Diagnostic, replace};
use crate::base::span::Span;
use crate::language::import::messages::End;
use crate::model::board::Position;

/// A cell, and where it is written if the maze has rows.
#[derive(Clone, Copy, Debug)]
pub struct LocatedCell {
    pub position: Position,
    pub span: Option<Span>,
}

pub fn second_start(marks: &[Span]) -> Diagnostic {
    let mut diagnostic =
        Diagnostic::new(Code::ConflictingEndpoint, marks[1], "the grid has more than one start")
            .label("a second start")
            .also(marks[0], "the first start")
            .advise("keep one, and make the rest floor; or write `start several`, and the best of them wins");
    for &mark in &marks[2..] {
        diagnostic = diagnostic.also(mark, "another");
    }
    diagnostic
}

pub fn marked_and_stated(point: Span, mark: Option<Span>, end: End) -> Diagnostic {
    Diagnostic::new(Code::ConflictingEndpoint, point, format!("the {end} is both marked and stated"))
        .label("stated here")
        .also(mark, "marked here")
        .advise("remove the statement, or make the marked cell floor")
}

pub fn endpoint_in_wall(point: Span, wall: Option<Span>, end: End, swapped: Option<Position>) -> Diagnostic {
    let help = match swapped {
        Some(swapped) => format!("choose a floor cell; the row comes first, so did you mean {swapped}?"),
        None => "choose a floor cell; the row comes first, then the column".to_owned(),
    };
    Diagnostic::new(Code::EndpointInWall, point, format!("the {end} is in a wall"))
        .label(format!("the {end}"))
        .also(wall, "this wall")
        .advise(help)
        .offer(swapped.map(|swapped| replace(point, &swapped.to_string())))
}

/// For an end that would be floor if it counted from 1. `takes_flag` says whether `--origin` applies to it.
pub fn if_counted_from_one(fault: Diagnostic, takes_flag: bool) -> Diagnostic {
    fault.advise_by_host(|has_flags| {
        let remedy = if has_flags && takes_flag { "pass `--origin 1`" } else { "write `origin 1`" };
        format!("rows and columns count from 0; if yours count from 1, {remedy}; if not, choose a floor cell")
    })
}

pub fn default_in_wall(cell: Span, end: End, position: Position) -> Diagnostic {
    Diagnostic::new(
        Code::EndpointInWall,
        cell,
        format!("no {end} is given, and the {}, {position}, is not floor", end.corner()),
    )
    .label(format!("the default {end}"))
    .advise_by_host(|has_flags| end.how_to_give(has_flags))
}

pub fn guessed_endpoint(cell: Span, end: End, position: Position, is_gap: bool) -> Diagnostic {
    let guess = if is_gap { "only other gap in the outer wall" } else { end.corner() };
    Diagnostic::new(
        Code::GuessedEndpoint,
        cell,
        format!("no {end} is given, so it is the {guess}, {position}"),
    )
    .label(format!("taken as the {end}"))
    .advise_by_host(|has_flags| end.how_to_give(has_flags))
}

pub fn no_start_in_region(statement: Span) -> Diagnostic {
    Diagnostic::new(Code::EndpointInWall, statement, "no floor cell is a start")
        .label("this names no cell")
        .advise("open a gap in the outer wall, or mark a start with `S`")
}

pub fn goal_beside_none(none: Span, goal: Span) -> Diagnostic {
    Diagnostic::new(
        Code::ConflictingEndpoint,
        goal,
        "this gives a goal, but `goal none` says that there is none",
    )
    .label("a goal")
    .also(none, "no goal")
    .advise("remove one of the two")
}

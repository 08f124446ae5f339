//! Coordinates and endpoints.

use super::*;
use crate::model::board::{Cell, Geometry, Position, Tiling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Start,
    Goal,
}

/// A cell, and where it is written if the maze has rows.
#[derive(Clone, Copy, Debug)]
pub struct LocatedCell {
    pub position: Position,
    pub span: Option<Span>,
}

impl End {
    fn how_to_give(self, has_flags: bool) -> String {
        let mark = if self == Self::Start { 'S' } else { 'G' };
        let flag = if has_flags { format!(", or pass `--{self}`") } else { String::new() };
        format!("mark a cell with `{mark}`, or write `{self} (row, column)`{flag}")
    }

    fn corner(self) -> &'static str {
        if self == Self::Start { "top left cell" } else { "bottom right cell" }
    }
}

pub(super) fn extent(geometry: Geometry) -> String {
    let [first, last] =
        [Cell::new(0, 0), Cell::new(geometry.rows - 1, geometry.cols - 1)].map(|it| geometry.position(it));
    if geometry.tiling() == Tiling::Round {
        return format!("the rings run from {first} to {last}, and inner ones are shorter");
    }
    format!("the grid runs from {first} to {last}")
}

pub fn off_grid(text: &str, point: Span, position: Position, geometry: Geometry) -> Diagnostic {
    if position.level.is_some() != geometry.has_levels() {
        return super::wrong_coordinates(point, geometry.has_levels());
    }
    let diagnostic =
        Diagnostic::new(Code::OffGrid, point, format!("{} is off the grid", quote(&text[point])))
            .label(extent(geometry));
    let swapped = Position { row: position.col, col: position.row, ..position };
    if geometry.cell(swapped).is_some() {
        diagnostic
            .advise(format!("the row comes first: did you mean {swapped}?"))
            .offer(replace(point, &swapped.to_string()))
    } else if geometry.origin == 0 && geometry.with_origin(1).cell(position).is_some() {
        diagnostic.advise("rows and columns count from 0; write `origin 1` to count from 1")
    } else {
        diagnostic.advise(format!(
            "a cell is `({}row, column)`, counted from {}",
            if geometry.has_levels() { "level, " } else { "" },
            geometry.origin
        ))
    }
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

//! Places that lie off the grid.

use crate::base::diagnostic::{Code, Diagnostic, quote, replace};
use crate::base::span::Span;
use crate::model::board::{Cell, Geometry, Position, Tiling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub fn how_to_give(self, has_flags: bool) -> String {
        let mark = if self == Self::Start { 'S' } else { 'G' };
        let flag = if has_flags { format!(", or pass `--{self}`") } else { String::new() };
        format!("mark a cell with `{mark}`, or write `{self} (row, column)`{flag}")
    }

    pub fn corner(self) -> &'static str {
        if self == Self::Start { "top left cell" } else { "bottom right cell" }
    }
}

pub fn extent(geometry: Geometry) -> String {
    let [first, last] =
        [Cell::new(0, 0), Cell::new(geometry.rows - 1, geometry.cols - 1)].map(|it| geometry.position(it));
    if geometry.tiling() == Tiling::Round {
        return format!("the rings run from {first} to {last}, and inner ones are shorter");
    }
    format!("the grid runs from {first} to {last}")
}

pub fn off_grid(text: &str, point: Span, position: Position, geometry: Geometry) -> Diagnostic {
    if position.level.is_some() != geometry.has_levels() {
        return wrong_coordinates(point, geometry.has_levels());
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

pub fn wrong_coordinates(span: Span, has_levels: bool) -> Diagnostic {
    let (message, advice) = match has_levels {
        true => ("this cell has no level", "in a maze of levels, a cell is `(level, row, column)`"),
        false => ("this cell has three numbers, and the maze has no levels", "a cell is `(row, column)`"),
    };
    Diagnostic::new(Code::OffGrid, span, message).advise(advice)
}

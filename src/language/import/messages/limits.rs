//! Grids and walks that pass a limit.

use crate::base::diagnostic::{Diagnostic, count};
use crate::base::limits;
use crate::base::span::Span;
use crate::engine::messages::bytes;
use crate::model::image::messages::exceeded;

pub fn too_many_cells(span: Span, rows: usize, cols: usize) -> Diagnostic {
    exceeded(
        span,
        format!("the maze would be {rows}×{cols} cells, past the limit of {}", count(limits::CELLS, "cell")),
    )
    .label("too large")
    .advise("make it smaller: 16384×16384 fits")
}

pub fn too_many_marks(span: Span) -> Diagnostic {
    exceeded(
        span,
        format!("the grid has more than {} that are neither wall nor floor", count(limits::MARKS, "cell")),
    )
    .advise("check the legend: is a common symbol read as a goal?")
}

pub fn too_many_moves(span: Span) -> Diagnostic {
    exceeded(span, format!("the log has more than the limit of {}", count(limits::MOVES, "move")))
        .label("this takes it past the limit")
        .advise("lower the count; the counts of nested groups multiply")
}

const NO_WALK_ROOM: &str = "no room is left for this one";

pub fn is_about_walk_room(diagnostic: &Diagnostic) -> bool {
    diagnostic.primary.text == NO_WALK_ROOM
}

pub fn walks_too_large(span: Span, limit: usize) -> Diagnostic {
    exceeded(span, format!("the file's walks and their maps pass the limit of {}", bytes(limit as u64)))
        .label(NO_WALK_ROOM)
        .advise("split the file")
        .and_for_command(", or choose one puzzle with `--puzzle`")
}

pub fn too_many_cases(extra: Span) -> Diagnostic {
    exceeded(extra, format!("the input has more than {}", count(limits::CASES, "case")))
        .label("one too many")
        .advise("split the file")
}

pub fn too_many_stated_cells(size: Span) -> Diagnostic {
    exceeded(size, format!("the cases up to this one have more than {}", count(limits::CELLS, "cell")))
        .label("too large")
        .advise("check the size, or split the input into several files")
}

pub fn too_many_walls(number: Span) -> Diagnostic {
    exceeded(number, format!("a case cannot list more than {}", count(limits::MARKS, "wall")))
        .label("too many")
        .advise("write so many walls as a `grid`")
}

pub fn too_many_layout_parts(extra: Span) -> Diagnostic {
    exceeded(extra, format!("the layout has more than {}", count(limits::LAYOUT_PARTS, "word")))
        .label("one too many")
        .advise("list the parts of one case only")
}

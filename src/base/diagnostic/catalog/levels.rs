//! Collections of Sokoban levels, and their solutions.

use super::*;
use crate::base::limits;

pub fn line_inside_level(line: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, line, "this line stands between two rows of a level, and is no row")
        .label("not a row")
        .advise("mend it if it is a row; if it is a note, move it out of the level, or put an empty line beside it")
}

pub fn level_without_walker(first_row: Span) -> Diagnostic {
    Diagnostic::new(
        Code::UnreadInput,
        first_row,
        "these rows have no walker, so they are a note and not a level",
    )
    .label("passed over, and given no number")
    .advise("if they are a level, mark the walker with `@`, or with `+` on a target")
}

pub fn level_without_box(first_row: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, first_row, "this level has no box")
        .label("nothing to push")
        .advise("mark each box with `$`, or with `*` on a target")
}

pub fn too_many_counted_cells(line: Span) -> Diagnostic {
    Diagnostic::new(Code::LimitExceeded, line, "the counts in these rows make too many cells")
        .label("too many")
        .advise(format!(
            "counts can make {} cells of a row, and {} million of a file",
            limits::COUNTED_ROW,
            limits::COUNTED_CELLS / 1_000_000
        ))
}

pub fn count_after_lurd(count: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedCount, count, "this count has no move after it")
        .label("repeats nothing")
        .advise("on a Sokoban collection a walk is LURD, whose counts come first: `3R` is `RRR`")
}

pub fn count_differs_from_lurd(count: Span) -> Diagnostic {
    Diagnostic::new(
        Code::AmbiguousCount,
        count,
        "this count repeats the move before it, but in LURD it would repeat the next",
    )
    .label("read with the move before it")
    .advise("if this is LURD, put each count after its move; if not, put a blank after each count")
}

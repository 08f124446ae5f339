//! Thin walls, benchmark maps, POJ input and Sokoban collections.

use crate::base::diagnostic::{Code, Diagnostic, count, quote};
use crate::base::limits;
use crate::base::span::Span;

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

#[derive(Clone, Copy)]
pub enum ThinPart {
    Room,
    Post,
    Upright,
    Level,
    Underscored,
    Joint,
    Rising,
    Falling,
    /// A place between hexagons where no wall can stand.
    Nowhere,
}

pub fn broken_wall(text: &str, span: Span, part: ThinPart) -> Diagnostic {
    let (part, rule) = match part {
        ThinPart::Room => ("a room", "a room holds blanks and at most one symbol"),
        ThinPart::Post => ("a post", "a post is `+`, `o` or a box-drawing character"),
        ThinPart::Upright => (
            "a wall or an opening",
            "between two rooms stands `|`, a blank, or a symbol that the legend makes a `wall`",
        ),
        ThinPart::Level => (
            "a wall or an opening",
            "between two posts, all is `-`, blank, or a symbol that the legend makes a `wall`",
        ),
        ThinPart::Underscored => (
            "a wall or an opening",
            "beside a room stands `|` or a blank, and below it all is `_` or all is blank",
        ),
        ThinPart::Rising => ("`/` or an opening", "a hexagon has `/` at its upper left and its lower right"),
        ThinPart::Falling => {
            ("`\\` or an opening", "a hexagon has `\\` at its upper right and its lower left")
        }
        ThinPart::Nowhere => {
            return Diagnostic::new(Code::BrokenWall, span, format!("this {} belongs to no room", quote(&text[span])))
.advise("a hexagon is four characters wide, and the rooms of a row run from its first `|` to its last");
        }
        ThinPart::Joint => (
            "strokes that join up",
            "in a box drawing with one line a row, each arm meets another, and nothing else is written",
        ),
    };
    Diagnostic::new(Code::BrokenWall, span, format!("expected {part}, found {}", quote(&text[span])))
        .label(format!("{part} belongs here"))
        .advise(format!("{rule}; check that the line is not shifted"))
}

pub fn missing_thin_line(line: Span) -> Diagnostic {
    Diagnostic::new(Code::BrokenWall, line, "a line of this thin-wall maze is missing")
        .label("out of turn")
        .advise("lines of walls and lines of rooms take turns, with walls first and last")
}

pub fn broken_movingai_header(span: Span) -> Diagnostic {
    Diagnostic::new(Code::Syntax, span, "the header of this Moving AI map is incomplete")
        .label("the header breaks off here")
        .advise("it has four lines: `type octile`, `height N`, `width N` and `map`")
}

pub fn poj_row(row: Span, width: usize) -> Diagnostic {
    Diagnostic::new(
        Code::RaggedRow,
        row,
        format!("this row has {}, but a POJ 3984 case has 5", count(width, "cell")),
    )
    .label("not 5 cells")
    .advise("leave out `--from poj` to read a grid of another size")
}

pub fn poj_case(first_row: Span, rows: usize) -> Diagnostic {
    Diagnostic::new(
        Code::WrongSize,
        first_row,
        format!("the last case has {}, but a POJ 3984 case has 5", count(rows, "row")),
    )
    .label("it begins here")
    .advise("complete it, or leave out `--from poj` to read a grid of another size")
}

//! Thin walls, benchmark maps and POJ input.

use super::*;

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

#[derive(Clone, Copy)]
pub enum ForeignFormat {
    JsonObject,
    Markup,
    CellList,
    NumberTable,
    Sokoban,
    Other,
}

pub(super) const OTHER_FORMAT: &str = "this may be another format; mazec reads rows of cells such as `S.#G`, arrays, \
    drawings with thin walls, logs of moves such as `R3 D2`, and pictures";

pub fn foreign_format(first_line: Span, format: ForeignFormat) -> Diagnostic {
    let (name, help, flags) = match format {
        ForeignFormat::JsonObject => (
            "a JSON object",
            "of JSON, mazec reads an array of rows, such as `[[0, 1], [0, 0]]`; keep only that",
            ", and pass `--start` and `--goal`",
        ),
        ForeignFormat::Markup => (
            "XML, such as a Tiled map or an SVG",
            "mazec reads rows of cells, arrays and drawings, and pictures such as PNG; copy the rows out, or export a picture",
            "",
        ),
        ForeignFormat::Sokoban => (
            "a Sokoban level",
            "write `use sokoban`, and put the rows of one level in `grid { }`",
            "; or pass `--use sokoban`, which reads the file as it is",
        ),
        ForeignFormat::Other => ("neither a grid nor a log of moves", OTHER_FORMAT, ""),
        ForeignFormat::CellList => (
            "a list of cells, each with its four walls",
            "mazec reads a maze as it looks: rows of walls and floor, a drawing or a picture; export one of those",
            "",
        ),
        ForeignFormat::NumberTable => (
            "a table of numbers, not of walls and floor",
            "mazec does not read numbers whose bits are a cell's walls; if they are costs, put the rows in `grid { }` and add `legend { numbers = cost }`; if they are kinds of cell, give each its meaning in the legend",
            "; a legend can also be a flag, as in `--legend numbers=cost`",
        ),
    };
    Diagnostic::new(Code::ForeignFormat, first_line, format!("this seems to be {name}"))
        .label("not a notation of mazec")
        .advise(help)
        .and_for_command(flags)
}

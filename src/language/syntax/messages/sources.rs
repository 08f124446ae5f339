//! Sources that are too large, too deep, or in another program's format.

use crate::base::diagnostic::{Code, Diagnostic, count};
use crate::base::limits;
use crate::base::span::Span;
use crate::model::image::messages::exceeded;

pub fn source_too_large() -> Diagnostic {
    exceeded(Span::at(0), format!("the file is larger than the limit of {} MiB", limits::SOURCE_BYTES >> 20))
        .advise("write the cells packed, without separators, or split the file")
}

pub fn too_many_pieces() -> Diagnostic {
    exceeded(
        Span::at(0),
        format!("the file has more than {}, brackets and quotes", count(limits::SOURCE_PIECES, "line")),
    )
    .advise("put more on each line, or split the file")
}

pub fn nested_too_deeply(span: Span) -> Diagnostic {
    exceeded(span, format!("brackets are nested more than {} deep", limits::NESTING))
        .label("too deep")
        .advise("look for brackets that are never closed")
}

pub fn expression_too_deep(span: Span) -> Diagnostic {
    exceeded(span, format!("this expression is nested more than {} deep", limits::NESTING))
        .label("too deep")
        .advise("name a part of it with `let`")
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

pub const OTHER_FORMAT: &str = "this may be another format; mazec reads rows of cells such as `S.#G`, arrays, \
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
        ForeignFormat::Other => (
            "neither a grid nor a log of moves",
            OTHER_FORMAT,
            "; if its cells are words that a legend names, pass `--from grid`",
        ),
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

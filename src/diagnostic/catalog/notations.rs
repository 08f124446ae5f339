//! Thin walls, benchmark maps, bitmaps and POJ input.

use super::*;

#[derive(Clone, Copy)]
pub enum ThinPart {
    Room,
    Post,
    Upright,
    Level,
}

pub fn broken_wall(text: &str, span: Span, part: ThinPart) -> Diagnostic {
    let (part, rule) = match part {
        ThinPart::Room => ("a room", "a room holds blanks and at most one symbol"),
        ThinPart::Post => ("a post", "a post is `+`, `o` or a box-drawing character"),
        ThinPart::Upright => ("a wall or an opening", "between two rooms stands `|` or a blank"),
        ThinPart::Level => ("a wall or an opening", "between two posts, all is `-` or all is blank"),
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

fn invalid_bitmap(cause: &str) -> Diagnostic {
    Diagnostic::new(Code::InvalidBitmap, Span::at(0), format!("the picture is not a grid of cells: {cause}"))
        .advise(
            "use dark walls on a light floor, with the same square of pixels for every cell and no smoothing",
        )
}

pub fn unreadable_bitmap(cause: &str) -> Diagnostic {
    let cause: String = cause.chars().map(crate::diagnostic::printable).collect();
    Diagnostic::new(Code::InvalidBitmap, Span::at(0), format!("the PNG cannot be read: {cause}"))
        .advise("the file may be cut short or damaged; export it again")
}

pub fn flat_bitmap() -> Diagnostic {
    invalid_bitmap("it has no dark and light parts")
}

pub fn gray_pixel(x: usize, y: usize) -> Diagnostic {
    invalid_bitmap(&format!("the pixel at x {x}, y {y} is neither dark nor light"))
}

pub fn uneven_bitmap() -> Diagnostic {
    invalid_bitmap("its walls and floor are not made of equal squares")
}

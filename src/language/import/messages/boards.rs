//! Faults of hexagons, triangles, rings and levels.

use crate::base::diagnostic::{Code, Diagnostic, count};
use crate::base::limits;
use crate::base::span::Span;
use crate::model::board::{Geometry, RingFault, Tiling};

pub fn square_walls_on_hexagons(line: Span) -> Diagnostic {
    Diagnostic::new(Code::BrokenWall, line, "these are the walls of square rooms, and the board is `hex`")
        .advise("draw hexagons with `/`, `\\` and `|`; `mazec new --board hex --thin --size 3x3` prints an example")
}

pub fn unshifted_hexagons(row: Span, above: Span) -> Diagnostic {
    Diagnostic::new(
        Code::RaggedRow,
        row,
        "this row of hexagons is not shifted by half a cell against the one above",
    )
    .label("its cells lie straight below others")
    .also(Some(above), "the row above")
    .advise("a hexagon lies between the two above it; indent the row by half a cell more or less")
}

pub fn between_hexagons(span: Span) -> Diagnostic {
    Diagnostic::new(Code::MixedSpacing, span, "this stands between two hexagons")
        .advise("where rows are shifted, a cell is one character and one blank separates the cells")
}

pub fn missing_hexagon_line(line: Span) -> Diagnostic {
    Diagnostic::new(Code::BrokenWall, line, "a line of these hexagons is missing here")
        .advise("lines of `/` and `\\` alternate with lines of rooms, which run from one `|` to another; the first and the last line are of `/` and `\\`")
}

/// Each ring comes with its number of cells.
pub fn faulty_ring(
    fault: RingFault,
    (row, size): (Span, usize),
    before: Option<(Span, usize)>,
) -> Diagnostic {
    let (cells, inner) = (count(size, "cell"), before.map_or(1, |before| before.1));
    let limit = |message: String| {
        Diagnostic::new(Code::LimitExceeded, row, message)
            .advise("make the maze smaller, or let its rings grow more evenly")
    };
    match fault {
        RingFault::TooFewCells => {
            Diagnostic::new(Code::RaggedRow, row, format!("this ring has only {cells}"))
                .advise("a ring has at least three cells; only the middle may be a single one")
        }
        RingFault::NoMultiple => {
            let fewer = (size / inner).max(1) * inner;
            Diagnostic::new(
                Code::RaggedRow,
                row,
                format!("this ring has {cells}, which is no multiple of the {inner} in the ring before"),
            )
            .also(before.map(|before| before.0), "the ring before")
            .advise(format!(
                "each cell needs the same number of outward neighbours; give the ring {fewer} or {} cells",
                fewer + inner
            ))
        }
        RingFault::GrowsTooFast => limit(format!(
            "a ring may have at most {} times the cells of the ring before",
            limits::RING_GROWTH
        )),
        RingFault::TooManySizes => {
            limit(format!("the rings may have at most {} different sizes", limits::RING_SIZES))
        }
        RingFault::TooManyRings => {
            limit(format!("a round board may have at most {}", count(limits::RINGS, "ring")))
        }
    }
}

pub fn ring_ends_disagree(wall: Span, is_first: bool) -> Diagnostic {
    let other = if is_first { "end" } else { "beginning" };
    Diagnostic::new(Code::BrokenWall, wall, "the two ends of this ring disagree")
        .label(format!("a wall here, and none at the {other} of the line"))
        .advise("the ends of a ring meet, so they are one wall; draw it at both ends or at neither")
}

pub fn unlike_levels((head, level): (Span, Geometry), (lowest_head, lowest): (Span, Geometry)) -> Diagnostic {
    let size = |it: Geometry| format!("{}×{}", it.rows, it.cols);
    let (message, advice) = match level.tiling() {
        _ if level.has_thin_walls() != lowest.has_thin_walls() => (
            "one level has thin walls, and another has blocks".to_owned(),
            "draw every level in the same way",
        ),
        _ if size(level) != size(lowest) => (
            format!("this level is {}, and the first is {}", size(level), size(lowest)),
            "all levels have one size; fill the smaller with walls or `outside` cells",
        ),
        Tiling::Round => (
            "the rings of this level differ from those of the first".to_owned(),
            "a ring has the same number of cells on every level",
        ),
        _ => (
            "this level shifts other rows than the first does".to_owned(),
            "indent the rows of every level alike, so that each cell lies above another",
        ),
    };
    Diagnostic::new(Code::WrongSize, head, message).also(Some(lowest_head), "the first level").advise(advice)
}

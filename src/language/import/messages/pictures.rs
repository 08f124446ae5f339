//! Pictures that are read as mazes.

use super::End;
use crate::base::diagnostic::{Code, Diagnostic, count, series};
use crate::base::span::Span;
use crate::model::board::Position;
use crate::model::image::messages::invalid_bitmap;

pub const IF_LIGHT_WALLS: &str = "; if its walls are the light parts, pass `--picture light-walls`";

pub const TO_EDIT: &str = "; to edit the maze, get its text with `mazec convert --to maze`";

#[derive(Clone, Copy, Debug)]
pub enum Unmazelike {
    NoLattice,
    OffLattice { x: usize, y: usize },
    Oblong,
    TwoInks,
    LostLine,
    LightWalls,
    NoOuterWall,
    ThinWallsAndBlocks { x: usize, y: usize },
    ThinOrBlocks,
    DoubledLines,
    MarginOrFloor,
    NotWholeCells,
}

pub fn unmazelike(cause: Unmazelike) -> Diagnostic {
    let scope = "mazec reads dark walls on a light floor, in upright square cells; not photos, or round or hexagonal mazes";
    let flags = match cause {
        Unmazelike::ThinOrBlocks => {
            "; or pass `--picture blocks` to count the walls as cells, or `--picture thin` to count only the rooms"
        }
        Unmazelike::DoubledLines => "; or if each pixel is a cell, pass `--picture blocks`",
        Unmazelike::MarginOrFloor => {
            "; or pass `--picture margin` to leave the band out, or `--picture whole` if it is floor"
        }
        Unmazelike::NotWholeCells => ", or pass `--picture margin`",
        Unmazelike::LightWalls => {
            ", or pass `--picture light-walls`; if the dark parts are the walls, pass `--picture dark-walls`"
        }
        Unmazelike::NoLattice | Unmazelike::OffLattice { .. } | Unmazelike::NoOuterWall => IF_LIGHT_WALLS,
        _ => "",
    };
    let (cause, help) = match cause {
        Unmazelike::NoLattice => ("its lines do not make a lattice of square cells".to_owned(), scope),
        Unmazelike::OffLattice { x, y } => (
            format!("what is near x {x}, y {y} is neither wall nor floor of its lattice"),
            "erase any route, figure or lettering, such as an S and a G, or use a sharper copy; only green and red marks may stay",
        ),
        Unmazelike::Oblong => ("its cells are not square".to_owned(), "stretch the picture until they are"),
        Unmazelike::LostLine => {
            ("scaling seems to have dropped some of its walls".to_owned(), "use a larger copy")
        }
        Unmazelike::TwoInks => (
            "its lines have two colours, and one may be a route".to_owned(),
            "erase the route; if all are walls, make the picture grey",
        ),
        Unmazelike::LightWalls => {
            ("its walls seem lighter than its floor".to_owned(), "invert the picture's greys")
        }
        Unmazelike::NoOuterWall => (
            "its thin walls have no rectangular outer wall".to_owned(),
            "draw one that is closed but for its openings, or a route could go round the outside",
        ),
        Unmazelike::ThinWallsAndBlocks { x, y } => (
            format!("it has both filled cells and thin walls, such as the one near x {x}, y {y}"),
            "draw all walls in one way; a filled cell can become a room with four thin walls",
        ),
        Unmazelike::ThinOrBlocks => (
            "its walls are one pixel thinner than its corridors, so they may be thin walls or scaled blocks"
                .to_owned(),
            "use a copy whose walls are clearly thinner, or exactly as wide",
        ),
        Unmazelike::DoubledLines => (
            "some of its lines are doubled, as if it had been scaled".to_owned(),
            "use a copy in its original size",
        ),
        Unmazelike::MarginOrFloor => (
            "it has no outer wall, so the light band round it may be a margin or floor".to_owned(),
            "crop the picture to the grid, or draw a line round the grid",
        ),
        Unmazelike::NotWholeCells => {
            ("the whole picture is no whole number of cells".to_owned(), "crop the picture to the grid")
        }
    };
    invalid_bitmap(format!("the picture cannot be read as a maze: {cause}"))
        .advise(help)
        .and_for_command(flags)
}

pub fn flat_picture() -> Diagnostic {
    invalid_bitmap("the picture cannot be read as a maze: it has no dark and light parts".to_owned())
        .advise("use dark walls on a light floor; what is transparent counts as white")
}

pub fn spread_mark(end: End, places: usize) -> Diagnostic {
    let colour = if end == End::Start { "green" } else { "red" };
    invalid_bitmap(format!("{colour} marks the {end}, but the picture has it on {}", count(places, "cell")))
        .advise(format!(
            "if it is a route that was drawn in, use a copy without; or else keep the {colour} to one cell"
        ))
}

pub fn covered_walls(rooms: &[Position]) -> Diagnostic {
    let message = match rooms {
        [room] => format!("a mark covers a side of the room {room}, which is taken as open"),
        _ => format!("marks cover sides of the rooms {}, which are taken as open", series(rooms, "and")),
    };
    Diagnostic::new(Code::CoveredWall, Span::at(0), message)
        .advise("if a wall is hidden there, paint the mark smaller")
        .and_for_command(TO_EDIT)
}

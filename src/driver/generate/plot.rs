//! The empty board that a recipe asks for.

use rand::seq::IteratorRandom;

use super::carve::rooms;
use super::{Algorithm, Mask, Outline, Random, Recipe, Size};
use crate::base::limits;
use crate::driver::generate::messages::Unmakeable;
use crate::model::board::{Bitmap, Board, Cell, CellSet, Geometry, Rings, Shift, Tiling};

/// Whether the walls of a plot are cells, or lie between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallKind {
    Blocks,
    Thin,
}

/// The time that Wilson's algorithm takes grows with the square of the longer side.
const WILSON_SIDE: usize = 20_000;
/// The height of a text that is given no size.
const LETTER_ROOMS: usize = 18;
/// A ring's cells are halved when they would be wider than this, in widths of a ring.
const WIDEST_CELL: f64 = 1.6;

impl Recipe {
    /// Whether every room, side and post of a maze of thin walls becomes a block.
    pub(super) fn is_stretched(&self) -> bool {
        !self.thin && self.algorithm != Algorithm::Scatter && self.board == Tiling::Square
    }

    /// The size that has a room for each of the mask's cells.
    pub(super) fn size_of(&self, mask: &Mask) -> Size {
        let (rows, cols) = mask.size();
        let (rows, cols) = match (&self.text, self.board) {
            (None, _) => (rows, cols),
            // Triangles are narrow, and a size only limits a mask, so the columns are generous.
            (Some(_), Tiling::Round) => (3 * LETTER_ROOMS, 3 * LETTER_ROOMS),
            (Some(_), _) => (LETTER_ROOMS, 2 * LETTER_ROOMS * cols.div_ceil(rows)),
        };
        match self.board {
            Tiling::Round => (rows.max(cols).div_ceil(2), rows.max(cols).div_ceil(2)),
            _ if self.is_stretched() => Geometry::rooms(rows, cols).lattice_size(),
            _ => (rows, cols),
        }
    }

    /// The largest size within this one at which a mask keeps its proportions.
    pub(super) fn fitted(&self, size @ (rows, cols): Size, mask: &Mask) -> Result<Size, Unmakeable> {
        self.geometry(size)?;
        let (rooms, (mask_rows, mask_cols)) = (self.rooms_for(size), mask.size());
        let [width, height] = self.level(rooms, WallKind::Thin)?.extent();
        let too_wide = width / height * mask_rows as f64 / mask_cols as f64;
        let shrunk = |rooms: usize, share: f64| {
            let rooms = ((rooms as f64 * share).round() as usize).max(1);
            if self.is_stretched() { 2 * rooms + 1 } else { rooms }
        };
        Ok(match self.board {
            Tiling::Round => size,
            _ if too_wide > 1.0 => (rows, shrunk(rooms.1, 1.0 / too_wide)),
            _ => (shrunk(rooms.0, too_wide), cols),
        })
    }

    pub(super) fn wall_kind(&self) -> WallKind {
        if self.thin { WallKind::Thin } else { WallKind::Blocks }
    }

    /// One level of a maze of that size, with no sides joined.
    fn level(&self, (rows, cols): Size, walls: WallKind) -> Result<Geometry, Unmakeable> {
        let squares = |rows, cols| {
            if walls == WallKind::Thin { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) }
        };
        // The corner of an outline of triangles must point up, which costs a column for an even side.
        let (side, spare) = (rows, 1 - rows % 2);
        Ok(match (self.board, self.outline) {
            (Tiling::Square, _) => squares(rows, cols),
            (Tiling::Hex, None) => squares(rows, cols).of_hexagons(Shift::OddRows),
            (Tiling::Hex, Some(Outline::Hexagon)) => {
                squares(2 * side - 1, 2 * side - 1).of_hexagons(Shift::with_first_row_at(spare))
            }
            (Tiling::Hex, Some(Outline::Triangle)) => {
                squares(side, side).of_hexagons(Shift::with_first_row_at(spare))
            }
            (Tiling::Triangle, None) => squares(rows, cols).of_triangles(),
            (Tiling::Triangle, Some(Outline::Hexagon)) => {
                squares(2 * side, 4 * side - 1 + spare).of_triangles()
            }
            (Tiling::Triangle, Some(Outline::Triangle)) => squares(side, 2 * side - 1 + spare).of_triangles(),
            (Tiling::Round, _) => squares(rows, 0).of_rings(rings(rows).ok_or(Unmakeable::TooManyCells)?),
        })
    }

    fn whole(&self, level: Geometry) -> Geometry {
        self.levels.map_or(level, |levels| level.stacked(levels)).wrapped(self.wrap)
    }

    /// The size of the rooms that walls are laid between.
    fn rooms_for(&self, (rows, cols): Size) -> Size {
        if self.is_stretched() {
            (rows.saturating_sub(1) / 2, cols.saturating_sub(1) / 2)
        } else {
            (rows, cols)
        }
    }

    /// The board of the finished maze.
    pub(super) fn geometry(&self, size @ (rows, cols): Size) -> Result<Geometry, Unmakeable> {
        let ((room_rows, room_cols), levels) = (self.rooms_for(size), self.levels.unwrap_or(1));
        if rows.max(cols).max(levels) > limits::CELLS || rows.saturating_mul(levels) > limits::CELLS {
            return Err(Unmakeable::TooManyCells);
        } else if room_rows.saturating_mul(room_cols) < 2 {
            return Err(Unmakeable::TooSmall);
        } else if self.board == Tiling::Triangle && cols == 1 && rows > 2 {
            return Err(Unmakeable::OneColumnOfTriangles);
        }
        let geometry = self.whole(self.level(size, self.wall_kind())?);
        if geometry.lattice_size().0.saturating_mul(geometry.lattice_size().1) > limits::CELLS {
            Err(Unmakeable::TooManyCells)
        } else if self.algorithm == Algorithm::Wilson && room_rows.max(room_cols).max(levels) > WILSON_SIDE {
            Err(Unmakeable::TooSlowForWilson { side: WILSON_SIDE })
        } else if self.min_steps >= geometry.cell_count() {
            Err(Unmakeable::TooFewCellsFor { steps: self.min_steps })
        } else {
            Ok(geometry)
        }
    }

    /// The rooms of a maze of that size, all shut, with those beyond its mask or its outline outside.
    pub(super) fn plot(&self, size: Size, walls: WallKind, mask: Option<&Mask>) -> Result<Board, Unmakeable> {
        let level = self.level(self.rooms_for(size), walls)?;
        let geometry = self.whole(level);
        let mut board =
            Board::new(geometry, Bitmap::new(geometry.lattice_size().0, geometry.lattice_size().1));
        let beyond_outline = |outline| {
            CellSet::from_fn(level.rows, level.cols, |cell| !is_within(outline, size.0, &level, cell))
        };
        if let Some(outside) =
            mask.map(|mask| mask.outside(level)).transpose()?.or(self.outline.map(beyond_outline))
        {
            let is_outside =
                |cell: Cell| outside.contains(Cell::new(geometry.level_and_row(cell.row).1, cell.col));
            board.set_outside(&CellSet::from_fn(geometry.rows, geometry.cols, is_outside));
        }
        board.stairs = geometry.has_levels().then(|| geometry.no_cells());
        Ok(board)
    }
}

/// Rings whose cells keep about the same width.
fn rings(count: usize) -> Option<Rings> {
    let next = |&(ring, size): &(usize, usize)| {
        let is_wide = std::f64::consts::TAU * (ring as f64 + 1.2) / size as f64 > WIDEST_CELL;
        Some((ring + 1, if ring == 0 { 6 } else { size << usize::from(is_wide) }))
    };
    let sizes = std::iter::successors(Some((0, 1)), next).map(|ring| ring.1);
    Rings::new(&sizes.take(count.min(limits::RINGS + 1)).collect::<Vec<_>>()).ok()
}

/// Whether a cell lies within an outline whose sides are `side` cells long.
fn is_within(outline: Outline, side: usize, level: &Geometry, cell: Cell) -> bool {
    let from_middle = |rows: usize| (2 * cell.row + 1).abs_diff(rows) / 2;
    // In columns of triangles, or in halves of hexagons.
    let (across, middle, half_width) = match (level.tiling(), outline) {
        (Tiling::Hex, Outline::Hexagon) => {
            (2 * cell.col + level.shift(cell.row), 2 * side - 2, 2 * side - 2 - from_middle(level.rows))
        }
        (Tiling::Hex, Outline::Triangle) => (2 * cell.col + level.shift(cell.row), side - 1, cell.row),
        (_, Outline::Hexagon) => (cell.col, level.cols - 2 * side, 2 * side - 1 - from_middle(level.rows)),
        (_, Outline::Triangle) => (cell.col, level.cols - side, cell.row),
    };
    across.abs_diff(middle) <= half_width
}

/// Up to `count` stairs between each two levels, on cells that `is_free` allows. A board without levels has none.
pub fn stairs(
    board: &Board,
    count: usize,
    is_free: impl Fn(Cell) -> bool,
    random: &mut Random,
) -> Result<Option<CellSet>, Unmakeable> {
    let geometry = board.geometry;
    let mut stairs = geometry.no_cells();
    let places: Vec<_> =
        rooms(board).take_while(|cell| geometry.has_levels() && cell.row < geometry.level_rows()).collect();
    for level in 1..geometry.levels() {
        let on = |level, place: &Cell| geometry.on_level(level, place.row, place.col);
        // Stairs in the same place on a level next to these two would join them too.
        let is_apart =
            |place| (level.saturating_sub(2)..level).all(|lower| !stairs.contains(on(lower, place)));
        let fitting = || {
            places
                .iter()
                .filter(|place| is_free(on(level - 1, place)) && is_free(on(level, place)) && is_apart(place))
        };
        let wanted = count.min(places.len() / 8).max(1);
        let chosen = fitting().sample(random, wanted);
        if chosen.is_empty() {
            return Err(Unmakeable::NoRoomForStairs);
        }
        for cell in chosen.into_iter().flat_map(|place| [on(level - 1, place), on(level, place)]) {
            stairs.insert(cell);
        }
    }
    Ok(geometry.has_levels().then_some(stairs))
}

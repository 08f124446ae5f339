//! Converts between a board's cells and walls and the [spots](Spot) of its lattice.

use super::{Bitmap, Cell, CellSet, Geometry, Spot, Step, Wall};
use crate::model::board::Tiling;

/// A part of a board that has a spot in the lattice.
pub trait HasSpot: Copy {
    fn spot(self, geometry: &Geometry) -> Spot;
}

impl HasSpot for Cell {
    #[inline]
    fn spot(self, geometry: &Geometry) -> Spot {
        let thin = usize::from(geometry.has_thin_walls());
        Spot::new(self.row << thin | thin, self.col << thin | thin)
    }
}

impl HasSpot for Spot {
    fn spot(self, _: &Geometry) -> Spot {
        self
    }
}

impl HasSpot for Wall {
    #[inline]
    fn spot(self, geometry: &Geometry) -> Spot {
        let (room, step) = match self {
            Self::Block(cell) => return cell.spot(geometry),
            Self::Side(room, step) => (room, step),
        };
        let beside = room.spot(geometry).beside(step);
        match geometry.tiling() {
            // The slanting walls between two rows take a spot for each half of a cell.
            Tiling::Hex if step.parts().is_some() => Spot::new(
                beside.row,
                2 * room.col + geometry.shift(room.row) + usize::from(step.delta().1 > 0),
            ),
            // An outward wall is kept as the inward wall of the cell beyond it.
            Tiling::Round if geometry.outward_rank(step).is_some() => {
                let col = geometry.neighbour(room, step).unwrap_or(room).col;
                Cell::new(room.row + 1, col).spot(geometry).beside(Step::UP)
            }
            _ => beside,
        }
    }
}

impl Geometry {
    /// The rooms that a lattice of this size holds.
    pub fn rooms_within(rows: usize, cols: usize) -> Self {
        Self::rooms(rows / 2, cols / 2)
    }

    /// The rows and columns of the lattice.
    pub fn lattice_size(&self) -> (usize, usize) {
        (self.line_of(self.rows), self.line_of(self.cols))
    }

    /// How many spots one step crosses.
    #[inline]
    pub fn stride(&self) -> usize {
        1 + usize::from(self.has_thin_walls())
    }

    /// The lattice's row or column for a row or column of cells.
    #[inline]
    pub fn line_of(&self, cells: usize) -> usize {
        cells * self.stride() + usize::from(self.has_thin_walls())
    }

    /// The inverse of [`Self::line_of`]. A thin wall belongs to the room after it.
    #[inline]
    pub fn cells_before(&self, line: usize) -> usize {
        line >> usize::from(self.has_thin_walls())
    }

    /// Whether a row or column of the lattice holds cells, not thin walls.
    pub fn is_line_of_cells(&self, line: usize) -> bool {
        !self.has_thin_walls() || line % 2 == 1
    }

    #[inline]
    pub fn spot(&self, part: impl HasSpot) -> Spot {
        part.spot(self)
    }

    /// The cell on a spot, unless the spot is a side or a post.
    pub fn cell_on(&self, spot: Spot) -> Option<Cell> {
        (self.is_line_of_cells(spot.row) && self.is_line_of_cells(spot.col)).then(|| self.nearest_cell(spot))
    }

    /// The cell that a spot belongs to. A side belongs to the room after it, if there is one.
    #[inline]
    pub fn nearest_cell(&self, spot: Spot) -> Cell {
        Cell::new(
            self.cells_before(spot.row).min(self.rows - 1),
            self.cells_before(spot.col).min(self.cols - 1),
        )
    }

    /// Where a wall on a spot would stand, unless the spot is a post or a room.
    pub fn wall_on(&self, spot: Spot) -> Option<Wall> {
        let near = self.nearest_cell(spot);
        if !self.has_thin_walls() {
            return Some(Wall::Block(near));
        }
        let nearby = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(up, left)| Cell::new(near.row.wrapping_sub(up), near.col.wrapping_sub(left)));
        let rooms = nearby.into_iter().filter(|&room| self.contains(room));
        rooms
            .flat_map(|room| self.sides(room).map(move |step| Wall::Side(room, step)))
            .find(|&wall| self.spot(wall) == spot)
    }

    /// The spot between a room and its neighbour beyond a side, if the walls are thin.
    pub fn side_spot(&self, room: Cell, step: Step) -> Option<Spot> {
        (self.has_thin_walls() && self.has_side(room, step)).then(|| self.spot(Wall::Side(room, step)))
    }

    /// The stroke that draws the wall on a spot between two rows of hexagons.
    pub fn slant(&self, spot: Spot) -> char {
        let row = spot.row / 2;
        let shift = if self.row_length(row) == 0 { 1 - self.shift(row - 1) } else { self.shift(row) };
        if (spot.col + shift).is_multiple_of(2) { '/' } else { '\\' }
    }

    /// Whether a spot is a corner between four rooms, which is never open.
    pub fn is_post(&self, spot: Spot) -> bool {
        !self.is_line_of_cells(spot.row) && !self.is_line_of_cells(spot.col) && self.tiling() != Tiling::Hex
    }

    /// Whether a spot lies in the first or last row or column of the lattice.
    pub fn is_on_ring(&self, spot: Spot) -> bool {
        let (rows, cols) = self.lattice_size();
        spot.row == 0 || spot.col == 0 || spot.row + 1 == rows || spot.col + 1 == cols
    }

    /// The spots of some cells, with all those that belong to no other cell.
    pub fn spots_within(&self, cells: &CellSet) -> Bitmap {
        if !self.has_thin_walls() {
            let mut spots = cells.clone();
            for row in (0..self.rows).filter(|&row| self.row_length(row) < self.cols) {
                spots.insert_rectangle(Cell::new(row, self.row_length(row)), Cell::new(row, self.cols - 1));
            }
            return spots.readdressed();
        }
        let (rows, cols) = self.lattice_size();
        let mut others = Bitmap::new(rows, cols);
        for cell in self.cells().filter(|&cell| !cells.contains(cell)) {
            let spot = self.spot(cell);
            others.insert(spot);
            if self.tiling() == Tiling::Square {
                others.insert_rectangle(spot.beside(Step::UP_LEFT), spot.beside(Step::DOWN_RIGHT));
            } else {
                for side in self.sides(cell).filter_map(|side| self.side_spot(cell, side)) {
                    others.insert(side);
                }
            }
        }
        others.complement()
    }

    /// The cells whose spots are in a set.
    pub fn cells_among(&self, spots: Bitmap) -> CellSet {
        if !self.has_thin_walls() {
            return spots.readdressed();
        }
        let odd_bits = |octet: u8| octet >> 1 & 1 | octet >> 2 & 2 | octet >> 3 & 4 | octet >> 4 & 8;
        let (mut cells, mut octets) = (self.no_cells(), Vec::new());
        for row in 0..self.rows {
            let mut halves = spots.octets(self.line_of(row)).map(odd_bits);
            octets.clear();
            octets.extend(std::iter::from_fn(|| Some(halves.next()? | halves.next().unwrap_or(0) << 4)));
            cells.insert_octets(row, &octets);
        }
        cells
    }

    /// The steps from cell to cell that a walk from spot to spot makes.
    pub fn steps_between_cells(&self, between_spots: Vec<Step>) -> Vec<Step> {
        if self.has_thin_walls() {
            between_spots.into_iter().step_by(self.stride()).collect()
        } else {
            between_spots
        }
    }
}

use std::fmt;

use super::{Bitmap, Cell, Step};

/// A cell as users name it: `(row, column)`, counted from the puzzle's origin.
///
/// In a thin-wall maze it counts rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// Converts between what users count and what is stored.
///
/// A thin-wall maze is stored as a block grid with a cell for every room, wall and post, so it
/// shares the solver. A *place* is what users count: a room there, and a cell anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub rows: usize,
    pub cols: usize,
    thin: bool,
    pub origin: usize,
}

impl Geometry {
    pub fn blocks(rows: usize, cols: usize) -> Self {
        Self { rows, cols, thin: false, origin: 0 }
    }

    pub fn rooms(rows: usize, cols: usize) -> Self {
        Self { thin: true, ..Self::blocks(rows, cols) }
    }

    /// The rooms that a stored grid of this size holds.
    pub fn rooms_within(rows: usize, cols: usize) -> Self {
        Self::rooms(rows / 2, cols / 2)
    }

    pub fn with_origin(self, origin: usize) -> Self {
        Self { origin, ..self }
    }

    /// For what looks or is written differently then. Coordinates come from the other methods.
    pub fn has_thin_walls(self) -> bool {
        self.thin
    }

    /// What users call a zero-based row or column of places.
    pub fn number(self, place: usize) -> usize {
        place + self.origin
    }

    /// The rows and columns of the stored grid.
    pub fn stored_size(self) -> (usize, usize) {
        (self.line_of(self.rows), self.line_of(self.cols))
    }

    /// How many stored cells one step crosses.
    pub fn stride(self) -> usize {
        1 + usize::from(self.thin)
    }

    /// The stored row or column of a zero-based row or column of places.
    pub fn line_of(self, place: usize) -> usize {
        place * self.stride() + usize::from(self.thin)
    }

    /// The inverse of [`Self::line_of`]. A thin wall belongs to the room after it.
    pub fn place_of(self, line: usize) -> usize {
        line >> usize::from(self.thin)
    }

    /// Whether a stored row or column holds places, not thin walls.
    pub fn is_place_line(self, line: usize) -> bool {
        !self.thin || line % 2 == 1
    }

    pub fn is_place(self, cell: Cell) -> bool {
        self.is_place_line(cell.row) && self.is_place_line(cell.col)
    }

    /// Whether a cell is a corner between four rooms, which is never floor.
    pub fn is_post(self, cell: Cell) -> bool {
        !self.is_place_line(cell.row) && !self.is_place_line(cell.col)
    }

    pub fn is_on_ring(self, cell: Cell) -> bool {
        let (rows, cols) = self.stored_size();
        cell.row == 0 || cell.col == 0 || cell.row + 1 == rows || cell.col + 1 == cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.place_of(cell.row) < self.rows && self.place_of(cell.col) < self.cols
    }

    /// The cell of the place at a zero-based row and column.
    pub fn place(self, row: usize, col: usize) -> Cell {
        Cell::new(self.line_of(row), self.line_of(col))
    }

    /// Every place, in reading order.
    pub fn places(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.place(row, col)))
    }

    /// The place that a cell belongs to. A thin wall at the edge has the room behind it.
    pub fn nearest_place(self, cell: Cell) -> Cell {
        self.place(self.place_of(cell.row).min(self.rows - 1), self.place_of(cell.col).min(self.cols - 1))
    }

    /// Where a place comes in [`Self::places`].
    pub fn index(self, cell: Cell) -> usize {
        self.place_of(cell.row) * self.cols + self.place_of(cell.col)
    }

    pub fn top_left(self) -> Cell {
        self.place(0, 0)
    }

    pub fn bottom_right(self) -> Cell {
        self.place(self.rows - 1, self.cols - 1)
    }

    pub fn cell(self, position: Position) -> Option<Cell> {
        let row = position.row.checked_sub(self.origin)?;
        let col = position.col.checked_sub(self.origin)?;
        (row < self.rows && col < self.cols).then(|| self.place(row, col))
    }

    pub fn position(self, cell: Cell) -> Position {
        Position { row: self.place_of(cell.row) + self.origin, col: self.place_of(cell.col) + self.origin }
    }

    /// The place one step away, which may be off the grid.
    pub fn neighbour(self, cell: Cell, direction: Step) -> Cell {
        let next = cell.beside(direction);
        if self.thin { next.beside(direction) } else { next }
    }

    /// The place that many rows down and columns to the right, if there is one.
    pub fn offset(self, place: Cell, down: isize, right: isize) -> Option<Cell> {
        let row = self.place_of(place.row).checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = self.place_of(place.col).checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(self.place(row, col))
    }

    /// The thin wall, or the opening in it, that a straight step from a room crosses.
    pub fn doorway(self, from: Cell, step: Step) -> Option<Cell> {
        (self.thin && step.is_straight()).then(|| from.beside(step))
    }

    /// Some places, with the thin walls and posts that touch no others.
    pub fn with_walls_between(self, places: &Bitmap) -> Bitmap {
        if !self.thin {
            return places.clone();
        }
        let mut others = places.empty_like();
        for room in self.places().filter(|&room| !places.contains(room)) {
            others.insert_rectangle(
                room.beside(Step::UP).beside(Step::LEFT),
                Cell::new(room.row + 1, room.col + 1),
            );
        }
        others.complement()
    }

    /// The steps that users count in a route over stored cells.
    pub fn steps(self, stored: Vec<Step>) -> Vec<Step> {
        if self.thin { stored.into_iter().step_by(self.stride()).collect() } else { stored }
    }
}

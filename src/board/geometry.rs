//! A board's topology: which cells there are, and where each side of a cell leads.

use super::{Bitmap, Cell, CellSet, Position, Step};

/// The cells of a board, without its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub rows: usize,
    pub cols: usize,
    thin: bool,
    /// What users count rows and columns from.
    pub origin: usize,
}

#[expect(clippy::unused_self, reason = "callers ask the board, whatever the square one needs to know")]
impl Geometry {
    /// A board whose walls fill cells.
    pub fn blocks(rows: usize, cols: usize) -> Self {
        Self { rows, cols, thin: false, origin: 0 }
    }

    /// A board whose walls stand on the sides of its cells.
    pub fn rooms(rows: usize, cols: usize) -> Self {
        Self { thin: true, ..Self::blocks(rows, cols) }
    }

    pub fn with_origin(self, origin: usize) -> Self {
        Self { origin, ..self }
    }

    #[inline]
    pub fn has_thin_walls(self) -> bool {
        self.thin
    }

    /// What users call a zero-based row or column.
    pub fn number(self, line: usize) -> usize {
        line + self.origin
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn cell_count(self) -> usize {
        self.rows * self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// Where a cell comes in [`Self::cells`].
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The inverse of [`Self::index`].
    pub fn cell_numbered(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Where a cell's bit comes in a [`CellSet`]. Tables in this order keep neighbours close in memory.
    #[inline]
    pub fn tiled_index(self, cell: Cell) -> usize {
        CellSet::index_in(self.cols, cell)
    }

    /// The length of a table with an entry for each [`Self::tiled_index`].
    pub fn tiled_length(self) -> usize {
        8 * CellSet::bytes_for(self.rows, self.cols)
    }

    pub fn first_cell(self) -> Cell {
        Cell::new(0, 0)
    }

    pub fn last_cell(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// An empty set that can hold any of the cells.
    pub fn no_cells(self) -> CellSet {
        Bitmap::new(self.rows, self.cols)
    }

    pub fn cell(self, position: Position) -> Option<Cell> {
        let cell = Cell::new(position.row.checked_sub(self.origin)?, position.col.checked_sub(self.origin)?);
        (self.contains(cell) && position.level.is_none()).then_some(cell)
    }

    pub fn position(self, cell: Cell) -> Position {
        Position::new(self.number(cell.row), self.number(cell.col))
    }

    /// The steps that leave a cell, one through each of its sides.
    pub fn sides(self, _cell: Cell) -> impl Iterator<Item = Step> + Clone {
        Step::STRAIGHT.into_iter()
    }

    /// The cell one step away, which the board may not [contain](Self::contains).
    #[inline]
    pub fn beside(self, cell: Cell, direction: Step) -> Cell {
        let (down, right) = direction.delta();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }

    /// The cell one step away, unless the step leaves the board.
    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Step) -> Option<Cell> {
        Some(self.beside(cell, direction)).filter(|&next| self.contains(next))
    }

    /// The cell that many rows down and columns to the right, if there is one.
    #[inline]
    pub fn offset(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let cell = Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?);
        self.contains(cell).then_some(cell)
    }

    /// The cell that `length` steps in one direction lead to, if there is one.
    #[inline]
    pub fn ahead(self, cell: Cell, direction: Step, length: isize) -> Option<Cell> {
        let (down, right) = direction.delta();
        self.offset(cell, down * length, right * length)
    }

    /// How many rows and how many columns lie between two cells.
    pub fn separation(self, from: Cell, to: Cell) -> (usize, usize) {
        (from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }
}

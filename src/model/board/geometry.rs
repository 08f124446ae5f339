//! Which cells a board has, and how they are numbered and named.

use super::{Bitmap, Cell, CellSet, Position, Rings, Tiling, Wrap};

/// Which rows of hexagons are set half a cell to the right. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    OddRows,
    EvenRows,
}

impl Shift {
    /// The shift of a board whose first row is set this many half cells to the right.
    pub fn with_first_row_at(half_cells: usize) -> Self {
        if half_cells % 2 == 1 { Self::EvenRows } else { Self::OddRows }
    }
}

/// The cells of a board, without its walls.
///
/// Every board is kept as rows and columns. Levels follow one another down the rows, with an unused row between
/// them, and the inner rings of a round board leave the ends of their rows unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub rows: usize,
    pub cols: usize,
    /// What users count levels, rows and columns from.
    pub origin: usize,
    thin: bool,
    /// Whether it is one level of squares with no joined sides, which hot loops ask.
    is_grid: bool,
    tiling: Tiling,
    wrap: Wrap,
    /// 0 where a position has no level.
    levels: u32,
    level_rows: u32,
    /// On a hexagonal board, whether the first row is one of those that lie half a cell to the right.
    is_first_row_shifted: bool,
    pub(super) rings: Rings,
}

impl Geometry {
    /// A square board whose walls fill cells.
    pub fn blocks(rows: usize, cols: usize) -> Self {
        let (tiling, wrap, rings) = Default::default();
        Self {
            rows,
            cols,
            origin: 0,
            thin: false,
            is_grid: true,
            tiling,
            wrap,
            levels: 0,
            level_rows: 0,
            is_first_row_shifted: false,
            rings,
        }
    }

    /// A square board whose walls stand on the sides of its cells.
    pub fn rooms(rows: usize, cols: usize) -> Self {
        Self { thin: true, ..Self::blocks(rows, cols) }
    }

    pub fn with_origin(self, origin: usize) -> Self {
        Self { origin, ..self }
    }

    pub fn of_hexagons(self, shift: Shift) -> Self {
        let is_first_row_shifted = shift == Shift::EvenRows;
        Self { tiling: Tiling::Hex, is_first_row_shifted, is_grid: false, ..self }
    }

    pub fn of_triangles(self) -> Self {
        Self { tiling: Tiling::Triangle, is_grid: false, ..self }
    }

    pub fn of_rings(self, rings: Rings) -> Self {
        Self { tiling: Tiling::Round, rings, cols: rings.size(self.rows - 1), is_grid: false, ..self }
    }

    pub fn wrapped(self, wrap: Wrap) -> Self {
        Self { wrap, is_grid: self.is_grid && !wrap.is_any(), ..self }
    }

    /// That many levels like this one.
    pub fn stacked(self, levels: usize) -> Self {
        let rows = levels * (self.rows + 1) - 1;
        Self { rows, levels: levels as u32, level_rows: self.rows as u32, is_grid: false, ..self }
    }

    #[inline]
    pub fn has_thin_walls(&self) -> bool {
        self.thin
    }

    /// Whether it is one level of squares with no joined sides.
    #[inline]
    pub fn is_grid(&self) -> bool {
        self.is_grid
    }

    /// Whether it looks like a grid, even if its sides are joined.
    pub fn is_drawn_as_grid(&self) -> bool {
        self.tiling == Tiling::Square && !self.has_levels()
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// Whether its positions have a level, even if there is only one.
    pub fn has_levels(&self) -> bool {
        self.levels > 0
    }

    pub fn levels(&self) -> usize {
        self.levels.max(1) as usize
    }

    /// The rows of one level.
    #[inline]
    pub fn level_rows(&self) -> usize {
        if self.has_levels() { self.level_rows as usize } else { self.rows }
    }

    /// The level of one of the board's rows, and its number on that level.
    #[inline]
    pub fn level_and_row(&self, row: usize) -> (usize, usize) {
        if self.has_levels() {
            (row / (self.level_rows() + 1), row % (self.level_rows() + 1))
        } else {
            (0, row)
        }
    }

    pub fn on_level(&self, level: usize, row: usize, col: usize) -> Cell {
        Cell::new(level * (self.level_rows() + 1) + row, col)
    }

    /// The number of cells in one of the board's rows.
    pub fn row_length(&self, row: usize) -> usize {
        match self.level_and_row(row).1 {
            ring if row >= self.rows || ring == self.level_rows() => 0,
            ring if self.tiling == Tiling::Round => self.rings.size(ring),
            _ => self.cols,
        }
    }

    /// On a hexagonal board, 1 if a row lies half a cell to the right, and otherwise 0.
    pub fn shift(&self, row: usize) -> usize {
        (self.level_and_row(row).1 + usize::from(self.is_first_row_shifted)) % 2
    }

    /// On a triangular board, whether a cell has its tip at the top.
    pub fn points_up(&self, cell: Cell) -> bool {
        (self.level_and_row(cell.row).1 + cell.col).is_multiple_of(2)
    }

    /// What users call a zero-based level, row or column.
    pub fn number(&self, line: usize) -> usize {
        line + self.origin
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols && (self.is_grid || cell.col < self.row_length(cell.row))
    }

    /// The length of a table with an entry for each [`Self::index`].
    pub fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.row_length(row)).map(move |col| Cell::new(row, col)))
    }

    /// A number for a cell, which grows in reading order. Some boards leave numbers unused.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Gives where a cell comes in [`Self::cells`].
    pub fn ranks(&self) -> impl Fn(Cell) -> usize + use<> {
        let before = |sum: &mut usize, row| Some(std::mem::replace(sum, *sum + self.row_length(row)));
        let starts: Vec<_> = (0..self.rows).scan(0, before).collect();
        move |cell| starts[cell.row] + cell.col
    }

    /// The inverse of [`Self::index`].
    pub fn cell_numbered(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Where a cell's bit comes in a [`CellSet`]. Tables in this order keep neighbours close in memory.
    #[inline]
    pub fn tiled_index(&self, cell: Cell) -> usize {
        CellSet::index_in(self.cols, cell)
    }

    /// The length of a table with an entry for each [`Self::tiled_index`].
    pub fn tiled_length(&self) -> usize {
        8 * CellSet::bytes_for(self.rows, self.cols)
    }

    /// An empty set that can hold any of the cells.
    pub fn no_cells(&self) -> CellSet {
        Bitmap::new(self.rows, self.cols)
    }

    pub fn cell(&self, position: Position) -> Option<Cell> {
        let counted = |number: usize, count| number.checked_sub(self.origin).filter(|&line| line < count);
        let level = match position.level {
            Some(level) if self.has_levels() => counted(level, self.levels())?,
            None if !self.has_levels() => 0,
            _ => return None,
        };
        let cell = self.on_level(
            level,
            counted(position.row, self.level_rows())?,
            counted(position.col, self.cols)?,
        );
        self.contains(cell).then_some(cell)
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> Position {
        let (level, row) = self.level_and_row(cell.row);
        Position {
            level: self.has_levels().then(|| self.number(level)),
            row: self.number(row),
            col: self.number(cell.col),
        }
    }
}

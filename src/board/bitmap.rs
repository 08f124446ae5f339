use super::tiles::{LEFT_COLUMN, set_bits};
use super::{Cell, Step};

/// A set of cells, one bit each, in a flat array of 8×8 tiles.
///
/// Bit `8 * row + col` of a tile is its cell `(row, col)`, so a search moves 64 cells with one
/// shift. Empty tiles surround the grid: every tile with a cell in it has four neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    rows: usize,
    cols: usize,
    stride: usize,
    tiles: Vec<u64>,
}

impl Bitmap {
    pub fn new(rows: usize, cols: usize) -> Self {
        let (tile_rows, stride) = Self::size_in_tiles(rows, cols);
        Self { rows, cols, stride, tiles: vec![0; tile_rows * stride] }
    }

    fn size_in_tiles(rows: usize, cols: usize) -> (usize, usize) {
        // One spare column serves as both the right border and the next row's left border.
        (rows.div_ceil(8) + 2, cols.div_ceil(8) + 1)
    }

    pub fn bytes_for(rows: usize, cols: usize) -> usize {
        let (tile_rows, stride) = Self::size_in_tiles(rows, cols);
        tile_rows * stride * size_of::<u64>()
    }

    pub fn from_fn(rows: usize, cols: usize, mut contains: impl FnMut(Cell) -> bool) -> Self {
        let mut bitmap = Self::new(rows, cols);
        for row in 0..rows {
            for col in 0..cols {
                let cell = Cell::new(row, col);
                if contains(cell) {
                    bitmap.insert(cell);
                }
            }
        }
        bitmap
    }

    pub fn empty_like(&self) -> Self {
        Self::new(self.rows, self.cols)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// How far apart in [`Self::tiles`] a tile and the one below it are.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    pub fn tiles_mut(&mut self) -> &mut [u64] {
        &mut self.tiles
    }

    pub fn in_bounds(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The tile and the bit of a cell that is in bounds or one step out of them.
    pub fn address(&self, cell: Cell) -> (usize, u64) {
        let tile = cell.row.wrapping_add(8) / 8 * self.stride + cell.col.wrapping_add(8) / 8 - 1;
        (tile, 1 << (cell.row % 8 * 8 + cell.col % 8))
    }

    /// Where a cell's bit comes among all the tiles' bits.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        self.address(cell).0 * 64 + cell.row % 8 * 8 + cell.col % 8
    }

    /// The inverse of [`Self::index`].
    pub fn cell_at(&self, index: usize) -> Cell {
        let (band, column, bit) = (index / 64 / self.stride, index / 64 % self.stride, index % 64);
        Cell::new((band - 1) * 8 + bit / 8, column * 8 + bit % 8)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.in_bounds(cell) && {
            let (tile, bit) = self.address(cell);
            self.tiles[tile] & bit != 0
        }
    }

    pub fn insert(&mut self, cell: Cell) {
        let (tile, bit) = self.address(cell);
        self.tiles[tile] |= bit;
    }

    /// The cells that `bits` stands for in one tile.
    pub fn cells_of(&self, tile: usize, bits: u64) -> impl Iterator<Item = Cell> + use<> {
        let (band, column) = (tile / self.stride, tile % self.stride);
        set_bits(bits).map(move |bit| Cell::new((band - 1) * 8 + bit / 8, column * 8 + bit % 8))
    }

    /// The set's cells on the outer ring. A corner comes twice.
    pub fn cells_on_ring(&self) -> impl Iterator<Item = Cell> {
        let (rows, cols) = (self.rows, self.cols);
        let across = (0..cols).flat_map(move |col| [Cell::new(0, col), Cell::new(rows - 1, col)]);
        let down = (0..rows).flat_map(move |row| [Cell::new(row, 0), Cell::new(row, cols - 1)]);
        across.chain(down).filter(|&cell| self.contains(cell))
    }

    /// Every cell of the set, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| self.columns(row).map(move |col| Cell::new(row, col)))
    }

    /// The top left and the bottom right corner of the least rectangle that holds the set.
    pub fn bounds(&self) -> Option<(Cell, Cell)> {
        self.cells().map(|cell| (cell, cell)).reduce(|(first, last), (cell, _)| {
            (Cell::new(first.row, first.col.min(cell.col)), Cell::new(cell.row, last.col.max(cell.col)))
        })
    }

    /// The columns of the set's cells in one row, from the left.
    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        let octets = self.octets(row).enumerate().filter(|&(_, octet)| octet != 0);
        octets.flat_map(|(index, octet)| set_bits(u64::from(octet)).map(move |bit| index * 8 + bit))
    }

    /// One row, eight cells to a byte, with the leftmost in the lowest bit.
    pub fn octets(&self, row: usize) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
        let band = &self.tiles[(row / 8 + 1) * self.stride..][..self.stride - 1];
        band.iter().map(move |tile| (tile >> (row % 8 * 8)) as u8)
    }

    /// Adds cells to one row, given as [`Self::octets`] returns them.
    pub fn insert_octets(&mut self, row: usize, octets: &[u8]) {
        let band = &mut self.tiles[(row / 8 + 1) * self.stride..][..self.stride - 1];
        for (tile, &octet) in band.iter_mut().zip(octets) {
            *tile |= u64::from(octet) << (row % 8 * 8);
        }
    }

    /// Sets the eight rows of one band of tiles, which is faster than adding each. They have the full width.
    pub fn set_band(&mut self, band: usize, rows: [&[u8]; 8]) {
        let tiles = &mut self.tiles[(band + 1) * self.stride..][..self.stride - 1];
        let rows = rows.map(|row| &row[..tiles.len()]);
        for (index, tile) in tiles.iter_mut().enumerate() {
            *tile = u64::from_le_bytes(rows.map(|row| row[index]));
        }
    }

    /// The cells in bounds that are not in the set.
    pub fn complement(&self) -> Self {
        let mut result = self.empty_like();
        result.insert_rectangle(Cell::new(0, 0), Cell::new(self.rows - 1, self.cols - 1));
        result.subtract(self);
        result
    }

    /// Adds the cells between two opposite corners, both included.
    pub fn insert_rectangle(&mut self, corner: Cell, opposite: Cell) {
        let (top, bottom) = (corner.row.min(opposite.row), corner.row.max(opposite.row));
        let (left, right) = (corner.col.min(opposite.col), corner.col.max(opposite.col));
        let columns = |octet: u8| u64::from_le_bytes([octet; 8]);
        let (from_left, to_right) = (columns(u8::MAX << (left % 8)), columns(u8::MAX >> (7 - right % 8)));
        let (from_top, to_bottom) = (u64::MAX << (top % 8 * 8), u64::MAX >> ((7 - bottom % 8) * 8));
        // Only the tiles at an edge of the rectangle are cut by it.
        let cut = |is_edge: bool, cells: u64| if is_edge { cells } else { u64::MAX };
        for band in top / 8..bottom / 8 + 1 {
            let rows = cut(band == top / 8, from_top) & cut(band == bottom / 8, to_bottom);
            let tiles = &mut self.tiles[(band + 1) * self.stride..][left / 8..=right / 8];
            let last = tiles.len() - 1;
            for (index, tile) in tiles.iter_mut().enumerate() {
                *tile |= rows & cut(index == 0, from_left) & cut(index == last, to_right);
            }
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        let (tile, bit) = self.address(cell);
        self.tiles[tile] &= !bit;
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.tiles.iter_mut().zip(&other.tiles).for_each(|(tile, other)| *tile &= other);
        self
    }

    /// The cells from which a straight step leads to one of these. Some may lie just outside the grid.
    pub fn leading_to(&self, step: Step) -> Self {
        let at = |tile: usize| self.tiles.get(tile).copied().unwrap_or(0);
        let tiles = self.tiles.iter().enumerate().map(|(tile, &cells)| match step {
            Step::DOWN => cells >> 8 | at(tile + self.stride) << 56,
            Step::UP => cells << 8 | at(tile.wrapping_sub(self.stride)) >> 56,
            Step::RIGHT => (cells & !LEFT_COLUMN) >> 1 | (at(tile + 1) & LEFT_COLUMN) << 7,
            _ => cells << 1 & !LEFT_COLUMN | at(tile.wrapping_sub(1)) >> 7 & LEFT_COLUMN,
        });
        Self { tiles: tiles.collect(), ..*self }
    }

    pub fn subtract(&mut self, other: &Self) {
        for (tile, removed) in self.tiles.iter_mut().zip(&other.tiles) {
            *tile &= !removed;
        }
    }
}

use std::marker::PhantomData;

use super::tiles::{LEFT_COLUMN, set_bits};
use super::{Address, Cell, Spot, Step};

/// A set of spots or of cells, one bit each, in a flat array of 8×8 tiles.
///
/// Bit `8 * row + col` of a tile is its cell `(row, col)`, so a search moves 64 cells with one
/// shift. Empty tiles surround the grid: every tile with a cell in it has four neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap<A = Spot> {
    rows: usize,
    cols: usize,
    stride: usize,
    tiles: Vec<u64>,
    address: PhantomData<A>,
}

pub type CellSet = Bitmap<Cell>;

impl<A: Address> Bitmap<A> {
    pub fn new(rows: usize, cols: usize) -> Self {
        let (tile_rows, stride) = Self::size_in_tiles(rows, cols);
        Self { rows, cols, stride, tiles: vec![0; tile_rows * stride], address: PhantomData }
    }

    fn size_in_tiles(rows: usize, cols: usize) -> (usize, usize) {
        // One spare column serves as both the right border and the next row's left border.
        (rows.div_ceil(8) + 2, cols.div_ceil(8) + 1)
    }

    pub fn bytes_for(rows: usize, cols: usize) -> usize {
        let (tile_rows, stride) = Self::size_in_tiles(rows, cols);
        tile_rows * stride * size_of::<u64>()
    }

    pub fn from_fn(rows: usize, cols: usize, mut contains: impl FnMut(A) -> bool) -> Self {
        let mut bitmap = Self::new(rows, cols);
        for row in 0..rows {
            for col in 0..cols {
                let cell = A::at(row, col);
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

    /// The same rows and columns, for a board whose cells are its spots.
    pub(super) fn readdressed<B>(self) -> Bitmap<B> {
        let Self { rows, cols, stride, tiles, .. } = self;
        Bitmap { rows, cols, stride, tiles, address: PhantomData }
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

    pub fn in_bounds(&self, cell: A) -> bool {
        let (row, col) = cell.row_and_col();
        row < self.rows && col < self.cols
    }

    /// The tile and the bit of a cell that is in bounds or one step out of them.
    pub fn address(&self, cell: A) -> (usize, u64) {
        let (row, col) = cell.row_and_col();
        let tile = row.wrapping_add(8) / 8 * self.stride + col.wrapping_add(8) / 8 - 1;
        (tile, 1 << (row % 8 * 8 + col % 8))
    }

    /// Where a cell's bit comes among all the tiles' bits, in a set that has `cols` columns.
    #[inline]
    pub(super) fn index_in(cols: usize, cell: A) -> usize {
        let (row, col) = cell.row_and_col();
        ((row / 8 + 1) * Self::size_in_tiles(0, cols).1 + col / 8) * 64 + row % 8 * 8 + col % 8
    }

    pub fn contains(&self, cell: A) -> bool {
        self.in_bounds(cell) && {
            let (tile, bit) = self.address(cell);
            self.tiles[tile] & bit != 0
        }
    }

    pub fn insert(&mut self, cell: A) {
        let (tile, bit) = self.address(cell);
        self.tiles[tile] |= bit;
    }

    /// Inserts a cell, and returns whether it was new.
    pub fn claim(&mut self, cell: A) -> bool {
        let (tile, bit) = self.address(cell);
        let is_new = self.tiles[tile] & bit == 0;
        self.tiles[tile] |= bit;
        is_new
    }

    /// The cells that `bits` stands for in one tile.
    pub fn in_tile(&self, tile: usize, bits: u64) -> impl Iterator<Item = A> + use<A> {
        let (band, column) = (tile / self.stride, tile % self.stride);
        set_bits(bits).map(move |bit| A::at((band - 1) * 8 + bit / 8, column * 8 + bit % 8))
    }

    /// The set's cells on the outer ring. A corner comes twice.
    pub fn on_ring(&self) -> impl Iterator<Item = A> {
        let (rows, cols) = (self.rows, self.cols);
        let across = (0..cols).flat_map(move |col| [A::at(0, col), A::at(rows - 1, col)]);
        let down = (0..rows).flat_map(move |row| [A::at(row, 0), A::at(row, cols - 1)]);
        across.chain(down).filter(|&cell| self.contains(cell))
    }

    /// Every cell of the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = A> {
        (0..self.rows).flat_map(move |row| self.columns(row).map(move |col| A::at(row, col)))
    }

    /// The last cell in reading order.
    pub fn last(&self) -> Option<A> {
        (0..self.rows).rev().find_map(|row| Some(A::at(row, self.columns(row).last()?)))
    }

    /// The top left and the bottom right corner of the least rectangle that holds the set.
    pub fn bounds(&self) -> Option<(A, A)> {
        let corners = self.iter().map(A::row_and_col).map(|at| (at, at));
        let (first, last) = corners.reduce(|((top, left), (_, right)), ((row, col), _)| {
            ((top, left.min(col)), (row, right.max(col)))
        })?;
        Some((A::at(first.0, first.1), A::at(last.0, last.1)))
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
        result.insert_rectangle(A::at(0, 0), A::at(self.rows - 1, self.cols - 1));
        result.subtract(self);
        result
    }

    /// Adds the cells between two opposite corners, both included.
    pub fn insert_rectangle(&mut self, corner: A, opposite: A) {
        let ((row, col), (other_row, other_col)) = (corner.row_and_col(), opposite.row_and_col());
        let (top, bottom) = (row.min(other_row), row.max(other_row));
        let (left, right) = (col.min(other_col), col.max(other_col));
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

    pub fn remove(&mut self, cell: A) {
        let (tile, bit) = self.address(cell);
        self.tiles[tile] &= !bit;
    }

    pub fn and(mut self, other: &Self) -> Self {
        for (tile, other) in self.tiles.iter_mut().zip(&other.tiles) {
            *tile &= other;
        }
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

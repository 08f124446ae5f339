//! The order in which the search stores tiles: in bands of rows, each column by column.
//!
//! A frontier crosses every row of tiles. Were they stored row by row, it would need a page of memory for
//! each row and load, which on a large grid is more than the processor remembers.

use super::{Cohort, Node};
use crate::board::CellSet;
use crate::board::tiles::set_bits;

/// Eight by eight tiles of marks fill a page.
const MOST_ROWS_A_BAND: usize = 8;

pub struct Slots {
    /// The bitmap's, which is one less than the columns of slots. Those have a border on the left too, since
    /// the walk back may step off the grid.
    stride: usize,
    rows: usize,
    /// A power of two.
    rows_a_band: usize,
    /// For each row of a band: how far on the nine slots around one are, wrapping.
    around: [[u32; 9]; MOST_ROWS_A_BAND],
}

impl Slots {
    pub fn of(bitmap: &CellSet) -> Self {
        let (stride, rows) = (bitmap.stride(), bitmap.tiles().len() / bitmap.stride());
        // The last band is padded, so a grid of few rows has thin bands.
        let rows_a_band = 1 << (rows / 4).clamp(1, MOST_ROWS_A_BAND).ilog2();
        let mut slots = Self { stride, rows, rows_a_band, around: Default::default() };
        slots.around = std::array::from_fn(|row| {
            let near = |index: usize| slots.at(rows_a_band + row + index / 3 - 1, index % 3) as u32;
            std::array::from_fn(|index| near(index).wrapping_sub(near(4)))
        });
        slots
    }

    pub fn count(&self) -> usize {
        self.rows.next_multiple_of(self.rows_a_band) * (self.stride + 1)
    }

    fn at(&self, row: usize, col: usize) -> usize {
        let within = row & (self.rows_a_band - 1);
        (row - within) * (self.stride + 1) + (col + 1) * self.rows_a_band + within
    }

    /// The slot of each tile of a bitmap, in the bitmap's order.
    pub fn of_tiles(&self) -> impl Iterator<Item = usize> {
        (0..self.rows).flat_map(move |row| (0..self.stride).map(move |col| self.at(row, col)))
    }

    /// The index in a bitmap of the first cell of a slot's tile.
    pub fn first_cell(&self, slot: u32) -> usize {
        let (column, within) = (slot as usize / self.rows_a_band, slot as usize % self.rows_a_band);
        let row = column / (self.stride + 1) * self.rows_a_band + within;
        64 * (row * self.stride + column % (self.stride + 1) - 1)
    }

    /// How far on the slots of the nine tiles around a slot's are, row by row, wrapping.
    #[inline(always)]
    pub fn around(&self, slot: u32) -> &[u32; 9] {
        &self.around[slot as usize & (self.rows_a_band - 1) & (MOST_ROWS_A_BAND - 1)]
    }

    pub fn part(&self, Node { load, cell }: Node) -> Cohort {
        let tile = cell as usize / 64;
        Cohort { load, slot: self.at(tile / self.stride, tile % self.stride) as u32, cells: 1 << (cell % 64) }
    }

    pub fn nodes(&self, Cohort { load, slot, cells }: Cohort) -> impl Iterator<Item = Node> {
        let first = self.first_cell(slot);
        set_bits(cells).map(move |bit| Node { load, cell: (first + bit) as u32 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    #[test]
    fn every_tile_has_its_own_slot_and_finds_its_neighbours() {
        for (rows, cols) in [(1, 1), (50, 9), (130, 24), (250, 17), (333, 40)] {
            let bitmap = CellSet::new(rows, cols);
            let (slots, stride) = (Slots::of(&bitmap), bitmap.stride());
            let of_tiles: Vec<_> = slots.of_tiles().collect();
            assert_eq!(of_tiles.len(), bitmap.tiles().len());
            for (tile, &slot) in of_tiles.iter().enumerate() {
                assert!(slot < slots.count());
                assert_eq!(slots.first_cell(slot as u32), 64 * tile);
            }
            let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
            for cell in cells.map(|cell| bitmap.index(cell)) {
                let (tile, slot) = (cell / 64, slots.part(Node { load: 0, cell: cell as u32 }).slot);
                for (index, &offset) in slots.around(slot).iter().enumerate() {
                    let near = slot.wrapping_add(offset) as usize;
                    if tile % stride + index % 3 == 0 {
                        assert!(near < slots.count() && !of_tiles.contains(&near));
                    } else {
                        assert_eq!(near, of_tiles[tile + index / 3 * stride + index % 3 - stride - 1]);
                    }
                }
            }
        }
    }
}

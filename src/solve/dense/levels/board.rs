//! The chart tile by tile, a bit a cell.

use super::Chart;
use crate::maze::Step;
use crate::maze::tiles::{LEFT_COLUMN, lowest_bits, set_bits};

/// Cells of one tile, for each step by its index.
pub type ByStep = [u64; 8];

pub struct Board {
    /// The cells that each step may leave.
    pub open: Vec<ByStep>,
    /// For each tile, a word for each binary digit of its cells' classes.
    digits: Vec<u64>,
    digits_a_tile: usize,
    /// How far on the nine tiles around one are, wrapping.
    around: [u32; 9],
    /// The stored cells from a place to the next.
    reach: usize,
}

impl Board {
    pub fn of(chart: &Chart) -> Self {
        let floor = &chart.grid.floor;
        let mut open = vec![ByStep::default(); floor.tiles().len()];
        for &step in &chart.steps {
            let cells = chart.open_for(step);
            open.iter_mut().zip(cells.tiles()).for_each(|(open, &cells)| open[step.index()] = cells);
        }
        let digits_a_tile = chart.may_end.len().next_power_of_two().ilog2() as usize;
        let mut digits = Vec::with_capacity(digits_a_tile * open.len());
        for rows in chart.classes.as_chunks::<8>().0.as_chunks::<8>().0 {
            let word = |digit| rows.map(|row| lowest_bits(u64::from_le_bytes(row) >> digit));
            digits.extend((0..digits_a_tile).map(|digit| u64::from_le_bytes(word(digit))));
        }
        let offset = |near: usize| (near / 3 * floor.stride() + near % 3).wrapping_sub(floor.stride() + 1);
        let around = std::array::from_fn(|near| offset(near) as u32);
        Self { open, digits, digits_a_tile, around, reach: chart.grid.geometry.stride() }
    }

    /// The tiles and the cells on which some cells land. Only open steps are sure to stay on the board.
    #[inline(always)]
    pub fn landings(&self, tile: u32, moving: ByStep) -> impl Iterator<Item = (u32, u64)> {
        let (reach, rest) = (self.reach, 8 - self.reach);
        let left_edge = LEFT_COLUMN * ((1 << reach) - 1);
        let across = |left: Step, straight: u64, right: Step| {
            let (left, right, right_edge) = (moving[left.index()], moving[right.index()], left_edge << rest);
            let within = (left & !left_edge) >> reach | straight | (right & !right_edge) << reach;
            [(left & left_edge) << rest, within, (right & right_edge) >> rest]
        };
        let up = across(Step::UP_LEFT, moving[Step::UP.index()], Step::UP_RIGHT);
        let level = across(Step::LEFT, 0, Step::RIGHT);
        let down = across(Step::DOWN_LEFT, moving[Step::DOWN.index()], Step::DOWN_RIGHT);
        let mut near = [0; 9];
        for col in 0..3 {
            near[col] = up[col] << (8 * rest);
            near[3 + col] = up[col] >> (8 * reach) | level[col] | down[col] << (8 * reach);
            near[6 + col] = down[col] >> (8 * rest);
        }
        let entered = near.iter().rev().fold(0, |entered, &cells| entered << 1 | u64::from(cells != 0));
        set_bits(entered).map(move |index| (tile.wrapping_add(self.around[index]), near[index]))
    }

    /// Sorts some cells of a tile by class.
    #[inline(always)]
    pub fn classes(&self, tile: u32, mut cells: u64) -> impl Iterator<Item = (usize, u64)> {
        let digits = &self.digits[tile as usize * self.digits_a_tile..][..self.digits_a_tile];
        std::iter::from_fn(move || {
            let first = (cells != 0).then(|| cells.trailing_zeros())?;
            let (class, alike) = digits.iter().rev().fold((0, cells), |(class, alike), word| {
                let digit = word >> first & 1;
                (class << 1 | digit, alike & (word ^ digit.wrapping_sub(1)))
            });
            cells &= !alike;
            Some((class as usize, alike))
        })
    }
}

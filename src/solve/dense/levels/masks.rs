//! The grid tile by tile, a bit a cell.
//!
//! Which tiles a part lands on, and how many classes it meets there, are coin tosses. So both are worked out
//! for a batch of parts at a time, in loops that write every result and count only those that matter.

use super::slots::Slots;
use super::{CellBytes, Cohort};
use crate::board::tiles::{LEFT_COLUMN, RIGHT_COLUMN, lowest_bits};
use crate::board::{CellSet, Step};

/// The most parts that [`Masks::land`] takes.
pub const BATCH: usize = 64;

/// Room for a batch's landings.
pub type Landings = [Cohort; 9 * BATCH];

pub struct Masks {
    pub slots: Slots,
    /// For each slot and each step by its index, the cells that the step may leave.
    open: Vec<[u64; 8]>,
    /// For each slot, a word for each binary digit of its cells' classes.
    digits: Vec<u64>,
    digits_a_tile: usize,
    has_diagonals: bool,
}

impl Masks {
    pub fn of(cell_bytes: &CellBytes, slots: Slots) -> Self {
        let digits_a_tile = cell_bytes.may_end.len().next_power_of_two().ilog2() as usize;
        let mut digits = vec![0; digits_a_tile * slots.count()];
        for (slot, rows) in slots.of_tiles().zip(cell_bytes.classes.as_chunks::<8>().0.as_chunks::<8>().0) {
            for (digit, word) in digits[slot * digits_a_tile..][..digits_a_tile].iter_mut().enumerate() {
                *word = u64::from_le_bytes(rows.map(|row| lowest_bits(u64::from_le_bytes(row) >> digit)));
            }
        }
        let mut masks = Self {
            open: vec![[0; 8]; slots.count()],
            slots,
            digits,
            digits_a_tile,
            has_diagonals: cell_bytes.grid.rules.diagonals.is_some(),
        };
        cell_bytes.openings().for_each(|(step, open)| masks.set_open(step, &open));
        masks
    }

    /// Turns every move round, so that steps lead back to where they came from.
    pub fn reverse(&mut self, cell_bytes: &CellBytes) {
        for (step, open) in cell_bytes.openings() {
            let back = step.reversed();
            let shifts = back.parts().map_or(vec![back], Vec::from);
            let entered = shifts.into_iter().fold(open, |cells, back| cells.leading_to(back));
            self.set_open(back, &entered);
        }
    }

    fn set_open(&mut self, step: Step, cells: &CellSet) {
        self.slots
            .of_tiles()
            .zip(cells.tiles())
            .for_each(|(slot, &cells)| self.open[slot][step.index()] = cells);
    }

    /// Whether a step may leave any of the cells.
    pub fn is_open(&self, part: Cohort, step: Step) -> bool {
        self.open[part.slot as usize][step.index()] & part.cells != 0
    }

    /// Where one step takes the parts. They keep their loads.
    #[inline(never)]
    pub fn land<'a>(&self, parts: &[Cohort], landings: &'a mut Landings) -> &'a mut [Cohort] {
        let mut count = 0;
        for &Cohort { load, slot, cells } in parts {
            let near = self.spill(self.open[slot as usize].map(|open| open & cells));
            let around = self.slots.around(slot);
            let mut land = |index: usize| {
                landings[count] = Cohort { load, slot: slot.wrapping_add(around[index]), cells: near[index] };
                count += usize::from(near[index] != 0);
            };
            [4, 1, 3, 5, 7].into_iter().for_each(&mut land);
            if self.has_diagonals {
                [0, 2, 6, 8].into_iter().for_each(land);
            }
        }
        &mut landings[..count]
    }

    /// From the cells that make each step to the cells they enter in the nine tiles around.
    #[inline(always)]
    fn spill(&self, moving: [u64; 8]) -> [u64; 9] {
        let across = |left: Step, straight: u64, right: Step| {
            let (left, right) = (moving[left.index()], moving[right.index()]);
            let within = (left & !LEFT_COLUMN) >> 1 | straight | (right & !RIGHT_COLUMN) << 1;
            [(left & LEFT_COLUMN) << 7, within, (right & RIGHT_COLUMN) >> 7]
        };
        let (up, down) = (moving[Step::UP.index()], moving[Step::DOWN.index()]);
        let level = across(Step::LEFT, 0, Step::RIGHT);
        let (up, down) = if self.has_diagonals {
            (across(Step::UP_LEFT, up, Step::UP_RIGHT), across(Step::DOWN_LEFT, down, Step::DOWN_RIGHT))
        } else {
            ([0, up, 0], [0, down, 0])
        };
        let mut near = [0; 9];
        for col in 0..3 {
            near[col] = up[col] << 56;
            near[3 + col] = up[col] >> 8 | level[col] | down[col] << 8;
            near[6 + col] = down[col] >> 56;
        }
        near
    }

    /// Splits parts, none of them empty, into pieces of one class each. It uses them up.
    #[inline(always)]
    pub fn split(&self, mut parts: &mut [Cohort], mut take: impl FnMut(Cohort, usize)) {
        while !parts.is_empty() {
            let mut left = 0;
            for index in 0..parts.len() {
                let part = parts[index];
                let digits = &self.digits[part.slot as usize * self.digits_a_tile..][..self.digits_a_tile];
                let first = part.cells.trailing_zeros() % 64;
                let (class, cells) = digits.iter().rev().fold((0, part.cells), |(class, alike), word| {
                    let digit = word >> first & 1;
                    (class << 1 | digit, alike & (word ^ digit.wrapping_sub(1)))
                });
                parts[left] = Cohort { cells: part.cells ^ cells, ..part };
                left += usize::from(part.cells != cells);
                take(Cohort { cells, ..part }, class as usize);
            }
            parts = &mut parts[..left];
        }
    }
}

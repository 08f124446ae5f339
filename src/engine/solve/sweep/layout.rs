//! Numbers the cells so that each step adds the same amount nearly everywhere, and never leaves the numbers.

use crate::model::board::{Cell, Geometry, Step, Tiling};
use crate::model::problem::Problem;
use crate::model::rules::{AddedMove, Effect, Rule};

/// A step that is tried from every cell.
#[derive(Clone, Copy)]
pub struct FixedStep {
    pub step: Step,
    /// What it adds to a cell's number, wrapping.
    pub delta: u32,
    /// The rows and the columns that it crosses on a square board.
    pub shift: [i32; 2],
}

pub struct Layout {
    geometry: Geometry,
    width: usize,
    level: usize,
    margin: usize,
    /// In the order that breaks ties.
    pub fixed_steps: Vec<FixedStep>,
    /// The bits of a cell's number. A state's number has its load above them.
    pub bits: u32,
}

impl Layout {
    /// Returns `None` if the numbers would not fit, or if one step could go right round the board.
    pub fn of(problem: &Problem, steps: &[Step]) -> Option<Self> {
        let (geometry, rules) = (problem.board.geometry, &problem.rules);
        let is_hex = geometry.tiling() == Tiling::Hex;
        let shift = |step: Step| match rules.repertoire.get(step) {
            Some(&AddedMove::Leap { down, right }) => (down, right),
            _ => step.delta(),
        };
        // Leaving a forbidden step out must not hide a fault in another rule.
        let can_fail = rules
            .program
            .rules()
            .iter()
            .filter(|rule| rule.effect <= Effect::Forbid)
            .flat_map(Rule::ops)
            .any(|op| op.can_fail());
        let is_usual = |&step: &Step| {
            step != Step::JUMP
                && (geometry.exit(step).is_none() || geometry.is_upright(step))
                && (can_fail || !problem.always_forbids(step))
        };
        let fits = |&step: &Step| {
            shift(step).0.unsigned_abs() < geometry.level_rows()
                && shift(step).1.unsigned_abs() < geometry.cols + usize::from(is_hex)
        };
        let (steps, too_long): (Vec<_>, Vec<_>) = steps.iter().copied().filter(is_usual).partition(fits);
        let (down, right) = steps.iter().fold((0, 0), |(down, right), &step| {
            (shift(step).0.unsigned_abs().max(down), shift(step).1.unsigned_abs().max(right))
        });
        let width = geometry.cols + right + usize::from(is_hex);
        let level = (geometry.level_rows() + down) * width;
        // A slide looks two steps ahead.
        let margin = 2 * (down * width + right + if geometry.has_levels() { level } else { 0 }) + 1;
        let fixed_step = |step: Step| {
            let (down, right) = shift(step);
            let delta = match step.index().checked_sub(Step::BUILT_IN) {
                Some(rank) if geometry.is_upright(step) => [level as isize, -(level as isize)][rank],
                // Each row of hexagons begins half a number earlier than the last, which evens out their shifts.
                None if is_hex && down != 0 => down * width as isize + (right - down) / 2,
                _ => down * width as isize + right,
            };
            FixedStep { step, delta: delta as u32, shift: [down as i32, right as i32] }
        };
        let mut layout = Self {
            geometry,
            width,
            level,
            margin,
            fixed_steps: steps.into_iter().map(fixed_step).collect(),
            bits: 0,
        };
        layout.bits = layout.len().checked_next_power_of_two()?.ilog2().max(u64::BITS.ilog2());
        (layout.bits < u32::BITS && (too_long.is_empty() || !geometry.wrap().is_any())).then_some(layout)
    }

    pub fn len(&self) -> usize {
        self.level * self.geometry.levels() + 2 * self.margin
    }

    /// The numbers that cells may have.
    pub fn cells(&self) -> std::ops::Range<usize> {
        self.margin..self.len() - self.margin
    }

    /// The load's index and the cell's number.
    #[inline(always)]
    pub fn split(&self, state: u32) -> (usize, u32) {
        ((state >> self.bits) as usize, state & ((1 << self.bits) - 1))
    }

    pub fn number(&self, cell: Cell) -> u32 {
        let (level, row) = self.geometry.level_and_row(cell.row);
        (self.margin + level * self.level + self.row_start(row) + cell.col) as u32
    }

    fn row_start(&self, row: usize) -> usize {
        row * self.width
            - if self.geometry.tiling() == Tiling::Hex { (row + self.geometry.shift(0)) / 2 } else { 0 }
    }

    /// The level, the row on that level, and the column.
    #[inline]
    pub fn place(&self, number: u32) -> [usize; 3] {
        let number = number - self.margin as u32;
        let (level, rest) = if self.geometry.has_levels() {
            (number / self.level as u32, number % self.level as u32)
        } else {
            (0, number)
        };
        let row = match self.geometry.tiling() {
            Tiling::Hex => (2 * rest + self.geometry.shift(0) as u32) / (2 * self.width as u32 - 1),
            _ => rest / self.width as u32,
        };
        [level as usize, row as usize, rest as usize - self.row_start(row as usize)]
    }

    #[inline]
    pub fn cell(&self, number: u32) -> Cell {
        let [level, row, col] = self.place(number);
        self.geometry.on_level(level, row, col)
    }
}

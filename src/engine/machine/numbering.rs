//! Numbers the cells so that each step adds the same amount nearly everywhere, and never leaves the numbers.

use crate::model::board::{Cell, Geometry, Step, Tiling};
use crate::model::problem::Problem;
use crate::model::rules::AddedMove;

/// A step that is tried from every cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub step: Step,
    /// What it adds to a cell's number, wrapping.
    pub delta: u32,
    /// The rows and the columns that it crosses on a square board.
    pub shift: [i32; 2],
}

#[derive(Clone)]
pub struct Numbering {
    geometry: Geometry,
    /// How far apart two rows are, and two levels.
    pub width: usize,
    level: usize,
    margin: usize,
    /// In the order that breaks ties.
    pub ways: Vec<Way>,
    /// Whether the board is too small for its leaps to keep to a way anywhere.
    pub is_cramped: bool,
}

impl Numbering {
    pub fn of(problem: &Problem, steps: &[Step]) -> Self {
        let geometry = problem.board.geometry;
        let is_usual = |&step: &Step| {
            step != Step::JUMP
                && (geometry.exit(step).is_none() || geometry.is_upright(step))
                && !problem.always_forbids(step)
        };
        let fits = |&step: &Step| {
            let [down, right] = shift_of(problem, step).map(isize::unsigned_abs);
            down < geometry.level_rows()
                && right < geometry.cols + usize::from(geometry.tiling() == Tiling::Hex)
        };
        let (steps, too_long): (Vec<_>, Vec<_>) = steps.iter().copied().filter(is_usual).partition(fits);
        let numbering = Self::with_ways(problem, &steps);
        if numbering.len() > i32::MAX as usize || !too_long.is_empty() && geometry.wrap().is_any() {
            return Self { is_cramped: true, ..Self::with_ways(problem, &[]) };
        }
        numbering
    }

    fn with_ways(problem: &Problem, steps: &[Step]) -> Self {
        let geometry = problem.board.geometry;
        let is_hex = geometry.tiling() == Tiling::Hex;
        let [down, right] = [0, 1].map(|axis| {
            steps.iter().map(|&step| shift_of(problem, step)[axis].unsigned_abs()).max().unwrap_or(0)
        });
        let width = geometry.cols + right + usize::from(is_hex);
        let level = (geometry.level_rows() + down) * width;
        // A slide looks two steps ahead.
        let margin = 2 * (down * width + right + if geometry.has_levels() { level } else { 0 }) + 1;
        let way = |&step: &Step| {
            let [down, right] = shift_of(problem, step);
            let delta = match step.index().checked_sub(Step::BUILT_IN) {
                Some(rank) if geometry.is_upright(step) => [level as isize, -(level as isize)][rank],
                // Each row of hexagons begins half a number earlier than the last, which evens out their shifts.
                None if is_hex && down != 0 => down * width as isize + (right - down) / 2,
                _ => down * width as isize + right,
            };
            Way { step, delta: delta as u32, shift: [down as i32, right as i32] }
        };
        Self { geometry, width, level, margin, ways: steps.iter().map(way).collect(), is_cramped: false }
    }

    pub fn len(&self) -> usize {
        self.level * self.geometry.levels() + 2 * self.margin
    }

    /// The cells from which a way may cross a side of the board.
    pub fn rim(&self) -> impl Iterator<Item = Cell> {
        let [down, right] = [0, 1].map(|axis| {
            self.ways.iter().map(|way| way.shift[axis].unsigned_abs() as usize).max().unwrap_or(0)
        });
        let Geometry { rows, cols, .. } = self.geometry;
        (0..rows).flat_map(move |row| {
            let (_, on_level) = self.geometry.level_and_row(row);
            let is_whole = on_level < down || on_level + down >= self.geometry.level_rows();
            let (left, right) = (if is_whole { cols } else { right.min(cols) }, cols.saturating_sub(right));
            (0..left).chain(left.max(right)..cols).map(move |col| Cell::new(row, col))
        })
    }

    /// The numbers that cells may have.
    pub fn numbers(&self) -> std::ops::Range<usize> {
        self.margin..self.len() - self.margin
    }

    #[inline]
    pub fn number(&self, cell: Cell) -> u32 {
        let (level, row) = self.geometry.level_and_row(cell.row);
        (self.margin + level * self.level + self.row_start(row) + cell.col) as u32
    }

    #[inline]
    fn row_start(&self, row: usize) -> usize {
        let skew = if self.geometry.tiling() == Tiling::Hex { (row + self.geometry.shift(0)) / 2 } else { 0 };
        row * self.width - skew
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

fn shift_of(problem: &Problem, step: Step) -> [isize; 2] {
    match problem.rules.repertoire.get(step) {
        Some(&AddedMove::Leap { down, right }) => [down, right],
        _ => step.delta().into(),
    }
}

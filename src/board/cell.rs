use super::Step;

/// A place in the stored block grid, counted from 0. Ordered as text is read.
///
/// Users see a [`Position`](super::Position) instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// A step past the top or left edge wraps round, to a cell that no grid contains.
    pub fn beside(self, direction: Step) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

//! The ways to name a part of a board.

use std::fmt;

use super::Step;

/// A cell as users name it: `(row, column)`, counted from the puzzle's origin.
///
/// In a thin-wall maze it counts rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// Grows upwards. Only a maze of several levels has one.
    pub level: Option<usize>,
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Position {
    /// A cell of a maze that has one level.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { level: None, row, col }
    }

    /// A cell of a maze that has several levels.
    pub const fn on_level(level: usize, row: usize, col: usize) -> Self {
        Self { level: Some(level), row, col }
    }
}

impl Position {
    /// The level if there is one, the row and the column.
    pub(crate) fn numbers(self) -> impl Iterator<Item = usize> {
        self.level.into_iter().chain([self.row, self.col])
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.numbers().map(|number| number.to_string()).collect::<Vec<_>>().join(", "))
    }
}

/// A cell of a board, counted from 0 and ordered as text is read. Between thin walls it is a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

/// Where a wall stands, or could stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    /// The wall fills a cell.
    Block(Cell),
    /// A thin wall closes the side by which a step leaves a cell.
    Side(Cell, Step),
}

impl Wall {
    /// The cell that the wall fills, unless it is thin.
    pub fn block(self) -> Option<Cell> {
        if let Self::Block(cell) = self { Some(cell) } else { None }
    }
}

/// A place in the *lattice*, which is a board laid out as text draws it.
///
/// With thin walls, the lattice has a spot for every room, side and post. Otherwise it has one for
/// each cell. Readers and writers of text and pixels work on spots, and so do the tuned searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl Spot {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// A step past the top or left edge wraps round, to a spot that no lattice contains.
    #[inline]
    pub fn beside(self, direction: Step) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

/// A row and a column, of which a [`Bitmap`](super::Bitmap) can hold a set.
pub trait Address: Copy {
    fn at(row: usize, col: usize) -> Self;
    fn row_and_col(self) -> (usize, usize);
}

impl Address for Cell {
    fn at(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    fn row_and_col(self) -> (usize, usize) {
        (self.row, self.col)
    }
}

impl Address for Spot {
    fn at(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    fn row_and_col(self) -> (usize, usize) {
        (self.row, self.col)
    }
}

/// Reads `2,5` or `(2, 5)`, with any level first.
impl std::str::FromStr for Position {
    type Err = &'static str;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let parts = written.trim().trim_start_matches('(').trim_end_matches(')').split(',');
        match parts.map(|part| part.trim().parse()).collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[row, col]) => Ok(Self::new(row, col)),
            Ok(&[level, row, col]) => Ok(Self::on_level(level, row, col)),
            _ => Err("write the row and the column, as in 2,5; in a maze of levels, write the level first"),
        }
    }
}

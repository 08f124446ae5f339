//! The kinds of board, and what a round one needs to know of its rings.

use crate::base::limits;

/// The shape of a board's cells, as the `board` statement names it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Tiling {
    /// Squares in rows and columns.
    #[default]
    Square,
    /// Hexagons with a corner at the top. Every other row is shifted by half a cell.
    Hex,
    /// Triangles that point up and down in turn.
    Triangle,
    /// Rings round a middle. A row is a ring, and runs clockwise from twelve o'clock.
    Round,
}

impl Tiling {
    /// Whether one step after another in one direction makes a straight line.
    pub(crate) fn has_straight_lines(self) -> bool {
        matches!(self, Self::Square | Self::Hex)
    }
}

/// Which opposite sides of a square board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    /// The left side is joined to the right.
    pub across: bool,
    /// The top is joined to the bottom.
    pub down: bool,
}

impl Wrap {
    /// The statement that says it.
    pub(crate) fn statement(self) -> Option<&'static str> {
        match (self.across, self.down) {
            (true, true) => Some("wrap"),
            (true, false) => Some("wrap across"),
            (false, down) => down.then_some("wrap down"),
        }
    }

    pub(crate) fn is_any(self) -> bool {
        self.across || self.down
    }
}

/// A way out of a cell that only some boards have. Its step has the number that the board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Exit {
    Above,
    Below,
    /// To the outward neighbour that lies this many cells clockwise of the first.
    Outward(usize),
}

/// The number of cells in each ring. It keeps only where that number grows, so that a board stays `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rings {
    first: u32,
    /// Each ring that has more cells than the one before, in order. Unused entries are 0.
    growing: [u16; limits::RING_SIZES - 1],
    /// How many times as many cells each of those has.
    factors: [u8; limits::RING_SIZES - 1],
}

/// Why a ring cannot have that many cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RingFault {
    TooFewCells,
    NoMultiple,
    GrowsTooFast,
    TooManySizes,
    TooManyRings,
}

impl Rings {
    /// From the cells of each ring, the middle first. A fault comes with the number of its ring.
    pub fn new(sizes: &[usize]) -> Result<Self, (usize, RingFault)> {
        let (mut rings, mut grown) = (Self { first: sizes[0] as u32, ..Self::default() }, 0);
        for (ring, &size) in sizes.iter().enumerate() {
            let before = sizes[ring.saturating_sub(1)];
            let fault = match size {
                ..3 if (ring, size) != (0, 1) => RingFault::TooFewCells,
                _ if ring >= limits::RINGS => RingFault::TooManyRings,
                _ if size == before => continue,
                _ if !size.is_multiple_of(before) => RingFault::NoMultiple,
                _ if size / before > limits::RING_GROWTH => RingFault::GrowsTooFast,
                _ if grown == rings.growing.len() => RingFault::TooManySizes,
                _ => {
                    (rings.growing[grown], rings.factors[grown]) = (ring as u16, (size / before) as u8);
                    grown += 1;
                    continue;
                }
            };
            return Err((ring, fault));
        }
        Ok(rings)
    }

    /// The first ring of each size, with that size.
    pub fn bands(&self) -> impl Iterator<Item = (usize, usize)> {
        let growths = self.growing.iter().zip(&self.factors).take_while(|(ring, _)| **ring > 0);
        let later = growths.scan(self.first as usize, |size, (&ring, &factor)| {
            *size *= usize::from(factor);
            Some((usize::from(ring), *size))
        });
        [(0, self.first as usize)].into_iter().chain(later)
    }

    pub fn size(&self, ring: usize) -> usize {
        self.bands().take_while(|band| band.0 <= ring).last().map_or(0, |band| band.1)
    }

    /// How many outward neighbours each cell of a ring has. The last ring has one side there.
    pub fn growth_after(&self, ring: usize) -> usize {
        let found = self.growing.iter().position(|&growing| usize::from(growing) == ring + 1);
        found.map_or(1, |index| self.factors[index].into())
    }

    pub fn greatest_growth(&self) -> usize {
        self.factors.iter().copied().max().map_or(1, usize::from).max(1)
    }
}

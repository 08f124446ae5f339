//! What a caller asks the generator for.

use super::mask::Mask;
use super::{Algorithm, Outline, Place, Size};
use crate::base::limits;
use crate::driver::generate::messages::Unmakeable;
use crate::model::board::{Tiling, Wrap};
use crate::render::Fonts;

/// The mazes that [`generate`](crate::generate()) is to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The shape of the cells.
    pub board: Tiling,
    /// The shape of a whole board of hexagons or triangles.
    pub outline: Option<Outline>,
    /// The number of levels, which stairs join.
    pub levels: Option<usize>,
    /// Which opposite sides of a square board are joined.
    pub wrap: Wrap,
    /// The rows and the columns. For rings, both are their number, and for an outline both are its side. A mask that is a drawing gives its own.
    pub size: Option<Size>,
    /// With one, the mazes rise from `size` to this size, and in difficulty.
    pub last_size: Option<Size>,
    /// How many named puzzles to make. Without it there is one, and it has no name.
    pub count: Option<usize>,
    /// The same seed gives the same mazes with this version of mazec.
    pub seed: u64,
    /// Whether the walls lie between the cells.
    pub thin: bool,
    /// How the walls are laid.
    pub algorithm: Algorithm,
    /// The percentage of the inner walls to remove again, which makes loops. `Scatter` does not read it.
    pub loops: u8,
    /// The percentage of the rooms in which a bridge is tried. It needs a square board, and walls that are carved.
    pub weave: u8,
    /// For `Scatter`, the percentage of walls. The default is 30.
    pub walls: u8,
    /// The least length of the shortest route.
    pub min_steps: usize,
    /// The percentage of the puzzles that have no route.
    pub unsolvable: u8,
    /// Whether to cut an entrance and an exit in the outer wall.
    pub openings: bool,
    /// The bytes of a drawing or a picture, which gives the mazes their shape.
    pub mask: Option<Vec<u8>>,
    /// A word whose letters give the mazes their shape, in place of a mask.
    pub text: Option<String>,
    /// Where the route begins, if not in the first cell.
    pub start: Option<Place>,
    /// Where the route ends, if not in the last cell.
    pub goal: Option<Place>,
    /// For [`invent`](crate::invent): how many times the usual effort to spend before giving up. The default is 1.
    pub effort: usize,
    /// For [`invent`](crate::invent): whether the puzzles keep the order's `use` lines, in place of a copy of the rules.
    pub keep_use: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            board: Tiling::Square,
            outline: None,
            levels: None,
            wrap: Wrap::default(),
            size: None,
            last_size: None,
            count: None,
            seed: 0,
            thin: false,
            algorithm: Algorithm::Backtracker,
            loops: 0,
            weave: 0,
            walls: 30,
            min_steps: 0,
            unsolvable: 0,
            openings: false,
            mask: None,
            text: None,
            start: None,
            goal: None,
            effort: 1,
            keep_use: false,
        }
    }
}

impl Recipe {
    /// Numbers are padded so that they sort. A lone puzzle has no name.
    pub(super) fn name(&self, number: usize) -> Option<String> {
        self.count.map(|count| format!("{number:0digits$}", digits = count.to_string().len()))
    }

    pub(super) fn has_mask(&self) -> bool {
        self.mask.is_some() || self.text.is_some()
    }

    /// Its mask, its size as given or implied, and the size of each maze.
    pub(super) fn shapes(&self, fonts: &Fonts) -> Result<(Option<Mask>, Size, Vec<Size>), Unmakeable> {
        self.check()?;
        let mask = match (&self.text, &self.mask) {
            (Some(text), _) => Some(Mask::of_text(text, fonts)?),
            (None, file) => file.as_ref().map(|file| Mask::read(file, self.size.is_some())).transpose()?,
        };
        let mask = if self.board == Tiling::Round { mask.map(|mask| mask.squared()) } else { mask };
        let size = self.size.or(mask.as_ref().map(|mask| self.size_of(mask))).ok_or(Unmakeable::NoSize)?;
        let is_scaled = self.size.is_some() || self.text.is_some();
        let sizes = self
            .sizes(size)
            .map(|size| mask.as_ref().filter(|_| is_scaled).map_or(Ok(size), |mask| self.fitted(size, mask)));
        let sizes = sizes.collect::<Result<_, _>>()?;
        Ok((mask, size, sizes))
    }

    pub(super) fn check(&self) -> Result<(), Unmakeable> {
        let falls =
            self.size.zip(self.last_size).is_some_and(|(first, last)| first.0 > last.0 || first.1 > last.1);
        let has_one_number = self.board == Tiling::Round || self.outline.is_some();
        let faults = [
            (
                has_one_number && self.size.iter().chain(&self.last_size).any(|size| size.0 != size.1),
                Unmakeable::TwoNumbers,
            ),
            (
                self.outline.is_some()
                    && (self.has_mask() || !matches!(self.board, Tiling::Hex | Tiling::Triangle)),
                Unmakeable::Outline,
            ),
            (self.wrap.is_any() && self.board != Tiling::Square, Unmakeable::WrapNeedsSquares),
            (self.wrap.is_any() && self.has_mask() && self.is_stretched(), Unmakeable::WrapOverMask),
            (self.wrap.across && self.wrap.down && self.openings, Unmakeable::NoEdge),
            (
                self.weave > 0 && (self.board != Tiling::Square || self.algorithm == Algorithm::Scatter),
                Unmakeable::Weave,
            ),
            (self.levels == Some(0), Unmakeable::TooSmall),
            (
                self.loops.max(self.unsolvable).max(self.weave) > 100 || self.walls > 99,
                Unmakeable::Percentage,
            ),
            (self.count.is_some_and(|count| !(1..=limits::CASES).contains(&count)), Unmakeable::Count),
            (falls || self.last_size.is_some() && self.size.is_none(), Unmakeable::SizesDoNotRise),
            (self.last_size.is_some() && self.count < Some(2), Unmakeable::RangeOfOne),
            (self.algorithm == Algorithm::Scatter && self.openings && !self.thin, Unmakeable::NoWallToOpen),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }
}

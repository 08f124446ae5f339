//! What the search knows of each state, in a byte.

use super::Part;

/// A word each for the cells that are marked and those that are pending, then the digits of their levels.
/// It is a bare array so that it comes as fresh pages of zeros.
type Tile = [u64; 8];

const MARKED: usize = 0;
const PENDING: usize = 1;
const DIGITS: usize = 6;

/// A level modulo 63, plus 1. Each digit fills a word.
#[derive(Clone, Copy)]
pub struct Stamp([u64; DIGITS]);

impl Stamp {
    pub fn of(level: usize) -> Self {
        let code = level as u64 % ((1 << DIGITS) - 1) + 1;
        Self(std::array::from_fn(|digit| (code >> digit & 1).wrapping_neg()))
    }
}

#[derive(Default)]
pub struct Marks {
    by_load: Vec<Box<[Tile]>>,
    /// The loads and tiles that have pending cells.
    touched: Vec<(u32, u32)>,
}

impl Marks {
    pub const BYTES_A_TILE: usize = size_of::<Tile>();

    pub fn make_room(&mut self, loads: usize, tiles: usize) {
        self.by_load.resize_with(loads, || vec![Tile::default(); tiles].into());
    }

    /// Marks the cells that are not yet marked, makes them pending and returns them.
    #[inline(always)]
    pub fn mark(&mut self, part: Part) -> u64 {
        self.flip(part, |tile| !tile[MARKED])
    }

    /// The reverse, for those that bear the stamp.
    #[inline(always)]
    pub fn unmark(&mut self, part: Part, stamp: Stamp) {
        self.flip(part, |tile| tile[MARKED] & bearing(tile, stamp));
    }

    #[inline(always)]
    fn flip(&mut self, part: Part, eligible: impl Fn(&Tile) -> u64) -> u64 {
        let tile = &mut self.by_load[part.load as usize][part.tile as usize];
        let cells = part.cells & eligible(tile);
        // No branch on what is new: in a maze, that is a coin toss.
        self.touched.push((part.load, part.tile));
        self.touched.truncate(self.touched.len() - usize::from((cells == 0) | (tile[PENDING] != 0)));
        tile[MARKED] ^= cells;
        tile[PENDING] |= cells;
        cells
    }

    /// Moves the pending cells to the end of `parts`.
    pub fn take_pending(&mut self, parts: &mut Vec<Part>) {
        parts.extend(self.touched.drain(..).map(|(load, tile)| {
            let cells = std::mem::take(&mut self.by_load[load as usize][tile as usize][PENDING]);
            Part { load, tile, cells }
        }));
    }

    #[inline(always)]
    pub fn stamp(&mut self, part: Part, stamp: Stamp) {
        let digits = &mut self.by_load[part.load as usize][part.tile as usize][PENDING + 1..];
        digits.iter_mut().zip(&stamp.0).for_each(|(word, digit)| *word |= part.cells & digit);
    }

    pub fn bears(&self, part: Part, stamp: Stamp) -> bool {
        part.cells & bearing(&self.by_load[part.load as usize][part.tile as usize], stamp) != 0
    }
}

#[inline(always)]
fn bearing(tile: &Tile, stamp: Stamp) -> u64 {
    !tile[PENDING + 1..].iter().zip(&stamp.0).fold(0, |unlike, (word, digit)| unlike | word ^ digit)
}

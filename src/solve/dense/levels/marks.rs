//! What the search knows of each state, in a byte.

use super::Cohort;

/// A word each for the cells that are marked and those that are pending, then the digits of their levels.
type MarkedTile = [u64; 8];

/// One load's tiles, each in one cache line. An aligned type would not come as fresh pages of zeros.
struct LoadMarks {
    words: Box<[u64]>,
    first: usize,
}

impl LoadMarks {
    fn new(tiles: usize) -> Self {
        let words: Box<[u64]> = vec![0; 8 * (tiles + 1)].into();
        Self { first: words.as_ptr().align_offset(size_of::<MarkedTile>()) % 8, words }
    }

    #[inline(always)]
    fn tile(&self, slot: u32) -> &MarkedTile {
        &self.words[self.first..].as_chunks().0[slot as usize]
    }

    #[inline(always)]
    fn tile_mut(&mut self, slot: u32) -> &mut MarkedTile {
        &mut self.words[self.first..].as_chunks_mut().0[slot as usize]
    }
}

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
    by_load: Vec<LoadMarks>,
    /// The loads and slots that have pending cells.
    touched: Vec<(u32, u32)>,
}

impl Marks {
    pub const BYTES_A_TILE: usize = size_of::<MarkedTile>();

    pub fn make_room(&mut self, loads: usize, tiles: usize) {
        self.by_load.resize_with(loads, || LoadMarks::new(tiles));
    }

    /// Marks the cells that are not yet marked and makes them pending. The parts keep only those.
    #[inline(never)]
    pub fn mark(&mut self, parts: &mut [Cohort]) {
        self.flip(parts, |tile| !tile[MARKED]);
    }

    /// The reverse, for those that bear the stamp.
    #[inline(never)]
    pub fn unmark(&mut self, parts: &mut [Cohort], stamp: Stamp) {
        self.flip(parts, |tile| tile[MARKED] & bearing(tile, stamp));
    }

    /// Nothing in the first loop waits for a tile to come from memory, so many are fetched at once.
    #[inline(always)]
    fn flip(&mut self, parts: &mut [Cohort], eligible: impl Fn(&MarkedTile) -> u64) {
        const AT_ONCE: usize = 256;
        for parts in parts.chunks_mut(AT_ONCE) {
            let mut are_first = [false; AT_ONCE];
            for (part, is_first) in parts.iter_mut().zip(&mut are_first) {
                let tile = self.by_load[part.load as usize].tile_mut(part.slot);
                part.cells &= eligible(tile);
                *is_first = (part.cells != 0) & (tile[PENDING] == 0);
                tile[MARKED] ^= part.cells;
                tile[PENDING] |= part.cells;
            }
            let mut count = self.touched.len();
            self.touched.resize(count + parts.len(), (0, 0));
            for (part, is_first) in parts.iter().zip(are_first) {
                self.touched[count] = (part.load, part.slot);
                count += usize::from(is_first);
            }
            self.touched.truncate(count);
        }
    }

    /// Moves the pending cells to the end of `parts`.
    pub fn take_pending(&mut self, parts: &mut Vec<Cohort>) {
        parts.extend(self.touched.drain(..).map(|(load, slot)| {
            let cells = std::mem::take(&mut self.by_load[load as usize].tile_mut(slot)[PENDING]);
            Cohort { load, slot, cells }
        }));
    }

    #[inline(always)]
    pub fn stamp(&mut self, part: Cohort, stamp: Stamp) {
        let digits = &mut self.by_load[part.load as usize].tile_mut(part.slot)[PENDING + 1..];
        digits.iter_mut().zip(&stamp.0).for_each(|(word, digit)| *word |= part.cells & digit);
    }

    pub fn bears(&self, part: Cohort, stamp: Stamp) -> bool {
        part.cells & bearing(self.by_load[part.load as usize].tile(part.slot), stamp) != 0
    }
}

#[inline(always)]
fn bearing(tile: &MarkedTile, stamp: Stamp) -> u64 {
    !tile[PENDING + 1..].iter().zip(&stamp.0).fold(0, |unlike, (word, digit)| unlike | word ^ digit)
}

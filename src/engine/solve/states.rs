//! The states that a search has met, and how it came to each.
//!
//! Neighbouring cells with one load share a page, which is made when it is first reached. So memory
//! follows the states, whether there is one load on a huge grid or millions on a small one.

use rustc_hash::FxHashMap;

use crate::engine::space::{LoadId, State};
use crate::model::board::{Cell, Geometry};

const PAGE_BITS: u32 = 4;
const PAGE: usize = 1 << PAGE_BITS;
/// The directory finds the pages of the first loads without hashing, in at most this many entries.
const DIRECTORY: usize = 1 << 24;

const UNSEEN: u32 = 0;
const FRESH: u32 = 1 << 31;
const TIED: u32 = 1 << 30;
const PARENT: u32 = TIED - 1;

/// A state's place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which of the cheapest ways into a state are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ways {
    /// The first, and whether there is another.
    First,
    Every,
}

pub struct States {
    /// A page is a square, unless the grid is narrower than that.
    col_bits: u32,
    pages_across: usize,
    pages_a_load: usize,
    /// The first slot of each page. Slot 0 is never used, so that 0 can mean none.
    directory: Vec<u32>,
    overflow: FxHashMap<(LoadId, u32), u32>,
    /// The load of each page, and which part of the grid it is.
    pages: Vec<(LoadId, u32)>,
    /// For each slot: the parent's slot, and the flags.
    words: Vec<u32>,
    /// The ways after the first, each as a state and its parent, if every way is kept.
    later_ways: Option<Vec<[Slot; 2]>>,
}

impl States {
    /// Slots are numbered in 30 bits. This leaves room for those made between two looks at the budget.
    pub const MOST_BYTES: u64 = (PARENT as u64 - (1 << 26)) * 4;

    pub fn new(geometry: Geometry, ways: Ways) -> Self {
        let col_bits = match (geometry.rows, geometry.cols) {
            (..4, _) => PAGE_BITS,
            (_, ..4) => 0,
            _ => PAGE_BITS / 2,
        };
        let pages_across = geometry.cols.div_ceil(1 << col_bits);
        Self {
            col_bits,
            pages_across,
            pages_a_load: pages_across * geometry.rows.div_ceil(PAGE >> col_bits),
            directory: Vec::new(),
            overflow: FxHashMap::default(),
            pages: vec![(LoadId::FIRST, 0)],
            words: vec![UNSEEN; PAGE],
            later_ways: (ways == Ways::Every).then(Vec::new),
        }
    }

    #[inline(always)]
    pub fn slot(&mut self, state: State) -> Slot {
        let Cell { row, col } = state.cell;
        let row_bits = PAGE_BITS - self.col_bits;
        let part = (row >> row_bits) * self.pages_across + (col >> self.col_bits);
        let within = (row & ((1 << row_bits) - 1)) << self.col_bits | col & ((1 << self.col_bits) - 1);
        let entry = (state.load.index() as u64 * self.pages_a_load as u64 + part as u64)
            .try_into()
            .unwrap_or(usize::MAX);
        let first = match self.directory.get(entry) {
            Some(&first) if first != 0 => first,
            _ => self.find_or_make((state.load, part as u32), entry),
        };
        Slot(first + within as u32)
    }

    fn find_or_make(&mut self, page: (LoadId, u32), entry: usize) -> u32 {
        let listed = (page.0.index() + 1).saturating_mul(self.pages_a_load);
        let first = if listed <= DIRECTORY.max(self.pages_a_load) {
            if self.directory.len() < listed {
                self.directory.resize(listed, 0);
            }
            &mut self.directory[entry]
        } else {
            self.overflow.entry(page).or_default()
        };
        if *first == 0 {
            *first = self.words.len() as u32;
            self.words.extend([UNSEEN; PAGE]);
            self.pages.push(page);
        }
        *first
    }

    pub fn state(&self, slot: Slot) -> State {
        let ((load, part), within) = (self.pages[slot.index() / PAGE], slot.index() % PAGE);
        let (down, across) = (part as usize / self.pages_across, part as usize % self.pages_across);
        let row = down << (PAGE_BITS - self.col_bits) | within >> self.col_bits;
        let col = across << self.col_bits | within & ((1 << self.col_bits) - 1);
        State { cell: Cell::new(row, col), load }
    }

    /// Records the way to a state, and returns whether it is the first. The start is its own parent.
    ///
    /// Another way to a state that is still fresh is a tie.
    #[inline]
    pub fn arrive(&mut self, slot: Slot, parent: Slot) -> bool {
        let word = &mut self.words[slot.index()];
        let is_first = *word == UNSEEN;
        if let Some(later_ways) = &mut self.later_ways
            && *word & FRESH != 0
        {
            later_ways.push([slot, parent]);
        }
        *word = if is_first { parent.0 | FRESH } else { *word | (*word & FRESH) >> 1 };
        is_first
    }

    /// Any later way here is longer.
    #[inline]
    pub fn close(&mut self, slot: Slot) {
        self.words[slot.index()] &= !FRESH;
    }

    pub fn keeps_every_way(&self) -> bool {
        self.later_ways.is_some()
    }

    pub fn is_tied(&self, slot: Slot) -> bool {
        self.words[slot.index()] & TIED != 0
    }

    /// The slots from this one back to the start, both included.
    pub fn way_back(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let parent =
            |slot: &Slot| Some(Slot(self.words[slot.index()] & PARENT)).filter(|parent| parent != slot);
        std::iter::successors(Some(slot), parent)
    }

    /// Sorts the later ways, so that [`Self::parents`] can find them.
    pub fn sort_ways(&mut self) {
        if let Some(ways) = &mut self.later_ways {
            ways.sort_unstable_by_key(|way| way[0].0);
        }
    }

    pub fn is_start(&self, slot: Slot) -> bool {
        self.words[slot.index()] & PARENT == slot.0
    }

    /// The parent on every cheapest way into a state. The ways must be kept and [sorted](Self::sort_ways).
    pub fn parents(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let ways = self.later_ways.as_deref().filter(|_| self.is_tied(slot)).unwrap_or_default();
        let later = ways[ways.partition_point(|way| way[0].0 < slot.0)..]
            .iter()
            .take_while(move |way| way[0] == slot);
        self.way_back(slot).nth(1).into_iter().chain(later.map(|way| way[1]))
    }

    /// One more than the last slot's index.
    pub fn capacity(&self) -> usize {
        self.words.len()
    }

    pub fn slot_bytes(&self) -> u64 {
        self.words.len() as u64 * 4
    }

    pub fn bytes(&self) -> u64 {
        let others = 4 * self.directory.len() as u64
            + 8 * self.pages.len() as u64
            + 13 * self.overflow.capacity() as u64;
        self.slot_bytes() + others + self.later_ways.as_ref().map_or(0, |ways| size_of_val(&ways[..]) as u64)
    }
}

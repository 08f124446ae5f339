//! States whose moves are wanted, and those moves.

use crate::engine::budget::GaveUp;
use crate::model::board::Step;

/// A state, as the numbers of its load and its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Node {
    pub load: u32,
    pub cell: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    pub node: Node,
    /// The whole units that the way here has cost, or the most that fits.
    pub spent: u32,
    /// Its place in the arrays of the search.
    pub slot: u32,
}

/// It is four numbers side by side, so that one instruction can [shift](Self::shifted) it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Move {
    pub to: Node,
    /// The number of its cost among the machine's prices.
    pub price: u32,
    /// From the lowest byte: its visit, whether it is outside the table with the rank of its piece, and its step.
    tag: u32,
}

const OUTSIDE_TABLE: u32 = 1 << 8;

impl Move {
    #[inline(always)]
    pub fn new(step: Step, to: Node, price: u32) -> Self {
        Self { to, price, tag: (step.index() as u32) << 16 }
    }

    #[inline(always)]
    pub fn shifted(self, by: Node, visits: u8) -> Self {
        let to = Node { load: self.to.load.wrapping_add(by.load), cell: self.to.cell.wrapping_add(by.cell) };
        Self { to, price: self.price, tag: self.tag.wrapping_add(visits.into()) }
    }

    #[inline(always)]
    pub fn made_from(self, visit: u8) -> Self {
        Self { tag: self.tag & !0xff | u32::from(visit), ..self }
    }

    /// The same at a price that the table does not know of.
    pub fn at_price(self, price: u32) -> Self {
        Self { price, tag: self.tag | OUTSIDE_TABLE, ..self }
    }

    /// So many ranks of played pieces can be told apart.
    pub const RANKS: usize = 128;

    pub fn of_piece(self, rank: usize) -> Self {
        Self { tag: self.tag | ((rank % Self::RANKS) as u32) << 9, ..self }
    }

    pub fn rank(self) -> usize {
        (self.tag as usize >> 9) % Self::RANKS
    }

    /// The index of the visit that it comes from.
    #[inline(always)]
    pub fn from(self) -> usize {
        usize::from(self.tag as u8)
    }

    pub fn step(self) -> Step {
        Step::with_index((self.tag >> 16) as u16)
    }

    /// Whether the table can lead back along it. A search has to keep the others.
    pub fn is_in_table(self) -> bool {
        self.tag & OUTSIDE_TABLE == 0
    }
}

/// What comes of a batch of visits.
#[derive(Default)]
pub struct Moves {
    /// It has room to spare after the first `len`, so that a loop can write a move before it knows if it counts.
    buffer: Vec<Move>,
    pub(super) len: usize,
    /// Whether some move may not be in the table.
    pub has_others: bool,
    /// The indices of the visits in which a route ends.
    pub ends: Vec<u8>,
    /// The first rule that could not be worked out, with the index of its visit.
    pub fault: Option<(u8, GaveUp)>,
}

impl Moves {
    /// The most visits of a batch.
    pub const BATCH: usize = 256;

    pub fn clear(&mut self) {
        (self.len, self.has_others, self.fault) = (0, false, None);
        self.ends.clear();
    }

    /// In the order of their visits, and then in the order of ties.
    #[inline]
    pub fn all(&self) -> &[Move] {
        &self.buffer[..self.len]
    }

    #[inline]
    pub fn push(&mut self, next: Move) {
        self.room(1)[0] = next;
        (self.len, self.has_others) = (self.len + 1, self.has_others | !next.is_in_table());
    }

    #[inline]
    pub fn retain(&mut self, mut is_kept: impl FnMut(Move) -> bool) {
        let (moves, mut kept) = (&mut self.buffer[..self.len], 0);
        for index in 0..moves.len() {
            let next = moves[index];
            moves[kept] = next;
            kept += usize::from(is_kept(next));
        }
        self.len = kept;
    }

    /// The room after the moves, for more than so many.
    #[inline(always)]
    pub(super) fn room(&mut self, more: usize) -> &mut [Move] {
        if self.buffer.len() <= self.len + more {
            self.buffer.resize(2 * (self.len + more) + 1, Move::default());
        }
        &mut self.buffer[self.len..]
    }
}

use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::problem::Load;

/// Loads are numbered in the order they are met, so a state is small whatever it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoadId(u32);

impl LoadId {
    pub const FIRST: Self = Self(0);

    pub fn numbered(index: u32) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Loads {
    met: IndexSet<Load, FxBuildHasher>,
    /// What the placements of all of them hold, and the most that one can.
    placed_bytes: u64,
    most_placed_bytes: u64,
}

impl Loads {
    pub fn starting_with(first: Load, most_placed_bytes: usize) -> Self {
        let mut loads =
            Self { met: IndexSet::default(), placed_bytes: 0, most_placed_bytes: most_placed_bytes as u64 };
        loads.id(first);
        loads
    }

    /// Makes one load the first, and drops the others.
    pub fn keep_only(&mut self, id: LoadId) {
        *self = Self::starting_with(self[id].clone(), self.most_placed_bytes as usize);
    }

    pub fn id(&mut self, load: Load) -> LoadId {
        let bytes = load.pieces.spilled_bytes() as u64;
        let (index, is_new) = self.met.insert_full(load);
        self.placed_bytes += if is_new { bytes } else { 0 };
        LoadId(index as u32)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Load> {
        self.met.iter()
    }

    pub fn len(&self) -> usize {
        self.met.len()
    }

    pub fn most_bytes_each(&self) -> u64 {
        self.bytes_without_pieces() + self.most_placed_bytes
    }

    fn bytes_without_pieces(&self) -> u64 {
        // Each has its hash and its place in the index beside it, and an allocation has a header.
        let counters = &self.met[self.met.len() - 1].counters;
        let spilled = if counters.spilled() { size_of::<i64>() * (counters.capacity() + 2) } else { 0 };
        (size_of::<(Load, [usize; 2])>() + spilled) as u64
    }

    pub fn bytes(&self) -> u64 {
        self.met.len() as u64 * self.bytes_without_pieces() + self.placed_bytes
    }
}

impl Index<LoadId> for Loads {
    type Output = Load;

    #[inline]
    fn index(&self, id: LoadId) -> &Load {
        &self.met[id.index()]
    }
}

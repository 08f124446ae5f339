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
pub struct Loads(IndexSet<Load, FxBuildHasher>);

impl Loads {
    pub fn starting_with(first: Load) -> Self {
        Self([first].into_iter().collect())
    }

    pub fn id(&mut self, load: Load) -> LoadId {
        LoadId(self.0.insert_full(load).0 as u32)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Load> {
        self.0.iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn bytes_each(&self) -> u64 {
        // Each has its hash and its place in the index beside it, and an allocation has a header.
        let counters = &self.0[self.0.len() - 1].counters;
        let spilled = if counters.spilled() { size_of::<i64>() * (counters.capacity() + 2) } else { 0 };
        (size_of::<(Load, [usize; 2])>() + spilled) as u64
    }

    pub fn bytes(&self) -> u64 {
        self.0.len() as u64 * self.bytes_each()
    }
}

impl Index<LoadId> for Loads {
    type Output = Load;

    #[inline]
    fn index(&self, id: LoadId) -> &Load {
        &self.0[id.index()]
    }
}

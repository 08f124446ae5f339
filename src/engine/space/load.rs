use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::model::problem::Load;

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
    met: Vec<Load>,
    /// Each with its fingerprint, which mostly spares a look into `met`. Among millions of loads, that is a cache miss.
    ids: HashTable<(u32, LoadId)>,
    /// What the placements of all of them hold, and the most that one can.
    placed_bytes: u64,
    most_placed_bytes: u64,
}

impl Loads {
    pub fn starting_with(first: Load, most_placed_bytes: usize) -> Self {
        let mut loads = Self {
            met: Vec::new(),
            ids: HashTable::new(),
            placed_bytes: 0,
            most_placed_bytes: most_placed_bytes as u64,
        };
        loads.id(first);
        loads
    }

    /// Makes one load the first, and drops the others.
    pub fn keep_only(&mut self, id: LoadId) {
        *self = Self::starting_with(self[id].clone(), self.most_placed_bytes as usize);
    }

    pub fn id(&mut self, load: Load) -> LoadId {
        let fingerprint = FxBuildHasher.hash_one(&load) as u32;
        let is_it = |&(known, id): &(u32, LoadId)| known == fingerprint && self.met[id.index()] == load;
        let spread = |fingerprint: u32| FxBuildHasher.hash_one(fingerprint);
        match self.ids.entry(spread(fingerprint), is_it, |known| spread(known.0)) {
            Entry::Occupied(known) => known.get().1,
            Entry::Vacant(place) => {
                let id = LoadId(self.met.len() as u32);
                place.insert((fingerprint, id));
                self.placed_bytes += load.pieces.spilled_bytes() as u64;
                // Doubling the list could reserve far more than the budget of memory.
                if self.met.len() == self.met.capacity() {
                    self.met.reserve_exact(self.met.len() / 4 + 4);
                }
                self.met.push(load);
                id
            }
        }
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
        // Each has its place in `ids`, which may be half empty, and an allocation has a header.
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

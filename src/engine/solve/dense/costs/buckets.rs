//! Dial's queue: a ring with a bucket for each whole cost, as far ahead as the dearest move reaches.

use super::{Declined, Node};

/// With dearer moves, most of the time would go to finding the next bucket.
const MOST_BUCKETS: u64 = 1 << 14;
/// The room that emptied buckets keep between them, in nodes.
const SPARE_ROOM: usize = 1 << 18;

pub struct Buckets {
    /// Its length is a power of two.
    ring: Vec<Vec<Node>>,
    /// A bit for each bucket that may hold something.
    occupied: Vec<u64>,
    now: u64,
}

impl Buckets {
    pub fn starting_with(first: Node) -> Self {
        Self { ring: vec![vec![first]], occupied: vec![1], now: 0 }
    }

    /// Lets a move of so many whole units, and any fraction, be queued.
    pub fn make_room(&mut self, units: u64) -> Result<(), Declined> {
        if units + 2 > MOST_BUCKETS {
            return Err(Declined);
        }
        let (old, new) = (self.ring.len(), (units as usize + 2).next_power_of_two());
        if new > old {
            let mut ring = vec![Vec::new(); new];
            for time in (self.now..).take(old).map(|time| time as usize) {
                ring[time % new] = std::mem::take(&mut self.ring[time % old]);
            }
            (self.ring, self.occupied) =
                (ring, vec![u64::MAX >> 64_usize.saturating_sub(new); new.div_ceil(64)]);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, time: u64, node: Node) {
        let index = time as usize & (self.ring.len() - 1);
        self.occupied[index / 64] |= 1 << (index % 64);
        self.ring[index].push(node);
    }

    /// Swaps the earliest bucket into `nodes`, and returns its cost.
    pub fn take_next(&mut self, nodes: &mut Vec<Node>) -> Option<u64> {
        let (last, words) = (self.ring.len() - 1, self.occupied.len());
        let here = self.now as usize & last;
        let index = (0..=words).find_map(|ahead| {
            let word = (here / 64 + ahead) & (words - 1);
            let bits = self.occupied[word] & if ahead == 0 { u64::MAX << (here % 64) } else { u64::MAX };
            (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize)
        })?;
        self.occupied[index / 64] &= !(1 << (index % 64));
        self.now += (index.wrapping_sub(here) & last) as u64;
        nodes.clear();
        nodes.shrink_to(SPARE_ROOM / self.ring.len());
        std::mem::swap(nodes, &mut self.ring[index]);
        Some(self.now)
    }
}

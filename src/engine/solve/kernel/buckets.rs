//! Dial's queue, with a bucket for each whole cost. Where every move costs 1, the buckets are the levels.

use std::collections::BTreeMap;

/// With a longer ring, most of the time would go to finding the next bucket.
const LONGEST_RING: u64 = 1 << 12;
/// The room that emptied buckets keep between them, in items.
const SPARE_ROOM: usize = 1 << 18;

pub struct Buckets<T> {
    /// The buckets from `now` on. Its length is a power of two.
    ring: Vec<Vec<T>>,
    /// A bit for each bucket of the ring that may hold something.
    occupied: Vec<u64>,
    /// The buckets that lay beyond the longest ring when they were begun.
    far: BTreeMap<u64, Vec<T>>,
    now: u64,
}

impl<T> Buckets<T> {
    pub fn new() -> Self {
        Self { ring: vec![Vec::new(), Vec::new()], occupied: vec![0], far: BTreeMap::new(), now: 0 }
    }

    /// A time that has passed counts as the present.
    #[inline(always)]
    pub fn at(&mut self, time: u64) -> &mut Vec<T> {
        let time = time.max(self.now);
        if time - self.now >= LONGEST_RING {
            return self.far.entry(time).or_default();
        }
        if time - self.now >= self.ring.len() as u64 {
            self.lengthen((time - self.now + 1).next_power_of_two() as usize);
        }
        let index = time as usize & (self.ring.len() - 1);
        self.occupied[index / 64] |= 1 << (index % 64);
        &mut self.ring[index]
    }

    #[cold]
    fn lengthen(&mut self, length: usize) {
        let longer = std::iter::repeat_with(Vec::new).take(length).collect();
        let mut old = std::mem::replace(&mut self.ring, longer);
        self.occupied = vec![0; length.div_ceil(64)];
        let turned = self.now as usize % old.len();
        old.rotate_left(turned);
        for (bucket, time) in old.into_iter().zip(self.now..).filter(|(bucket, _)| !bucket.is_empty()) {
            *self.at(time) = bucket;
        }
    }

    /// Swaps the earliest bucket into `items`, and returns its time. Once all is taken, time begins again.
    #[inline]
    pub fn take_next(&mut self, items: &mut Vec<T>) -> Option<u64> {
        let (last, words) = (self.ring.len() - 1, self.occupied.len());
        let here = self.now as usize & last;
        let near = (0..words + 1).find_map(|ahead| {
            let word = (here / 64 + ahead) & (words - 1);
            let bits = self.occupied[word] & if ahead == 0 { u64::MAX << (here % 64) } else { u64::MAX };
            (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize)
        });
        let time_of = |index: usize| self.now + (index.wrapping_sub(here) & last) as u64;
        if let Some(far) =
            self.far.first_entry().filter(|far| near.is_none_or(|near| *far.key() < time_of(near)))
        {
            (self.now, *items) = far.remove_entry();
            return Some(self.now);
        }
        self.now = near.map_or(0, time_of);
        let index = near?;
        self.occupied[index / 64] &= !(1 << (index % 64));
        items.clear();
        items.shrink_to(SPARE_ROOM >> last.count_ones());
        std::mem::swap(items, &mut self.ring[index]);
        Some(self.now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_in_the_order_of_their_times_however_far_apart() {
        let (mut buckets, mut items, mut taken) = (Buckets::new(), Vec::new(), Vec::new());
        buckets.at(0).push(0);
        while let Some(now) = buckets.take_next(&mut items) {
            assert!(items.iter().all(|&time| time == now));
            taken.push(now);
            if taken.len() < 300 {
                for time in [1, 3 * taken.len() as u64, 5000].map(|ahead| now + ahead) {
                    buckets.at(time).push(time);
                }
            }
        }
        assert!(taken.is_sorted() && taken.last() > Some(&5000));
    }
}

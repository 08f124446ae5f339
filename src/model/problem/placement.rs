//! A set of numbers, in whichever of two forms is smaller. Equal sets have equal forms.

use smallvec::SmallVec;

/// Which places hold a piece. A place is a number below 32 times the `words` that every method is given.
///
/// Fewer places than that are a sorted list, as for two boxes on a large board. More are a bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placement(SmallVec<[u32; 4]>);

impl Placement {
    #[inline]
    pub fn contains(&self, words: usize, place: u32) -> bool {
        if self.0.len() < words {
            self.0.binary_search(&place).is_ok()
        } else {
            self.0[place as usize / 32] >> (place % 32) & 1 != 0
        }
    }

    /// The places from `first` on, in order.
    pub fn places_from(&self, words: usize, first: u32) -> impl Iterator<Item = u32> {
        let next = move |least: u32| {
            if self.0.len() < words {
                return self.0.get(self.0.partition_point(|&place| place < least)).copied();
            }
            let unseen = |index| {
                self.0[index] & if index == least as usize / 32 { u32::MAX << (least % 32) } else { u32::MAX }
            };
            let index = (least as usize / 32..words).find(|&index| unseen(index) != 0)?;
            Some(index as u32 * 32 + unseen(index).trailing_zeros())
        };
        std::iter::successors(next(first), move |&place| next(place.checked_add(1)?))
    }

    /// Takes some places out, and then puts others in. `removed` must be sorted.
    pub fn change(&mut self, words: usize, removed: &[u32], added: &[u32]) {
        if self.0.len() < words {
            self.0.retain(|place| removed.binary_search(place).is_err());
            self.0.extend_from_slice(added);
            self.0.sort_unstable();
            self.0.dedup();
            if self.0.len() >= words {
                let list = std::mem::replace(&mut self.0, SmallVec::from_elem(0, words));
                self.set_bits(&list);
            }
            return self.0.shrink_to_fit();
        }
        for &place in removed {
            self.0[place as usize / 32] &= !(1 << (place % 32));
        }
        self.set_bits(added);
        if self.0.iter().map(|word| word.count_ones() as usize).sum::<usize>() < words {
            self.0 = self.places_from(words, 0).collect();
        }
    }

    fn set_bits(&mut self, places: &[u32]) {
        for &place in places {
            self.0[place as usize / 32] |= 1 << (place % 32);
        }
    }

    /// The memory that it holds outside itself.
    pub fn spilled_bytes(&self) -> usize {
        if self.0.spilled() { size_of::<u32>() * (self.0.capacity() + 4) } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_is_a_set_with_one_form_as_it_grows_and_shrinks() {
        const WORDS: usize = 5;
        let (mut placement, mut expected) = (Placement::default(), BTreeSet::new());
        let scattered = |index: u32| index * 37 % 160;
        let growing = (0..12).map(|index| (vec![], vec![scattered(index), scattered(index / 2)]));
        for (removed, added) in growing.chain((0..12).map(|index| (vec![scattered(index)], vec![]))) {
            placement.change(WORDS, &removed, &added);
            expected.retain(|place| !removed.contains(place));
            expected.extend(added);
            assert!(placement.places_from(WORDS, 40).eq(expected.range(40..).copied()));
            assert!((0..160).all(|place| placement.contains(WORDS, place) == expected.contains(&place)));
            let mut afresh = Placement::default();
            afresh.change(WORDS, &[], &Vec::from_iter(expected.iter().copied()));
            assert_eq!(placement, afresh);
        }
    }
}

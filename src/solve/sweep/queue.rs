//! Every state that has been met, in order, and the two inner loops that add to them.

use std::ops::Range;

use super::fans::{Fans, MOST_MOVES};
use super::memo::{ASK, Memo, REFUSED, Verdict};

/// Stands in the queue for a state that was lost. It is the number of no cell.
pub const GONE: u32 = 0;
/// The states whose moves are listed before any is tried.
const BATCH: usize = 128;
/// The queue grows by at least this much, or else doubles.
const GROWTH: usize = 4096;

#[derive(Default)]
pub struct Queue {
    /// It has room to spare after the first `len`.
    pub states: Vec<u32>,
    pub len: usize,
    seen: Vec<u64>,
    reached: Vec<u32>,
}

impl Queue {
    /// For so many more states, whose numbers are below `numbers`.
    #[inline]
    pub fn make_room(&mut self, more: usize, numbers: usize) {
        if self.states.len() <= self.len + more {
            self.states.resize(self.len + 1 + more + self.len.min(GROWTH), GONE);
        }
        if self.seen.len() * 64 < numbers {
            self.seen.resize(numbers.div_ceil(64), 0);
        }
    }

    /// There must be room for them.
    #[inline]
    pub fn offer(&mut self, reached: &[u32]) {
        self.len =
            reached.iter().fold(self.len, |len, &state| offer(&mut self.states, len, &mut self.seen, state));
    }

    /// Expands states for as long as their fans are known, and returns where it stops. It takes no branch on the maze, since those are coin tosses.
    #[inline(never)]
    pub fn expand_by_fans(
        &mut self,
        fans: &Fans,
        places: Range<usize>,
        is_lost: impl Fn(u32) -> bool,
    ) -> usize {
        self.reached.resize(MOST_MOVES * (BATCH + 1), GONE);
        let (states, seen, reached) = (&mut self.states[..], &mut self.seen[..], &mut self.reached[..]);
        for first in places.clone().step_by(BATCH) {
            let mut count = 0;
            let stop = states[first..places.end.min(first + BATCH)].iter().position(|&state| {
                let fan = fans.fan(state);
                if fan.len as usize > MOST_MOVES || is_lost(state) {
                    return true;
                }
                reached[count..][..MOST_MOVES]
                    .iter_mut()
                    .zip(fan.offsets)
                    .for_each(|(to, offset)| *to = state.wrapping_add(offset));
                count += fan.len as usize;
                false
            });
            self.len = reached[..count].iter().fold(self.len, |len, &state| offer(states, len, seen, state));
            if let Some(stop) = stop {
                return first + stop;
            }
        }
        places.end
    }

    /// The same by the memo, move by move. A state that it leaves half done can be taken up from the beginning, since offering twice does no harm.
    #[inline(never)]
    pub fn expand_by_moves<const CHASES: bool>(
        &mut self,
        memo: &Memo,
        places: Range<usize>,
        time: u32,
    ) -> usize {
        let (states, seen, mut len) = (&mut self.states[..], &mut self.seen[..], self.len);
        let stop = places.clone().find(|&place| {
            let state = states[place];
            let origin = memo.origin(state, CHASES);
            if origin.is_odd || memo.verdict(state).0 != Verdict::GoesOn || memo.is_overtaken(state, time) {
                return true;
            }
            for (index, stride) in memo.layout.strides.iter().enumerate() {
                let (ruling, _) = memo.ruling(&origin, index, stride, CHASES);
                if ruling & ASK != 0 {
                    return true;
                }
                if ruling != REFUSED {
                    len = offer(states, len, seen, state.wrapping_add(stride.delta).wrapping_add(ruling));
                }
            }
            false
        });
        self.len = len;
        stop.unwrap_or(places.end)
    }
}

/// Writes a state after the first `len`, and returns the new length, which counts it only if it is new.
#[inline(always)]
fn offer(states: &mut [u32], len: usize, seen: &mut [u64], state: u32) -> usize {
    let word = &mut seen[state as usize / 64];
    let (old, new) = (*word, *word | 1 << (state % 64));
    *word = new;
    states[len] = state;
    len + usize::from(old != new)
}

//! Every state that has been met, in order, and the two inner loops that add to them.

use std::ops::Range;

use super::memo::{ASK, Memo, REFUSED, Verdict};
use super::offsets::{MOST_MOVES, OffsetTable};
use crate::engine::pages::Pages;

/// Stands in the queue for a state that was lost. It is the number of no cell.
pub const GONE: u32 = 0;
/// The states whose moves are listed before any is tried.
const BATCH: usize = 128;

#[derive(Default)]
pub struct Queue {
    /// It has room to spare after the first `len`.
    pub states: Pages<u32>,
    pub len: usize,
    /// A bit for each state. In small words, an offer seldom has to wait for the one before.
    seen: Pages<u8>,
    reached: Vec<u32>,
}

impl Queue {
    /// For so many more states, whose numbers are below `numbers`.
    #[inline]
    pub fn make_room(&mut self, more: usize, numbers: usize) {
        if self.states.len() <= self.len + more {
            self.states.grow(self.len + 1 + more, self.len);
        }
        if self.seen.len() * 8 < numbers {
            self.seen.grow(numbers.div_ceil(8), self.seen.len());
        }
    }

    /// There must be room for them.
    #[inline]
    pub fn offer(&mut self, reached: &[u32]) {
        let (states, seen) = (&mut self.states[..], &mut self.seen[..]);
        self.len = reached.iter().fold(self.len, |len, &state| offer(states, len, seen, state));
    }

    /// Expands states for as long as their offsets are known, and returns where it stops. It takes no branch on the maze, since those are coin tosses.
    #[inline(never)]
    pub fn expand_by_offset_table(
        &mut self,
        offset_table: &OffsetTable,
        places: Range<usize>,
        is_lost: impl Fn(u32) -> bool,
    ) -> usize {
        self.reached.resize(MOST_MOVES * (BATCH + 1), GONE);
        let (states, seen, reached) =
            (&mut self.states[..], &mut self.seen[..], &mut self.reached[..MOST_MOVES * (BATCH + 1)]);
        let offsets_of = offset_table.reader();
        for first in places.clone().step_by(BATCH) {
            let mut count = 0;
            let stop = states[first..places.end.min(first + BATCH)].iter().position(|&state| {
                let moves = offsets_of(state);
                if moves.len as usize > MOST_MOVES || is_lost(state) {
                    return true;
                }
                // The remainder changes nothing, and spares a check of the bounds.
                reached[count % (MOST_MOVES * BATCH)..][..MOST_MOVES]
                    .iter_mut()
                    .zip(moves.offsets)
                    .for_each(|(to, offset)| *to = state.wrapping_add(offset));
                count += moves.len as usize;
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
    pub fn expand_by_moves<const IS_BARE_CHASE: bool>(
        &mut self,
        memo: &Memo,
        places: Range<usize>,
        time: u32,
    ) -> usize {
        let (states, seen, mut len) = (&mut self.states[..], &mut self.seen[..], self.len);
        let stop = places.clone().find(|&place| {
            let state = states[place];
            let departure = memo.departure(state);
            if departure.is_odd
                || memo.verdict(&departure).0 != Verdict::GoesOn
                || !IS_BARE_CHASE && memo.has_spreads() && memo.is_overtaken(state, time)
            {
                return true;
            }
            for (index, fixed_step) in memo.layout.fixed_steps.iter().enumerate() {
                let (ruling, _) = memo.ruling(&departure, index, fixed_step, IS_BARE_CHASE);
                if ruling & (ASK | REFUSED) == 0 {
                    len = offer(states, len, seen, state.wrapping_add(fixed_step.delta).wrapping_add(ruling));
                } else if ruling != REFUSED {
                    return true;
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
fn offer(states: &mut [u32], len: usize, seen: &mut [u8], state: u32) -> usize {
    let word = &mut seen[state as usize / 8];
    let (old, new) = (*word, *word | [1, 2, 4, 8, 16, 32, 64, 128][state as usize % 8]);
    *word = new;
    states[len] = state;
    len + usize::from(old != new)
}

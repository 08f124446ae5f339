//! Finds the route from its end back, by looking through each level for the first state that leads to the next.

use super::queue::GONE;
use super::{Stop, Sweep};
use crate::engine::solve::Answer;
use crate::engine::space::{Leg, Route};
use crate::model::rules::Cost;

/// So many states are passed over at once if none is near, in a loop that the compiler can vectorise.
const AT_ONCE: usize = 32;

impl Sweep<'_> {
    /// `is_unique` says whether the end is the only one.
    pub(super) fn retrace(&mut self, end: u32, mut is_unique: bool) -> Result<Answer, Stop> {
        let layout = &self.lookup.memo.layout;
        let (deltas, cell_bits): (Vec<_>, _) =
            (layout.fixed_steps.iter().map(|fixed_step| fixed_step.delta).collect(), (1 << layout.bits) - 1);
        let farthest = deltas.iter().map(|&delta| delta.cast_signed().unsigned_abs()).max().unwrap_or(0);
        let (mut to, mut moves, mut candidates) = (end, Vec::with_capacity(self.levels.len()), Vec::new());
        for level in self.levels.windows(2).rev() {
            let (cell, states) = (to & cell_bits, &self.queue.states[level[0] as usize..level[1] as usize]);
            let is_near = |&state: &u32| (state & cell_bits).wrapping_sub(cell - farthest) <= 2 * farthest;
            candidates.clear();
            for (chunk, first) in states.chunks(AT_ONCE).zip((level[0]..).step_by(AT_ONCE)) {
                let has =
                    |wanted: u32| chunk.iter().fold(false, |any, state| any | (state & cell_bits == wanted));
                if chunk.iter().fold(false, |any, state| any | is_near(state))
                    && deltas.iter().any(|&delta| has(cell.wrapping_sub(delta)))
                {
                    let is_beside = |&(state, _): &(&u32, u32)| {
                        *state != GONE && deltas.contains(&cell.wrapping_sub(state & cell_bits))
                    };
                    candidates.extend(chunk.iter().zip(first..).filter(is_beside).map(|(_, place)| place));
                }
            }
            candidates.extend(
                self.odd
                    .drain(self.odd.partition_point(|&place| place < level[0])..)
                    .filter(|&place| place < level[1]),
            );
            candidates.sort_unstable();
            candidates.dedup();
            let mut first = None;
            for from in candidates.iter().map(|&place| self.queue.states[place as usize]) {
                self.lookup.moves(from, Some(cell), |step, reached| {
                    is_unique &= reached != to || first.is_none();
                    first = first.or((reached == to).then_some((from, step)));
                })?;
                if first.is_some() && !is_unique {
                    break;
                }
            }
            let (from, step) = first.ok_or(Stop::Declined)?;
            moves.push((step, std::mem::replace(&mut to, from)));
        }
        let mut at = self.lookup.state(to).cell;
        let start = at;
        let legs = moves.into_iter().rev().map(|(step, state)| {
            let to = self.lookup.state(state).cell;
            Leg { step, from: std::mem::replace(&mut at, to), to, cost: Cost::ONE }
        });
        Ok(Answer { route: Route::of_legs(start, legs), is_unique })
    }
}

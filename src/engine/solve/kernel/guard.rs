//! Holds a search to its budget, and says what grew if it passes that.

use std::sync::atomic::Ordering;

use super::growth::what_grew;
use super::{Moves, Slots};
use crate::engine::budget::{Budget, GaveUp, Tally};
use crate::engine::machine::Machine;
use crate::engine::space::LoadId;

/// The most states that are expanded between two looks at the memory and the flag that cancels.
pub const PATIENCE: usize = 4096;
/// The most that new loads may take between two such looks.
const BYTES_BETWEEN_LOOKS: u64 = 32 << 20;
/// A set of counters takes at least as much memory as this many states, and so counts as that.
const STATES_A_LOAD: usize = 8;

pub struct Guard<'a> {
    budget: &'a Budget,
    patience: usize,
    expanded: usize,
    next_look: usize,
    /// The states and the machine's questions that the tally has been told of.
    reported: (usize, u64),
    /// How many loads there were when `expanded` last doubled, and the time before.
    earlier_loads: [usize; 2],
}

impl<'a> Guard<'a> {
    pub fn new(machine: &Machine, most_moves: usize, budget: &'a Budget) -> Self {
        let bytes_a_state = 2 * machine.space.loads().most_bytes_each() * most_moves as u64;
        let patience = (BYTES_BETWEEN_LOOKS / bytes_a_state.max(1)).clamp(1, PATIENCE as u64) as usize;
        let reported = (0, machine.questions);
        Self { budget, patience, expanded: 0, next_look: 0, reported, earlier_loads: [1; 2] }
    }

    /// How many states may be expanded at once.
    pub fn batch(&self) -> usize {
        self.patience.min(Moves::BATCH)
    }

    /// Counts states that have been expanded, and returns whether it is time to [look](Self::look).
    #[inline]
    pub fn count(&mut self, states: usize) -> bool {
        self.expanded += states;
        self.expanded >= self.next_look
    }

    /// `bytes` are what the search holds apart from its machine and its slots.
    #[cold]
    pub fn look(&mut self, machine: &Machine, slots: &Slots, bytes: u64) -> Result<(), GaveUp> {
        let (loads, limit) = (machine.space.loads(), self.budget.states);
        if self.expanded.leading_zeros() < self.reported.0.leading_zeros() {
            self.earlier_loads = [self.earlier_loads[1], loads.len()];
        }
        self.report(machine);
        // A look at each doubling tells what grows, and one just past the limit stops the search there.
        let past_limit = if self.expanded > limit { usize::MAX } else { limit.saturating_add(1) };
        self.next_look = past_limit.min(self.expanded + self.patience.min(self.expanded));
        let grew = || what_grew(machine.problem(), loads, self.earlier_loads[0]);
        let bytes = bytes + machine.bytes() + slots.bytes();
        // With one load there are no more states than cells, which have their own limit.
        if loads.len() > 1 {
            let sets = if loads[LoadId::FIRST].counters.is_empty() { 0 } else { loads.len() };
            if self.expanded.max(sets * STATES_A_LOAD) > limit {
                return Err(GaveUp::States { limit, grew: grew() });
            }
            if bytes > self.budget.memory_for_states() {
                return Err(GaveUp::Memory { limit: self.budget.memory_for_states(), grew: grew() });
            }
            if slots.len_after(0) > Slots::MOST {
                return Err(GaveUp::States { limit: Slots::MOST, grew: grew() });
            }
        }
        self.budget.allows(bytes)
    }

    /// Tells the tally of the work since the last look.
    pub fn report(&mut self, machine: &Machine) {
        let (states, questions) = std::mem::replace(&mut self.reported, (self.expanded, machine.questions));
        let (states, questions) = (self.expanded - states, machine.questions - questions);
        self.budget.pool.states.fetch_add(states as u64, Ordering::Relaxed);
        self.budget.tally.add(states as u64 + questions * Tally::SLOW);
    }
}

use super::{Frontier, Visit, bytes_of};
use crate::engine::solve::states::{Slot, States};
use crate::model::rules::Cost;

/// Breadth first, for moves that all cost 1.
///
/// Moves are offered in the order of ties, so each level is sorted by the moves that first reach its states.
#[derive(Default)]
pub struct Levels {
    current: Vec<Visit>,
    given: usize,
    next: Vec<Visit>,
    levels_begun: u64,
}

impl Frontier for Levels {
    #[inline]
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, _: Cost) {
        if states.arrive(to.slot, from) {
            self.next.push(to);
        }
    }

    #[inline]
    fn next(&mut self, states: &mut States) -> Option<(Visit, Cost)> {
        if self.given == self.current.len() {
            std::mem::swap(&mut self.current, &mut self.next);
            self.next.clear();
            for visit in &self.current {
                states.close(visit.slot);
            }
            (self.given, self.levels_begun) = (0, self.levels_begun + 1);
        }
        let visit = *self.current.get(self.given)?;
        self.given += 1;
        Some((visit, Cost::whole(self.levels_begun - 1)))
    }

    fn bytes(&self) -> u64 {
        bytes_of::<Visit>(self.current.capacity() + self.next.capacity())
    }
}

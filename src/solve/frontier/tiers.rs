use std::collections::VecDeque;

use super::{Frontier, Visit, bytes_of};
use crate::rules::Cost;
use crate::solve::states::{Slot, States};

/// Cheapest first, for moves that cost 0 or 1.
///
/// `mazec new --algorithm scatter` opens the walls that this order finds, so it must never change.
#[derive(Default)]
pub struct Tiers {
    cost: Cost,
    current: VecDeque<Visit>,
    /// With their parents. A free way to them may yet turn up.
    costlier: Vec<(Visit, Slot)>,
}

impl Frontier for Tiers {
    #[inline]
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, cost: Cost) {
        if cost != Cost::ZERO {
            self.costlier.extend((!states.is_seen(to.slot)).then_some((to, from)));
        } else if states.arrive(to.slot, from) {
            self.current.push_back(to);
        }
    }

    #[inline]
    fn next(&mut self, states: &mut States) -> Option<(Visit, Cost)> {
        if self.current.is_empty() {
            self.cost = self.cost + Cost::ONE;
            let firsts = self.costlier.drain(..).filter(|&(visit, parent)| states.arrive(visit.slot, parent));
            self.current.extend(firsts.map(|(visit, _)| visit));
        }
        Some((self.current.pop_front()?, self.cost))
    }

    fn bytes(&self) -> u64 {
        bytes_of::<Visit>(self.current.capacity()) + bytes_of::<(Visit, Slot)>(self.costlier.capacity())
    }
}

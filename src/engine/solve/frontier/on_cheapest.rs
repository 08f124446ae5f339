use std::collections::VecDeque;

use super::{CostLabel, Frontier, Visit, bytes_of};
use crate::engine::solve::states::{Slot, States};
use crate::model::rules::Cost;

/// Breadth first over the moves that lie on a cheapest way, once the least costs are known.
///
/// So a state is first reached in the fewest steps, by the first moves. Any later way there is a tie.
pub struct OnCheapest<'a, L> {
    labels: &'a [L],
    /// The labels above this were never settled.
    most: Cost,
    queue: VecDeque<Visit>,
    current: Cost,
}

impl<'a, L> OnCheapest<'a, L> {
    pub fn new(labels: &'a [L], most: Cost) -> Self {
        Self { labels, most, queue: VecDeque::new(), current: Cost::ZERO }
    }
}

impl<L: CostLabel> Frontier for OnCheapest<'_, L> {
    #[inline]
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, cost: Cost) {
        let total = self.current + cost;
        if total <= self.most
            && self.labels.get(to.slot.index()) == Some(&L::of(total))
            && states.arrive(to.slot, from)
        {
            self.queue.push_back(to);
        }
    }

    #[inline]
    fn next(&mut self, _: &mut States) -> Option<(Visit, Cost)> {
        let visit = self.queue.pop_front()?;
        self.current = self.labels[visit.slot.index()].cost();
        Some((visit, self.current))
    }

    fn bytes(&self) -> u64 {
        bytes_of::<L>(self.labels.len()) + bytes_of::<Visit>(self.queue.capacity())
    }
}

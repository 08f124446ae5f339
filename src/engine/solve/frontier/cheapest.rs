use std::cmp::Reverse;

use radix_heap::{Radix, RadixHeapMap};

use super::{Frontier, Visit, bytes_of};
use crate::engine::solve::states::{Slot, States};
use crate::model::rules::Cost;

/// A cost as it is kept for each state. Whole costs take half the room.
pub trait CostLabel: Copy + Ord + Radix {
    const UNREACHED: Self;

    fn of(cost: Cost) -> Self;
    fn cost(self) -> Cost;
}

impl CostLabel for u64 {
    const UNREACHED: Self = Self::MAX;

    fn of(cost: Cost) -> Self {
        cost.rounded_down()
    }

    fn cost(self) -> Cost {
        Cost::whole(self)
    }
}

impl CostLabel for u128 {
    const UNREACHED: Self = Self::MAX;

    fn of(cost: Cost) -> Self {
        cost.0
    }

    fn cost(self) -> Cost {
        Cost(self)
    }
}

/// Dijkstra's order. It finds each state's least cost, and leaves the ways there to [`OnCheapest`](super::OnCheapest).
pub struct Cheapest<L> {
    /// By slot.
    pub labels: Vec<L>,
    heap: RadixHeapMap<Reverse<L>, Visit>,
    current: Cost,
}

impl<L: CostLabel> Cheapest<L> {
    pub fn new() -> Self {
        Self { labels: Vec::new(), heap: RadixHeapMap::new(), current: Cost::ZERO }
    }
}

impl<L: CostLabel> Frontier for Cheapest<L> {
    #[inline]
    fn offer(&mut self, states: &mut States, _: Slot, to: Visit, cost: Cost) {
        if self.labels.len() <= to.slot.index() {
            self.labels.resize(states.capacity(), L::UNREACHED);
        }
        let (label, known) = (L::of(self.current + cost), &mut self.labels[to.slot.index()]);
        if label < *known {
            *known = label;
            self.heap.push(Reverse(label), to);
        }
    }

    #[inline]
    fn next(&mut self, _: &mut States) -> Option<(Visit, Cost)> {
        loop {
            let (Reverse(label), visit) = self.heap.pop()?;
            if label == self.labels[visit.slot.index()] {
                self.current = label.cost();
                return Some((visit, self.current));
            }
        }
    }

    fn bytes(&self) -> u64 {
        bytes_of::<L>(self.labels.len()) + bytes_of::<(L, Visit)>(self.heap.len())
    }
}

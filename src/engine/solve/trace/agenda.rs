//! A frontier that keeps any strategy's order, and writes down what it is told.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Ending, Halt, Queued, Trace};
use crate::engine::solve::frontier::{Frontier, Visit};
use crate::engine::solve::states::{Slot, States};
use crate::model::rules::Cost;

const NEVER: u32 = u32::MAX;

pub struct Agenda<'a> {
    trace: &'a mut Trace,
    halt: Halt,
    /// Each entry's state.
    slots: Vec<Slot>,
    /// Each state's latest entry.
    latest: Vec<u32>,
    /// It keeps the entries that were improved on, until they come up.
    heap: BinaryHeap<Reverse<([Cost; 2], u32)>>,
}

impl<'a> Agenda<'a> {
    pub fn new(trace: &'a mut Trace, halt: Halt) -> Self {
        Self { trace, halt, slots: Vec::new(), latest: Vec::new(), heap: BinaryHeap::new() }
    }

    /// The states from the start to the one last expanded, each with the cost so far.
    pub fn way_to_latest(self) -> Vec<(Slot, Cost)> {
        let entries = &self.trace.entries;
        let parent = |&entry: &u32| Some(entries[entry as usize].parent).filter(|&parent| parent != entry);
        let way = std::iter::successors(self.trace.expansions.last().copied(), parent);
        let mut way: Vec<_> =
            way.map(|entry| (self.slots[entry as usize], entries[entry as usize].cost)).collect();
        way.reverse();
        way
    }
}

impl Frontier for Agenda<'_> {
    fn offer(&mut self, states: &mut States, _: Slot, to: Visit, cost: Cost) {
        let trace = &mut *self.trace;
        let parent = trace.expansions.last().copied().unwrap_or(trace.entries.len() as u32);
        let entry = Queued {
            cost: trace.entries.get(parent as usize).map_or(cost, |parent| parent.cost + cost),
            place: trace.geometry.index(to.state().cell) as u32,
            parent,
            since: trace.len() as u32,
            until: NEVER,
        };
        self.latest.resize(states.capacity(), NEVER);
        let (rank, latest) = (trace.rank(entry), &mut self.latest[to.slot.index()]);
        if let Some(&earlier) = trace.entries.get(*latest as usize) {
            if earlier.until != NEVER || trace.rank(earlier) <= rank {
                return;
            }
            trace.entries[*latest as usize].until = entry.since;
        }
        *latest = trace.entries.len() as u32;
        trace.entries.push(entry);
        self.slots.push(to.slot);
        self.heap.push(Reverse((rank, *latest)));
    }

    fn next(&mut self, states: &mut States) -> Option<(Visit, Cost)> {
        let trace = &mut *self.trace;
        let mut waiting = std::iter::from_fn(|| self.heap.pop()).map(|Reverse((_, index))| index as usize);
        let index = waiting.find(|&index| trace.entries[index].until == NEVER)?;
        let (cost, slot) = (trace.entries[index].cost, self.slots[index]);
        if self.halt.is_due(trace.len(), cost) {
            trace.ending = Ending::Halted;
            return None;
        }
        trace.expansions.push(index as u32);
        trace.entries[index].until = trace.len() as u32;
        Some((Visit::new(states.state(slot), slot), cost))
    }

    fn bytes(&self) -> u64 {
        self.trace.bytes()
            + (4 * (self.slots.len() + self.latest.len()) + size_of_val(self.heap.as_slice())) as u64
    }
}

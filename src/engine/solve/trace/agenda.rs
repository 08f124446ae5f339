//! A search that keeps any strategy's order, one state at a time, and writes down all that it does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Ending, Halt, Queued, Trace};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Node, Purpose, Visit};
use crate::engine::solve::kernel::{Guard, Slots};
use crate::engine::space::{Leg, Route};
use crate::model::board::Step;
use crate::model::problem::Problem;
use crate::model::rules::Cost;

const NEVER: u32 = u32::MAX;

struct Agenda<'t, 'a> {
    trace: &'t mut Trace,
    machine: Machine<'a>,
    slots: Slots,
    /// Each entry's state, and the step that led there.
    arrivals: Vec<(Node, Step)>,
    /// Each slot's latest entry.
    latest: Vec<u32>,
    /// It keeps the entries that were improved on, until they come up.
    heap: BinaryHeap<Reverse<([Cost; 2], u32)>>,
}

pub fn explore(trace: &mut Trace, problem: &Problem, halt: Halt, budget: &Budget) -> Result<(), GaveUp> {
    let machine = Machine::new(problem, Purpose::Everything, budget)?;
    let (mut guard, mut moves) = (Guard::new(&machine, machine.most_moves, budget), Moves::default());
    let (slots, (arrivals, latest, heap)) = (Slots::paged(machine.numbering.len(), 0), Default::default());
    let mut agenda = Agenda { trace, machine, slots, arrivals, latest, heap };
    for start in agenda.machine.starts() {
        agenda.offer(start, Step::JUMP, Cost::ZERO);
    }
    while let Some(node) = agenda.next(halt)? {
        agenda.machine.list(&[Visit { node, spent: 0, slot: 0 }], &mut moves);
        if let Some((_, fault)) = moves.fault {
            return Err(fault);
        } else if !moves.ends.is_empty() {
            (agenda.trace.trail, agenda.trace.ending) = (agenda.route_to_latest(), Ending::Arrived);
            break;
        }
        for next in moves.all() {
            agenda.offer(next.to, next.step(), agenda.machine.prices[next.price as usize]);
        }
        if guard.count(1) {
            guard.look(&agenda.machine, &agenda.slots, agenda.bytes())?;
        }
    }
    Ok(())
}

impl Agenda<'_, '_> {
    /// Hears of a move from the state last expanded, or of a start.
    fn offer(&mut self, to: Node, step: Step, cost: Cost) {
        let (trace, slot) = (&mut *self.trace, self.slots.slot(to));
        let parent = trace.expansions.last().copied().unwrap_or(trace.entries.len() as u32);
        let entry = Queued {
            cost: trace.entries.get(parent as usize).map_or(cost, |parent| parent.cost + cost),
            place: trace.geometry.index(self.machine.state(to).cell) as u32,
            parent,
            since: trace.len() as u32,
            until: NEVER,
        };
        self.latest.resize(self.slots.len_after(0), NEVER);
        let (rank, latest) = (trace.rank(entry), &mut self.latest[slot as usize]);
        if let Some(&earlier) = trace.entries.get(*latest as usize) {
            if earlier.until != NEVER || trace.rank(earlier) <= rank {
                return;
            }
            trace.entries[*latest as usize].until = entry.since;
        }
        *latest = trace.entries.len() as u32;
        trace.entries.push(entry);
        self.arrivals.push((to, step));
        self.heap.push(Reverse((rank, *latest)));
    }

    fn next(&mut self, halt: Halt) -> Result<Option<Node>, GaveUp> {
        let trace = &mut *self.trace;
        let mut waiting = std::iter::from_fn(|| self.heap.pop()).map(|Reverse((_, index))| index as usize);
        let Some(index) = waiting.find(|&index| trace.entries[index].until == NEVER) else { return Ok(None) };
        if halt.is_due(trace.len(), trace.entries[index].cost) {
            trace.ending = Ending::Halted;
            return Ok(None);
        } else if trace.entries[index].cost > Cost::MOST {
            return Err(GaveUp::CostOverflow);
        }
        trace.expansions.push(index as u32);
        trace.entries[index].until = trace.len() as u32;
        Ok(Some(self.arrivals[index].0))
    }

    fn route_to_latest(&self) -> Option<Route> {
        let (trace, entry) = (&*self.trace, |index: u32| self.trace.entries[index as usize]);
        let parent = |&index: &u32| Some(entry(index).parent).filter(|&parent| parent != index);
        let way_back: Vec<_> = std::iter::successors(trace.expansions.last().copied(), parent).collect();
        let legs = way_back.windows(2).rev().map(|pair| {
            let (from, to, step) = (entry(pair[1]), entry(pair[0]), self.arrivals[pair[0] as usize].1);
            Leg { step, from: trace.cell(from), to: trace.cell(to), cost: Cost(to.cost.0 - from.cost.0) }
        });
        Some(Route::of_legs(trace.cell(entry(*way_back.last()?)), legs))
    }

    fn bytes(&self) -> u64 {
        let lists = size_of_val(&self.arrivals[..]) + size_of_val(&self.latest[..]);
        self.trace.bytes() + (lists + size_of_val(self.heap.as_slice())) as u64
    }
}

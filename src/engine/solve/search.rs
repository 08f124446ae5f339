//! The one search loop. Its frontier decides what kind of search it is.

use smallvec::SmallVec;

use super::frontier::{Cheapest, Frontier, Levels, Visit};
use super::growth::what_grew;
use super::states::{Slot, States, Ways};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Costs, Graph, Leg, LoadId, Loads, Route};
use crate::model::rules::Cost;

/// How many states are expanded between two looks at the memory and the flag that cancels.
pub const PATIENCE: usize = 4096;

/// The most that new loads may take between two such looks.
const BYTES_BETWEEN_LOOKS: u64 = 32 << 20;

/// A set of counters takes at least as much memory as this many states, and so counts as that.
pub const STATES_A_LOAD: usize = 8;

/// What an observer makes of a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Expand,
    Skip,
    Stop,
}

pub struct Search<'a, G> {
    pub graph: G,
    pub states: States,
    budget: &'a Budget,
}

/// How many states with so many moves may be expanded between two looks at the budget.
pub fn patience(loads: &Loads, moves: usize) -> usize {
    (BYTES_BETWEEN_LOOKS / (2 * loads.most_bytes_each() * moves as u64)).clamp(1, PATIENCE as u64) as usize
}

/// `earlier_loads` were met in the first half of the search, or less.
pub fn check_states(
    budget: &Budget,
    loads: &Loads,
    expanded: usize,
    earlier_loads: usize,
) -> Result<(), GaveUp> {
    let for_counters = if loads[LoadId::FIRST].counters.is_empty() { 0 } else { loads.len() * STATES_A_LOAD };
    // With one load there are no more states than cells, which have their own limit.
    if loads.len() > 1 && expanded.max(for_counters) > budget.states {
        return Err(GaveUp::States { limit: budget.states, grew: what_grew(loads, earlier_loads) });
    }
    Ok(())
}

impl<'a, G: Graph> Search<'a, G> {
    pub fn new(graph: G, ways: Ways, budget: &'a Budget) -> Self {
        Self { states: States::new(graph.geometry(), ways), graph, budget }
    }

    /// Shows `observe` each state that the frontier gives up, with the cost of reaching it.
    pub fn explore<F: Frontier>(
        &mut self,
        frontier: &mut F,
        mut observe: impl FnMut(&G, Visit, Cost) -> Result<Verdict, GaveUp>,
    ) -> Result<(), GaveUp> {
        self.graph.starts(|start| {
            let start = Visit::new(start, self.states.slot(start));
            frontier.offer(&mut self.states, start.slot, start, Cost::ZERO);
        });
        let patience = patience(self.graph.loads(), self.graph.most_moves());
        let (mut expanded, mut next_look, mut reported) = (0_usize, patience, 0);
        // How many loads there were at the last two powers of two of `expanded`.
        let mut earlier_loads = [1; 2];
        while let Some((visit, cost)) = frontier.next(&mut self.states) {
            if cost > Cost::MOST {
                return Err(GaveUp::CostOverflow);
            }
            match observe(&self.graph, visit, cost)? {
                Verdict::Expand => expanded += 1,
                Verdict::Skip => continue,
                Verdict::Stop => break,
            }
            if expanded.is_power_of_two() {
                earlier_loads = [earlier_loads[1], self.graph.loads().len()];
            }
            if expanded == next_look || expanded == self.budget.states.saturating_add(1) {
                self.report(expanded - std::mem::replace(&mut reported, expanded));
                self.check_budget(expanded, frontier.bytes(), earlier_loads[0])?;
                next_look = expanded + patience;
            }
            let states = &mut self.states;
            self.graph.expand(visit.state(), cost, |_, to, cost| {
                let to = Visit::new(to, states.slot(to));
                frontier.offer(states, visit.slot, to, cost);
            })?;
        }
        self.report(expanded - reported);
        Ok(())
    }

    fn report(&self, states: usize) {
        self.budget.tally.add(states, states as u64 * self.graph.work_a_state());
    }

    /// Explores in order of cost, by whichever frontier suits the graph.
    pub fn explore_by_cost(
        &mut self,
        observe: impl FnMut(&G, Visit, Cost) -> Result<Verdict, GaveUp>,
    ) -> Result<(), GaveUp> {
        if self.graph.costs() == Costs::One {
            self.explore(&mut Levels::default(), observe)
        } else {
            self.explore(&mut Cheapest::<u128>::new(), observe)
        }
    }

    #[cold]
    fn check_budget(&self, expanded: usize, frontier: u64, earlier_loads: usize) -> Result<(), GaveUp> {
        let grew = || what_grew(self.graph.loads(), earlier_loads);
        let loads = self.graph.loads().len();
        check_states(self.budget, self.graph.loads(), expanded, earlier_loads)?;
        if self.states.slot_bytes() > States::MOST_BYTES {
            return Err(GaveUp::Memory { limit: States::MOST_BYTES, grew: grew() });
        }
        let bytes = frontier + self.states.bytes() + self.graph.bytes();
        if loads > 1 && bytes > self.budget.memory_for_states() {
            return Err(GaveUp::Memory { limit: self.budget.memory_for_states(), grew: grew() });
        }
        self.budget.allows(bytes)
    }

    /// The moves along a way that was recorded from one state to the next, in the order of ties.
    pub fn legs(&mut self, from: Slot, to: Slot) -> SmallVec<[Leg; 1]> {
        let ([from, to], mut legs) = ([from, to].map(|slot| self.states.state(slot)), SmallVec::new());
        // The way was in time and met no fault when it was recorded.
        let _ = self.graph.expand(from, Cost::ZERO, |step, reached, cost| {
            legs.extend((reached == to).then_some(Leg { step, from: from.cell, to: to.cell, cost }));
        });
        legs
    }

    /// The cheapest legs between the states of a way that was recorded, which are given last first.
    pub fn legs_along(&mut self, way_back: Vec<Slot>) -> impl Iterator<Item = Leg> {
        (1..way_back.len()).rev().filter_map(move |index| {
            self.legs(way_back[index], way_back[index - 1]).into_iter().min_by_key(|leg| leg.cost)
        })
    }

    /// The first way that was recorded to a state.
    pub fn route_to(&mut self, end: Slot) -> Route {
        let way_back: Vec<_> = self.states.way_back(end).collect();
        let start = self.states.state(way_back[way_back.len() - 1]).cell;
        Route::of_legs(start, self.legs_along(way_back))
    }
}

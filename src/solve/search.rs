//! The one search loop. Its frontier decides what kind of search it is.

use super::frontier::{Cheapest, Frontier, Levels, Visit};
use super::growth::what_grew;
use super::states::{Slot, States};
use crate::board::Step;
use crate::budget::{Budget, GaveUp};
use crate::problem::{Fault, Problem};
use crate::rules::Cost;
use crate::space::{Leg, LoadId, Route, Shortcuts, Space, State};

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

pub struct Search<'a> {
    pub space: Space<'a>,
    pub states: States,
    shortcuts: Shortcuts,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub fn new(space: Space<'a>, budget: &'a Budget) -> Self {
        Self {
            states: States::new(space.grid.board.geometry),
            shortcuts: Shortcuts::new(space.grid),
            space,
            budget,
        }
    }

    /// For a search in order of cost.
    pub fn of(grid: &'a Problem, budget: &'a Budget) -> Self {
        let space = Space::new(grid);
        Self::new(if grid.rules.has_costs() { space } else { space.timed_by_levels() }, budget)
    }

    /// Shows `observe` each state that the frontier gives up, with the cost of reaching it.
    pub fn explore<F: Frontier>(
        &mut self,
        frontier: &mut F,
        mut observe: impl FnMut(&Space, Visit, Cost) -> Result<Verdict, Fault>,
    ) -> Result<(), GaveUp> {
        let start = self.space.start();
        let start = Visit::new(start, self.states.slot(start));
        frontier.offer(&mut self.states, start.slot, start, Cost::ZERO);
        let bytes_an_expansion = 2 * self.space.loads().bytes_each() * self.space.steps().len() as u64;
        let patience = (BYTES_BETWEEN_LOOKS / bytes_an_expansion).clamp(1, PATIENCE as u64) as usize;
        let (mut expanded, mut next_look) = (0_usize, patience);
        // How many loads there were at the last two powers of two of `expanded`.
        let mut earlier_loads = [1; 2];
        while let Some((visit, cost)) = frontier.next(&mut self.states) {
            let from = visit.state();
            if cost > Cost::MOST {
                return Err(GaveUp::CostOverflow);
            }
            match observe(&self.space, visit, cost).map_err(|fault| GaveUp::Fault(fault, from.cell, None))? {
                Verdict::Expand => expanded += 1,
                Verdict::Skip => continue,
                Verdict::Stop => break,
            }
            if expanded.is_power_of_two() {
                earlier_loads = [earlier_loads[1], self.space.loads().len()];
            }
            if expanded == next_look || expanded == self.budget.states.saturating_add(1) {
                self.check_budget(expanded, frontier.bytes(), earlier_loads[0])?;
                next_look = expanded + patience;
            }
            if let Some(elapsed) = &mut self.space.elapsed {
                *elapsed = cost.rounded_down() as u32;
            }
            let states = &mut self.states;
            let offer = |to, cost| {
                let to = Visit::new(to, states.slot(to));
                frontier.offer(states, visit.slot, to, cost);
            };
            self.space
                .expand(from, &self.shortcuts, offer)
                .map_err(|(fault, step)| GaveUp::Fault(fault, from.cell, Some(step)))?;
        }
        // The ways that were recorded are known to be in time.
        self.space.elapsed = self.space.elapsed.and(Some(0));
        Ok(())
    }

    /// Explores in order of cost, by whichever frontier suits the puzzle.
    pub fn explore_by_cost(
        &mut self,
        observe: impl FnMut(&Space, Visit, Cost) -> Result<Verdict, Fault>,
    ) -> Result<(), GaveUp> {
        if self.space.grid.rules.has_costs() {
            self.explore(&mut Cheapest::<u128>::new(), observe)
        } else {
            self.explore(&mut Levels::default(), observe)
        }
    }

    #[cold]
    fn check_budget(&self, expanded: usize, frontier: u64, earlier_loads: usize) -> Result<(), GaveUp> {
        let grew = || what_grew(&self.space, earlier_loads);
        let loads = self.space.loads().len();
        let has_counters = !self.space.counters(LoadId::FIRST).is_empty();
        // With one load there are no more states than cells, which have their own limit.
        if loads > 1
            && expanded.max(if has_counters { loads * STATES_A_LOAD } else { 0 }) > self.budget.states
        {
            return Err(GaveUp::States { limit: self.budget.states, grew: grew() });
        }
        if self.states.slot_bytes() > States::MOST_BYTES {
            return Err(GaveUp::Memory { limit: States::MOST_BYTES, grew: grew() });
        }
        let bytes = frontier + self.states.bytes() + self.space.bytes() + self.shortcuts.bytes();
        if loads > 1 && bytes > self.budget.memory_for_states() {
            return Err(GaveUp::Memory { limit: self.budget.memory_for_states(), grew: grew() });
        }
        self.budget.allows(bytes)
    }

    /// The moves from one state to another, in the order of ties.
    pub fn legs(&mut self, from: State, to: State) -> impl Iterator<Item = Leg> {
        (0..self.space.steps().len()).filter_map(move |index| {
            let step: Step = self.space.steps()[index];
            let (_, cost) = self.space.advance(from, step).ok().filter(|arrival| arrival.0 == to)?;
            Some(Leg { step, from: from.cell, to: to.cell, cost })
        })
    }

    /// The cheapest legs between the states of a way that was recorded, which are given last first.
    pub fn legs_along(&mut self, way_back: Vec<Slot>) -> impl Iterator<Item = Leg> {
        (1..way_back.len()).rev().filter_map(move |index| {
            let [from, to] = [index, index - 1].map(|index| self.states.state(way_back[index]));
            self.legs(from, to).min_by_key(|leg| leg.cost)
        })
    }

    pub fn route_to(&mut self, end: Slot) -> Route {
        let way_back = self.states.way_back(end).collect();
        Route::of_legs(self.space.grid, self.legs_along(way_back))
    }
}

//! The one search loop. Its frontier decides what kind of search it is.

use rustc_hash::FxHashSet;

use super::frontier::{Cheapest, Frontier, Levels, Visit};
use super::states::{Slot, States};
use crate::budget::{Budget, GaveUp, Growth};
use crate::maze::program::{Fault, Load};
use crate::maze::{Cost, Grid, Step};
use crate::space::{Leg, LoadId, Route, Shortcuts, Space, State};

/// How many states are expanded between two looks at the memory and the flag that cancels.
pub const PATIENCE: usize = 4096;

/// A set of counters takes about as much memory as this many states, and so counts as at least that.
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
    shortcuts: Shortcuts<'a>,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub fn new(space: Space<'a>, budget: &'a Budget) -> Self {
        Self {
            states: States::new(space.grid.geometry),
            shortcuts: Shortcuts::new(space.grid),
            space,
            budget,
        }
    }

    /// For a search in order of cost.
    pub fn of(grid: &'a Grid, budget: &'a Budget) -> Self {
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
        let mut expanded = 0;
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
            if expanded % PATIENCE == 0 || expanded == self.budget.states.saturating_add(1) {
                self.check_budget(expanded, frontier.bytes())?;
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
    fn check_budget(&self, expanded: usize, frontier: u64) -> Result<(), GaveUp> {
        let loads = self.space.loads().len();
        let has_counters = !self.space.counters(LoadId::FIRST).is_empty();
        // With one load there are no more states than cells, which have their own limit.
        if loads > 1
            && expanded.max(if has_counters { loads * STATES_A_LOAD } else { 0 }) > self.budget.states
        {
            return Err(GaveUp::States { limit: self.budget.states, grew: self.what_grew() });
        }
        if self.states.slot_bytes() > States::MOST_BYTES {
            return Err(GaveUp::Memory { limit: States::MOST_BYTES });
        }
        self.budget.allows(frontier + self.states.bytes() + self.space.bytes() + self.shortcuts.bytes())
    }

    fn what_grew(&self) -> Growth {
        let latest = || self.space.loads().iter().rev().take(PATIENCE * 16);
        let variety = |part: &dyn Fn(&Load) -> i64| latest().map(part).collect::<FxHashSet<_>>().len();
        let counters = 0..self.space.counters(LoadId::FIRST).len();
        let counters = counters.map(|index| (variety(&|load| load.counters[index]), Growth::Counter(index)));
        let keys = latest().map(|load| load.keys).collect::<FxHashSet<_>>().len();
        let others =
            [(keys, Growth::Keys), (variety(&|load| load.clock.into()), Growth::Clock), (1, Growth::Cells)];
        counters.chain(others).max_by_key(|part| part.0).map_or(Growth::Cells, |part| part.1)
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

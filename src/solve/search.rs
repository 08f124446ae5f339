//! The one search loop. Its frontier decides what kind of search it is.

use super::frontier::{Cheapest, Frontier, Levels, Visit};
use super::states::{Slot, States};
use crate::budget::{Budget, GaveUp};
use crate::maze::{Cost, Step};
use crate::space::{Leg, Route, Space, State};

/// How many states are expanded between two looks at the memory and the flag that cancels.
const PATIENCE: usize = 4096;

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
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    pub fn new(space: Space<'a>, budget: &'a Budget) -> Self {
        Self { states: States::new(space.grid.geometry), space, budget }
    }

    /// Shows `observe` each state that the frontier gives up, with the cost of reaching it.
    pub fn explore<F: Frontier>(
        &mut self,
        frontier: &mut F,
        mut observe: impl FnMut(&Space, Visit, Cost) -> Verdict,
    ) -> Result<(), GaveUp> {
        let start = self.space.start();
        let start = Visit::new(start, self.states.slot(start));
        frontier.offer(&mut self.states, start.slot, start, Cost::ZERO);
        let steps = self.space.steps().to_vec();
        let mut expanded = 0;
        while let Some((visit, cost)) = frontier.next(&mut self.states) {
            if cost > Cost::MOST {
                return Err(GaveUp::CostOverflow);
            }
            match observe(&self.space, visit, cost) {
                Verdict::Expand => expanded += 1,
                Verdict::Skip => continue,
                Verdict::Stop => break,
            }
            // With one load there are no more states than cells, which have their own limit.
            if expanded > self.budget.states && self.space.loads() > 1 {
                return Err(GaveUp::States { limit: self.budget.states });
            }
            if expanded % PATIENCE == 0 {
                self.check_budget(frontier.bytes())?;
            }
            let from = visit.state();
            for &step in &steps {
                if let Ok((to, cost)) = self.space.advance(from, step) {
                    let to = Visit::new(to, self.states.slot(to));
                    frontier.offer(&mut self.states, visit.slot, to, cost);
                }
            }
        }
        Ok(())
    }

    /// Explores in order of cost, by whichever frontier suits the puzzle.
    pub fn explore_by_cost(
        &mut self,
        observe: impl FnMut(&Space, Visit, Cost) -> Verdict,
    ) -> Result<(), GaveUp> {
        if self.space.grid.rules.has_costs() {
            self.explore(&mut Cheapest::<u128>::new(), observe)
        } else {
            self.explore(&mut Levels::default(), observe)
        }
    }

    fn check_budget(&self, frontier: u64) -> Result<(), GaveUp> {
        if self.states.slot_bytes() > States::MOST_BYTES {
            return Err(GaveUp::Memory { limit: States::MOST_BYTES });
        }
        self.budget.allows(frontier + self.states.bytes() + self.space.bytes())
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

//! All the cheapest routes at once: how many there are, and which cells they touch.

use std::collections::VecDeque;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::best::Best;
use super::search::PATIENCE;
use super::states::{Slot, States, Ways};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::Moves;
use crate::model::board::CellSet;
use crate::model::problem::Problem;

pub struct BestRoutes {
    states: States,
    ends: Vec<Slot>,
    /// The states that lie on a cheapest route.
    passed: Vec<Slot>,
    /// For each slot, how many of its moves stay on a cheapest route.
    onward: Vec<u32>,
}

impl BestRoutes {
    /// Returns `None` if there is no route.
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        if problem.has_no_goal() {
            return Ok(None);
        }
        Ok(Best::find(Moves::for_best_routes(problem), Ways::Every, budget)?.map(Best::all_routes))
    }

    pub(super) fn new(mut states: States, ends: Vec<Slot>) -> Self {
        states.sort_ways();
        let (mut passed, mut onward, mut next) = (ends.clone(), vec![0; states.capacity()], 0);
        // No move leaves an end, so no end is met again as a parent.
        while let Some(&slot) = passed.get(next) {
            for parent in states.parents(slot) {
                passed.extend((onward[parent.index()] == 0).then_some(parent));
                onward[parent.index()] += 1;
            }
            next += 1;
        }
        Self { states, ends, passed, onward }
    }

    pub fn add_cells_to(&self, cells: &mut CellSet) {
        for &slot in &self.passed {
            cells.insert(self.states.state(slot).cell);
        }
    }

    /// Returns `None` if a loop that costs nothing makes them countless.
    ///
    /// A state's count is complete once all its onward moves are counted, and is then dropped, since
    /// each can have thousands of digits. The states of a loop never become complete.
    pub fn count(self, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
        let Self { states, ends, passed, mut onward } = self;
        let mut complete: VecDeque<_> = ends.into_iter().map(|end| (end, BigUint::from(1_u8))).collect();
        let (mut partial, mut total, mut counted) = (FxHashMap::<Slot, BigUint>::default(), BigUint::ZERO, 0);
        while let Some((slot, routes)) = complete.pop_front() {
            counted += 1;
            if counted % PATIENCE == 0 {
                budget
                    .allows(states.bytes() + (complete.len() + partial.len()) as u64 * routes.bits() / 8)?;
            }
            if states.is_start(slot) {
                total += &routes;
            }
            for parent in states.parents(slot) {
                let sum = partial.remove(&parent).unwrap_or_default() + &routes;
                onward[parent.index()] -= 1;
                if onward[parent.index()] == 0 {
                    complete.push_back((parent, sum));
                } else {
                    partial.insert(parent, sum);
                }
            }
        }
        Ok((counted == passed.len()).then_some(total))
    }
}

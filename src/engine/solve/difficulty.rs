//! How hard a route is to find by trial and error.

use std::collections::VecDeque;

use super::frontier::{Frontier, Visit};
use super::search::{Search, Verdict};
use super::states::{Slot, States, Ways};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Moves, Route};
use crate::model::problem::Problem;
use crate::model::rules::Cost;

/// A *wrong turn* is a move from a state of the route to a state off it. Each other state belongs to the wrong
/// turn that reaches it first, and a wrong turn's *depth* is the steps from the route to its farthest state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The states of the route that have a wrong turn.
    pub choices: usize,
    pub wrong_turns: usize,
    pub deepest: u32,
    /// A point for each wrong turn, and one more each time that its depth doubles.
    pub score: u64,
}

impl Difficulty {
    pub fn of(problem: &Problem, route: &Route, budget: &Budget) -> Result<Self, GaveUp> {
        let mut search = Search::new(Moves::for_cheapest_first(problem), Ways::First, budget);
        let mut detours = Detours::default();
        for (state, time) in search.graph.states_of(route).into_iter().zip(0..) {
            let visit = Visit::new(state, search.states.slot(state));
            search.states.arrive(visit.slot, visit.slot);
            detours.queue.push_back((visit, Detour { turn: 0, depth: 0, time }));
        }
        // Nothing is tried from the route's end.
        detours.queue.pop_back();
        search.explore(&mut detours, |_, _, _| Ok(Verdict::Expand))?;
        let Detours { depths, choices, .. } = detours;
        Ok(Self {
            choices,
            wrong_turns: depths.len(),
            deepest: depths.iter().copied().max().unwrap_or(0),
            score: depths.iter().map(|depth| u64::from(depth.ilog2()) + 1).sum(),
        })
    }
}

/// How a state was first reached. The states of the route have the depth 0.
#[derive(Clone, Copy)]
struct Detour {
    turn: usize,
    depth: u32,
    time: u64,
}

/// A breadth-first frontier that spreads from the whole route at once.
#[derive(Default)]
struct Detours {
    queue: VecDeque<(Visit, Detour)>,
    /// The state that is being expanded, and whether a wrong turn from it has been counted.
    current: Option<(Detour, bool)>,
    /// One for each wrong turn.
    depths: Vec<u32>,
    choices: usize,
}

impl Frontier for Detours {
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, _: Cost) {
        // The starts are offered before any state is expanded, and only the route's own matters.
        let Some((Detour { turn, depth, time }, is_choice)) = &mut self.current else { return };
        if !states.arrive(to.slot, from) {
            return;
        }
        if *depth == 0 {
            *turn = self.depths.len();
            self.depths.push(0);
            self.choices += usize::from(!std::mem::replace(is_choice, true));
        }
        self.depths[*turn] = *depth + 1;
        self.queue.push_back((to, Detour { turn: *turn, depth: *depth + 1, time: *time + 1 }));
    }

    fn next(&mut self, _: &mut States) -> Option<(Visit, Cost)> {
        let (visit, detour) = self.queue.pop_front()?;
        self.current = Some((detour, false));
        Some((visit, Cost::whole(detour.time)))
    }

    fn bytes(&self) -> u64 {
        (self.queue.capacity() * size_of::<(Visit, Detour)>()) as u64
    }
}

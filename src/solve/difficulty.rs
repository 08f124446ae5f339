//! How hard a route is to find with a pencil.

use std::collections::VecDeque;

use crate::budget::{Budget, GaveUp};
use crate::problem::Problem;
use crate::space::{Route, Space, State};

/// A *wrong turn* is a move from the route to a place off it. Each other place belongs to the one
/// that reaches it first, and a wrong turn's *depth* is the steps from the route to its farthest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The places on the route that have a wrong turn.
    pub choices: usize,
    pub wrong_turns: usize,
    pub deepest: u32,
    /// A point for each wrong turn, and one more each time that its depth doubles.
    pub score: u64,
}

impl Difficulty {
    pub fn of(grid: &Problem, route: &Route, budget: &Budget) -> Result<Self, GaveUp> {
        let (mut space, mut seen) = (Space::new(grid), grid.board.geometry.no_cells());
        route.cells().for_each(|cell| seen.insert(cell));
        let mut leave = |space: &mut Space, from: State, enter: &mut dyn FnMut(State)| {
            for (to, _) in
                space.steps_from(from).into_iter().filter_map(|step| space.advance(from, step).ok())
            {
                if !seen.contains(to.cell) {
                    seen.insert(to.cell);
                    enter(to);
                }
            }
        };
        // Each state, with its wrong turn and its depth.
        let (mut queue, mut choices) = (VecDeque::new(), 0);
        for at in route.states(&mut space).take(route.steps().len()).collect::<Vec<_>>() {
            let before = queue.len();
            leave(&mut space, at, &mut |to| queue.push_back((to, queue.len(), 1_u32)));
            choices += usize::from(queue.len() > before);
        }
        let mut depths = vec![0; queue.len()];
        while let Some((from, turn, depth)) = queue.pop_front() {
            budget.allows(space.bytes())?;
            depths[turn] = depth;
            leave(&mut space, from, &mut |to| queue.push_back((to, turn, depth + 1)));
        }
        Ok(Self {
            choices,
            wrong_turns: depths.len(),
            deepest: depths.iter().copied().max().unwrap_or(0),
            score: depths.iter().map(|depth| u64::from(depth.ilog2()) + 1).sum(),
        })
    }
}

//! The graph for the wall hint: going through a wall costs 1, and every other move is free.

use super::{Costs, Graph, Loads, Moves, State};
use crate::engine::budget::{GaveUp, Growth, Tally};
use crate::model::board::{Geometry, Step};
use crate::model::problem::Problem;
use crate::model::rules::{Cost, Rule};

/// Whether a hint may break the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OuterWall {
    Breakable,
    Spared,
}

/// A hint is not worth more loads than these.
const LOADS: usize = 256;
/// More loads are allowed while they make no more states than these.
const SMALL_SEARCH: usize = 100_000;

pub struct Breaches<'a> {
    moves: Moves<'a>,
    /// Whether the walls round the whole board must stay.
    outer_wall: OuterWall,
    most_loads: usize,
}

impl<'a> Breaches<'a> {
    pub fn new(problem: &'a Problem, outer_wall: OuterWall) -> Self {
        let most_loads = LOADS.max(SMALL_SEARCH / problem.board.geometry.cell_count());
        Self { moves: Moves::new(problem), outer_wall, most_loads }
    }
}

impl Graph for Breaches<'_> {
    /// Each refused move is weighed a second time, and no such ruling is remembered.
    fn work_a_state(&self) -> u64 {
        7 * Tally::SLOW
            + self.moves.space.problem.rules.program.rules().iter().flat_map(Rule::ops).count() as u64
    }
    fn starts(&mut self, visit: impl FnMut(State)) {
        self.moves.starts(visit);
    }

    fn expand(
        &mut self,
        from: State,
        spent: Cost,
        mut visit: impl FnMut(Step, State, Cost),
    ) -> Result<(), GaveUp> {
        if self.loads().len() > self.most_loads {
            return Err(GaveUp::States { limit: self.most_loads, grew: Growth::Counters });
        }
        let mut free = Vec::new();
        self.moves.expand(from, spent, |step, to, _| {
            free.push(step);
            visit(step, to, Cost::ZERO);
        })?;
        let space = &mut self.moves.space;
        for step in space.steps_from(from) {
            let wall = (!free.contains(&step)).then(|| space.wall_in_the_way(from, step)).flatten();
            if let Some(wall) = wall
                .filter(|&wall| !(self.outer_wall == OuterWall::Spared && space.problem.board.is_outer(wall)))
                && let Some(to) = space.advance_through(from, step, wall)
            {
                visit(step, to, Cost::ONE);
            }
        }
        Ok(())
    }

    fn is_finished(&self, state: State) -> Result<bool, GaveUp> {
        self.moves.is_finished(state)
    }

    fn costs(&self) -> Costs {
        Costs::Whole
    }

    fn geometry(&self) -> Geometry {
        self.moves.geometry()
    }

    fn loads(&self) -> &Loads {
        self.moves.loads()
    }

    fn most_moves(&self) -> usize {
        self.moves.most_moves()
    }

    fn bytes(&self) -> u64 {
        self.moves.bytes()
    }
}

//! The cells on which a walker can be left with no way to finish.

use super::frontier::{Frontier, Levels, Visit};
use super::reachable;
use super::search::{Search, Verdict};
use super::states::{Slot, States, Ways};
use crate::engine::budget::{Budget, GaveUp, Growth};
use crate::engine::space::{Graph, Moves, Route};
use crate::model::board::CellSet;
use crate::model::problem::Problem;
use crate::model::rules::Cost;

#[derive(Debug)]
pub struct Traps {
    pub cells: CellSet,
    /// The fewest moves into a trap.
    pub way_in: Option<Route>,
}

impl Traps {
    pub fn of(problem: &Problem, has_route: bool, budget: &Budget) -> Result<Self, GaveUp> {
        let mut cells = problem.board.geometry.no_cells();
        if !has_route {
            return Ok(Self {
                cells: reachable(problem, budget)?,
                way_in: Some(Route::of_legs(problem.start, [].into_iter())),
            });
        }
        // In a plain maze, every move can be taken back.
        if problem.is_plain() {
            return Ok(Self { cells, way_in: None });
        }
        let mut search = Search::new(Moves::new(problem), Ways::First, budget);
        let (mut moves, mut nearest_first, mut ends) = (MoveRecord::new(budget), Vec::new(), Vec::new());
        search.explore(&mut moves, |graph, visit, _| {
            nearest_first.push(visit.slot);
            let is_finished = graph.is_finished(visit.state())?;
            ends.extend(is_finished.then_some(visit.slot));
            Ok(if is_finished { Verdict::Skip } else { Verdict::Expand })
        })?;
        if moves.is_full() {
            return Err(GaveUp::Memory { limit: moves.most_bytes, grew: Growth::Cells });
        }
        let can_finish = moves.leading_to(ends, search.states.capacity());
        nearest_first.retain(|slot| !can_finish[slot.index()]);
        for &slot in &nearest_first {
            cells.insert(search.states.state(slot).cell);
        }
        Ok(Self { cells, way_in: nearest_first.first().map(|&slot| search.route_to(slot)) })
    }
}

/// A breadth-first frontier that keeps every move, so that the moves can be followed backwards.
struct MoveRecord {
    levels: Levels,
    /// For each slot, one more than the index of the latest move into it.
    latest: Vec<u32>,
    /// Where each move comes from, and one more than the index of the previous move into the same state.
    moves: Vec<(Slot, u32)>,
    most_bytes: u64,
}

impl MoveRecord {
    fn new(budget: &Budget) -> Self {
        Self {
            levels: Levels::default(),
            latest: Vec::new(),
            moves: Vec::new(),
            most_bytes: budget.memory_for_states().min(u32::MAX.into()),
        }
    }

    fn is_full(&self) -> bool {
        size_of_val(&self.moves[..]) as u64 > self.most_bytes
    }

    /// For each slot, whether some moves lead from it to one of the `ends`.
    fn leading_to(&self, mut ends: Vec<Slot>, slots: usize) -> Vec<bool> {
        let mut leads = vec![false; slots];
        for end in &ends {
            leads[end.index()] = true;
        }
        let numbered = |number: u32| Some(self.moves[number.checked_sub(1)? as usize]);
        while let Some(slot) = ends.pop() {
            for (from, _) in std::iter::successors(numbered(self.latest[slot.index()]), |&(_, previous)| {
                numbered(previous)
            }) {
                if !std::mem::replace(&mut leads[from.index()], true) {
                    ends.push(from);
                }
            }
        }
        leads
    }
}

impl Frontier for MoveRecord {
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, cost: Cost) {
        self.latest.resize(states.capacity(), 0);
        let previous = std::mem::replace(&mut self.latest[to.slot.index()], self.moves.len() as u32 + 1);
        self.moves.push((from, previous));
        self.levels.offer(states, from, to, cost);
    }

    fn next(&mut self, states: &mut States) -> Option<(Visit, Cost)> {
        self.levels.next(states).filter(|_| !self.is_full())
    }

    fn bytes(&self) -> u64 {
        self.levels.bytes() + (size_of_val(&self.latest[..]) + size_of_val(&self.moves[..])) as u64
    }
}

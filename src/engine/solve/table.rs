//! The states that a walker can come to, and every move from each, for something that knows no rule.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::hope::hopeful_states;
use super::kernel::what_grew;
use crate::base::limits;
use crate::engine::budget::{Budget, GaveUp, Growth};
use crate::engine::space::{Obstacle, PushGoal, Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::Problem;
use crate::model::rules::Cost;
use crate::model::walk::Pick;

pub struct StateTable<'a> {
    pub space: Space<'a>,
    /// The first is the start. Those that losing moves end in are among them.
    pub states: IndexSet<State, FxBuildHasher>,
    /// Whether a route ends in each. There is no move from those.
    pub is_finished: Vec<bool>,
    /// The states that no route goes on from, if their moves are left out.
    pub doomed: FxHashSet<usize>,
    /// The states whose moves have not been tried. Only a table [around a walk](Self::around) has any.
    pub unexplored: FxHashSet<usize>,
    /// Every step that is tried from some state, with the cell of its piece if the player picks one.
    /// The plain steps come first, and are there even if nothing tries them.
    pub steps: IndexSet<(Option<Cell>, Step), FxBuildHasher>,
    /// For each state, in the order that breaks ties.
    pub tries: Vec<Vec<Try>>,
}

pub struct Try {
    /// An index into the table's steps.
    pub step: usize,
    /// The next state and the cost, or what stops the move.
    pub outcome: Result<(usize, Cost), Obstacle>,
    /// Where a picked piece lands.
    pub landing: Option<Cell>,
}

impl<'a> StateTable<'a> {
    /// Under `may_prune`, it has no moves from states that cannot be finished, if pushes make those plentiful or
    /// there is no room for them. The inner error says what grew past [`limits::PLAYABLE_MOVES`].
    pub fn of(
        problem: &'a Problem,
        start: Cell,
        may_prune: bool,
        budget: &Budget,
    ) -> Result<Result<Self, Growth>, GaveUp> {
        let whole = || Self::among(Space::new(problem), start, None, budget);
        let pruned = || {
            let mut space = Space::new(problem).without_dead_ends();
            let first = space.start_at(start);
            match hopeful_states(&mut space, first, limits::PLAYABLE_TRIES, budget)? {
                Some(hopeful) => Self::among(space.with_dead_ends(), start, Some(&hopeful), budget),
                None => Ok(Err(grown_in(&space))),
            }
        };
        if may_prune && !PushGoal::all(problem).is_empty() {
            return pruned();
        }
        match whole()? {
            // A plain maze has no state that cannot be finished, and a counter that rises has no end of them.
            Err(grew)
                if may_prune
                    && !problem.is_plain()
                    && !matches!(grew, Growth::Counter { is_rising: true, .. }) =>
            {
                pruned()
            }
            table => Ok(table),
        }
    }

    fn among(
        space: Space<'a>,
        start: Cell,
        hopeful: Option<&FxHashSet<State>>,
        budget: &Budget,
    ) -> Result<Result<Self, Growth>, GaveUp> {
        let picks_pieces = space.problem.rules.repertoire.picks_pieces;
        let (mut table, mut index, mut tried) = (Self::at(space, start)?, 0, 0);
        while let Some(from) = table.states.get_index(index) {
            let live = hopeful.map_or(table.states.len(), FxHashSet::len);
            if limits::PLAYABLE_MOVES < if picks_pieces { tried } else { live * table.steps.len() } {
                return Ok(Err(table.what_grew()));
            }
            if hopeful.is_some_and(|hopeful| !hopeful.contains(from)) {
                table.doomed.insert(index);
                table.unexplored.remove(&index);
            }
            tried += table.explore(index, budget)?;
            index += 1;
        }
        Ok(Ok(table))
    }

    /// The states along some walks, and those nearest to the end of the last, until `most_tries` moves are tried.
    /// A walk is the [log](Self::log) of each of its moves. Also returns the state in which the last walk ends.
    pub fn around(
        problem: &'a Problem,
        start: Cell,
        walks: &[Vec<String>],
        most_tries: usize,
        budget: &Budget,
    ) -> Result<(Self, usize), GaveUp> {
        let (mut table, mut end) = (Self::at(Space::new(problem), start)?, 0);
        for walk in walks {
            end = table.follow(walk, budget)?;
        }
        let (mut queue, mut met, mut tried) = (VecDeque::from([end]), FxHashSet::from_iter([end]), 0);
        while let Some(index) = queue.pop_front() {
            // A slide is one turn, so it must not break off where the table ends.
            let is_sliding = table.space.loads()[table.states[index].load].slide.is_some();
            if tried < if is_sliding { limits::PLAYABLE_MOVES } else { most_tries } {
                tried += table.explore(index, budget)?;
                let ahead = table.tries[index].iter().filter_map(|it| Some(it.outcome.ok()?.0));
                queue.extend(ahead.filter(|&to| met.insert(to)));
            }
        }
        Ok((table, end))
    }

    /// Returns the state that a walk comes to before it ends or is blocked.
    fn follow(&mut self, walk: &[String], budget: &Budget) -> Result<usize, GaveUp> {
        let mut index = 0;
        for letters in walk {
            self.explore(index, budget)?;
            let made = self.tries[index].iter().find(|it| self.log(self.steps[it.step]) == *letters);
            let Some(Ok((next, _))) = made.map(|it| it.outcome) else { break };
            index = next;
        }
        Ok(index)
    }

    fn at(mut space: Space<'a>, start: Cell) -> Result<Self, GaveUp> {
        let repertoire = &space.problem.rules.repertoire;
        let steps = space.steps().iter().map(|&step| (None, repertoire.as_written(step))).collect();
        let first = space.start_at(start);
        let (states, is_finished, doomed, unexplored, tries) = Default::default();
        let mut table = Self { space, states, is_finished, doomed, unexplored, steps, tries };
        table.meet(first, false)?;
        Ok(table)
    }

    /// Returns the state's index.
    fn meet(&mut self, state: State, is_lost: bool) -> Result<usize, GaveUp> {
        let (index, is_new) = self.states.insert_full(state);
        if is_new {
            let fault = |fault| GaveUp::Fault(fault, state.cell, None);
            let is_last = !is_lost && self.space.is_finished(state).map_err(fault)?;
            self.is_finished.push(is_last);
            self.tries.push(Vec::new());
            self.unexplored.extend((!is_lost && !is_last).then_some(index));
        }
        Ok(index)
    }

    /// Tries each move from a state, unless that has been done. Returns how many it has tried.
    fn explore(&mut self, index: usize, budget: &Budget) -> Result<usize, GaveUp> {
        if !self.unexplored.remove(&index) {
            return Ok(0);
        }
        budget.allows(self.space.loads().bytes())?;
        if self.space.loads().bytes() > budget.memory_for_states() {
            return Err(GaveUp::Memory { limit: budget.memory_for_states(), grew: Growth::Counters });
        }
        let (from, repertoire) = (self.states[index], &self.space.problem.rules.repertoire);
        for choice @ (piece, step) in self.space.choices(from) {
            let made = self.space.make(from, choice);
            let outcome = match made {
                Ok((to, leg)) => Ok((self.meet(to, false)?, leg.cost)),
                Err(Obstacle::NotFacing) => continue,
                Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, from.cell, Some(step))),
                Err(lost @ Obstacle::Lost { state, .. }) => self.meet(state, true).map(|_| Err(lost))?,
                Err(obstacle) => Err(obstacle),
            };
            let step = self.steps.insert_full((piece, repertoire.as_written(step))).0;
            let landing = piece.and(made.ok()).map(|made| made.1.to);
            self.tries[index].push(Try { step, outcome, landing });
        }
        Ok(self.tries[index].len())
    }

    /// A step as a move log has it.
    pub fn log(&self, (piece, step): (Option<Cell>, Step)) -> String {
        let (geometry, repertoire) =
            (self.space.problem.board.geometry, &self.space.problem.rules.repertoire);
        let step = repertoire.as_written(step);
        match piece {
            Some(cell) => Pick::Cell(geometry.position(cell)).spelled(step, repertoire),
            None => repertoire.spell(&[step]),
        }
    }

    pub fn what_grew(&self) -> Growth {
        grown_in(&self.space)
    }

    /// For each state that a route can go on from, what the first cheapest costs and which of the steps begins it.
    /// A table with unexplored states knows of none.
    pub fn hints(&self) -> Vec<Option<(Cost, Option<usize>)>> {
        let mut hints = vec![None; self.states.len()];
        if !self.unexplored.is_empty() {
            return hints;
        }
        let mut arrivals = vec![Vec::new(); self.states.len()];
        for (from, row) in self.tries.iter().enumerate() {
            for (rank, tried) in row.iter().enumerate() {
                if let Ok((to, cost)) = tried.outcome {
                    arrivals[to].push((from, rank, cost));
                }
            }
        }
        let ends = (0..self.states.len()).filter(|&state| self.is_finished[state]);
        let mut queue: BinaryHeap<_> = ends.map(|end| Reverse((Cost::ZERO, 0, None, end))).collect();
        while let Some(Reverse((cost, length, hint, state))) = queue.pop() {
            if hints[state].is_none() {
                hints[state] = Some((cost, hint.map(|rank: usize| self.tries[state][rank].step)));
                let earlier = arrivals[state]
                    .iter()
                    .map(|&(from, rank, more)| (cost + more, length + 1_usize, Some(rank), from));
                queue.extend(earlier.map(Reverse));
            }
        }
        hints
    }
}

fn grown_in(space: &Space) -> Growth {
    what_grew(space.problem, space.loads(), space.loads().len() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn following_the_hints_gives_the_answer() {
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/cookbook")).unwrap() {
            let source = std::fs::read_to_string(entry.unwrap().path()).unwrap();
            let outcome = crate::driver::analyze(&source, &crate::language::options::Options::default())
                .into_outcomes()
                .remove(0);
            let table =
                StateTable::of(outcome.problem(), outcome.start(), true, &outcome.budget).unwrap().unwrap();
            let (hints, steps, mut state, mut walk) = (table.hints(), &table.steps, 0, Vec::new());
            while let Some((_, Some(hint))) = hints[state] {
                walk.push(table.space.resolved(table.states[state], steps[hint].1));
                state = table.tries[state].iter().find(|it| it.step == hint).unwrap().outcome.unwrap().0;
            }
            assert_eq!(
                (&walk[..], table.is_finished[state]),
                (outcome.route().unwrap().steps(), true),
                "{source}"
            );
        }
    }
}

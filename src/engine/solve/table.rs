//! Every state that a walker can come to, and every move from it, for something that knows no rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

pub struct StateTable<'a> {
    pub space: Space<'a>,
    /// The first is the start. Those that losing moves end in are among them.
    pub states: IndexSet<State, FxBuildHasher>,
    /// Whether a route ends in each. There is no move from those.
    pub is_finished: Vec<bool>,
    /// The states that no route goes on from, if their moves are left out.
    pub doomed: FxHashSet<usize>,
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
        mut space: Space<'a>,
        start: Cell,
        hopeful: Option<&FxHashSet<State>>,
        budget: &Budget,
    ) -> Result<Result<Self, Growth>, GaveUp> {
        let problem = space.problem;
        let written = |step| problem.rules.repertoire.as_written(step);
        let mut steps: IndexSet<_, _> = space.steps().iter().map(|&step| (None, written(step))).collect();
        let (picks_pieces, mut tried) = (problem.rules.repertoire.picks_pieces, 0);
        let mut states = IndexSet::from_iter([space.start_at(start)]);
        let (mut lost, mut doomed) = (FxHashSet::default(), FxHashSet::default());
        let (mut is_finished, mut tries) = (Vec::new(), Vec::new());
        while let Some(&from) = states.get_index(is_finished.len()) {
            let live = hopeful.map_or(states.len(), FxHashSet::len);
            if limits::PLAYABLE_MOVES < if picks_pieces { tried } else { live * steps.len() } {
                return Ok(Err(grown_in(&space)));
            }
            budget.allows(space.loads().bytes())?;
            if space.loads().bytes() > budget.memory_for_states() {
                return Err(GaveUp::Memory { limit: budget.memory_for_states(), grew: Growth::Counters });
            }
            if hopeful.is_some_and(|hopeful| !hopeful.contains(&from)) {
                doomed.insert(is_finished.len());
            }
            let is_lost = lost.contains(&is_finished.len()) || doomed.contains(&is_finished.len());
            let is_last =
                !is_lost && space.is_finished(from).map_err(|fault| GaveUp::Fault(fault, from.cell, None))?;
            is_finished.push(is_last);
            let mut row = Vec::new();
            for choice @ (piece, step) in if is_last || is_lost { Vec::new() } else { space.choices(from) } {
                let made = space.make(from, choice);
                let landing = piece.and(made.ok()).map(|made| made.1.to);
                let outcome = match made {
                    Err(Obstacle::NotFacing) => continue,
                    Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, from.cell, Some(step))),
                    outcome => outcome.map(|(to, leg)| (states.insert_full(to).0, leg.cost)),
                };
                if let Err(Obstacle::Lost { state, .. }) = outcome {
                    let (index, is_new) = states.insert_full(state);
                    lost.extend(is_new.then_some(index));
                }
                let step = steps.insert_full((piece, written(step))).0;
                row.push(Try { step, outcome, landing });
            }
            tried += row.len();
            tries.push(row);
        }
        Ok(Ok(Self { space, states, is_finished, doomed, steps, tries }))
    }

    pub fn what_grew(&self) -> Growth {
        grown_in(&self.space)
    }

    /// For each state that a route can go on from, which of the steps begins the first cheapest.
    pub fn hints(&self) -> Vec<Option<usize>> {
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
        let (mut hints, mut is_settled) = (vec![None; self.states.len()], vec![false; self.states.len()]);
        while let Some(Reverse((cost, length, hint, state))) = queue.pop() {
            if !std::mem::replace(&mut is_settled[state], true) {
                hints[state] = hint.map(|rank: usize| self.tries[state][rank].step);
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
            while let Some(hint) = hints[state] {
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

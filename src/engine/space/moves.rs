//! The graph of a puzzle's own moves.

use super::rule_runner::Recalled;
use super::shortcuts::{PlainStep, Shortcuts};
use super::{Costs, Graph, Loads, Obstacle, Route, Space, State};
use crate::engine::budget::GaveUp;
use crate::model::board::{Geometry, Step};
use crate::model::problem::Problem;
use crate::model::rules::Cost;

pub struct Moves<'a> {
    pub(super) space: Space<'a>,
    shortcuts: Shortcuts,
    /// Whether the cost of the way to a state is the time, so that no load has to count steps.
    is_timed_by_cost: bool,
}

impl<'a> Moves<'a> {
    /// For a search in any order.
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            space: Space::new(problem).without_idle_pieces(),
            shortcuts: Shortcuts::new(problem),
            is_timed_by_cost: false,
        }
    }

    /// For a search in order of cost. Where each move costs 1, arriving earlier is never worse, so
    /// the time need not be part of a state.
    pub fn for_cheapest_first(problem: &'a Problem) -> Self {
        if problem.rules.has_costs() {
            return Self::new(problem);
        }
        Self {
            space: Space::without_clock(problem).without_idle_pieces(),
            shortcuts: Shortcuts::new(problem),
            is_timed_by_cost: true,
        }
    }

    /// The same, without the states that plainly lead to no end. What counts those must not use it.
    pub fn for_best_routes(problem: &'a Problem) -> Self {
        let moves = Self::for_cheapest_first(problem);
        Self { space: moves.space.without_dead_ends(), ..moves }
    }

    /// The states of this graph that a route passes through, from its start.
    pub fn states_of(&mut self, route: &Route) -> Vec<State> {
        let mut states = vec![self.space.start_at(route.start())];
        for (&step, moves) in route.steps().iter().zip(0..) {
            let from = states[states.len() - 1];
            let time = if self.is_timed_by_cost { Some(moves) } else { self.space.clock(from) };
            states.extend(self.space.advance_at(from, step, time).ok().map(|(to, _)| to));
        }
        states
    }
}

impl Graph for Moves<'_> {
    fn starts(&mut self, visit: impl FnMut(State)) {
        self.space.problem.start_cells().map(|cell| self.space.start_at(cell)).for_each(visit);
    }

    /// Gives what [`Space::advance`] would for each step, but faster.
    #[inline(always)]
    fn expand(
        &mut self,
        from: State,
        spent: Cost,
        mut visit: impl FnMut(Step, State, Cost),
    ) -> Result<(), GaveUp> {
        let space = &mut self.space;
        let time = if self.is_timed_by_cost { Some(spent.rounded_down() as u32) } else { space.clock(from) };
        let is_bound =
            space.strides.least.is_some() || space.can_slide && space.loads[from.load].slide.is_some();
        let (plain_step, has_plain_steps) = (self.shortcuts.around(from.cell), space.has_plain_steps());
        if space.strides.most.is_some() {
            return space.steps_from(from).into_iter().try_for_each(|step| {
                if let Some((to, cost)) = space.attempt(from, step, time)? {
                    visit(step, to, cost);
                }
                Ok(())
            });
        }
        for index in 0..space.steps.len() {
            let step = space.steps[index];
            let known = match if is_bound { PlainStep::Unclear } else { plain_step(step) } {
                PlainStep::Walled if !space.can_break => continue,
                PlainStep::Open if has_plain_steps => space.recall(from, step, time),
                _ => Recalled::Unknown,
            };
            let (to, cost) = match known {
                Recalled::Refused => continue,
                Recalled::Allowed(arrival) => arrival,
                Recalled::Unknown => match space.attempt(from, step, time)? {
                    Some(arrival) => arrival,
                    None => continue,
                },
            };
            visit(step, to, cost);
        }
        Ok(())
    }

    #[inline(always)]
    fn is_finished(&self, state: State) -> Result<bool, GaveUp> {
        self.space.is_finished(state).map_err(|fault| GaveUp::Fault(fault, state.cell, None))
    }

    fn costs(&self) -> Costs {
        match &self.space.problem.rules {
            rules if rules.is_euclidean() => Costs::Fractional,
            rules if rules.has_costs() => Costs::Whole,
            _ => Costs::One,
        }
    }

    fn geometry(&self) -> Geometry {
        self.space.problem.board.geometry
    }

    fn loads(&self) -> &Loads {
        self.space.loads()
    }

    fn most_moves(&self) -> usize {
        let geometry = self.geometry();
        let lengths = if self.space.strides.most.is_some() { geometry.rows.max(geometry.cols) } else { 1 };
        self.space.steps().len() * lengths
    }

    fn bytes(&self) -> u64 {
        self.space.bytes() + self.shortcuts.bytes()
    }
}

impl Space<'_> {
    /// A move for a search, to which a refusal is no error.
    #[inline(always)]
    fn attempt(
        &mut self,
        from: State,
        step: Step,
        time: Option<u32>,
    ) -> Result<Option<(State, Cost)>, GaveUp> {
        match self.advance_at(from, step, time) {
            Err(Obstacle::Fault(fault)) => Err(GaveUp::Fault(fault, from.cell, Some(step))),
            outcome => Ok(outcome.ok()),
        }
    }
}

#[cfg(test)]
mod tests {

    use proptest::prelude::*;

    use super::*;
    use crate::driver::analyze;
    use crate::engine::space::LoadId;

    fn source() -> impl Strategy<Value = String> {
        let rules = prop::sample::select(
            &["", "diagonals", "diagonals cut-corners", "rules { break; slide when turn is none }"][..],
        );
        (1..19_usize, 1..19_usize, rules).prop_flat_map(|(rows, cols, rules)| {
            let cell = prop::sample::select("..............######kK>".chars().collect::<Vec<_>>());
            prop::collection::vec(cell, rows * cols).prop_map(move |mut cells| {
                cells[0] = 'S';
                let grid: String = cells.chunks(cols).map(|row| String::from_iter(row) + "\n").collect();
                format!("legend {{ k = key, K = door, > = oneway right }}\ngrid {{\n{grid}}}\ngoal anywhere\n{rules}")
            })
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(150))]

        #[test]
        fn expanding_gives_what_each_move_does(source in source()) {
            let outcome = analyze(&source, &crate::language::options::Options::default()).into_outcomes().remove(0);
            let mut moves = Moves::new(outcome.problem());
            for from in outcome.problem().board.geometry.cells().map(|cell| State { cell, load: LoadId::FIRST }) {
                let mut expanded = Vec::new();
                moves.expand(from, Cost::ZERO, |_, to, cost| expanded.push((to, cost))).unwrap();
                let space = &mut moves.space;
                let each: Vec<_> = space.steps().to_vec().into_iter().filter_map(|step| space.advance(from, step).ok()).collect();
                prop_assert_eq!(expanded, each);
            }
        }
    }
}

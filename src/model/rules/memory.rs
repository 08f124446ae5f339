//! What the rules need a walker to remember. Nothing else becomes part of a state.

use super::{Effect, Op, Program, Repertoire, Rule, Site};
use crate::model::board::Step;

#[derive(Clone, Debug)]
pub struct Memory {
    pub heading: bool,
    pub has_moved: bool,
    /// For each counter, whether any rule reads it.
    pub counters: Vec<bool>,
    /// For each step: the first that no test of `last` tells from it, or none if no test names it.
    pub last: Vec<Option<Step>>,
}

impl Memory {
    pub fn of(program: &Program, repertoire: &Repertoire) -> Self {
        let steps = Step::BUILT_IN + repertoire.moves().count();
        let rules = program.rules().iter().filter(|rule| !matches!(rule.effect, Effect::Spread(_)));
        let ops = rules.flat_map(Rule::ops);
        let tests: Vec<_> =
            ops.clone().filter_map(|op| if let Op::LastIs(test) = op { Some(test) } else { None }).collect();
        let last = |step: usize| {
            let alike = (0..=step).find(|&other| tests.iter().all(|test| test[other] == test[step]));
            alike.filter(|_| tests.iter().any(|test| test[step])).map(|alike| Step::numbered(alike as u8))
        };
        let mut counters = vec![false; program.counters.len()];
        for op in ops.clone() {
            if let Op::Counter(counter) = op {
                counters[*counter] = true;
            }
        }
        // An action goes in the direction of the heading.
        let reads_heading = |op: &Op| {
            matches!(op, Op::Turn | Op::TurnIs(_))
                || op.site().is_some_and(Site::is_in_line) && repertoire.has_actions()
        };
        Self {
            heading: repertoire.steers() || ops.clone().any(reads_heading),
            has_moved: ops.clone().any(|op| *op == Op::First),
            counters,
            last: (0..steps).map(last).collect(),
        }
    }
}

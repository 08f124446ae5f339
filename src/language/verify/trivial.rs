//! Answers that are 0 whatever the walls are, which is seldom what was asked.

use super::{Checker, messages};
use crate::language::compile::{Claim, ClaimKind};
use crate::model::problem::GoalRegion;
use crate::model::rules::{Cost, Effect, Op, Rule};

impl Checker<'_> {
    pub(super) fn warn_of_trivial_answers(&mut self, claims: &[Claim]) {
        let measured = claims.iter().filter_map(|claim| match &claim.kind {
            ClaimKind::Measure(measure, bounds) => Some((claim, measure, bounds)),
            _ => None,
        });
        for (claim, ..) in measured.clone().filter(|it| it.1.is_always_zero(self.problem)) {
            self.report.push(messages::farthest_from_anywhere(claim.statement));
        }
        let is_claimed = measured.clone().any(|it| it.1.name() == "steps" && it.2.is_only_zero());
        if !self.problem.has_walker() && !is_claimed {
            self.warn_of_absent_pieces();
        }
        // A maze that is rebuilt from a walk has not been searched.
        if self.problem.goal_region == Some(GoalRegion::Edge)
            && !self.outcome.puzzle.rebuilt
            && !is_claimed
            && let Some(route) = self.outcome.route().filter(|route| route.steps().is_empty())
            && self.problem.board.is_at_edge(route.start())
        {
            let has_own_start = self.problem.is_own_start(route.start());
            self.report.push(messages::start_on_edge(
                self.locate(route.start()),
                self.map.anchor,
                has_own_start,
            ));
        }
    }

    /// `all red on target` holds at once where there is no `red`.
    fn warn_of_absent_pieces(&mut self) {
        let (program, pieces) = (&self.problem.rules.program, &self.problem.rules.binding.pieces.list);
        let mut asked = program.with_effect(Effect::Finish).iter().flat_map(Rule::ops).flat_map(Op::pieces);
        if self.outcome.least_cost() == Ok(Some(Cost::ZERO))
            && let Some(&piece) = asked.find(|&&piece| pieces[piece].first_cells.is_empty())
        {
            self.report.push(messages::solved_for_lack_of(&pieces[piece].name, self.map.anchor));
        }
    }
}

//! Errors about the puzzle itself, shown in its source.

mod claims;
mod locks;
pub mod messages;
mod no_route;
mod pieces;
mod trivial;
mod walk;

use self::messages::Culprit;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::Span;
use crate::engine::budget::{GaveUp, Growth};
use crate::engine::measure::Surveyor;
use crate::engine::solve::Outcome;
use crate::language::compile::messages::{LocatedCell, faulty_rule};
use crate::language::compile::{Claim, Compiled, SourceMap};
use crate::model::board::{Cell, Geometry, HasSpot, Position, Step};
use crate::model::problem::{Fault, GoalRegion, Problem, Rules};
use crate::model::puzzle::{Puzzle, Question};
use crate::model::rules::{Effect, Op};

struct Checker<'a> {
    text: &'a str,
    outcome: &'a Outcome,
    problem: &'a Problem,
    map: &'a SourceMap,
    /// Messages count cells as the source does.
    geometry: Geometry,
    report: &'a mut Report,
}

/// Whether the checks of a puzzle look at its route, and not only at whether it has one.
pub fn needs_route(puzzle: &Puzzle, compiled: &Compiled) -> bool {
    !compiled.claims.is_empty()
        || puzzle.walk.is_some()
        || puzzle.survey.is_some()
        || puzzle.problem.goal_region == Some(GoalRegion::Edge)
}

/// Checks that the puzzle has a route, that its walk can be replayed and that its claims hold.
pub fn check(text: &str, outcome: &Outcome, compiled: &Compiled, allow_unsolvable: bool) -> Report {
    let (problem, map, mut report) = (outcome.problem(), &compiled.map, Report::default());
    report.allow(&compiled.allowed);
    let geometry = map.geometry.unwrap_or(problem.board.geometry);
    let mut checker = Checker { text, outcome, problem, map, geometry, report: &mut report };
    if let Err(cause) = checker.run(compiled, allow_unsolvable) {
        let fault = checker.why_there_is_no_answer(cause);
        report.push(fault);
    }
    report
}

impl Checker<'_> {
    fn run(&mut self, compiled: &Compiled, allow_unsolvable: bool) -> Result<(), GaveUp> {
        if self.outcome.puzzle.walk.is_some() {
            self.problem.start_cells().next().ok_or(GaveUp::NoStart)?;
        }
        let (arrival, work_before) = (self.replay(), self.outcome.budget.tally.work());
        // A walk always connects its own ends, so its route can wait until it is asked for.
        let is_unsolvable = !self.outcome.puzzle.rebuilt && self.outcome.least_cost()?.is_none();
        let is_expected = allow_unsolvable
            || self.problem.has_no_goal()
            || compiled.claims_incomplete
            || compiled.claims.iter().any(Claim::expects_no_route);
        let is_reported = is_unsolvable && !is_expected;
        let stuck = locks::StuckLocks::of(self.problem);
        let explained = if is_reported {
            self.explain_no_route(&stuck, &self.hint_budget(work_before))
        } else {
            Vec::new()
        };
        self.warn_of_locks(&stuck, &explained);
        self.warn_of_trivial_answers(&compiled.claims);
        self.try_questions()?;
        self.claims(&compiled.claims, arrival, is_reported)
    }

    /// Finds an overflow or a division by zero in a mark or a measure, where that takes no further search.
    fn try_questions(&self) -> Result<(), GaveUp> {
        let Some(survey) = &self.outcome.puzzle.survey else { return Ok(()) };
        let is_doubtful =
            |question: &Question| question.ops().any(Op::can_fail) && !survey.needs_search(question);
        let mut doubtful = survey.questions.iter().filter(|it| is_doubtful(it.1)).peekable();
        if doubtful.peek().is_some()
            && let Some(surveyor) = Surveyor::of(self.outcome)?
        {
            for (&question, _) in doubtful {
                surveyor.cells(question)?;
            }
        }
        Ok(())
    }

    fn why_there_is_no_answer(&self, cause: GaveUp) -> Diagnostic {
        let culprit = match cause {
            GaveUp::Fault(fault, cell, step) => return self.faulty_rule(fault, cell, step),
            GaveUp::States { grew, .. } | GaveUp::Memory { grew, .. } => self.culprit(grew),
            _ => None,
        };
        messages::gave_up(self.map.anchor, cause, culprit)
    }

    fn culprit(&self, grew: Growth) -> Option<Culprit<'_>> {
        let Rules { program, binding, .. } = &self.problem.rules;
        match grew {
            Growth::Counter { index, .. } => {
                let counter = program.counters.get(index)?;
                Some(Culprit { name: &counter.name, span: counter.span, effect: None })
            }
            Growth::Piece(index) => {
                let changes = [Effect::Drop(index), Effect::Push(index), Effect::Remove(index)];
                let changes_it = |&effect: &Effect| Some((effect, program.with_effect(effect).first()?.span));
                let (effect, span) = changes.iter().find_map(changes_it)?;
                Some(Culprit { name: &binding.pieces.list[index].name, span, effect: Some(effect) })
            }
            _ => None,
        }
    }

    fn faulty_rule(&self, fault: Fault, cell: Cell, step: Option<Step>) -> Diagnostic {
        faulty_rule(
            fault,
            self.locate(cell),
            step.map(|step| self.problem.rules.repertoire.word(step)).as_deref(),
        )
    }

    fn span(&self, cell: impl HasSpot) -> Option<Span> {
        self.map.cell_span(self.text, cell)
    }

    fn position(&self, cell: Cell) -> Position {
        self.geometry.position(cell)
    }

    fn locate(&self, cell: Cell) -> LocatedCell {
        LocatedCell { position: self.position(cell), span: self.span(cell) }
    }
}

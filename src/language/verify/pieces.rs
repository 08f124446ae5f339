//! The plain reasons why the pieces can never come to lie as a `finish` rule wants them.

use super::{Checker, messages};
use crate::base::diagnostic::Diagnostic;
use crate::engine::budget::Budget;
use crate::engine::solve::reachable;
use crate::language::verify::messages::PieceFault;
use crate::model::board::{Cell, Step, Tiling};
use crate::model::problem::{Freedom, Load, Problem, Situation};
use crate::model::rules::Effect;

impl Checker<'_> {
    pub(super) fn piece_in_the_way(&self, budget: &Budget) -> Option<Diagnostic> {
        let program = &self.problem.rules.program;
        program.with_effect(Effect::Finish).iter().find_map(|finish| {
            let (piece, fault) = match (finish.places_all(), finish.condition.as_none_left()) {
                (Some((&[piece], targets)), _) => (piece, self.why_never_placed(piece, targets)?),
                (_, Some(&[piece])) => (piece, self.why_never_gone(piece, budget)?),
                _ => return None,
            };
            Some(messages::piece_in_the_way(finish.span, &program.piece_names[piece], &fault))
        })
    }

    /// For `all PIECE on TARGETS`.
    fn why_never_placed(&self, index: usize, targets: usize) -> Option<PieceFault> {
        let (rules, board, nothing) = (&self.problem.rules, &self.problem.board, Load::default());
        let piece = &rules.binding.pieces.list[index];
        if rules.program.has(Effect::Remove(index)) || rules.program.moves_by_itself(index) {
            return None;
        }
        let at_start = Situation::at(self.problem, &nothing, self.problem.start);
        let is_target = |cell: Cell| at_start.is_of_kind(targets, cell);
        let mut astray = piece.first_cells.iter().copied().filter(|&cell| !is_target(cell)).peekable();
        astray.peek()?;
        let room = board.geometry.cells().filter(|&cell| is_target(cell)).count();
        // A push needs a cell for the walker on one side, and one for the piece on the other.
        let is_cornered = |&cell: &Cell| {
            [Step::LEFT, Step::UP]
                .iter()
                .all(|&side| !board.is_open(cell, side) || !board.is_open(cell, side.reversed()))
        };
        if !piece.is_solid {
            Some(PieceFault::NeverMoves)
        } else if room < piece.first_cells.len() {
            Some(PieceFault::Outnumbers(piece.first_cells.len(), room))
        } else if board.geometry.tiling() == Tiling::Square
            && !rules.program.has(Effect::Break)
            && !rules.program.plays(index)
        {
            astray.find(is_cornered).map(|cell| PieceFault::Cornered(self.locate(cell)))
        } else {
            None
        }
    }

    /// For `count(PIECE) = 0`.
    fn why_never_gone(&self, index: usize, budget: &Budget) -> Option<PieceFault> {
        let piece = &self.problem.rules.binding.pieces.list[index];
        piece.first_cells.first()?;
        if !self.problem.rules.program.has(Effect::Remove(index)) {
            return Some(PieceFault::NeverTaken);
        }
        if self.problem.rules.program.takes_from_afar(index) {
            return None;
        }
        let out_of_reach = |problem: &Problem| {
            let reached = (piece.freedom == Freedom::Vanishing).then(|| reachable(problem, budget))?.ok()?;
            piece.first_cells.iter().find(|&&cell| !reached.contains(cell))
        };
        // Walls alone often tell, and that takes no state for each set of pieces.
        let rules = Some(&self.problem.rules).filter(|rules| !rules.program.has(Effect::Stride));
        let relaxed = rules.map(|rules| Problem { rules: rules.moves_alone(), ..self.problem.clone() });
        let cell = relaxed.iter().chain([self.problem]).find_map(out_of_reach)?;
        Some(PieceFault::OutOfReach(self.locate(*cell)))
    }
}

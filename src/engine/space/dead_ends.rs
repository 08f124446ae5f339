//! The cells from which no pushes can bring a piece to where a `finish` rule wants it.

use super::Space;
use crate::base::flood::flood;
use crate::model::board::{Cell, CellSet, Tiling};
use crate::model::problem::{Load, Problem, Situation};
use crate::model::rules::Effect;

impl Space<'_> {
    /// For a search for routes, which need not push a piece to such a cell.
    pub fn without_dead_ends(self) -> Self {
        let program = &self.problem.rules.program;
        // On other boards, a step's reverse does not always undo it.
        let is_reversible = matches!(self.problem.board.geometry.tiling(), Tiling::Square | Tiling::Hex);
        let is_only_pushed = |&&piece: &&usize| {
            program.has(Effect::Push(piece))
                && !program.has(Effect::Remove(piece))
                && !program.moves_by_itself(piece)
        };
        let wanted = program
            .with_effect(Effect::Finish)
            .iter()
            .filter_map(|finish| finish.places_all())
            .filter(|_| is_reversible);
        let hopeful = wanted.flat_map(|(pieces, targets)| {
            pieces
                .iter()
                .filter(is_only_pushed)
                .map(move |&piece| (piece, pulled_from(self.problem, targets)))
        });
        Self { hopeful_cells: hopeful.collect(), ..self }
    }

    pub(super) fn is_dead_end(&self, piece: usize, cell: Cell) -> bool {
        self.hopeful_cells.iter().any(|(wanted, cells)| *wanted == piece && !cells.contains(cell))
    }
}

/// Where pulling takes a piece from the cells that pass a test, if only the drawn walls are in the way.
fn pulled_from(problem: &Problem, targets: usize) -> CellSet {
    let (board, nothing) = (&problem.board, Load::default());
    let (at_start, can_break) =
        (Situation::at(problem, &nothing, problem.start), problem.rules.program.has(Effect::Break));
    let targets = board.geometry.cells().filter(|&cell| at_start.is_of_kind(targets, cell));
    let has_room_to_push =
        |&(step, next): &_| can_break || board.passages(next).any(|(further, _)| further == step);
    let pulled = |cell| board.passages(cell).filter(has_room_to_push).map(|(_, next)| next);
    let mut reached = board.geometry.no_cells();
    flood(targets, |cell| reached.claim(cell), pulled).count();
    reached
}

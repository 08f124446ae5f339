//! The cells from which no pushes can bring a piece to where a `finish` rule wants it.

use super::Space;
use crate::base::flood::flood;
use crate::model::board::{Cell, Tiling};
use crate::model::problem::{Load, Problem, Situation};
use crate::model::rules::Effect;

/// Pieces that only pushes move, and the cells on which a route must leave them all.
pub struct PushGoal {
    pub pieces: Vec<usize>,
    pub targets: Vec<Cell>,
}

impl PushGoal {
    pub fn all(problem: &Problem) -> Vec<Self> {
        let (program, geometry, nothing) = (&problem.rules.program, problem.board.geometry, Load::default());
        // On other boards, a step's reverse does not always undo it.
        if !matches!(geometry.tiling(), Tiling::Square | Tiling::Hex) {
            return Vec::new();
        }
        let is_only_pushed = |&piece: &usize| {
            program.has(Effect::Push(piece))
                && !program.plays(piece)
                && !program.has(Effect::Remove(piece))
                && !program.moves_by_itself(piece)
        };
        let goal = |(pieces, test): (&[usize], usize)| {
            let pieces: Vec<_> = pieces.iter().copied().filter(is_only_pushed).collect();
            let is_target = |&cell: &Cell| Situation::at(problem, &nothing, cell).is_of_kind(test, cell);
            (!pieces.is_empty())
                .then(|| Self { pieces, targets: geometry.cells().filter(is_target).collect() })
        };
        program.finish_conditions().iter().filter_map(|condition| goal(condition.as_all_placed()?)).collect()
    }

    /// Where pulling takes a piece from some cells, and in how few pulls, if only the drawn walls are in the way.
    pub fn pulled_from(problem: &Problem, targets: &[Cell]) -> Vec<(Cell, u32)> {
        let (board, can_break) = (&problem.board, problem.rules.program.has(Effect::Break));
        let has_room_to_push =
            |&(step, next): &_| can_break || board.passages(next).any(|(further, _)| further == step);
        let pulled = |cell| board.passages(cell).filter(has_room_to_push).map(|(_, next)| next);
        let mut reached = board.geometry.no_cells();
        flood(targets.iter().copied(), |cell| reached.claim(cell), pulled).collect()
    }
}

impl Space<'_> {
    /// For a search for routes, which need not push a piece to such a cell.
    pub fn without_dead_ends(mut self) -> Self {
        for goal in PushGoal::all(self.problem) {
            let mut hopeful = self.problem.board.geometry.no_cells();
            for (cell, _) in PushGoal::pulled_from(self.problem, &goal.targets) {
                hopeful.insert(cell);
            }
            self.hopeful_cells.extend(goal.pieces.iter().map(|&piece| (piece, hopeful.clone())));
        }
        self
    }

    pub fn with_dead_ends(self) -> Self {
        Self { hopeful_cells: Vec::new(), ..self }
    }

    pub(super) fn is_dead_end(&self, piece: usize, cell: Cell) -> bool {
        self.hopeful_cells.iter().any(|(wanted, cells)| *wanted == piece && !cells.contains(cell))
    }
}

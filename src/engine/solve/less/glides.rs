//! A bound on the moves that are left, where `finish` wants played pieces on targets and they glide.
//!
//! Another piece may stop a glide anywhere, so a piece needs at least as many moves as a rook would.

use crate::base::flood::flood;
use crate::engine::machine::Machine;
use crate::engine::space::LoadId;
use crate::model::board::Cell;
use crate::model::problem::{Load, Situation};
use crate::model::rules::Effect;

/// A rook's flood passes over a whole row and column from each cell.
const MOST_CELLS: usize = 1 << 14;

pub struct Glides {
    pieces: Vec<usize>,
    unit: u64,
    /// For each cell, a rook's fewest moves to a target.
    moves: Vec<Option<u32>>,
}

impl Glides {
    pub fn of(machine: &Machine) -> Option<Self> {
        let (problem, nothing) = (machine.problem(), Load::default());
        let (program, board, geometry) = (&problem.rules.program, &problem.board, problem.board.geometry);
        let moves_like_a_rook = problem.rules.repertoire.picks_pieces
            && program.has(Effect::Glide)
            && machine.space.steps().iter().all(|step| step.is_straight());
        if !moves_like_a_rook || geometry.cell_count() > MOST_CELLS {
            return None;
        }
        let is_only_played = |&piece: &usize| {
            program.plays(piece)
                && !program.has(Effect::Push(piece))
                && !program.has(Effect::Remove(piece))
                && !program.moves_by_itself(piece)
        };
        let conditions = program.finish_conditions();
        let mut goals = conditions.iter().filter_map(|condition| condition.as_all_placed());
        let (pieces, test) = goals.find(|goal| goal.0.iter().all(is_only_played))?;
        let is_target = |&cell: &Cell| Situation::at(problem, &nothing, cell).is_of_kind(test, cell);
        let in_line = |from: Cell| {
            board.passages(from).flat_map(move |(step, first)| {
                let onward =
                    move |&cell: &Cell| board.passages(cell).find(|way| way.0 == step).map(|way| way.1);
                std::iter::successors(Some(first), onward).take_while(move |&cell| cell != from)
            })
        };
        let (mut reached, mut moves) = (geometry.no_cells(), vec![None; geometry.cell_count()]);
        for (cell, count) in flood(geometry.cells().filter(is_target), |cell| reached.claim(cell), in_line) {
            moves[geometry.index(cell)] = Some(count);
        }
        Some(Self { pieces: pieces.to_vec(), unit: problem.least_cost(), moves })
    }

    /// Returns `None` if a piece can never come to a target.
    #[inline]
    pub fn least_left(&self, machine: &Machine, load: u32) -> Option<u64> {
        let (problem, load) = (machine.problem(), &machine.space.loads()[LoadId::numbered(load)]);
        let cells =
            self.pieces.iter().flat_map(|&piece| problem.rules.binding.pieces.cells(&load.pieces, piece));
        let moves: Option<u32> = cells.map(|cell| self.moves[problem.board.geometry.index(cell)]).sum();
        Some(self.unit.saturating_mul(moves?.into()))
    }
}

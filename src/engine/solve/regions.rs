//! The groups that the floor falls into under the board's own moves.

use crate::base::flood::flood;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::Problem;

#[derive(Clone, Copy, Debug, Default)]
pub struct Regions {
    pub count: usize,
    /// The number of cells in the largest.
    pub largest: usize,
    /// The first cell that is not in one region with the start.
    pub cut_off: Option<Cell>,
}

impl Regions {
    /// Calls `visit` with each floor cell and the index of its region. Regions count in reading order.
    pub fn of(
        problem: &Problem,
        budget: &Budget,
        mut visit: impl FnMut(Cell, usize),
    ) -> Result<Self, GaveUp> {
        let board = &problem.board;
        let with_diagonals = problem.rules.diagonals.map(|diagonals| {
            let mut bare = Problem::new(board.clone());
            bare.rules.diagonals = Some(diagonals);
            bare
        });
        let mut space = with_diagonals.as_ref().map(Space::new);
        let mut beside = |cell| {
            let diagonals = space.as_mut().map(|space| {
                Step::DIAGONAL
                    .map(|step| Some(space.advance(State { cell, ..space.start() }, step).ok()?.0.cell))
            });
            board.passages(cell).map(|(_, next)| next).chain(diagonals.into_iter().flatten().flatten())
        };
        let (mut met, mut regions) = (board.floor().complement(), Self::default());
        let has_start = board.is_floor(problem.start);
        for first in board.floor().iter() {
            if met.contains(first) {
                continue;
            }
            budget.allows(0)?;
            let (mut size, mut holds_start) = (0, !has_start && regions.count == 0);
            for (cell, _) in flood([first], |cell| met.claim(cell), &mut beside) {
                visit(cell, regions.count);
                size += 1;
                holds_start |= cell == problem.start;
            }
            regions = Self {
                count: regions.count + 1,
                largest: regions.largest.max(size),
                cut_off: regions.cut_off.or((!holds_start).then_some(first)),
            };
        }
        Ok(regions)
    }
}

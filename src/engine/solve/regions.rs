//! The groups that the floor falls into under the board's own moves.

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
        let (mut unseen, mut regions, mut stack) = (board.floor(), Self::default(), Vec::new());
        let has_start = board.is_floor(problem.start);
        for first in board.floor().iter() {
            if !unseen.contains(first) {
                continue;
            }
            budget.allows(0)?;
            unseen.remove(first);
            stack.push(first);
            let (mut size, mut holds_start) = (0, !has_start && regions.count == 0);
            while let Some(cell) = stack.pop() {
                visit(cell, regions.count);
                (size, holds_start) = (size + 1, holds_start || cell == problem.start);
                let diagonal = space.iter_mut().flat_map(|space| {
                    Step::DIAGONAL.map(|step| space.advance(State { cell, ..space.start() }, step).ok())
                });
                for next in
                    board.passages(cell).map(|way| way.1).chain(diagonal.flatten().map(|(to, _)| to.cell))
                {
                    if unseen.contains(next) {
                        unseen.remove(next);
                        stack.push(next);
                    }
                }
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

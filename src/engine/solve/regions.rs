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

/// A cell, or the passage under a bridge on it.
#[derive(Clone, Copy)]
struct Place {
    cell: Cell,
    is_beneath: bool,
}

impl Regions {
    /// Calls `visit` with each floor cell and the index of its region, which for a bridge is that of its top.
    /// Regions count in reading order.
    pub fn of(
        problem: &Problem,
        budget: &Budget,
        mut visit: impl FnMut(Cell, usize),
    ) -> Result<Self, GaveUp> {
        let (board, rules) = (&problem.board, &problem.rules);
        let with_diagonals = rules.diagonals.map(|diagonals| {
            let mut bare = Problem::new(board.clone());
            bare.rules.diagonals = Some(diagonals);
            bare
        });
        let mut space = with_diagonals.as_ref().map(Space::new);
        let mut beside = |Place { cell, is_beneath }| {
            let diagonals = space.as_mut().map(|space| {
                Step::DIAGONAL.map(|step| {
                    Some((step, space.advance(State { cell, ..space.start() }, step).ok()?.0.cell))
                })
            });
            let passage = rules.bridge(cell).map(|top| if is_beneath { top.other() } else { top });
            let ways = problem.passages_along(cell, passage).chain(diagonals.into_iter().flatten().flatten());
            ways.map(|(step, cell)| Place { cell, is_beneath: rules.is_beneath(cell, step) })
        };
        let (floor, mut regions) = (board.floor(), Self::default());
        let mut met = [floor.complement(), floor.complement()];
        let places = floor.iter().flat_map(|cell| {
            let beneath = rules.bridge(cell).map(|_| Place { cell, is_beneath: true });
            [Place { cell, is_beneath: false }].into_iter().chain(beneath)
        });
        let has_start = board.is_floor(problem.start);
        for first in places {
            if met[usize::from(first.is_beneath)].contains(first.cell) {
                continue;
            }
            budget.allows(0)?;
            let (mut size, mut holds_start) = (0, !has_start && regions.count == 0);
            let claim = |place: Place| met[usize::from(place.is_beneath)].claim(place.cell);
            for (Place { cell, is_beneath }, _) in flood([first], claim, &mut beside) {
                if !is_beneath {
                    visit(cell, regions.count);
                }
                size += 1;
                holds_start |= cell == problem.start;
            }
            regions = Self {
                count: regions.count + 1,
                largest: regions.largest.max(size),
                cut_off: regions.cut_off.or((!holds_start).then_some(first.cell)),
            };
        }
        Ok(regions)
    }
}

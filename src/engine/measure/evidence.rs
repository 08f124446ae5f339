//! What to point at when a measure is more than a claim allows.

use crate::engine::budget::GaveUp;
use crate::engine::solve::{Outcome, rival};
use crate::engine::space::Route;
use crate::model::board::{Axis, Cell};
use crate::model::problem::Problem;

pub(super) type Finder = fn(&Outcome) -> Result<Option<Evidence>, GaveUp>;

pub(crate) enum Evidence {
    /// The fewest moves into a trap.
    Trap(Route),
    /// A route that is as cheap as the answer.
    Rival(Route),
    /// A cell, and what it is an example of.
    Cell(Cell, &'static str),
}

pub(super) fn trap(outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
    Ok(outcome.traps()?.way_in.clone().map(Evidence::Trap))
}

pub(super) fn second_route(outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
    Ok(rival(outcome.problem(), &outcome.budget)?.map(Evidence::Rival))
}

pub(super) fn other_region(outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
    Ok(outcome.regions()?.cut_off.map(|cell| Evidence::Cell(cell, "in another region")))
}

pub(super) fn dead_end(outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
    Ok(dead_ends(outcome.problem()).next().map(|cell| Evidence::Cell(cell, "a dead end")))
}

pub(super) fn farthest_cell(outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
    let (distances, mut cells) = (outcome.distances()?, outcome.problem().board.geometry.cells());
    Ok(cells
        .find(|&cell| distances.at(cell) == Some(distances.farthest()))
        .map(|cell| Evidence::Cell(cell, "as far as any cell")))
}

/// A bridge comes once for each of its passages that is one.
pub(super) fn dead_ends(problem: &Problem) -> impl Iterator<Item = Cell> {
    let (geometry, board) = (problem.board.geometry, &problem.board);
    let open_sides = move |cell| {
        let climbs = geometry
            .has_levels()
            .then(|| problem.passages_along(cell, None).filter(|way| geometry.is_upright(way.0)).count());
        geometry.sides(cell).filter(|&side| board.is_open(cell, side)).count() + climbs.unwrap_or(0)
    };
    let count = move |cell| match problem.rules.bridge(cell) {
        Some(_) => {
            let sides = Axis::BOTH.map(|axis| axis.steps().map(|side| board.is_open(cell, side)));
            sides.iter().filter(|[one, other]| one != other).count()
        }
        None => usize::from(open_sides(cell) == 1 && !problem.is_own_start(cell) && !problem.is_goal(cell)),
    };
    geometry
        .cells()
        .filter(|&cell| board.is_floor(cell))
        .flat_map(move |cell| std::iter::repeat_n(cell, count(cell)))
}

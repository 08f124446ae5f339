//! The cheapest routes of any problem.

use num_bigint::BigUint;

use super::Answer;
use super::corridor::Corridor;
use super::kernel::Quest;
use super::less;
use super::waves::{self, Meeting};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Purpose};
use crate::engine::space::Route;
use crate::model::board::CellSet;
use crate::model::problem::Problem;
use crate::model::rules::Cost;

/// Returns `None` if there is no route.
pub fn answer(problem: &Problem, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    let problem = &*problem.simplified();
    if !problem.is_plain() {
        return of_corridor(problem, budget, |corridor| Ok(corridor.answer()));
    }
    budget.tally.add(problem.board.geometry.cell_count() as u64 / 4);
    budget.allows(2 * size_of_val(problem.board.open.tiles()) as u64)?;
    match waves::direct::answer(problem) {
        None => Ok(Meeting::find(problem, waves::ROUND, budget)?.map(Meeting::answer)),
        direct => Ok(direct),
    }
}

/// What the answer costs, which takes neither the ties nor the way back. Returns `None` if there is no route.
pub fn least_cost(problem: &Problem, budget: &Budget) -> Result<Option<Cost>, GaveUp> {
    let problem = &*problem.simplified();
    if problem.is_plain() || problem.rules.is_euclidean() || problem.has_no_goal() {
        return Ok(answer(problem, budget)?.map(|answer| answer.route.cost()));
    }
    budget.share_with(|budget| {
        let mut machine = Machine::new(problem, Purpose::Routes, budget)?;
        Ok(less::search(&mut machine, Quest::LeastCost, less::PATIENCE, budget)?.least_cost())
    })
}

/// The first cheapest way to an end from the middle of a walk. Returns `None` if there is none.
#[cfg(feature = "plugin")]
pub fn onward(
    problem: &Problem,
    cell: crate::model::board::Cell,
    load: &crate::model::problem::Load,
    budget: &Budget,
) -> Result<Option<Route>, GaveUp> {
    if problem.has_no_goal() || problem.is_plain() {
        return Ok(answer(&Problem { start: cell, ..problem.clone() }, budget)?.map(|answer| answer.route));
    }
    // The rules are not simplified, since the load may hold what only the whole rules remember.
    budget.share_with(|budget| {
        let mut machine = Machine::new(problem, Purpose::Onward, budget)?;
        machine.begin_at(cell, load.clone());
        let settled = less::search(&mut machine, Quest::Routes, less::PATIENCE, budget)?;
        Ok(Corridor::of(&mut machine, settled, budget)?.map(|corridor| corridor.answer().route))
    })
}

/// Another route that is as good as the answer. Few ask for it, so it takes a search of its own.
pub fn rival(problem: &Problem, budget: &Budget) -> Result<Option<Route>, GaveUp> {
    let problem = &*problem.simplified();
    if problem.is_plain() {
        return Ok(Meeting::find(problem, waves::ROUND, budget)?.and_then(Meeting::rival));
    }
    Ok(of_corridor(problem, budget, |corridor| Ok(corridor.rival()))?.flatten())
}

/// How many cheapest routes there are. Returns `None` if a loop that costs nothing makes them countless.
pub fn count_best_routes(problem: &Problem, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
    let count = of_corridor(&problem.simplified(), budget, |corridor| corridor.count(budget))?;
    Ok(count.unwrap_or(Some(BigUint::ZERO)))
}

/// The cells that some cheapest route passes.
pub fn cells_of_best_routes(problem: &Problem, budget: &Budget) -> Result<CellSet, GaveUp> {
    let cells = of_corridor(&problem.simplified(), budget, |corridor| Ok(corridor.cells()))?;
    Ok(cells.unwrap_or_else(|| problem.board.geometry.no_cells()))
}

/// Finds the cheapest routes, and reads something off them unless there are none.
pub(super) fn of_corridor<T>(
    problem: &Problem,
    budget: &Budget,
    read: impl Fn(Corridor) -> Result<T, GaveUp>,
) -> Result<Option<T>, GaveUp> {
    if problem.has_no_goal() {
        return Ok(None);
    }
    budget.share_with(|budget| {
        let mut machine = Machine::new(problem, Purpose::Routes, budget)?;
        let settled = less::search(&mut machine, Quest::Routes, less::PATIENCE, budget)?;
        Corridor::of(&mut machine, settled, budget)?.map(&read).transpose()
    })
}

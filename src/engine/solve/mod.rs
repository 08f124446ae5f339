//! Works out what a puzzle's source leaves implicit.

mod best;
mod best_routes;
mod breach;
mod dense;
mod difficulty;
mod distances;
mod frontier;
mod growth;
mod outcome;
mod reach;
mod rebuild;
mod regions;
mod search;
mod states;
mod sweep;
mod table;
mod trace;
mod traps;
mod waves;

pub use best_routes::BestRoutes;
pub use breach::fewest_walls;
pub use difficulty::Difficulty;
pub use distances::Distances;
pub use outcome::{Outcome, names};
pub use reach::{Reach, reachable};
pub use rebuild::walls as walls_around;
pub use regions::Regions;
pub use table::StateTable;
pub use trace::{Ending, Halt, Progress, Sighting, Trace};
pub use traps::Traps;

use self::best::Best;
use self::states::Ways;
use self::waves::Meeting;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Moves, Route};
use crate::model::problem::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The first shortest route in the puzzle's order of moves.
    pub route: Route,
    pub is_unique: bool,
}

/// A tuned search leaves the puzzle to the general one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Declined;

/// On a smaller or narrower grid, the dense search's arrays would be mostly border.
const DENSE_SIDE: usize = 16;

/// Returns `None` if there is no route.
pub fn answer(grid: &Problem, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    if grid.has_no_goal() {
        return Ok(None);
    }
    let grid = grid.without_idle_rules();
    let grid = grid.folded();
    let grid = &*grid.without_idle_rules();
    if grid.is_plain() {
        budget.tally.add(0, grid.board.geometry.cell_count() as u64 / 4);
        budget.allows(2 * size_of_val(grid.board.open.tiles()) as u64)?;
        return match waves::direct::answer(grid) {
            None => Ok(Meeting::find(grid, waves::ROUND, budget)?.map(Meeting::answer)),
            direct => Ok(direct),
        };
    }
    let is_roomy = grid.board.geometry.rows.min(grid.board.geometry.cols) >= DENSE_SIDE;
    let tuned = match grid.rules.has_costs() {
        false => sweep::answer(grid, budget),
        true if is_roomy => dense::answer(grid, budget).map(Ok),
        true => Err(Declined),
    };
    tuned.unwrap_or_else(|Declined| general_answer(grid, budget))
}

/// The answer of the search that takes any problem.
fn general_answer(grid: &Problem, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    Ok(Best::find(Moves::for_best_routes(grid), Ways::First, budget)?.map(Best::answer))
}

/// Another route that is as good as the answer. Few ask for it, so it takes a search of its own.
pub fn rival(grid: &Problem, budget: &Budget) -> Result<Option<Route>, GaveUp> {
    Ok(if grid.has_no_goal() {
        None
    } else if grid.is_plain() {
        Meeting::find(grid, waves::ROUND, budget)?.and_then(Meeting::rival)
    } else {
        Best::find(Moves::for_best_routes(grid), Ways::Every, budget)?.and_then(Best::rival)
    })
}

/// A row for a test's grid. Each cell comes with whether thin walls stand to its right and below it.
#[cfg(test)]
fn written(row: &[(char, [bool; 2])], is_thin: bool) -> String {
    if !is_thin {
        return row.iter().map(|cell| cell.0).chain(['\n']).collect();
    }
    let room = |&(symbol, [right, _]): &(char, [bool; 2])| {
        [if "#.".contains(symbol) { ' ' } else { symbol }, if right { '|' } else { ' ' }]
    };
    let below: String = row.iter().map(|cell| if cell.1[1] { "-+" } else { " +" }).collect();
    format!("|{}\n+{below}\n", row.iter().flat_map(room).collect::<String>())
}

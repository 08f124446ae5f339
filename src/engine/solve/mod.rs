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
pub fn answer(problem: &Problem, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    if problem.has_no_goal() {
        return Ok(None);
    }
    let problem = problem.without_idle_rules();
    let problem = problem.folded();
    let problem = &*problem.without_idle_rules();
    if problem.is_plain() {
        budget.tally.add(0, problem.board.geometry.cell_count() as u64 / 4);
        budget.allows(2 * size_of_val(problem.board.open.tiles()) as u64)?;
        return match waves::direct::answer(problem) {
            None => Ok(Meeting::find(problem, waves::ROUND, budget)?.map(Meeting::answer)),
            direct => Ok(direct),
        };
    }
    let is_roomy = problem.board.geometry.rows.min(problem.board.geometry.cols) >= DENSE_SIDE;
    let tuned = match problem.rules.has_costs() {
        false => sweep::answer(problem, budget),
        true if is_roomy => dense::answer(problem, budget).map(Ok),
        true => Err(Declined),
    };
    tuned.unwrap_or_else(|Declined| general_answer(problem, budget))
}

/// The answer of the search that takes any problem.
fn general_answer(problem: &Problem, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    Ok(Best::find(Moves::for_best_routes(problem), Ways::First, budget)?.map(Best::answer))
}

/// Another route that is as good as the answer. Few ask for it, so it takes a search of its own.
pub fn rival(problem: &Problem, budget: &Budget) -> Result<Option<Route>, GaveUp> {
    Ok(if problem.has_no_goal() {
        None
    } else if problem.is_plain() {
        Meeting::find(problem, waves::ROUND, budget)?.and_then(Meeting::rival)
    } else {
        Best::find(Moves::for_best_routes(problem), Ways::Every, budget)?.and_then(Best::rival)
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

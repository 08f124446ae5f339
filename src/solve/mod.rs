//! Works out what a puzzle's source leaves implicit.

mod best;
mod breach;
mod difficulty;
mod distances;
mod frontier;
mod outcome;
mod reach;
mod rebuild;
mod search;
mod states;
mod table;
mod trace;
mod waves;

pub use breach::fewest_walls;
pub use difficulty::Difficulty;
pub use distances::Distances;
pub use outcome::Outcome;
pub use reach::{Reach, reachable};
pub use rebuild::walls as walls_around;
pub use table::StateTable;
pub use trace::{Ending, Halt, Progress, Sighting, Trace};

use self::best::Best;
use self::waves::Meeting;
use crate::budget::{Budget, GaveUp};
use crate::maze::Grid;
use crate::space::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The first shortest route in the puzzle's order of moves.
    pub route: Route,
    pub is_unique: bool,
}

/// Nothing if there is no route.
pub fn answer(grid: &Grid, budget: &Budget) -> Result<Option<Answer>, GaveUp> {
    Ok(Found::by_fittest_search(grid, budget)?.map(|found| match found {
        Found::ByWaves(meeting) => meeting.answer(),
        Found::ByStates(best) => best.answer(),
    }))
}

/// Another route that is as good as the answer. Few ask for it, so it takes a search of its own.
pub fn rival(grid: &Grid, budget: &Budget) -> Result<Option<Route>, GaveUp> {
    Ok(Found::by_fittest_search(grid, budget)?.and_then(|found| match found {
        Found::ByWaves(meeting) => meeting.rival(),
        Found::ByStates(best) => best.rival(),
    }))
}

enum Found<'a> {
    ByWaves(Box<Meeting<'a>>),
    ByStates(Box<Best<'a>>),
}

impl<'a> Found<'a> {
    fn by_fittest_search(grid: &'a Grid, budget: &'a Budget) -> Result<Option<Self>, GaveUp> {
        Ok(if grid.is_plain() {
            Meeting::find(grid, waves::ROUND, budget)?.map(Box::new).map(Self::ByWaves)
        } else {
            Best::find(grid, budget)?.map(Box::new).map(Self::ByStates)
        })
    }
}

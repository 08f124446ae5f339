//! Works out what a puzzle's source leaves implicit.

mod breach;
mod corridor;
mod difficulty;
mod distances;
mod hope;
mod kernel;
mod less;
mod outcome;
mod reach;
mod regions;
mod routes;
mod table;
mod trace;
mod traps;
mod waves;

pub use breach::{OuterWall, fewest_walls};
pub use difficulty::Difficulty;
pub use distances::Distances;
pub use outcome::{Outcome, names};
pub use reach::{Reach, reachable};
pub use regions::Regions;
#[cfg(feature = "plugin")]
pub use routes::onward;
pub use routes::{answer, cells_of_best_routes, count_best_routes, least_cost, rival};
pub use table::{StateTable, Try};
pub use trace::{Ending, Halt, Progress, Sighting, Trace};
pub use traps::Traps;

use crate::engine::space::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The first shortest route in the puzzle's order of moves.
    pub route: Route,
    pub is_unique: bool,
}

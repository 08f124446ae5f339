//! Works out what a puzzle's source leaves implicit.

mod breach;
mod distances;
mod reach;
mod rebuild;
mod states;
mod tiles;
mod waves;

use std::sync::OnceLock;

pub use breach::fewest_walls;
pub use distances::Distances;
pub use reach::Reach;
pub use rebuild::walls as walls_around;

use crate::maze::{Bitmap, Cell, Grid, Puzzle, Step};

/// The first shortest route in the puzzle's order of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub moves: Vec<Step>,
    pub end: Cell,
    /// Another route that is as short, if there is any.
    pub rival: Option<Vec<Step>>,
}

/// The search under the rules met more states than the limit allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyStates;

/// A puzzle and its answers. Each is worked out when it is first asked for.
#[derive(Debug)]
pub struct Outcome {
    pub puzzle: Puzzle,
    route: OnceLock<Result<Option<Route>, TooManyStates>>,
    distances: OnceLock<Result<Distances, TooManyStates>>,
    walls: OnceLock<Bitmap>,
}

impl Outcome {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, route: OnceLock::new(), distances: OnceLock::new(), walls: OnceLock::new() }
    }

    pub fn grid(&self) -> &Grid {
        &self.puzzle.grid
    }

    pub fn search(&self) -> Result<Option<&Route>, TooManyStates> {
        self.route
            .get_or_init(|| shortest_route(self.grid()))
            .as_ref()
            .map(Option::as_ref)
            .map_err(|&fault| fault)
    }

    /// A search that hits the limit is an error of `verify`, so it never passes for "no route".
    pub fn route(&self) -> Option<&Route> {
        self.search().ok().flatten()
    }

    pub fn distances(&self) -> Result<&Distances, TooManyStates> {
        self.distances.get_or_init(|| Distances::of(self.grid())).as_ref().map_err(|&fault| fault)
    }

    /// In a rebuilt maze, what is neither wall nor floor is outside.
    pub fn walls(&self) -> &Bitmap {
        let floor = &self.grid().floor;
        self.walls
            .get_or_init(|| if self.puzzle.rebuilt { rebuild::walls(floor) } else { floor.complement() })
    }
}

pub fn shortest_route(grid: &Grid) -> Result<Option<Route>, TooManyStates> {
    if grid.rules.is_plain() { Ok(waves::shortest_route(grid)) } else { states::shortest_route(grid) }
}

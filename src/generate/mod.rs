//! New puzzles. The same request gives the same maze in every release.

mod carve;
mod random;

use self::random::Random;
use crate::diagnostic::catalog::Unmakeable;
use crate::maze::{Artwork, Bitmap, Cell, Declarations, Figures, Geometry, Grid, Puzzle};
use crate::solve::{Distances, Outcome, answer, fewest_walls};
use crate::{Budget, convert, limits};

/// How many cells all attempts at `min_steps` may take together.
const EFFORT: usize = 3_000_000;
const MOST_ATTEMPTS: usize = 500;
/// The time that Wilson's algorithm takes grows with the square of the longer side.
const WILSON_SIDE: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    Backtracker,
    Wilson,
    Scatter,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
    pub thin: bool,
    pub algorithm: Algorithm,
    /// The percentage of the walls between rooms to remove again.
    pub loops: u8,
    /// For `Scatter`, the percentage of walls.
    pub walls: u8,
    pub min_steps: usize,
}

/// The source of a puzzle that has a route, or why there can be none.
pub fn generate(request: &Request) -> Result<String, Unmakeable> {
    let geometry = request.geometry()?;
    let (rows, cols) = geometry.stored_size();
    let mut random = Random::new(request.seed);
    let mut longest = 0;
    for _ in 0..(EFFORT / (rows * cols)).clamp(1, MOST_ATTEMPTS) {
        let mut grid = request.attempt(geometry, &mut random);
        if steps(&grid) < request.min_steps {
            grid.start = farthest_from_start(&grid);
            grid.goals = vec![farthest_from_start(&grid)];
        }
        longest = longest.max(steps(&grid));
        if longest >= request.min_steps {
            return Ok(source(grid));
        }
    }
    Err(Unmakeable::NoneLongEnough { steps: request.min_steps, longest })
}

impl Request {
    fn geometry(&self) -> Result<Geometry, Unmakeable> {
        let geometry = if self.thin {
            Geometry::rooms(self.rows, self.cols)
        } else {
            Geometry::blocks(self.rows, self.cols)
        };
        let cells = || geometry.stored_size().0.saturating_mul(geometry.stored_size().1);
        let rooms = if self.thin || self.algorithm == Algorithm::Scatter {
            geometry
        } else {
            carve::rooms_in(geometry)
        };
        if self.rows.max(self.cols) > limits::CELLS || cells() > limits::CELLS {
            Err(Unmakeable::TooManyCells)
        } else if let Some(limit) = limit_on_source(geometry) {
            Err(limit)
        } else if rooms.rows * rooms.cols < 2 {
            Err(Unmakeable::TooSmall)
        } else if self.algorithm == Algorithm::Wilson && rooms.rows.max(rooms.cols) > WILSON_SIDE {
            Err(Unmakeable::TooSlowForWilson { side: WILSON_SIDE })
        } else if self.min_steps >= self.rows * self.cols {
            Err(Unmakeable::TooFewCellsFor { steps: self.min_steps })
        } else {
            Ok(geometry)
        }
    }

    fn attempt(&self, geometry: Geometry, random: &mut Random) -> Grid {
        if self.algorithm == Algorithm::Scatter {
            return scatter(geometry, self.walls, random);
        }
        let rooms = if self.thin { geometry } else { carve::rooms_in(geometry) };
        let mut floor = if self.algorithm == Algorithm::Wilson {
            carve::wilson(rooms, random)
        } else {
            carve::backtracker(rooms, random)
        };
        carve::add_loops(&mut floor, rooms, self.loops, random);
        if self.thin { Grid::new(rooms, floor) } else { carve::stretch(&floor, geometry, random) }
    }
}

/// The limit on a file, if any, that the maze would pass once it is written out.
fn limit_on_source(geometry: Geometry) -> Option<Unmakeable> {
    /// More than the statements around the rows take, in bytes or in pieces.
    const SPARE: usize = 256;
    let lines = geometry.stored_size().0;
    let width = if geometry.has_thin_walls() { convert::thin_width(geometry) } else { geometry.cols };
    if lines + SPARE > limits::SOURCE_PIECES {
        Some(Unmakeable::TooManyLines)
    } else {
        let bytes = lines.saturating_mul("  ".len() + width + 1);
        (bytes > limits::SOURCE_BYTES - SPARE).then_some(Unmakeable::TooManyBytes)
    }
}

/// Walls at random, less the fewest that stand in the way.
fn scatter(geometry: Geometry, walls: u8, random: &mut Random) -> Grid {
    let (rows, cols) = geometry.stored_size();
    let floor = Bitmap::from_fn(rows, cols, |cell| {
        let is_frame = geometry.has_thin_walls() && (geometry.is_post(cell) || geometry.is_on_ring(cell));
        geometry.has_thin_walls() && geometry.is_place(cell) || !is_frame && !random.chance(walls)
    });
    let mut grid = Grid::new(geometry, floor);
    let in_the_way = [grid.start, grid.goals[0]];
    in_the_way.into_iter().for_each(|cell| grid.floor.insert(cell));
    fewest_walls(&grid, false, &Budget::default())
        .into_iter()
        .flatten()
        .for_each(|wall| grid.floor.insert(wall));
    grid
}

fn steps(grid: &Grid) -> usize {
    answer(grid, &Budget::default()).ok().flatten().map_or(0, |answer| answer.route.steps().len())
}

fn farthest_from_start(grid: &Grid) -> Cell {
    let distances = Distances::of(grid, &Budget::default()).ok();
    let farthest = distances.and_then(|distances| {
        grid.geometry.places().find(|&cell| distances.at(cell) == Some(distances.farthest()))
    });
    farthest.unwrap_or(grid.start)
}

fn source(grid: Grid) -> String {
    let puzzle = Puzzle {
        name: None,
        title: None,
        grid,
        walk: None,
        rebuilt: false,
        claims: Vec::new(),
        declarations: Declarations::default(),
        artwork: Artwork::default(),
        figures: Figures::default(),
    };
    let outcome = Outcome::new(puzzle, Budget::default());
    let steps = outcome.route().map_or(0, |route| route.steps().len());
    format!("{}expect steps {steps}\n", convert::write_maze(&[outcome]).text)
}

//! New puzzles.

mod carve;
mod distinct;
mod ends;
mod mask;
mod recipe;
mod series;

use mask::Mask;
use rand::{RngExt, SeedableRng};
pub use recipe::Recipe;

use crate::board::{Bitmap, Board, Geometry, Wall};
use crate::diagnostic::catalog::Unmakeable;
use crate::problem::Problem;
use crate::puzzle::{Artwork, Declarations, Figures, Puzzle};
use crate::solve::{Outcome, answer, fewest_walls};
use crate::{Budget, convert, limits};

/// How many cells all attempts at `min_steps` may take together.
const EFFORT: usize = 3_000_000;
const MOST_ATTEMPTS: usize = 500;
/// The time that Wilson's algorithm takes grows with the square of the longer side.
const WILSON_SIDE: usize = 20_000;

/// The same seed gives the same numbers on every platform.
type Random = rand_pcg::Pcg32;

/// How the walls of a new maze are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors.
    Backtracker,
    /// Every maze without loops is equally likely. It has many short dead ends.
    Wilson,
    /// Random walls, as in a judge's test data.
    Scatter,
}

/// Rows and columns.
pub type Size = (usize, usize);

/// The source of the puzzles, and the size of the first, which a mask may have decided.
pub fn generate(recipe: &Recipe) -> Result<(String, Size), Unmakeable> {
    recipe.check()?;
    let mask = recipe.mask.as_ref().map(|file| Mask::read(file, recipe.size.is_some())).transpose()?;
    let size = recipe.size.or(mask.as_ref().map(|mask| recipe.size_of(mask))).ok_or(Unmakeable::NoSize)?;
    let sizes = recipe.sizes(size).map(|size| recipe.geometry(size)).collect::<Result<Vec<_>, _>>()?;
    check_source_limits(&sizes, recipe.count.is_some())?;
    let name = |number: usize| {
        recipe.count.map(|count| format!("{number:0digits$}", digits = count.to_string().len()))
    };
    let grids = recipe.grids(mask.as_ref(), &sizes)?.into_iter().zip(1..);
    let outcomes: Vec<_> = grids.map(|(grid, number)| outcome(grid, name(number))).collect();
    Ok((convert::write_puzzles(&outcomes, recipe.count.is_some()).text, size))
}

/// The mazes of one size that a recipe can give.
struct Maker<'a> {
    recipe: &'a Recipe,
    geometry: Geometry,
    /// The places that walls are laid between, with the outside and the ends, but no floor.
    plot: Problem,
}

impl Recipe {
    /// The size that has a room for each of the mask's cells.
    fn size_of(&self, mask: &Mask) -> Size {
        let (rows, cols) = mask.size();
        let has_walls_as_cells = !self.thin && self.algorithm != Algorithm::Scatter;
        if has_walls_as_cells { Geometry::rooms(rows, cols).lattice_size() } else { (rows, cols) }
    }

    /// The places that walls are laid between.
    fn rooms(&self, geometry: Geometry) -> Geometry {
        if self.thin || self.algorithm == Algorithm::Scatter { geometry } else { carve::rooms_in(geometry) }
    }

    fn geometry(&self, (rows, cols): Size) -> Result<Geometry, Unmakeable> {
        let geometry = if self.thin { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) };
        let cells = || geometry.lattice_size().0.saturating_mul(geometry.lattice_size().1);
        let rooms = self.rooms(geometry);
        if rows.max(cols) > limits::CELLS || cells() > limits::CELLS {
            Err(Unmakeable::TooManyCells)
        } else if rooms.rows * rooms.cols < 2 {
            Err(Unmakeable::TooSmall)
        } else if self.algorithm == Algorithm::Wilson && rooms.rows.max(rooms.cols) > WILSON_SIDE {
            Err(Unmakeable::TooSlowForWilson { side: WILSON_SIDE })
        } else if self.min_steps >= rows * cols {
            Err(Unmakeable::TooFewCellsFor { steps: self.min_steps })
        } else {
            Ok(geometry)
        }
    }
}

impl<'a> Maker<'a> {
    fn new(recipe: &'a Recipe, mask: Option<&Mask>, geometry: Geometry) -> Result<Self, Unmakeable> {
        let rooms = recipe.rooms(geometry);
        let (rows, cols) = rooms.lattice_size();
        let mut plot = Problem::new(Board::new(rooms, Bitmap::new(rows, cols)));
        if let Some(mask) = mask {
            plot.board.set_outside(&mask.outside(rooms)?);
            let inside = || rooms.cells().filter(|&room| !plot.board.is_outside(room));
            let (first, last) = inside().next().zip(inside().last()).ok_or(Unmakeable::MaskInPieces)?;
            (plot.start, plot.goals) = (first, vec![last]);
        }
        Ok(Self { recipe, geometry, plot })
    }

    fn cells(&self) -> usize {
        self.geometry.lattice_size().0 * self.geometry.lattice_size().1
    }

    /// A maze that has a route.
    fn make(&self, seed: u64) -> Result<Problem, Unmakeable> {
        let (&Recipe { min_steps, openings, .. }, mut random) = (self.recipe, Random::seed_from_u64(seed));
        let mut longest = 0;
        for _ in 0..(EFFORT / self.cells()).clamp(1, MOST_ATTEMPTS) {
            let mut grid = self.attempt(&mut random);
            if min_steps > 0 && steps(&grid) < min_steps {
                ends::move_apart(&mut grid, openings);
            }
            if openings {
                ends::cut_openings(&mut grid);
            }
            if min_steps > 0 && openings && ends::share_a_corner(&grid) {
                continue;
            }
            longest = longest.max(if min_steps > 0 { steps(&grid) } else { 0 });
            if longest >= min_steps {
                return Ok(grid);
            }
        }
        Err(Unmakeable::NoneLongEnough { steps: min_steps, longest })
    }

    fn attempt(&self, random: &mut Random) -> Problem {
        let (recipe, plot) = (self.recipe, &self.plot);
        let mut board = match recipe.algorithm {
            Algorithm::Scatter => return scatter(plot, recipe.walls, random),
            Algorithm::Wilson => carve::wilson(plot, random),
            Algorithm::Backtracker => carve::backtracker(plot, random),
        };
        carve::add_loops(&mut board, recipe.loops, random);
        let lattice = Problem { board, ..plot.clone() };
        if recipe.thin { lattice } else { carve::stretch(&lattice, self.geometry, random) }
    }
}

/// Refuses mazes that would pass a limit on a file once they are written out.
fn check_source_limits(sizes: &[Geometry], are_named: bool) -> Result<(), Unmakeable> {
    /// More than the statements around a grid's rows take.
    const SPARE_PIECES: usize = 16;
    const SPARE_BYTES: usize = 256;
    let (mut pieces, mut bytes, indent) = (0_usize, 0_usize, if are_named { 4 } else { 2 });
    for &geometry in sizes {
        let lines = geometry.lattice_size().0;
        let width = if geometry.has_thin_walls() { convert::thin_width(geometry) } else { geometry.cols };
        pieces = pieces.saturating_add(lines + SPARE_PIECES);
        bytes = bytes.saturating_add(lines.saturating_mul(indent + width + 1)).saturating_add(SPARE_BYTES);
    }
    if pieces > limits::SOURCE_PIECES {
        Err(Unmakeable::TooManyLines)
    } else if bytes > limits::SOURCE_BYTES {
        Err(Unmakeable::TooManyBytes)
    } else {
        Ok(())
    }
}

/// Walls at random, less the fewest that stand in the way.
fn scatter(plot: &Problem, walls: u8, random: &mut Random) -> Problem {
    let (mut grid, Board { geometry, open, .. }) = (plot.clone(), &plot.board);
    grid.board.open = Bitmap::from_fn(open.rows(), open.cols(), |spot| match geometry.has_thin_walls() {
        _ if plot.board.is_outside(spot) => false,
        true => {
            geometry.cell_on(spot).is_some()
                || carve::is_inner_wall(&plot.board, spot) && !random.random_ratio(walls.into(), 100)
        }
        false => !random.random_ratio(walls.into(), 100),
    });
    [plot.start, plot.goals[0]].into_iter().for_each(|end| grid.board.remove_wall(Wall::Block(end)));
    fewest_walls(&grid, false, &Budget::default())
        .into_iter()
        .flatten()
        .for_each(|wall| grid.board.remove_wall(wall));
    grid
}

fn steps(grid: &Problem) -> usize {
    answer(grid, &Budget::default()).ok().flatten().map_or(0, |answer| answer.route.steps().len())
}

/// The puzzle that claims its own answer.
fn outcome(grid: Problem, name: Option<String>) -> Outcome {
    let puzzle = Puzzle {
        name,
        title: None,
        grid,
        walk: None,
        rebuilt: false,
        claims: Vec::new(),
        declarations: Declarations::default(),
        artwork: Artwork::default(),
        figures: Figures::default(),
    };
    let mut outcome = Outcome::new(Box::new(puzzle), Budget::default());
    let claim =
        outcome.route().map_or("unsolvable".to_owned(), |route| format!("steps {}", route.steps().len()));
    outcome.puzzle.claims.push(claim);
    outcome
}

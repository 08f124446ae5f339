//! New puzzles.

mod blocks;
mod carve;
mod distinct;
mod ends;
mod invent;
mod mask;
pub mod messages;
mod place;
mod plot;
mod recipe;
mod series;
mod weave;

pub use invent::invent;
use mask::Mask;
pub use place::Place;
use rand::{RngExt, SeedableRng};
pub use recipe::Recipe;

use crate::base::limits;
use crate::driver::generate::messages::Unmakeable;
use crate::driver::generate::plot::WallKind;
use crate::engine::budget::Budget;
use crate::engine::solve::{Outcome, OuterWall, answer, fewest_walls};
use crate::language::convert;
use crate::model::board::{Board, Geometry, Tiling, Wall};
use crate::model::problem::Problem;
use crate::model::puzzle::{Artwork, Declarations, Figures, Puzzle, Symbols, WrittenClaim};
use crate::render::Fonts;

/// How many cells all attempts at `min_steps` may take together.
const EFFORT: usize = 3_000_000;
const MOST_ATTEMPTS: usize = 500;
/// The most stairs between two levels.
const STAIRS: usize = 4;

/// The same seed gives the same numbers on every platform.
type Random = rand_pcg::Pcg32;

/// How the walls of a new maze are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors.
    Backtracker,
    /// Every maze without loops is equally likely. It has many short dead ends.
    Wilson,
    /// It grows from one cell, so that corridors are short and radiate from there.
    Prim,
    /// It joins regions at random, which gives an even texture of short dead ends.
    Kruskal,
    /// Random walls, as in a judge's test data.
    Scatter,
}

/// The shape of a whole board of hexagons or triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Outline {
    /// Six equal sides, of which two are level.
    Hexagon,
    /// Three equal sides, with the tip at the top.
    Triangle,
}

/// Rows and columns.
pub type Size = (usize, usize);

/// The source of the puzzles, and the size of the first, which a mask may have decided.
pub fn generate(recipe: &Recipe, fonts: &Fonts) -> Result<(String, Size), Unmakeable> {
    let (mask, size, sizes) = recipe.shapes(fonts)?;
    check_source_limits(
        &sizes.iter().map(|&size| recipe.geometry(size)).collect::<Result<Vec<_>, _>>()?,
        recipe.count.is_some(),
    )?;
    let problems = recipe.problems(mask.as_ref(), &sizes)?.into_iter().zip(1..);
    let outcomes: Vec<_> = problems.map(|(problem, number)| outcome(problem, recipe.name(number))).collect();
    Ok((convert::write_puzzles(&outcomes, recipe.count.is_some()).text, size))
}

/// The mazes of one size that a recipe can give.
struct Maker<'a> {
    recipe: &'a Recipe,
    geometry: Geometry,
    /// The rooms that walls are laid between, all shut.
    plot: Board,
    /// Where corridors are dug, the blocks that they are dug in.
    rock: Option<Board>,
}

impl<'a> Maker<'a> {
    fn new(recipe: &'a Recipe, mask: Option<&Mask>, size: Size) -> Result<Self, Unmakeable> {
        let is_scattered = recipe.algorithm == Algorithm::Scatter;
        let is_dug = !recipe.thin && !is_scattered && !recipe.is_stretched();
        let rock = is_dug.then(|| recipe.plot(size, WallKind::Blocks, mask)).transpose()?;
        Ok(Self {
            recipe,
            geometry: recipe.geometry(size)?,
            plot: recipe.plot(size, if is_scattered { recipe.wall_kind() } else { WallKind::Thin }, mask)?,
            rock,
        })
    }

    fn cells(&self) -> usize {
        self.geometry.lattice_size().0 * self.geometry.lattice_size().1
    }

    /// A maze that has a route.
    fn make(&self, seed: u64) -> Result<Problem, Unmakeable> {
        let (&Recipe { min_steps, openings, .. }, mut random) = (self.recipe, Random::seed_from_u64(seed));
        let (mut longest, mut has_ends) = (0, false);
        for _ in 0..(EFFORT / self.cells()).clamp(1, MOST_ATTEMPTS) {
            let mut problem = match self.attempt(&mut random) {
                // A doorway between two rooms is open in only some mazes.
                Err(Unmakeable::EndInWall) => continue,
                made => made?,
            };
            has_ends = true;
            if min_steps > 0 && steps(&problem) < min_steps {
                ends::move_apart(&mut problem, self.recipe);
            }
            if openings {
                ends::cut_openings(&mut problem, self.recipe)?;
            }
            if min_steps > 0 && openings && ends::share_a_corner(&problem) {
                continue;
            }
            longest = longest.max(if min_steps > 0 { steps(&problem) } else { 0 });
            if longest >= min_steps {
                return Ok(problem);
            }
        }
        Err(if has_ends {
            Unmakeable::NoneLongEnough { steps: min_steps, longest }
        } else {
            Unmakeable::EndInWall
        })
    }

    fn attempt(&self, random: &mut Random) -> Result<Problem, Unmakeable> {
        let (recipe, mut plot) = (self.recipe, self.plot.clone());
        let [start, goal] = match &plot.outside {
            None => plot.usual_ends(),
            Some(_) => {
                [carve::rooms(&plot).next(), carve::rooms(&plot).last()].map(Option::unwrap_or_default)
            }
        };
        plot.stairs = plot::stairs(&plot, STAIRS, |cell| cell != start && cell != goal, random)?;
        let with_ends = |board| Problem { start, goals: vec![goal], ..Problem::new(board) };
        if recipe.algorithm == Algorithm::Scatter {
            let mut problem = with_ends(plot);
            ends::place(&mut problem, recipe, true, random)?;
            return Ok(scatter(problem, recipe.walls, random));
        }
        let mut board = carve::tree(recipe.algorithm, &plot, random);
        let crossings =
            if recipe.weave > 0 { weave::weave(&mut board, recipe.weave, random) } else { Vec::new() };
        if recipe.loops > 0 && self.rock.is_none() {
            let tree = board.clone();
            carve::remove_share(
                &mut board,
                carve::inner_sides(&tree).filter(|&wall| tree.stands(wall)),
                recipe.loops,
                random,
            );
        }
        let mut problem = match &self.rock {
            Some(rock) => blocks::dig(&board, rock, recipe.loops, random)?,
            None => {
                let mut thin = with_ends(board);
                weave::build(&mut thin, crossings, random);
                if recipe.thin { thin } else { blocks::stretch(&thin, self.geometry, random) }
            }
        };
        ends::place(&mut problem, recipe, false, random).map(|()| problem)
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
        let width = if geometry.has_thin_walls() {
            convert::thin_width(geometry) + 2
        } else {
            geometry.cols << usize::from(geometry.tiling() != Tiling::Square)
        };
        pieces = pieces.saturating_add(lines + SPARE_PIECES * geometry.levels());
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
fn scatter(mut problem: Problem, walls: u8, random: &mut Random) -> Problem {
    let plot = problem.board.clone();
    let (blocks, is_thin) = (carve::rooms(&plot).map(Wall::Block), plot.geometry.has_thin_walls());
    let mut is_open = |_: &Wall| !random.random_ratio(walls.into(), 100);
    if is_thin {
        for wall in blocks.chain(carve::inner_sides(&plot).filter(&mut is_open)) {
            problem.board.remove_wall(wall);
        }
    } else {
        for wall in blocks.filter(&mut is_open) {
            problem.board.remove_wall(wall);
        }
    }
    let stairs = plot.stairs.iter().flat_map(|stairs| stairs.iter());
    for cell in stairs.chain([problem.start, problem.goals[0]]) {
        problem.board.remove_wall(Wall::Block(cell));
    }
    for wall in fewest_walls(&problem, OuterWall::Breakable, &Budget::default()).into_iter().flatten() {
        problem.board.remove_wall(wall);
    }
    problem
}

fn steps(problem: &Problem) -> usize {
    answer(problem, &Budget::default()).ok().flatten().map_or(0, |answer| answer.route.steps().len())
}

/// The puzzle that claims its own answer.
fn outcome(problem: Problem, name: Option<String>) -> Outcome {
    let puzzle = Puzzle {
        caption: None,
        name,
        title: None,
        problem,
        walk: None,
        rebuilt: false,
        claims: Vec::new(),
        declarations: Declarations::default(),
        artwork: Artwork::default(),
        figures: Figures::default(),
        survey: None,
        symbols: Symbols::default(),
    };
    let mut outcome = Outcome::new(Box::new(puzzle), Budget::default());
    let claim =
        outcome.route().map_or(WrittenClaim::unsolvable(), |route| WrittenClaim::steps(route.steps().len()));
    outcome.puzzle.claims.push(claim);
    outcome
}

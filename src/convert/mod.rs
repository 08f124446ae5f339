//! A puzzle in another notation. Each writer returns what its notation cannot hold.

mod blocks;
mod judge;
mod maze;
mod terrain;
mod thin;

pub use blocks::TextLayout;
pub use judge::write_cases;
pub use maze::{write_maze, write_puzzles};
pub use thin::width as thin_width;

use crate::board::{Bitmap, Step};
use crate::diagnostic::catalog::{Loss, PuzzlePart};
use crate::problem::GoalRegion;
use crate::solve::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Maze,
    Text,
    C,
    Json,
    Micromouse,
    Movingai,
}

impl Target {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Text => "in",
            Self::C => "c",
            Self::Json => "json",
            Self::Micromouse => "txt",
            Self::Movingai => "map",
        }
    }
}

pub struct Converted {
    pub text: String,
    pub warnings: Vec<Loss>,
}

/// Writes one puzzle. Only [`write_maze`] and [`write_cases`] can write several.
pub fn convert(outcome: &Outcome, target: Target, layout: &TextLayout) -> Converted {
    let mut converted = match target {
        Target::Maze => return write_maze(std::slice::from_ref(outcome)),
        Target::Text => blocks::text(outcome, layout),
        Target::C => blocks::c(outcome),
        Target::Json => blocks::json(outcome),
        Target::Movingai => blocks::movingai(outcome),
        Target::Micromouse => thin::micromouse(outcome),
    };
    let lost = lost_parts(outcome);
    converted.warnings.extend((!lost.is_empty()).then_some(Loss::Parts(lost)));
    converted
}

/// What it has beyond walls and ends.
fn lost_parts(outcome: &Outcome) -> Vec<PuzzlePart> {
    let (grid, puzzle) = (outcome.grid(), &outcome.puzzle);
    let parts = [
        (PuzzlePart::Specials, !grid.rules.specials().is_empty()),
        (PuzzlePart::Outside, grid.board.outside.is_some()),
        (PuzzlePart::Terrain, grid.rules.terrain.is_some()),
        (PuzzlePart::GoalAnywhere, grid.goal_region == Some(GoalRegion::Anywhere)),
        (PuzzlePart::GoalKeys, grid.rules.collect_keys),
        (PuzzlePart::Diagonals, grid.rules.diagonals.is_some()),
        (PuzzlePart::Prefer, grid.order != Step::STRAIGHT),
        (PuzzlePart::Walk, puzzle.walk.is_some() && !puzzle.rebuilt),
        (PuzzlePart::Title, puzzle.title.is_some()),
        (PuzzlePart::Artwork, has_artwork(outcome)),
    ];
    parts.iter().filter(|part| part.1).map(|part| part.0).collect()
}

fn has_artwork(outcome: &Outcome) -> bool {
    outcome.puzzle.artwork != Default::default() || !outcome.puzzle.figures.is_empty()
}

/// For a notation that has only wall and floor.
fn written_floor(outcome: &Outcome) -> Bitmap {
    if outcome.puzzle.rebuilt { outcome.walls().complement() } else { outcome.grid().board.open.clone() }
}

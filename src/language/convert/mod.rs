//! A puzzle in another notation. Each writer returns what its notation cannot hold.

mod blocks;
mod boards;
mod judge;
mod level;
mod maze;
pub mod messages;
mod rows;
mod sameness;
mod terrain;
mod thin;

pub use blocks::TextLayout;
pub use boards::levels as rows_of_levels;
pub use level::level;
pub use maze::{write_maze, write_maze_without, write_puzzles, write_puzzles_with};
pub use sameness::{changed_measures, difference};
pub use thin::width as thin_width;

use crate::engine::solve::{Outcome, names};
use crate::language::convert::messages::{Loss, PuzzlePart, Unconvertible};
use crate::model::board::{Bitmap, Board, Step};
use crate::model::problem::GoalRegion;

/// A notation to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// An editable puzzle with statements.
    Maze,
    /// A judge's input.
    Text,
    /// A C array of 0 and 1.
    C,
    /// A JSON array of 0 and 1.
    Json,
    /// Thin walls, drawn as `o---o`.
    Micromouse,
    /// A Moving AI benchmark map.
    Movingai,
    /// One JSON object with the whole puzzle and its answer, for a game.
    Level,
}

impl Target {
    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Text => "in",
            Self::C => "c",
            Self::Json | Self::Level => "json",
            Self::Micromouse => "txt",
            Self::Movingai => "map",
        }
    }
}

pub struct Converted {
    pub text: String,
    pub warnings: Vec<Loss>,
}

/// A grid with its ends, as a `.maze` file draws it.
struct DrawnGrid {
    legend: Vec<String>,
    rules: Vec<String>,
    /// The lines of each level.
    levels: Vec<Vec<String>>,
    marks_start: bool,
    marks_goals: bool,
}

/// Only a `.maze` file, and a text whose source has a layout, can hold several puzzles.
/// `has_with_file` says that the puzzles' rules are kept in another file, and so are not lost.
pub fn convert(
    outcomes: &[Outcome],
    target: Target,
    layout: &TextLayout,
    has_with_file: bool,
) -> Result<Converted, Unconvertible> {
    layout.check()?;
    if let Some(outcome) = outcomes
        .iter()
        .find(|it| !it.problem().board.geometry.is_grid() && !matches!(target, Target::Maze | Target::Level))
    {
        return Err(Unconvertible::OtherBoard(outcome.problem().board.geometry));
    }
    let cases = outcomes.first().and_then(|first| first.puzzle.declarations.layout.as_ref());
    match (target, cases, outcomes) {
        (Target::Text, Some(_), _) if layout.header => Err(Unconvertible::HeaderAndLayout),
        (Target::Text, Some(cases), _) => {
            judge::write_cases(outcomes, cases, layout, has_with_file).map_err(|(index, cause)| {
                let name = names(outcomes).nth(index).flatten();
                Unconvertible::Misfit { puzzle: name, cause: cause.to_string() }
            })
        }
        (_, _, [outcome]) => convert_one(outcome, target, layout),
        (Target::Maze, _, [_, ..]) => Ok(write_maze(outcomes)),
        _ => Err(Unconvertible::NotOne(outcomes.len())),
    }
}

fn convert_one(outcome: &Outcome, target: Target, layout: &TextLayout) -> Result<Converted, Unconvertible> {
    let mut converted = match target {
        Target::Maze => return Ok(write_maze(std::slice::from_ref(outcome))),
        Target::Level => return Ok(Converted { text: level(outcome)?, warnings: Vec::new() }),
        Target::Text => blocks::text(outcome, layout),
        Target::C => blocks::c(outcome),
        Target::Json => blocks::json(outcome),
        Target::Movingai => blocks::movingai(outcome),
        Target::Micromouse => thin::micromouse(outcome),
    };
    let lost = lost_parts(outcome);
    converted.warnings.extend((!lost.is_empty()).then_some(Loss::Parts(lost)));
    Ok(converted)
}

/// What it has beyond walls and ends.
fn lost_parts(outcome: &Outcome) -> Vec<PuzzlePart> {
    let (problem, puzzle) = (outcome.problem(), &outcome.puzzle);
    let parts = [
        (PuzzlePart::Specials, !problem.rules.specials().is_empty()),
        (PuzzlePart::Outside, problem.board.outside.is_some()),
        (PuzzlePart::Terrain, problem.rules.terrain.is_some()),
        (PuzzlePart::GoalAnywhere, problem.goal_region == Some(GoalRegion::Anywhere)),
        (PuzzlePart::GoalNone, problem.has_no_goal()),
        (PuzzlePart::Starts, problem.has_several_starts()),
        (PuzzlePart::GoalKeys, problem.rules.collect_keys),
        (PuzzlePart::Diagonals, problem.rules.diagonals.is_some()),
        (PuzzlePart::Prefer, problem.order != Step::STRAIGHT),
        (PuzzlePart::Walk, puzzle.walk.is_some() && !puzzle.rebuilt),
        (PuzzlePart::Title, puzzle.title.is_some() || puzzle.caption.is_some()),
        (PuzzlePart::Artwork, has_artwork(outcome)),
    ];
    parts.iter().filter(|part| part.1).map(|part| part.0).collect()
}

fn has_artwork(outcome: &Outcome) -> bool {
    outcome.puzzle.artwork != Default::default() || !outcome.puzzle.figures.is_empty()
}

/// For a notation that has only wall and floor.
fn written_floor(outcome: &Outcome) -> Bitmap {
    if outcome.puzzle.rebuilt { outcome.walls().complement() } else { outcome.problem().board.open.clone() }
}

/// The walls of a board that is no grid, drawn in its own notation. An empty line parts two levels.
pub fn map_of(board: &Board) -> String {
    let outside = |cell| board.is_outside(cell).then(|| "~".to_owned());
    boards::levels(board, &outside).iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

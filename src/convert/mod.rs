//! A puzzle in another notation. Each writer returns what its notation cannot hold.

mod blocks;
mod maze;
mod thin;

pub use blocks::TextLayout;
pub use maze::write_maze;
pub use thin::width as thin_width;

use crate::diagnostic::series;
use crate::maze::Step;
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

pub struct Converted {
    pub text: String,
    pub warnings: Vec<String>,
}

/// Writes one puzzle. Only [`write_maze`] can write several.
pub fn convert(outcome: &Outcome, target: Target, layout: &TextLayout) -> Converted {
    let (grid, puzzle) = (outcome.grid(), &outcome.puzzle);
    let mut converted = match target {
        Target::Maze => return write_maze(std::slice::from_ref(outcome)),
        Target::Text => blocks::text(outcome, layout),
        Target::C => blocks::c(outcome),
        Target::Json => blocks::json(outcome),
        Target::Movingai => blocks::movingai(outcome),
        Target::Micromouse => thin::micromouse(outcome),
    };
    let parts = [
        ("keys, doors, portals and one-way cells, which become floor", !grid.rules.specials().is_empty()),
        ("`goal keys`", grid.rules.collect_keys),
        ("`diagonals`", grid.rules.diagonals.is_some()),
        ("`prefer`", grid.order != Step::STRAIGHT),
        ("the walk", puzzle.walk.is_some() && !puzzle.rebuilt),
        ("the title", puzzle.title.is_some()),
        ("the picture statements", has_artwork(outcome)),
    ];
    let lost = series(parts.iter().filter(|part| part.1).map(|part| part.0), "or");
    converted.warnings.extend((!lost.is_empty()).then(|| format!("this notation cannot hold {lost}")));
    converted
}

fn has_artwork(outcome: &Outcome) -> bool {
    outcome.puzzle.artwork != Default::default() || !outcome.puzzle.figures.is_empty()
}

//! A grid with terrain keeps its symbols and its legend, since rules may name them.

use super::{DrawnGrid, boards};
use crate::board::Cell;
use crate::problem::Terrain;
use crate::puzzle::Puzzle;
use crate::rules::Role;

pub fn with_written_symbols(puzzle: &Puzzle, terrain: &Terrain) -> DrawnGrid {
    let (grid, geometry) = (&puzzle.grid, puzzle.grid.board.geometry);
    let with_role = |role| geometry.cells().filter(move |&place| terrain.at(place).role == role);
    let marks_start = with_role(Role::Start).eq(grid.own_starts());
    let marks_goals = grid.own_goals().all(|goal| terrain.at(goal).role == Role::Goal)
        && with_role(Role::Goal).all(|mark| grid.is_goal(mark));
    // A mark that the caller has overridden is floor now.
    let is_stale = |role| role == Role::Start && !marks_start || role == Role::Goal && !marks_goals;
    let (blank, is_thin) = (symbol_for_blank(terrain), geometry.has_thin_walls());
    let symbol = |place: Cell| match terrain.at(place) {
        kind if kind.role != Role::Wall && grid.board.is_outside(place) => UNDRAWN,
        kind if kind.symbol == " " || is_stale(kind.role) => blank,
        kind => &kind.symbol,
    };

    let widest = terrain.drawn_kinds().iter().map(|kind| kind.symbol.chars().count()).max().unwrap_or(1);
    let row = |row| {
        let cells: Vec<_> =
            (0..geometry.cols).map(|col| format!("{:>widest$}", symbol(Cell::new(row, col)))).collect();
        // One cell alone could be taken for several packed ones.
        if geometry.cols == 1 && widest > 1 { format!("[{}],", cells[0]) } else { cells.join(" ") }
    };
    let entries = puzzle.declarations.legend.iter().map(|entry| without_blanks(entry, terrain));
    let needs_entry = blank != "." && geometry.cells().any(|place| symbol(place) == blank);
    let levels = match is_thin || !geometry.is_drawn_as_grid() {
        true => boards::levels(&grid.board, &|place| Some(symbol(place).to_owned())),
        false => vec![(0..geometry.rows).map(row).collect()],
    };
    let has_unused_stairs = grid.board.stairs.as_ref().is_some_and(|stairs| stairs.iter().next().is_none());
    let added = [
        needs_entry.then(|| format!("{blank} = floor")),
        levels.iter().flatten().any(|line| line.contains(UNDRAWN)).then(|| format!("{UNDRAWN} = outside")),
        has_unused_stairs.then(|| "≡ = stairs".to_owned()),
    ];
    DrawnGrid {
        legend: added.into_iter().flatten().chain(entries).collect(),
        levels,
        marks_start,
        marks_goals,
    }
}

/// Blanks separate the cells here, so a blank cell needs another symbol.
fn symbol_for_blank(terrain: &Terrain) -> &'static str {
    let is_free = |symbol: &&str| terrain.drawn_kinds().iter().all(|kind| kind.symbol != *symbol);
    [".", "_", "·"].into_iter().find(is_free).unwrap_or("◦")
}

pub fn without_blanks(declaration: &str, terrain: &Terrain) -> String {
    declaration.replace("\" \"", &format!("\"{}\"", symbol_for_blank(terrain)))
}

/// For a hexagon that its row did not reach, where one must be written.
const UNDRAWN: &str = "∅";

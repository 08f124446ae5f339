//! Thin walls, three characters to a room.

use std::fmt::Display;

use super::{Converted, written_floor};
use crate::board::{Bitmap, Cell, Geometry};
use crate::diagnostic::catalog::Loss;
use crate::problem::Problem;
use crate::solve::Outcome;

/// The lines of a maze whose geometry is thin. `mark` gives what stands in a room.
pub fn lines<M: Display>(grid: &Problem, post: char, mark: impl Fn(Cell) -> Option<M>) -> Vec<String> {
    let geometry = grid.geometry;
    let line = |row| {
        let mut line = String::new();
        for cell in (0..grid.floor.cols()).map(|col| Cell::new(row, col)) {
            let is_open = grid.floor.contains(cell) || grid.is_outside(cell);
            match (geometry.is_place_line(row), geometry.is_place_line(cell.col)) {
                (false, false) => line.push(post),
                (false, true) => line.push_str(if is_open { "   " } else { "---" }),
                (true, false) => line.push(if is_open { ' ' } else { '|' }),
                (true, true) => match mark(cell) {
                    Some(mark) => line += &format!("{mark:^3}"),
                    None => line += if is_open { "   " } else { " # " },
                },
            }
        }
        // An empty line could be anything, so a row with nothing in it shows its floor.
        if line.trim().is_empty() { "  .".to_owned() } else { line.trim_end().to_owned() }
    };
    (0..grid.floor.rows()).map(line).collect()
}

pub fn width(geometry: Geometry) -> usize {
    4 * geometry.cols + 1
}

pub fn micromouse(outcome: &Outcome) -> Converted {
    let mut warnings = Vec::new();
    let grid = outcome.grid();
    let rooms = if grid.geometry.has_thin_walls() {
        Problem { outside: None, ..grid.clone() }
    } else if let Some(rooms) = as_lattice(outcome) {
        warnings.push(Loss::WallsBecomeThin);
        rooms
    } else {
        warnings.push(Loss::WallsBecomeRooms);
        with_a_room_for_each_cell(grid)
    };
    warnings.extend(if grid.has_ends() {
        rooms.is_goal(rooms.start).then_some(Loss::GoalOnStart)
    } else {
        Some(Loss::NoEnds)
    });
    warnings.extend(
        rooms
            .floor
            .cells_on_ring()
            .next()
            .map(|gap| Loss::OpenOuterWall(rooms.geometry.position(rooms.geometry.nearest_place(gap)))),
    );
    let mark = |cell| match cell == rooms.start {
        _ if !grid.has_ends() => None,
        true => Some('S'),
        false => rooms.is_goal(cell).then_some('G'),
    };
    Converted { text: lines(&rooms, 'o', mark).join("\n") + "\n", warnings }
}

/// The same cells read as rooms, walls and posts, if they have that pattern.
fn as_lattice(outcome: &Outcome) -> Option<Problem> {
    let (grid, floor) = (outcome.grid(), written_floor(outcome));
    let geometry = Geometry::rooms_within(floor.rows(), floor.cols());
    let is_end = |&cell: &Cell| geometry.is_place(cell) || geometry.is_on_ring(cell);
    let fits = geometry.stored_size() == (floor.rows(), floor.cols())
        && geometry.rows * geometry.cols > 0
        && geometry.places().all(|room| floor.contains(room))
        && !floor.cells().any(|cell| geometry.is_post(cell))
        && grid.goals.iter().chain([&grid.start]).all(is_end);
    fits.then(|| moved(grid, Problem::new(geometry, floor), |cell| geometry.nearest_place(cell)))
}

fn with_a_room_for_each_cell(grid: &Problem) -> Problem {
    let geometry = Geometry::rooms(grid.geometry.rows, grid.geometry.cols);
    let (rows, cols) = geometry.stored_size();
    let was_floor = |row: usize, col: usize| {
        grid.floor.contains(Cell::new(geometry.place_of(row), geometry.place_of(col)))
    };
    let floor = Bitmap::from_fn(rows, cols, |cell| {
        let is_between_floors = || was_floor(cell.row, cell.col) && was_floor(cell.row - 1, cell.col - 1);
        geometry.is_place(cell)
            || !geometry.is_post(cell) && !geometry.is_on_ring(cell) && is_between_floors()
    });
    moved(grid, Problem::new(geometry, floor), |cell| geometry.place(cell.row, cell.col))
}

/// Gives `rooms` the endpoints of `blocks`.
fn moved(blocks: &Problem, rooms: Problem, room_of: impl Fn(Cell) -> Cell) -> Problem {
    let mut goals: Vec<_> = blocks.goals.iter().map(|&goal| room_of(goal)).collect();
    goals.sort();
    Problem { start: room_of(blocks.start), goals, ..rooms }
}

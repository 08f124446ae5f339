//! Thin walls, three characters to a room.

use std::fmt::Display;

use super::{Converted, written_floor};
use crate::engine::solve::Outcome;
use crate::language::convert::messages::Loss;
use crate::model::board::{Bitmap, Board, Cell, Geometry, Spot, Tiling, Wall};
use crate::model::problem::Problem;

/// The lines of a maze whose geometry is thin. `mark` gives what stands in a room.
pub fn lines<M: Display>(
    board: &Board,
    rows: std::ops::Range<usize>,
    post: char,
    mark: impl Fn(Cell) -> Option<M>,
) -> Vec<String> {
    let geometry = board.geometry;
    let line = |row: usize| {
        let mut line = String::new();
        let last = 2 * geometry.row_length((row / 2).min(rows.end - 1));
        for cell in (0..=last).map(|col| Spot::new(row, col)) {
            // What is no side, such as a triangle's tip, is drawn closed. The two ends of a ring must agree.
            let is_open = board.open.contains(cell)
                || match geometry.tiling() {
                    Tiling::Round => {
                        cell.col % last == 0 && board.open.contains(Spot::new(row, last - cell.col))
                    }
                    Tiling::Triangle => {
                        board.is_outside(cell) && board.is_outside(geometry.nearest_cell(cell))
                    }
                    _ => board.is_outside(cell),
                };
            match (geometry.is_line_of_cells(row), geometry.is_line_of_cells(cell.col)) {
                (false, false) => line.push(post),
                (false, true) => line.push_str(if is_open { "   " } else { "---" }),
                (true, false) => line.push(if is_open { ' ' } else { '|' }),
                (true, true) => match mark(geometry.nearest_cell(cell)) {
                    Some(mark) => line += &format!("{mark:^3}"),
                    None => line += if is_open { "   " } else { " # " },
                },
            }
        }
        // An empty line could be anything, so a row with nothing in it shows its floor.
        if line.trim().is_empty() { "  .".to_owned() } else { line.trim_end().to_owned() }
    };
    (2 * rows.start..=2 * rows.end).map(line).collect()
}

pub fn width(geometry: Geometry) -> usize {
    4 * geometry.cols + 1
}

pub fn micromouse(outcome: &Outcome) -> Converted {
    let mut warnings = Vec::new();
    let problem = outcome.problem();
    let rooms = if problem.board.geometry.has_thin_walls() {
        Problem { board: Board::new(problem.board.geometry, problem.board.open.clone()), ..problem.clone() }
    } else if let Some(rooms) = as_lattice(outcome) {
        warnings.push(Loss::WallsBecomeThin);
        rooms
    } else {
        warnings.push(Loss::WallsBecomeRooms);
        with_a_room_for_each_cell(problem)
    };
    warnings.extend(if problem.has_ends() {
        rooms.is_goal(rooms.start).then_some(Loss::GoalOnStart)
    } else {
        Some(Loss::NoEnds)
    });
    warnings.extend(rooms.board.open.on_ring().next().map(|gap| {
        Loss::OpenOuterWall(rooms.board.geometry.position(rooms.board.geometry.nearest_cell(gap)))
    }));
    let mark = |cell| match cell == rooms.start {
        _ if !problem.has_ends() => None,
        true => Some('S'),
        false => rooms.is_goal(cell).then_some('G'),
    };
    Converted {
        text: lines(&rooms.board, 0..rooms.board.geometry.rows, 'o', mark).join("\n") + "\n",
        warnings,
    }
}

/// The same cells read as rooms, walls and posts, if they have that pattern.
fn as_lattice(outcome: &Outcome) -> Option<Problem> {
    let (problem, floor) = (outcome.problem(), written_floor(outcome));
    let geometry = Geometry::rooms_within(floor.rows(), floor.cols());
    let spot = |block: Cell| problem.board.geometry.spot(block);
    let is_end = |&end: &Cell| geometry.cell_on(spot(end)).is_some() || geometry.is_on_ring(spot(end));
    let fits = geometry.lattice_size() == (floor.rows(), floor.cols())
        && geometry.rows * geometry.cols > 0
        && geometry.cells().all(|room| floor.contains(geometry.spot(room)))
        && !floor.iter().any(|cell| geometry.is_post(cell))
        && problem.goals.iter().chain([&problem.start]).all(is_end);
    fits.then(|| moved(problem, Board::new(geometry, floor), |block| geometry.nearest_cell(spot(block))))
}

fn with_a_room_for_each_cell(problem: &Problem) -> Problem {
    let geometry = Geometry::rooms(problem.board.geometry.rows, problem.board.geometry.cols);
    let (rows, cols) = geometry.lattice_size();
    let was_floor = |cell: Option<Cell>| cell.is_some_and(|cell| problem.board.is_floor(cell));
    let open = Bitmap::from_fn(rows, cols, |spot| match geometry.wall_on(spot) {
        Some(Wall::Side(room, side)) => was_floor(Some(room)) && was_floor(geometry.neighbour(room, side)),
        _ => !geometry.is_post(spot),
    });
    moved(problem, Board::new(geometry, open), |block| block)
}

/// Gives `rooms` the endpoints of `blocks`.
fn moved(blocks: &Problem, rooms: Board, room_of: impl Fn(Cell) -> Cell) -> Problem {
    let mut goals: Vec<_> = blocks.goals.iter().map(|&goal| room_of(goal)).collect();
    goals.sort();
    Problem { start: room_of(blocks.start), goals, ..Problem::new(rooms) }
}

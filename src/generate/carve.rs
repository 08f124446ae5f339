//! Corridors through a lattice of rooms.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Random;
use crate::board::{Bitmap, Board, Cell, Geometry, Spot, Step, Wall};
use crate::problem::Problem;

/// The rooms that fit in a grid of blocks, inside its outer wall.
pub fn rooms_in(blocks: Geometry) -> Geometry {
    Geometry::rooms_within(blocks.rows.saturating_sub(1), blocks.cols.saturating_sub(1))
}

/// A floor of one room, chosen at random, and that room. Some mazes can be dug only from some rooms.
fn first_room(plot: &Problem, random: &mut Random) -> (Board, Cell) {
    let mut board = plot.board.clone();
    let room =
        board.geometry.cells().filter(|&room| !board.is_outside(room)).choose(random).unwrap_or(plot.start);
    board.remove_wall(Wall::Block(room));
    (board, room)
}

/// The sides of a room that lead to another, with that room.
fn ways(board: &Board, from: Cell) -> impl Iterator<Item = (Step, Cell)> + Clone {
    let beyond = move |side| Some((side, board.geometry.neighbour(from, side)?));
    board.geometry.sides(from).filter_map(beyond).filter(|&(_, room)| !board.is_outside(room))
}

/// `plot` has the rooms, the outside and the start, but no floor yet.
pub fn backtracker(plot: &Problem, random: &mut Random) -> Board {
    let ((mut board, mut at), mut trail) = (first_room(plot, random), Vec::new());
    loop {
        if let Some((way, room)) = ways(&board, at).filter(|&(_, room)| !board.is_floor(room)).choose(random)
        {
            board.remove_wall(Wall::Side(at, way));
            board.remove_wall(Wall::Block(room));
            trail.push(way);
            at = room;
        } else if let Some(way) = trail.pop() {
            at = Geometry::beside(at, way.reversed());
        } else {
            return board;
        }
    }
}

pub fn wilson(plot: &Problem, random: &mut Random) -> Board {
    let (rooms, (mut board, _)) = (plot.board.geometry, first_room(plot, random));
    // Keeping only the last way out of each room erases the walk's loops.
    let mut exits = vec![Step::DOWN; rooms.cell_count()];
    for first in rooms.cells().filter(|&room| !plot.board.is_outside(room)) {
        let mut at = first;
        while let Some((way, room)) = (!board.is_floor(at)).then(|| ways(&board, at).choose(random)).flatten()
        {
            exits[rooms.index(at)] = way;
            at = room;
        }
        at = first;
        while !board.is_floor(at) {
            let way = exits[rooms.index(at)];
            board.remove_wall(Wall::Block(at));
            board.remove_wall(Wall::Side(at, way));
            at = Geometry::beside(at, way);
        }
    }
    board
}

/// Whether a spot of a thin-wall maze lies between two of its rooms.
pub fn is_inner_wall(board: &Board, spot: Spot) -> bool {
    let Some(Wall::Side(room, side)) = board.geometry.wall_on(spot) else { return false };
    !board.is_outside(room)
        && board.geometry.neighbour(room, side).is_some_and(|other| !board.is_outside(other))
}

/// Removes a percentage of the walls between rooms, rounded up.
pub fn add_loops(board: &mut Board, percent: u8, random: &mut Random) {
    let walls: Bitmap = Bitmap::from_fn(board.open.rows(), board.open.cols(), |spot| {
        !board.open.contains(spot) && is_inner_wall(board, spot)
    });
    let inner = || walls.iter();
    let mut left = inner().count();
    let mut wanted = (left as u64 * u64::from(percent)).div_ceil(100) as usize;
    for wall in inner() {
        if wanted > 0 && random.random_range(0..left) < wanted {
            board.open.insert(wall);
            wanted -= 1;
        }
        left -= 1;
    }
}

/// A lattice has odd sides. For an even one, one line of walls is laid twice, which adds no loop.
pub fn stretch(lattice: &Problem, blocks: Geometry, random: &mut Random) -> Problem {
    let mut doubled = |have: usize, want: usize| {
        if have < want { 2 + 2 * random.random_range(0..((have - 3) / 2).max(1)) } else { want }
    };
    let (row, col) =
        (doubled(lattice.board.open.rows(), blocks.rows), doubled(lattice.board.open.cols(), blocks.cols));
    let source = |cell: Spot| {
        Spot::new(cell.row - usize::from(cell.row > row), cell.col - usize::from(cell.col > col))
    };
    let moved = |room: Cell| {
        let cell = lattice.board.geometry.spot(room);
        Cell::new(cell.row + usize::from(cell.row > row), cell.col + usize::from(cell.col > col))
    };
    let stretched =
        |cells: &Bitmap| Bitmap::from_fn(blocks.rows, blocks.cols, |cell| cells.contains(source(cell)));
    Problem {
        start: moved(lattice.start),
        goals: vec![moved(lattice.goals[0])],
        ..Problem::new(Board {
            stairs: None,
            geometry: blocks,
            open: stretched(&lattice.board.open),
            outside: lattice.board.outside.as_ref().map(stretched),
        })
    }
}

//! Corridors through a lattice of rooms.

use super::random::Random;
use crate::board::{Bitmap, Cell, Geometry, Step};
use crate::problem::Problem;

/// The rooms that fit in a grid of blocks, inside its outer wall.
pub fn rooms_in(blocks: Geometry) -> Geometry {
    Geometry::rooms_within(blocks.rows.saturating_sub(1), blocks.cols.saturating_sub(1))
}

/// A floor of one room, chosen at random, and that room. Some mazes can be dug only from some rooms.
fn first_room(plot: &Problem, random: &mut Random) -> (Bitmap, Cell) {
    let mut floor = plot.floor.empty_like();
    let room =
        random.choose(plot.geometry.places().filter(|&room| !plot.is_outside(room))).unwrap_or(plot.start);
    floor.insert(room);
    (floor, room)
}

fn ways(plot: &Problem, from: Cell) -> impl Iterator<Item = Step> + Clone {
    let is_room = |room| plot.geometry.contains(room) && !plot.is_outside(room);
    Step::STRAIGHT.into_iter().filter(move |&way| is_room(plot.geometry.neighbour(from, way)))
}

/// `plot` has the rooms, the outside and the start, but no floor yet.
pub fn backtracker(plot: &Problem, random: &mut Random) -> Bitmap {
    let (rooms, (mut floor, mut at), mut trail) = (plot.geometry, first_room(plot, random), Vec::new());
    loop {
        if let Some(way) =
            random.choose(ways(plot, at).filter(|&way| !floor.contains(rooms.neighbour(at, way))))
        {
            rooms.doorway(at, way).into_iter().for_each(|doorway| floor.insert(doorway));
            at = rooms.neighbour(at, way);
            floor.insert(at);
            trail.push(way);
        } else if let Some(way) = trail.pop() {
            at = rooms.neighbour(at, way.reversed());
        } else {
            return floor;
        }
    }
}

pub fn wilson(plot: &Problem, random: &mut Random) -> Bitmap {
    let (rooms, (mut floor, _)) = (plot.geometry, first_room(plot, random));
    // Keeping only the last way out of each room erases the walk's loops.
    let mut exits = vec![Step::DOWN; rooms.rows * rooms.cols];
    for first in rooms.places().filter(|&room| !plot.is_outside(room)) {
        let mut at = first;
        while let Some(way) = (!floor.contains(at)).then(|| random.choose(ways(plot, at))).flatten() {
            exits[rooms.index(at)] = way;
            at = rooms.neighbour(at, way);
        }
        at = first;
        while !floor.contains(at) {
            let way = exits[rooms.index(at)];
            floor.insert(at);
            rooms.doorway(at, way).into_iter().for_each(|doorway| floor.insert(doorway));
            at = rooms.neighbour(at, way);
        }
    }
    floor
}

/// Whether a cell of a thin-wall maze lies between two of its rooms.
pub fn is_inner_wall(plot: &Problem, cell: Cell) -> bool {
    let rooms = plot.geometry;
    !rooms.is_post(cell)
        && !rooms.is_place(cell)
        && !rooms.is_on_ring(cell)
        && !Step::STRAIGHT.iter().any(|&side| plot.is_outside(cell.beside(side)))
}

/// Removes a percentage of the walls between rooms, rounded up.
pub fn add_loops(floor: &mut Bitmap, plot: &Problem, percent: u8, random: &mut Random) {
    let walls = floor.complement();
    let inner = || walls.cells().filter(|&cell| is_inner_wall(plot, cell));
    let mut left = inner().count();
    let mut wanted = (left as u64 * u64::from(percent)).div_ceil(100) as usize;
    for wall in inner() {
        if wanted > 0 && random.below(left) < wanted {
            floor.insert(wall);
            wanted -= 1;
        }
        left -= 1;
    }
}

/// A lattice has odd sides. For an even one, one line of walls is laid twice, which adds no loop.
pub fn stretch(lattice: &Problem, blocks: Geometry, random: &mut Random) -> Problem {
    let mut doubled =
        |have: usize, want: usize| if have < want { 2 + 2 * random.below((have - 3) / 2) } else { want };
    let (row, col) = (doubled(lattice.floor.rows(), blocks.rows), doubled(lattice.floor.cols(), blocks.cols));
    let source = |cell: Cell| {
        Cell::new(cell.row - usize::from(cell.row > row), cell.col - usize::from(cell.col > col))
    };
    let moved = |cell: Cell| {
        Cell::new(cell.row + usize::from(cell.row > row), cell.col + usize::from(cell.col > col))
    };
    let stretched =
        |cells: &Bitmap| Bitmap::from_fn(blocks.rows, blocks.cols, |cell| cells.contains(source(cell)));
    Problem {
        start: moved(lattice.start),
        goals: vec![moved(lattice.goals[0])],
        outside: lattice.outside.as_ref().map(stretched),
        ..Problem::new(blocks, stretched(&lattice.floor))
    }
}

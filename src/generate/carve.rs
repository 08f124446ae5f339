//! Corridors through a lattice of rooms.

use super::random::Random;
use crate::maze::{Bitmap, Cell, Geometry, Grid, Step};

/// The rooms that fit in a grid of blocks, inside its outer wall.
pub fn rooms_in(blocks: Geometry) -> Geometry {
    Geometry::rooms_within(blocks.rows.saturating_sub(1), blocks.cols.saturating_sub(1))
}

fn closed(rooms: Geometry) -> Bitmap {
    let (rows, cols) = rooms.stored_size();
    let mut floor = Bitmap::new(rows, cols);
    floor.insert(rooms.top_left());
    floor
}

fn ways(rooms: Geometry, from: Cell) -> impl Iterator<Item = Step> + Clone {
    Step::STRAIGHT.into_iter().filter(move |&way| rooms.contains(rooms.neighbour(from, way)))
}

pub fn backtracker(rooms: Geometry, random: &mut Random) -> Bitmap {
    let mut floor = closed(rooms);
    let (mut at, mut trail) = (rooms.top_left(), Vec::new());
    loop {
        if let Some(way) =
            random.choose(ways(rooms, at).filter(|&way| !floor.contains(rooms.neighbour(at, way))))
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

pub fn wilson(rooms: Geometry, random: &mut Random) -> Bitmap {
    let mut floor = closed(rooms);
    // Keeping only the last way out of each room erases the walk's loops.
    let mut exits = vec![Step::DOWN; rooms.rows * rooms.cols];
    for first in rooms.places() {
        let mut at = first;
        while let Some(way) = (!floor.contains(at)).then(|| random.choose(ways(rooms, at))).flatten() {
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

/// Removes a percentage of the walls between rooms, rounded up.
pub fn add_loops(floor: &mut Bitmap, rooms: Geometry, percent: u8, random: &mut Random) {
    let walls = floor.complement();
    let inner = || walls.cells().filter(|&cell| !rooms.is_post(cell) && !rooms.is_on_ring(cell));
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
pub fn stretch(lattice: &Bitmap, blocks: Geometry, random: &mut Random) -> Grid {
    let mut doubled =
        |have: usize, want: usize| if have < want { 2 + 2 * random.below((have - 3) / 2) } else { want };
    let (row, col) = (doubled(lattice.rows(), blocks.rows), doubled(lattice.cols(), blocks.cols));
    let source = |line: usize, doubled: usize| line - usize::from(line > doubled);
    let floor = Bitmap::from_fn(blocks.rows, blocks.cols, |cell| {
        lattice.contains(Cell::new(source(cell.row, row), source(cell.col, col)))
    });
    let last_room = |have: usize, doubled: usize| have - 2 + usize::from(have - 2 > doubled);
    let goal = Cell::new(last_room(lattice.rows(), row), last_room(lattice.cols(), col));
    Grid { start: Cell::new(1, 1), goals: vec![goal], ..Grid::new(blocks, floor) }
}

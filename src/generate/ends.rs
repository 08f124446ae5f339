//! Where a new maze is entered and left, and how to part the two.

use rand::RngExt;

use super::Random;
use crate::Budget;
use crate::board::{Board, Cell, Geometry, Spot, Step, Wall};
use crate::diagnostic::catalog::Unmakeable;
use crate::problem::Problem;
use crate::solve::Distances;

const WAYS_IN: [Step; 4] = [Step::UP, Step::LEFT, Step::RIGHT, Step::DOWN];
const WAYS_OUT: [Step; 4] = [Step::DOWN, Step::RIGHT, Step::LEFT, Step::UP];
/// In a maze of an even size, one line of walls is laid twice.
const THICKEST_WALL: usize = 2;

/// The cells of the outer wall between a place and the open air, on the first side that has any.
fn outer_wall(grid: &Problem, place: Cell, sides: [Step; 4]) -> Option<Vec<Spot>> {
    sides.into_iter().find_map(|side| {
        let line = std::iter::successors(Some(grid.board.geometry.spot(place).beside(side)), |cell| {
            Some(cell.beside(side))
        });
        let inside = line
            .take_while(|&cell| grid.board.open.in_bounds(cell))
            .filter(|&cell| !grid.board.is_outside(cell));
        let wall: Vec<_> = inside.take(THICKEST_WALL + 1).collect();
        (wall.len() <= THICKEST_WALL && !wall.iter().any(|&cell| grid.board.open.contains(cell)))
            .then_some(wall)
    })
}

/// With `at_outer_wall`, each end stays where an opening can be cut.
pub fn move_apart(grid: &mut Problem, at_outer_wall: bool) {
    let farthest = |grid: &Problem| {
        let distances = Distances::of(grid, &Budget::default()).ok()?;
        let reached = grid.board.geometry.cells().filter_map(|place| Some((distances.at(place)?, place)));
        let allowed =
            reached.filter(|&(_, place)| !at_outer_wall || outer_wall(grid, place, WAYS_IN).is_some());
        allowed.min_by_key(|&(distance, _)| std::cmp::Reverse(distance)).map(|(_, place)| place)
    };
    grid.start = farthest(grid).unwrap_or(grid.start);
    grid.goals = vec![farthest(grid).unwrap_or(grid.start)];
}

/// In a maze of blocks, the ends move into the openings.
pub fn cut_openings(grid: &mut Problem) {
    grid.start = cut_opening(grid, grid.start, WAYS_IN);
    grid.goals = vec![cut_opening(grid, grid.goals[0], WAYS_OUT)];
}

/// Two openings that meet at a corner look like one.
pub fn share_a_corner(grid: &Problem) -> bool {
    let (start, goal) = (grid.start, grid.goals[0]);
    !grid.board.geometry.has_thin_walls()
        && start.row.abs_diff(goal.row) == 1
        && start.col.abs_diff(goal.col) == 1
}

fn cut_opening(grid: &mut Problem, end: Cell, sides: [Step; 4]) -> Cell {
    let wall = outer_wall(grid, end, sides).unwrap_or_default();
    wall.iter().for_each(|&cell| grid.board.open.insert(cell));
    wall.last().and_then(|&spot| grid.board.geometry.cell_on(spot)).unwrap_or(end)
}

/// Walls up every way through at one distance from the start, in the middle third of the route.
pub fn sever(grid: &mut Problem, random: &mut Random) -> Result<(), Unmakeable> {
    // Sides count as cells here, so that a way can be closed between two rooms.
    let (geometry, (rows, cols)) = (grid.board.geometry, grid.board.geometry.lattice_size());
    let spots = Geometry::blocks(rows, cols);
    let [start, goal] = [grid.start, grid.goals[0]].map(|end| spots.nearest_cell(geometry.spot(end)));
    let mut cells = Problem { start, ..Problem::new(Board::new(spots, grid.board.open.clone())) };
    let distances = Distances::of(&cells, &Budget::default()).map_err(|_| Unmakeable::TooManyCells)?;
    let distance = |cell| distances.at(cell).map(|cost| cost.rounded_down() as usize);
    let length = distance(goal).filter(|&length| length > 1).ok_or(Unmakeable::EndsTouch)?;
    // At an odd distance lie the doorways, and no rooms.
    let level = ((length / 3 + random.random_range(0..length / 3 + 1)) | 1).min(length - 1);
    let across: Vec<_> = spots.cells().filter(|&cell| distance(cell) == Some(level)).collect();
    across.iter().for_each(|&cell| cells.board.add_wall(Wall::Block(cell)));
    let beyond = cells.board.connected_to(goal);
    let leads_on = |&cell: &Cell| spots.sides(cell).any(|side| beyond.contains(Geometry::beside(cell, side)));
    across.into_iter().filter(leads_on).for_each(|cell| grid.board.open.remove(spots.spot(cell)));
    Ok(())
}

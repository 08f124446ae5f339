//! Where a new maze is entered and left, and how to part the two.

use rand::RngExt;

use super::carve::{rooms, ways};
use super::{Place, Random, Recipe};
use crate::base::flood::flood;
use crate::driver::generate::messages::Unmakeable;
use crate::engine::budget::Budget;
use crate::engine::solve::Distances;
use crate::model::board::{Board, Cell, Gateway, Step, Tiling, Wall};
use crate::model::problem::Problem;

/// In a maze of blocks of an even size, one line of walls is laid twice.
const THICKEST_WALL: usize = 2;

/// The walls between a cell and the open air, on the first side where they can be cut.
fn outer_wall(board: &Board, cell: Cell, gateway: Gateway) -> Option<Vec<Wall>> {
    outer_wall_toward(board, cell, None, gateway)
}

/// The same, on the side `wanted` if it can be cut there.
fn outer_wall_toward(board: &Board, cell: Cell, wanted: Option<Step>, gateway: Gateway) -> Option<Vec<Wall>> {
    let geometry = &board.geometry;
    let inside = |cell, side| board.neighbour(cell, side).filter(|&next| !board.is_outside(next));
    let cut = |side: Step| {
        if geometry.has_thin_walls() {
            // The notation of hexagons needs the uprights at the ends of each row.
            let can_be_written = geometry.tiling() != Tiling::Hex || !side.is_straight();
            return (inside(cell, side).is_none() && can_be_written).then(|| vec![Wall::Side(cell, side)]);
        }
        if geometry.tiling() != Tiling::Square {
            let block = inside(cell, side).filter(|&block| board.is_at_edge(block) && !board.is_floor(block));
            return block
                .filter(|&block| board.passages(block).count() == 1)
                .map(|block| vec![Wall::Block(block)]);
        }
        let line: Vec<_> = std::iter::successors(inside(cell, side), |&at| inside(at, side))
            .take(THICKEST_WALL + 1)
            .collect();
        (line.len() <= THICKEST_WALL && !line.iter().any(|&it| board.is_floor(it)))
            .then(|| line.into_iter().map(Wall::Block).collect())
    };
    let mut sides = Step::WAYS_IN.into_iter().filter(|&side| geometry.has_side(cell, side));
    let usual = || if gateway == Gateway::Entrance { sides.find_map(cut) } else { sides.rev().find_map(cut) };
    wanted.filter(|&side| geometry.has_side(cell, side)).and_then(cut).or_else(usual)
}

/// Moves the ends that a recipe places. With `is_any_cell_free`, one may be put on a wall, since none is final yet.
pub fn place(
    problem: &mut Problem,
    recipe: &Recipe,
    is_any_cell_free: bool,
    random: &mut Random,
) -> Result<(), Unmakeable> {
    let (board, geometry) = (&problem.board, problem.board.geometry);
    let is_free = |cell: Cell| {
        (is_any_cell_free || board.is_floor(cell))
            && !board.is_outside(cell)
            && !is_stairs(board, cell)
            && problem.rules.bridge(cell).is_none()
    };
    let mut nearest = |place: Place, level: usize, other: Option<Cell>| {
        let ([left, top], [width, height], [across, down]) =
            (geometry.level_corner(level), geometry.level_extent(), place.shares(random));
        let (point, level) = match place {
            Place::Cell(position) => match geometry.cell(position).ok_or(Unmakeable::EndOffBoard)? {
                cell if is_free(cell) => return Ok(cell),
                // A block of the outer wall is where an opening is wanted.
                cell if recipe.openings && board.is_at_edge(cell) => {
                    (geometry.center(cell), position.level.unwrap_or(0))
                }
                _ => return Err(Unmakeable::EndInWall),
            },
            _ => ([left + across * width, top + down * height], level),
        };
        let needs_opening = recipe.openings && place != Place::Centre;
        let fits = |&cell: &Cell| {
            geometry.level_and_row(cell.row).0 == level
                && is_free(cell)
                && Some(cell) != other
                && (!needs_opening || outer_wall(board, cell, Gateway::Entrance).is_some())
        };
        let distance = |cell| {
            let [x, y] = geometry.center(cell);
            (x - point[0]).powi(2) + (y - point[1]).powi(2)
        };
        geometry
            .cells()
            .filter(fits)
            .min_by(|&one, &next| distance(one).total_cmp(&distance(next)))
            .ok_or(Unmakeable::NoEdge)
    };
    let mut start = recipe.start.map_or(Ok(problem.start), |place| nearest(place, 0, None))?;
    let apart_from = Some(start).filter(|_| {
        recipe.start.is_some() && (recipe.goal != recipe.start || recipe.goal != Some(Place::Centre))
    });
    let mut goal = recipe
        .goal
        .map_or(Ok(problem.goals[0]), |place| nearest(place, geometry.levels() - 1, apart_from))?;
    // An end that is left to mazec makes way for the other.
    match (recipe.start, recipe.goal) {
        _ if start != goal => {}
        (None, _) => start = problem.goals[0],
        (_, None) => goal = problem.start,
        _ => return Err(Unmakeable::EndsMeet),
    }
    (problem.start, problem.goals) = (start, vec![goal]);
    Ok(())
}

fn is_stairs(board: &Board, cell: Cell) -> bool {
    board.stairs.as_ref().is_some_and(|stairs| stairs.contains(cell))
}

/// A round maze is left from its middle, whatever its openings.
fn starts_in_middle(problem: &Problem) -> bool {
    problem.board.geometry.tiling() == Tiling::Round && problem.start == Cell::new(0, 0)
}

/// Moves the ends that the recipe does not place. With openings, each stays where one can be cut.
pub fn move_apart(problem: &mut Problem, recipe: &Recipe) {
    let at_outer_wall = recipe.openings;
    let farthest = |problem: &Problem| {
        let distances = Distances::of(problem, &Budget::default()).ok()?;
        let reached = problem.board.geometry.cells().filter_map(|cell| Some((distances.at(cell)?, cell)));
        let fits = |cell| {
            !is_stairs(&problem.board, cell)
                && problem.can_be_end(cell)
                && (!at_outer_wall || outer_wall(&problem.board, cell, Gateway::Entrance).is_some())
        };
        reached
            .filter(|&(_, cell)| fits(cell))
            .min_by_key(|&(distance, _)| std::cmp::Reverse(distance))
            .map(|(_, cell)| cell)
    };
    if recipe.start.is_none() && !starts_in_middle(problem) {
        problem.start = if recipe.goal.is_some() { problem.goals[0] } else { problem.start };
        problem.start = farthest(problem).unwrap_or(problem.start);
    }
    if recipe.goal.is_none() {
        problem.goals = vec![farthest(problem).unwrap_or(problem.start)];
    }
}

/// In a maze of blocks, the ends move into the openings.
pub fn cut_openings(problem: &mut Problem, recipe: &Recipe) -> Result<(), Unmakeable> {
    if !starts_in_middle(problem) {
        problem.start = cut_opening(
            &mut problem.board,
            [problem.start, problem.goals[0]],
            recipe.start,
            Gateway::Entrance,
        )?;
    }
    problem.goals =
        vec![cut_opening(&mut problem.board, [problem.goals[0], problem.start], recipe.goal, Gateway::Exit)?];
    Ok(())
}

/// Cuts it at `end`, or else at the first cell where it can be, or for an exit at the last.
/// An end that is placed inside the maze gets none.
fn cut_opening(
    board: &mut Board,
    [end, other]: [Cell; 2],
    place: Option<Place>,
    gateway: Gateway,
) -> Result<Cell, Unmakeable> {
    let wanted = place.and_then(|place| place.outward(&board.geometry));
    let at = |cell| Some((cell, outer_wall_toward(board, cell, wanted, gateway)?));
    if place.is_some_and(|place| place == Place::Centre || at(end).is_none()) {
        return Ok(end);
    }
    let mut others = rooms(board)
        .filter(|&cell| board.is_floor(cell) && cell != other && !is_stairs(board, cell))
        .filter_map(at);
    let found = at(end).or_else(|| if gateway == Gateway::Entrance { others.next() } else { others.last() });
    let (cell, walls) = found.ok_or(Unmakeable::NoEdge)?;
    for &wall in &walls {
        board.remove_wall(wall);
    }
    Ok(walls.last().and_then(|wall| wall.block()).unwrap_or(cell))
}

/// Two openings that meet at a corner look like one.
pub fn share_a_corner(problem: &Problem) -> bool {
    let (start, goal) = (problem.start, problem.goals[0]);
    !problem.board.geometry.has_thin_walls()
        && start.row.abs_diff(goal.row) == 1
        && start.col.abs_diff(goal.col) == 1
}

/// Closes every way through at one distance from the start, in the middle third of the route.
pub fn sever(problem: &mut Problem, random: &mut Random) -> Result<(), Unmakeable> {
    let whole = problem.clone();
    let (board, is_thin) = (&whole.board, whole.board.geometry.has_thin_walls());
    let distances = Distances::of(problem, &Budget::default()).map_err(|_| Unmakeable::TooManyCells)?;
    let distance = |cell| distances.at(cell).map(|cost| cost.rounded_down() as usize);
    let length =
        distance(problem.goals[0]).filter(|&length| is_thin || length > 1).ok_or(Unmakeable::EndsTouch)?;
    // Among square blocks, the doorways lie at odd distances, and no rooms do.
    let cut = ((length / 3 + random.random_range(0..=length / 3)) | 1).min(length.saturating_sub(1));
    // A bridge has two distances, so the cut is made between the cells beside it.
    let is_near = |cell| whole.can_be_end(cell) && distance(cell).is_some_and(|steps| steps <= cut);
    let hops = |cell| {
        whole.passages_along(cell, None).filter_map(|(step, to)| match whole.rules.bridge(to) {
            Some(_) => Some((step, board.neighbour(to, step)?)),
            None => Some((step, to)),
        })
    };
    let mut beyond = board.geometry.no_cells();
    let far_hops = |cell| hops(cell).map(|hop| hop.1).filter(|&to| !is_near(to));
    flood([whole.goals[0]], |cell| beyond.claim(cell), far_hops).for_each(drop);
    for cell in rooms(board).filter(|&cell| is_near(cell)) {
        for (step, _) in hops(cell).filter(|hop| beyond.contains(hop.1)) {
            if !is_thin || board.geometry.is_upright(step) {
                let climbs =
                    ways(board, cell).filter(|way| board.geometry.is_upright(way.0)).map(|way| way.1);
                for end in climbs.chain([cell]) {
                    if let Some(stairs) = &mut problem.board.stairs {
                        stairs.remove(end);
                    }
                }
            }
            if !is_thin {
                problem.board.add_wall(Wall::Block(cell));
            } else if !board.geometry.is_upright(step) {
                problem.board.add_wall(Wall::Side(cell, step));
            }
        }
    }
    Ok(())
}

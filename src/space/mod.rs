//! What one move does under the rules. Every search and the replay go through here.

use crate::maze::{Cell, Diagonals, Feature, Grid, Keys, Step};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    /// Reported only when nothing else is in the way.
    Wall(Cell),
    Locked {
        door: Cell,
        lock: usize,
    },
    OneWay(Step),
    /// A wall beside a diagonal.
    Corner(Cell),
    NoDiagonals,
    NoPortal,
}

/// The moves worth trying, in the order that breaks ties.
pub fn moves_in_order(grid: &Grid) -> Vec<Step> {
    let has_portals =
        grid.rules.specials().iter().any(|special| matches!(special.feature, Feature::Portal { .. }));
    let diagonals = Step::DIAGONAL.into_iter().filter(|_| grid.rules.diagonals.is_some());
    grid.order.into_iter().chain(diagonals).chain(has_portals.then_some(Step::Jump)).collect()
}

/// The place that a move leads to, for someone who can open the locks that `opens` accepts.
#[inline]
pub fn try_move(
    grid: &Grid,
    from: Cell,
    step: Step,
    opens: impl Fn(usize) -> bool,
) -> Result<Cell, Obstacle> {
    match (grid.rules.feature(from), step) {
        (Some(Feature::OneWay(direction)), _) if direction != step => {
            return Err(Obstacle::OneWay(direction));
        }
        (Some(Feature::Portal { twin, .. }), Step::Jump) => return Ok(twin),
        (_, Step::Jump) => return Err(Obstacle::NoPortal),
        _ if !step.is_straight() && grid.rules.diagonals.is_none() => return Err(Obstacle::NoDiagonals),
        _ => {}
    }
    let enter = |cell| match grid.rules.feature(cell) {
        Some(Feature::Door { lock }) if !opens(lock) => Err(Obstacle::Locked { door: cell, lock }),
        _ if !grid.floor.contains(cell) => Err(Obstacle::Wall(cell)),
        _ => Ok(cell),
    };
    let to = grid.geometry.neighbour(from, step);
    if grid.geometry.thin {
        enter(from.beside(step))?;
    }
    if !grid.geometry.contains(to) {
        return Err(Obstacle::Edge);
    }
    if let (Some(parts), Some(Diagonals::BetweenOpenCells)) = (step.parts(), grid.rules.diagonals) {
        for side in parts.map(|part| from.beside(part)) {
            enter(side).map_err(|obstacle| {
                if obstacle == Obstacle::Wall(side) { Obstacle::Corner(side) } else { obstacle }
            })?;
        }
    }
    enter(to)
}

/// The keys held after entering a cell.
#[inline]
pub fn pick_up(grid: &Grid, cell: Cell, keys: Keys) -> Keys {
    match grid.rules.feature(cell) {
        Some(Feature::Key { lock }) => keys.with(lock),
        _ => keys,
    }
}

/// Whether a route may end here. `required` is what [`required_keys`] gives.
#[inline]
pub fn is_finished(grid: &Grid, cell: Cell, keys: Keys, required: Keys) -> bool {
    keys.union(required) == keys && (grid.goals.is_empty() || grid.is_goal(cell))
}

pub fn required_keys(grid: &Grid) -> Keys {
    if grid.rules.collect_keys { grid.rules.all_keys() } else { Keys::default() }
}

/// Where a walk from the start ends.
pub struct Replay {
    pub cell: Cell,
    pub keys: Keys,
    /// The index of the move that could not be made, and why.
    pub blocked: Option<(usize, Obstacle)>,
}

pub fn replay(grid: &Grid, moves: &[Step]) -> Replay {
    let (mut cell, mut keys) = (grid.start, pick_up(grid, grid.start, Keys::default()));
    for (index, &step) in moves.iter().enumerate() {
        match try_move(grid, cell, step, |lock| keys.opens(lock)) {
            Ok(next) => (cell, keys) = (next, pick_up(grid, next, keys)),
            Err(obstacle) => return Replay { cell, keys, blocked: Some((index, obstacle)) },
        }
    }
    Replay { cell, keys, blocked: None }
}

//! What one move does under the rules. Every search and the replay go through here.

use crate::maze::{Cell, Diagonals, Feature, Keys, Maze, Move};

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
    OneWay(Move),
    /// A wall beside a diagonal.
    Corner(Cell),
    NoDiagonals,
    NoPortal,
}

/// The moves worth trying, in the order that breaks ties.
pub fn moves_in_order(maze: &Maze) -> Vec<Move> {
    let has_portals =
        maze.rules.specials().iter().any(|special| matches!(special.feature, Feature::Portal { .. }));
    let diagonals = Move::DIAGONAL.into_iter().filter(|_| maze.rules.diagonals.is_some());
    maze.order.into_iter().chain(diagonals).chain(has_portals.then_some(Move::Jump)).collect()
}

/// The place that a move leads to, for someone who can open the locks that `opens` accepts.
#[inline]
pub fn try_move(
    maze: &Maze,
    from: Cell,
    step: Move,
    opens: impl Fn(usize) -> bool,
) -> Result<Cell, Obstacle> {
    match (maze.rules.feature(from), step) {
        (Some(Feature::OneWay(direction)), _) if direction != step => {
            return Err(Obstacle::OneWay(direction));
        }
        (Some(Feature::Portal { twin, .. }), Move::Jump) => return Ok(twin),
        (_, Move::Jump) => return Err(Obstacle::NoPortal),
        _ if !step.is_straight() && maze.rules.diagonals.is_none() => return Err(Obstacle::NoDiagonals),
        _ => {}
    }
    let enter = |cell| match maze.rules.feature(cell) {
        Some(Feature::Door { lock }) if !opens(lock) => Err(Obstacle::Locked { door: cell, lock }),
        _ if !maze.floor.contains(cell) => Err(Obstacle::Wall(cell)),
        _ => Ok(cell),
    };
    let to = maze.geometry.neighbour(from, step);
    if maze.geometry.thin {
        enter(from.beside(step))?;
    }
    if !maze.geometry.contains(to) {
        return Err(Obstacle::Edge);
    }
    if let (Some(parts), Some(Diagonals::BetweenOpenCells)) = (step.parts(), maze.rules.diagonals) {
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
pub fn pick_up(maze: &Maze, cell: Cell, keys: Keys) -> Keys {
    match maze.rules.feature(cell) {
        Some(Feature::Key { lock }) => keys.with(lock),
        _ => keys,
    }
}

/// Whether a route may end here. `required` is what [`required_keys`] gives.
#[inline]
pub fn is_finished(maze: &Maze, cell: Cell, keys: Keys, required: Keys) -> bool {
    keys.union(required) == keys && (maze.goals.is_empty() || maze.is_goal(cell))
}

pub fn required_keys(maze: &Maze) -> Keys {
    if maze.rules.collect_keys { maze.rules.all_keys() } else { Keys::default() }
}

/// Where a walk from the start ends.
pub struct Replay {
    pub cell: Cell,
    pub keys: Keys,
    /// The index of the move that could not be made, and why.
    pub blocked: Option<(usize, Obstacle)>,
}

pub fn replay(maze: &Maze, moves: &[Move]) -> Replay {
    let (mut cell, mut keys) = (maze.start, pick_up(maze, maze.start, Keys::default()));
    for (index, &step) in moves.iter().enumerate() {
        match try_move(maze, cell, step, |lock| keys.opens(lock)) {
            Ok(next) => (cell, keys) = (next, pick_up(maze, next, keys)),
            Err(obstacle) => return Replay { cell, keys, blocked: Some((index, obstacle)) },
        }
    }
    Replay { cell, keys, blocked: None }
}

//! Where one can get at all, however long it takes.

use super::distances::first_arrivals;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Obstacle, Space, State};
use crate::model::board::{Cell, CellSet};
use crate::model::problem::{Feature, Keys, Problem, Starts};

/// It may be too generous, since it lets a walker use keys from beyond a one-way cell.
/// It ignores the `rules`, so what it leaves out is certainly out of reach unless those get past walls.
pub struct Reach {
    pub keys: Keys,
    /// Whether it holds all that a route needs.
    pub suffices: bool,
    /// The doors met that stayed shut, with their locks, in reading order.
    pub shut_doors: Vec<(Cell, usize)>,
}

impl Reach {
    /// The locks that `unlocked` accepts open without their keys.
    pub fn of(grid: &Problem, unlocked: impl Fn(usize) -> bool) -> Self {
        let grid = &Problem { rules: grid.rules.relaxed(unlocked), ..grid.clone() };
        let mut space = Space::new(grid);
        let (mut cells, mut load) = (grid.board.geometry.no_cells(), space.start().load);
        let mut stack: Vec<_> = grid.start_cells().collect();
        for &start in &stack {
            cells.insert(start);
            // A key on any start is taken to be held.
            if let Some(Feature::Key { lock }) = grid.rules.feature(start) {
                load = space.with_key(State { cell: start, load }, lock).load;
            }
        }
        if grid.rules.is_plain() && grid.starts == Starts::One {
            cells = grid.board.connected_to(grid.start);
            stack.clear();
        }
        let steps = space.steps().to_vec();
        // The cells that are worth leaving again once a key is found.
        let mut waiting: Vec<(Cell, Cell, usize)> = Vec::new();
        while let Some(from) = stack.pop() {
            for &step in &steps {
                match space.advance(State { cell: from, load }, step) {
                    Ok((to, _)) if !cells.contains(to.cell) => {
                        cells.insert(to.cell);
                        stack.push(to.cell);
                        if std::mem::replace(&mut load, to.load) != to.load {
                            let opened =
                                waiting.extract_if(.., |&mut (.., lock)| space.keys(load).opens(lock));
                            stack.extend(opened.map(|(cell, ..)| cell));
                        }
                    }
                    Err(Obstacle::Locked { door, lock }) => waiting.push((from, door, lock)),
                    _ => {}
                }
            }
        }
        let mut shut_doors: Vec<_> = waiting.into_iter().map(|(_, door, lock)| (door, lock)).collect();
        shut_doors.sort();
        shut_doors.dedup();
        let has_goal = !grid.needs_goal()
            || grid.start_cells().any(|start| grid.is_goal(start))
            || grid.goals.iter().any(|&goal| cells.contains(goal));
        Self { keys: space.keys(load), suffices: has_goal && space.lacking_key(load).is_none(), shut_doors }
    }
}

/// Exactly the places where a walker can come to stand.
pub fn reachable(grid: &Problem, budget: &Budget) -> Result<CellSet, GaveUp> {
    grid.start_cells().next().ok_or(GaveUp::NoStart)?;
    if grid.rules.is_plain() && !grid.has_several_starts() {
        return Ok(grid.board.connected_to(grid.start));
    }
    let mut cells = grid.board.geometry.no_cells();
    first_arrivals(grid, budget, |cell, _| cells.insert(cell))?;
    Ok(cells)
}

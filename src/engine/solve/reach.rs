//! Where one can get at all, however long it takes.

use super::distances::arrivals;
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
    pub fn of(problem: &Problem, unlocked: impl Fn(usize) -> bool) -> Self {
        let problem = &Problem { rules: problem.rules.relaxed(unlocked), ..problem.clone() };
        let mut space = Space::new(problem);
        let (mut cells, mut load) = (problem.board.geometry.no_cells(), space.start().load);
        let mut stack: Vec<_> = problem.start_cells().collect();
        for &start in &stack {
            cells.insert(start);
            // A key on any start is taken to be held.
            if let Some(Feature::Key { lock }) = problem.rules.feature(start) {
                load = space.with_key(State { cell: start, load }, lock).load;
            }
        }
        if problem.rules.is_plain() && problem.starts == Starts::One {
            cells = problem.board.connected_to(problem.start);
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
        let has_goal = !problem.needs_goal()
            || problem.start_cells().any(|start| problem.is_goal(start))
            || problem.goals.iter().any(|&goal| cells.contains(goal));
        Self { keys: space.keys(load), suffices: has_goal && space.lacking_key(load).is_none(), shut_doors }
    }
}

/// Exactly the places where a walker can come to stand.
pub fn reachable(problem: &Problem, budget: &Budget) -> Result<CellSet, GaveUp> {
    problem.start_cells().next().ok_or(GaveUp::NoStart)?;
    if problem.rules.is_plain() && !problem.has_several_starts() {
        return Ok(problem.board.connected_to(problem.start));
    }
    let mut cells = problem.board.geometry.no_cells();
    arrivals(problem, budget, |cell, _| cells.insert(cell))?;
    Ok(cells)
}

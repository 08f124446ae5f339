//! The cells on which a walker can be left with no way to finish.

use super::corridor::Corridor;
use super::kernel::{self, Along, Quest};
use super::reachable;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Purpose};
use crate::engine::space::Route;
use crate::model::board::CellSet;
use crate::model::problem::Problem;

#[derive(Debug)]
pub struct Traps {
    pub cells: CellSet,
    /// The fewest moves into a trap.
    pub way_in: Option<Route>,
}

impl Traps {
    pub fn of(problem: &Problem, has_route: bool, budget: &Budget) -> Result<Self, GaveUp> {
        problem.has_walker().then_some(()).ok_or(GaveUp::NoWalker)?;
        if !has_route {
            let way_in = Some(Route::of_legs(problem.start, [].into_iter()));
            return Ok(Self { cells: reachable(problem, budget)?, way_in });
        }
        let problem = &*problem.simplified();
        // In a plain maze, every move can be taken back.
        if problem.is_plain() {
            return Ok(Self { cells: problem.board.geometry.no_cells(), way_in: None });
        }
        budget.share_with(|budget| Self::among_states(problem, budget))
    }

    fn among_states(problem: &Problem, budget: &Budget) -> Result<Self, GaveUp> {
        let mut cells = problem.board.geometry.no_cells();
        let mut machine = Machine::new(problem, Purpose::Everything, budget)?;
        let mut settled = kernel::search(&mut machine, Quest::Moves, budget)?;
        let can_finish = settled.retrace(&mut machine, Along::AnyMove, budget)?;
        let (mut nearest, mut fewest_steps) = (Vec::new(), None);
        for (node, _, steps) in settled.reached(|slot| can_finish[slot as usize] == 0) {
            cells.insert(machine.state(node).cell);
            if fewest_steps.is_none_or(|fewest| steps < fewest) {
                (nearest, fewest_steps) = (Vec::new(), Some(steps));
            }
            nearest.extend((fewest_steps == Some(steps)).then_some(node));
        }
        drop(can_finish);
        // A state that is finished has no moves, though the table knows of some.
        settled.dead_ends = std::mem::replace(&mut settled.ends, nearest);
        let way_in = Corridor::of(&mut machine, settled, budget)?.map(|corridor| corridor.answer().route);
        Ok(Self { cells, way_in })
    }
}

//! The heuristic: what the way to the nearest goal would cost with no walls.

use crate::engine::budget::{Budget, GaveUp};
use crate::model::board::Board;
use crate::model::problem::{GoalRegion, Problem};
use crate::model::rules::{AddedMove, Cost, Effect};

/// For each place in reading order. It is empty where all are 0.
#[derive(Debug)]
pub struct Estimates(Vec<Cost>);

impl Estimates {
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Self, GaveUp> {
        let Some(least) = least_cost_of_a_step(problem) else { return Ok(Self(Vec::new())) };
        let (rows, cols) = (problem.board.geometry.rows, problem.board.geometry.cols);
        budget.fits((rows * cols) as u64 * size_of::<Cost>() as u64)?;
        if !problem.board.geometry.is_grid() {
            return Ok(Self::without_walls(problem, least));
        }
        let straight = Cost::whole(least);
        let diagonal = match (problem.rules.diagonals, problem.rules.is_euclidean()) {
            (None, _) => straight + straight,
            (_, false) => straight,
            (_, true) => Cost::times_distance(least, 1, 1).unwrap_or(straight),
        };
        let mut costs = vec![Cost::MOST; rows * cols];
        for &goal in &problem.goals {
            costs[problem.board.geometry.index(goal)] = Cost::ZERO;
        }
        // With no walls, a sweep from each of two opposite corners settles any number of goals.
        for _ in 0..2 {
            for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                let earlier = [(0, -1, straight), (1, -1, diagonal), (1, 0, straight), (1, 1, diagonal)];
                for (up, right, step) in earlier {
                    let beside = col.checked_add_signed(right).filter(|&col| col < cols);
                    if let (Some(above), Some(beside)) = (row.checked_sub(up), beside) {
                        costs[row * cols + col] =
                            costs[row * cols + col].min(costs[above * cols + beside] + step);
                    }
                }
            }
            costs.reverse();
        }
        Ok(Self(costs))
    }

    /// On other boards, the estimate counts the steps that would be left if no wall stood.
    fn without_walls(problem: &Problem, least: u64) -> Self {
        let geometry = problem.board.geometry;
        let mut board = Board { stairs: None, ..problem.board.clone() };
        board.open = board.open.empty_like().complement();
        let mut costs = vec![Cost::ZERO; geometry.cell_count()];
        let Ok(()) = board.spread(&problem.goals, |cell, steps| {
            costs[geometry.index(cell)] = Cost::whole(least * u64::from(steps));
            Ok::<_, std::convert::Infallible>(())
        });
        Self(costs)
    }

    pub fn at(&self, place: usize) -> Cost {
        self.0.get(place).copied().unwrap_or_default()
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }
}

/// Returns `None` where a route could cost less than that for each cell of the distance.
fn least_cost_of_a_step(problem: &Problem) -> Option<u64> {
    let (rules, program) = (&problem.rules, &problem.rules.program);
    let skips_cells = program.has(Effect::Jump)
        || program.has_long_moves()
        || rules.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Leap { .. }))
        || rules.diagonals.is_some() && !problem.board.geometry.is_grid();
    let ends_anywhere = problem.goals.is_empty() || problem.goal_region == Some(GoalRegion::Anywhere);
    if skips_cells || ends_anywhere || program.has(Effect::Cost) {
        return None;
    }
    let Some(terrain) = &rules.terrain else { return Some(1) };
    let least = |is_floor: bool| {
        let places =
            problem.board.geometry.cells().filter(|&place| problem.board.is_floor(place) == is_floor);
        places.map(|place| terrain.at(place).cost as u64).min()
    };
    let broken = program.has(Effect::Break).then(|| least(false)).flatten();
    least(true).filter(|&floor| broken.is_none_or(|wall| wall >= floor))
}

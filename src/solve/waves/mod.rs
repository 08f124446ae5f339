//! The tuned search, for mazes in which only walls matter.
//!
//! One wave spreads from the start and one from the goals, on two threads, until they meet.
//! Walking from the start along the cells that lie on some shortest route, and always taking the
//! first such move in the preferred order, gives the first shortest route. It is the only one
//! exactly when that walk never has a choice.

mod meeting;
mod tracer;
mod wave;

pub use wave::Wave;

use self::meeting::Meeting;
use super::Route;
use crate::maze::Grid;

/// How many tiles a wave visits between two looks at the other: about a millisecond's worth.
const ROUND: usize = 1 << 16;

/// Gives the same answer as the plain search in [`states`](super::states), ignoring the rules.
pub fn shortest_route(grid: &Grid) -> Option<Route> {
    search(grid, ROUND)
}

fn search(grid: &Grid, round: usize) -> Option<Route> {
    let meeting = Meeting::find(grid, round)?;
    let mut moves = Vec::with_capacity(meeting.length());
    let (end, fork) = meeting.follow(grid.start, grid.order, &mut moves);
    let rival = fork.map(|fork| {
        let mut rival = moves[..fork.steps].to_vec();
        rival.push(fork.other);
        meeting.follow(fork.cell.beside(fork.other), grid.order, &mut rival);
        grid.geometry.steps(rival)
    });
    Some(Route { moves: grid.geometry.steps(moves), end, rival })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Bitmap, Cell, Geometry, Step};
    use crate::solve::states;

    /// Sides on and around the edges of tiles and words.
    fn side() -> impl Strategy<Value = usize> {
        prop::sample::select(&[1, 2, 3, 7, 8, 9, 15, 16, 17, 24, 31, 33, 63, 64, 65][..])
    }

    fn grid() -> impl Strategy<Value = Grid> {
        (side(), side(), 0.55..1.0).prop_flat_map(|(rows, cols, density)| {
            let cell = move || (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col));
            let floor = prop::collection::vec(prop::bool::weighted(density), rows * cols);
            let goals = prop::collection::btree_set(cell(), 1..4);
            (floor, cell(), goals, Just(Step::STRAIGHT).prop_shuffle()).prop_map(
                move |(floor, start, goals, order)| {
                    let is_floor = |cell: Cell| {
                        floor[cell.row * cols + cell.col] || cell == start || goals.contains(&cell)
                    };
                    let floor = Bitmap::from_fn(rows, cols, is_floor);
                    Grid {
                        start,
                        goals: goals.into_iter().collect(),
                        order,
                        ..Grid::new(Geometry::blocks(rows, cols), floor)
                    }
                },
            )
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(600))]

        /// Short rounds make the waves overshoot and rewind even in a small maze.
        #[test]
        fn agrees_with_the_plain_search(grid in grid(), round in prop::sample::select(&[1, 3, 20, ROUND][..])) {
            let summary = |route: &Route| (route.moves.clone(), route.end, route.rival.is_some());
            let tuned = search(&grid, round);
            prop_assert_eq!(tuned.as_ref().map(summary), states::shortest_route(&grid).unwrap().as_ref().map(summary));
            if let Some(Route { moves, rival: Some(rival), .. }) = tuned {
                prop_assert!(rival != moves && rival.len() == moves.len());
                prop_assert!(grid.trace(&rival).all(|cell| grid.floor.contains(cell)));
                prop_assert!(grid.is_goal(grid.trace(&rival).last().unwrap()));
            }
        }
    }
}

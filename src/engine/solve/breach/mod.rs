//! The fewest walls whose removal opens a route.

mod plain;
mod ruled;

use crate::engine::budget::Budget;
use crate::model::board::Wall;
use crate::model::problem::Problem;

/// Whether a hint may break the wall round the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OuterWall {
    Breakable,
    Spared,
}

/// The walls in reading order, unless there are none or they are too hard to find.
///
/// A route that fetches a key may pass one wall twice and so count it twice. The walls then still
/// open a route, but may not be the fewest.
pub fn fewest_walls(problem: &Problem, outer_wall: OuterWall, budget: &Budget) -> Option<Vec<Wall>> {
    let problem = &*problem.without_idle_rules();
    let search = if problem.is_plain() { plain::fewest_walls } else { ruled::fewest_walls };
    let mut walls = budget.share_with(|budget| search(problem, outer_wall, budget))?;
    walls.sort_by_key(|&wall| problem.board.geometry.spot(wall));
    walls.dedup_by_key(|wall| problem.board.geometry.spot(*wall));
    Some(walls)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::board::{Bitmap, Board, Cell, Geometry, Spot, Step};

    fn problem() -> impl Strategy<Value = Problem> {
        (1..14_usize, 1..14_usize, any::<bool>(), 0.3..0.8).prop_flat_map(|(rows, cols, is_thin, density)| {
            let geometry = if is_thin { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) };
            let (height, width) = geometry.lattice_size();
            let place = move || (0..rows, 0..cols).prop_map(move |(row, col)| Cell::new(row, col));
            let places = |count| prop::collection::btree_set(place(), count);
            let floor = prop::collection::vec(prop::bool::weighted(density), height * width);
            (floor, place(), places(1..3), places(0..rows.min(cols)), Just(Step::STRAIGHT).prop_shuffle())
                .prop_map(move |(floor, start, goals, outside, order)| {
                    let is_end = |cell| cell == start || goals.contains(&cell);
                    let floor = Bitmap::from_fn(height, width, |it: Spot| {
                        floor[it.row * width + it.col] || geometry.cell_on(it).is_some_and(is_end)
                    });
                    let outside = Bitmap::from_fn(rows, cols, |it| outside.contains(&it) && !is_end(it));
                    let mut problem = Problem {
                        start,
                        goals: goals.into_iter().collect(),
                        order,
                        ..Problem::new(Board::new(geometry, floor))
                    };
                    problem.board.set_outside(&outside);
                    problem
                })
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(1000))]

        #[test]
        fn plain_grids_get_as_few_walls_as_the_general_search_finds(
            mut problem in problem(),
            outer_wall in prop_oneof![Just(OuterWall::Breakable), Just(OuterWall::Spared)],
        ) {
            let budget = Budget::default();
            let walls = plain::fewest_walls(&problem, outer_wall, &budget);
            prop_assert_eq!(walls.as_ref().map(Vec::len), ruled::fewest_walls(&problem, outer_wall, &budget).map(|it| it.len()));
            if let Some(walls) = walls {
                for wall in walls { problem.board.remove_wall(wall); }
                prop_assert!(crate::engine::solve::answer(&problem, &budget).unwrap().is_some());
            }
        }
    }
}

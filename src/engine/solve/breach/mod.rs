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
    use crate::engine::mixtures;

    proptest! {
        #![proptest_config(crate::seeded(1000))]

        #[test]
        fn plain_grids_get_as_few_walls_as_the_general_search_finds(
            mut problem in mixtures::walls_alone(&[1, 2, 3, 5, 8, 9, 13], 0.3..0.8, true),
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

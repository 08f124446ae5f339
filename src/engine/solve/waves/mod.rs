//! The tuned search, for mazes in which only walls matter.
//!
//! One wave spreads from the start and one from the goals, on two threads, until they meet.
//! Walking from the start along the cells that lie on some shortest route, and always taking the
//! first such move in the preferred order, gives the first shortest route. It is the only one
//! exactly when that walk never has a choice.

pub mod direct;
mod meeting;
mod tracer;

pub use meeting::Meeting;

/// How many tiles a wave visits between two looks at the other: about a millisecond's worth.
pub const ROUND: usize = 1 << 16;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::budget::Budget;
    use crate::engine::mixtures;
    use crate::engine::solve::routes::of_corridor;
    use crate::engine::space::replay;
    use crate::model::board::Cell;

    /// Sides on and around the edges of tiles and words.
    const SIDES: &[usize] = &[1, 2, 3, 7, 8, 9, 15, 16, 17, 24, 31, 33, 63, 64, 65];

    proptest! {
        #![proptest_config(crate::seeded(600))]

        /// Short rounds make the waves overshoot and rewind even in a small maze.
        #[test]
        fn agrees_with_the_plain_search(problem in mixtures::walls_alone(SIDES, 0.55..1.0, false), round in prop::sample::select(&[1, 3, 20, ROUND][..])) {
            let budget = Budget::default();
            let waves = || Meeting::find(&problem, round, &budget).unwrap();
            let answer = waves().map(Meeting::answer);
            prop_assert_eq!(&answer, &of_corridor(&problem, &budget, |it| Ok(it.answer())).unwrap());
            let shortest = answer.as_ref().map(|answer| answer.route.steps().len());
            let apart = |goal: Cell| goal.row.abs_diff(problem.start.row) + goal.col.abs_diff(problem.start.col);
            let is_direct = matches!(problem.goals[..], [goal] if shortest == Some(apart(goal)));
            prop_assert_eq!(direct::answer(&problem), answer.clone().filter(|_| is_direct));
            for rival in [waves().and_then(Meeting::rival), of_corridor(&problem, &budget, |it| Ok(it.rival())).unwrap().flatten()] {
                prop_assert_eq!(rival.is_some(), answer.as_ref().is_some_and(|answer| !answer.is_unique));
                if let (Some(rival), Some(answer)) = (rival, &answer) {
                    prop_assert!(rival != answer.route && rival.steps().len() == answer.route.steps().len());
                    let replayed = replay(&problem, problem.start, &crate::model::walk::Walk::of_steps(rival.steps().to_vec().into(), None));
                    prop_assert!(replayed.has_arrived == Ok(true) && replayed.route == rival);
                }
            }
        }
    }
}

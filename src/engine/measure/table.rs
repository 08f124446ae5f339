//! Every measure, with its meaning and how it is worked out.

use super::Work::{self, BySearch, OfBoard, OfDifficulty, OfRoute};
use super::{Measure, Measurement, evidence};
use crate::engine::budget::GaveUp;
use crate::engine::solve::{Outcome, count_best_routes};
use crate::model::problem::Problem;

pub(super) static MEASURES: [Measure; 18] = [
    measure("levels", OfBoard(levels), "The number of levels."),
    measure(
        "rows",
        OfBoard(|problem| problem.board.geometry.level_rows()),
        "The height of a level, in cells or rooms.",
    ),
    measure("cols", OfBoard(|problem| problem.board.geometry.cols), "The width, in cells or rooms."),
    measure(
        "floor",
        OfBoard(|problem| problem.board.floor().iter().count()),
        "How many cells or rooms are not walls.",
    ),
    measure(
        "dead-ends",
        OfBoard(|problem| evidence::dead_ends(problem).count()),
        "How many floor cells are open on one side only, other than the ends.",
    )
    .shown_by(evidence::dead_end),
    measure(
        "steps",
        OfRoute(|_, route| Measurement::whole(route.steps().len())),
        "How many moves the route has.",
    ),
    measure(
        "cost",
        OfRoute(|problem, route| Measurement::cost(route.cost(), &problem.rules)),
        "What the route costs.",
    ),
    measure(
        "turns",
        OfRoute(|problem, route| {
            let (steps, repertoire) = (route.steps(), &problem.rules.repertoire);
            Measurement::whole(match repertoire.forward() {
                Some(_) => steps.iter().filter(|&&step| repertoire.is_turn(step)).count(),
                None if repertoire.picks_pieces => {
                    let pairs = route.legs().zip(route.legs().skip(1));
                    pairs.filter(|(one, next)| (one.step, one.to) != (next.step, next.from)).count()
                }
                None => steps.windows(2).filter(|pair| pair[0] != pair[1]).count(),
            })
        }),
        "How many moves of the route differ from the one before. Under `steer`, it counts the turns on the spot.",
    ),
    measure(
        "choices",
        OfDifficulty(|it| it.choices as u64),
        "How often the route passes a wrong turn, or several at once.",
    ),
    measure("wrong-turns", OfDifficulty(|it| it.wrong_turns as u64), "How many moves lead off the route."),
    measure("deepest", OfDifficulty(|it| it.deepest.into()), "The depth of the deepest wrong turn."),
    measure(
        "difficulty",
        OfDifficulty(|it| it.score),
        "One point for each wrong turn, and one more each time that its depth doubles.",
    ),
    measure(
        "best-routes",
        BySearch(best_routes),
        "How many cheapest routes there are. It is `inf` if a free loop lies on one.",
    )
    .shown_by(evidence::second_route),
    measure("reached", BySearch(reached), "How many cells can be reached from a start."),
    measure(
        "farthest",
        BySearch(|it| Ok(Measurement::cost(it.distances()?.farthest(), &it.problem().rules))),
        "The greatest distance of a cell that can be reached.",
    )
    .shown_by(evidence::farthest_cell),
    measure(
        "regions",
        BySearch(|it| Ok(Measurement::whole(it.regions()?.count))),
        "How many groups the floor falls into under the board's own moves.",
    )
    .shown_by(evidence::other_region),
    measure(
        "largest-region",
        BySearch(|it| Ok(Measurement::whole(it.regions()?.largest))),
        "How many cells the largest region has.",
    ),
    measure(
        "traps",
        BySearch(|it| Ok(Measurement::whole(it.traps()?.cells.iter().count()))),
        "On how many cells the walker can be left with no way to finish.",
    )
    .shown_by(evidence::trap),
];

const fn measure(name: &'static str, work: Work, meaning: &'static str) -> Measure {
    Measure { name, meaning, work, evidence: None }
}

impl Measure {
    const fn shown_by(self, evidence: evidence::Finder) -> Self {
        Self { evidence: Some(evidence), ..self }
    }
}

fn levels(problem: &Problem) -> usize {
    problem.board.geometry.levels()
}

fn best_routes(outcome: &Outcome) -> Result<Measurement, GaveUp> {
    // The answer settles the counts 0 and 1.
    let count = match outcome.search()? {
        None => Some(0_u8.into()),
        Some(answer) if answer.is_unique => Some(1_u8.into()),
        Some(_) => count_best_routes(outcome.problem(), &outcome.budget)?,
    };
    Ok(count.map_or(Measurement::INFINITE, Measurement::whole))
}

fn reached(outcome: &Outcome) -> Result<Measurement, GaveUp> {
    let distances = outcome.distances()?;
    Ok(Measurement::whole(
        outcome.problem().board.geometry.cells().filter(|&cell| distances.at(cell).is_some()).count(),
    ))
}

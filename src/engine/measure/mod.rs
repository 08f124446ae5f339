//! The numbers about a puzzle. Printing, claims, editors and the library all read one table of them.

mod evidence;
mod survey;
mod table;
mod value;

pub(crate) use evidence::Evidence;
pub(crate) use survey::Surveyor;
pub(crate) use value::Bounds;
pub use value::Measurement;

use crate::engine::budget::GaveUp;
use crate::engine::solve::{Difficulty, Outcome};
use crate::engine::space::Route;
use crate::model::problem::{GoalRegion, Problem, Starts};

/// A number that can be worked out for any puzzle, such as `steps` or `traps`.
///
/// ```
/// let traps = mazec::Measure::named("traps").unwrap();
/// assert_eq!(mazec::compile("S.G")?[0].measure(traps)?.to_u64(), Some(0));
/// # Ok::<(), mazec::Error>(())
/// ```
#[derive(Debug)]
pub struct Measure {
    name: &'static str,
    meaning: &'static str,
    work: Work,
    /// Finds what to show when the value is more than was claimed.
    evidence: Option<evidence::Finder>,
}

/// How a measure is worked out. `--print stats` leaves out those that may take a search of their own.
#[derive(Debug)]
enum Work {
    OfBoard(fn(&Problem) -> usize),
    OfRoute(fn(&Problem, &Route) -> Measurement),
    OfDifficulty(fn(Difficulty) -> u64),
    BySearch(fn(&Outcome) -> Result<Measurement, GaveUp>),
}

impl Measure {
    /// Every measure.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        table::MEASURES.iter()
    }

    /// The measure that `expect` and `--print` know by this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|measure| measure.name.eq_ignore_ascii_case(name))
    }

    /// Its name, such as `best-routes`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the way that a problem is stated leaves it no other value.
    pub(crate) fn is_always_zero(&self, problem: &Problem) -> bool {
        self.name() == "farthest" && matches!(problem.starts, Starts::Several(_, Some(GoalRegion::Anywhere)))
    }

    /// Whether it is the cost of the answer, under its own name or another.
    pub(crate) fn is_cost_in(&self, problem: &Problem) -> bool {
        self.name == "cost" || self.name == "steps" && !problem.rules.has_costs()
    }

    /// What it counts, in a sentence or two.
    pub fn meaning(&self) -> &'static str {
        self.meaning
    }

    /// The measures that `--print stats` lists for a puzzle.
    #[cfg(feature = "cli")]
    pub(crate) fn stats(problem: &Problem) -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|it| {
            !matches!(it.work, Work::BySearch(_))
                && (it.name != "levels" || problem.board.geometry.has_levels())
        })
    }

    /// Whether it has a value only where there is a route.
    pub(crate) fn needs_route(&self) -> bool {
        matches!(self.work, Work::OfRoute(_) | Work::OfDifficulty(_))
    }

    /// Whether it takes a search beyond the answer's.
    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.work, Work::BySearch(_) | Work::OfDifficulty(_))
    }

    pub(crate) fn of(&self, outcome: &Outcome) -> Result<Measurement, GaveUp> {
        if outcome.wants_cost_alone && self.is_cost_in(outcome.problem()) {
            let rules = &outcome.problem().rules;
            return Ok(outcome
                .least_cost()?
                .map_or(Measurement::NO_ROUTE, |it| Measurement::cost(it, rules)));
        }
        self.along(outcome, || outcome.route())
    }

    /// Like [`Self::of`], but a measure of the route describes this one in place of the answer.
    pub(crate) fn along<'r>(
        &self,
        outcome: &Outcome,
        route: impl FnOnce() -> Option<&'r Route>,
    ) -> Result<Measurement, GaveUp> {
        Ok(match self.work {
            Work::OfBoard(work) => Measurement::whole(work(outcome.problem())),
            Work::OfRoute(work) => {
                route().map_or(Measurement::NO_ROUTE, |route| work(outcome.problem(), route))
            }
            Work::OfDifficulty(work) => {
                outcome.difficulty()?.map_or(Measurement::NO_ROUTE, |it| Measurement::whole(work(it)))
            }
            Work::BySearch(work) => work(outcome)?,
        })
    }

    pub(crate) fn evidence(&self, outcome: &Outcome) -> Result<Option<Evidence>, GaveUp> {
        self.evidence.map_or(Ok(None), |find| find(outcome))
    }
}

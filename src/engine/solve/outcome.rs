use std::sync::{Mutex, OnceLock};

use super::{Answer, Difficulty, Distances, Regions, Traps};
use crate::base::span::Span;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{Replay, Route, replay};
use crate::model::board::{Bitmap, Board, Cell, walls_around};
use crate::model::problem::Problem;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Cost;

/// A puzzle and its answers. Each is worked out when it is first asked for.
#[derive(Debug)]
pub struct Outcome {
    /// Boxed, so that a file of many puzzles is not held twice as they become outcomes.
    pub puzzle: Box<Puzzle>,
    pub budget: Budget,
    /// Set it only if nothing will ask for the route, since a search for that may yet give up.
    pub wants_cost_alone: bool,
    answer: OnceLock<Result<Option<Answer>, GaveUp>>,
    cost_alone: OnceLock<Box<Result<Option<Cost>, GaveUp>>>,
    distances: OnceLock<Result<Distances, GaveUp>>,
    /// Keeps two threads from working out the distances at once.
    measuring: Mutex<()>,
    replay: OnceLock<Replay>,
    walls: OnceLock<Bitmap>,
    /// Few callers ask for these, so they take no room until then.
    measured: OnceLock<Box<Measured>>,
}

/// The work that several measures, claims or layers share.
#[derive(Debug, Default)]
struct Measured {
    difficulty: OnceLock<Result<Option<Difficulty>, GaveUp>>,
    regions: OnceLock<Result<Regions, GaveUp>>,
    traps: OnceLock<Result<Traps, GaveUp>>,
}

impl Outcome {
    pub fn new(puzzle: Box<Puzzle>, budget: Budget) -> Self {
        let (wants_cost_alone, answer, cost_alone, distances, measuring, replay, walls, measured) =
            Default::default();
        Self {
            puzzle,
            budget,
            wants_cost_alone,
            answer,
            cost_alone,
            distances,
            measuring,
            replay,
            walls,
            measured,
        }
    }

    pub fn problem(&self) -> &Problem {
        &self.puzzle.problem
    }

    /// Returns `None` if there is no route.
    pub fn search(&self) -> Result<Option<&Answer>, GaveUp> {
        // A rebuilt maze is searched only after its checks, when a failure could no longer be reported.
        let unbounded = Budget::default();
        let budget = if self.puzzle.rebuilt { &unbounded } else { &self.budget };
        let answer = self.answer.get_or_init(|| super::answer(self.problem(), budget));
        answer.as_ref().map(Option::as_ref).map_err(|&cause| cause)
    }

    /// Returns `None` if there is no route.
    pub fn least_cost(&self) -> Result<Option<Cost>, GaveUp> {
        if self.wants_cost_alone {
            **self.cost_alone.get_or_init(|| Box::new(super::least_cost(self.problem(), &self.budget)))
        } else {
            Ok(self.search()?.map(|answer| answer.route.cost()))
        }
    }

    /// For a puzzle that has passed its checks, of which one is that the search did not give up.
    pub fn route(&self) -> Option<&Route> {
        Some(&self.search().ok()??.route)
    }

    /// Where the answer begins, or else the first start.
    pub fn start(&self) -> Cell {
        let route = self.problem().has_several_starts().then(|| self.route()).flatten();
        route.map_or(self.problem().start, Route::start)
    }

    /// The problem without the use of the cells or pieces of a name, if the board has any. The rules for that are blamed on `span`.
    pub fn problem_without(&self, name: &str, span: Span) -> Result<Option<Problem>, GaveUp> {
        self.problem().without(name, span).map_err(|(fault, cell)| GaveUp::Fault(fault, cell, None))
    }

    pub fn is_unique(&self) -> bool {
        matches!(self.search(), Ok(Some(Answer { is_unique: true, .. })))
    }

    pub fn distances(&self) -> Result<&Distances, GaveUp> {
        self.distances_within(&self.budget)
    }

    /// Work that is cancelled is not remembered, so a later call tries again.
    pub fn distances_within(&self, budget: &Budget) -> Result<&Distances, GaveUp> {
        // A caller may ask once for each cell, which a lock would slow down.
        let _turn = self.distances.get().is_none().then(|| self.measuring.lock());
        let known = match self.distances.get() {
            Some(known) => known,
            None => match Distances::of(self.problem(), budget) {
                Err(GaveUp::Cancelled) => return Err(GaveUp::Cancelled),
                found => self.distances.get_or_init(|| found),
            },
        };
        known.as_ref().map_err(|&cause| cause)
    }

    fn measured(&self) -> &Measured {
        self.measured.get_or_init(Box::default)
    }

    /// Returns `None` if there is no route.
    pub fn difficulty(&self) -> Result<Option<Difficulty>, GaveUp> {
        *self.measured().difficulty.get_or_init(|| {
            self.search()?
                .map(|answer| Difficulty::of(self.problem(), &answer.route, &self.budget))
                .transpose()
        })
    }

    pub fn regions(&self) -> Result<Regions, GaveUp> {
        *self.measured().regions.get_or_init(|| Regions::of(self.problem(), &self.budget, |_, _| {}))
    }

    pub fn traps(&self) -> Result<&Traps, GaveUp> {
        let traps = self
            .measured()
            .traps
            .get_or_init(|| Traps::of(self.problem(), self.search()?.is_some(), &self.budget));
        traps.as_ref().map_err(|&cause| cause)
    }

    /// What comes of the puzzle's walk.
    pub fn replay(&self) -> Option<&Replay> {
        let walk = self.puzzle.walk.as_ref()?;
        Some(self.replay.get_or_init(|| replay(self.problem(), self.start(), walk)))
    }

    #[cfg(feature = "cli")]
    pub fn walk(&self) -> Option<&Route> {
        Some(&self.replay()?.route)
    }

    /// What is neither wall nor floor is outside.
    pub fn walls(&self) -> &Bitmap {
        let Board { open: floor, outside, geometry, .. } = &self.problem().board;
        self.walls.get_or_init(|| {
            let mut walls = if self.puzzle.rebuilt && geometry.is_grid() && !geometry.has_thin_walls() {
                walls_around(floor)
            } else {
                floor.complement()
            };
            if let Some(outside) = outside {
                walls.subtract(outside);
            }
            walls
        })
    }
}

/// Each puzzle's name, or else its number if the file has several.
pub fn names(outcomes: &[Outcome]) -> impl Iterator<Item = Option<String>> {
    let name = |(outcome, number): (&Outcome, usize)| {
        outcome.puzzle.name.clone().or_else(|| (outcomes.len() > 1).then(|| number.to_string()))
    };
    outcomes.iter().zip(1..).map(name)
}

//! The searches that a lecture teaches, with a record of all that they do.

mod agenda;
mod estimates;
mod follower;
mod progress;

pub use progress::{Progress, Sighting};

use self::estimates::Estimates;
use crate::engine::budget::{Budget, GaveUp, Growth};
use crate::engine::space::Route;
use crate::model::board::{Cell, Geometry};
use crate::model::problem::Problem;
use crate::model::puzzle::Strategy;
use crate::model::rules::Cost;

/// Where to stop a search that has not ended.
#[derive(Clone, Copy, Debug, Default)]
pub struct Halt {
    pub expanded: Option<usize>,
    /// Before the first cell that costs more.
    pub cost: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Arrived,
    Exhausted,
    Halted,
}

#[derive(Debug)]
pub struct Trace {
    pub strategy: Strategy,
    pub ending: Ending,
    /// The route that it found, or however far a wall follower came.
    pub trail: Option<Route>,
    geometry: Geometry,
    estimates: Option<Estimates>,
    entries: Vec<Queued>,
    /// The entries that were expanded, in order.
    expansions: Vec<u32>,
}

/// One way to a state, from when it is put in the frontier until it is expanded or improved on.
#[derive(Clone, Copy, Debug)]
struct Queued {
    cost: Cost,
    /// Its index in reading order.
    place: u32,
    /// The start is its own.
    parent: u32,
    /// Times count expansions.
    since: u32,
    until: u32,
}

impl Halt {
    fn is_due(self, expanded: usize, next: Cost) -> bool {
        self.expanded.is_some_and(|most| expanded >= most)
            || self.cost.is_some_and(|most| next.rounded_down() >= most)
    }
}

impl Trace {
    pub fn of(problem: &Problem, strategy: Strategy, halt: Halt, budget: &Budget) -> Result<Self, GaveUp> {
        problem.has_walker().then_some(()).ok_or(GaveUp::NoWalker)?;
        budget.share_with(|budget| Self::recorded(problem, strategy, halt, budget))
    }

    fn recorded(problem: &Problem, strategy: Strategy, halt: Halt, budget: &Budget) -> Result<Self, GaveUp> {
        let mut trace = Self {
            strategy,
            ending: Ending::Exhausted,
            trail: None,
            geometry: problem.board.geometry,
            estimates: strategy.estimates().then(|| Estimates::of(problem, budget)).transpose()?,
            entries: Vec::new(),
            expansions: Vec::new(),
        };
        // A record is far larger than a search's own state, so even plain cells count against the budget.
        let limit = budget.states.min(u32::MAX as usize >> 8);
        let bounded = Halt { expanded: Some(halt.expanded.map_or(limit, |most| most.min(limit))), ..halt };
        if strategy.follows_wall() {
            follower::follow(&mut trace, problem, bounded, budget)?;
        } else {
            agenda::explore(&mut trace, &problem.folded(), bounded, budget)?;
        }
        if trace.ending == Ending::Halted && trace.len() == limit && halt.expanded != Some(limit) {
            return Err(GaveUp::States { limit, grew: Growth::Cells });
        }
        Ok(trace)
    }

    pub fn route(&self) -> Option<&Route> {
        self.trail.as_ref().filter(|_| self.ending == Ending::Arrived)
    }

    /// How many cells it expands.
    pub fn len(&self) -> usize {
        self.expansions.len()
    }

    /// In the order expanded.
    #[cfg(feature = "cli")]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.expansions.iter().map(|&entry| self.cell(self.entries[entry as usize]))
    }

    fn cell(&self, entry: Queued) -> Cell {
        self.geometry.cell_numbered(entry.place as usize)
    }

    fn estimate(&self, entry: Queued) -> Option<Cost> {
        Some(self.estimates.as_ref()?.at(entry.place as usize))
    }

    /// The lowest goes first, and of equals the earliest entry.
    fn rank(&self, entry: Queued) -> [Cost; 2] {
        let estimate = self.estimate(entry).unwrap_or_default();
        match self.strategy {
            Strategy::Dfs => [Cost::whole((u32::MAX - entry.since).into()), Cost::ZERO],
            Strategy::Dijkstra | Strategy::Astar => [entry.cost + estimate, estimate],
            Strategy::Greedy => [estimate, Cost::ZERO],
            Strategy::Bfs | Strategy::LeftHand | Strategy::RightHand => [Cost::ZERO; 2],
        }
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.entries[..]) + size_of_val(&self.expansions[..])) as u64
            + self.estimates.as_ref().map_or(0, Estimates::bytes)
    }
}

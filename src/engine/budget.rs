use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::pool::{Pool, Share};
use crate::base::limits;
use crate::model::board::{Cell, Step};
use crate::model::problem::Fault;

/// How much a search may take. One that passes its budget is an error, and never "no route".
///
/// ```
/// let mut options = mazec::Options::default();
/// options.budget.states = 3;
/// let error = mazec::compile_with("legend { k = key }\ngrid { Sk..G }", &options).unwrap_err();
/// assert_eq!(error.diagnostics()[0].code(), "limit-exceeded");
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// The states that the search of one puzzle may visit, where a state is more than a cell. By default
    /// there is no such limit.
    pub states: usize,
    /// The bytes that the searches under this budget and its clones may hold together, and that the walks
    /// of a source may. A search that runs out beside others is tried again alone. Without it, searches
    /// whose states are more than cells may hold 768 MiB.
    pub memory: Option<u64>,
    /// Set it, from any thread, to stop the work soon after.
    pub cancel: Arc<AtomicBool>,
    pub(crate) tally: Arc<Tally>,
    /// The tally's work at which searches give up.
    pub(crate) most_work: u64,
    pub(crate) pool: Arc<Pool>,
    /// Only a search that has its turn in the pool has one.
    pub(crate) share: Option<Arc<Share>>,
}

/// The work that the searches of a puzzle have done. No clock affects it, so it is the same on every run.
#[derive(Debug, Default)]
pub(crate) struct Tally(AtomicU64);

impl Tally {
    /// The work of a move that the rules must weigh. That of expanding a state is 1.
    pub const SLOW: u64 = 12;

    pub fn add(&self, work: u64) {
        self.0.fetch_add(work, Ordering::Relaxed);
    }

    pub fn work(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            states: usize::MAX,
            memory: None,
            cancel: Arc::default(),
            tally: Arc::default(),
            most_work: u64::MAX,
            pool: Arc::default(),
            share: None,
        }
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaveUp {
    States {
        limit: usize,
        grew: Growth,
    },
    Memory {
        limit: u64,
        grew: Growth,
    },
    Cancelled,
    CostOverflow,
    /// A puzzle with `goal none` has no start, and its first cell is a wall.
    NoStart,
    /// Under `play`, no cell is reached.
    NoWalker,
    /// A rule could not be worked out: for a move from a cell, or for finishing there.
    Fault(Fault, Cell, Option<Step>),
}

/// What took the most different values in a search with too many states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Keys,
    /// One that was still reaching new heights `is_rising`.
    Counter {
        index: usize,
        is_rising: bool,
    },
    /// No counter has many values, but together they do.
    Counters,
    /// By its index among the puzzle's pieces.
    Piece(usize),
    Clock,
    /// Nothing but the heading and the like, on a large grid.
    Cells,
}

impl Budget {
    /// Whether work that holds this much may go on.
    pub(crate) fn allows(&self, bytes: u64) -> Result<(), GaveUp> {
        if self.cancel.load(Ordering::Relaxed) {
            Err(GaveUp::Cancelled)
        } else if self.tally.work() > self.most_work {
            Err(GaveUp::States { limit: self.states, grew: Growth::Cells })
        } else if self.share.as_ref().is_some_and(|share| !share.hold(bytes, self.memory_for_states())) {
            Err(GaveUp::Memory { limit: self.memory_for_states(), grew: Growth::Cells })
        } else {
            self.fits(bytes)
        }
    }

    /// Runs a search in the memory that this budget shares between threads. It may be run twice.
    pub(crate) fn share_with<T>(&self, mut search: impl FnMut(&Self) -> T) -> T {
        if self.share.is_some() {
            return search(self);
        }
        let work_before = self.tally.work();
        self.pool.run(|share| {
            self.tally.0.store(work_before, Ordering::Relaxed);
            search(&Self { share: Some(share), ..self.clone() })
        })
    }

    /// The same, for a puzzle whose work is counted apart.
    pub(crate) fn with_own_tally(&self) -> Self {
        Self { tally: Arc::default(), ..self.clone() }
    }

    /// The same, for searches that give up after so much more work.
    pub(crate) fn for_work(&self, work: u64) -> Self {
        Self { most_work: self.most_work.min(self.tally.work() + work), ..self.clone() }
    }

    pub(crate) fn fits(&self, bytes: u64) -> Result<(), GaveUp> {
        self.memory
            .filter(|&limit| bytes > limit)
            .map_or(Ok(()), |limit| Err(GaveUp::Memory { limit, grew: Growth::Cells }))
    }

    /// The bytes that a search may hold where a state is more than a cell.
    pub(crate) fn memory_for_states(&self) -> u64 {
        self.memory.unwrap_or(limits::STATE_BYTES)
    }
}

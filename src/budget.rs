use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::limits;
use crate::maze::program::Fault;
use crate::maze::{Cell, Step};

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
    /// The states that the search of one puzzle may visit, where a state is more than a cell.
    pub states: usize,
    /// The bytes that a search may hold, and that the walks of a source may. Each search frees its
    /// own before the next begins.
    pub memory: Option<u64>,
    /// Set it, from any thread, to stop the work soon after.
    pub cancel: Arc<AtomicBool>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { states: limits::STATES, memory: None, cancel: Arc::default() }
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
    },
    Cancelled,
    CostOverflow,
    /// A rule could not be worked out: for a move from a cell, or for finishing there.
    Fault(Fault, Cell, Option<Step>),
}

/// What took the most different values in a search with too many states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Keys,
    Counter(usize),
    Clock,
    /// Nothing but the heading and the like, on a large grid.
    Cells,
}

impl Budget {
    /// Whether work that holds this much may go on.
    pub(crate) fn allows(&self, bytes: u64) -> Result<(), GaveUp> {
        if self.cancel.load(Ordering::Relaxed) { Err(GaveUp::Cancelled) } else { self.fits(bytes) }
    }

    pub(crate) fn fits(&self, bytes: u64) -> Result<(), GaveUp> {
        self.memory.filter(|&limit| bytes > limit).map_or(Ok(()), |limit| Err(GaveUp::Memory { limit }))
    }
}

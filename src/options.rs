use std::sync::Arc;

use crate::board::Position;
use crate::import::PictureHint;
use crate::supplement::Supplement;
use crate::syntax::Notation;
use crate::{Budget, limits};

/// What a caller may set from outside the source. The default changes nothing.
///
/// ```
/// use mazec::{Options, Position};
///
/// let mut options = Options::default();
/// options.goals.push(Position { row: 0, col: 1 });
/// let mazes = mazec::compile_with("S..G", &options)?;
/// assert_eq!(mazes[0].steps(), Some(1));
/// # Ok::<(), mazec::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Compiles only the puzzle of this name.
    pub puzzle: Option<String>,
    /// Replaces the source's start. Its `expect`s and the replay of its walk are then skipped.
    pub start: Option<Position>,
    /// Replace the source's goals. Its `expect`s are then skipped.
    pub goals: Vec<Position>,
    /// Entries such as `A=start,B=goal`, on top of the source's legend. Its `expect`s are then skipped.
    pub legend: Option<String>,
    /// 0 or 1: what `start`, `goals` and the results count from, if not what the source does.
    pub origin: Option<usize>,
    /// How to read a source that has no statements, if its shape is not to decide.
    pub notation: Option<Notation>,
    /// Accepts a maze that has no route.
    pub allow_unsolvable: bool,
    /// Limits on the searches, and a way to cancel them.
    pub budget: Budget,
    /// For `convert`, which can write a maze whose ends are not known yet.
    pub(crate) allow_no_ends: bool,
    /// Whether advice may name flags.
    pub(crate) is_command: bool,
    pub(crate) picture_hints: Vec<PictureHint>,
    pub(crate) supplements: Arc<[Supplement]>,
    /// By the earlier fences of an article, which share one limit.
    pub(crate) walk_bytes_taken: usize,
}

impl Options {
    /// What all the walks of a source may take.
    pub(crate) fn walk_bytes(&self) -> usize {
        self.budget.memory.unwrap_or(u64::MAX).min(limits::WALK_BYTES as u64) as usize
    }

    /// Whether the puzzle is no longer the one that the source makes claims about.
    pub(crate) fn overrides_source(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty() || self.legend.is_some()
    }
}

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::limits;
use crate::base::supplement::{Supplement, SupplementRole};
use crate::engine::budget::Budget;
use crate::engine::measure::Measure;
use crate::language::host::Host;
use crate::language::import::PictureHint;
use crate::language::syntax::Notation;
use crate::model::board::Position;

/// What a caller may set from outside the source. The default changes nothing.
///
/// ```
/// use mazec::{Options, Position};
///
/// let mut options = Options::default();
/// options.goals.push(Position::new(0, 1));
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
    /// How to read a file that is a picture, where it can be read in two ways.
    pub picture_hints: Vec<PictureHint>,
    /// The one thing that the caller will ask of each puzzle, if it is a measure.
    pub(crate) only_measure: Option<&'static Measure>,
    /// For `convert`, which can write a maze whose ends are not known yet.
    pub(crate) allow_no_ends: bool,
    /// For a caller that wants the puzzles without a search for their answers.
    pub(crate) skips_answers: bool,
    /// Whether the source's name says that it is a collection of Sokoban levels.
    pub(crate) is_named_as_levels: bool,
    pub(crate) supplements: Vec<Arc<Supplement>>,
    /// Where `use "FILE"` looks, from the source and from the with-file.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) with_folder: Option<PathBuf>,
    /// Without a host, a source can use no file.
    pub(crate) host: Option<Arc<dyn Host>>,
    /// By the earlier fences of an article, which share one limit.
    pub(crate) walk_bytes_taken: usize,
}

impl Options {
    /// Adds statements, such as `legend`, `rules` and `layout`, to every puzzle of the source.
    /// Diagnostics call the file `name`.
    ///
    /// ```
    /// let mut options = mazec::Options::default();
    /// options.set_with_file("king.maze", "diagonals");
    /// assert_eq!(mazec::compile_with("S.\n.G", &options)?[0].steps(), Some(1));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    pub fn set_with_file(&mut self, name: &str, statements: &str) {
        self.supply(SupplementRole::Shared, name, statements);
    }

    /// Applies a rule set, such as `sokoban`, to every puzzle of the source. Each call adds one.
    ///
    /// ```
    /// let mut options = mazec::Options::default();
    /// options.use_set("sokoban");
    /// assert_eq!(mazec::compile_with("#@$ .#", &options)?[0].steps(), Some(2));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    pub fn use_set(&mut self, name: &str) {
        let (role, name, text) = (SupplementRole::Sets, "--use".to_owned(), format!("use {name}"));
        self.supplements.push(Supplement { role, name, text }.into());
    }

    /// The same options, for a source that is this file.
    pub(crate) fn beside(&self, file: &std::path::Path) -> Self {
        let has_ending = |ending| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let is_named_as_levels = has_ending("xsb") || has_ending("sok");
        Self { folder: file.parent().map(Into::into), is_named_as_levels, ..self.clone() }
    }

    /// Reads the source as a judge's input. The words are those of a `layout` statement.
    pub fn set_layout(&mut self, words: &str) {
        self.supply(SupplementRole::Layout, "--layout", words);
    }

    /// Replays this move log on every puzzle, in place of its own.
    pub fn set_walk(&mut self, moves: &str) {
        self.supply(SupplementRole::Walk, "--walk", moves);
    }

    fn supply(&mut self, role: SupplementRole, name: &str, text: &str) {
        self.supplements.retain(|other| other.role != role);
        self.supplements.push(Supplement { role, name: name.to_owned(), text: text.to_owned() }.into());
    }
    pub(crate) fn has_with_file(&self) -> bool {
        self.supplements.iter().any(|it| it.role.has_statements())
    }

    /// What all the walks of a source may take.
    pub(crate) fn walk_bytes(&self) -> usize {
        self.budget.memory.unwrap_or(u64::MAX).min(limits::WALK_BYTES as u64) as usize
    }

    /// Whether the puzzle is no longer the one that the source makes claims about.
    pub(crate) fn overrides_source(&self) -> bool {
        self.start.is_some() || !self.goals.is_empty() || self.legend.is_some()
    }
}

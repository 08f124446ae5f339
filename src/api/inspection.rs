use super::{Error, Maze};
use crate::Options;
use crate::diagnostic::{Diagnostic, LineIndex, mend};
use crate::driver::{self, Analysis};

/// A source's mazes together with all that is wrong with it. [`inspect`](crate::inspect) makes one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Inspection {
    /// They are here even if one has no route, or a claim fails. Any other error leaves none.
    pub mazes: Vec<Maze>,
    /// The errors and warnings, in the order they stand in the source.
    pub diagnostics: Vec<Diagnostic>,
    /// What [`compile_with`](crate::compile_with) would fail with.
    pub error: Option<Error>,
}

impl Inspection {
    pub(crate) fn of(source: &str, options: &Options, mut analysis: Analysis) -> Self {
        let mut diagnostics = std::mem::take(&mut analysis.diagnostics);
        mend(source, &mut diagnostics, |text| driver::analyze(text, options).diagnostics);
        let diagnostics = located(source, diagnostics);
        let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let error = errors.clone().next().map(|_| Error::in_source(source, diagnostics.clone()));
        let is_sound = errors.all(|error| error.code.is_about_answer());
        let mazes = analysis.into_outcomes().into_iter().filter(|_| is_sound).map(Maze::new).collect();
        Self { mazes, diagnostics, error }
    }
}

/// With their lines and columns.
pub fn located(source: &str, mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if !diagnostics.is_empty() {
        let index = LineIndex::new(source);
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.locate(&index));
    }
    diagnostics
}

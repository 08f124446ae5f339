use super::{Error, Maze, UNNAMED};
use crate::base::diagnostic::{Diagnostic, Files, mend};
use crate::driver::{Analysis, Source};
use crate::language::options::Options;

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
    pub(crate) fn of(source: &Source, options: &Options, mut analysis: Analysis) -> Self {
        let mut diagnostics = std::mem::take(&mut analysis.diagnostics);
        mend(&source.text, &mut diagnostics, |text| source.analyze_edited(text, options).diagnostics);
        let files = Files::new(UNNAMED, &source.text);
        for diagnostic in &mut diagnostics {
            diagnostic.locate(&files);
        }
        let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let error = errors.clone().next().map(|_| Error::in_files(&files, diagnostics.clone()));
        let is_sound = errors.all(|error| error.code.is_about_answer());
        let mazes = analysis.into_outcomes().into_iter().filter(|_| is_sound).map(Maze::new).collect();
        Self { mazes, diagnostics, error }
    }
}

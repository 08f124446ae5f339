use std::fmt;

use crate::diagnostic::{self, Diagnostic, LineIndex};

/// Why a source could not be compiled, or a picture could not be made.
///
/// It displays as the command would print it, with the faulty lines of the source.
#[derive(Clone, Debug)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    text: String,
}

impl Error {
    pub(crate) fn in_source(source: &str, diagnostics: Vec<Diagnostic>) -> Self {
        let index = LineIndex::new(source);
        let text = diagnostics
            .iter()
            .map(|diagnostic| diagnostic::pretty(diagnostic, "source", &index, false))
            .collect();
        Self { diagnostics, text }
    }

    pub(crate) fn other(cause: impl fmt::Display) -> Self {
        Self { diagnostics: Vec::new(), text: cause.to_string() }
    }

    /// The source's errors and warnings. There are none when the fault is not in the source.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}

impl std::error::Error for Error {}

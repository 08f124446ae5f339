use std::fmt::{self, Display};

use miette::{LabeledSpan, SourceCode};

use crate::base::diagnostic::{self, Diagnostic, Files, Shown};

/// Why a source could not be compiled, or a picture could not be made.
///
/// It displays as the command would print it, with the faulty lines of the source. To let
/// [miette] draw it instead, name its file with [`in_file`](Self::in_file).
#[derive(Clone, Debug)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    text: String,
    /// The first error, then the others.
    shown: Vec<Shown>,
    is_named: bool,
}

impl Error {
    pub(crate) fn in_files(files: &Files, mut diagnostics: Vec<Diagnostic>) -> Self {
        for diagnostic in &mut diagnostics {
            diagnostic.locate(files);
        }
        let text = diagnostics.iter().map(|it| diagnostic::pretty(it, files, false)).collect();
        let mut shown: Vec<_> = diagnostics.iter().map(|it| Shown::new(it, files)).collect();
        shown.sort_by_key(|it| it.diagnostic.severity);
        Self { diagnostics, text, shown, is_named: false }
    }

    pub(crate) fn other(cause: impl Display) -> Self {
        Self { diagnostics: Vec::new(), text: cause.to_string(), shown: Vec::new(), is_named: false }
    }

    /// The source's errors and warnings. There are none when the fault is not in the source.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Names the file that the source came from.
    ///
    /// The error then displays as its first message alone, and gives its source lines, its labels
    /// and the other diagnostics through [`miette::Diagnostic`].
    ///
    /// ```
    /// let error = mazec::compile("S#G").unwrap_err().in_file("gate.maze");
    /// let mut report = String::new();
    /// miette::NarratableReportHandler::new().render_report(&mut report, &error)?;
    /// assert!(report.contains("gate.maze") && report.contains("removing this wall opens a route"));
    /// # Ok::<(), std::fmt::Error>(())
    /// ```
    #[must_use]
    pub fn in_file(mut self, name: &str) -> Self {
        for shown in &mut self.shown {
            shown.set_file(name);
        }
        Self { is_named: true, ..self }
    }

    /// Without a name, the display has it all, and miette would say it twice.
    fn headline(&self) -> Option<&Shown> {
        self.shown.first().filter(|_| self.is_named)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.headline() {
            Some(headline) => Display::fmt(headline, f),
            None => f.write_str(self.text.trim_end()),
        }
    }
}

impl std::error::Error for Error {}

impl miette::Diagnostic for Error {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.shown.first()?.diagnostic.code()))
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        self.headline()?.help()
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.headline()?.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        self.headline()?.labels()
    }

    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn miette::Diagnostic> + '_>> {
        self.headline()?;
        Some(Box::new(self.shown[1..].iter().map(|shown| shown as _)))
    }
}

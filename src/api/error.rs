use std::fmt::{self, Display};
use std::io;
use std::sync::Arc;

use miette::{LabeledSpan, SourceCode};

use crate::base::diagnostic::{self, Code, Coloring, Diagnostic, Files, Shown};
use crate::driver::generate::messages::Unmakeable;
use crate::engine::budget::GaveUp;
use crate::engine::messages::why_it_gave_up;
use crate::render::RenderError;

/// Why a source could not be compiled, or a picture could not be made.
///
/// It displays as the command would print it, with the faulty lines of the source. To let
/// [miette] draw it instead, name its file with [`in_file`](Self::in_file).
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    cause: Option<Arc<dyn std::error::Error + Send + Sync>>,
    diagnostics: Vec<Diagnostic>,
    text: String,
    /// The first error, then the others.
    shown: Vec<Shown>,
    is_named: bool,
}

/// What kind of thing went wrong, for a caller that treats some kinds differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source has errors, which [`Error::diagnostics`] lists, or one of its rules cannot be worked out.
    Source,
    /// The caller set [`Budget::cancel`](crate::Budget::cancel).
    Cancelled,
    /// A search passed its budget, or a source or a picture passed one of mazec's limits.
    Limit,
    /// The caller's options do not fit the source, or are invalid in themselves.
    Options,
    /// The font cannot be read, or cannot be embedded.
    Font,
    /// No maze could be made to the recipe or the order.
    Unmakeable,
    /// The notation cannot hold the puzzle.
    Unconvertible,
}

impl ErrorKind {
    fn of_diagnostics(diagnostics: &[Diagnostic]) -> Self {
        let errors = || diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        if errors().any(|error| error.is_cancellation) {
            Self::Cancelled
        } else if errors().all(|error| error.code == Code::LimitExceeded) {
            Self::Limit
        } else if errors().all(|error| error.code == Code::InvalidFlag) {
            Self::Options
        } else {
            Self::Source
        }
    }

    fn of_search(cause: GaveUp) -> Self {
        match cause {
            GaveUp::Cancelled => Self::Cancelled,
            GaveUp::States { .. } | GaveUp::Memory { .. } | GaveUp::CostOverflow => Self::Limit,
            GaveUp::NoStart | GaveUp::NoWalker | GaveUp::Fault(..) => Self::Source,
        }
    }
}

impl Error {
    pub(crate) fn in_files(files: &Files, mut diagnostics: Vec<Diagnostic>) -> Self {
        for diagnostic in &mut diagnostics {
            diagnostic.locate(files);
        }
        let text = diagnostics.iter().map(|it| diagnostic::pretty(it, files, Coloring::Plain)).collect();
        let mut shown: Vec<_> = diagnostics.iter().map(|it| Shown::new(it, files)).collect();
        shown.sort_by_key(|it| it.diagnostic.severity);
        Self {
            kind: ErrorKind::of_diagnostics(&diagnostics),
            cause: None,
            diagnostics,
            text,
            shown,
            is_named: false,
        }
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        let text = message.to_string();
        Self { kind, cause: None, diagnostics: Vec::new(), text, shown: Vec::new(), is_named: false }
    }

    pub(crate) fn caused_by(self, cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self { cause: Some(Arc::new(cause)), ..self }
    }

    pub(crate) fn gave_up(cause: GaveUp) -> Self {
        Self::new(ErrorKind::of_search(cause), why_it_gave_up(cause))
    }

    pub(crate) fn unmakeable(cause: impl Into<Unmakeable>) -> Self {
        Self::new(ErrorKind::Unmakeable, cause.into())
    }

    pub(crate) fn undrawable(cause: RenderError) -> Self {
        match cause {
            RenderError::GaveUp(search) => Self::new(ErrorKind::of_search(search), cause),
            RenderError::OutOfRange(_) | RenderError::WidthTooSmall { .. } => {
                Self::new(ErrorKind::Options, cause)
            }
            _ if cause.is_usage() => Self::new(ErrorKind::Options, cause),
            _ => Self::new(ErrorKind::Limit, cause),
        }
    }

    /// Writing a picture to memory fails only if a PDF cannot embed its font.
    pub(crate) fn unwritable(cause: io::Error) -> Self {
        Self::new(ErrorKind::Font, &cause).caused_by(cause)
    }

    /// What kind of thing went wrong.
    ///
    /// ```
    /// let mut options = mazec::Options::default();
    /// options.puzzle = Some("second".into());
    /// let error = mazec::compile_with("puzzle first { grid { S.G } }", &options).unwrap_err();
    /// assert_eq!(error.kind(), mazec::ErrorKind::Options);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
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

impl std::error::Error for Error {
    /// The error of the library that could not read a font, or embed it.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.cause.as_deref().map(|cause| cause as _)
    }
}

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

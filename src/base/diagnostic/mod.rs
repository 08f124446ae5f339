//! A diagnostic as plain data, and each way to print it. The stages word their own, in modules named `messages`.
//!
//! A message is in lower case, has no full stop, and puts source text in backticks.

mod code;
mod excerpt;
mod files;
mod fix;
mod label;
mod line_index;
mod mending;
mod pretty;
mod report;
mod words;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use code::Code;
#[cfg(feature = "cli")]
pub use files::File;
pub use files::Files;
pub use fix::{Edit, Fix, replace};
pub use label::{Label, Location};
pub use line_index::LineIndex;
pub use mending::mend;
#[cfg(feature = "cli")]
pub use pretty::short;
pub use pretty::{Coloring, Shown, pretty};
pub use report::Report;
pub use words::{LISTED_WORDS, closest, count, printable, quote, quoted_series, series, some_of};

use crate::base::span::Span;
use crate::base::supplement::Supplement;

/// Whether a diagnostic stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The source has no answer as it stands.
    Error,
    /// The source works, but perhaps not as its author meant.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// One fault in a source: what is wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) primary: Label,
    pub(crate) related: Vec<Label>,
    pub(crate) help: String,
    /// The same with flags, which an editor, the playground, Typst and the library do not have.
    pub(crate) command_help: Option<String>,
    pub(crate) fix: Option<Fix>,
    /// Whether it only says that the caller cancelled the work.
    pub(crate) is_cancellation: bool,
}

impl Diagnostic {
    /// The stable name of this kind of fault, such as `ragged-row`.
    pub fn code(&self) -> &'static str {
        self.code.into()
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong. The wording may improve in any release.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to mend it. The wording may improve in any release.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The bytes of the source that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.primary.span.range()
    }

    /// Where its [`span`](Self::span) begins.
    pub fn location(&self) -> Location {
        self.primary.start()
    }

    /// The stretches of source that it points at. The first is the one at fault.
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        std::iter::once(&self.primary).chain(&self.related)
    }

    /// A change to the source that mends it.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }

    /// Works out its lines and columns, which the stages have no use for.
    pub(crate) fn locate(&mut self, files: &Files) {
        for label in self.related.iter_mut().chain([&mut self.primary]) {
            label.locate(files);
        }
    }

    pub(crate) fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity: code.severity(),
            message: message.into(),
            primary: Label::new(span, ""),
            related: Vec::new(),
            help: String::new(),
            command_help: None,
            fix: None,
            is_cancellation: false,
        }
    }

    pub(crate) fn label(mut self, text: impl Into<String>) -> Self {
        self.primary.text = text.into();
        self
    }

    pub(crate) fn also(mut self, span: impl Into<Option<Span>>, text: impl Into<String>) -> Self {
        self.related.extend(span.into().map(|span| Label::new(span, text)));
        self
    }

    /// Makes another place the one at fault, and the present one a related place.
    pub(crate) fn moved_to(mut self, span: Span, text: impl Into<String>) -> Self {
        self.related.insert(0, std::mem::replace(&mut self.primary, Label::new(span, text)));
        self
    }

    pub(crate) fn advise(mut self, help: impl Into<String>) -> Self {
        (self.help, self.command_help) = (help.into(), None);
        self
    }

    /// `help` is told whether it is for the command, which has flags.
    pub(crate) fn advise_by_host(mut self, help: impl Fn(bool) -> String) -> Self {
        (self.help, self.command_help) = (help(false), Some(help(true)));
        self
    }

    /// Adds words that only the command's users can act on.
    pub(crate) fn and_for_command(mut self, more: &str) -> Self {
        self.command_help = Some(self.help.clone() + more);
        self
    }

    pub(crate) fn help_for(&self, has_flags: bool) -> &str {
        self.command_help.as_deref().filter(|_| has_flags).unwrap_or(&self.help)
    }

    /// Lets its help name flags.
    #[cfg(feature = "cli")]
    pub(crate) fn address_to_command(&mut self) {
        self.help = self.help_for(true).to_owned();
    }

    pub(crate) fn offer(mut self, fix: impl Into<Option<Fix>>) -> Self {
        self.fix = fix.into();
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn safe_fix(&self) -> Option<&Fix> {
        self.fix.as_ref().filter(|fix| fix.safe)
    }

    /// Moves every span of the source, for one that is embedded in a larger file.
    pub(crate) fn relocate(&mut self, place: impl Fn(Span) -> Span) {
        let fix = self.fix.iter_mut().filter(|_| self.primary.is_in_source());
        for edit in fix.flat_map(|fix| &mut fix.edits) {
            edit.span = place(edit.span);
        }
        let labels = self.related.iter_mut().chain([&mut self.primary]);
        for label in labels.filter(|label| label.is_in_source()) {
            label.span = place(label.span);
        }
    }

    /// `place` gives the supplement that a span lies in, if any, and where it lies there.
    pub(crate) fn distribute(&mut self, place: impl Fn(Span) -> (Option<Arc<Supplement>>, Span)) {
        for label in self.related.iter_mut().chain([&mut self.primary]) {
            (label.supplement, label.span) = place(label.span);
        }
        self.fix.take_if(|fix| fix.edits.iter().any(|edit| place(edit.span).0 != self.primary.supplement));
        if let Some(fix) = &mut self.fix {
            for edit in &mut fix.edits {
                edit.span = place(edit.span).1;
            }
            // Only the source is ever mended.
            fix.safe &= self.primary.is_in_source();
        }
    }

    /// Whether any other source with the same supplements would have it too.
    pub(crate) fn is_about_supplement(&self) -> bool {
        !self.labels().any(Label::is_in_source)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity, self.code(), self.message)
    }
}

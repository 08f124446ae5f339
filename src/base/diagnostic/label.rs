use std::ops::Range;
use std::sync::Arc;

use crate::base::diagnostic::Files;
use crate::base::span::Span;
use crate::base::supplement::Supplement;

/// A place in a source, as an editor shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

/// A stretch of source that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub(crate) span: Span,
    pub(crate) text: String,
    /// Which one its span is of, if not of the source.
    pub(crate) supplement: Option<Arc<Supplement>>,
    /// Boxed, to keep a diagnostic small while it is passed around without them.
    located: Option<Box<Located>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Located {
    /// The supplement's name.
    file: Option<String>,
    ends: [Location; 2],
}

impl Label {
    pub(super) fn new(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into(), supplement: None, located: None }
    }

    pub(crate) fn is_in_source(&self) -> bool {
        self.supplement.is_none()
    }

    pub(super) fn locate(&mut self, files: &Files) {
        let file = files.of(self);
        let index = file.index();
        let ends = [self.span.start, self.span.end].map(|offset| index.line_column(offset));
        let ends = ends.map(|(line, column)| Location { line: line + 1, column: column + 1 });
        self.located =
            Some(Box::new(Located { file: self.supplement.as_ref().map(|it| it.name.clone()), ends }));
    }

    /// The name of the text that it points into, if that is not the source but one from the [`Options`](crate::Options).
    pub fn file(&self) -> Option<&str> {
        self.located.as_ref()?.file.as_deref()
    }

    /// Its bytes in its file.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What is said about it, which may be nothing.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where it begins.
    pub fn start(&self) -> Location {
        self.located.as_ref().map_or_else(Location::default, |it| it.ends[0])
    }

    /// Just past its last character.
    pub fn end(&self) -> Location {
        self.located.as_ref().map_or_else(Location::default, |it| it.ends[1])
    }
}

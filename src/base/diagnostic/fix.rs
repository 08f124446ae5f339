use std::ops::Range;

use super::quote;
use crate::base::span::Span;

/// A change to the source that mends a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub(crate) title: String,
    /// In source order, and not overlapping.
    pub(crate) edits: Vec<Edit>,
    /// Whether it keeps the author's meaning, so that `check --fix` may apply it unasked.
    pub(crate) safe: bool,
}

/// One replacement in a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(crate) span: Span,
    pub(crate) replacement: String,
}

impl Edit {
    /// The bytes to replace.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What to put there.
    pub fn replacement(&self) -> &str {
        &self.replacement
    }

    pub(crate) fn new(span: Span, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }
}

impl Fix {
    /// What it does, for a menu.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether it keeps the author's meaning. Any other is a guess, for the author to approve.
    pub fn is_safe(&self) -> bool {
        self.safe
    }

    /// In source order, and not overlapping.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The mended text, unless the edits do not fit `source`, which must be the text that was checked.
    pub fn apply(&self, source: &str) -> Option<String> {
        let fits = self.edits.iter().all(|edit| source.get(edit.span()).is_some())
            && self.edits.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start);
        fits.then(|| self.applied(source, Span::new(0, source.len())))
    }

    pub(crate) fn safe(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { safe: true, ..Self::offered(title, edits) }
    }

    /// A fix that only the author can approve.
    pub(crate) fn offered(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| edit.span);
        Self { title: title.into(), edits, safe: false }
    }

    /// From the first edit to the last.
    pub(crate) fn extent(&self) -> Option<Span> {
        Some(self.edits.first()?.span.to(self.edits.last()?.span))
    }

    pub(crate) fn span_after(&self, span: Span) -> Span {
        shifted(span, &self.edits)
    }

    /// The part of the source that `within` covers, with the edits made.
    pub(crate) fn applied(&self, text: &str, within: Span) -> String {
        apply(text, within, &self.edits)
    }
}

pub(crate) fn apply<'a>(text: &str, within: Span, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut result = String::with_capacity(within.len());
    let mut copied = within.start;
    for edit in edits {
        result.push_str(&text[copied..edit.span.start]);
        result.push_str(&edit.replacement);
        copied = edit.span.end;
    }
    result + &text[copied..within.end]
}

/// A fix that puts `replacement` where `span` is, if the author agrees.
pub fn replace(span: Span, replacement: &str) -> Fix {
    Fix::offered(format!("Change to {}", quote(replacement)), [Edit::new(span, replacement)])
}

/// Where a span is after the edits. It grows to take in those that it meets.
pub(super) fn shifted(span: Span, edits: &[Edit]) -> Span {
    let moved = |offset: usize, passed: usize| {
        let (added, removed) = edits[..passed].iter().fold((0, 0), |(added, removed), edit| {
            (added + edit.replacement.len(), removed + edit.span.len())
        });
        offset + added - removed
    };
    let first = edits.partition_point(|edit| edit.span.end < span.start);
    let past = edits.partition_point(|edit| edit.span.start <= span.end);
    let (start, end) = (edits[first..past].iter()).fold((span.start, span.end), |(start, end), edit| {
        (start.min(edit.span.start), end.max(edit.span.end))
    });
    Span::new(moved(start, first), moved(end, past))
}

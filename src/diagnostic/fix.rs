use crate::span::Span;

/// A change to the source that mends a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    /// In source order, and not overlapping.
    pub edits: Vec<Edit>,
    /// Whether it keeps the author's meaning, so that `check --fix` may apply it unasked.
    pub safe: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

impl Edit {
    pub fn new(span: Span, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }
}

impl Fix {
    pub fn safe(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { safe: true, ..Self::offered(title, edits) }
    }

    /// A fix that only the author can approve.
    pub fn offered(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|edit| edit.span);
        Self { title: title.into(), edits, safe: false }
    }

    /// From the first edit to the last.
    pub fn extent(&self) -> Option<Span> {
        Some(self.edits.first()?.span.to(self.edits.last()?.span))
    }

    /// The part of the source that `within` covers, with the edits made.
    pub fn applied(&self, text: &str, within: Span) -> String {
        apply(text, within, &self.edits)
    }
}

pub(super) fn apply<'a>(text: &str, within: Span, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut result = String::with_capacity(within.len());
    let mut copied = within.start;
    for edit in edits {
        result.push_str(&text[copied..edit.span.start]);
        result.push_str(&edit.replacement);
        copied = edit.span.end;
    }
    result + &text[copied..within.end]
}

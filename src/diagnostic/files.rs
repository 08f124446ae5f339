use std::cell::OnceCell;

use super::{Diagnostic, Label, LineIndex};

/// The texts that diagnostics point into: a source, and then its supplements.
pub struct Files<'a>(Vec<File<'a>>);

pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Most files have no fault, and need none.
    index: OnceCell<LineIndex<'a>>,
}

impl<'a> Files<'a> {
    pub fn new(name: &'a str, source: &'a str) -> Self {
        Self(Vec::new()).with([(name, source)])
    }

    pub fn with(mut self, more: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        self.0.extend(more.into_iter().map(|(name, text)| File { name, text, index: OnceCell::new() }));
        self
    }

    pub fn source(&self) -> &File<'a> {
        &self.0[0]
    }

    pub fn of(&self, label: &Label) -> &File<'a> {
        &self.0[label.supplement.map_or(0, |index| index + 1)]
    }

    /// The message, for a format that shows only the first label. One supplement serves many sources.
    pub fn message(&self, diagnostic: &Diagnostic) -> String {
        let in_source = diagnostic.labels().position(Label::is_in_source).filter(|&rank| rank > 0);
        let Some(label) = in_source.and_then(|rank| diagnostic.labels().nth(rank)) else {
            return diagnostic.message.clone();
        };
        let line = self.source().index().line_of(label.span.start) + 1;
        format!("{} (in {}:{line})", diagnostic.message, self.source().name)
    }
}

impl<'a> File<'a> {
    pub fn index(&self) -> &LineIndex<'a> {
        self.index.get_or_init(|| LineIndex::new(self.text))
    }
}

use std::borrow::Cow;
use std::cell::OnceCell;

use super::{Diagnostic, Label, LineIndex};

/// The texts that diagnostics point into: a source, and the supplements that their labels carry.
pub struct Files<'a> {
    name: &'a str,
    source: &'a str,
    /// Most files have no fault, and need none.
    index: OnceCell<LineIndex<'a>>,
}

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Only the source is large enough for its index to be worth keeping.
    index: Option<&'a LineIndex<'a>>,
}

impl<'a> Files<'a> {
    pub fn new(name: &'a str, source: &'a str) -> Self {
        Self { name, source, index: OnceCell::new() }
    }

    pub fn source(&self) -> File<'_> {
        File {
            name: self.name,
            text: self.source,
            index: Some(self.index.get_or_init(|| LineIndex::new(self.source))),
        }
    }

    pub fn of<'f>(&'f self, label: &'f Label) -> File<'f> {
        label
            .supplement
            .as_ref()
            .map_or_else(|| self.source(), |it| File { name: &it.name, text: &it.text, index: None })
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
    pub fn index(self) -> Cow<'a, LineIndex<'a>> {
        self.index.map_or_else(|| Cow::Owned(LineIndex::new(self.text)), Cow::Borrowed)
    }
}

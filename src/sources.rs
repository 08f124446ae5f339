//! The files of one compilation: a source, and the texts that a caller adds to it.
//!
//! As in rustc, the files share one range of offsets, so a span says by itself which file it lies in.
//! A diagnostic that leaves the compiler names each label's file, and counts from that file's start.

use std::borrow::Cow;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, catalog};
use crate::span::Span;

/// A line that is neither empty nor a comment, so that nothing looks past it for more of a grid.
const DIVIDER: &str = "\n\0\n";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Supplement {
    pub role: SupplementRole,
    /// What diagnostics call it.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SupplementRole {
    /// Statements for every puzzle.
    Shared,
    /// A move log, in place of every puzzle's own.
    Walk,
    /// The words of a layout, in place of any statement's.
    Layout,
}

pub struct Sources<'a> {
    pub text: Cow<'a, str>,
    pub source: Span,
    pub supplements: Vec<(Arc<Supplement>, Span)>,
}

impl<'a> Sources<'a> {
    pub fn new(source: &'a str, supplements: &[Arc<Supplement>]) -> Self {
        let mut sources =
            Self { text: Cow::Borrowed(source), source: Span::new(0, source.len()), supplements: Vec::new() };
        supplements.iter().for_each(|supplement| _ = sources.add(supplement.clone()));
        sources
    }

    /// Returns where its text then lies.
    pub fn add(&mut self, supplement: Arc<Supplement>) -> Span {
        self.text.to_mut().extend([DIVIDER, &supplement.text]);
        let part = Span::new(self.text.len() - supplement.text.len(), self.text.len());
        self.supplements.push((supplement, part));
        part
    }

    /// The supplement that a span lies in, if not in the source, and where it lies there.
    fn file_of(&self, span: Span) -> (Option<Arc<Supplement>>, Span) {
        let found = self.supplements.iter().rfind(|(_, part)| part.start <= span.start);
        let part = found.map_or(self.source, |found| found.1);
        let within = |offset: usize| offset.min(part.end) - part.start;
        (found.map(|found| found.0.clone()), Span::new(within(span.start), within(span.end)))
    }

    pub fn assign_files(&self, diagnostic: &mut Diagnostic) {
        diagnostic.distribute(|span| self.file_of(span));
        let role = diagnostic.primary.supplement.as_ref().map(|supplement| supplement.role);
        if role == Some(SupplementRole::Layout) {
            *diagnostic = catalog::invalid_layout_flag(diagnostic);
        }
    }
}

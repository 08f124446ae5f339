//! The files of one compilation: a source, and the texts that a caller adds to it.
//!
//! As in rustc, the files share one range of offsets, so a span says by itself which file it lies in.
//! A diagnostic that leaves the compiler names each label's file, and counts from that file's start.

use std::borrow::Cow;

use crate::diagnostic::{Diagnostic, Files, catalog};
use crate::span::Span;

/// A line that is neither empty nor a comment, so that nothing looks past it for more of a grid.
const DIVIDER: &str = "\n\0\n";

#[derive(Clone, Debug)]
pub struct Supplement {
    pub role: SupplementRole,
    /// What diagnostics call it.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub supplements: Vec<(SupplementRole, Span)>,
}

impl<'a> Sources<'a> {
    pub fn new(source: &'a str, supplements: &[Supplement]) -> Self {
        let mut text = Cow::Borrowed(source);
        let placed = supplements.iter().map(|supplement| {
            text.to_mut().extend([DIVIDER, &supplement.text]);
            (supplement.role, Span::new(text.len() - supplement.text.len(), text.len()))
        });
        Self { supplements: placed.collect(), source: Span::new(0, source.len()), text }
    }

    /// The supplement that a span lies in, if not in the source, and where it lies there.
    fn file_of(&self, span: Span) -> (Option<usize>, Span) {
        let index = self.supplements.iter().rposition(|(_, part)| part.start <= span.start);
        let part = index.map_or(self.source, |index| self.supplements[index].1);
        let within = |offset: usize| offset.min(part.end) - part.start;
        (index, Span::new(within(span.start), within(span.end)))
    }

    pub fn assign_files(&self, diagnostic: &mut Diagnostic) {
        diagnostic.distribute(|span| self.file_of(span));
        let role = diagnostic.primary.supplement.map(|index| self.supplements[index].0);
        if role == Some(SupplementRole::Layout) {
            *diagnostic = catalog::invalid_layout_flag(diagnostic);
        }
    }
}

/// What the diagnostics of a source can point into.
pub fn files<'a>(name: &'a str, source: &'a str, supplements: &'a [Supplement]) -> Files<'a> {
    Files::new(name, source).with(supplements.iter().map(|it| (it.name.as_str(), it.text.as_str())))
}

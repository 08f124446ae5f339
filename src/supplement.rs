//! Texts that a caller adds to a source.
//!
//! The stages see one text, with the supplements after the source. Diagnostics are then told apart.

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

pub struct Joined<'a> {
    pub text: Cow<'a, str>,
    pub source: Span,
    pub supplements: Vec<(SupplementRole, Span)>,
}

impl<'a> Joined<'a> {
    pub fn new(source: &'a str, supplements: &[Supplement]) -> Self {
        let mut text = Cow::Borrowed(source);
        let placed = supplements.iter().map(|supplement| {
            text.to_mut().extend([DIVIDER, &supplement.text]);
            (supplement.role, Span::new(text.len() - supplement.text.len(), text.len()))
        });
        Self { supplements: placed.collect(), source: Span::new(0, source.len()), text }
    }

    /// Makes each of its spans one of the text that it lies in.
    pub fn separate(&self, diagnostic: &mut Diagnostic) {
        diagnostic.distribute(|span| {
            let index = self.supplements.iter().rposition(|(_, part)| part.start <= span.start);
            let part = index.map_or(self.source, |index| self.supplements[index].1);
            let within = |offset: usize| offset.min(part.end) - part.start;
            (index, Span::new(within(span.start), within(span.end)))
        });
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

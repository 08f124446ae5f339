use std::collections::HashSet;

use super::{Code, Diagnostic, Label};
use crate::base::limits;
use crate::base::span::Span;

/// The diagnostics of one source, as the stages find them.
#[derive(Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    /// A statement that several puzzles share is at fault only once.
    seen: HashSet<(Code, Span, String, Option<Span>)>,
    /// How many errors were pushed, repeats and dropped ones included.
    errors: usize,
    kept_errors: usize,
    kept_warnings: usize,
    overflowed: bool,
    allowed: Vec<Code>,
    /// Where the supplements begin, if there are any.
    source_end: Option<usize>,
    /// The anchor of the puzzle at hand.
    subject: Option<Span>,
}

impl Report {
    /// For a source that has supplements after it.
    pub fn for_source(source: Span) -> Self {
        Self { source_end: Some(source.end), ..Self::default() }
    }

    pub fn push(&mut self, mut diagnostic: Diagnostic) {
        let is_supplied = |label: &Label| self.source_end.is_some_and(|end| label.span.start > end);
        let subject =
            self.subject.filter(|_| is_supplied(&diagnostic.primary) && diagnostic.code.depends_on_grid());
        if diagnostic.labels().all(is_supplied) {
            diagnostic = in_this_maze(diagnostic, subject);
        }
        self.errors += usize::from(diagnostic.is_error());
        if self.allowed.contains(&diagnostic.code) {
            return;
        }
        // Each severity has its own cap, so that warnings never crowd out an error.
        let kept = if diagnostic.is_error() { &mut self.kept_errors } else { &mut self.kept_warnings };
        if *kept == limits::DIAGNOSTICS {
            self.overflowed = true;
        } else if self.seen.insert((
            diagnostic.code,
            diagnostic.primary.span,
            diagnostic.message.clone(),
            subject,
        )) {
            *kept += 1;
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn extend(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            self.push(diagnostic);
            if self.is_full() {
                break;
            }
        }
    }

    /// Takes over what was found on trial.
    pub fn absorb(&mut self, other: Self) {
        self.extend(other.diagnostics);
        self.overflowed |= other.overflowed;
    }

    pub fn has(&self, code: Code) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.code == code)
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether more errors would be dropped, so that looking for them is wasted work.
    pub fn is_full(&self) -> bool {
        self.overflowed && self.kept_errors == limits::DIAGNOSTICS
    }

    /// Runs `work`, and says whether it reported no error.
    pub fn watch<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = self.errors;
        let value = work(self);
        (value, self.errors == before && !self.is_full())
    }

    /// A supplement's fault with one puzzle will say which that is.
    pub fn turn_to(&mut self, anchor: Span) {
        self.subject = Some(anchor);
    }

    /// Sets the warnings that are dropped from here on.
    pub fn allow(&mut self, codes: &[Code]) {
        self.allowed = codes.to_vec();
    }

    /// Keeps all after an overflow, since one that matters may be among those dropped.
    pub fn retain(&mut self, keep: impl FnMut(&Diagnostic) -> bool) {
        if self.overflowed {
            return;
        }
        self.diagnostics.retain(keep);
        self.kept_errors = self.diagnostics.iter().filter(|it| it.is_error()).count();
        self.kept_warnings = self.diagnostics.len() - self.kept_errors;
    }

    /// The diagnostics in source order.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
        if let Some(last) = self.diagnostics.last().filter(|_| self.overflowed) {
            self.diagnostics.push(too_many_diagnostics(last.primary.span));
        }
        self.diagnostics
    }
}

fn too_many_diagnostics(last: Span) -> Diagnostic {
    Diagnostic::new(Code::TooManyDiagnostics, last, "there are more faults than are shown")
        .label("the last one shown")
        .advise("mend these and check again")
}

/// Says which puzzle a supplement's fault is with.
fn in_this_maze(fault: Diagnostic, anchor: Option<Span>) -> Diagnostic {
    fault.also(anchor, "with this maze")
}

//! Tries safe fixes on a copy of the text, and keeps those that prove themselves.

use super::fix::{apply, shifted};
use super::{Code, Diagnostic, Edit};
use crate::base::span::{self, Span};

/// How often a fix may bring to light a fault on its own lines that has a safe fix in turn.
const FOLLOW_UPS: usize = 10;

/// A text with fixes applied, and what is still wrong with it.
pub struct Mended {
    pub text: String,
    pub fixes: usize,
    pub diagnostics: Vec<Diagnostic>,
}

/// Applies the safe fixes that hold, if there are any. The others are marked as not safe.
///
/// A fix holds if the mended text is free of its fault and has no new error on the lines it touched.
pub fn mend(
    text: &str,
    diagnostics: &mut [Diagnostic],
    analyze: impl Fn(&str) -> Vec<Diagnostic>,
) -> Option<Mended> {
    loop {
        let chosen = compatible(diagnostics, |_| true);
        if chosen.is_empty() {
            return None;
        }
        let trial = Trial::run(text, diagnostics, &chosen, &analyze);
        let refuted: Vec<_> =
            trial.applied.iter().filter(|fix| !trial.upholds(fix)).map(|fix| fix.fault).collect();
        if refuted.is_empty() {
            return Some(trial.mended);
        }
        for index in refuted {
            if let Some(fix) = &mut diagnostics[index].fix {
                fix.safe = false;
            }
        }
    }
}

/// The wanted diagnostics that have a safe fix, in source order. Of two that overlap, the later waits.
fn compatible(diagnostics: &[Diagnostic], is_wanted: impl Fn(&Diagnostic) -> bool) -> Vec<(usize, Span)> {
    let wanted = diagnostics.iter().enumerate().filter(|(_, diagnostic)| is_wanted(diagnostic));
    let mut fixes: Vec<_> =
        wanted.filter_map(|(index, diagnostic)| Some((index, diagnostic.safe_fix()?.extent()?))).collect();
    fixes.sort_by_key(|&(_, extent)| extent);
    fixes.dedup_by(|later, earlier| later.1.start < earlier.1.end);
    fixes
}

fn edits_of(diagnostics: &[Diagnostic], chosen: &[(usize, Span)]) -> Vec<Edit> {
    chosen.iter().filter_map(|&(index, _)| diagnostics[index].fix.clone()).flat_map(|fix| fix.edits).collect()
}

fn meet(a: Span, b: Span) -> bool {
    a.start <= b.end && b.start <= a.end
}

struct Applied {
    /// An index into the faults.
    fault: usize,
    lines: Span,
}

/// The spans here follow the text as it changes.
struct Trial {
    mended: Mended,
    /// What was wrong at the outset.
    faults: Vec<(Code, Span)>,
    applied: Vec<Applied>,
}

impl Trial {
    fn run(
        text: &str,
        diagnostics: &[Diagnostic],
        chosen: &[(usize, Span)],
        analyze: impl Fn(&str) -> Vec<Diagnostic>,
    ) -> Self {
        let lines = |of: Span| Span::new(span::line_start(text, of.start), span::line_end(text, of.end));
        let mut trial = Self {
            mended: Mended { text: text.to_owned(), fixes: 0, diagnostics: Vec::new() },
            faults: diagnostics.iter().map(|diagnostic| (diagnostic.code, diagnostic.primary.span)).collect(),
            applied: chosen.iter().map(|&(fault, extent)| Applied { fault, lines: lines(extent) }).collect(),
        };
        trial.advance(&edits_of(diagnostics, chosen), chosen.len(), &analyze);
        for _ in 0..FOLLOW_UPS {
            let found = &trial.mended.diagnostics;
            let next = compatible(found, |it| trial.applied.iter().any(|fix| trial.is_new_error(it, fix)));
            if next.is_empty() {
                break;
            }
            trial.advance(&edits_of(found, &next), next.len(), &analyze);
        }
        trial
    }

    fn advance(&mut self, edits: &[Edit], fixes: usize, analyze: impl Fn(&str) -> Vec<Diagnostic>) {
        let text = apply(&self.mended.text, Span::new(0, self.mended.text.len()), edits);
        self.mended = Mended { diagnostics: analyze(&text), text, fixes: self.mended.fixes + fixes };
        let faults = self.faults.iter_mut().map(|(_, span)| span);
        for span in faults.chain(self.applied.iter_mut().map(|fix| &mut fix.lines)) {
            *span = shifted(*span, edits);
        }
    }

    fn is_same(diagnostic: &Diagnostic, &(code, span): &(Code, Span)) -> bool {
        diagnostic.primary.is_in_source() && diagnostic.code == code && meet(diagnostic.primary.span, span)
    }

    fn is_new_error(&self, diagnostic: &Diagnostic, fix: &Applied) -> bool {
        diagnostic.is_error()
            && diagnostic.primary.is_in_source()
            && meet(diagnostic.primary.span, fix.lines)
            && !self.faults.iter().any(|fault| Self::is_same(diagnostic, fault))
    }

    fn upholds(&self, fix: &Applied) -> bool {
        let refutes = |it| Self::is_same(it, &self.faults[fix.fault]) || self.is_new_error(it, fix);
        !self.mended.diagnostics.iter().any(refutes)
    }
}

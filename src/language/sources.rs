//! The files of one compilation: a source, and the texts that a caller adds to it or that it uses.
//!
//! As in rustc, the files share one range of offsets, so a span says by itself which file it lies in.
//! A diagnostic that leaves the compiler names each label's file, and counts from that file's start.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::diagnostic::{Code, Diagnostic, LineIndex, quote};
use crate::base::span::Span;
use crate::base::supplement::{Supplement, SupplementRole};
use crate::model::image::Image;

/// A line that is neither empty nor a comment, so that nothing looks past it for more of a grid.
const DIVIDER: &str = "\n\0\n";

/// For the name of each file in an `icon` statement: its picture.
pub type IconFiles = BTreeMap<Span, Result<Image, Box<Diagnostic>>>;

pub struct Sources<'a> {
    pub text: Cow<'a, str>,
    pub source: Span,
    pub supplements: Vec<(Arc<Supplement>, Span)>,
    /// For each `use` statement: where the text that it names lies.
    pub uses: BTreeMap<Span, Result<Span, Box<Diagnostic>>>,
    pub icons: IconFiles,
}

impl<'a> Sources<'a> {
    pub fn new(source: &'a str, supplements: &[Arc<Supplement>]) -> Self {
        let mut sources = Self {
            text: Cow::Borrowed(source),
            source: Span::new(0, source.len()),
            supplements: Vec::new(),
            uses: BTreeMap::new(),
            icons: BTreeMap::new(),
        };
        for supplement in supplements {
            sources.add(supplement.clone());
        }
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
    pub fn file_of(&self, span: Span) -> (Option<Arc<Supplement>>, Span) {
        let found = self.supplements.iter().rfind(|(_, part)| part.start <= span.start);
        let part = found.map_or(self.source, |found| found.1);
        let within = |offset: usize| offset.min(part.end) - part.start;
        (found.map(|found| found.0.clone()), Span::new(within(span.start), within(span.end)))
    }

    /// Each supplement that the source uses, even by way of others, with the source's statement that leads to it.
    pub fn first_uses(&self) -> Vec<(Arc<Supplement>, Span)> {
        let lead =
            |part: &Span| self.uses.iter().find(|(_, used)| used.as_ref().ok() == Some(part)).map(|it| *it.0);
        let in_source = |part| {
            let holder =
                |statement: &Span| Some(self.supplements.iter().find(|it| it.1.covers(*statement))?.1);
            let chain = std::iter::successors(lead(part), |statement| lead(&holder(statement)?));
            chain.take(self.supplements.len()).find(|&statement| self.source.covers(statement))
        };
        self.supplements
            .iter()
            .filter_map(|(supplement, part)| Some((supplement.clone(), in_source(part)?)))
            .collect()
    }

    fn is_unseen(&self, span: Span) -> bool {
        self.file_of(span).0.is_some_and(|file| file.role == SupplementRole::UsedUnseen)
    }

    /// The `use` statement that leads to a span from a file that may be quoted.
    fn quotable_lead(&self, span: Span) -> Option<Span> {
        let lead = |span: &Span| {
            let part = self.supplements.iter().rfind(|(_, part)| part.start <= span.start)?.1;
            self.uses.iter().find(|(_, used)| used.as_ref().ok() == Some(&part)).map(|it| *it.0)
        };
        std::iter::successors(lead(&span), lead).take(self.supplements.len()).find(|&it| !self.is_unseen(it))
    }

    /// Takes out whatever would show the text of a file that must not be quoted.
    fn conceal(&self, diagnostic: &mut Diagnostic) {
        if let Some((statement, line)) = self.unseen_line(diagnostic.primary.span) {
            *diagnostic = fault_in_unseen_file(diagnostic, statement, &line);
        }
        for label in &mut diagnostic.related {
            if let Some((statement, line)) = self.unseen_line(label.span) {
                (label.span, label.text) = (statement, format!("see {line}"));
            }
        }
    }

    /// For a span that must not be quoted: the `use` statement that leads to it, and words for its line.
    fn unseen_line(&self, span: Span) -> Option<(Span, String)> {
        let (file, within) = self.file_of(span);
        let file = file.filter(|file| file.role == SupplementRole::UsedUnseen)?;
        let line = LineIndex::new(&file.text).line_of(within.start) + 1;
        Some((self.quotable_lead(span).unwrap_or_default(), format!("line {line} of {}", quote(&file.name))))
    }

    pub fn assign_files(&self, diagnostic: &mut Diagnostic) {
        self.conceal(diagnostic);
        diagnostic.distribute(|span| self.file_of(span));
        let role = diagnostic.primary.supplement.as_ref().map(|supplement| supplement.role);
        if role == Some(SupplementRole::Layout) {
            *diagnostic = invalid_layout_flag(diagnostic);
        }
    }
}

pub fn invalid_flag(message: String) -> Diagnostic {
    Diagnostic::new(Code::InvalidFlag, Span::at(0), message)
}

fn invalid_layout_flag(cause: &Diagnostic) -> Diagnostic {
    invalid_flag(format!("cannot use `--layout`: {}", cause.message)).advise(&cause.help)
}

/// In place of a fault that lies in a used file which must not be quoted.
fn fault_in_unseen_file(fault: &Diagnostic, statement: Span, line: &str) -> Diagnostic {
    let unseen = Diagnostic::new(fault.code, statement, format!("{line} has a fault"))
        .label("used here")
        .advise("the file may hold secrets, so its text is shown only if its name ends in `.maze`");
    Diagnostic { severity: fault.severity, ..unseen }
}

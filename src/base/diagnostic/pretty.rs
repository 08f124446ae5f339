//! A diagnostic beside its source, drawn by miette.

use std::fmt::{self, Display};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeStyles};

use super::excerpt::Excerpt;
use super::{Diagnostic, Files, Severity, printable};

/// Whether printed diagnostics have ANSI colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coloring {
    Plain,
    Ansi,
}

pub fn pretty(diagnostic: &Diagnostic, files: &Files, coloring: Coloring) -> String {
    let mut theme = GraphicalTheme::unicode();
    theme.styles = if coloring == Coloring::Ansi { ThemeStyles::ansi() } else { ThemeStyles::none() };
    // Wrapping would break flags and codes at their hyphens.
    let handler = GraphicalReportHandler::new_themed(theme).with_links(false).with_wrap_lines(false);
    let mut output = String::new();
    match handler.render_report(&mut output, &Shown::new(diagnostic, files)) {
        Ok(()) => output + "\n",
        Err(fmt::Error) => short(diagnostic, files),
    }
}

/// A diagnostic with the lines that it shows, as miette wants it.
#[derive(Clone, Debug)]
pub struct Shown {
    pub diagnostic: Diagnostic,
    excerpt: Excerpt,
    labels: Vec<LabeledSpan>,
    /// Whether it points into a source that has no lines to show, such as a picture.
    is_unseen: bool,
}

impl Shown {
    pub fn new(diagnostic: &Diagnostic, files: &Files) -> Self {
        let excerpt = Excerpt::new(diagnostic, files);
        let placed = diagnostic.labels().enumerate().filter_map(|(rank, label)| {
            let text = Some(label.text.clone()).filter(|text| !text.is_empty());
            let span = excerpt.place(label)?;
            Some(if rank == 0 {
                LabeledSpan::new_primary_with_span(text, span)
            } else {
                LabeledSpan::new_with_span(text, span)
            })
        });
        let is_unseen = files.source().text.is_empty() && !diagnostic.is_about_supplement();
        Self { diagnostic: diagnostic.clone(), labels: placed.collect(), excerpt, is_unseen }
    }

    pub fn set_file(&mut self, file: &str) {
        self.excerpt.source_name = file.chars().map(printable).collect();
    }
}

impl Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // With no source to show, only the message can name the file.
        if self.is_unseen {
            write!(f, "{}: ", self.excerpt.source_name)?;
        }
        f.write_str(&self.diagnostic.message)
    }
}

impl std::error::Error for Shown {}

impl miette::Diagnostic for Shown {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(format!("{}[{}]", self.diagnostic.severity, self.diagnostic.code())))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(&self.diagnostic.help))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}

pub fn short(diagnostic: &Diagnostic, files: &Files) -> String {
    let file = files.of(&diagnostic.primary);
    let (line, column) = file.index().line_column(diagnostic.primary.span.start);
    let (line, column) = (line + 1, column + 1);
    let (severity, code, message) = (diagnostic.severity, diagnostic.code(), files.message(diagnostic));
    format!("{}:{line}:{column}: {severity}[{code}]: {message}", file.name)
        .chars()
        .map(printable)
        .chain(['\n'])
        .collect()
}

//! A diagnostic beside its source, drawn by miette.

use std::fmt::{self, Display};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeStyles};

use super::excerpt::Excerpt;
use super::{Diagnostic, LineIndex, Severity, printable};

pub fn pretty(diagnostic: &Diagnostic, file: &str, index: &LineIndex, color: bool) -> String {
    let labels: Vec<_> = std::iter::once(&diagnostic.primary).chain(&diagnostic.related).collect();
    let excerpt = Excerpt::new(file, index, &labels.iter().map(|label| label.span).collect::<Vec<_>>());
    let placed = labels.iter().enumerate().filter_map(|(rank, label)| {
        let text = Some(label.text.clone()).filter(|text| !text.is_empty());
        let span = excerpt.place(label.span)?;
        Some(if rank == 0 {
            LabeledSpan::new_primary_with_span(text, span)
        } else {
            LabeledSpan::new_with_span(text, span)
        })
    });
    let (message, labels) = if index.text().is_empty() {
        // With no source to show, only the message can name the file.
        (format!("{}: {}", file.chars().map(printable).collect::<String>(), diagnostic.message), Vec::new())
    } else {
        (diagnostic.message.clone(), placed.collect())
    };
    let mut theme = GraphicalTheme::unicode();
    theme.styles = if color { ThemeStyles::ansi() } else { ThemeStyles::none() };
    // Wrapping would break flags and codes at their hyphens.
    let handler = GraphicalReportHandler::new_themed(theme).with_links(false).with_wrap_lines(false);
    let mut output = String::new();
    match handler.render_report(&mut output, &Shown { diagnostic, message, excerpt, labels }) {
        Ok(()) => output + "\n",
        Err(fmt::Error) => super::short(diagnostic, file, index),
    }
}

struct Shown<'a> {
    diagnostic: &'a Diagnostic,
    message: String,
    excerpt: Excerpt,
    labels: Vec<LabeledSpan>,
}

impl fmt::Debug for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.diagnostic, f)
    }
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Shown<'_> {}

impl miette::Diagnostic for Shown<'_> {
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

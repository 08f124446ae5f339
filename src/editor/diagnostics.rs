//! Diagnostics and their quick fixes.

use gen_lsp_types as lsp;

use super::client::Client;
use super::document::Document;
use super::locations;
use super::positions::Positions;
use crate::base::diagnostic::{Code, Diagnostic, Label, LineIndex, Severity};

/// Those that are known so far.
pub fn report(document: &Document) -> lsp::PublishDiagnosticsParams {
    let positions = document.positions();
    let diagnostics =
        document.known().diagnostics.iter().map(|diagnostic| convert(diagnostic, document, &positions));
    lsp::PublishDiagnosticsParams {
        uri: document.uri.clone(),
        version: Some(document.version),
        diagnostics: diagnostics.collect(),
    }
}

fn convert(diagnostic: &Diagnostic, document: &Document, positions: &Positions) -> lsp::Diagnostic {
    // What lies in a text that the document uses is shown at the `use`, and says where it is.
    let range = |label: &Label| {
        positions
            .range(label.supplement.as_ref().map_or(label.span, |file| locations::use_of(document, file)))
    };
    let placed = |label: &Label, words: &str| match &label.supplement {
        Some(file) => {
            format!("{}:{}: {words}", file.name, LineIndex::new(&file.text).line_of(label.span.start) + 1)
        }
        None => words.to_owned(),
    };
    let related =
        |label: &Label| match label.supplement.as_ref().and_then(|it| locations::in_file(it, label.span)) {
            Some(location) => lsp::DiagnosticRelatedInformation { location, message: label.text.clone() },
            None => lsp::DiagnosticRelatedInformation {
                location: lsp::Location { uri: document.uri.clone(), range: range(label) },
                message: placed(label, &label.text),
            },
        };
    let elsewhere = Some(&diagnostic.primary).filter(|label| !label.is_in_source());
    let related = elsewhere.into_iter().chain(&diagnostic.related).map(related);
    lsp::Diagnostic {
        range: range(&diagnostic.primary),
        severity: Some(match diagnostic.severity {
            Severity::Error => lsp::DiagnosticSeverity::Error,
            Severity::Warning => lsp::DiagnosticSeverity::Warning,
        }),
        code: Some(lsp::Code::String(diagnostic.code().to_owned())),
        code_description: None,
        source: Some("mazec".to_owned()),
        message: lsp::Message::String(format!(
            "{}\nhelp: {}",
            placed(&diagnostic.primary, &diagnostic.message),
            diagnostic.help
        )),
        tags: matches!(diagnostic.code, Code::UnusedLegendEntry | Code::UnreadName)
            .then(|| vec![lsp::DiagnosticTag::Unnecessary]),
        related_information: Some(related.collect()),
        data: None,
    }
}

/// The fixes of the diagnostics that have a label on the lines asked about.
pub fn quick_fixes(
    document: &Document,
    params: &lsp::CodeActionParams,
    client: Client,
) -> Vec<lsp::CodeAction> {
    let is_quick_fix = |kind: &lsp::CodeActionKind| {
        matches!(kind, lsp::CodeActionKind::QuickFix | lsp::CodeActionKind::Empty)
    };
    if !client.code_action_literals
        || params.context.only.as_ref().is_some_and(|kinds| !kinds.iter().any(is_quick_fix))
    {
        return Vec::new();
    }
    let positions = document.positions();
    let is_near = |diagnostic: &&Diagnostic| {
        let mut ranges =
            diagnostic.labels().filter(|label| label.is_in_source()).map(|label| positions.range(label.span));
        ranges.any(|range| {
            range.start.line <= params.range.end.line && params.range.start.line <= range.end.line
        })
    };
    let action = |diagnostic: &Diagnostic| {
        let fix = diagnostic.fix.as_ref()?;
        let edits = fix.edits.iter().map(|edit| lsp::TextEdit {
            range: positions.range(edit.span),
            new_text: edit.replacement.clone(),
        });
        Some(lsp::CodeAction {
            title: fix.title.clone(),
            kind: Some(lsp::CodeActionKind::QuickFix),
            diagnostics: Some(vec![convert(diagnostic, document, &positions)]),
            is_preferred: Some(fix.safe),
            edit: Some(lsp::WorkspaceEdit {
                changes: Some([(document.uri.clone(), edits.collect())].into()),
                ..Default::default()
            }),
            ..Default::default()
        })
    };
    document
        .known()
        .diagnostics
        .iter()
        .filter(|it| it.primary.is_in_source())
        .filter(is_near)
        .filter_map(action)
        .collect()
}

//! What a file holds at a glance: symbols, folds, and each puzzle's answer as an inlay hint.

use gen_lsp_types as lsp;
use serde_json::{Value, json};

use super::document::Document;
use super::positions::Positions;
use crate::base::span::{Span, line_end};
use crate::driver::AnalyzedPuzzle;
use crate::language::syntax::{Kind, Statement};
use crate::render::text::summary;

pub fn symbols(document: &Document) -> Vec<lsp::DocumentSymbol> {
    let positions = document.positions();
    let symbol = |entry: &AnalyzedPuzzle| {
        let (map, outcome) = (&entry.map, entry.outcome.as_ref());
        let title = outcome
            .and_then(|outcome| outcome.puzzle.title.as_deref())
            .filter(|title| !title.trim().is_empty());
        let name = map.name.map(|name| &document.text()[name]).or(title).unwrap_or("puzzle");
        let statements = match map.name {
            Some(name) => document.statements_at(name.start).next().map_or(&[][..], Statement::children),
            None => document.statements(),
        };
        let figures = statements.iter().filter_map(|statement| match statement.kind {
            Kind::Figure(name, _) => {
                Some(named(&document.text()[name], lsp::SymbolKind::Object, statement.span, name, &positions))
            }
            _ => None,
        });
        let symbol =
            named(name, lsp::SymbolKind::Module, map.span, map.name.unwrap_or(map.anchor), &positions);
        lsp::DocumentSymbol { detail: outcome.map(summary), children: Some(figures.collect()), ..symbol }
    };
    document.analysis().entries.iter().map(symbol).collect()
}

/// The same, for an editor that cannot nest them.
pub fn flat_symbols(document: &Document) -> Vec<Value> {
    let flat = |symbol: &lsp::DocumentSymbol, container: Option<&str>| {
        let mut flat = json!({ "name": symbol.name, "kind": symbol.kind, "location": { "uri": document.uri, "range": symbol.range } });
        if let Some(name) = container {
            flat["containerName"] = name.into();
        }
        flat
    };
    let mut all = Vec::new();
    for puzzle in symbols(document) {
        all.push(flat(&puzzle, None));
        all.extend(puzzle.children.iter().flatten().map(|figure| flat(figure, Some(&puzzle.name))));
    }
    all
}

fn named(
    name: &str,
    kind: lsp::SymbolKind,
    whole: Span,
    selected: Span,
    positions: &Positions,
) -> lsp::DocumentSymbol {
    #[expect(deprecated, reason = "the protocol's struct still has the field")]
    lsp::DocumentSymbol {
        name: name.to_owned(),
        detail: None,
        kind,
        tags: None,
        deprecated: None,
        range: positions.range(whole),
        selection_range: positions.range(if whole.covers(selected) { selected } else { whole }),
        children: None,
    }
}

/// Each block of several lines, up to the line before its `}`.
pub fn folds(document: &Document) -> Vec<lsp::FoldingRange> {
    let positions = document.positions();
    let mut folds = Vec::new();
    let mut pending: Vec<_> = document.statements().iter().rev().collect();
    while let Some(statement) = pending.pop() {
        pending.extend(statement.children().iter().rev());
        let lines = statement
            .inside()
            .map(|inside| positions.range(Span::new(inside.start, inside.trim(document.text()).end)));
        if let Some(lines) = lines.filter(|lines| lines.start.line < lines.end.line) {
            folds.push(lsp::FoldingRange {
                start_line: lines.start.line,
                end_line: lines.end.line,
                ..Default::default()
            });
        }
    }
    folds
}

pub fn hints(document: &Document, params: &lsp::InlayHintParams) -> Vec<lsp::InlayHint> {
    let positions = document.positions();
    let hint = |entry: &AnalyzedPuzzle| {
        let position = positions.position(line_end(document.text(), entry.map.anchor.start));
        let is_wanted = (params.range.start.line..=params.range.end.line).contains(&position.line);
        Some(lsp::InlayHint {
            position,
            label: lsp::Label::String(summary(entry.outcome.as_ref().filter(|_| is_wanted)?)),
            kind: None,
            text_edits: None,
            tooltip: None,
            padding_left: Some(true),
            padding_right: None,
            data: None,
        })
    };
    document.analysis().entries.iter().filter_map(hint).collect()
}

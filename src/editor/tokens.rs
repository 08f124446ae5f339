//! Semantic tokens for the cells, so that the route shows in the source, and for the words around them.

use std::borrow::Cow;

use gen_lsp_types as lsp;
use strum::VariantNames;

use super::document::Document;
use super::positions::{Positions, utf16_length};
use super::rule_words::{self, WordRole};
use crate::base::span::{Span, line_end};
use crate::driver::AnalyzedPuzzle;
use crate::language::import::Content;
use crate::language::import::grid::Row;
use crate::language::legend::Meaning;
use crate::language::syntax::{self, Statement};
use crate::model::board::{Geometry, Spot};
use crate::render::Track;

/// A larger text gets tokens only for the range on screen.
const WHOLE_TEXT_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum TokenKind {
    Wall,
    Floor,
    Route,
    Mark,
    Rule,
    Keyword,
    Property,
    Variable,
    Type,
    Number,
    String,
    Comment,
    /// Floor that has a name.
    Terrain,
}

pub fn names() -> &'static [&'static str] {
    TokenKind::VARIANTS
}

pub fn all(document: &Document) -> Option<lsp::SemanticTokens> {
    let text = document.text();
    (text.len() <= WHOLE_TEXT_BYTES).then(|| within(document, Span::new(0, text.len())))
}

pub fn in_range(document: &Document, params: &lsp::SemanticTokensRangeParams) -> lsp::SemanticTokens {
    within(document, document.positions().span(params.range))
}

fn within(document: &Document, wanted: Span) -> lsp::SemanticTokens {
    let mut runs = Vec::new();
    let has_routes = document.is_analyzed();
    for entry in &document.known().entries {
        push_runs(document.text(), entry, has_routes, wanted, &mut runs);
    }
    let kind = |part| match part {
        WordRole::Keyword => TokenKind::Keyword,
        WordRole::Term => TokenKind::Property,
        WordRole::Variable => TokenKind::Variable,
        WordRole::Kind => TokenKind::Type,
        WordRole::Number => TokenKind::Number,
    };
    runs.extend(rule_words::parts(document, wanted).into_iter().map(|(span, part)| (span, kind(part))));
    let mut words: Vec<_> = document.tree().comments.iter().map(|&span| (span, TokenKind::Comment)).collect();
    push_words(document.text(), document.statements(), &mut words);
    runs.extend(words.into_iter().filter(|(span, _)| span.end >= wanted.start && span.start < wanted.end));
    runs.retain(|run| !run.0.is_empty());
    runs.sort_by_key(|run| run.0);
    lsp::SemanticTokens { result_id: None, data: encode(document.text(), &document.positions(), &runs) }
}

fn push_words(text: &str, statements: &[Statement], words: &mut Vec<(Span, TokenKind)>) {
    use syntax::Kind::*;
    for statement in statements.iter().filter(|statement| !matches!(statement.kind, Faulty(_))) {
        words.push((statement.head(text), TokenKind::Keyword));
        match &statement.kind {
            Title(quoted)
            | Caption(quoted)
            | Use(quoted)
            | Label(_, quoted, _)
            | Note(_, quoted, _)
            | Arrow(.., Some(quoted))
            | Icon(_, quoted)
            | Word(_, quoted) => {
                words.push((quoted.span, TokenKind::String));
            }
            Shade(line) | Outline(line) => {
                words.extend(
                    [&line.color].into_iter().chain(&line.name).map(|it| (it.span, TokenKind::String)),
                );
            }
            Figure(name, _) | Puzzle(name, _) => words.push((*name, TokenKind::Type)),
            Legend(block) => {
                let named =
                    block.content.entries.iter().flat_map(|it| [&it.meaning].into_iter().chain(&it.pieces));
                words.extend(named.map(|&word| (word, TokenKind::Type)));
            }
            Moves(block) => {
                words.extend(block.content.entries.iter().map(|it| (it.meaning, TokenKind::Type)));
            }
            Style(block) => {
                words.extend(block.content.entries.iter().map(|it| (it.name, TokenKind::Property)));
            }
            _ => {}
        }
        push_words(text, statement.children(), words);
    }
}

/// Cells of one kind that touch are one token.
fn push_runs(
    text: &str,
    entry: &AnalyzedPuzzle,
    has_route: bool,
    wanted: Span,
    runs: &mut Vec<(Span, TokenKind)>,
) {
    let legend = &entry.map.legend;
    let grid = entry.outcome.as_ref().map(|outcome| outcome.problem());
    let route =
        entry.outcome.as_ref().filter(|_| has_route).and_then(|outcome| {
            Some(Track::new(outcome.problem(), Cow::Borrowed(outcome.route()?)).footprint())
        });
    let (rows, cols) = (usize::MAX, usize::MAX);
    let is_wanted =
        |row: &Row| row.has_own_text() && row.span().end >= wanted.start && row.span().start < wanted.end;
    for (index, source_rows, row) in entry.map.drawing.rows().filter(|(.., row)| is_wanted(row)) {
        let lattice =
            if source_rows.is_thin() { Geometry::rooms(rows, cols) } else { Geometry::blocks(rows, cols) };
        for (col, field) in
            source_rows.cells(text, legend, row).enumerate().filter(|(_, field)| !field.span.is_empty())
        {
            let spot = Spot::new(index, col);
            let cell = lattice.cell_on(spot);
            let is_on_route = route.as_ref().is_some_and(|route| route.contains(spot));
            let written = match field.content {
                Content::Symbol(' ') if !legend.defines(' ') => TokenKind::Floor,
                _ if cell.is_none() => TokenKind::Wall,
                Content::Symbol(symbol) => match legend.meaning(symbol) {
                    Some(Meaning::Wall | Meaning::Outside) => TokenKind::Wall,
                    Some(Meaning::Floor) => match legend.index_of(symbol).map(|index| legend.entry(index)) {
                        Some(entry) if entry.piece.is_some() => TokenKind::Rule,
                        Some(entry) if entry.name.is_some() => TokenKind::Terrain,
                        _ => TokenKind::Floor,
                    },
                    Some(Meaning::Start | Meaning::Goal) => TokenKind::Mark,
                    Some(Meaning::Faulty) | None => continue,
                    Some(_) => TokenKind::Rule,
                },
                _ => continue,
            };
            let kind = match written {
                _ if grid.zip(cell).is_some_and(|(grid, cell)| {
                    grid.is_own_start(cell) || grid.goals.binary_search(&cell).is_ok()
                }) =>
                {
                    TokenKind::Mark
                }
                TokenKind::Floor | TokenKind::Terrain if is_on_route => TokenKind::Route,
                _ => written,
            };
            match runs.last_mut() {
                Some((run, same)) if *same == kind && run.end == field.span.start => run.end = field.span.end,
                _ => runs.push((field.span, kind)),
            }
        }
    }
}

/// Each token is placed relative to the one before it.
fn encode(text: &str, positions: &Positions, runs: &[(Span, TokenKind)]) -> Vec<lsp::SemanticToken> {
    let (mut previous, mut line, mut end_of_line) = (0, 0, line_end(text, 0));
    let token = |&(span, kind): &(Span, TokenKind)| {
        let (delta_line, delta_start) = if span.start <= end_of_line {
            (0, utf16_length(&text[previous..span.start]))
        } else {
            let position = positions.position(span.start);
            end_of_line = line_end(text, span.start);
            (position.line - std::mem::replace(&mut line, position.line), position.character)
        };
        previous = span.start;
        lsp::SemanticToken {
            delta_line,
            delta_start,
            length: utf16_length(&text[span]),
            token_type: kind as u32,
            token_modifiers_bitset: 0,
        }
    };
    runs.iter().map(token).collect()
}

//! From a name to its definition, and to its uses.

use gen_lsp_types as lsp;

use super::document::Document;
use super::locations;
use super::names::Mentions;
use super::positions::Positions;
use crate::base::span::Span;
use crate::language::syntax::Kind;

/// A symbol of a large grid has more cells than an editor can list.
const MOST_REFERENCES: usize = 100_000;

pub fn definition(document: &Document, params: &lsp::TextDocumentPositionParams) -> Option<lsp::Location> {
    let positions = document.positions();
    let offset = positions.offset(params.position);
    if let Some(statement) =
        document.statements_at(offset).last().filter(|it| matches!(it.kind, Kind::Use(_)))
    {
        let sources = &document.used().sources;
        let (file, _) = sources.file_of(*sources.uses.get(&statement.span)?.as_ref().ok()?);
        return locations::in_file(&*file?, Span::at(0));
    }
    let mentions = Mentions::of(document);
    Some(locate(document, &positions, mentions.definition(&mentions.at(offset)?)?.span))
}

pub fn references(document: &Document, params: &lsp::ReferenceParams) -> Option<Vec<lsp::Location>> {
    let (positions, mentions) = (document.positions(), Mentions::of(document));
    let asked = mentions.at(positions.offset(params.text_document_position_params.position))?;
    let all = mentions.named(asked.sort, &asked.name, mentions.home(&asked));
    let wanted = all.iter().filter(|it| params.context.include_declaration || !it.is_definition);
    let mut found: Vec<_> =
        wanted.take(MOST_REFERENCES).map(|it| locate(document, &positions, it.span)).collect();
    found.dedup();
    Some(found)
}

/// What lies in a rule set is shown at the `use`.
fn locate(document: &Document, positions: &Positions, span: Span) -> lsp::Location {
    let own = |span| lsp::Location { uri: document.uri.clone(), range: positions.range(span) };
    match document.used().sources.file_of(span) {
        (Some(file), within) => {
            locations::in_file(&file, within).unwrap_or_else(|| own(locations::use_of(document, &file)))
        }
        (None, _) => own(span),
    }
}

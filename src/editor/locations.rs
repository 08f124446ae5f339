//! Where a span is for an editor, when it may lie in a text that the document uses.

use gen_lsp_types as lsp;

use super::document::Document;
use super::positions::Positions;
use crate::base::span::Span;
use crate::base::supplement::Supplement;

/// A place in a used file. A rule set is no file, and so has none.
pub fn in_file(file: &Supplement, span: Span) -> Option<lsp::Location> {
    Some(lsp::Location { uri: uri_of(&file.name)?, range: Positions::new(&file.text).range(span) })
}

/// The document's own `use` statement that leads to a text.
pub fn use_of(document: &Document, file: &Supplement) -> Span {
    document.known().uses.iter().find(|it| *it.0 == *file).map(|it| it.1).unwrap_or_default()
}

#[cfg(feature = "cli")]
fn uri_of(path: &str) -> Option<lsp::Uri> {
    Some(url::Url::from_file_path(path).ok()?.as_str().into())
}

/// The playground has no files.
#[cfg(not(feature = "cli"))]
fn uri_of(_: &str) -> Option<lsp::Uri> {
    None
}

//! Braces from an East Asian input method, without which no block is seen.

use super::grammar::{self, Rule};
use super::messages;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;

/// A larger file was not typed, and could have more braces than their tokens have room for.
const TYPED_BYTES: usize = 1 << 20;

/// One error to take the place of all those that follow from such braces.
pub fn full_width_braces(source: &str) -> Option<Diagnostic> {
    let has_any = source.len() <= TYPED_BYTES && source.contains(['｛', '｝']);
    let pairs = has_any.then(|| grammar::parse(Rule::wide_braces, source).ok())??;
    let braces: Vec<_> = pairs.map(|pair| Span::new(pair.as_span().start(), pair.as_span().end())).collect();
    // A legend may make one a cell.
    let is_symbol = |brace: &Span| source[brace.end..].trim_start().starts_with('=');
    (!braces.is_empty() && !braces.iter().any(is_symbol))
        .then(|| messages::full_width_braces(&braces, source))
}

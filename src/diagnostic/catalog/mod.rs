//! Every diagnostic, worded in one place. Each function takes the facts and says them.
//!
//! Messages are lower case, have no full stop, and put source text in backticks.

mod answers;
mod doubts;
mod flags;
mod grids;
mod limits;
mod logs;
mod notations;
mod places;
mod rules;
mod statements;
mod symbols;
mod syntax;

pub use answers::*;
pub use doubts::*;
pub use flags::*;
pub use grids::*;
pub use limits::*;
pub use logs::*;
pub use notations::*;
pub use places::*;
pub use rules::*;
pub use statements::*;
pub use symbols::*;
pub use syntax::*;

use super::{Code, Diagnostic, Edit, Fix, closest, count, printable, quote, series};
use crate::span::Span;

/// A fix that puts `replacement` where `span` is, if the author agrees.
fn replace(span: Span, replacement: &str) -> Fix {
    Fix::offered(format!("Change to {}", quote(replacement)), [Edit::new(span, replacement)])
}

fn quoted_series<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    series(items.into_iter().map(|item| quote(&item.to_string())), conjunction)
}

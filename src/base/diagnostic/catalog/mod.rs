//! Every error and warning of the stages, worded in one place. Each function takes the facts and says them.
//!
//! Messages are lower case, have no full stop, and put source text in backticks.

mod amounts;
mod answers;
mod bitmaps;
mod boards;
mod conversions;
mod doubts;
mod expressions;
mod fences;
mod flags;
mod generation;
mod grids;
mod layouts;
mod levels;
mod limits;
mod logs;
mod meanings;
mod measures;
mod notations;
mod orders;
mod pictures;
mod pieces;
mod places;
mod rules;
mod statements;
mod supplements;
mod symbols;
mod syntax;
mod walks;

pub use amounts::*;
pub use answers::*;
pub use bitmaps::*;
pub use boards::*;
pub use conversions::*;
pub use doubts::*;
pub use expressions::*;
pub use fences::*;
pub use flags::*;
pub use generation::*;
pub use grids::*;
pub use layouts::*;
pub use levels::*;
pub use limits::*;
pub use logs::*;
pub use meanings::*;
pub use measures::*;
pub use notations::*;
pub use orders::*;
pub use pictures::*;
pub use pieces::*;
pub use places::*;
pub use rules::*;
pub use statements::*;
pub use supplements::*;
pub use symbols::*;
pub use syntax::*;
pub use walks::*;

use super::{Code, Diagnostic, Edit, Fix, closest, count, printable, quote, series};
use crate::base::span::Span;

/// A fix that puts `replacement` where `span` is, if the author agrees.
fn replace(span: Span, replacement: &str) -> Fix {
    Fix::offered(format!("Change to {}", quote(replacement)), [Edit::new(span, replacement)])
}

fn quoted_series<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    series(items.into_iter().map(|item| quote(&item.to_string())), conjunction)
}

//! What a bridge cannot be.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::span::Span;
use crate::language::import::messages::End;
use crate::model::board::Position;

/// `stated` is the statement's point, unless a flag or a default has chosen the cell.
pub fn end_on_bridge(end: End, position: Position, stated: Option<Span>, bridge: Span) -> Diagnostic {
    Diagnostic::new(
        Code::EndpointInWall,
        stated.unwrap_or(bridge),
        format!("the {end} at {position} is on a bridge"),
    )
    .label("it could mean either passage")
    .also(stated.map(|_| bridge), "this bridge")
    .advise(format!("put the {end} on a cell beside the bridge"))
}

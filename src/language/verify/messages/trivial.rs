//! Answers that are 0 whatever the walls are.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;
use crate::language::compile::messages::LocatedCell;

pub const FARTHEST_IS_ZERO: &str = "`farthest` is 0, because `start anywhere` makes every cell a start";
pub const NAME_ONE_START: &str = "to measure from one cell, write `start (ROW, COLUMN)` in its place";

pub fn farthest_from_anywhere(claim: Span) -> Diagnostic {
    Diagnostic::new(Code::TrivialAnswer, claim, FARTHEST_IS_ZERO)
        .label("says nothing of the maze")
        .advise(NAME_ONE_START)
}

pub fn start_on_edge(start: LocatedCell, anchor: Span, is_own: bool) -> Diagnostic {
    let message =
        format!("the route has 0 steps, because `goal edge` makes the start at {} a goal", start.position);
    let remedy = if is_own {
        "to leave by another gap, add `rules { finish when here is not start }`"
    } else {
        "mark one start, and add `rules { finish when here is not start }` to leave by another gap"
    };
    Diagnostic::new(Code::TrivialAnswer, start.span.unwrap_or(anchor), message)
        .label("already on the edge")
        .advise(format!("{remedy}; if 0 is meant, write `allow trivial-answer`"))
}

pub fn solved_for_lack_of(piece: &str, anchor: Span) -> Diagnostic {
    let piece = quote(piece);
    Diagnostic::new(
        Code::TrivialAnswer,
        anchor,
        format!("the puzzle is solved before any move, because it has no {piece}"),
    )
    .label("`finish` holds from the start")
    .advise(format!("draw a {piece} in the grid; if 0 is meant, write `allow trivial-answer`"))
}

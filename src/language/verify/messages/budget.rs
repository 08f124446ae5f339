//! Searches that gave up.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;
use crate::engine::budget::{GaveUp, Growth};
use crate::engine::messages::why_it_gave_up;
use crate::model::image::messages::exceeded;
use crate::model::rules::Effect;

/// The counter or the piece that took too many values.
#[derive(Clone, Copy)]
pub struct Culprit<'a> {
    pub name: &'a str,
    /// The counter's declaration, or the rule that changes the piece.
    pub span: Span,
    /// What that rule does.
    pub effect: Option<Effect>,
}

pub fn gave_up(span: Span, cause: GaveUp, culprit: Option<Culprit>) -> Diagnostic {
    if cause == GaveUp::NoStart {
        return Diagnostic::new(
            Code::EndpointInWall,
            span,
            "the grid has no start, and its first cell is a wall",
        )
        .label("only its regions can be measured")
        .advise("mark a start with `S`, or write `start (row, column)`");
    }
    if cause == GaveUp::NoWalker {
        return Diagnostic::new(
            Code::UnsupportedRule,
            span,
            "a claim, a mark or a measure asks where the walker can go",
        )
        .label("under `play` there is no walker")
        .advise("remove it; `steps`, `cost`, `unique`, `best-routes` and `difficulty` need none");
    }
    let name = culprit.map_or("a counter".to_owned(), |culprit| quote(culprit.name));
    let effect = culprit.and_then(|culprit| culprit.effect);
    let advice = |grew, flag| {
        let remedy = match grew {
            Growth::Keys => "each set of keys is searched anew: use fewer, put some behind doors".to_owned(),
            Growth::Counter { is_rising: true, .. } => {
                format!("each value of {name} is searched anew: bound it with `min`, `%` or a `forbid`")
            }
            Growth::Counter { .. } => format!("each value of {name} is searched anew: let it take fewer"),
            Growth::Counters => {
                "each combination of the counters' values is searched anew: use fewer counters or a smaller grid".to_owned()
            }
            Growth::Piece(_) => match effect {
                Some(Effect::Drop(_)) => format!(
                    "each trail of {name} that `drop` leaves is searched anew: drop it on fewer cells, or use a smaller grid"
                ),
                Some(Effect::Remove(_)) => format!("each set of {name} that is left is searched anew: place fewer"),
                Some(_) => format!("each arrangement of {name} is searched anew: place fewer, or use a smaller grid"),
                None => "each arrangement of the pieces is searched anew: use fewer pieces or a smaller grid".to_owned(),
            },
            Growth::Clock => "with both `spread` and costs, each step is searched anew: use a smaller grid".to_owned(),
            Growth::Cells => "make the puzzle smaller".to_owned(),
        };
        let is_rising = matches!(grew, Growth::Counter { is_rising: true, .. });
        let because = if is_rising { format!(", as the counter {name} kept growing") } else { String::new() };
        (because, remedy, flag)
    };
    let (because, help, flag) = match cause {
        GaveUp::States { grew, .. } => advice(grew, ", or raise `--max-states`"),
        GaveUp::Memory { grew, .. } => advice(grew, ", or raise `--max-memory`"),
        GaveUp::Cancelled => (String::new(), "check it again".to_owned(), ""),
        GaveUp::CostOverflow | GaveUp::NoStart | GaveUp::NoWalker | GaveUp::Fault(..) => {
            (String::new(), "use smaller costs".to_owned(), "")
        }
    };
    let blame = if effect.is_some() { "this makes too many states" } else { "this takes too many values" };
    let fault = exceeded(span, why_it_gave_up(cause) + &because);
    Diagnostic { is_cancellation: cause == GaveUp::Cancelled, ..fault }
        .label("there may yet be a route")
        .also(culprit.map(|culprit| culprit.span), blame)
        .advise(help)
        .and_for_command(flag)
}

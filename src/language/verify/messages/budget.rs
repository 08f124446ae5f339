//! Searches that gave up.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;
use crate::engine::budget::{GaveUp, Growth};
use crate::engine::messages::why_it_gave_up;
use crate::model::image::messages::exceeded;

/// `counter` is the name and the declaration of the one that grew, if one did.
pub fn gave_up(span: Span, cause: GaveUp, counter: Option<(&str, Span)>) -> Diagnostic {
    if cause == GaveUp::NoStart {
        return Diagnostic::new(
            Code::EndpointInWall,
            span,
            "the grid has no start, and its first cell is a wall",
        )
        .label("only its regions can be measured")
        .advise("mark a start with `S`, or write `start (row, column)`");
    }
    let name = counter.map_or("a counter".to_owned(), |(name, _)| quote(name));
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
            Growth::Pieces => "each arrangement of the pieces is searched anew: use fewer pieces or a smaller grid".to_owned(),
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
        GaveUp::CostOverflow | GaveUp::NoStart | GaveUp::Fault(..) => {
            (String::new(), "use smaller costs".to_owned(), "")
        }
    };
    let fault = exceeded(span, why_it_gave_up(cause) + &because);
    Diagnostic { is_cancellation: cause == GaveUp::Cancelled, ..fault }
        .label("there may yet be a route")
        .also(counter.map(|(_, declaration)| declaration), "this takes too many values")
        .advise(help)
        .and_for_command(flag)
}

//! Why a search gave up, in words.

use crate::base::diagnostic::count;
use crate::engine::budget::{GaveUp, Growth};
use crate::model::problem::FaultKind;

pub fn what_a_rule_does(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Overflow => "overflows 64 bits",
        FaultKind::DivisionByZero => "divides by zero",
        FaultKind::NegativeCost => "gives a negative cost",
        FaultKind::LongStride => "allows too long a move",
        FaultKind::ManyPieces => "has too many kinds of piece for a grid of this size",
    }
}

pub fn bytes(amount: u64) -> String {
    if amount.is_multiple_of(1 << 20) { format!("{} MiB", amount >> 20) } else { format!("{amount} bytes") }
}

pub fn why_it_gave_up(cause: GaveUp) -> String {
    match cause {
        GaveUp::States { limit, .. } => {
            format!("the search gave up at its budget of {}", count(limit, "state"))
        }
        GaveUp::Fault(fault, ..) => format!("a rule {}", what_a_rule_does(fault.kind)),
        GaveUp::Memory { limit, .. } => format!("the search gave up at {} of memory", bytes(limit)),
        GaveUp::Cancelled => "the search was cancelled".to_owned(),
        GaveUp::NoStart => "this needs a start; mark one with `S`, or write `start (row, column)`".to_owned(),
        GaveUp::NoWalker => {
            "this is about the cells that a walker comes to, and under `play` there is no walker".to_owned()
        }
        GaveUp::CostOverflow => "the cost of a route overflows 64 bits".to_owned(),
    }
}

/// The same with what grew, for a search that no diagnostic points into the source for.
pub fn why_and_what_grew(cause: GaveUp) -> String {
    let grew = match cause {
        GaveUp::States { grew, .. } | GaveUp::Memory { grew, .. } => grew,
        _ => Growth::Cells,
    };
    why_it_gave_up(cause)
        + match grew {
            Growth::Keys => ", as there are too many sets of keys",
            Growth::Counter { is_rising: true, .. } => ", as a counter kept growing",
            Growth::Counter { .. } | Growth::Counters => ", as the counters take too many values",
            Growth::Piece(_) => ", as the pieces can lie in too many ways",
            Growth::Clock | Growth::Cells => "",
        }
}

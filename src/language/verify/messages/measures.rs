//! Claims about measures, and the evidence against them.

use super::moves_near;
use crate::base::diagnostic::{Code, Diagnostic, count, quote, replace};
use crate::base::span::Span;
use crate::engine::measure::{Measure, Measurement};
use crate::engine::space::Route;
use crate::language::compile::messages::LocatedCell;
use crate::model::problem::Problem;

/// A value with more digits than this is described and not written out.
const SHOWN_DIGITS: usize = 40;

pub fn wrong_measure(text: &str, stated: Span, measure: &Measure, value: &Measurement) -> Diagnostic {
    let (name, actual, claimed) = (measure.name(), value.to_string(), quote(&text[stated]));
    let plain = |shown: &str| (Code::WrongMeasure, format!("`{name}` is {shown}, not {claimed}"), "value");
    let is_too_large = actual.len() > SHOWN_DIGITS || value.to_f64() == Some(f64::INFINITY);
    let (code, message, noun) = match name {
        "steps" => (
            Code::WrongSteps,
            format!("the shortest route takes {}, not {claimed}", count(actual.as_str(), "step")),
            "length",
        ),
        "cost" => (Code::WrongCost, format!("the cheapest route costs {actual}, not {claimed}"), "cost"),
        _ if actual.len() > SHOWN_DIGITS => plain(&format!("a number of {} digits", actual.len())),
        _ => plain(&actual),
    };
    let fault = Diagnostic::new(code, stated, message);
    if is_too_large {
        return fault
            .label("does not hold")
            .advise(format!("if the maze is right, leave the range open, as in `expect {name} 2..`"));
    }
    let help = match name {
        "steps" if text[stated].parse().ok() == value.to_u64().map(|steps| steps + 1) => {
            "; a length counts steps, not cells"
        }
        "cost" => "; the start is not charged",
        _ => "",
    };
    fault
        .label(format!("the true {noun} is {actual}"))
        .advise(format!("if the maze is right, write `expect {name} {actual}`{help}"))
        .offer(replace(stated, &actual))
}

pub fn wrong_own_measure(text: &str, stated: Span, name: Span, value: i128) -> Diagnostic {
    let name = &text[name];
    Diagnostic::new(Code::WrongMeasure, stated, format!("`{name}` is {value}, not {}", quote(&text[stated])))
        .label(format!("the true value is {value}"))
        .advise(format!("if the maze is right, write `expect {name} {value}`"))
        .offer(replace(stated, &value.to_string()))
}

/// Puts what has been found before the fault's advice.
fn with_finding(mut fault: Diagnostic, finding: &str) -> Diagnostic {
    fault.help.insert_str(0, &format!("{finding}; "));
    fault
}

pub fn with_trap(fault: Diagnostic, problem: &Problem, way_in: &Route, end: LocatedCell) -> Diagnostic {
    let finding = match way_in.steps() {
        [] => format!("no route leads on from the start at {}", end.position),
        _ => format!(
            "after {}, the walker is at {} with no way to finish",
            moves_near(problem, way_in, 0),
            end.position
        ),
    };
    with_finding(fault.also(end.span, "the nearest trap"), &finding)
}

pub fn with_example(fault: Diagnostic, cell: LocatedCell, what: &str) -> Diagnostic {
    with_finding(fault.also(cell.span, what), &format!("{} is {what}", cell.position))
}

/// The routes have `shared` moves in common.
pub fn with_second_route(
    fault: Diagnostic,
    problem: &Problem,
    routes: [&Route; 2],
    shared: usize,
    cell: LocatedCell,
    label: &str,
) -> Diagnostic {
    let [first, second] = routes.map(|moves| moves_near(problem, moves, shared));
    with_finding(fault.also(cell.span, label), &format!("two of the routes are {first} and {second}"))
}

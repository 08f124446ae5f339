//! Faults in what the caller asks for, not in the source.

use super::*;
use crate::model::board::{Geometry, Position};

fn invalid_flag(message: String) -> Diagnostic {
    Diagnostic::new(Code::InvalidFlag, Span::at(0), message)
}

pub fn no_such_puzzle(wanted: &str, names: &[&str]) -> Diagnostic {
    invalid_flag(format!("there is no puzzle named {}", quote(wanted)))
        .advise(choose_among(wanted, names, "puzzle"))
}

/// Advice for a name that is none of `names`.
pub fn choose_among(wanted: &str, names: &[&str], noun: &str) -> String {
    match (closest(wanted, names), names.len()) {
        (Some(meant), _) => format!("did you mean {}?", quote(meant)),
        (None, 0) => format!("the file has no `{noun}` blocks; leave `--{noun}` out"),
        (None, 1..=12) => format!("choose {}", quoted_series(names, "or")),
        (None, all) => format!("the file has {all}, such as {}", quoted_series(&names[..3], "and")),
    }
}

pub fn invalid_legend_flag(cause: Option<&Diagnostic>) -> Diagnostic {
    invalid_flag(format!(
        "cannot read `--legend`: {}",
        cause.map_or("it is not a list of entries", |cause| &cause.message)
    ))
    .advise("write it like this: `--legend 'A=start,B=goal'`")
}

pub fn invalid_origin_flag(origin: usize) -> Diagnostic {
    invalid_flag(format!("the origin must be 0 or 1, not {origin}"))
        .advise("use 1 to count rows and columns from 1")
}

pub fn invalid_endpoint_flag(end: End, position: Position, geometry: Geometry) -> Diagnostic {
    let level = position.level.map_or(String::new(), |level| format!("{level},"));
    let flag = format!("`--{end} {level}{},{}`", position.row, position.col);
    match geometry.cell(position) {
        Some(_) => invalid_flag(format!("{flag} is a wall"))
            .advise("choose a floor cell; the row comes first, then the column"),
        None => invalid_flag(format!("{flag} is off the grid"))
            .advise(format!("{}; the row comes first", extent(geometry))),
    }
}

pub fn walk_flag_without_grid() -> Diagnostic {
    invalid_flag("`--walk` needs a grid to be replayed on".to_owned())
        .advise("this puzzle is rebuilt from a walk of its own; leave the flag out")
}

pub fn no_such_case(wanted: &str, cases: usize) -> Diagnostic {
    invalid_flag(format!("there is no case {}", quote(wanted)))
        .advise(format!("the input has {}, numbered from 1", count(cases, "case")))
}

pub fn invalid_layout_flag(cause: &Diagnostic) -> Diagnostic {
    invalid_flag(format!("cannot use `--layout`: {}", cause.message)).advise(&cause.help)
}

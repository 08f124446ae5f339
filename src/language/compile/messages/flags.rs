//! Faults in what the caller asks for, or adds to the source.

use crate::base::diagnostic::{Code, Diagnostic, closest, count, quote, quoted_series};
use crate::base::span::Span;
use crate::language::import::messages::{End, extent};
use crate::language::sources::invalid_flag;
use crate::model::board::{Geometry, Position};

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

pub fn supplement_without_statements(first_line: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, first_line, "the file after `--with` has no statements")
        .label("this looks like a maze")
        .advise("name the maze first, and after `--with` a file of statements such as `legend` and `rules`")
}

pub fn maze_in_supplement(head: Span, keyword: &str) -> Diagnostic {
    Diagnostic::new(
        Code::MisplacedStatement,
        head,
        format!("a file of shared statements cannot hold a `{keyword}`"),
    )
    .label("this file is applied to other files' mazes")
    .advise("remove it, or name this file as the input")
}

/// `lacking` is another file from which the icon wants a shape.
pub fn blank_icon(span: Span, name: &str, lacking: Option<&str>) -> Diagnostic {
    let (message, help) = match lacking {
        Some(link) => (
            format!("{} takes a shape from {}, which is not drawn", quote(name), quote(link)),
            "copy that shape into the file",
        ),
        None => (
            format!("{} draws nothing", quote(name)),
            "check that its shapes lie in its `viewBox`; a `<symbol>` is drawn only where a `<use>` names it",
        ),
    };
    Diagnostic::new(Code::BlankIcon, span, message).label("this picture").advise(help)
}

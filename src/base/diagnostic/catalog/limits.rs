use super::*;
use crate::base::limits;
use crate::engine::budget::{GaveUp, Growth};
use crate::model::rules::Repertoire;

fn exceeded(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::LimitExceeded, span, message)
}

pub fn source_too_large() -> Diagnostic {
    exceeded(Span::at(0), format!("the file is larger than the limit of {} MiB", limits::SOURCE_BYTES >> 20))
        .advise("write the cells packed, without separators, or split the file")
}

pub fn too_many_pieces() -> Diagnostic {
    exceeded(
        Span::at(0),
        format!("the file has more than {}, brackets and quotes", count(limits::SOURCE_PIECES, "line")),
    )
    .advise("put more on each line, or split the file")
}

pub fn nested_too_deeply(span: Span) -> Diagnostic {
    exceeded(span, format!("brackets are nested more than {} deep", limits::NESTING))
        .label("too deep")
        .advise("look for brackets that are never closed")
}

pub fn too_many_cells(span: Span, rows: usize, cols: usize) -> Diagnostic {
    exceeded(
        span,
        format!("the maze would be {rows}×{cols} cells, past the limit of {}", count(limits::CELLS, "cell")),
    )
    .label("too large")
    .advise("make it smaller: 16384×16384 fits")
}

pub fn too_many_marks(span: Span) -> Diagnostic {
    exceeded(
        span,
        format!("the grid has more than {} that are neither wall nor floor", count(limits::MARKS, "cell")),
    )
    .advise("check the legend: is a common symbol read as a goal?")
}

pub fn too_many_moves(span: Span) -> Diagnostic {
    exceeded(span, format!("the log has more than the limit of {}", count(limits::MOVES, "move")))
        .label("this takes it past the limit")
        .advise("lower the count; the counts of nested groups multiply")
}

const NO_WALK_ROOM: &str = "no room is left for this one";

pub fn is_about_walk_room(diagnostic: &Diagnostic) -> bool {
    diagnostic.primary.text == NO_WALK_ROOM
}

pub fn walks_too_large(span: Span, limit: usize) -> Diagnostic {
    exceeded(span, format!("the file's walks and their maps pass the limit of {}", bytes(limit as u64)))
        .label(NO_WALK_ROOM)
        .advise("split the file")
        .and_for_command(", or choose one puzzle with `--puzzle`")
}

pub fn too_many_keys(span: Span, keys: usize) -> Diagnostic {
    exceeded(span, format!("the grid has {keys} different keys, past the limit of {}", limits::KEYS))
        .advise("let several symbols share a name, as in `k = key gold`")
}

fn bytes(amount: u64) -> String {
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
        GaveUp::CostOverflow => "the cost of a route overflows 64 bits".to_owned(),
    }
}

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
    exceeded(span, why_it_gave_up(cause) + &because)
        .label("there may yet be a route")
        .also(counter.map(|(_, declaration)| declaration), "this takes too many values")
        .advise(help)
        .and_for_command(flag)
}

pub fn too_many_added_moves(span: Span) -> Diagnostic {
    exceeded(span, format!("the rules add more than {}", count(Repertoire::MOST, "move")))
        .label("past the limit")
        .advise("use fewer: a `leap` adds up to eight")
}

pub fn expression_too_large(span: Span) -> Diagnostic {
    exceeded(span, format!("this expression has more than {}", count(limits::OPERATIONS, "operation")))
        .label("with each `let` written out")
        .advise("a `let` is worked out wherever it is used, so those built on each other multiply")
}

pub fn expression_too_deep(span: Span) -> Diagnostic {
    exceeded(span, format!("this expression is nested more than {} deep", limits::NESTING))
        .label("too deep")
        .advise("name a part of it with `let`")
}

pub fn bitmap_too_large() -> Diagnostic {
    exceeded(
        Span::at(0),
        format!("the picture is past the limit of {} or 1 GiB decoded", count(limits::CELLS, "pixel")),
    )
    .advise("scale it down to one pixel a cell, without smoothing")
}

pub fn too_many_diagnostics(last: Span) -> Diagnostic {
    Diagnostic::new(Code::TooManyDiagnostics, last, "there are more faults than are shown")
        .label("the last one shown")
        .advise("mend these and check again")
}

pub fn too_many_cases(extra: Span) -> Diagnostic {
    exceeded(extra, format!("the input has more than {}", count(limits::CASES, "case")))
        .label("one too many")
        .advise("split the file")
}

pub fn too_many_stated_cells(size: Span) -> Diagnostic {
    exceeded(size, format!("the cases up to this one have more than {}", count(limits::CELLS, "cell")))
        .label("too large")
        .advise("check the size, or split the input into several files")
}

pub fn too_many_walls(number: Span) -> Diagnostic {
    exceeded(number, format!("a case cannot list more than {}", count(limits::MARKS, "wall")))
        .label("too many")
        .advise("write so many walls as a `grid`")
}

pub fn too_many_layout_parts(extra: Span) -> Diagnostic {
    exceeded(extra, format!("the layout has more than {}", count(limits::LAYOUT_PARTS, "word")))
        .label("one too many")
        .advise("list the parts of one case only")
}

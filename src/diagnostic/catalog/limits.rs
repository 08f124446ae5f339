use super::*;
use crate::budget::GaveUp;
use crate::limits;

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
        .advise("split the file, or choose one puzzle with `--puzzle`")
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
        GaveUp::States { limit } => format!("the search gave up after {}", count(limit, "state")),
        GaveUp::Memory { limit } => format!("the search gave up at {} of memory", bytes(limit)),
        GaveUp::Cancelled => "the search was cancelled".to_owned(),
        GaveUp::CostOverflow => "the cost of a route overflows 64 bits".to_owned(),
    }
}

pub fn gave_up(span: Span, cause: GaveUp) -> Diagnostic {
    exceeded(span, why_it_gave_up(cause)).label("there may yet be a route").advise(match cause {
        GaveUp::States { .. } => {
            "each set of keys is searched anew: use fewer, put some behind doors, or raise `--max-states`"
        }
        GaveUp::Memory { .. } => "make the puzzle smaller, or raise `--max-memory`",
        GaveUp::Cancelled => "check it again",
        GaveUp::CostOverflow => "use smaller costs",
    })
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

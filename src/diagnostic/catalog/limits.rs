use super::*;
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

pub fn walks_too_large(span: Span) -> Diagnostic {
    exceeded(
        span,
        format!("the file's walks and their maps pass the limit of {} MiB", limits::WALK_BYTES >> 20),
    )
    .label("no room is left for this one")
    .advise("split the file, or choose one puzzle with `--puzzle`")
}

pub fn too_many_keys(span: Span, keys: usize) -> Diagnostic {
    exceeded(span, format!("the grid has {keys} different keys, past the limit of {}", limits::KEYS))
        .advise("let several symbols share a name, as in `k = key gold`")
}

pub fn too_many_states(span: Span) -> Diagnostic {
    exceeded(span, format!("the search under these rules needs more than {}", count(limits::STATES, "state")))
        .label("too many ways to stand somewhere with some keys")
        .advise("use fewer keys or a smaller grid, or put keys behind doors so that fewer sets can be held")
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

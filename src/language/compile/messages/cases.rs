//! The cases of a judge's input, and the levels of a collection.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;

pub fn layout_in_puzzle(head: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, "`layout` cannot stand inside a `puzzle` block")
        .label("it is about a whole file")
        .advise("move it out of the block")
}

pub fn unset_number(text: &str, name: Span) -> Diagnostic {
    let message =
        format!("{} has no value, since this puzzle was not read by the layout", quote(&text[name]));
    Diagnostic::new(Code::UnknownName, name, message).label("one of the layout's numbers").advise(format!(
        "give it one with a rule such as `let {} = 1`; a case's own number replaces that",
        &text[name]
    ))
}

pub fn no_cases(first_line: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, first_line, "the input has no case")
        .label("it ends here")
        .advise("add one, or check that the layout lists what the input holds")
}

pub fn level_without_box(first_row: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, first_row, "this level has no box")
        .label("nothing to push")
        .advise("mark each box with `$`, or with `*` on a target")
}

pub fn count_differs_from_lurd(count: Span) -> Diagnostic {
    Diagnostic::new(
        Code::AmbiguousCount,
        count,
        "this count repeats the move before it, but in LURD it would repeat the next",
    )
    .label("read with the move before it")
    .advise("if this is LURD, put each count after its move; if not, put a blank after each count")
}

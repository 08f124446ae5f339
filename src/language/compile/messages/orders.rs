//! Faults in a `fill`.

use crate::base::diagnostic::{Code, Diagnostic, count, quote};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::legend::messages::invalid;

pub fn fill_among_puzzles(head: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, "`fill` cannot stand in a file that has `puzzle` blocks")
        .label("it orders new puzzles")
        .advise("give it a file of its own, and pass that to `mazec new --with`")
}

pub fn filled_twice(symbol: &str, entry: Span, first: Span) -> Diagnostic {
    Diagnostic::new(Code::Duplicate, entry, format!("the `fill` has {} twice", quote(symbol)))
        .label("the second")
        .also(first, "the first")
        .advise("keep one; a count can be a range, as in `# = 10..18`")
}

pub fn unknown_fill_symbol(span: Span, symbol: &str) -> Diagnostic {
    Diagnostic::new(
        Code::UnknownSymbol,
        span,
        format!("{} is no symbol that a `fill` can place", quote(symbol)),
    )
    .label("not in the legend")
    .advise("give it a meaning in a `legend`, or `use` a rule set that has it; a blank cannot be placed")
}

pub fn shape_in_fill(span: Span, symbol: &str) -> Diagnostic {
    invalid(span, format!("a `fill` cannot place {}, which is a shape", quote(symbol)))
        .label("a `fill` places cells one by one")
        .advise(
            "draw the shape in a `grid`, with `?` on the cells to fill, or declare it with `floor with NAME`",
        )
}

pub fn too_many_fill_symbols(entry: Span) -> Diagnostic {
    Diagnostic::new(
        Code::LimitExceeded,
        entry,
        format!("a `fill` can have at most {}", count(limits::FILL_SYMBOLS, "symbol")),
    )
    .advise("use a shorter range")
}

pub fn nothing_to_fill(problem: Span, fill: Span) -> Diagnostic {
    invalid(problem, "this grid has no `?` to fill".to_owned())
        .label("every cell is fixed")
        .also(fill, "the fill")
        .advise("write `?` in the cells that mazec may choose, or remove the `fill`")
}

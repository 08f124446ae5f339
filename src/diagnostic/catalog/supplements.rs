//! What a caller adds to a source.

use super::*;

/// Says which puzzle a supplement's fault is with.
pub fn in_this_maze(fault: Diagnostic, anchor: Option<Span>) -> Diagnostic {
    fault.also(anchor, "with this maze")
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
        format!("the file after `--with` cannot hold a `{keyword}`"),
    )
    .label("the mazes come from the input")
    .advise("remove it, or name this file as the input")
}

//! A log's own words, its headings and its branches.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;
use crate::language::legend::messages::invalid;

pub fn empty_walk(span: Span) -> Diagnostic {
    Diagnostic::new(Code::NoMaze, span, "the walk has no moves")
        .label("empty")
        .advise("write moves such as `R3 D2`")
}

pub fn branch_beside_grid(bar: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, bar, "a walk that is replayed on a grid cannot branch")
        .label("a branch begins here")
        .advise("keep one branch, or remove the `grid` to rebuild the maze from the walk")
}

pub fn needs_heading(text: &str, word: Span) -> Diagnostic {
    invalid(word, format!("{} needs a heading, and the walker has none yet", quote(&text[word])))
        .label("which way does it face?")
        .advise("add a rule such as `rules { facing right }`")
}

pub fn cannot_turn(word: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, word, "the walker cannot turn on the spot here")
        .label("a turn")
        .advise("a turn needs squares or hexagons, and a heading along one of their sides")
}

pub fn unreadable_word(word: Span) -> Diagnostic {
    invalid(word, "a word of a log cannot hold a bracket, `}` or `//`")
        .label("these belong to the log itself")
        .advise("choose another word")
}

pub fn numbers_are_distances(meaning: Span) -> Diagnostic {
    invalid(meaning, "`numbers` can only mean `forward`")
        .label("not `forward`")
        .advise("write `numbers = forward`, or remove the entry to let a number repeat the word before it")
}

pub fn too_many_words(entry: Span) -> Diagnostic {
    Diagnostic::new(
        Code::LimitExceeded,
        entry,
        format!("a log can have at most {} words of its own", crate::base::limits::LOG_WORDS),
    )
    .label("one too many")
    .advise("let a number repeat a word, or write `numbers = forward`")
}

pub fn moves_or_turns(log: Span) -> Diagnostic {
    Diagnostic::new(Code::MovesOrTurns, log, "this log has only `L` and `R`, which are read as moves left and right")
        .label("moves, or turns?")
        .advise("if each is a turn and then so many steps, add `moves { L = turn left, R = turn right, numbers = forward }`; if not, add `allow moves-or-turns`; either needs the log inside `walk { }`")
}

pub fn rebuild_beside_grid(statement: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, statement, "`rebuild` is for a walk without a grid")
        .label("this puzzle has a grid")
        .advise("remove this line, or the `grid`")
}

pub fn lacking_compass_point(text: &str, point: Span) -> Diagnostic {
    let (first, second) = text[point].split_at(1);
    let message = format!("{} is one diagonal move, and this board has none", quote(&text[point]));
    Diagnostic::new(Code::UnsupportedRule, point, message)
        .label("between commas, a compass point is one move")
        .advise(format!(
            "add `board hex`, or beside a grid `diagonals`; if it is two moves, write `{first},{second}`"
        ))
}

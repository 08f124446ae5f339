//! What cannot be said beside `play`, or without it.

use crate::base::diagnostic::{Code, Diagnostic, quote};
use crate::base::span::Span;

pub fn needs_play(text: &str, word: Span) -> Diagnostic {
    Diagnostic::new(Code::UnreadableTerm, word, format!("{} needs a `play` rule", quote(&text[word])))
        .label("it is about the piece that the player moves")
        .advise("say which pieces those are, as in `play red|robot`")
}

pub fn play_needs_finish(play: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, play, "`play` needs a `finish when` rule")
        .label("there is no walker to reach a goal")
        .advise("say how the pieces must lie, as in `finish when all red on goal`")
}

/// `name` is the term, or a `let` that reads it.
pub fn unreadable_beside_play(text: &str, term: Span, name: Span, play: Span, why: &str) -> Diagnostic {
    Diagnostic::new(
        Code::UnreadableTerm,
        name,
        format!("this rule cannot read {} beside `play`", quote(&text[term])),
    )
    .label("not known here")
    .also((term != name).then_some(term), "it reads this")
    .also(play, "the player moves pieces")
    .advise(why)
}

pub fn rule_names_shape(text: &str, word: Span, entry: Option<Span>) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, word, format!("{} cannot name a shape", quote(&text[word])))
        .label("this rule")
        .also(entry, "the shape")
        .advise("only `play` moves a shape, and only the grid makes one; for a piece of one cell, write `floor with NAME`")
}

pub fn start_flag_beside_play(play: Span) -> Diagnostic {
    Diagnostic::new(Code::InvalidFlag, play, "a start was given, but this puzzle has no walker")
        .label("the player moves pieces")
        .advise("leave the start out")
}

//! Words that name nothing known, and what they may have been meant as.

use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::{Code, Diagnostic, LISTED_WORDS, closest, quote, replace, some_of};
use crate::base::span::Span;

pub const LIST_OF_WORDS: &str = "; `mazec explain words` lists them all";

/// What a name was meant to name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Noun {
    #[strum(to_string = "thing")]
    Subject,
    Word,
    Board,
    Claim,
    #[strum(to_string = "kind of diagonal")]
    Diagonal,
    Direction,
    #[strum(to_string = "kind of glyph")]
    Glyphs,
    Layer,
    Look,
    Meaning,
    Rule,
    #[strum(to_string = "rule set")]
    RuleSet,
    Search,
    Setting,
    Side,
    Stage,
    #[strum(to_string = "field of a cell")]
    Field,
    #[strum(to_string = "kind of cell")]
    CellKind,
    #[strum(to_string = "kind of move")]
    MoveKind,
    #[strum(to_string = "kind of turn")]
    TurnKind,
    Key,
    #[strum(to_string = "kind of wall")]
    Walls,
    Piece,
    Way,
    Symbol,
    Counter,
    Function,
    Name,
    Theme,
    Warning,
}

/// What the same key gives without an East Asian input method.
pub fn ascii_twin(written: &str) -> Option<char> {
    let symbol = written.parse().ok().filter(|symbol| matches!(symbol, '！'..='～'))?;
    std::iter::once::<char>(symbol).nfkc().next()
}

pub fn unknown_name(text: &str, name: Span, noun: Noun, known: &[&str]) -> Diagnostic {
    let written = text[name].trim_matches('"');
    let diagnostic = Diagnostic::new(Code::UnknownName, name, format!("unknown {noun} {}", quote(written)))
        .label("not known");
    match closest(written, known) {
        Some(meant) => diagnostic.advise(format!("did you mean `{meant}`?")).offer(replace(name, meant)),
        None if noun == Noun::Diagonal => diagnostic
            .advise("write `diagonals` alone to allow them, `diagonals cut-corners` to pass walls too, or no such line to forbid them"),
        None if known.is_empty() => diagnostic.advise(format!("there is no {noun} yet; a name is declared before its use")),
        None if known.len() > LISTED_WORDS && matches!(noun, Noun::Claim | Noun::Layer | Noun::Setting) => {
            diagnostic.advise(format!("use {}", some_of(known))).and_for_command(LIST_OF_WORDS)
        }
        None => diagnostic.advise(format!("use {}", some_of(known))),
    }
}

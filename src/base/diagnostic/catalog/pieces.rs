//! Pieces: their names, and what they have to do with a walk or with the lack of a route.

use super::{LocatedCell, Noun, quoted_series, replace, unknown_name};
use crate::base::diagnostic::{Code, Diagnostic, count, quote};
use crate::base::span::Span;

pub fn unknown_piece(text: &str, name: Span, known: &[&str]) -> Diagnostic {
    let fault = unknown_name(text, name, Noun::Piece, known);
    if fault.fix.is_some() {
        return fault;
    }
    let others =
        if known.is_empty() { String::new() } else { format!("use {}, or ", quoted_series(known, "or")) };
    fault.advise(format!(
        "{others}put it on a cell in the legend, as in {}",
        quote(&format!("$ = floor with {}", &text[name]))
    ))
}

/// `test` is the whole of `CELL is …` or `CELL has …`, and `respelled` the same with the other word.
pub fn wrong_test_of_cell(
    text: &str,
    name: Span,
    is_piece: bool,
    test: Span,
    respelled: Option<String>,
) -> Diagnostic {
    let (noun, other, word) =
        if is_piece { ("piece", "kind of cell", "has") } else { ("kind of cell", "piece", "is") };
    let help = match &respelled {
        Some(respelled) => format!("write {}", quote(respelled)),
        None => format!("test for it on its own, as in {}", quote(&format!("to {word} {}", &text[name]))),
    };
    Diagnostic::new(Code::WrongType, name, format!("{} is a {noun}, not a {other}", quote(&text[name])))
        .label(format!("it belongs after `{word}`"))
        .advise(help)
        .offer(respelled.map(|respelled| replace(test, &respelled)))
}

pub fn piece_as_value(text: &str, name: Span) -> Diagnostic {
    let [count, has] = [format!("count({})", &text[name]), format!("to has {}", &text[name])];
    Diagnostic::new(
        Code::WrongType,
        name,
        format!("{} is a piece, not a number or a condition", quote(&text[name])),
    )
    .label("a piece")
    .advise(format!("count it, as in {}, or test a cell for it, as in {}", quote(&count), quote(&has)))
}

pub fn idle_piece(entry: Span, name: &str) -> Diagnostic {
    let [push, take] = ["push", "take"].map(|rule| quote(&format!("{rule} {name}")));
    Diagnostic::new(Code::IdlePiece, entry, format!("no rule touches the piece {}", quote(name)))
        .label("it stops nobody, and stays where it is")
        .advise(format!("add a rule such as {push} or {take} to a `rules` block; if it is only to be seen, add `allow idle-piece`"))
}

pub fn pieces_never_in_place(finish: Span, start: LocatedCell) -> Diagnostic {
    Diagnostic::new(
        Code::NoRoute,
        finish,
        "there is no route: no order of moves leaves the pieces as they must lie",
    )
    .label("this never holds where a route could end")
    .also(start.span, "the start")
    .advise("move a piece, a target or a wall; if no route is meant to exist, write `expect unsolvable`")
}

/// What a piece has to do with there being no route.
pub enum PieceFault {
    /// There are so many of it, and only so many cells to put it on.
    Outnumbers(usize, usize),
    Cornered(LocatedCell),
    OutOfReach(LocatedCell),
    /// No rule could bring about what `finish` asks.
    NeverMoves,
    NeverTaken,
}

pub fn piece_in_the_way(finish: Span, name: &str, fault: &PieceFault) -> Diagnostic {
    let piece = quote(name);
    let (cause, place, help) = match *fault {
        PieceFault::Outnumbers(pieces, cells) => (
            format!(
                "{piece} has {}, and only {} to put them on",
                count(pieces, "piece"),
                count(cells, "target cell")
            ),
            None,
            format!("add {}, or remove as many pieces", count(pieces - cells, "target")),
        ),
        PieceFault::Cornered(cell) => (
            format!("the {piece} at {} stands in a corner, and can never be pushed", cell.position),
            cell.span.zip(Some("stuck here")),
            "move it out of the corner, or make its cell a target".to_owned(),
        ),
        PieceFault::OutOfReach(cell) => (
            format!("the {piece} at {} is out of reach", cell.position),
            cell.span.zip(Some("the walker never comes here")),
            "open a way to it, or remove it".to_owned(),
        ),
        PieceFault::NeverMoves => (
            format!("no rule moves {piece}"),
            None,
            format!("add the rule {}", quote(&format!("push {name}"))),
        ),
        PieceFault::NeverTaken => (
            format!("no rule takes {piece}"),
            None,
            format!("add the rule {}", quote(&format!("take {name}"))),
        ),
    };
    let fault = Diagnostic::new(
        Code::NoRoute,
        place.map_or(finish, |place| place.0),
        format!("there is no route: {cause}"),
    );
    let fault = match place {
        Some((_, label)) => fault.label(label).also(finish, "so this never holds"),
        None => fault.label("this never holds"),
    };
    fault.advise(help)
}

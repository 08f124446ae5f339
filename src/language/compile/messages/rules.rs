//! Keys, doors, portals and pieces, and rules that pass a limit.

use crate::base::diagnostic::{Code, Diagnostic, count, quote, quoted_series, replace};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::model::image::messages::exceeded;
use crate::model::rules::Repertoire;

pub fn too_many_keys(span: Span, keys: usize) -> Diagnostic {
    exceeded(span, format!("the grid has {keys} different keys, past the limit of {}", limits::KEYS))
        .advise("let several symbols share a name, as in `k = key gold`")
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

pub fn rule_on_thin_walls(span: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, span, "this cannot be used in a maze with thin walls")
        .label("needs a grid of blocks")
        .advise("draw the walls as cells")
        .and_for_command(": take this out, run `mazec convert --to text`, and put it back")
}

pub fn no_keys_to_collect(statement: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, statement, "`goal keys` needs a key on the grid")
        .label("there is none to collect")
        .advise("define keys with `legend { a..z = key }`, and put one on the grid")
}

pub fn unpaired_portal(cells: &[Span], symbol: char, total: usize) -> Diagnostic {
    let name = quote(&symbol.to_string());
    if total == 1 {
        return Diagnostic::new(Code::UnpairedPortal, cells[0], format!("the portal {name} has no twin"))
            .label("leads nowhere")
            .advise(format!("put a second {name} on the grid"));
    }
    Diagnostic::new(
        Code::UnpairedPortal,
        cells[2],
        format!("{total} cells are the portal {name}, which needs exactly two"),
    )
    .label("a third")
    .also(cells[0], "the first")
    .also(cells[1], "its twin")
    .advise("give each pair its own symbol, as in `legend { P..R = portal }`")
}

/// `facing` is the rule, if there is one, which is then a diagonal.
pub fn steer_needs_facing(steer: Span, facing: Option<Span>) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, steer, "`steer` needs a straight `facing`")
        .label("`F` would have no way to go")
        .also(facing, "this is a diagonal")
        .advise("say which way the walker faces at the start, as in `facing right`")
}

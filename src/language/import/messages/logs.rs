//! Move logs: their counts, their own words and their branches.

use super::{deletion, is_invisible};
use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, count, quote, replace, some_of};
use crate::base::span::Span;
use crate::language::syntax::messages::ascii_twin;
use crate::model::board::Step;
use crate::model::rules::AddedMove;

pub fn unknown_move(text: &str, span: Span) -> Diagnostic {
    let diagnostic = Diagnostic::new(Code::UnknownMove, span, format!("unknown move {}", quote(&text[span])))
        .label("not a move");
    if is_invisible(&text[span]) {
        return diagnostic
            .advise("this character is invisible; delete it")
            .offer(deletion(&text[span], &[span]));
    }
    if let Some(narrow) = text[span].chars().map(|it| ascii_twin(&it.to_string())).collect::<Option<String>>()
    {
        let fix = Fix { safe: true, ..replace(span, &narrow) };
        return diagnostic.advise(format!("this is full-width; write {}", quote(&narrow))).offer(fix);
    }
    diagnostic.advise(
        "moves are `U D L R`, `^ v < >`, `↑ ↓ ← →`, `N S W E` or words such as `right`, and a count follows its move, as in `U4`",
    )
}

pub fn turtle_word(text: &str, word: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownMove, word, format!("unknown move {}", quote(&text[word])))
        .label("not a move")
        .advise("a walker that turns has `F` for forward, `B` for backward, and `L` and `R` for its turns, as in `F2 L F`")
}

pub fn undeclared_move(text: &str, span: Span, wanted: &AddedMove) -> Diagnostic {
    let help = match wanted {
        _ if text[span].contains(':') => {
            "only beside a `play` rule without `all` does a move name a piece".to_owned()
        }
        AddedMove::Exit(_) => {
            "it is a move of a round board, where a cell has that many outward neighbours".to_owned()
        }
        AddedMove::Action(name) if ["above", "below"].contains(&name.to_ascii_lowercase().as_str()) => {
            "it is a move of a maze that has `level` blocks".to_owned()
        }
        AddedMove::Leap { down, right }
            if down.abs().max(right.abs()) > 1
                && (down.abs() == right.abs() || down.abs().min(right.abs()) == 0) =>
        {
            let length = down.abs().max(right.abs());
            format!(
                "beside a grid, `rules {{ stride 1..{length} }}` adds it; to repeat a move, put a count after it, as in `R3`"
            )
        }
        AddedMove::Leap { down, right } if down.abs().max(right.abs()) > 1 => {
            format!("beside a grid, `rules {{ leap {} {} }}` adds it", down.abs(), right.abs())
        }
        AddedMove::Leap { .. } | AddedMove::Forward | AddedMove::TurnLeft | AddedMove::TurnRight => {
            "a straight move has no brackets".to_owned()
        }
        AddedMove::Action(name) => format!(
            "a diagonal is like `[UR]`; beside a grid, {} adds a move of this name",
            quote(&format!("rules {{ action {name} }}"))
        ),
    };
    Diagnostic::new(Code::UnknownMove, span, format!("unknown move {}", quote(&text[span])))
        .label("not a move of this puzzle")
        .advise(help)
}

pub fn labelled_log(text: &str, label: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownMove, label, format!("{} is not part of a move log", quote(&text[label])))
        .label("not moves")
        .advise("write the moves alone, or inside `walk { }`")
}

pub fn mixed_moves(text: &str, odd: Span, first: Span, same_move: Option<char>) -> Diagnostic {
    let (written, first_written) = (quote(&text[odd]), quote(&text[first]));
    Diagnostic::new(
        Code::MixedMoves,
        odd,
        format!("{written} and {first_written} are from different sets of moves"),
    )
    .label("from another set")
    .also(first, "the log begins with this set")
    .advise(format!("use one set throughout; in the first, {written} is `{}`", same_move.unwrap_or_default()))
    .offer(same_move.map(|symbol| replace(odd, &symbol.to_string())))
}

/// With `could_be_total`, the number may as well be a judge's count of the moves.
pub fn misplaced_count(
    text: &str,
    number: Span,
    log: Span,
    moved_behind: Option<Vec<Edit>>,
    could_be_total: bool,
) -> Diagnostic {
    let diagnostic = Diagnostic::new(Code::MisplacedCount, number, "a count must follow what it repeats")
        .label("follows no move or group");
    let Some(edits) = moved_behind else {
        return diagnostic.advise(
            "write `R3` or `(RD)3`; a total before the log is allowed only if the log has no counts",
        );
    };
    let fix = Fix { safe: !could_be_total, ..Fix::offered("Put each count after its move", edits) };
    let mended =
        fix.applied(text, Span::new(fix.edits.first().map_or(number.start, |edit| edit.span.start), log.end));
    diagnostic.advise(format!("write {}", quote(mended.lines().next().unwrap_or_default().trim()))).offer(fix)
}

pub fn wrong_move_count(text: &str, stated: Span, actual: usize) -> Diagnostic {
    Diagnostic::new(
        Code::WrongMoveCount,
        stated,
        format!("the log has {}, not {}", count(actual, "move"), quote(&text[stated])),
    )
    .label("read as the number of moves")
    .advise(format!("if no move is missing, write `{actual}`; to repeat a move, put the count after it"))
    .offer(replace(stated, &actual.to_string()))
}

pub fn move_needs_grid(span: Span, step: Step) -> Diagnostic {
    Diagnostic::new(
        Code::UnsupportedRule,
        span,
        format!("a maze cannot be rebuilt from the move `{}`", step.letters()),
    )
    .label("needs a grid")
    .advise("use straight moves, or add the `grid` to replay the walk on")
}

pub fn unknown_word_of_log(text: &str, span: Span, words: &[&str], is_turtle: bool) -> Diagnostic {
    let fault = Diagnostic::new(Code::UnknownMove, span, format!("unknown move {}", quote(&text[span])));
    if is_turtle {
        return fault.label("not a turtle's move").advise("a log with `F` is a turtle's, whose moves are `F`, `B`, `L` and `R`; a `moves` block gives other words a meaning");
    }
    fault.label("not in the `moves` block").advise(format!(
        "use {}, or give it a meaning there, as in {}",
        some_of(words),
        quote(&format!("{} = nothing", crate::model::puzzle::quoted(&text[span])))
    ))
}

pub fn bar_outside_brackets(bar: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownMove, bar, "a branch needs brackets round it")
        .label("not inside `( )`")
        .advise("write the branches of a fork as `(R2|D3)`")
}

pub fn no_side_of_hexagon(span: Span, word: &str) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, span, format!("a hexagon has no side that leads {word}"))
        .label("not a move on hexagons")
        .advise("the six moves are `L`, `R`, `[UL]`, `[UR]`, `[DL]` and `[DR]`")
}

pub fn no_move_of_piece(text: &str, span: Span) -> Diagnostic {
    Diagnostic::new(Code::UnknownMove, span, format!("{} is not a move of a piece", quote(&text[span])))
        .label("not a move of this puzzle")
        .advise("give the piece's cell or its symbol, and then one of the puzzle's moves, as in `[2,3:U]` or `[A:R]`")
}

pub fn too_many_moves_of_pieces(span: Span) -> Diagnostic {
    Diagnostic::new(Code::LimitExceeded, span, "the log has more than 65,536 different moves of pieces")
        .label("past the limit")
        .advise("name the pieces by their symbols, or shorten the log")
}

//! Faults of hexagons, triangles, rings and levels.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::span::Span;
use crate::model::board::Tiling;

/// A `board` statement.
type Declared = Option<(Tiling, Span)>;

pub fn needs_square_board(span: Span, word: &str, board: Declared) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, span, format!("`{word}` needs a square board"))
        .also(board.map(|board| board.1), "the board is chosen here")
        .advise("remove it, or write `board square`")
}

pub fn needs_straight_lines(text: &str, word: Span, board: Declared) -> Diagnostic {
    let cells = if board.is_some_and(|board| board.0 == Tiling::Round) { "rings" } else { "triangles" };
    Diagnostic::new(
        Code::UnsupportedRule,
        word,
        format!("`{}` cannot be used on {cells}, which have no straight lines", &text[word]),
    )
    .also(board.map(|board| board.1), "the board is chosen here")
    .advise("it needs a square or a hexagonal board; here, test `move` and `last` instead")
}

pub fn notation_is_square(board: Span) -> Diagnostic {
    Diagnostic::new(Code::UnsupportedRule, board, "the maze is in a notation that cannot hold this board")
        .advise("write its rows as lines of text in a `grid`, or remove this statement")
}

pub fn grid_beside_levels(head: Span, first: Span) -> Diagnostic {
    Diagnostic::new(Code::Duplicate, head, "a puzzle has either a `grid` or `level` blocks")
        .also(Some(first), "the maze begins here")
        .advise("write every level as `level { … }`, from the bottom up")
}

/// There is at least one span.
pub fn idle_stairs(stairs: &[Span], has_levels: bool) -> Diagnostic {
    let advice = match has_levels {
        true => "stairs lead to stairs in the same place on the next level up or down",
        false => "stairs join levels, and this maze has one; write each as `level { … }`",
    };
    let warning = Diagnostic::new(Code::IdleStairs, stairs[0], "these stairs lead nowhere").advise(advice);
    stairs[1..].iter().fold(warning, |warning, &more| warning.also(Some(more), "nor do these"))
}

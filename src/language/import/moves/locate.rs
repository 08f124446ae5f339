//! Between the index of a move and its place in the log. Here a cue counts as a move too.

#[cfg(feature = "plugin")]
use std::ops::ControlFlow::Break;
use std::ops::ControlFlow::{self, Continue};

use super::repeatable::Repeatable;
use crate::base::span::Span;
use crate::language::syntax::{Log, LogToken, scan_log};

/// Calls `visit` with each token of a sound log, the number of moves before it and after it, and,
/// for a count, where the moves that it repeats begin.
fn measure<B>(
    text: &str,
    log: &Log,
    mut visit: impl FnMut(LogToken, usize, usize, Option<usize>) -> ControlFlow<B>,
) -> Option<B> {
    let (mut made, mut repeatable) = (0_usize, Repeatable::default());
    scan_log(text, log, |token| {
        let before = made;
        made += match token {
            LogToken::Moves(span, _) => span.len(),
            LogToken::Move(..) | LogToken::Added(_) | LogToken::Branch(..) => 1,
            LogToken::Distance(number) => number.value,
            _ => 0,
        };
        let from = repeatable.follow(token, made);
        if let (LogToken::Count(count), Some(from)) = (token, from) {
            made = from + (made - from) * count.value;
        }
        visit(token, before, made, from)
    })
    .break_value()
}

/// Where the move with this index is written.
pub fn locate_move(text: &str, log: &Log, mut index: usize) -> Span {
    enum Found {
        Written(Span),
        RepeatOf(usize),
    }
    loop {
        // The last token to cover the index wins, since a count of 0 takes moves back.
        let mut found = None;
        measure(text, log, |token, before, after, from| {
            if (before..after).contains(&index) {
                found = Some(match (token, from) {
                    (_, Some(from)) => Found::RepeatOf(from + (index - from) % (before - from)),
                    (LogToken::Moves(span, _), _) => {
                        Found::Written(Span::of_char(span.start + index - before, 'U'))
                    }
                    _ => Found::Written(token.span()),
                });
            }
            Continue::<()>(())
        });
        match found {
            Some(Found::RepeatOf(earlier)) => index = earlier,
            Some(Found::Written(span)) => return span,
            None => return log.span,
        }
    }
}

/// How many moves have been made once the one written at `offset` is done, the first time round.
/// On a count, that includes the repeats.
#[cfg(feature = "plugin")]
pub fn moves_made(text: &str, log: &Log, offset: usize) -> Option<(usize, Span)> {
    measure(text, log, |token, before, after, _| match token {
        _ if !token.span().contains(offset) => Continue(()),
        LogToken::Moves(span, _) => Break((before + offset - span.start + 1, Span::of_char(offset, 'U'))),
        _ => Break((after, token.span())),
    })
}

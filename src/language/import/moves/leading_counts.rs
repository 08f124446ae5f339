//! Counts written before their moves, as in `3R 2D`.

use std::ops::ControlFlow::{Break, Continue};

use crate::base::diagnostic::Edit;
use crate::base::span::Span;
use crate::language::syntax::{Alphabet, Log, LogToken, Number, is_blank, scan_log};

pub fn touches_next(text: &str, count: Number) -> bool {
    text[count.span.end..].starts_with(|next| next == '(' || Alphabet::read(next).is_some())
}

/// The edits that turn `3R 2(DL)` into `R3 (DL)2`, if every count stands before a move or a group.
pub fn counts_moved_behind(text: &str, log: &Log) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    let mut waiting: Option<Span> = None;
    let mut groups = Vec::new();
    let (mut previous_end, mut begins_with_count) = (None, false);
    let scanned = scan_log(text, log, |token| {
        let previous_end = previous_end.replace(token.span().end);
        let (count, end) = match token {
            LogToken::Count(count) if waiting.is_none() => {
                begins_with_count |= previous_end.is_none();
                let (follows, precedes) = (previous_end == Some(count.span.start), touches_next(text, count));
                // A count that could as well be for what is before it leaves the meaning in doubt.
                let is_for_next = if begins_with_count { precedes || !follows } else { precedes && !follows };
                if !is_for_next {
                    return Break(());
                }
                let blanks = Span::new(count.span.end, log.span.end).trim_start(text, is_blank);
                edits.push(Edit::new(Span::new(count.span.start, blanks.start), ""));
                waiting = Some(count.span);
                // A number alone on its line is a judge's count, not this kind of mistake.
                return if text[blanks].starts_with(['\n', '\r']) { Break(()) } else { Continue(()) };
            }
            LogToken::Count(_) | LogToken::Distance(_) | LogToken::Branch(..) | LogToken::Unknown(_) => {
                return Break(());
            }
            LogToken::Close(_) if waiting.is_some() => return Break(()),
            LogToken::Close(span) => (groups.pop().flatten(), span.end),
            LogToken::Open(span) => {
                groups.push(waiting.take());
                (None, span.end)
            }
            // In `3RD` and `3R2D` alike, the count is for one move.
            LogToken::Moves(span, _) => (waiting.take(), span.start + 1),
            LogToken::Move(span, ..) | LogToken::Added(span) => (waiting.take(), span.end),
        };
        edits.extend(count.map(|count| Edit::new(Span::at(end), &text[count])));
        Continue(())
    });
    (scanned.is_continue() && waiting.is_none()).then_some(edits)
}

//! Expands a move log into its moves, and finds a move in the log again.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Context;
use crate::diagnostic::{Edit, Report, catalog};
use crate::limits;
use crate::maze::Move;
use crate::span::Span;
use crate::syntax::{Alphabet, Log, LogToken, Number, is_blank, scan_log};

impl Context<'_> {
    pub(super) fn moves(&mut self, log: &Log) -> Option<Vec<Move>> {
        let text = self.text;
        let (moves, sound) = self.report.watch(|report| {
            let mut expander = Expander::new(text, report);
            let finished = scan_log(text, log, |token| expander.take(token)).is_continue();
            if finished && !log.broken {
                expander.check_counts(log);
            }
            expander.moves
        });
        (sound && !log.broken).then_some(moves)
    }
}

/// What a count would repeat: the moves from this index on.
#[derive(Default)]
struct Repeatable {
    from: Option<usize>,
    open_groups: Vec<usize>,
}

impl Repeatable {
    /// Follows one token, given how many moves there are with its own. For a count, returns where
    /// the moves that it repeats begin.
    fn follow(&mut self, token: LogToken, moves: usize) -> Option<usize> {
        match token {
            LogToken::Count(_) => return self.from.take(),
            LogToken::Moves(..) | LogToken::Move(..) => self.from = Some(moves - 1),
            LogToken::Unknown(_) => self.from = Some(moves),
            LogToken::Close(_) => self.from = self.open_groups.pop(),
            LogToken::Open(_) => {
                self.from = None;
                self.open_groups.push(moves);
            }
        }
        None
    }
}

struct Expander<'a> {
    text: &'a str,
    report: &'a mut Report,
    moves: Vec<Move>,
    repeatable: Repeatable,
    /// The alphabet in use, and the move that set it.
    alphabet: Option<(Alphabet, Span)>,
    is_mixed: bool,
    has_unknown: bool,
    /// A number before anything else.
    leading: Option<Number>,
    has_counts: bool,
    /// The first count that does not follow what it repeats.
    misplaced: Option<Span>,
    previous: Option<Span>,
}

impl<'a> Expander<'a> {
    fn new(text: &'a str, report: &'a mut Report) -> Self {
        Self {
            text,
            report,
            moves: Vec::new(),
            repeatable: Repeatable::default(),
            alphabet: None,
            is_mixed: false,
            has_unknown: false,
            leading: None,
            has_counts: false,
            misplaced: None,
            previous: None,
        }
    }

    fn take(&mut self, token: LogToken) -> ControlFlow<()> {
        match token {
            LogToken::Moves(span, alphabet) => {
                self.check_alphabet(Span::new(span.start, span.start + 1), alphabet);
                self.reserve(span.len(), span)?;
                self.moves.extend(alphabet.decode(&self.text[span]));
            }
            LogToken::Move(span, step, alphabet) => {
                alphabet.into_iter().for_each(|alphabet| self.check_alphabet(span, alphabet));
                self.reserve(1, span)?;
                self.moves.push(step);
            }
            LogToken::Unknown(span) => {
                self.has_unknown = true;
                self.report.push(catalog::unknown_move(self.text, span));
                if self.report.is_full() {
                    return Break(());
                }
            }
            LogToken::Count(_) | LogToken::Open(_) | LogToken::Close(_) => {}
        }
        let from = self.repeatable.follow(token, self.moves.len());
        if let LogToken::Count(count) = token {
            self.count(count, from)?;
        }
        self.previous = Some(token.span());
        Continue(())
    }

    fn count(&mut self, count: Number, from: Option<usize>) -> ControlFlow<()> {
        let Some(previous) = self.previous else {
            self.leading = Some(count);
            if !self.text[count.span.end..].starts_with(char::is_whitespace) {
                self.misplaced = Some(count.span);
            }
            return Continue(());
        };
        self.has_counts = true;
        // In `U 3R`, the 3 is surely meant for the `R` that it touches.
        let Some(from) = from.filter(|_| previous.end == count.span.start || !touches_next(self.text, count))
        else {
            self.misplaced.get_or_insert(count.span);
            return Continue(());
        };
        let unit = self.moves.len() - from;
        let total = unit.saturating_mul(count.value);
        self.reserve(total.saturating_sub(unit), count.span)?;
        if unit == 1 {
            self.moves.resize(from + total, self.moves[from]);
        }
        while self.moves.len() < from + total {
            let copied = self.moves.len() - from;
            self.moves.extend_from_within(from..from + copied.min(total - copied));
        }
        self.moves.truncate(from + total);
        Continue(())
    }

    fn reserve(&mut self, more: usize, span: Span) -> ControlFlow<()> {
        if more > limits::MOVES - self.moves.len() {
            self.report.push(catalog::too_many_moves(span));
            return Break(());
        }
        Continue(())
    }

    fn check_alphabet(&mut self, span: Span, alphabet: Alphabet) {
        let (expected, first) = *self.alphabet.get_or_insert((alphabet, span));
        if alphabet != expected && !std::mem::replace(&mut self.is_mixed, true) {
            let step = self.text[span].chars().next().and_then(Alphabet::read).map(|(step, _)| step);
            self.report.push(catalog::mixed_moves(
                self.text,
                span,
                first,
                step.map(|step| expected.symbol(step)),
            ));
        }
    }

    /// Reports numbers that are not counts after what they repeat.
    fn check_counts(&mut self, log: &Log) {
        let leading = self.leading.filter(|_| self.has_counts).map(|leading| leading.span);
        if let Some(count) = leading.or(self.misplaced) {
            self.report.push(catalog::misplaced_count(
                self.text,
                count,
                log.span,
                counts_moved_behind(self.text, log),
            ));
        } else if let Some(stated) =
            self.leading.filter(|stated| stated.value != self.moves.len() && !self.has_unknown)
        {
            self.report.push(catalog::wrong_move_count(self.text, stated.span, self.moves.len()));
        }
    }
}

fn touches_next(text: &str, count: Number) -> bool {
    text[count.span.end..].starts_with(|next| next == '(' || Alphabet::read(next).is_some())
}

/// The edits that turn `3R 2(DL)` into `R3 (DL)2`, if every count stands before a move or a group.
fn counts_moved_behind(text: &str, log: &Log) -> Option<Vec<Edit>> {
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
                if !(begins_with_count && (precedes || !follows) || precedes && !follows) {
                    return Break(());
                }
                let blanks = Span::new(count.span.end, log.span.end).trim_start(text, is_blank);
                edits.push(Edit::new(Span::new(count.span.start, blanks.start), ""));
                waiting = Some(count.span);
                // A number alone on its line is a judge's count, not this kind of mistake.
                return if text[blanks].starts_with(['\n', '\r']) { Break(()) } else { Continue(()) };
            }
            LogToken::Count(_) | LogToken::Unknown(_) => return Break(()),
            LogToken::Close(_) if waiting.is_some() => return Break(()),
            LogToken::Close(span) => (groups.pop().flatten(), span.end),
            LogToken::Open(span) => {
                groups.push(waiting.take());
                (None, span.end)
            }
            // In `3RD` and `3R2D` alike, the count is for one move.
            LogToken::Moves(span, _) => (waiting.take(), span.start + 1),
            LogToken::Move(span, ..) => (waiting.take(), span.end),
        };
        edits.extend(count.map(|count| Edit::new(Span::at(end), &text[count])));
        Continue(())
    });
    (scanned.is_continue() && waiting.is_none()).then_some(edits)
}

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
            LogToken::Move(..) => 1,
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
pub fn moves_made(text: &str, log: &Log, offset: usize) -> Option<(usize, Span)> {
    measure(text, log, |token, before, after, _| match token {
        _ if !token.span().contains(offset) => Continue(()),
        LogToken::Moves(span, _) => Break((before + offset - span.start + 1, Span::of_char(offset, 'U'))),
        _ => Break((after, token.span())),
    })
}

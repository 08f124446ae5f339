//! Expands a log's counts, within the limit on moves.

use std::ops::ControlFlow::{self, Break, Continue};

use super::leading_counts::{counts_moved_behind, touches_next};
use super::repeatable::Repeatable;
use crate::compile::Context;
use crate::diagnostic::{Report, catalog};
use crate::limits;
use crate::maze::Move;
use crate::span::Span;
use crate::syntax::{Alphabet, Log, LogToken, Number, scan_log};

impl Context<'_> {
    pub(in crate::compile) fn moves(&mut self, log: &Log) -> Option<Vec<Move>> {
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
                !self.has_counts && self.moves.len() > 1 && log.pieces.len() == 1,
            ));
        } else if let Some(stated) =
            self.leading.filter(|stated| stated.value != self.moves.len() && !self.has_unknown)
        {
            self.report.push(catalog::wrong_move_count(self.text, stated.span, self.moves.len()));
        }
    }
}

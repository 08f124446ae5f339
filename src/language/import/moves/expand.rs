//! Expands a log's counts, within the limit on moves.

use crate::language::syntax::has_direction_word;
use std::ops::ControlFlow::{self, Break, Continue};

use indexmap::IndexSet;

use super::leading_counts::{counts_moved_behind, touches_next};
use super::repeatable::Repeatable;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::syntax::messages::foreign_comment;
use crate::language::syntax::{
    Alphabet, Log, LogToken, Number, Vocabulary, added_move, played_move, scan_log,
};
use crate::model::board::Step;
use crate::model::rules::Repertoire;
use crate::model::walk::{Cue, Pick};

const LABEL_CHARS: usize = 16;

/// The beginning of a log's moves, and how many it has in all.
pub struct Expansion {
    pub moves: Vec<Step>,
    pub length: usize,
    /// The piece of each of those moves, if the player picks one.
    pub picks: Vec<Pick>,
}

/// Checks the whole log, but keeps at most `most` of its moves: a few bytes can spell millions.
pub fn expand(
    text: &str,
    log: &Log,
    added: &Repertoire,
    most: usize,
    report: &mut Report,
) -> Option<Expansion> {
    let (expansion, sound) = report.watch(|report| {
        let mut expander =
            Expander { words: log.words.as_deref(), ..Expander::new(text, added, most, report) };
        let finished = scan_log(text, log, |token| expander.take(token)).is_continue();
        if finished && !log.broken {
            expander.check_counts(log);
        }
        let Expander { mut moves, length, played, .. } = expander;
        let decode = |code: &mut Step| {
            let &(pick, step) = played.get_index(code.index())?;
            *code = step;
            Some(pick)
        };
        let picks = moves.iter_mut().map_while(decode).collect();
        Expansion { moves, length, picks }
    });
    (sound && !log.broken).then_some(expansion)
}

/// How many moves a log has, whatever its faults, without keeping any.
pub fn expanded_length(text: &str, log: &Log) -> usize {
    let (added, mut unheard) = (Repertoire::default(), Report::default());
    let mut expander =
        Expander { words: log.words.as_deref(), ..Expander::new(text, &added, 0, &mut unheard) };
    let is_whole = scan_log(text, log, |token| expander.take(token)).is_continue();
    if is_whole { expander.length } else { 0 }
}

struct Expander<'a> {
    text: &'a str,
    added: &'a Repertoire,
    words: Option<&'a Vocabulary>,
    report: &'a mut Report,
    /// The first `most` of `length` moves.
    moves: Vec<Step>,
    most: usize,
    length: usize,
    /// The different moves of pieces. In `moves`, each is its index here, so that counts repeat it whole.
    played: IndexSet<(Pick, Step)>,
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
    fn new(text: &'a str, added: &'a Repertoire, most: usize, report: &'a mut Report) -> Self {
        Self {
            text,
            added,
            words: None,
            report,
            moves: Vec::new(),
            most,
            length: 0,
            played: IndexSet::new(),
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
            LogToken::Moves(span, _) | LogToken::Move(span, ..) | LogToken::Added(span)
                if self.added.picks_pieces =>
            {
                let is_added = matches!(token, LogToken::Added(_));
                let Some(played) = is_added.then(|| played_move(self.text, span, self.added)).flatten()
                else {
                    self.report.push(messages::no_move_of_piece(self.text, span));
                    return Break(());
                };
                let Ok(code) = self.played.insert_full(played).0.try_into() else {
                    self.report.push(messages::too_many_moves_of_pieces(span));
                    return Break(());
                };
                self.resize(self.length + 1, span)?;
                self.moves.extend((self.length <= self.most).then_some(Step::with_index(code)));
            }
            LogToken::Moves(span, alphabet) => {
                self.check_alphabet(Span::new(span.start, span.start + 1), alphabet);
                self.resize(self.length + span.len(), span)?;
                let kept = self.length.min(self.most) - self.moves.len();
                self.moves.extend(alphabet.decode(&self.text[span][..kept]));
            }
            LogToken::Move(span, step, alphabet) => {
                if let Some(alphabet) = alphabet {
                    self.check_alphabet(span, alphabet);
                }
                self.resize(self.length + 1, span)?;
                self.moves.extend((self.length <= self.most).then_some(step));
            }
            LogToken::Branch(span, cue) => {
                self.resize(self.length + 1, span)?;
                self.moves.extend((self.length <= self.most).then_some(cue.code()));
            }
            LogToken::Distance(distance) => {
                self.resize(self.length.saturating_add(distance.value), distance.span)?;
                self.moves
                    .resize(self.length.min(self.most), self.added.forward().unwrap_or(Cue::Forward.code()));
            }
            LogToken::Added(span) => {
                let wanted = added_move(self.text, span);
                let step = self.added.find(&wanted);
                if step.is_none() {
                    self.has_unknown = true;
                    self.report.push(messages::undeclared_move(self.text, span, &wanted));
                }
                self.resize(self.length + 1, span)?;
                self.moves.extend((self.length <= self.most).then_some(step.unwrap_or(Step::JUMP)));
            }
            LogToken::Unknown(span) => {
                self.has_unknown = true;
                if let Some(cause) = self.cause_of_unknown(span) {
                    self.report.push(cause);
                    return Break(());
                }
                self.report.push(match self.words {
                    _ if self.text[span].starts_with(|symbol: char| symbol.is_ascii_digit()) => {
                        messages::count_after_lurd(span)
                    }
                    _ if &self.text[span] == "|" => messages::bar_outside_brackets(span),
                    Some(words) => {
                        messages::unknown_word_of_log(self.text, span, &words.words(), words.is_turtle)
                    }
                    None => messages::unknown_move(self.text, span),
                });
                if self.report.is_full() {
                    return Break(());
                }
            }
            LogToken::Count(_) | LogToken::Open(_) | LogToken::Close(_) => {}
        }
        let from = self.repeatable.follow(token, self.length);
        if let LogToken::Count(count) = token {
            self.count(count, from)?;
        }
        self.previous = Some(token.span());
        Continue(())
    }

    /// A comment, a label or a turtle's word, which would otherwise be many unknown moves.
    fn cause_of_unknown(&self, unknown: Span) -> Option<Diagnostic> {
        let (text, rest) = (self.text, &self.text[unknown.start..]);
        if let Some(opener) = ["/*", "# "].into_iter().find(|opener| rest.starts_with(opener)) {
            return Some(foreign_comment(
                text,
                Span::new(unknown.start, unknown.start + opener.trim().len()),
            ));
        }
        let word = rest.chars().take(LABEL_CHARS).take_while(char::is_ascii_alphabetic).count();
        let before =
            text[..unknown.start].bytes().rev().take(LABEL_CHARS).take_while(u8::is_ascii_alphabetic).count();
        let is_label =
            word > 0 && before == self.length && rest[word..].trim_start_matches(' ').starts_with([':', '=']);
        let label = Span::new(unknown.start - before, unknown.start + word);
        let is_turtle_word =
            ["forward", "backward", "turn"].iter().any(|it| text[label].eq_ignore_ascii_case(it));
        if is_turtle_word && self.words.is_none() {
            return Some(messages::turtle_word(text, label));
        }
        is_label.then(|| messages::labelled_log(text, label))
    }

    fn count(&mut self, count: Number, from: Option<usize>) -> ControlFlow<()> {
        let Some(previous) = self.previous else {
            self.leading = Some(count);
            // No judge writes a total before words, so `3 right` means three moves.
            let rest = &self.text[count.span.end..];
            let next = rest.trim_start_matches(' ').split(|it: char| !it.is_ascii_alphabetic()).next();
            if !rest.starts_with(char::is_whitespace)
                || self.words.is_none() && next.is_some_and(has_direction_word)
            {
                self.misplaced = Some(count.span);
            }
            return Continue(());
        };
        self.has_counts = true;
        // In `U 3R`, the 3 is surely meant for the `R` that it touches.
        let is_for_next = previous.end < count.span.start && touches_next(self.text, count);
        let Some(from) = from.filter(|_| !is_for_next) else {
            self.misplaced.get_or_insert(count.span);
            return Continue(());
        };
        let unit = self.length - from;
        self.resize(unit.saturating_mul(count.value).saturating_add(from), count.span)?;
        let kept = self.length.min(self.most);
        if unit == 1 && from < kept {
            self.moves.resize(kept, self.moves[from]);
        }
        self.moves.reserve(kept.saturating_sub(self.moves.len()));
        while self.moves.len() < kept {
            let copied = self.moves.len() - from;
            self.moves.extend_from_within(from..from + copied.min(kept - self.moves.len()));
        }
        self.moves.truncate(kept);
        Continue(())
    }

    fn resize(&mut self, length: usize, span: Span) -> ControlFlow<()> {
        if length > limits::MOVES {
            self.report.push(messages::too_many_moves(span));
            return Break(());
        }
        self.length = length;
        Continue(())
    }

    fn check_alphabet(&mut self, span: Span, alphabet: Alphabet) {
        let (expected, first) = *self.alphabet.get_or_insert((alphabet, span));
        if alphabet != expected && !std::mem::replace(&mut self.is_mixed, true) {
            let step = self.text[span].chars().next().and_then(Alphabet::read).map(|(step, _)| step);
            self.report.push(messages::mixed_moves(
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
            self.report.push(messages::misplaced_count(
                self.text,
                count,
                log.span,
                counts_moved_behind(self.text, log),
                !self.has_counts && self.length > 1 && log.pieces.len() == 1,
            ));
        } else if let Some(stated) =
            self.leading.filter(|stated| stated.value != self.length && !self.has_unknown)
        {
            self.report.push(messages::wrong_move_count(self.text, stated.span, self.length));
        }
    }
}

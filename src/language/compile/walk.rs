//! From a log, and the statements that say how to read it, to a walk.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::scope::{Place, Scope};
use super::{Context, messages};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages::undeclared_move;
use crate::language::import::{expand, expanded_length, locate_move, touches_next};
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{
    Alphabet, Keyword, Log, LogPiece, LogSpelling, LogToken, MoveEntry, RuleWord, Statement, Vocabulary,
    added_move, diagonal, scan_log,
};
use crate::model::board::{Directions, Step, Tiling, Turn};
use crate::model::rules::{AddedMove, Repertoire};
use crate::model::walk::{Cue, LostWay, Pick, Walk};

const CUES: [(&str, Cue); 6] = [
    ("forward", Cue::Forward),
    ("backward", Cue::Backward),
    ("turn left", Cue::TurnLeft),
    ("turn right", Cue::TurnRight),
    ("turn back", Cue::TurnBack),
    ("nothing", Cue::Nothing),
];

/// What an entry of a `moves` block can say, apart from a move in brackets.
pub fn word_meanings() -> Vec<&'static str> {
    CUES.iter().map(|cue| cue.0).chain(Directions::ALL.words()).collect()
}

/// How one puzzle reads its logs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dialect {
    words: Option<Arc<Vocabulary>>,
    heading: Option<Step>,
    tiling: Tiling,
    has_grid: bool,
    has_diagonals: bool,
    skips_bumps: bool,
    /// After a fault in what decides these, no log is read.
    is_faulty: bool,
}

impl Dialect {
    /// The log, knowing its words and whether it branches.
    pub fn prepared(&self, text: &str, log: &Log) -> Log {
        let words = self.words.clone().or_else(|| Vocabulary::of_turtle(text, log).map(Arc::new));
        let has_bar = |piece: &LogPiece| matches!(piece, LogPiece::Run(run) if text[*run].contains('|'));
        Log { words, has_branches: log.pieces.len() > 1 && log.pieces.iter().any(has_bar), ..log.clone() }
    }
}

impl Context<'_> {
    pub(super) fn dialect(&mut self, scope: &Scope, added: &Repertoire) -> Dialect {
        let (text, tiling, has_grid) = (self.text, scope.tiling(), scope.grid.is_some());
        let sides = Directions::ALL.steps().filter(|&step| tiling.turned(step, Turn::Clockwise).is_some());
        let facing =
            scope.rule_lines().filter(|line| line.word == Some(RuleWord::Facing)).find_map(|line| line.name);
        let heading =
            facing.and_then(|word| sides.clone().find(|step| step.word().eq_ignore_ascii_case(&text[word])));
        // Beside a grid, the rules report that.
        if let Some(word) = facing.filter(|_| heading.is_none() && !has_grid) {
            self.report.push(unknown_name(
                text,
                word,
                Noun::Direction,
                &sides.map(Step::word).collect::<Vec<_>>(),
            ));
        }
        let (words, is_sound) = self.report.watch(|report| {
            let mut words = Vocabulary::default();
            let entries = scope.walking.moves.iter().copied().flatten();
            report.extend(
                entries.clone().nth(limits::LOG_WORDS).map(|extra| messages::too_many_words(extra.span)),
            );
            report.extend(
                entries
                    .take(limits::LOG_WORDS)
                    .filter_map(|entry| define(text, entry, added, &mut words).err().map(|it| *it)),
            );
            words
        });
        let usual = if tiling == Tiling::Hex { Step::RIGHT } else { Step::UP };
        Dialect {
            words: (!scope.walking.moves.is_empty())
                .then_some(words)
                .or_else(|| Vocabulary::of_steering(added))
                .map(Arc::new),
            heading: heading.or((!has_grid).then_some(usual)),
            tiling,
            has_grid,
            has_diagonals: tiling == Tiling::Hex || scope.diagonals.is_some(),
            skips_bumps: scope.walking.skips_bumps,
            is_faulty: !is_sound || scope.lost.moves || facing.is_some() && heading.is_none(),
        }
    }

    /// Measures the walks of all the puzzles before any is expanded, and reports the first that finds no room.
    pub(super) fn walks_fit<'t>(
        &mut self,
        shared: &Scope<'t>,
        puzzles: impl Iterator<Item = &'t [Statement]>,
    ) -> bool {
        // The puzzles' other faults are reported when they are compiled.
        let heard = std::mem::take(self.report);
        let mut lengths = Vec::new();
        for statements in puzzles {
            let has_walk = statements.iter().any(|statement| statement.keyword() == Some(Keyword::Walk));
            if !has_walk && shared.walking.supplied_log.or(shared.walking.log).is_none() {
                continue;
            }
            let mut scope = shared.clone();
            self.gather(&mut scope, statements, Place::Puzzle);
            let dialect = self.dialect(&scope, &Repertoire::default());
            if let Some(log) = scope.walking.supplied_log.or(scope.walking.log) {
                let length = expanded_length(self.text, &dialect.prepared(self.text, log));
                lengths.push((length, log.span.first_line(self.text)));
            }
        }
        *self.report = heard;
        let mut room = self.walk_room.clone();
        lengths
            .into_iter()
            .all(|(length, at)| room.take(length * size_of::<Step>(), at, self.report).is_some())
    }

    /// `log` must be [prepared](Dialect::prepared). `anchor` is what to point at if it is empty.
    pub(super) fn walk(
        &mut self,
        log: &Log,
        dialect: &Dialect,
        added: &Repertoire,
        anchor: Span,
    ) -> Option<Walk> {
        if dialect.is_faulty {
            return None;
        }
        let (text, first_line) = (self.text, log.span.first_line(self.text));
        let bytes_a_move = size_of::<Step>() + if added.picks_pieces { size_of::<Pick>() } else { 0 };
        let mut expansion =
            expand(text, log, added, self.walk_room.bytes_left() / bytes_a_move, self.report)?;
        self.walk_room.take(expansion.length * bytes_a_move, first_line, self.report)?;
        expansion.moves.shrink_to_fit();
        if log.spelling == LogSpelling::CompassPoints
            && log.words.is_none()
            && !dialect.has_diagonals
            && let Some(index) = expansion.moves.iter().position(|step| !step.is_straight())
        {
            self.report.push(messages::lacking_compass_point(text, locate_move(text, log, index)));
            return None;
        }
        let mut walk = if log.words.is_some() || log.has_branches {
            let bar = dialect
                .has_grid
                .then(|| expansion.moves.iter().position(|&code| code == Cue::Return.code()))
                .flatten();
            if let Some(bar) = bar {
                self.report.push(messages::branch_beside_grid(locate_move(text, log, bar)));
                return None;
            }
            self.walk_room.take(Walk::bytes_for(&expansion.moves), first_line, self.report)?;
            let fault = |lost| match lost {
                LostWay::NoHeading(index) => messages::needs_heading(text, locate_move(text, log, index)),
                LostWay::NoTurn(index) => messages::cannot_turn(locate_move(text, log, index)),
            };
            Walk::of_codes(expansion.moves, dialect.heading, dialect.tiling)
                .map_err(|lost| self.report.push(fault(lost)))
                .ok()?
        } else {
            Walk::of_steps(expansion.moves.into(), dialect.heading)
        };
        if walk.steps.is_empty() {
            self.report.push(messages::empty_walk(if log.span.is_empty() { anchor } else { log.span }));
            return None;
        }
        (walk.skips_bumps, walk.picks) = (dialect.skips_bumps, expansion.picks);
        Some(walk)
    }

    /// Among boxes, `r2D` may have been pasted from a Sokoban program, where it is `rDD`.
    pub(super) fn doubt_counts(&mut self, log: &Log, walk: &Walk, added: &Repertoire) {
        let text = self.text;
        let mut first = None;
        let scanned = scan_log(text, log, |token| match token {
            LogToken::Count(count) if !touches_next(text, count) => ControlFlow::Break(()),
            LogToken::Count(count) => {
                first.get_or_insert(count.span);
                ControlFlow::Continue(())
            }
            _ => ControlFlow::Continue(()),
        });
        let Some(count) = first.filter(|_| scanned.is_continue() && log.words.is_none()) else { return };
        let lurd = Log { spelling: LogSpelling::Lurd, ..log.clone() };
        let as_lurd = expand(text, &lurd, added, walk.steps.len(), &mut Report::default());
        if as_lurd.is_some_and(|lurd| lurd.length != walk.steps.len() || lurd.moves != *walk.steps) {
            self.report.push(messages::count_differs_from_lurd(count));
        }
    }

    /// `R5, L3` is more often two turns with their distances than a walk along one corridor.
    pub(super) fn doubt_moves_or_turns(&mut self, log: &Log) {
        let (mut has, mut has_counts) = ([false; 2], false);
        let scanned = scan_log(self.text, log, |token| match token {
            LogToken::Moves(span, Alphabet::Letters)
                if span.len() == 1 && "LlRr".contains(&self.text[span]) =>
            {
                has[usize::from("Rr".contains(&self.text[span]))] = true;
                ControlFlow::Continue(())
            }
            LogToken::Count(_) => {
                has_counts |= has != [false; 2];
                ControlFlow::Continue(())
            }
            _ => ControlFlow::Break(()),
        });
        if scanned.is_continue() && has == [true; 2] && has_counts {
            self.report.push(messages::moves_or_turns(log.span.first_line(self.text)));
        }
    }
}

fn define(
    text: &str,
    entry: &MoveEntry,
    added: &Repertoire,
    words: &mut Vocabulary,
) -> Result<(), Box<Diagnostic>> {
    let code = meaning(text, entry.meaning, added)?;
    if entry.is_for_numbers {
        words.has_distances = true;
        return if code == Cue::Forward.code() || Some(code) == added.forward() {
            Ok(())
        } else {
            Err(messages::numbers_are_distances(entry.meaning).into())
        };
    }
    if entry.word.value.contains(['(', ')', '}']) || entry.word.value.contains("//") {
        return Err(messages::unreadable_word(entry.word.span).into());
    }
    words.define(&entry.word.value, code);
    Ok(())
}

fn meaning(text: &str, span: Span, added: &Repertoire) -> Result<Step, Box<Diagnostic>> {
    let written = text[span].split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    if written.starts_with('[') {
        let wanted = added_move(text, span);
        let step = diagonal(&text[span])
            .map(|it| it.0)
            .or((written == "[j]").then_some(Step::JUMP))
            .or_else(|| added.find(&wanted));
        return step.ok_or_else(|| undeclared_move(text, span, &wanted).into());
    }
    if added.steers() {
        const OF_TURTLE: [&str; 5] = ["forward", "turn left", "turn right", "jump", "nothing"];
        let steps = AddedMove::OF_TURTLE
            .iter()
            .filter_map(|it| added.find(it))
            .chain([Step::JUMP, Cue::Nothing.code()]);
        let step = steps.zip(OF_TURTLE).find(|it| it.1 == written).map(|it| it.0);
        return step.ok_or_else(|| unknown_name(text, span, Noun::Meaning, &OF_TURTLE).into());
    }
    let cue = CUES.iter().find(|cue| cue.0 == written).map(|cue| cue.1.code());
    let step =
        cue.or_else(|| Directions::ALL.steps().chain([Step::JUMP]).find(|step| step.word() == written));
    step.ok_or_else(|| unknown_name(text, span, Noun::Meaning, &word_meanings()).into())
}

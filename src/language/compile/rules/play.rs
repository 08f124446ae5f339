//! The rule `play`, and what the other rules can read beside it.

use super::typed::{Reader, Topic, Typed};
use super::{Compiler, Faulty};
use crate::base::span::Span;
use crate::language::compile::messages;
use crate::language::syntax::{RuleLine, Text};
use crate::model::rules::{Op, Play};

impl Compiler<'_> {
    pub(super) fn add_play(&mut self, line: &RuleLine) -> Result<(), Faulty> {
        self.program.play = Some(Play { pieces: self.pieces(&line.pieces)?, is_all: line.is_for_all });
        Ok(())
    }

    /// `mover is PIECES`.
    pub(super) fn test_of_mover(
        &mut self,
        word: Span,
        names: &[Text],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let pieces = self.pieces(&names.iter().map(|name| name.span).collect::<Vec<_>>())?;
        self.about_mover(word, Op::MoverIs(pieces), reader)
    }

    pub(super) fn about_mover(&mut self, word: Span, op: Op, reader: Reader) -> Result<Typed, Faulty> {
        if self.play.is_none() && self.has_levels.is_some() {
            return self.fail(messages::needs_play(self.text, word));
        }
        self.read(Topic::Mover, word, reader, Typed::condition(op))
    }

    /// Refuses a term that there is no walker for. `name` is the term, or a `let` that reads it.
    pub(super) fn check_beside_play(
        &mut self,
        (topic, term): (Topic, Span),
        name: Span,
        reader: Reader,
    ) -> Result<(), Faulty> {
        let Some(play) = self.play else { return Ok(()) };
        let is_once = play.is_for_all && matches!(reader, Reader::Effect | Reader::Mover);
        let why = match (topic, reader) {
            (_, Reader::Let) => return Ok(()),
            (Topic::Past | Topic::Turn, _) => "no walker remembers earlier moves",
            (Topic::Here, Reader::Counter | Reader::Finish | Reader::Lose) => {
                "there is no walker; ask about the pieces, as in `all red on target` or `cell(0, 0) has red`"
            }
            (Topic::From | Topic::Move | Topic::Distance | Topic::Mover, _) if is_once => {
                "this rule acts once for all the pieces, so it cannot read what belongs to one of them"
            }
            _ => return Ok(()),
        };
        self.fail(messages::unreadable_beside_play(self.text, term, name, play.head, why))
    }

    /// Only `play` moves a shape, and only the grid makes one.
    pub(super) fn check_no_shape(&mut self, line: &RuleLine) -> Result<(), Faulty> {
        let name = line.name.map(|name| &self.text[name]);
        match self.legend.entries_from(0).find(|entry| entry.is_shape && entry.piece.as_deref() == name) {
            Some(entry) => self.fail(messages::rule_names_shape(self.text, line.head, entry.span)),
            None => Ok(()),
        }
    }
}

//! `is`, with a cell, a move or a turn on its left.

use std::sync::Arc;

use super::typed::{Reader, Topic, Typed};
use super::{Compiler, Faulty};
use crate::base::span::Span;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Expression, Term, Text};
use crate::model::board::Step;
use crate::model::rules::{AddedMove, CellTest, KindTest, Op, Role};

impl Compiler<'_> {
    pub(super) fn test_of_kinds(
        &mut self,
        whole: Span,
        subject: &Expression,
        is_negated: bool,
        kinds: &[Text],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let term = self.term(subject);
        let (topic, op) = match term {
            Some(Term::Move) => (Topic::Direction, Op::MoveIs(self.steps(kinds)?)),
            Some(Term::Mover) => return self.test_of_mover(subject.span, kinds, reader),
            Some(Term::Last) => (Topic::Past, Op::LastIs(self.steps(kinds)?)),
            Some(Term::Turn) => {
                self.check_straight_lines(subject.span)?;
                (Topic::Turn, Op::TurnIs(self.turns(kinds)?))
            }
            _ => {
                self.check_no_piece(whole, subject.span, is_negated, kinds)?;
                return self.test_of_cell(subject, kinds, reader);
            }
        };
        self.read(topic, subject.span, reader, Typed::condition(op))
    }

    fn turns(&mut self, kinds: &[Text]) -> Result<[bool; 4], Faulty> {
        let mut turns = [false; 4];
        for kind in kinds {
            match Term::TURN_KINDS.iter().position(|known| known.eq_ignore_ascii_case(&self.text[kind.span]))
            {
                Some(turn) => turns[turn] = true,
                None => {
                    return self.fail(unknown_name(self.text, kind.span, Noun::TurnKind, &Term::TURN_KINDS));
                }
            }
        }
        Ok(turns)
    }

    fn steps(&mut self, kinds: &[Text]) -> Result<Arc<[bool]>, Faulty> {
        let repertoire = self.repertoire;
        let mut steps = vec![false; Step::BUILT_IN + repertoire.moves().count()];
        for kind in kinds {
            let (written, word) = (&self.text[kind.span], self.text[kind.span].to_ascii_lowercase());
            // This also finds `above` and `below`.
            let action = repertoire.find(&AddedMove::Action(written.to_owned()));
            let of_turtle = if repertoire.steers() { &["forward", "turn"][..] } else { &[] };
            if action.is_none()
                && !of_turtle.contains(&word.as_str())
                && !Term::MOVE_KINDS.iter().chain(&Term::BOARD_MOVE_KINDS).any(|known| *known == word)
            {
                let actions = repertoire.moves().filter_map(|(_, it)| {
                    if let AddedMove::Action(name) = it { Some(name.as_str()) } else { None }
                });
                let known: Vec<_> = Term::MOVE_KINDS
                    .into_iter()
                    .chain(Term::BOARD_MOVE_KINDS)
                    .chain(of_turtle.iter().copied())
                    .chain(actions)
                    .collect();
                return self.fail(unknown_name(self.text, kind.span, Noun::MoveKind, &known));
            }
            for (index, is_named) in steps.iter_mut().enumerate() {
                let step = repertoire.to_a_rule(Step::numbered(index as u8));
                *is_named |= match word.as_str() {
                    "orthogonal" => step.is_straight(),
                    "forward" if action.is_none() => step.is_straight(),
                    "turn" if action.is_none() => repertoire.is_turn(step),
                    "diagonal" => step.parts().is_some(),
                    "leap" => matches!(repertoire.get(step), Some(AddedMove::Leap { .. })),
                    _ => step.word() == word || Some(step) == action,
                };
            }
        }
        Ok(steps.into())
    }

    /// Adds a test to the program, and returns its index. A misspelt kind may have meant one of the `findings`.
    pub(super) fn cell_test(&mut self, kinds: &[Text], findings: &[&str]) -> Result<usize, Faulty> {
        let mut test = CellTest::default();
        for kind in kinds {
            match self.text[kind.span].to_ascii_lowercase().as_str() {
                "wall" => test.kinds.push(KindTest::Role(Role::Wall)),
                "floor" => test.kinds.push(KindTest::NotWall),
                "key" => test.kinds.push(KindTest::Role(Role::Key)),
                "door" => test.kinds.push(KindTest::Role(Role::Door)),
                "portal" => test.kinds.push(KindTest::Role(Role::Portal)),
                "oneway" => test.kinds.push(KindTest::Role(Role::OneWay)),
                "start" => test.start = true,
                "goal" => test.goal = true,
                "edge" => test.edge = true,
                quoted if quoted.starts_with('"') => {
                    self.check_symbol(kind)?;
                    test.kinds.push(KindTest::Symbol(kind.value.clone()));
                }
                _ if self.find_legend_name(&kind.value) => {
                    test.kinds.push(KindTest::Name(kind.value.clone()));
                }
                "bridge" => test.kinds.push(KindTest::Role(Role::Bridge)),
                "stairs" => test.kinds.push(KindTest::Role(Role::Stairs)),
                _ => {
                    let known: Vec<_> =
                        self.legend_names().chain(Term::CELL_KINDS).chain(findings.iter().copied()).collect();
                    return self.unknown_in_legend(kind.span, Noun::CellKind, &known);
                }
            }
        }
        self.program.cell_tests.push(test);
        Ok(self.program.cell_tests.len() - 1)
    }

    fn check_symbol(&mut self, quoted: &Text) -> Result<(), Faulty> {
        let symbol = quoted.value.parse().ok().or_else(|| self.legend.symbol_for(&quoted.value));
        match symbol.and_then(|symbol| self.legend.index_of(symbol)) {
            Some(entry) => self.named_entries.push(self.legend.entry(entry)),
            None if symbol == Some(' ') => {}
            None => return self.unknown_in_legend(quoted.span, Noun::Symbol, &[]),
        }
        Ok(())
    }
}

//! The rules and the terms that name pieces.

use std::sync::Arc;

use indexmap::IndexSet;
use strum::VariantNames;

use super::typed::{Reader, Topic, Type, Typed};
use super::{Compiler, Faulty};
use crate::base::span::Span;
use crate::language::compile::messages;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Expression, RuleLine, Term, Text};
use crate::model::board::Tiling;
use crate::model::rules::{Effect, Formula, Mover, Op, Operator, Way};

impl<'a> Compiler<'a> {
    /// The names that the legend and the `drop` rules give.
    pub(super) fn piece_names(&self) -> Vec<&'a str> {
        let drawn = self.legend.entries_from(0).filter_map(|entry| entry.piece.as_deref());
        drawn.chain(self.dropped.iter().copied()).collect::<IndexSet<_>>().into_iter().collect()
    }

    /// Its index among the program's pieces.
    fn piece(&mut self, span: Span) -> Result<usize, Faulty> {
        let name = &self.text[span];
        if let Some(index) = self.program.piece_names.iter().position(|known| known == name) {
            return Ok(index);
        }
        let entry = self.legend.entries_from(0).find(|entry| entry.piece.as_deref() == Some(name));
        if entry.is_none() && !self.dropped.contains(&name) {
            return self.fail_unless_legend_is_faulty(messages::unknown_piece(
                self.text,
                span,
                &self.piece_names(),
            ));
        }
        self.named_entries.extend(entry);
        self.program.piece_names.push(name.to_owned());
        Ok(self.program.piece_names.len() - 1)
    }

    pub(super) fn pieces(&mut self, names: &[Span]) -> Result<Arc<[usize]>, Faulty> {
        let pieces = names.iter().map(|&name| self.piece(name)).collect::<Result<IndexSet<_>, _>>()?;
        Ok(pieces.into_iter().collect())
    }

    pub(super) fn add_push(&mut self, line: &RuleLine) -> Result<(), Faulty> {
        let (piece, formulas) = (self.piece(line.name.ok_or(Faulty)?), self.formulas(line, Reader::Move));
        self.add(line, Effect::Push(piece?), formulas?);
        Ok(())
    }

    /// `take` or `drop`.
    pub(super) fn add_at_place(
        &mut self,
        line: &RuleLine,
        effect: fn(usize) -> Effect,
    ) -> Result<(), Faulty> {
        let pieces = self.pieces(&line.pieces);
        let cell = line.value.as_ref().map(|cell| self.named_cell(cell, Reader::Move)).transpose();
        let condition = self.formula(line.condition.as_ref(), Type::Condition, Reader::Move)?;
        let place = cell?.map_or_else(Formula::default, |cell| {
            let op = Op::Place(cell.site);
            cell.asked(op, Type::Number).tree.into()
        });
        for &piece in pieces?.iter() {
            self.add(line, effect(piece), [place.clone(), condition.clone()]);
        }
        Ok(())
    }

    pub(super) fn add_mover(&mut self, line: &RuleLine) -> Result<(), Faulty> {
        if self.tiling() != Tiling::Square {
            return self.fail(messages::needs_square_board(line.span, "move", self.board));
        }
        let piece = self.piece(line.name.ok_or(Faulty)?);
        let ways: Vec<_> = line.ways.iter().map(|&way| self.way(way)).collect();
        let condition = self.formula(line.condition.as_ref(), Type::Condition, Reader::Mover)?;
        self.add(line, Effect::Move(self.program.movers.len()), [Formula::default(), condition]);
        self.program.movers.push(Mover { piece: piece?, ways: ways.into_iter().collect::<Result<_, _>>()? });
        Ok(())
    }

    fn way(&mut self, written: Span) -> Result<Way, Faulty> {
        let way = self.text[written].split_whitespace().collect::<Vec<_>>().join(" ").parse();
        way.or_else(|_| self.fail(unknown_name(self.text, written, Noun::Way, Way::VARIANTS)))
    }

    /// `CELL has PIECES`.
    pub(super) fn test_of_pieces(
        &mut self,
        whole: Span,
        cell: &Expression,
        names: &[Span],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let named = self.named_cell(cell, reader)?;
        let is_kind = |name: &&Span| {
            let name = &self.text[**name];
            !self.piece_names().contains(&name)
                && self.legend_names().chain(Term::CELL_KINDS).any(|kind| kind == name)
        };
        if let Some(&kind) = names.iter().find(is_kind) {
            let respelled =
                (names.len() == 1).then(|| format!("{} is {}", &self.text[cell.span], &self.text[kind]));
            return self.fail(messages::wrong_test_of_cell(self.text, kind, false, whole, respelled));
        }
        let op = Op::Has(named.site, self.pieces(names)?);
        let has = named.asked(op, Type::Condition);
        self.read(Topic::Walker, names[0], reader, has)
    }

    /// Refuses `CELL is PIECE`.
    pub(super) fn check_no_piece(
        &mut self,
        whole: Span,
        cell: Span,
        is_negated: bool,
        kinds: &[Text],
    ) -> Result<(), Faulty> {
        let is_only_piece = |kind: &&Text| {
            let name = &self.text[kind.span];
            let mut known = Term::CELL_KINDS.into_iter().chain(["stairs"]);
            self.piece_names().contains(&name)
                && !self.legend_names().any(|it| it == name)
                && !known.any(|it| it.eq_ignore_ascii_case(name))
        };
        let Some(piece) = kinds.iter().find(is_only_piece) else { return Ok(()) };
        let test =
            format!("{}{} has {}", if is_negated { "not " } else { "" }, &self.text[cell], piece.value);
        self.fail(messages::wrong_test_of_cell(
            self.text,
            piece.span,
            true,
            whole,
            (kinds.len() == 1).then_some(test),
        ))
    }

    /// `count(PIECES)`, or `count(PIECES on KINDS)` if there are kinds.
    pub(super) fn count(&mut self, names: &[Span], kinds: &[Text], reader: Reader) -> Result<Typed, Faulty> {
        let pieces = self.pieces(names)?;
        let test = (!kinds.is_empty()).then(|| self.cell_test(kinds, &[])).transpose()?;
        self.read(Topic::Walker, names[0], reader, Typed::number(Op::Count(pieces, test)))
    }

    pub(super) fn all_on(
        &mut self,
        whole: Span,
        names: &[Span],
        kinds: &[Text],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let counts = vec![self.count(names, &[], reader)?, self.count(names, kinds, reader)?];
        Ok(Typed::applying(Op::Apply(Operator::Equal, whole), Type::Condition, counts))
    }
}

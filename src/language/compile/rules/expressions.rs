//! Types an expression, and flattens it into code.

use strum::VariantNames;

use super::typed::{NamedCell, Reader, Topic};
use super::{Compiler, Faulty};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::compile::messages;
use crate::language::compile::rules::Type;
use crate::language::compile::rules::typed::Typed;
use crate::language::import::messages::wrong_coordinates;
use crate::language::legend::messages::number_too_large;
use crate::language::syntax::messages::{Noun, unknown_name};
use crate::language::syntax::{Expression, Form, Term};
use crate::model::puzzle::Finding;
use crate::model::rules::{Field, Op, Operator, Site};

impl Compiler<'_> {
    pub(super) fn expecting(
        &mut self,
        expression: &Expression,
        wanted: Type,
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let typed = self.typed(expression, reader)?;
        match (typed.of, wanted) {
            (Type::Number, Type::Condition) => {
                self.fail(messages::number_for_condition(self.text, expression.span))
            }
            (Type::Condition, Type::Number) => {
                self.fail(messages::condition_for_number(self.text, expression.span))
            }
            _ => Ok(typed),
        }
    }

    pub(super) fn typed(&mut self, expression: &Expression, reader: Reader) -> Result<Typed, Faulty> {
        let span = expression.span;
        let typed = match &expression.form {
            Form::Number => match self.text[span].parse() {
                Ok(number) => Typed::number(Op::Number(number)),
                Err(_) => return self.fail(number_too_large(span)),
            },
            Form::Word => self.word(span, reader)?,
            Form::Holds(key) => {
                let holds = Typed::condition(self.holding(key)?);
                self.read(Topic::Walker, span, reader, holds)?
            }
            Form::Application(function, arguments) => self.application(span, *function, arguments, reader)?,
            Form::Field(cell, field) if self.text[*field].parse() == Ok(Finding::Distance) => {
                self.finding(Finding::Distance, *field, cell, reader)?
            }
            Form::Field(cell, field) => {
                let named = self.named_cell(cell, reader)?;
                let Ok(field) = self.text[*field].parse() else {
                    let known = [Field::VARIANTS, if reader == Reader::Query { &["distance"] } else { &[] }];
                    return self.fail(unknown_name(self.text, *field, Noun::Field, &known.concat()));
                };
                let op = Op::Read(named.site, field);
                named.asked(op, Type::Number)
            }
            Form::Negative(operand) => {
                let operand = self.expecting(operand, Type::Number, reader)?;
                match operand.tree.as_leaf() {
                    // A layout's negative number is one op, and must be the same once it is written as a `let`.
                    Some(&Op::Number(number @ 0..)) => Typed::number(Op::Number(-number)),
                    _ => {
                        let operands = vec![Typed::number(Op::Number(0)), operand];
                        Typed::applying(Op::Apply(Operator::Subtract, span), Type::Number, operands)
                    }
                }
            }
            Form::Not(operand) => self.expecting(operand, Type::Condition, reader)?.negated(),
            Form::If(parts) => {
                let (condition, yes) =
                    (self.expecting(&parts[0], Type::Condition, reader), self.typed(&parts[1], reader)?);
                let no = self.expecting(&parts[2], yes.of, reader)?;
                condition?.choose(yes, no)
            }
            Form::Chain(first, rest) => self.chain(first, rest, reader)?,
            Form::Has(cell, pieces) => self.test_of_pieces(span, cell, pieces, reader)?,
            Form::Count(pieces, kinds) => self.count(pieces, kinds, reader)?,
            Form::AllOn(pieces, kinds) => self.all_on(span, pieces, kinds, reader)?,
            Form::Is { subject, is_negated, kinds } => {
                let test = self.test_of_kinds(span, subject, *is_negated, kinds, reader)?;
                if *is_negated { test.negated() } else { test }
            }
        };
        self.within_limit(typed, span)
    }

    fn within_limit(&mut self, typed: Typed, span: Span) -> Result<Typed, Faulty> {
        if typed.tree.size() > limits::OPERATIONS {
            self.fail(messages::expression_too_large(span))
        } else {
            Ok(typed)
        }
    }

    fn word(&mut self, word: Span, reader: Reader) -> Result<Typed, Faulty> {
        if let Some(declared) = self.declared(word, reader) {
            return declared;
        }
        match self.text[word].parse() {
            Ok(Term::Rows) => Ok(Typed::number(Op::Rows)),
            Ok(Term::Cols) => Ok(Typed::number(Op::Cols)),
            Ok(Term::Angle) if !self.tiling().has_straight_lines() => {
                self.fail(messages::needs_straight_lines(self.text, word, self.board))
            }
            Ok(Term::Angle) => self.read(
                Topic::Turn,
                word,
                reader,
                Typed::applying(Op::Abs(word), Type::Number, vec![Typed::number(Op::Turn)]),
            ),
            Ok(Term::First) => self.read(Topic::Past, word, reader, Typed::condition(Op::First)),
            Ok(Term::Sliding) => self.read(Topic::Past, word, reader, Typed::condition(Op::Sliding)),
            Ok(Term::Distance) => self.read(Topic::Distance, word, reader, Typed::number(Op::Distance)),
            Ok(Term::Clear) => self.read(Topic::Move, word, reader, Typed::condition(Op::Clear)),
            Ok(Term::Here | Term::From | Term::To | Term::Ahead | Term::Behind) => {
                self.fail(messages::cell_as_value(self.text, word))
            }
            Ok(Term::Lengthwise) => self.about_mover(word, Op::Lengthwise, reader),
            Ok(Term::Move | Term::Last | Term::Turn | Term::Mover) => {
                self.fail(messages::move_as_value(self.text, word))
            }
            Ok(Term::Cell | Term::Holds | Term::Count | Term::All | Term::Abs | Term::Min | Term::Max) => {
                self.fail(messages::wrong_arguments(self.text, word))
            }
            Err(_) => self.unknown_word(word),
        }
    }

    fn application(
        &mut self,
        span: Span,
        function: Span,
        arguments: &[Expression],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        match (self.text[function].parse(), arguments) {
            (Ok(Term::Abs), [only]) => Ok(Typed::applying(
                Op::Abs(span),
                Type::Number,
                vec![self.expecting(only, Type::Number, reader)?],
            )),
            (Ok(term @ (Term::Min | Term::Max)), [first, rest @ ..]) if !rest.is_empty() => {
                let operator = if term == Term::Min { Operator::Min } else { Operator::Max };
                rest.iter().try_fold(self.expecting(first, Type::Number, reader)?, |sofar, next| {
                    let next = self.expecting(next, Type::Number, reader)?;
                    self.within_limit(
                        Typed::applying(Op::Apply(operator, span), Type::Number, vec![sofar, next]),
                        span,
                    )
                })
            }
            (Ok(Term::Cell), [_, _] | [_, _, _]) => self.fail(messages::cell_as_value(self.text, span)),
            (Ok(Term::Abs | Term::Min | Term::Max | Term::Cell | Term::Count | Term::All), _) => {
                self.fail(messages::wrong_arguments(self.text, function))
            }
            _ => self.fail(unknown_name(
                self.text,
                function,
                Noun::Function,
                &["abs", "min", "max", "cell", "count"],
            )),
        }
    }

    fn chain(
        &mut self,
        first: &Expression,
        rest: &[(Span, Expression)],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        if let [(operator, kind)] = rest
            && let (Form::Word, Form::Word, comparison @ ("=" | "!=")) =
                (&first.form, &kind.form, &self.text[*operator])
            && self.text[first.span].parse().is_ok_and(Term::is_tested_with_is)
            && self.text[kind.span].parse::<Term>().is_err()
        {
            return self.fail(messages::compared_with_kind(
                self.text,
                first.span,
                kind.span,
                comparison == "!=",
            ));
        }
        let is_logical = self.text[rest[0].0].parse::<Operator>().is_err();
        let operands = if is_logical { Type::Condition } else { Type::Number };
        rest.iter().try_fold(self.expecting(first, operands, reader)?, |left, (operator, operand)| {
            let (right, span) = (self.expecting(operand, operands, reader)?, first.span.to(operand.span));
            let constant = |value| Typed::condition(Op::Number(value));
            let joined = match &self.text[*operator] {
                written @ ("+" | "-" | "*" | "/" | "%") => Typed::applying(
                    Op::Apply(written.parse().map_err(|_| Faulty)?, span),
                    Type::Number,
                    vec![left, right],
                ),
                written => match written.parse() {
                    Ok(comparison) => {
                        Typed::applying(Op::Apply(comparison, span), Type::Condition, vec![left, right])
                    }
                    Err(_) if written.eq_ignore_ascii_case("and") => left.choose(right, constant(0)),
                    Err(_) => left.choose(constant(1), right),
                },
            };
            self.within_limit(joined, span)
        })
    }

    pub(super) fn named_cell(&mut self, cell: &Expression, reader: Reader) -> Result<NamedCell, Faulty> {
        if let Some(declared) = self.declared_cell(cell.span, reader) {
            return declared;
        }
        let term = self.term(cell);
        if matches!(term, Some(Term::Ahead | Term::Behind)) {
            self.check_straight_lines(cell.span)?;
        }
        let mut by_word = |site, topic| {
            self.check_readable(topic, cell.span, reader)?;
            Ok(NamedCell { site, coordinates: Vec::new(), word: Some((topic, cell.span)) })
        };
        match (&cell.form, term) {
            (_, Some(Term::Here)) => by_word(Site::Here, Topic::Here),
            (_, Some(Term::From)) => by_word(Site::From, Topic::From),
            (_, Some(Term::To)) => by_word(Site::To, Topic::Move),
            (_, Some(Term::Ahead)) => by_word(Site::Ahead, Topic::Move),
            (_, Some(Term::Behind)) => by_word(Site::Behind, Topic::Move),
            (Form::Application(function, arguments), _)
                if self.text[*function].parse() == Ok(Term::Cell) && (2..=3).contains(&arguments.len()) =>
            {
                if let Some(has_levels) =
                    self.has_levels.filter(|&has_levels| has_levels != (arguments.len() == 3))
                {
                    return self.fail(wrong_coordinates(cell.span, has_levels));
                }
                let numbers: Vec<_> =
                    arguments.iter().map(|number| self.expecting(number, Type::Number, reader)).collect();
                let coordinates = numbers.into_iter().collect::<Result<_, _>>()?;
                Ok(NamedCell { site: Site::Given, coordinates, word: None })
            }
            _ => {
                self.typed(cell, reader)?;
                self.fail(messages::not_a_cell(self.text, cell.span))
            }
        }
    }
}

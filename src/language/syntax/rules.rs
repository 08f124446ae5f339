//! Builds the rules of a `rules` block, and their expressions.

use super::grammar::{self, Pair, Pairs, ParseFailure, Rule};
use super::recovery::expectations;
use super::{Builder, Expression, Form, Keyword, Query, Refusal, RuleLine, RuleWord, messages, narrowing};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::glossary::{Place, Word};

const MEASURE_EXAMPLE: &str = "measure score = sum here.value when here is route";
const CONDITION_EXAMPLE: &str = "when here is reached and here.distance < 3";

impl<'a> Builder<'a> {
    pub(super) fn rule_lines(&mut self, pairs: Pairs<'a>) -> Vec<RuleLine> {
        let mut lines = Vec::new();
        for pair in pairs {
            let span = self.span(&pair);
            if pair.as_rule() == Rule::comment {
                self.comments.push(span);
                continue;
            }
            let (span, outer_base) = (span.trim(self.text), self.base);
            let head = self.word_at(span);
            let name = Some(self.word_at(Span::new(head.end, span.end).trim(self.text)));
            let mut line = RuleLine { name, ..RuleLine::blank(span, head) };
            match self.fill_in(&mut line) {
                Ok(word) => line.word = Some(word),
                Err(fault) => {
                    self.report.push(messages::narrowed(*fault, span, narrowing::of_rule(&self.text[span])));
                }
            }
            self.base = outer_base;
            lines.push(line);
        }
        lines
    }

    pub(super) fn query(&mut self, span: Span, keyword: Keyword) -> Query {
        let (span, outer_base) = (span.trim(self.text), self.base);
        let mut line = RuleLine::blank(span, Span::at(span.start));
        let example = if keyword == Keyword::Measure { MEASURE_EXAMPLE } else { CONDITION_EXAMPLE };
        if let Err(fault) = self.read_parts(Rule::one_query, &mut line, keyword.word(), example) {
            self.report.push(messages::narrowed(*fault, span, narrowing::of_rule(&self.text[span])));
            (line.value, line.condition) = (None, None);
        }
        self.base = outer_base;
        line.into()
    }

    fn word_at(&self, within: Span) -> Span {
        let rest = within.trim_start(self.text, |symbol| symbol.is_alphanumeric() || symbol == '_');
        Span::new(within.start, rest.start)
    }

    fn fill_in(&mut self, line: &mut RuleLine) -> Result<RuleWord, Refusal> {
        let Ok(word) = self.text[line.head].parse::<RuleWord>() else {
            let shown = if line.head.is_empty() { line.span.first_line(self.text) } else { line.head };
            return Err(match self.foreign_comment(line.span) {
                Some(opener) => messages::foreign_comment(self.text, opener),
                None => messages::unknown_rule(self.text, shown),
            }
            .into());
        };
        let head = &self.text[line.head];
        self.read_parts(Rule::one_rule, line, head, Place::Rule.named(head).map_or("", Word::example))?;
        Ok(word)
    }

    /// `word` and `example` are for the message if it does not have that `shape`.
    fn read_parts(
        &mut self,
        shape: Rule,
        line: &mut RuleLine,
        word: &str,
        example: &str,
    ) -> Result<(), Refusal> {
        self.base = line.span.start;
        let pairs = grammar::parse(shape, &self.text[line.span]).map_err(|failure| match failure {
            ParseFailure::Expected { offset, rules } => {
                let rest = Span::new(line.span.start + offset, line.span.end).trim(self.text);
                messages::unexpected_in_rule(self.text, rest, &expectations(&rules), word, example)
            }
            ParseFailure::TooDeep => messages::expression_too_deep(line.head),
        })?;
        let comments = pairs.clone().flatten().filter(|pair| pair.as_rule() == Rule::comment);
        let comments: Vec<_> = comments.map(|pair| self.span(&pair)).collect();
        self.comments.extend(comments);
        let mut is_condition = false;
        for pair in pairs {
            match pair.as_rule() {
                Rule::way => line.ways.push(self.span(&pair)),
                Rule::word | Rule::name => line.name = Some(self.span(&pair)),
                Rule::piece => {
                    line.pieces.push(self.span(&pair));
                    line.name = Some(line.pieces[0]);
                }
                Rule::kw_each => line.is_for_all = true,
                Rule::number => line.numbers.push(self.number(&pair)),
                Rule::kw_when | Rule::kw_until => is_condition = true,
                Rule::expression if is_condition => line.condition = Some(self.expression(pair, 0)?),
                Rule::expression if line.value.is_some() => line.last_value = Some(self.expression(pair, 0)?),
                Rule::expression => line.value = Some(self.expression(pair, 0)?),
                _ => {}
            }
        }
        Ok(())
    }

    /// `depth` counts the parentheses, `if`s, `not`s and signs around it.
    fn expression(&self, mut pair: Pair<'a>, depth: usize) -> Result<Expression, Refusal> {
        let is_wanted = |part: &Pair| part.as_rule() != Rule::comment;
        // Most levels of precedence hold one operand and nothing else.
        while let [only] = &pair.clone().into_inner().filter(is_wanted).take(2).collect::<Vec<_>>()[..] {
            pair = only.clone();
        }
        let (rule, span) = (pair.as_rule(), self.span(&pair));
        let parts: Vec<_> = pair.into_inner().filter(is_wanted).collect();
        let inner = depth
            + match rule {
                Rule::negation | Rule::signed => parts.len() - 1,
                Rule::choice | Rule::group_of | Rule::application => 1,
                _ => 0,
            };
        if inner > limits::NESTING {
            return Err(messages::expression_too_deep(self.span(&parts[0])).into());
        }
        let at = |index: usize| self.expression(parts[index].clone(), inner);
        let of_rule = |wanted| parts.iter().filter(move |part| part.as_rule() == wanted);
        let kinds = || of_rule(Rule::kind).map(|kind| self.text_of(kind)).collect();
        let pieces = || of_rule(Rule::piece).map(|piece| self.span(piece)).collect();
        let form = match rule {
            Rule::counting => Form::Count(pieces(), kinds()),
            Rule::every => Form::AllOn(pieces(), kinds()),
            Rule::number => Form::Number,
            Rule::word => Form::Word,
            Rule::holding => Form::Holds(self.text_of(&parts[1])),
            Rule::group_of => return at(1),
            Rule::application => Form::Application(
                self.span(&parts[0]),
                (2..parts.len()).step_by(2).map(at).collect::<Result<_, _>>()?,
            ),
            Rule::access => Form::Field(at(0)?.into(), self.span(&parts[1])),
            Rule::choice => Form::If([at(1)?, at(3)?, at(5)?].into()),
            Rule::negation | Rule::signed => {
                let wrap = if rule == Rule::negation { Form::Not } else { Form::Negative };
                return Ok(parts.iter().rev().skip(1).fold(at(parts.len() - 1)?, |operand, prefix| {
                    Expression { span: self.span(prefix).to(span), form: wrap(operand.into()) }
                }));
            }
            _ if parts[1].as_rule() == Rule::op_is => Form::Is {
                subject: at(0)?.into(),
                is_negated: parts[2].as_rule() == Rule::op_not,
                kinds: kinds(),
            },
            _ if parts[1].as_rule() == Rule::op_has => Form::Has(at(0)?.into(), pieces()),
            _ => {
                let rest =
                    (1..parts.len()).step_by(2).map(|index| Ok((self.span(&parts[index]), at(index + 1)?)));
                Form::Chain(at(0)?.into(), rest.collect::<Result<_, Refusal>>()?)
            }
        };
        Ok(Expression { span, form })
    }
}

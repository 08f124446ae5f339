//! The formulas of marks and measures, which are typed as the rules' are and can read their names.

use std::collections::BTreeMap;

use super::typed::{Reader, Topic, Type, Typed};
use super::{Compiler, Faulty};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::compile::messages;
use crate::language::compile::scope::Scope;
use crate::language::syntax::{Expression, MeasureLine, Query, Term, Text};
use crate::model::puzzle::{Finding, OwnMeasure, Question, Survey, Total};
use crate::model::rules::Op;

impl Compiler<'_> {
    /// It comes after the rules, since it adds to the program what they have no use for.
    pub(super) fn survey(&mut self, scope: &Scope, shared: &[Query]) -> Option<Box<Survey>> {
        let mut queries: Vec<_> = shared.iter().chain(scope.queries()).collect();
        queries.first()?;
        if let Some(query) = queries.get(limits::QUERIES) {
            self.report.push(messages::too_many_queries(query.span));
            return None;
        }
        // What follows `count` without a `when` is told as that, and not as a number of the wrong type.
        let is_count = |line: &&MeasureLine| self.text[line.total].parse() == Ok(Total::Count);
        let numbered = scope
            .measures
            .iter()
            .filter(is_count)
            .filter_map(|line| Some((line.query.span, line.query.value.as_ref()?.span)));
        for (query, number) in numbered.collect::<Vec<_>>() {
            self.report.push(messages::count_takes_no_number(number));
            queries.retain(|it| it.span != query);
        }
        let questions: BTreeMap<_, _> =
            queries.iter().filter_map(|query| Some((query.span, self.question(query).ok()?))).collect();
        let sound = scope.measures.iter().filter(|line| questions.contains_key(&line.query.span));
        let measures = sound.filter_map(|line| self.own_measure(line).ok()).collect();
        Some(Box::new(Survey { program: self.program.clone(), questions, measures }))
    }

    fn question(&mut self, query: &Query) -> Result<Question, Faulty> {
        query.value.as_ref().or(query.condition.as_ref()).ok_or(Faulty)?;
        let [amount, condition] = self.formulas(query, Reader::Query)?;
        Ok(Question { amount, condition })
    }

    fn own_measure(
        &mut self,
        MeasureLine { name, total, query }: &MeasureLine,
    ) -> Result<OwnMeasure, Faulty> {
        match (self.text[*total].parse().map_err(|_| Faulty)?, &query.value, &query.condition) {
            (Total::Sum | Total::Least | Total::Most, None, Some(_)) => {
                self.fail(messages::total_needs_number(self.text, *total))
            }
            (total, ..) => Ok(OwnMeasure { name: self.text[*name].to_owned(), total, question: query.span }),
        }
    }

    /// The finding that follows `is`, unless the legend has that name.
    pub(super) fn finding_among_kinds(&self, kind: &Text) -> Option<Finding> {
        let finding = self.text[kind.span].parse().ok().filter(|&it| it != Finding::Distance);
        finding.filter(|_| self.legend_names().all(|name| name != kind.value))
    }

    pub(super) fn finding(
        &mut self,
        finding: Finding,
        word: Span,
        cell: &Expression,
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        if reader != Reader::Query {
            return self.fail(messages::finding_in_rule(self.text, word));
        }
        if self.text[cell.span].parse() != Ok(Term::Here) {
            return self.fail(messages::finding_of_other_cell(self.text, word, cell.span));
        }
        if finding == Finding::Distance && self.program.is_euclidean {
            return self.fail(messages::distance_is_no_whole_number(word));
        }
        let of = if finding == Finding::Distance { Type::Number } else { Type::Condition };
        self.read(Topic::Here, cell.span, reader, Typed { of, ..Typed::number(finding.op(&self.program)) })
    }

    /// `CELL is KINDS`, where some of the kinds may be findings.
    pub(super) fn test_of_cell(
        &mut self,
        cell: &Expression,
        kinds: &[Text],
        reader: Reader,
    ) -> Result<Typed, Faulty> {
        let named = self.named_cell(cell, reader)?;
        let plain: Vec<_> =
            kinds.iter().filter(|kind| self.finding_among_kinds(kind).is_none()).cloned().collect();
        let op = Op::CellIs(
            named.site,
            self.cell_test(&plain, if reader == Reader::Query { &Finding::KINDS } else { &[] })?,
        );
        let (mut test, mut seen) = (named.asked(op, Type::Condition), Vec::new());
        for kind in kinds {
            if let Some(finding) = self.finding_among_kinds(kind).filter(|it| !seen.contains(it)) {
                seen.push(finding);
                test = self
                    .finding(finding, kind.span, cell, reader)?
                    .choose(Typed::condition(Op::Number(1)), test);
            }
        }
        Ok(test)
    }
}

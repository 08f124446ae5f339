//! An author's rules in a player's words, which are not the words that the rules are written in.

use indexmap::IndexSet;

use super::Scene;
use crate::base::span::Span;
use crate::model::rules::{Field, Formula, KindTest, Op, Operator, Role};

impl Scene<'_> {
    pub(super) fn piece_name(&self, piece: usize) -> String {
        self.words().for_name(&self.problem.rules.binding.pieces.list[piece].name)
    }

    /// What the condition of a `finish` rule asks for.
    pub(super) fn task(&self, condition: &Formula) -> String {
        let (program, words) = (&self.problem.rules.program, self.words());
        let named =
            |pieces: &[usize]| words.series(pieces.iter().map(|&piece| self.piece_name(piece)), "both");
        if let Some((all, test)) = condition.as_all_placed()
            && let [KindTest::Name(target)] = &program.cell_tests[test].kinds[..]
        {
            return words.fill("bring-all", &[&named(all), &words.for_name(target)]);
        } else if let Some(all) = condition.as_none_left() {
            return words.fill("collect-all", &[&named(all)]);
        } else if condition.is_negation_of(&Op::Sliding) {
            return words.get("come-to-rest");
        }
        let (subject, number, operator) = match condition.ops() {
            [Op::Counter(index), Op::Number(number), Op::Apply(operator, _)] => {
                (words.for_name(&program.counters[*index].name), *number, *operator)
            }
            [Op::Count(pieces, None), Op::Number(number), Op::Apply(operator, _)] => {
                (named(pieces), *number, *operator)
            }
            _ => return self.about_rule(condition, "meet-rule"),
        };
        let (word, number) = match operator {
            Operator::Equal => ("have-exactly", number),
            Operator::AtLeast => ("have-least", number),
            Operator::Greater => ("have-least", number.saturating_add(1)),
            Operator::AtMost => ("have-most", number),
            Operator::Less => ("have-most", number.saturating_sub(1)),
            _ => return self.about_rule(condition, "meet-rule"),
        };
        words.fill(word, &[&number, &subject])
    }

    /// Why a `forbid` or a `lose` rule stops a move. `word` is the sentence for any such rule.
    pub(super) fn objection(&self, rule: Span, word: &str) -> String {
        let rule = self.problem.rules.program.rules().iter().find(|it| it.span == rule);
        match rule.map(|rule| &rule.condition) {
            Some(condition) if condition.is_negation_of(&Op::Lengthwise) => {
                self.words().get("only-lengthwise")
            }
            Some(condition) if condition.is_negation_of(&Op::Clear) => self.words().get("way-shut"),
            condition => self.about_rule(condition.unwrap_or(&Formula::default()), word),
        }
    }

    /// Fills a sentence with what a condition looks at.
    fn about_rule(&self, condition: &Formula, word: &str) -> String {
        let words = self.words();
        let mut topics: IndexSet<_> = condition.ops().iter().flat_map(|op| self.topics(op)).collect();
        if topics.is_empty() {
            topics.insert(words.get("topic-place"));
        }
        words.fill(word, &[&words.series(topics, "both")])
    }

    fn topics(&self, op: &Op) -> Vec<String> {
        let (program, words) = (&self.problem.rules.program, self.words());
        let kinds = |test: usize| {
            program.cell_tests[test].kinds.iter().filter_map(|kind| match kind {
                KindTest::Name(name) => Some(words.for_name(name)),
                KindTest::Symbol(symbol) => Some(format!("“{}”", super::clean(symbol))),
                KindTest::Role(Role::Wall) | KindTest::NotWall => Some(words.get("topic-walls")),
                KindTest::Role(_) => None,
            })
        };
        let named = |pieces: &[usize]| pieces.iter().map(|&piece| self.piece_name(piece)).collect::<Vec<_>>();
        let word = match op {
            Op::Counter(index) => return vec![words.for_name(&program.counters[*index].name)],
            Op::Holds(index) => return vec![words.for_name(&program.key_names[*index])],
            Op::CellIs(_, test) => return kinds(*test).collect(),
            Op::Has(_, pieces) | Op::MoverIs(pieces) => return named(pieces),
            Op::Count(pieces, test) => {
                return named(pieces).into_iter().chain(test.iter().flat_map(|&it| kinds(it))).collect();
            }
            Op::Turn | Op::TurnIs(_) | Op::LastIs(_) => "topic-turns",
            Op::MoveIs(_) | Op::MoveAmong | Op::Lengthwise => "topic-direction",
            Op::Distance | Op::Clear => "topic-distance",
            Op::Sliding => "topic-sliding",
            Op::Read(_, Field::Value | Field::Cost) => "topic-numbers",
            Op::Read(..) | Op::Place(_) => "topic-place",
            _ => return Vec::new(),
        };
        vec![words.get(word)]
    }
}

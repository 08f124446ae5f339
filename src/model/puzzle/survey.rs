//! What a source asks about its cells, for its marks and its own measures. None of it changes the answer.

use std::collections::BTreeMap;

use crate::base::span::Span;
use crate::model::rules::{Formula, Op, Program};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// The puzzle's rules, with the tests and the names that the questions add.
    pub program: Program,
    /// By where each is written.
    pub questions: BTreeMap<Span, Question>,
    pub measures: Vec<OwnMeasure>,
}

/// Which cells count, and for how much.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub amount: Formula,
    pub condition: Formula,
}

/// A `measure` statement.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnMeasure {
    pub name: String,
    pub total: Total,
    pub question: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Total {
    Count,
    Sum,
    Least,
    Most,
}

/// What only a question can read of a cell. A formula finds them after the puzzle's counters, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::EnumIter)]
#[strum(ascii_case_insensitive)]
pub enum Finding {
    Distance,
    Reached,
    Route,
    Walked,
    Enclosed,
}

impl Finding {
    /// Those that are tested with `is`.
    pub const KINDS: [&str; 4] = ["reached", "route", "walked", "enclosed"];

    /// Those that a question page must not show.
    pub const GIVEAWAYS: [Self; 4] = [Self::Distance, Self::Reached, Self::Route, Self::Walked];

    pub fn op(self, program: &Program) -> Op {
        Op::Counter(program.counters.len() + self as usize)
    }
}

impl Survey {
    pub fn measure(&self, name: &str) -> Option<&OwnMeasure> {
        self.measures.iter().rfind(|measure| measure.name.eq_ignore_ascii_case(name))
    }

    pub fn reads(&self, question: &Question, finding: Finding) -> bool {
        question.ops().any(|op| *op == finding.op(&self.program))
    }

    pub fn needs_search(&self, question: &Question) -> bool {
        [Finding::Distance, Finding::Reached, Finding::Route].into_iter().any(|it| self.reads(question, it))
    }
}

impl Question {
    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.amount.ops().iter().chain(self.condition.ops())
    }
}

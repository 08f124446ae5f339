//! The tree of a `rules` block.

use super::{Number, RuleWord, Text};
use crate::base::span::Span;

/// Which parts it has depends on its word.
#[derive(Debug)]
pub struct RuleLine {
    pub span: Span,
    pub head: Span,
    /// Missing if the rule is faulty, which has been reported.
    pub word: Option<RuleWord>,
    /// What it declares, sets or spreads, or its piece or direction. A faulty rule may have one too.
    pub name: Option<Span>,
    pub numbers: Vec<Number>,
    pub ways: Vec<Span>,
    /// All the pieces that it names outside its expressions.
    pub pieces: Vec<Span>,
    /// Whether it is `play all`.
    pub is_for_all: bool,
    /// Its number or its condition, or the cell after `at`.
    pub value: Option<Expression>,
    /// After `..`.
    pub last_value: Option<Expression>,
    /// After `when` or `until`.
    pub condition: Option<Expression>,
}

impl RuleLine {
    /// One whose parts are still to be read.
    pub(super) fn blank(span: Span, head: Span) -> Self {
        let (word, name, numbers, ways, pieces, is_for_all, value, last_value, condition) =
            Default::default();
        Self { span, head, word, name, numbers, ways, pieces, is_for_all, value, last_value, condition }
    }
}

#[derive(Debug)]
pub struct Expression {
    pub span: Span,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    Number,
    Word,
    Holds(Text),
    Application(Span, Vec<Expression>),
    Field(Box<Expression>, Span),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    If(Box<[Expression; 3]>),
    /// Operators of one precedence, each with what is on its right. It is flat, so that length is no depth.
    Chain(Box<Expression>, Vec<(Span, Expression)>),
    Is {
        subject: Box<Expression>,
        is_negated: bool,
        kinds: Vec<Text>,
    },
    Has(Box<Expression>, Vec<Span>),
    /// The pieces, and the kinds after `on`.
    Count(Vec<Span>, Vec<Text>),
    AllOn(Vec<Span>, Vec<Text>),
}

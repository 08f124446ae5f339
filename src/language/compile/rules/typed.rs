//! An expression with its type and what it reads, and which rules may read what.

use crate::base::span::Span;
use crate::language::compile::messages;
use crate::model::rules::{Op, Site, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Condition,
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub tree: Tree,
    pub of: Type,
    /// A term for each topic that it reads.
    pub reads: Vec<(Topic, Span)>,
}

impl Typed {
    pub fn number(op: Op) -> Self {
        Self { tree: Tree::leaf(op), of: Type::Number, reads: Vec::new() }
    }

    pub fn condition(op: Op) -> Self {
        Self { of: Type::Condition, ..Self::number(op) }
    }

    pub fn applying(op: Op, of: Type, operands: Vec<Self>) -> Self {
        let reads = reads_of(&operands);
        Self {
            tree: Tree::applying(op, operands.into_iter().map(|operand| operand.tree).collect()),
            of,
            reads,
        }
    }

    pub fn negated(self) -> Self {
        Self::applying(Op::Not, Type::Condition, vec![self])
    }

    /// `if self then yes else no`, of which only the branch that is taken is worked out.
    pub fn choose(self, yes: Self, no: Self) -> Self {
        let reads = reads_of([&self, &yes, &no]);
        Self { tree: Tree::choice(self.tree, yes.tree, no.tree), of: no.of, reads }
    }
}

/// The first term for each topic that any of the parts reads.
fn reads_of<'a>(parts: impl IntoIterator<Item = &'a Typed>) -> Vec<(Topic, Span)> {
    let mut reads = Vec::<(Topic, Span)>::new();
    for &read in parts.into_iter().flat_map(|part| &part.reads) {
        if reads.iter().all(|known| known.0 != read.0) {
            reads.push(read);
        }
    }
    reads
}

/// The cell that an expression names.
#[derive(Clone)]
pub struct NamedCell {
    pub site: Site,
    /// Only `cell(…)` has any.
    pub coordinates: Vec<Typed>,
    /// For `here`, `from` and `to`: the word and its topic.
    pub word: Option<(Topic, Span)>,
}

impl NamedCell {
    pub fn reads(&self) -> Vec<(Topic, Span)> {
        reads_of(&self.coordinates).into_iter().chain(self.word).collect()
    }

    /// `op` asks something about this cell.
    pub fn asked(self, op: Op, of: Type) -> Typed {
        let mut answer = Typed::applying(op, of, self.coordinates);
        answer.reads.extend(self.word);
        answer
    }
}

/// What a term is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Here,
    From,
    /// Which move it is, which is known before where it lands.
    Direction,
    Move,
    /// How far it goes, which a glide knows as it goes.
    Distance,
    /// How it differs from the heading.
    Turn,
    /// The piece that makes it.
    Mover,
    /// The moves that have been made.
    Past,
    /// What the walker carries, and the pieces.
    Walker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// It is checked where it is used.
    Let,
    Counter,
    Finish,
    Lose,
    Wall,
    Spread,
    Stride,
    Glide,
    Move,
    /// `cost` or `set`, which act once even if a move shifts several pieces.
    Effect,
    /// The condition of a `move` rule, to which `here` is the piece's cell.
    Mover,
    /// A mark's or a measure's formula, to which `here` is each cell in turn.
    Query,
}

impl Reader {
    pub fn can_read(self, topic: Topic) -> bool {
        match self {
            Self::Let | Self::Mover => true,
            Self::Counter | Self::Spread => topic == Topic::Here,
            Self::Finish | Self::Lose => matches!(topic, Topic::Here | Topic::Past | Topic::Walker),
            Self::Wall | Self::Query => matches!(topic, Topic::Here | Topic::Walker),
            Self::Stride => {
                matches!(topic, Topic::From | Topic::Direction | Topic::Mover | Topic::Past | Topic::Walker)
            }
            Self::Glide => !matches!(topic, Topic::Move | Topic::Turn),
            Self::Move | Self::Effect => topic != Topic::Here,
        }
    }

    pub fn rule(self) -> messages::ReadingRule {
        match self {
            Self::Counter => messages::ReadingRule::Counter,
            Self::Finish => messages::ReadingRule::Finish,
            Self::Lose => messages::ReadingRule::Lose,
            Self::Wall => messages::ReadingRule::Wall,
            Self::Query => messages::ReadingRule::Query,
            Self::Spread => messages::ReadingRule::Spread,
            Self::Glide => messages::ReadingRule::Glide,
            Self::Stride => messages::ReadingRule::Stride,
            Self::Let | Self::Move | Self::Effect | Self::Mover => messages::ReadingRule::Move,
        }
    }
}

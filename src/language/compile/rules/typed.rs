//! An expression with its type and what it reads, and which rules may read what.

use crate::base::span::Span;
use crate::language::compile::messages;
use crate::model::rules::{Formula, Op};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Condition,
}

#[derive(Clone, Debug)]
pub struct Typed {
    pub code: Formula,
    pub of: Type,
    /// A term for each topic that it reads.
    pub reads: Vec<(Topic, Span)>,
}

impl Typed {
    pub fn number(op: Op) -> Self {
        Self { code: vec![op], of: Type::Number, reads: Vec::new() }
    }

    pub fn condition(op: Op) -> Self {
        Self { of: Type::Condition, ..Self::number(op) }
    }

    /// Its code and then the other's, whose type the whole has.
    pub fn then(mut self, other: Self) -> Self {
        self.code.extend(other.code);
        for read in other.reads {
            self.reads.extend(self.reads.iter().all(|known| known.0 != read.0).then_some(read));
        }
        Self { of: other.of, ..self }
    }

    /// Only the branch that is taken is worked out.
    pub fn choose(self, yes: Self, no: Self) -> Self {
        let (over_yes, over_no) = (Op::SkipUnless(yes.code.len() + 1), Op::Skip(no.code.len()));
        self.then(Self::number(over_yes)).then(yes).then(Self::number(over_no)).then(no)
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
    Move,
    /// The condition of a `move` rule, to which `here` is the piece's cell.
    Mover,
}

impl Reader {
    pub fn can_read(self, topic: Topic) -> bool {
        match self {
            Self::Let | Self::Mover => true,
            Self::Counter | Self::Spread => topic == Topic::Here,
            Self::Finish | Self::Lose => matches!(topic, Topic::Here | Topic::Past | Topic::Walker),
            Self::Wall => matches!(topic, Topic::Here | Topic::Walker),
            Self::Stride => matches!(topic, Topic::From | Topic::Direction | Topic::Past | Topic::Walker),
            Self::Move => topic != Topic::Here,
        }
    }

    pub fn rule(self) -> messages::ReadingRule {
        match self {
            Self::Counter => messages::ReadingRule::Counter,
            Self::Finish => messages::ReadingRule::Finish,
            Self::Lose => messages::ReadingRule::Lose,
            Self::Wall => messages::ReadingRule::Wall,
            Self::Spread => messages::ReadingRule::Spread,
            Self::Stride => messages::ReadingRule::Stride,
            Self::Let | Self::Move | Self::Mover => messages::ReadingRule::Move,
        }
    }
}

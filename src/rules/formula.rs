use std::sync::Arc;

use crate::span::Span;

/// Code for a stack of numbers, on which a condition is 0 or 1. Empty code is true.
pub type Formula = Vec<Op>;

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Number(i64),
    Counter(usize),
    Rows,
    Cols,
    /// Clockwise in degrees, or negative.
    Turn,
    First,
    Sliding,
    Holds {
        lock: usize,
    },
    /// By step.
    MoveIs(Arc<[bool]>),
    LastIs(Arc<[bool]>),
    /// None, left, right and back.
    TurnIs([bool; 4]),
    Read(Site, Field),
    CellIs(Site, Arc<CellTest>),
    Not,
    /// With the expression, for a fault to point at.
    Apply(Operator, Span),
    Abs(Span),
    /// Skips this many ops.
    Skip(usize),
    SkipUnless(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Also `here`.
    From,
    To,
    /// The row and the column are on the stack.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Field {
    Value,
    Cost,
    Row,
    Col,
}

/// Any one of these will do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellTest {
    /// By the terrain's kind.
    pub kinds: Vec<bool>,
    pub start: bool,
    pub goal: bool,
    pub edge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum Operator {
    #[strum(serialize = "+")]
    Add,
    #[strum(serialize = "-")]
    Subtract,
    #[strum(serialize = "*")]
    Multiply,
    #[strum(serialize = "/")]
    Divide,
    #[strum(serialize = "%")]
    Remainder,
    #[strum(serialize = "min")]
    Min,
    #[strum(serialize = "max")]
    Max,
    #[strum(serialize = "=")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = ">=")]
    AtLeast,
}

impl Op {
    /// Whether it tells two cells of one kind apart by where the move is made.
    pub fn reads_position(&self) -> bool {
        match self {
            Self::Read(Site::Given, _) | Self::CellIs(Site::Given, _) => false,
            Self::Read(_, field) => matches!(field, Field::Row | Field::Col),
            Self::CellIs(_, test) => test.start || test.goal || test.edge,
            _ => false,
        }
    }

    /// Of this move, or of an earlier one.
    pub fn reads_direction(&self) -> bool {
        matches!(self, Self::Turn | Self::TurnIs(_) | Self::MoveIs(_) | Self::LastIs(_))
    }

    pub fn reads_from(&self) -> bool {
        matches!(self, Self::Read(Site::From, _) | Self::CellIs(Site::From, _))
    }
}

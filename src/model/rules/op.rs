//! What formulas are made of.

use std::sync::Arc;

use crate::base::span::Span;

/// A term or an operation of a formula. Its operands are on a stack of numbers, where a condition is 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Number(i64),
    Counter(usize),
    Rows,
    Cols,
    /// The angle from the heading to the move: clockwise in degrees, or negative.
    Turn,
    First,
    Sliding,
    Distance,
    Clear,
    /// Whether the key with this index in the program's names is held.
    Holds(usize),
    /// Whether the key is held for the lock that is on the stack.
    Opens,
    /// Whether the move is among the directions that are on the stack.
    MoveAmong,
    /// Whether a cell is a special one of this role.
    HasRole(Site, Role),
    /// A special cell's lock, the index of its twin, or its directions.
    Setting(Site),
    /// For each step, whether the test names it.
    MoveIs(Arc<[bool]>),
    LastIs(Arc<[bool]>),
    /// Whether the test names no turn, left, right and back.
    TurnIs([bool; 4]),
    Read(Site, Field),
    /// A number for each kind of cell, which stands for a formula that has been [folded](crate::model::problem::Problem::folded) into the kinds.
    OfKind(Site, Arc<[i64]>),
    /// The test has this index in the program.
    CellIs(Site, usize),
    /// The index of a cell on the board, or -1 if it is a wall.
    Place(Site),
    /// Whether one of the pieces with these indices is on a cell.
    Has(Site, Arc<[usize]>),
    /// How many of these pieces there are, or how many are on cells that pass the test with this index.
    Count(Arc<[usize]>, Option<usize>),
    /// Whether the piece that the player moves is one of these.
    MoverIs(Arc<[usize]>),
    Lengthwise,
    Not,
    /// The span is the expression's, for a fault to point at.
    Apply(Operator, Span),
    Abs(Span),
    /// Skips this many ops. The two skips are the code of a choice, and are never in a tree.
    Skip(usize),
    SkipUnless(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Here,
    From,
    To,
    /// One beyond `To` in the move's direction.
    Ahead,
    /// One before `From`.
    Behind,
    /// The row and the column are on the stack.
    Given,
}

impl Site {
    /// Whether it is a cell on which something stands or lands, and so one that is on the board.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Here | Self::From | Self::To)
    }

    pub fn is_in_line(self) -> bool {
        matches!(self, Self::Ahead | Self::Behind)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Field {
    Value,
    Cost,
    Level,
    Row,
    Col,
}

/// What a legend makes of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    Key,
    Door,
    Portal,
    OneWay,
    Stairs,
    Bridge,
}

/// A way to name kinds of cell.
#[derive(Clone, Debug, PartialEq)]
pub enum KindTest {
    Role(Role),
    NotWall,
    Symbol(String),
    Name(String),
}

/// A cell passes the test if it meets any one of these.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellTest {
    pub kinds: Vec<KindTest>,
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

/// Something that a rule reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The counters, the keys, the pieces, and whether the walker slides or has moved.
    Load,
    /// The direction of this move or of an earlier one.
    Direction,
    /// The kind of the cell that the move leaves.
    KindLeft,
    /// The kind of the cell that the move enters.
    KindEntered,
    /// A cell that the rule names by its coordinates.
    NamedCell,
    /// Where the move is made, which tells two cells of one kind apart.
    Position,
}

impl Op {
    /// The pieces that it reads.
    pub fn pieces(&self) -> &[usize] {
        if let Self::Has(_, pieces) | Self::Count(pieces, _) = self { pieces } else { &[] }
    }

    /// The cell that it asks about.
    pub fn site(&self) -> Option<Site> {
        match *self {
            Self::HasRole(site, _)
            | Self::Setting(site)
            | Self::Read(site, _)
            | Self::OfKind(site, _)
            | Self::CellIs(site, _)
            | Self::Place(site)
            | Self::Has(site, _) => Some(site),
            _ => None,
        }
    }

    /// Whether it can overflow or divide by zero.
    pub fn can_fail(&self) -> bool {
        use Operator::{Add, Divide, Multiply, Remainder, Subtract};
        matches!(self, Self::Abs(_) | Self::Apply(Add | Subtract | Multiply | Divide | Remainder, _))
    }

    /// What it reads, apart from the stack and the size of the board.
    pub fn input(&self, tests: &[CellTest]) -> Option<Input> {
        let kind_at = |site| if site == Site::To { Input::KindEntered } else { Input::KindLeft };
        Some(match *self {
            Self::Number(_)
            | Self::Rows
            | Self::Cols
            | Self::Not
            | Self::Apply(..)
            | Self::Abs(_)
            | Self::Skip(_)
            | Self::SkipUnless(_) => return None,
            Self::Counter(_)
            | Self::First
            | Self::Sliding
            | Self::Holds(_)
            | Self::Opens
            | Self::MoverIs(_)
            | Self::Lengthwise
            | Self::Count(..) => Input::Load,
            Self::Turn | Self::MoveAmong | Self::MoveIs(_) | Self::LastIs(_) | Self::TurnIs(_) => {
                Input::Direction
            }
            _ if self.site().is_some_and(Site::is_in_line) => Input::Position,
            Self::Read(Site::Given, _) | Self::CellIs(Site::Given, _) => Input::NamedCell,
            Self::Distance
            | Self::Clear
            | Self::Has(..)
            | Self::Place(_)
            | Self::Read(_, Field::Level | Field::Row | Field::Col) => Input::Position,
            Self::CellIs(_, test) if tests[test].start || tests[test].goal || tests[test].edge => {
                Input::Position
            }
            Self::Read(site, Field::Value | Field::Cost)
            | Self::CellIs(site, _)
            | Self::HasRole(site, _)
            | Self::Setting(site)
            | Self::OfKind(site, _) => kind_at(site),
        })
    }
}

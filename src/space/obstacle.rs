use super::State;
use crate::board::{Cell, Directions, Step, Wall};
use crate::problem::Fault;
use crate::span::Span;

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    /// Reported only when nothing else is in the way.
    Wall(Wall),
    Locked {
        door: Cell,
        lock: usize,
    },
    OneWay(Directions),
    /// A wall beside a diagonal.
    Corner(Cell),
    NoDiagonals,
    NoPortal,
    /// The cell's shape has no side in that direction.
    NoSuchSide,
    /// Nothing joins the cell to that level.
    NoStairs,
    /// A slide binds the walker to another move.
    Sliding(Step),
    Rule(Objection, Span),
    /// The move can be made, but a `lose` rule holds in the state that it leads to.
    Lost(Span, State),
    /// A rule cannot be worked out, which ends a search.
    Fault(Fault),
}

/// What a rule has against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Forbidden,
    RunsOut,
    NoStride,
    /// The move's length is not in the stride's range.
    OutOfStride,
    Spread,
    /// It makes a cell in the way a wall.
    Wall,
}

impl From<Fault> for Obstacle {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

use super::State;
use crate::base::span::Span;
use crate::model::board::{Axis, Cell, Directions, Step, Wall};
use crate::model::problem::Fault;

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
    /// The walker is in this passage of a bridge.
    Bridge(Axis),
    /// A wall beside a diagonal.
    Corner(Cell),
    NoDiagonals,
    NoPortal,
    /// A walker that steers does not face that way.
    NotFacing,
    /// The move names no piece that the player can move.
    NoPiece,
    /// Under `play all`, no piece can go that way.
    AllStay,
    /// The cell's shape has no side in that direction.
    NoSuchSide,
    /// Nothing joins the cell to that level.
    NoStairs,
    /// A slide binds the walker to another move.
    Sliding(Step),
    Rule(Objection, Span),
    /// The move can be made, but a `lose` rule holds in the state that it leads to.
    Lost {
        rule: Span,
        state: State,
        /// The piece that the walker then shares its cell with, if the rule is about that.
        to_piece: Option<usize>,
    },
    /// A solid piece, which cannot be pushed.
    Piece {
        piece: usize,
        jam: Jam,
    },
    /// A rule cannot be worked out, which ends a search.
    Fault(Fault),
}

/// Why a solid piece stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jam {
    /// The move is no step through a side.
    NoPush,
    /// No rule pushes it, and none captures it here.
    Stands,
    /// The condition of no `push` rule holds.
    Refused,
    /// This piece is behind it, which is one too many or of another name.
    Piece(usize),
    Wall,
    Door,
    Edge,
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
    /// A glide comes round to where it began.
    Endless,
    /// It makes a cell in the way a wall.
    Wall,
}

impl From<Fault> for Obstacle {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

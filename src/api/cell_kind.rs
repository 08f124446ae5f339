use super::Move;
use crate::model::board::{Axis, Position};

/// What stands on a cell, or in a room. The start and the goals are floor of some kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellKind<'a> {
    /// It cannot be entered.
    Wall,
    /// It has no rule of its own.
    Floor,
    /// Floor that leads to stairs on the next level up or down.
    Stairs,
    /// Not part of the maze: `outside` in its legend, or beyond the walls of a rebuilt one.
    Outside,
    /// The key of this name.
    Key(&'a str),
    /// A door that the key of this name opens.
    Door(&'a str),
    /// A portal, with its twin.
    Portal(Position),
    /// It can be left only by this move.
    OneWay(Move),
    /// It can be left only by one of these moves, of which there are at least two.
    Arrows(Vec<Move>),
    /// Two passages cross here, and this one lies on top.
    Bridge(Axis),
}

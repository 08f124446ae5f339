use std::fmt;
use std::ops::Range;

use super::Move;
use crate::base::diagnostic::{quote, series};
use crate::engine::space::{Obstacle, Space, State};
use crate::model::board::{Cell, Position};
use crate::model::problem::{Fault, Problem};
use crate::model::rules::{Cost, Repertoire};

/// Walks a maze one move at a time, under all its rules. To undo a move, keep a clone.
///
/// ```
/// use mazec::{Blocked, Move};
///
/// let mazes = mazec::compile("legend { k = key, K = door }\ngrid { kSKG }")?;
/// let mut walker = mazes[0].walker();
/// assert_eq!(walker.step(&Move::Right), Err(Blocked::Door("k".to_owned())));
/// for next in [Move::Left, Move::Right, Move::Right, Move::Right] {
///     walker.step(&next)?;
/// }
/// assert!(walker.has_arrived());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walker<'a> {
    space: Space<'a>,
    state: State,
    cost: Cost,
}

/// What stops a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// The move would leave the grid.
    Edge,
    /// A wall is in the way.
    Wall,
    /// A wall stands beside the diagonal.
    Corner,
    /// A door, for lack of the key of this name.
    Door(String),
    /// The walker's cell can be left only by this move.
    OneWay(Move),
    /// The walker's cell can be left only by one of these moves, of which there are at least two.
    Arrows(Vec<Move>),
    /// The walker is on a bridge or under it, and cannot turn.
    Bridge,
    /// The puzzle has no such move here.
    NoSuchMove,
    /// A slide binds the walker to this move.
    Sliding(Move),
    /// A rule stops the move, or cannot be worked out for it. These are its bytes in the source.
    Rule(Range<usize>),
    /// The move would end where a `lose` rule holds. These are its bytes in the source.
    Lost(Range<usize>),
    /// A solid piece of this name, which the move cannot push.
    Piece(String),
    /// The move names no piece that the player can move.
    NoPiece,
    /// Under `play all`, no piece can go that way.
    AllStay,
}

impl<'a> Walker<'a> {
    pub(super) fn new(problem: &'a Problem, start: Cell) -> Self {
        let mut space = Space::new(problem);
        Self { state: space.start_at(start), space, cost: Cost::ZERO }
    }

    /// Where it stands. Under `play` this means nothing, and [`Self::pieces`] says how things stand.
    pub fn position(&self) -> Position {
        self.space.problem.board.geometry.position(self.state.cell)
    }

    /// The way that it faces, if it steers or a rule reads that.
    pub fn heading(&self) -> Option<Move> {
        Some(Move::of(self.space.loads()[self.state.load].heading?, &Repertoire::default()))
    }

    /// What its moves have cost.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The names of the keys that it holds.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (locks, held) = (self.space.problem.rules.locks.iter(), self.space.keys(self.state.load));
        locks.enumerate().filter(move |&(index, _)| held.opens(index)).map(|(_, lock)| lock.name.as_str())
    }

    /// The name and the value of each counter. One that no rule reads keeps its first value.
    pub fn counters(&self) -> impl Iterator<Item = (&str, i64)> {
        let counters = self.space.problem.rules.program.counters.iter();
        counters
            .map(|counter| counter.name.as_str())
            .zip(self.space.counters(self.state.load).iter().copied())
    }

    /// The name and the place of each piece. Those of one name come together, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (&'a str, Position)> {
        let (problem, placement) = (self.space.problem, &self.space.loads()[self.state.load].pieces);
        let pieces = &problem.rules.binding.pieces;
        pieces
            .all(placement)
            .map(|(piece, cell)| (pieces.list[piece].name.as_str(), problem.board.geometry.position(cell)))
    }

    /// The moves that it could make now, in the order that breaks ties.
    pub fn possible_moves(&mut self) -> Vec<Move> {
        let problem = self.space.problem;
        let choices = self.space.choices(self.state).into_iter();
        let made = choices.filter_map(|choice| self.space.make(self.state, choice).ok());
        made.map(|(_, leg)| Move::of_leg(leg, problem)).collect()
    }

    /// Whether a route may end where it stands, with what it holds.
    pub fn has_arrived(&self) -> bool {
        self.space.is_finished(self.state) == Ok(true)
    }

    /// Makes a move, and returns where it lands.
    ///
    /// # Errors
    ///
    /// If something stops the move. The walker is then as it was.
    pub fn step(&mut self, next: &Move) -> Result<Position, Blocked> {
        let repertoire = &self.space.problem.rules.repertoire;
        let step_of = |way: &Move| way.step(repertoire).ok_or(Blocked::NoSuchMove);
        let geometry = self.space.problem.board.geometry;
        let choice = match next {
            Move::Piece(cell, way) if repertoire.picks_pieces => (geometry.cell(*cell), step_of(way)?),
            _ => (None, step_of(next)?),
        };
        let (state, leg) = self.space.make(self.state, choice).map_err(|obstacle| match obstacle {
            Obstacle::NoPiece => Blocked::NoPiece,
            Obstacle::AllStay => Blocked::AllStay,
            Obstacle::Edge => Blocked::Edge,
            Obstacle::Bridge(_) => Blocked::Bridge,
            Obstacle::Wall(_) => Blocked::Wall,
            Obstacle::Corner(_) => Blocked::Corner,
            Obstacle::Locked { lock, .. } => Blocked::Door(self.space.problem.rules.locks[lock].name.clone()),
            Obstacle::OneWay(ways) => Move::one_or_several(ways, Blocked::OneWay, Blocked::Arrows),
            Obstacle::Sliding(direction) => Blocked::Sliding(Move::of(direction, repertoire)),
            Obstacle::Rule(_, rule) | Obstacle::Fault(Fault { span: rule, .. }) => {
                Blocked::Rule(rule.range())
            }
            Obstacle::Lost { rule, .. } => Blocked::Lost(rule.range()),
            Obstacle::Piece { piece, .. } => {
                Blocked::Piece(self.space.problem.rules.program.piece_names[piece].clone())
            }
            Obstacle::NoSuchSide
            | Obstacle::NotFacing
            | Obstacle::NoStairs
            | Obstacle::NoDiagonals
            | Obstacle::NoPortal => Blocked::NoSuchMove,
        })?;
        (self.state, self.cost) = (state, self.cost + leg.cost);
        Ok(geometry.position(leg.to))
    }
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Edge => "the grid ends here".to_owned(),
            Self::Wall => "a wall is in the way".to_owned(),
            Self::Corner => "a wall stands beside that diagonal".to_owned(),
            Self::Door(key) => format!("that door needs key {}", quote(key)),
            Self::OneWay(only) => format!("this cell can be left only by `{only}`"),
            Self::Arrows(moves) => {
                format!(
                    "this cell can be left only by {}",
                    series(moves.iter().map(|it| format!("`{it}`")), "or")
                )
            }
            Self::Sliding(only) => format!("the slide must go on with `{only}`"),
            Self::Bridge => "no move turns on a bridge or under it".to_owned(),
            Self::Rule(_) => "a rule stops that move".to_owned(),
            Self::Lost(_) => "that move loses".to_owned(),
            Self::Piece(name) => format!("that move cannot push the {}", quote(name)),
            Self::NoPiece => "no piece that can be moved stands there".to_owned(),
            Self::AllStay => "no piece can go that way".to_owned(),
            Self::NoSuchMove => "there is no such move here".to_owned(),
        })
    }
}

impl std::error::Error for Blocked {}

use std::fmt;

use crate::engine::space::Leg;
use crate::model::board::{Directions, Exit, Position, Step};
use crate::model::problem::Problem;
use crate::model::rules::{AddedMove, Repertoire};
use crate::model::walk::Pick;

/// One move of a route or a walk. It displays as a move log writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `U`
    Up,
    /// `D`
    Down,
    /// `L`
    Left,
    /// `R`
    Right,
    /// `[UL]`
    UpLeft,
    /// `[UR]`
    UpRight,
    /// `[DL]`
    DownLeft,
    /// `[DR]`
    DownRight,
    /// `J`, from a portal to its twin.
    Jump,
    /// A move that a `leap` rule adds, such as `[U2R]`, or a long one of a `stride` with a range, such as `[R3]`.
    Leap {
        /// The change in row.
        down: isize,
        /// The change in column.
        right: isize,
    },
    /// A move on the spot that an `action` rule adds, by its name.
    Action(String),
    /// `[above]`: to the same place on the next level up.
    Above,
    /// `[below]`: to the same place on the next level down.
    Below,
    /// `[D+1]` and so on: on a round board, to the outward neighbour that lies this many cells clockwise of the one that `Down` leads to.
    Outward(usize),
    /// `F`: under `steer`, along the heading.
    Forward,
    /// `L` under `steer`: a quarter turn on the spot.
    TurnLeft,
    /// `R` under `steer`.
    TurnRight,
    /// `[2,3:U]`: under `play`, this move of the piece that covers this cell.
    Piece(Position, Box<Move>),
}

const STEPS: [(Move, Step); 9] = [
    (Move::Down, Step::DOWN),
    (Move::Left, Step::LEFT),
    (Move::Right, Step::RIGHT),
    (Move::Up, Step::UP),
    (Move::DownLeft, Step::DOWN_LEFT),
    (Move::DownRight, Step::DOWN_RIGHT),
    (Move::UpLeft, Step::UP_LEFT),
    (Move::UpRight, Step::UP_RIGHT),
    (Move::Jump, Step::JUMP),
];

impl Move {
    pub(super) fn of(step: Step, repertoire: &Repertoire) -> Self {
        match repertoire.written(step).as_deref() {
            Some(&AddedMove::Leap { down, right }) => Self::Leap { down, right },
            Some(AddedMove::Action(name)) => Self::Action(name.clone()),
            Some(AddedMove::Exit(Exit::Above)) => Self::Above,
            Some(AddedMove::Exit(Exit::Below)) => Self::Below,
            Some(&AddedMove::Exit(Exit::Outward(later))) => Self::Outward(later),
            Some(AddedMove::Forward) => Self::Forward,
            Some(AddedMove::TurnLeft) => Self::TurnLeft,
            Some(AddedMove::TurnRight) => Self::TurnRight,
            None => STEPS[step.index()].0.clone(),
        }
    }

    pub(super) fn of_leg(leg: Leg, problem: &Problem) -> Self {
        let way = Self::of(leg.step, &problem.rules.repertoire);
        if problem.rules.repertoire.picks_pieces {
            Self::Piece(problem.board.geometry.position(leg.from), way.into())
        } else {
            way
        }
    }

    pub(super) fn one_or_several<T>(ways: Directions, one: fn(Self) -> T, several: fn(Vec<Self>) -> T) -> T {
        let of = |step: Step| STEPS[step.index()].0.clone();
        ways.only().map_or_else(|| several(ways.steps().map(of).collect()), |only| one(of(only)))
    }

    pub(super) fn step(&self, repertoire: &Repertoire) -> Option<Step> {
        match self.added() {
            Some(added) => repertoire.find(&added),
            None => STEPS.iter().find(|pair| pair.0 == *self).map(|pair| pair.1),
        }
    }

    fn added(&self) -> Option<AddedMove> {
        match self {
            &Self::Leap { down, right } => Some(AddedMove::Leap { down, right }),
            Self::Action(name) => Some(AddedMove::Action(name.clone())),
            Self::Above => Some(AddedMove::Exit(Exit::Above)),
            Self::Below => Some(AddedMove::Exit(Exit::Below)),
            &Self::Outward(later) => Some(AddedMove::Exit(Exit::Outward(later))),
            Self::Forward => Some(AddedMove::Forward),
            Self::TurnLeft => Some(AddedMove::TurnLeft),
            Self::TurnRight => Some(AddedMove::TurnRight),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.added()) {
            (Self::Piece(cell, way), _) => f.pad(&Pick::Cell(*cell).before(&way.to_string())),
            (_, Some(added)) => f.pad(&added.to_string()),
            (_, None) => f.pad(self.step(&Repertoire::default()).map_or("", Step::letters)),
        }
    }
}

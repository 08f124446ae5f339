use std::fmt;

use crate::board::Step;
use crate::rules::{AddedMove, Repertoire};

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
    /// A move that a `leap` rule adds, such as `[U2R]`.
    Leap {
        /// The change in row.
        down: isize,
        /// The change in column.
        right: isize,
    },
    /// A move on the spot that an `action` rule adds, by its name.
    Action(String),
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
        match repertoire.get(step) {
            Some(&AddedMove::Leap { down, right }) => Self::Leap { down, right },
            Some(AddedMove::Action(name)) => Self::Action(name.clone()),
            None => STEPS[step.index()].0.clone(),
        }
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
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.added() {
            Some(added) => f.pad(&added.to_string()),
            None => f.pad(self.step(&Repertoire::default()).map_or("", Step::letters)),
        }
    }
}

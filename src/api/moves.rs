use std::fmt;

use crate::maze::Step;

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
}

const STEPS: [(Move, Step); 9] = [
    (Move::Down, Step::Down),
    (Move::Left, Step::Left),
    (Move::Right, Step::Right),
    (Move::Up, Step::Up),
    (Move::DownLeft, Step::DownLeft),
    (Move::DownRight, Step::DownRight),
    (Move::UpLeft, Step::UpLeft),
    (Move::UpRight, Step::UpRight),
    (Move::Jump, Step::Jump),
];

impl Move {
    pub(super) fn of(step: Step) -> Self {
        STEPS[step as usize].0.clone()
    }

    pub(super) fn step(&self) -> Option<Step> {
        STEPS.iter().find(|pair| pair.0 == *self).map(|pair| pair.1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.step().map_or("", Step::letters))
    }
}

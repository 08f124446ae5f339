//! The two lines along which straight steps go.

use super::Step;

/// A line through a cell of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Axis {
    /// Left and right.
    Across,
    /// Up and down.
    Down,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// Only a straight step of one cell has one.
    #[inline]
    pub(crate) fn of(step: Step) -> Option<Self> {
        Self::BOTH.into_iter().find(|axis| axis.steps().contains(&step))
    }

    pub(crate) fn steps(self) -> [Step; 2] {
        match self {
            Self::Across => [Step::LEFT, Step::RIGHT],
            Self::Down => [Step::UP, Step::DOWN],
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

//! How a piece moves by itself.

use crate::model::board::Step;

#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub piece: usize,
    /// It goes the first that is open.
    pub ways: Vec<Way>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
    Along,
    Against,
    Mirrored,
    #[strum(serialize = "toward column")]
    TowardColumn,
    #[strum(serialize = "toward row")]
    TowardRow,
}

impl Way {
    #[cfg(feature = "plugin")]
    pub fn summary(self) -> &'static str {
        match self {
            Self::Up | Self::Down | Self::Left | Self::Right => "One cell in that direction.",
            Self::Along => "One cell in the direction of the walker's move.",
            Self::Against => "One cell against the direction of the walker's move.",
            Self::Mirrored => "As the walker moves, with left and right swapped.",
            Self::TowardColumn => "One cell left or right, toward the walker's column.",
            Self::TowardRow => "One cell up or down, toward the walker's row.",
        }
    }

    /// The step that it means after the walker's, when the walker stands so many rows down and columns right of the piece.
    pub fn step(self, walked: Step, [down, right]: [isize; 2]) -> Option<Step> {
        let walked = Some(walked).filter(|step| step.is_straight());
        match self {
            Self::Up => Some(Step::UP),
            Self::Down => Some(Step::DOWN),
            Self::Left => Some(Step::LEFT),
            Self::Right => Some(Step::RIGHT),
            Self::Along => walked,
            Self::Against => walked.map(Step::reversed),
            Self::Mirrored => walked.map(|step| if step.delta().0 == 0 { step.reversed() } else { step }),
            Self::TowardColumn => (right != 0).then_some(if right < 0 { Step::LEFT } else { Step::RIGHT }),
            Self::TowardRow => (down != 0).then_some(if down < 0 { Step::UP } else { Step::DOWN }),
        }
    }
}

//! Where a caller wants an end of a new maze.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;

use super::Random;
use crate::model::board::{Geometry, Position, Step};

/// Where the start or the goal of a new maze goes.
///
/// ```
/// assert_eq!("top-left".parse(), Ok(mazec::Place::TopLeft));
/// assert_eq!("2,3".parse(), Ok(mazec::Place::Cell(mazec::Position::new(2, 3))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names of the corners and the sides say it all")]
pub enum Place {
    /// This cell, counted from 0.
    Cell(Position),
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    Top,
    Bottom,
    Left,
    Right,
    Centre,
    Random,
}

const NAMED: [(&str, Place); 11] = [
    ("top-left", Place::TopLeft),
    ("top-right", Place::TopRight),
    ("bottom-left", Place::BottomLeft),
    ("bottom-right", Place::BottomRight),
    ("top", Place::Top),
    ("bottom", Place::Bottom),
    ("left", Place::Left),
    ("right", Place::Right),
    ("centre", Place::Centre),
    ("center", Place::Centre),
    ("random", Place::Random),
];

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        let named = NAMED.iter().find(|named| named.0.eq_ignore_ascii_case(written)).map(|named| named.1);
        named.or_else(|| written.parse().ok().map(Self::Cell)).ok_or(
            "write a cell such as 2,3, a corner such as top-left, a side such as left, `centre` or `random`",
        )
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(position) => f.write_str(
                &position.numbers().map(|number| number.to_string()).collect::<Vec<_>>().join(","),
            ),
            _ => f.write_str(NAMED.iter().find(|named| named.1 == *self).map_or("", |named| named.0)),
        }
    }
}

impl Place {
    /// The point of a level that it means, as shares of the width and the height. Along a side, that is anywhere.
    pub(super) fn shares(self, random: &mut Random) -> [f64; 2] {
        let [across, down] = [(); 2].map(|()| f64::from(random.random_range(1..1000_u16)) / 1000.0);
        match self {
            Self::TopLeft => [0.0, 0.0],
            Self::TopRight => [1.0, 0.0],
            Self::BottomLeft => [0.0, 1.0],
            Self::BottomRight => [1.0, 1.0],
            Self::Top => [across, 0.0],
            Self::Bottom => [across, 1.0],
            Self::Left => [0.0, down],
            Self::Right => [1.0, down],
            Self::Centre => [0.5, 0.5],
            Self::Cell(_) | Self::Random => [across, down],
        }
    }

    /// The way in which its opening should lead out, if it says one.
    pub(super) fn outward(self, geometry: &Geometry) -> Option<Step> {
        match self {
            Self::Top | Self::TopLeft | Self::TopRight => Some(Step::UP),
            Self::Bottom | Self::BottomLeft | Self::BottomRight => Some(Step::DOWN),
            Self::Left => Some(Step::LEFT),
            Self::Right => Some(Step::RIGHT),
            Self::Cell(position) if position.col == 0 => Some(Step::LEFT),
            Self::Cell(position) if position.col + 1 == geometry.cols => Some(Step::RIGHT),
            Self::Cell(_) | Self::Centre | Self::Random => None,
        }
    }
}

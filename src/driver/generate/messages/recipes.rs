//! Why a recipe gives no maze.

use std::fmt;

use crate::base::diagnostic::count;
use crate::base::limits;

/// Why no maze can be made as asked.
#[derive(Debug)]
pub enum Unmakeable {
    TooManyCells,
    TooManyLines,
    TooManyBytes,
    TooSmall,
    OneColumnOfTriangles,
    TooSlowForWilson { side: usize },
    TooFewCellsFor { steps: usize },
    NoneLongEnough { steps: usize, longest: usize },
    NoneHarder { rows: usize, cols: usize },
    TooFewDifferent { rows: usize, cols: usize, found: usize, wanted: usize },
    EndsTouch,
    EmptyMask,
    TabInMask,
    MaskTooThin,
    UnreadableMask(String),
    MaskIsNotText,
    NoSize,
    Percentage,
    Count,
    SizesDoNotRise,
    RangeOfOne,
    NoWallToOpen,
    Weave,
    TwoNumbers,
    Outline,
    WrapNeedsSquares,
    WrapOverMask,
    NoEdge,
    TooSmallForBlocks,
    NoRoomForStairs,
    EndOffBoard,
    EndInWall,
    EndsMeet,
    NoText,
    UndrawnText(String),
    Unmet(super::Unmet),
    NotForOrders,
}

impl From<super::Unmet> for Unmakeable {
    fn from(unmet: super::Unmet) -> Self {
        Self::Unmet(unmet)
    }
}

impl Unmakeable {
    #[cfg(feature = "cli")]
    pub fn is_about_mask_file(&self) -> bool {
        matches!(self, Self::UnreadableMask(_) | Self::MaskIsNotText | Self::EmptyMask | Self::TabInMask)
    }
}

impl fmt::Display for Unmakeable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = "that size would give a file past the limit of";
        match *self {
            Self::TooManyCells => {
                write!(f, "that size is past the limit of {}", count(limits::CELLS, "cell"))
            }
            Self::TooManyLines => write!(f, "{file} {}", count(limits::SOURCE_PIECES, "line")),
            Self::TooManyBytes => write!(f, "{file} {} MiB", limits::SOURCE_BYTES >> 20),
            Self::OneColumnOfTriangles => {
                write!(f, "triangles in one column touch only in pairs; ask for two columns or more")
            }
            Self::TooSmall => write!(
                f,
                "that size has no room for a start and a goal; within an outer wall, the least is 3x5"
            ),
            Self::TooSlowForWilson { side } => {
                write!(f, "`wilson` takes too long past {side} rooms a side; use `backtracker`")
            }
            Self::NoneHarder { rows, cols } => write!(
                f,
                "no maze of {rows}x{cols} turned up that is as hard as the one before; ask for a wider range or fewer mazes"
            ),
            Self::TooFewDifferent { rows, cols, found, wanted } => write!(
                f,
                "only {} of {rows}x{cols} turned up, and the set needs {wanted}; ask for a larger size or fewer mazes",
                count(found, "different maze")
            ),
            Self::UnreadableMask(ref cause) => f.write_str(cause),
            Self::MaskIsNotText => write!(f, "a mask is a drawing in UTF-8, or a picture"),
            Self::TwoNumbers => write!(
                f,
                "the size is one number here: the rings of a round board, or the side of an outline"
            ),
            Self::Outline => {
                write!(f, "`--outline` is for `--board hex` and `--board triangle`, without a mask")
            }
            Self::WrapNeedsSquares => write!(f, "only a square board can wrap"),
            Self::WrapOverMask => write!(f, "a maze with a mask can wrap only with `--thin`"),
            Self::NoEdge => write!(f, "this maze has no outer wall in which to cut both openings"),
            Self::TooSmallForBlocks => write!(
                f,
                "that size has no room for a corridor within an outer wall of blocks; ask for a larger size, or for `--thin`"
            ),
            Self::NoRoomForStairs => {
                write!(f, "that size has no room for stairs between every two levels; ask for a larger size")
            }
            Self::Unmet(ref unmet) => unmet.fmt(f),
            Self::NotForOrders => write!(
                f,
                "with a `fill`, the file says what the puzzles are like; only the board, one size, the count and the seed come from outside"
            ),
            Self::EndOffBoard => {
                write!(f, "the start or the goal lies off the board; rows and columns count from 0")
            }
            Self::EndInWall => write!(
                f,
                "the start or the goal lies in a wall; among blocks, the rooms have odd rows and columns"
            ),
            Self::EndsMeet => write!(f, "the start and the goal are in the same place"),
            Self::NoText => write!(
                f,
                "the text must have from 1 to {} characters, and not only blanks",
                limits::MASK_LETTERS
            ),
            Self::UndrawnText(ref lacking) => {
                write!(f, "no font here has an outline for {}", crate::base::diagnostic::quote(lacking))
            }
            Self::NoSize => write!(f, "without a mask that is a drawing, a maze needs `--size`"),
            Self::Percentage => write!(f, "a percentage is at most 100, and that of walls at most 99"),
            Self::Count => write!(f, "a file holds from 1 to {}", count(limits::CASES, "puzzle")),
            Self::SizesDoNotRise => write!(f, "the rows and the columns must both rise, as in 6x6..30x22"),
            Self::RangeOfOne => write!(f, "a range of sizes needs `--count` of 2 or more"),
            Self::NoWallToOpen => write!(f, "`scatter` has an outer wall to open only with `--thin`"),
            Self::Weave => write!(f, "`--weave` needs a square board, and any algorithm but `scatter`"),
            Self::EndsTouch => {
                write!(f, "the start and the goal touch, so no wall can part them; ask for a larger size")
            }
            Self::EmptyMask => {
                write!(f, "the mask has no shape; draw it with `#`, or dark on a light ground")
            }
            Self::TabInMask => {
                write!(f, "the mask has a tab, which could be any number of cells; use blanks")
            }
            Self::MaskTooThin => write!(
                f,
                "at that size, little of the mask's shape is left; fill it in, or ask for a larger size"
            ),
            Self::TooFewCellsFor { steps } => {
                write!(f, "a route in a maze of that size cannot take {}", count(steps, "step"))
            }
            Self::NoneLongEnough { steps, longest } => write!(
                f,
                "no maze with a route of {} turned up, and the longest had {longest}; ask for a larger size or fewer steps",
                count(steps, "step")
            ),
        }
    }
}

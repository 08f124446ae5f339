//! Why no puzzle could be made to an order.

use std::fmt;

use crate::base::diagnostic::{count, quote};
use crate::base::limits;

/// Why no puzzles can be made to an order.
#[derive(Debug)]
pub enum Unmet {
    NoFill,
    SizeBesideGrid,
    OtherBoard,
    TooLarge,
    TooFewCells {
        needed: usize,
        cells: usize,
    },
    /// A claim, and why it cannot hold.
    Impossible(String, String),
    Clash([String; 2]),
    /// The error that every puzzle had.
    NeverSound(String),
    /// The claim that the nearest puzzle missed most, what that puzzle had, and how many were made before.
    Missed {
        claim: String,
        nearest: String,
        made: usize,
    },
    TooFewDifferent {
        made: usize,
    },
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expect = |claim: &str| quote(&format!("expect {claim}"));
        match self {
            Self::NoFill => {
                write!(f, "the file has no `fill`; add one, such as `fill {{ S = 1, G = 1, # = 10..18 }}`")
            }
            Self::SizeBesideGrid => {
                write!(f, "the file's `grid` gives the board, so leave out the size, the shape and `--thin`")
            }
            Self::OtherBoard => {
                write!(f, "the file's `board` or `wrap` says otherwise than the flag; keep one of them")
            }
            Self::TooLarge => {
                write!(f, "a puzzle made to a `fill` can have at most {}", count(limits::FILL_CELLS, "cell"))
            }
            Self::TooFewCells { needed, cells } => {
                write!(f, "the `fill` needs {}, but there are only {cells} to fill", count(needed, "cell"))
            }
            Self::Impossible(claim, cause) => write!(f, "{} cannot hold, since {cause}", expect(claim)),
            Self::Clash([one, other]) => write!(f, "{} and {} cannot both hold", expect(one), expect(other)),
            Self::NeverSound(error) => {
                write!(f, "every puzzle that the `fill` gives has an error, such as: {error}")
            }
            Self::Missed { claim, nearest, made } => {
                let which = if *made == 0 {
                    "no puzzle".to_owned()
                } else {
                    format!("after {}, no other", count(made, "puzzle"))
                };
                write!(
                    f,
                    "{which} turned up that meets {} with the other claims; the nearest had {nearest}. Loosen a claim, or raise `--effort`",
                    expect(claim)
                )
            }
            Self::TooFewDifferent { made } => write!(
                f,
                "only {} turned up; ask for fewer, or leave more to fill",
                count(made, "different puzzle")
            ),
        }
    }
}

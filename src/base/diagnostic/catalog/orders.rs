//! `fill`, and the puzzles that cannot be made to it.

use std::fmt;

use super::invalid;
use crate::base::diagnostic::words::{count, quote};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::limits;
use crate::base::span::Span;

pub fn fill_among_puzzles(head: Span) -> Diagnostic {
    Diagnostic::new(Code::MisplacedStatement, head, "`fill` cannot stand in a file that has `puzzle` blocks")
        .label("it orders new puzzles")
        .advise("give it a file of its own, and pass that to `mazec new --with`")
}

pub fn filled_twice(symbol: &str, entry: Span, first: Span) -> Diagnostic {
    Diagnostic::new(Code::Duplicate, entry, format!("the `fill` has {} twice", quote(symbol)))
        .label("the second")
        .also(first, "the first")
        .advise("keep one; a count can be a range, as in `# = 10..18`")
}

pub fn unknown_fill_symbol(span: Span, symbol: &str) -> Diagnostic {
    Diagnostic::new(
        Code::UnknownSymbol,
        span,
        format!("{} is no symbol that a `fill` can place", quote(symbol)),
    )
    .label("not in the legend")
    .advise("give it a meaning in a `legend`, or `use` a rule set that has it; a blank cannot be placed")
}

pub fn too_many_fill_symbols(entry: Span) -> Diagnostic {
    Diagnostic::new(
        Code::LimitExceeded,
        entry,
        format!("a `fill` can have at most {}", count(limits::FILL_SYMBOLS, "symbol")),
    )
    .advise("use a shorter range")
}

pub fn nothing_to_fill(grid: Span, fill: Span) -> Diagnostic {
    invalid(grid, "this grid has no `?` to fill".to_owned())
        .label("every cell is fixed")
        .also(fill, "the fill")
        .advise("write `?` in the cells that mazec may choose, or remove the `fill`")
}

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

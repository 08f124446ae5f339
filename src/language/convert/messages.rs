//! What is lost when a puzzle is written in another notation.

use std::fmt;

use crate::base::diagnostic::{count, quote, series};
use crate::model::board::{Cell, Geometry, Position, Tiling};

#[derive(Clone, Copy, strum::Display)]
pub enum PuzzlePart {
    #[strum(to_string = "keys, doors, portals, one-way cells and bridges, which become floor")]
    Specials,
    #[strum(to_string = "the outside, which becomes wall")]
    Outside,
    #[strum(to_string = "costs, values, names and rules")]
    Terrain,
    #[strum(to_string = "`goal anywhere`")]
    GoalAnywhere,
    #[strum(to_string = "`goal none`")]
    GoalNone,
    #[strum(to_string = "the other starts")]
    Starts,
    #[strum(to_string = "`goal keys`")]
    GoalKeys,
    #[strum(to_string = "`diagonals`")]
    Diagonals,
    #[strum(to_string = "`prefer`")]
    Prefer,
    #[strum(to_string = "the walk")]
    Walk,
    #[strum(to_string = "the title")]
    Title,
    #[strum(to_string = "the picture statements")]
    Artwork,
}

pub enum Loss {
    Parts(Vec<PuzzlePart>),
    Artwork,
    OwnMeasures,
    /// The measures of a rebuilt maze that change, and the claims about them.
    Measures {
        names: Vec<&'static str>,
        claims: Vec<String>,
    },
    /// What the result counts from.
    Origin(usize),
    TitleCodes,
    /// As the result counts its cells.
    Ends {
        start: Cell,
        goals: Vec<Cell>,
    },
    NoEnds,
    GoalOnStart,
    WallsBecomeCells,
    WallsBecomeThin,
    WallsBecomeRooms,
    OpenOuterWall(Position),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parts(parts) => write!(f, "this notation cannot hold {}", series(parts, "or")),
            Self::OwnMeasures => f.write_str("`measure` statements and their claims are not carried over"),
            Self::Artwork => write!(f, "the picture statements are not carried over"),
            Self::TitleCodes => {
                write!(f, "the title's control characters become the signs that pictures show for them")
            }
            Self::Measures { names, claims } => {
                let names = series(names.iter().map(|name| quote(name)), "and");
                write!(f, "what lies round a rebuilt maze becomes floor, which changes {names}")?;
                claims.iter().try_for_each(|claim| write!(f, "; `expect {claim}` is not carried over"))
            }
            Self::Origin(origin) => {
                write!(f, "the rules read coordinates, so the result still counts from {origin}")
            }
            Self::Ends { start, goals } => {
                let goals: String =
                    goals.iter().take(4).map(|goal| format!(" --goal {},{}", goal.row, goal.col)).collect();
                write!(
                    f,
                    "the start and the goal are lost; read the result with `--start {},{}{goals}`",
                    start.row, start.col
                )
            }
            Self::NoEnds => {
                write!(f, "the maze lacks a start or a goal; mark them in the result with `S` and `G`")
            }
            Self::GoalOnStart => write!(f, "the goal is lost, since it shares its room with the start"),
            Self::WallsBecomeCells => write!(f, "thin walls become cells, so coordinates and steps change"),
            Self::WallsBecomeThin => write!(f, "the walls become thin, so coordinates and steps count rooms"),
            Self::WallsBecomeRooms => write!(
                f,
                "the walls are too thick for this notation, so each wall cell becomes a closed room"
            ),
            Self::OpenOuterWall(room) => {
                write!(f, "the outer wall is open at room {room}; micromouse simulators need it closed")
            }
        }
    }
}

/// Why a puzzle does not fit a layout.
pub enum Unwritable {
    NotSquare {
        rows: usize,
        cols: usize,
    },
    NoEnds,
    NotOneGoal(usize),
    NoValue(String),
    NoWalk,
    /// The layout has no grid, and the maze has what only a grid can show.
    NeedsGrid,
    /// The layout has neither a grid nor a list of walls.
    HasWalls,
}

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSquare { rows, cols } => {
                write!(f, "it is {rows}×{cols}, and `side` needs a square; write `rows cols` in the layout")
            }
            Self::NoEnds => write!(f, "it lacks a start or a goal; pass `--start` and `--goal`"),
            Self::NotOneGoal(goals) => {
                write!(
                    f,
                    "it has {}, and `goal` holds one; leave that out of the layout",
                    count(goals, "goal")
                )
            }
            Self::NoWalk => f.write_str("it has no walk; take `walk` out of the layout"),
            Self::NeedsGrid => {
                f.write_str("it has more than floor and blocks of wall; add `grid` to the layout")
            }
            Self::HasWalls => f.write_str("it has walls; add `grid` or `n walls(n)` to the layout"),
            Self::NoValue(name) => {
                write!(f, "it has no value for {}; add `rules {{ let {name} = 1 }}`", quote(name))
            }
        }
    }
}

/// A side of a puzzle in which a copy can differ from it.
#[derive(Clone, Copy, Debug, strum::Display)]
pub enum Aspect {
    #[strum(to_string = "its cells and walls")]
    Board,
    #[strum(to_string = "its start or its goals")]
    Ends,
    #[strum(to_string = "what its rules mean")]
    Rules,
    #[strum(to_string = "what some of its cells mean")]
    Cells,
    #[strum(to_string = "its walk")]
    Walk,
}

/// Why puzzles cannot be written as asked.
#[derive(Debug)]
pub enum Unconvertible {
    NotOne(usize),
    OtherBoard(Geometry),
    HeaderAndLayout,
    /// A limit, and what it counts.
    LargeLevel(usize, &'static str),
    /// Why the search gave up.
    Unsolved(String),
    Misfit {
        puzzle: Option<String>,
        cause: String,
    },
    Changed {
        puzzle: Option<String>,
        aspect: Aspect,
    },
    /// With the first error that the result would have.
    Unreadable(String),
    ControlSymbol,
    WallSymbolShared,
    Separator,
}

impl fmt::Display for Unconvertible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotOne(puzzles) => write!(f, "that notation holds one puzzle, and the file has {puzzles}"),
            Self::LargeLevel(limit, things) => write!(
                f,
                "a level can have at most {limit} {things}; use `run --print json --with-grid` for a larger one"
            ),
            Self::Unsolved(cause) => write!(f, "a level holds its answer, and {cause}"),
            Self::OtherBoard(geometry) => {
                let part = match geometry.tiling() {
                    Tiling::Hex => "hexagons",
                    Tiling::Triangle => "triangles",
                    Tiling::Round => "rings",
                    Tiling::Square if geometry.has_levels() => "levels",
                    Tiling::Square => "joined sides",
                };
                write!(
                    f,
                    "that notation holds one grid of squares, and this maze has {part}; only a `.maze` file can hold them"
                )
            }
            Self::HeaderAndLayout => {
                write!(f, "the layout says what comes before a grid; leave `--header` out")
            }
            Self::Misfit { puzzle: Some(name), cause } => {
                write!(f, "puzzle `{name}` does not fit the layout: {cause}")
            }
            Self::Misfit { puzzle: None, cause } => write!(f, "the puzzle does not fit the layout: {cause}"),
            Self::Changed { puzzle, aspect } => {
                let puzzle =
                    puzzle.as_ref().map_or("the puzzle".to_owned(), |name| format!("puzzle `{name}`"));
                write!(f, "{puzzle} cannot be written as a `.maze` file without changing {aspect}")
            }
            Self::Unreadable(error) => {
                write!(
                    f,
                    "this cannot be written as a `.maze` file, since the result would be faulty: {error}"
                )
            }
            Self::ControlSymbol => write!(f, "a symbol cannot be a control character"),
            Self::WallSymbolShared => write!(f, "the wall needs a symbol of its own"),
            Self::Separator => write!(f, "between cells, use one blank, \\t, a comma or a semicolon"),
        }
    }
}

//! A board with its ends and its rules: all that decides a puzzle's answer.

mod binding;
mod machine;
mod needs;
mod pieces;
mod placement;
mod rules;
mod terrain;

pub use binding::{Binding, Spread};
pub use machine::{Fault, FaultKind, Load, Situation};
pub use needs::Need;
pub use pieces::{Freedom, Pieces};
pub use placement::Placement;
pub use rules::{Diagonals, Feature, Keys, Lock, Rules, Special};
pub use terrain::{Places, Terrain, TerrainKind};

use crate::board::{Board, Cell, Geometry, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GoalRegion {
    /// Its cells are among the goals.
    Edge,
    /// Its cells are too many to list.
    Anywhere,
}

/// The part of a puzzle that decides its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub board: Board,
    pub start: Cell,
    /// In reading order.
    pub goals: Vec<Cell>,
    pub goal_region: Option<GoalRegion>,
    /// The tie-break between the straight moves.
    pub order: [Step; 4],
    pub rules: Rules,
}

impl Problem {
    /// A maze without rules, from its first cell to its last.
    pub fn new(board: Board) -> Self {
        let [start, goal] = board.usual_ends();
        let rules = Rules::of_board(&board.geometry);
        Self { start, goals: vec![goal], board, goal_region: None, order: Step::STRAIGHT, rules }
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
            || self.goal_region == Some(GoalRegion::Anywhere) && self.board.is_floor(cell)
    }

    /// Only `convert` accepts a maze without. An end that is missing then lies on a wall.
    pub fn has_ends(&self) -> bool {
        self.goals.iter().chain([&self.start]).all(|&end| self.board.is_floor(end))
    }

    /// Under `goal keys` alone, a route ends wherever it picks up the last.
    pub fn needs_goal(&self) -> bool {
        !self.goals.is_empty() || self.goal_region.is_some()
    }

    /// The goals that are not just part of a region.
    pub fn own_goals(&self) -> impl Iterator<Item = Cell> {
        let region =
            if self.goal_region == Some(GoalRegion::Edge) { self.board.gaps(usize::MAX) } else { Vec::new() };
        self.goals.iter().copied().filter(move |goal| region.binary_search(goal).is_err())
    }
}

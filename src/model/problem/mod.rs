//! A board with its ends and its rules: all that decides a puzzle's answer.

mod binding;
mod body;
mod bounds;
mod cast;
mod folding;
mod machine;
mod pieces;
mod placement;
mod rules;
mod terrain;
mod trend;
mod without;

pub use binding::{Binding, Spread};
pub use body::Body;
pub use cast::Cast;
pub use machine::{Fault, FaultKind, Load, Situation};
pub use pieces::{Freedom, Piece, Pieces};
pub use placement::Placement;
pub use rules::{Diagonals, Feature, Keys, Lock, Rules, Special};
pub use terrain::{Places, Terrain, TerrainKind};
pub use trend::Trend;

use crate::model::board::{Axis, Board, Cell, CellSet, Geometry, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GoalRegion {
    /// Its cells are among the goals.
    Edge,
    /// Its cells are too many to list.
    Anywhere,
    /// No route is looked for.
    None,
}

/// Where else than on a problem's `start` a route may begin.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Starts {
    #[default]
    One,
    /// With `goal none`, none has to be given. `start` is then the first cell, which may be a wall.
    /// Under `play` there is none, and `start` is the first floor cell.
    Unstated,
    /// With the region that all or some of them come from.
    Several(CellSet, Option<GoalRegion>),
}

/// The part of a puzzle that decides its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub board: Board,
    /// The first in reading order.
    pub start: Cell,
    pub starts: Starts,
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
        Self {
            start,
            starts: Starts::One,
            goals: vec![goal],
            board,
            goal_region: None,
            order: Step::STRAIGHT,
            rules,
        }
    }

    /// Whether it has only a grid's walls, one start and some goals, so that the searches for plain mazes can take it.
    pub fn is_plain(&self) -> bool {
        // Every field is named, so that whoever adds one must think of it here.
        let Self { goal_region, rules, board, starts, start: _, goals: _, order: _ } = self;
        let has_plain_ends = *starts == Starts::One && matches!(goal_region, None | Some(GoalRegion::Edge));
        has_plain_ends && board.geometry.is_grid() && rules.is_plain()
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
            || self.goal_region == Some(GoalRegion::Anywhere) && self.can_be_end(cell)
    }

    pub fn can_be_end(&self, cell: Cell) -> bool {
        self.board.is_floor(cell) && self.rules.bridge(cell).is_none()
    }

    /// The first few of the board's gaps that can be ends.
    pub fn gaps(&self, enough: usize) -> Vec<Cell> {
        let gaps = self.board.gaps(if self.rules.has_bridges() { usize::MAX } else { enough });
        gaps.into_iter().filter(|&gap| self.rules.bridge(gap).is_none()).take(enough).collect()
    }

    /// The board's passages from a cell, or from one `passage` of a bridge. None climbs onto a bridge.
    pub fn passages_along(&self, cell: Cell, passage: Option<Axis>) -> impl Iterator<Item = (Step, Cell)> {
        self.board.passages(cell).filter(move |&(step, to)| match Axis::of(step) {
            None => passage.is_none() && self.rules.bridge(to).is_none(),
            axis => passage.is_none() || axis == passage,
        })
    }

    /// Only `convert` accepts a maze without. An end that is missing then lies on a wall.
    pub fn has_ends(&self) -> bool {
        self.starts == Starts::Unstated
            || self.goals.iter().chain([&self.start]).all(|&end| self.board.is_floor(end))
    }

    pub fn has_no_goal(&self) -> bool {
        self.goal_region == Some(GoalRegion::None)
    }

    pub fn has_several_starts(&self) -> bool {
        matches!(self.starts, Starts::Several(..))
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        if let Starts::Several(cells, _) = &self.starts {
            cells.contains(cell)
        } else {
            cell == self.start && self.has_walker()
        }
    }

    /// In reading order.
    pub fn start_cells(&self) -> impl Iterator<Item = Cell> {
        let others = self
            .has_several_starts()
            .then(|| self.board.geometry.cells().filter(|&it| it > self.start && self.is_start(it)));
        Some(self.start)
            .filter(|&start| self.board.is_floor(start))
            .into_iter()
            .chain(others.into_iter().flatten())
    }

    /// Whether a start is given by itself, and not as part of a region.
    pub fn is_own_start(&self, cell: Cell) -> bool {
        self.is_start(cell)
            && match self.starts {
                Starts::One | Starts::Several(_, None) => true,
                Starts::Several(_, Some(GoalRegion::Edge)) => !self.board.is_at_edge(cell),
                Starts::Unstated | Starts::Several(..) => false,
            }
    }

    pub fn own_starts(&self) -> impl Iterator<Item = Cell> {
        self.start_cells().filter(|&cell| self.is_own_start(cell))
    }

    /// Under `goal keys` alone, a route ends wherever it picks up the last.
    pub fn needs_goal(&self) -> bool {
        self.has_walker() && (!self.goals.is_empty() || self.goal_region.is_some())
    }

    pub fn has_walker(&self) -> bool {
        self.rules.program.play.is_none()
    }

    /// The goals that are not just part of a region.
    pub fn own_goals(&self) -> impl Iterator<Item = Cell> {
        let region =
            if self.goal_region == Some(GoalRegion::Edge) { self.board.gaps(usize::MAX) } else { Vec::new() };
        self.goals.iter().copied().filter(move |goal| region.binary_search(goal).is_err())
    }
}

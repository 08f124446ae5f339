//! What the looks of walls need to know of a puzzle.

use super::Scene;
use crate::base::limits;
use crate::model::board::Cell;
use crate::model::problem::Diagonals;
use crate::model::puzzle::WallLook;

impl Scene<'_> {
    /// Under fog it is plain, since a curve would tell of walls that the reader has not seen.
    pub fn wall_look(&self) -> WallLook {
        let can_have_one = !self.style.has_fog && self.board.geometry.cell_count() <= limits::LOOK_CELLS;
        self.style.look.filter(|_| can_have_one).unwrap_or_default()
    }

    /// Whether its author has left cells out to give it a shape.
    pub fn is_shaped(&self) -> bool {
        !self.outcome.puzzle.rebuilt && self.board.geometry.cells().any(|cell| self.board.is_outside(cell))
    }

    /// Whether a diagonal can pass between two blocks that touch at a corner.
    pub fn cuts_corners(&self) -> bool {
        self.problem.rules.diagonals == Some(Diagonals::CutCorners)
    }

    pub fn has_bridges(&self) -> bool {
        self.problem.rules.has_bridges()
    }

    /// Whether something must stand at each corner of a room, to part its passages from one another.
    pub fn needs_posts(&self, room: Cell) -> bool {
        self.wall_look() == WallLook::Tube || self.problem.rules.bridge(room).is_some()
    }
}

//! The floor of a maze that is known only from a walk.

use super::{Context, locate_move};
use crate::diagnostic::catalog;
use crate::limits;
use crate::maze::{Bitmap, Cell, Geometry, Maze, Move};
use crate::syntax::Log;

impl Context<'_> {
    /// The walked cells, with room for one ring of walls around them.
    pub(super) fn trail(&mut self, moves: &[Move], log: &Log) -> Option<Maze> {
        // Two passes, because a search that cannot stop early is vectorised.
        if !moves.iter().fold(true, |all, step| all & step.is_straight()) {
            let index = moves.iter().position(|step| !step.is_straight())?;
            self.report.push(catalog::move_needs_grid(locate_move(self.text, log, index), moves[index]));
            return None;
        }
        let (mut row, mut col) = (0, 0);
        let (mut top, mut bottom, mut left, mut right) = (0, 0, 0, 0);
        for step in moves {
            let (down, across) = step.delta();
            (row, col) = (row + down, col + across);
            (top, bottom, left, right) = (top.min(row), bottom.max(row), left.min(col), right.max(col));
        }
        let (rows, cols) = (bottom.abs_diff(top) + 3, right.abs_diff(left) + 3);
        if rows.saturating_mul(cols) > limits::CELLS {
            self.report.push(catalog::too_many_cells(log.span.first_line(self.text), rows, cols));
            return None;
        }

        let start = Cell::new(top.unsigned_abs() + 1, left.unsigned_abs() + 1);
        let mut floor = Bitmap::new(rows, cols);
        floor.insert(start);
        let end = moves.iter().fold(start, |cell, &step| {
            let next = cell.beside(step);
            floor.insert(next);
            next
        });
        Some(Maze { start, goals: vec![end], ..Maze::new(Geometry::blocks(rows, cols), floor) })
    }
}

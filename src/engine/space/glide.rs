//! How far a move goes on after its first cell.

use super::{Objection, Obstacle, Space};
use crate::model::board::Cell;
use crate::model::problem::Situation;

impl Space<'_> {
    /// Where a move that has come to `first` ends, and how many cells it has then covered.
    ///
    /// `onward` gives the next cell, or what stops the move before it.
    pub(super) fn glide(
        &self,
        start: &Situation,
        first: Cell,
        mut onward: impl FnMut(Cell) -> Result<Cell, Obstacle>,
    ) -> Result<(Cell, i64), Obstacle> {
        let (mut here, mut distance) = (first, 1);
        let Some(rule) = self.glide.filter(|_| start.step.has_direction()) else {
            return Ok((here, distance));
        };
        while here != start.from {
            if !rule.condition.is_left_out()
                && (Situation { here, distance, ..*start }).holds(&rule.condition)?
            {
                return Ok((here, distance));
            }
            match onward(here) {
                Ok(next) => (here, distance) = (next, distance + 1),
                Err(fault @ Obstacle::Fault(_)) => return Err(fault),
                Err(_) => return Ok((here, distance)),
            }
        }
        Err(Obstacle::Rule(Objection::Endless, rule.span))
    }
}

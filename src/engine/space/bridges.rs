//! Which of a bridge's two passages a walker is in.

use super::{Obstacle, Space, State};
use crate::model::board::{Axis, Cell, Step};
use crate::model::problem::Load;

impl Space<'_> {
    /// Refuses a step that would turn off a bridge, or climb from one.
    pub(super) fn check_passage(&self, from: State, step: Step) -> Result<(), Obstacle> {
        match self.loads[from.load].passage {
            Some(axis) if Axis::of(step) != Some(axis) && !self.problem.rules.repertoire.is_action(step) => {
                Err(Obstacle::Bridge(axis))
            }
            _ => Ok(()),
        }
    }

    /// No stairs lead onto a bridge, since they would not say into which passage.
    pub(super) fn check_climb(&self, to: Cell, step: Step) -> Result<(), Obstacle> {
        let is_barred =
            self.problem.board.geometry.is_upright(step) && self.problem.rules.bridge(to).is_some();
        if is_barred { Err(Obstacle::NoStairs) } else { Ok(()) }
    }

    /// The state once a step has brought the walker onto its cell.
    #[inline]
    pub(super) fn note_passage(&mut self, state: State, step: Step) -> State {
        if self.implied.cross.is_empty() {
            return state;
        }
        let load = &self.loads[state.load];
        let passage = self.problem.rules.bridge(state.cell).and(Axis::of(step).or(load.passage));
        if passage == load.passage {
            return state;
        }
        State { load: self.loads.id(Load { passage, ..load.clone() }), ..state }
    }
}

//! The orders in which a search can expand its states.

mod cheapest;
mod levels;
mod on_cheapest;

pub use cheapest::{Cheapest, CostLabel};
pub use levels::Levels;
pub use on_cheapest::OnCheapest;

use super::states::{Slot, States};
use crate::engine::space::{LoadId, State};
use crate::model::board::Cell;
use crate::model::rules::Cost;

pub trait Frontier {
    /// Hears of a move from the state last given, or of the start, which comes from itself for free.
    fn offer(&mut self, states: &mut States, from: Slot, to: Visit, cost: Cost);

    /// The next state to expand, with the cost of reaching it.
    fn next(&mut self, states: &mut States) -> Option<(Visit, Cost)>;

    fn bytes(&self) -> u64;
}

/// A state and its slot, packed for a queue.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    row: u32,
    col: u32,
    load: LoadId,
    pub slot: Slot,
}

impl Visit {
    #[inline]
    pub fn new(State { cell, load }: State, slot: Slot) -> Self {
        Self { row: cell.row as u32, col: cell.col as u32, load, slot }
    }

    #[inline]
    pub fn state(self) -> State {
        State { cell: Cell::new(self.row as usize, self.col as usize), load: self.load }
    }
}

fn bytes_of<T>(capacity: usize) -> u64 {
    capacity as u64 * size_of::<T>() as u64
}

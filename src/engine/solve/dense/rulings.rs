//! What a dense search asks of the space and of the budget. Each answer is slow, and is asked for seldom.

use super::cell_bytes::CellBytes;
use super::{Declined, Node};
use crate::engine::budget::Budget;
use crate::engine::solve::search::STATES_A_LOAD;
use crate::engine::space::{LoadId, Obstacle, Space, State};
use crate::model::board::Step;
use crate::model::rules::Cost;

/// Many loads suggest few cells in each, which the plain search keeps in less memory.
const FEW_LOADS: u64 = 20;
const BYTES_FOR_MANY_LOADS: u64 = 256 << 20;

/// In the units of the budget's tally.
const WORK_A_STATE: u64 = 4;

pub struct Rulings<'a> {
    cell_bytes: &'a CellBytes<'a>,
    pub space: Space<'a>,
    budget: &'a Budget,
    reported: usize,
}

impl<'a> Rulings<'a> {
    pub fn new(cell_bytes: &'a CellBytes, budget: &'a Budget) -> Self {
        Self { cell_bytes, space: Space::new(cell_bytes.problem), budget, reported: 0 }
    }

    fn state(&self, node: Node) -> State {
        State { cell: self.cell_bytes.floor.cell_at(node.cell as usize), load: LoadId::numbered(node.load) }
    }

    /// The next load and the cost, unless the move is refused.
    #[cold]
    pub fn advance(&mut self, from: Node, step: Step) -> Result<Option<(u32, Cost)>, Declined> {
        match self.space.advance_at(self.state(from), step, None) {
            Ok((to, cost)) => Ok(Some((to.load.index() as u32, cost))),
            Err(Obstacle::Fault(_)) => Err(Declined),
            Err(_) => Ok(None),
        }
    }

    #[cold]
    pub fn is_finished(&self, node: Node) -> Result<bool, Declined> {
        Ok(self.space.lacking_key(LoadId::numbered(node.load)).is_none()
            && self.space.is_finished(self.state(node)).map_err(|_| Declined)?)
    }

    /// How many loads the space has met, if there is room for them all beside the grid's bytes.
    pub fn loads(&self, bytes_a_load: usize) -> Result<usize, Declined> {
        let (loads, cells) = (self.space.loads().len() as u64, self.cell_bytes.classes.len() as u64);
        let bytes = loads * bytes_a_load as u64 + self.space.loads().bytes();
        if loads > FEW_LOADS && bytes > BYTES_FOR_MANY_LOADS || self.budget.fits(bytes + 2 * cells).is_err() {
            return Err(Declined);
        }
        Ok(loads as usize)
    }

    /// Whether a search that has expanded so many states may go on.
    pub fn allows(&mut self, states: usize) -> Result<(), Declined> {
        let more = states - std::mem::replace(&mut self.reported, states);
        self.budget.tally.add(more, more as u64 * WORK_A_STATE);
        let loads = self.space.loads().len();
        let is_spent = loads > 1 && states.max(loads * STATES_A_LOAD) > self.budget.states;
        if is_spent || self.budget.allows(0).is_err() { Err(Declined) } else { Ok(()) }
    }
}

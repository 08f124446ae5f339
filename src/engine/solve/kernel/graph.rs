//! What the search sees of a puzzle.

use super::Slots;
use crate::engine::machine::{Machine, Moves, Node, Visit};

/// Some states of a machine, and moves between them. Unless it says otherwise, they are the machine's own.
pub trait Graph<'a> {
    fn machine(&mut self) -> &mut Machine<'a>;

    /// In the order that breaks ties.
    fn starts(&mut self) -> Vec<Node> {
        self.machine().starts()
    }

    fn slots(&mut self) -> Slots {
        let machine = self.machine();
        Slots::paged(machine.numbering.len(), if machine.has_one_load() { 1 } else { usize::MAX })
    }

    /// About the most moves that one state can have.
    fn most_moves(&mut self) -> usize {
        self.machine().most_moves
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        self.machine().list(visits, moves);
    }

    /// Whether some of its moves may be those of the machine's table, at the table's prices.
    fn keeps_to_table(&self) -> bool {
        true
    }

    /// Whether it wants [`Self::reach`] to be called.
    fn is_watching(&self) -> bool {
        false
    }

    /// Hears of a cheaper way to a state. Returns the least that is left to pay, or `None` if no best route passes there.
    fn reach(&mut self, _from: Visit, _to: Visit) -> Option<u64> {
        Some(0)
    }

    /// The memory that it holds apart from its machine.
    fn bytes(&self) -> u64 {
        0
    }
}

impl<'a> Graph<'a> for Machine<'a> {
    fn machine(&mut self) -> &mut Self {
        self
    }
}

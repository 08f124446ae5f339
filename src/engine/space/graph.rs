//! What a search sees of a puzzle.

use super::{Loads, State};
use crate::engine::budget::{GaveUp, Tally};
use crate::model::board::{Geometry, Step};
use crate::model::rules::Cost;

/// What the moves of a graph can cost, which decides how it is best searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costs {
    One,
    Whole,
    Fractional,
}

/// States, and the moves between them.
pub trait Graph {
    /// What expanding a state counts as in a budget's tally.
    fn work_a_state(&self) -> u64 {
        Tally::SLOW
    }
    /// Calls `visit` with each, in the order that breaks ties.
    fn starts(&mut self, visit: impl FnMut(State));

    /// Calls `visit` with each move from a state, in the order that breaks ties.
    /// `spent` is what the way to that state has cost.
    fn expand(
        &mut self,
        from: State,
        spent: Cost,
        visit: impl FnMut(Step, State, Cost),
    ) -> Result<(), GaveUp>;

    /// Whether a route may end in a state.
    fn is_finished(&self, state: State) -> Result<bool, GaveUp>;

    fn costs(&self) -> Costs;

    /// The cells that its states stand on.
    fn geometry(&self) -> Geometry;

    /// The loads met so far, by which a search keeps to its budget and says what passed it.
    fn loads(&self) -> &Loads;

    /// The most moves that one state can have.
    fn most_moves(&self) -> usize;

    /// The memory that it holds.
    fn bytes(&self) -> u64;
}

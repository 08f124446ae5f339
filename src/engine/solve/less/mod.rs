//! Ways to search less. Each follows from what the rules read and write, and keeps every cheapest route.

mod beaten;
mod events;
mod glides;
mod pruned;
mod pushes;
mod relaxed;
#[cfg(test)]
mod tests;
mod tour;

use self::events::Events;
use self::pruned::Pruned;
use super::kernel::{self, Along, Graph, Quest, Settled};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Visit};

/// What a search of the board counts as, for each cell. No saving that takes one is tried before so much is spent.
pub const PATIENCE: u64 = 2;
/// Floods hold no memory, so this bounds them. It is some seconds' worth.
const MOST_WORK_AMONG_EVENTS: u64 = 1 << 30;

/// For [`Quest::Routes`], it finds every cheapest way to an end among the machine's own states.
pub fn search(
    machine: &mut Machine,
    quest: Quest,
    patience: u64,
    budget: &Budget,
) -> Result<Settled, GaveUp> {
    if machine.has_few_events() {
        let plain_work = 2 * patience * machine.numbering.len() as u64;
        match kernel::search(machine, quest, &budget.for_work(plain_work)) {
            Err(GaveUp::States { .. }) => {}
            outcome => return outcome,
        }
        let (mut events, bounded) = (Events::new(machine), budget.for_work(MOST_WORK_AMONG_EVENTS));
        match Pruned::search(&mut events, quest, patience, &bounded) {
            Ok(settled) if quest == Quest::LeastCost => return Ok(settled),
            Ok(settled) => {
                let loads = loads_of_best_routes(events, &settled, budget)?;
                drop(settled);
                return kernel::search(&mut Within { machine, loads }, quest, budget);
            }
            // A flood can go farther than any route does, and meet a fault or use up its work there.
            Err(GaveUp::Fault(..) | GaveUp::States { .. }) => {}
            Err(cause) => return Err(cause),
        }
    }
    Pruned::search(machine, quest, patience, budget)
}

/// For each load, whether a cheapest route has it.
fn loads_of_best_routes(mut events: Events, settled: &Settled, budget: &Budget) -> Result<Vec<bool>, GaveUp> {
    let marks = settled.retrace(&mut events, Along::CheapestWays, budget)?;
    let mut loads = vec![false; events.machine().space.loads().len()];
    for (node, ..) in settled.reached(|slot| marks[slot as usize] > 0) {
        loads[node.load as usize] = true;
    }
    Ok(loads)
}

/// The states of some loads. Ties are settled among these, move by move.
struct Within<'m, 'a> {
    machine: &'m mut Machine<'a>,
    loads: Vec<bool>,
}

impl<'a> Graph<'a> for Within<'_, 'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        self.machine
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        self.machine.list(visits, moves);
        moves.retain(|next| self.loads.get(next.to.load as usize) == Some(&true));
    }
}

//! What it would cost to come to some cells if no rule stood in the way.

use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Node, Numbering, Purpose};
use crate::engine::solve::kernel::{self, Graph, Quest};
use crate::model::board::Cell;
use crate::model::problem::Problem;
use crate::model::rules::Effect;

pub const UNREACHED: u32 = u32::MAX;

/// For each cell of a numbering, and then for each set of `targets`: the least that a way from the cell to the set costs.
pub fn costs_to(
    problem: &Problem,
    numbering: &Numbering,
    targets: &[Vec<Cell>],
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let relaxed = Problem { rules: problem.rules.moves_alone(), ..problem.clone() };
    let (terrain, has_cost_rules) =
        (problem.rules.terrain.as_deref(), problem.rules.program.has(Effect::Cost));
    let entry = |cell| terrain.filter(|_| !has_cost_rules).map_or(1, |terrain| terrain.at(cell).cost as u64);
    let (quest, unit) =
        if has_cost_rules { (Quest::Depths, problem.least_cost()) } else { (Quest::Costs, 1) };
    let mut backward =
        Backward { machine: Machine::new(&relaxed, Purpose::Arrivals, budget)?, starts: Vec::new() };
    let mut costs = vec![UNREACHED; numbering.len() * targets.len()];
    for (index, cells) in targets.iter().enumerate() {
        backward.starts = cells.iter().map(|&cell| backward.machine.start_at(cell)).collect();
        let last_entry = cells.iter().map(|&cell| entry(cell)).min().unwrap_or(0);
        // Every such move can be taken back, but the way back enters the other one of its two ends.
        for (node, _, spent) in kernel::search(&mut backward, quest, budget)?.reached(|_| true) {
            let cell = backward.machine.state(node).cell;
            let way_there = (spent.rounded_down().saturating_add(last_entry)).saturating_sub(entry(cell));
            let cost = way_there.saturating_mul(unit).min((UNREACHED - 1).into());
            costs[numbering.number(cell) as usize * targets.len() + index] = cost as u32;
        }
    }
    Ok(costs)
}

struct Backward<'a> {
    machine: Machine<'a>,
    starts: Vec<Node>,
}

impl<'a> Graph<'a> for Backward<'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        &mut self.machine
    }

    fn starts(&mut self) -> Vec<Node> {
        self.starts.clone()
    }
}

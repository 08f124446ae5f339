//! Skips the floor. Where the load matters only at a few cells, one move of this graph goes from one such event to the next.

use rustc_hash::FxHashMap;

use crate::engine::budget::{GaveUp, Tally};
use crate::engine::machine::{Machine, Moves, Node, Sighted, Visit};
use crate::engine::solve::kernel::{Buckets, Graph, Slots};
use crate::model::rules::Cost;

/// A move that ends a stretch of floor.
#[derive(Clone, Copy)]
struct Exit {
    from: u32,
    sighted: Sighted,
}

pub struct Events<'m, 'a> {
    machine: &'m mut Machine<'a>,
    /// The exits from each cell and the cost of the floor before each.
    known: FxHashMap<u32, Vec<(Exit, u64)>>,
    known_bytes: usize,
    exits: Vec<(Exit, u64)>,
    /// The cost of coming to each cell during a flood. Between floods, all are the most.
    costs: Vec<u64>,
    flooded: Vec<u32>,
    queue: Buckets<u32>,
    bucket: Vec<u32>,
}

impl<'m, 'a> Events<'m, 'a> {
    pub fn new(machine: &'m mut Machine<'a>) -> Self {
        let (known, known_bytes, exits, flooded, bucket) = Default::default();
        let costs = vec![u64::MAX; machine.numbering.len()];
        Self { machine, known, known_bytes, exits, costs, flooded, queue: Buckets::new(), bucket }
    }

    /// Finds the exits of the floor round a state.
    fn flood(&mut self, Node { load, cell }: Node) {
        let Self { machine, exits, costs, flooded, queue, bucket, .. } = self;
        let lookup = machine.lookup();
        exits.clear();
        costs[cell as usize] = 0;
        queue.at(0).push(cell);
        while let Some(now) = queue.take_next(bucket) {
            for &from in bucket.iter() {
                if costs[from as usize] < now {
                    continue;
                }
                flooded.push(from);
                lookup.sight_all(Node { load, cell: from }, |sighted| match lookup.floor_cost(sighted) {
                    Some(cost) if now.saturating_add(cost) < costs[sighted.cell as usize] => {
                        costs[sighted.cell as usize] = now + cost;
                        queue.at(now + cost).push(sighted.cell);
                    }
                    None if !sighted.is_refused() => exits.push((Exit { from, sighted }, now)),
                    _ => {}
                });
            }
        }
        machine.questions += flooded.len() as u64 / Tally::SLOW;
        for cell in flooded.drain(..) {
            costs[cell as usize] = u64::MAX;
        }
    }

    fn list_one(&mut self, visit: Visit, index: u8, moves: &mut Moves) -> Result<(), GaveUp> {
        if self.machine.is_finished(visit.node)? {
            moves.ends.push(index);
            return Ok(());
        }
        if !self.known.contains_key(&visit.node.cell) {
            self.flood(visit.node);
            // A move that the table has yet to learn may turn out to be floor.
            if self.exits.iter().all(|(exit, _)| !exit.sighted.is_unknown()) {
                self.known_bytes += size_of_val(&self.exits[..]);
                self.known.insert(visit.node.cell, self.exits.clone());
            }
        }
        for &(Exit { from, sighted }, floor) in self.known.get(&visit.node.cell).unwrap_or(&self.exits) {
            let node = Node { cell: from, ..visit.node };
            if let Some(last) = self.machine.resolve(Visit { node, ..visit }, sighted)? {
                let price = self.machine.price(Cost::whole(floor) + self.machine.prices[last.price as usize]);
                moves.push(last.at_price(price).made_from(index));
            }
        }
        Ok(())
    }
}

impl<'a> Graph<'a> for Events<'_, 'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        self.machine
    }

    fn slots(&mut self) -> Slots {
        Slots::hashed()
    }

    /// A flood counts too, since it takes as long as many moves.
    fn most_moves(&mut self) -> usize {
        self.machine.most_moves * self.machine.events() + self.costs.len() / 16
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        moves.clear();
        for (&visit, index) in visits.iter().zip(0..=u8::MAX) {
            if let Err(fault) = self.list_one(visit, index, moves) {
                moves.fault.get_or_insert((index, fault));
            }
        }
    }

    fn keeps_to_table(&self) -> bool {
        false
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.costs[..]) + self.known_bytes) as u64
    }
}

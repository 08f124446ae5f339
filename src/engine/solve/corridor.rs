//! All the cheapest routes at once: the first, a rival, how many there are, and which cells they touch.

use std::collections::VecDeque;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Answer;
use super::kernel::{Along, Graph, PATIENCE, Settled};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Move, Moves, Node, Visit};
use crate::engine::space::{Leg, Route};
use crate::model::board::CellSet;

/// The mark of a state in which a route ends.
const END: u32 = 1;

/// The states that lie on a cheapest route.
pub struct Corridor<'g, 'a> {
    graph: &'g mut dyn Graph<'a>,
    settled: Settled,
    /// For each slot of the corridor, one more than the fewest steps that are left. The others have 0.
    marks: Vec<u32>,
    moves: Moves,
}

/// Where a route first had a choice, by the number of legs before it, with the best of the other moves.
type Fork = (usize, Node, Move);

impl<'g, 'a> Corridor<'g, 'a> {
    /// Returns `None` if the search found no end.
    pub fn of(
        graph: &'g mut dyn Graph<'a>,
        settled: Settled,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        if settled.ends.is_empty() {
            return Ok(None);
        }
        let marks = settled.retrace(graph, Along::CheapestWays, budget)?;
        Ok(Some(Self { graph, settled, marks, moves: Moves::default() }))
    }

    fn mark(&self, node: Node) -> u32 {
        self.settled.slots.find(node).map_or(0, |slot| self.marks[slot as usize])
    }

    /// The starts of its routes, the best first.
    fn starts(&self) -> Vec<Node> {
        let mut starts: Vec<_> =
            self.settled.starts.iter().copied().filter(|&start| self.mark(start) > 0).collect();
        starts.sort_by_key(|&start| self.mark(start));
        starts
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.settled.reached(|slot| self.marks[slot as usize] > 0).map(|(node, ..)| node)
    }

    pub fn cells(self) -> CellSet {
        let nodes: Vec<_> = self.nodes().collect();
        let machine = self.graph.machine();
        let mut cells = machine.problem().board.geometry.no_cells();
        for node in nodes {
            cells.insert(machine.state(node).cell);
        }
        cells
    }

    /// Lists the moves that keep to the corridor, in the order of ties.
    fn list_onward(&mut self, node: Node) {
        let Self { graph, settled, marks, moves } = self;
        let Some(from) = settled.slots.find(node).filter(|&slot| marks[slot as usize] > END) else {
            return moves.clear();
        };
        let spent = settled.spent(from).unwrap_or_default().rounded_down() as u32;
        graph.list(&[Visit { node, spent, slot: from }], moves);
        moves.retain(|next| {
            let to = settled.slots.find(next.to).filter(|&to| marks[to as usize] > 0);
            to.is_some_and(|to| settled.is_tight(from, next.price, to))
        });
    }

    /// The legs of the best way on from a state. The first choice among them is written to `fork`.
    fn follow(&mut self, mut at: Node, fork: &mut Option<Fork>) -> impl Iterator<Item = Leg> {
        (0..).map_while(move |made| {
            self.list_onward(at);
            let onward = self.moves.all();
            let best_but = |skipped| {
                (0..onward.len()).filter(|&it| Some(it) != skipped).min_by_key(|&it| self.mark(onward[it].to))
            };
            let best = best_but(None)?;
            *fork = fork.or_else(|| Some((made, at, onward[best_but(Some(best))?])));
            let next = onward[best];
            Some(self.graph.machine().leg(std::mem::replace(&mut at, next.to), next))
        })
    }

    fn route_from(&mut self, start: Node) -> (Route, Option<Fork>) {
        let (cell, mut fork) = (self.graph.machine().state(start).cell, None);
        (Route::of_legs(cell, self.follow(start, &mut fork)), fork)
    }

    pub fn answer(mut self) -> Answer {
        let starts = self.starts();
        let (route, fork) = self.route_from(starts[0]);
        Answer { route, is_unique: starts.len() == 1 && fork.is_none() }
    }

    /// Another route as cheap. It begins elsewhere, or it leaves the first route at the first chance.
    pub fn rival(mut self) -> Option<Route> {
        let starts = self.starts();
        if let Some(&other) = starts.get(1) {
            return Some(self.route_from(other).0);
        }
        let (first, fork) = self.route_from(starts[0]);
        let (shared, at, other) = fork?;
        let legs = first.legs().take(shared).chain([self.graph.machine().leg(at, other)]);
        Some(Route::of_legs(first.start(), legs.chain(self.follow(other.to, &mut None))))
    }

    /// Returns `None` if a loop that costs nothing makes them countless.
    ///
    /// A state's count is complete once all the moves into it are counted, and is then dropped, since
    /// each can have thousands of digits. The states of a loop never become complete.
    pub fn count(mut self, budget: &Budget) -> Result<Option<BigUint>, GaveUp> {
        let (nodes, mut uncounted): (Vec<_>, _) = (self.nodes().collect(), vec![0_u32; self.marks.len()]);
        for &node in &nodes {
            self.list_onward(node);
            for next in self.moves.all() {
                uncounted[self.settled.slots.slot(next.to) as usize] += 1;
            }
        }
        let mut partial: FxHashMap<_, _> =
            self.starts().into_iter().map(|start| (start, BigUint::from(1_u8))).collect();
        let is_complete = |&start: &Node, _: &mut _| uncounted[self.settled.slots.slot(start) as usize] == 0;
        let mut complete: VecDeque<_> = partial.extract_if(is_complete).collect();
        let (mut total, mut counted) = (BigUint::ZERO, 0);
        while let Some((node, routes)) = complete.pop_front() {
            counted += 1;
            if counted % PATIENCE == 0 {
                budget.allows((complete.len() + partial.len()) as u64 * routes.bits() / 8)?;
            }
            if self.mark(node) == END {
                total += &routes;
            }
            self.list_onward(node);
            for next in self.moves.all() {
                let sum = partial.remove(&next.to).unwrap_or_default() + &routes;
                let left = &mut uncounted[self.settled.slots.slot(next.to) as usize];
                *left -= 1;
                if *left == 0 {
                    complete.push_back((next.to, sum));
                } else {
                    partial.insert(next.to, sum);
                }
            }
        }
        Ok((counted == nodes.len()).then_some(total))
    }
}

//! What a search has found out, and the one way back through it.

use rustc_hash::FxHashMap;

use super::label::Label;
use super::{Graph, Slots};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::Node;
use crate::engine::pages::Pages;
use crate::model::rules::Cost;

/// Which moves a way back follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Along {
    CheapestWays,
    AnyMove,
}

pub struct Settled {
    pub starts: Vec<Node>,
    pub ends: Vec<Node>,
    /// States that no way back may pass through.
    pub dead_ends: Vec<Node>,
    pub slots: Slots,
    pub(super) loads: usize,
    pub(super) links: Links,
    pub(super) labels: Box<dyn AnyLabels>,
}

pub(super) struct Labels<L> {
    pub of_slot: Pages<L>,
    /// The machine's prices, as labels.
    pub prices: Vec<L>,
}

pub(super) trait AnyLabels {
    fn spent(&self, slot: u32) -> Option<Cost>;
    fn is_no_dearer(&self, slot: u32, other: u32) -> bool;
    fn is_tight(&self, from: u32, price: u32, to: u32) -> bool;
}

impl<L: Label> AnyLabels for Labels<L> {
    fn spent(&self, slot: u32) -> Option<Cost> {
        Some(self.of_slot[slot as usize]).filter(|&label| label != L::default()).map(L::spent)
    }

    fn is_no_dearer(&self, slot: u32, other: u32) -> bool {
        let labels = &self.of_slot[..];
        labels[slot as usize] >= labels[other as usize]
    }

    fn is_tight(&self, from: u32, price: u32, to: u32) -> bool {
        let labels = &self.of_slot[..];
        let (from, to) = (labels[from as usize], labels[to as usize]);
        from >= to && self.prices.get(price as usize).is_some_and(|&price| from.less(price) == to)
    }
}

/// The moves into each slot that the machine's table cannot lead back along.
#[derive(Default)]
pub(super) struct Links {
    /// For each slot, the number of the latest link into it. Links count from 1.
    latest: FxHashMap<u32, u32>,
    /// Each link's state and price, with the number of the one before it into the same slot.
    links: Vec<(Node, u32, u32)>,
}

impl Links {
    pub fn add(&mut self, from: Node, price: u32, to: u32) {
        let earlier = self.latest.insert(to, self.links.len() as u32 + 1).unwrap_or(0);
        self.links.push((from, price, earlier));
    }

    fn leading_to(&self, slot: u32) -> impl Iterator<Item = (Node, u32)> {
        let numbered = |number: u32| self.links.get(number.checked_sub(1)? as usize);
        let latest = self.latest.get(&slot).and_then(|&number| numbered(number));
        std::iter::successors(latest, move |link| numbered(link.2)).map(|link| (link.0, link.1))
    }

    pub fn bytes(&self) -> u64 {
        (10 * self.latest.capacity() + size_of_val(&self.links[..])) as u64
    }
}

impl Settled {
    /// The least cost of coming to the state in a slot, if it has been reached.
    pub fn spent(&self, slot: u32) -> Option<Cost> {
        self.labels.spent(slot)
    }

    /// Returns `None` if no end has been reached.
    pub fn least_cost(&self) -> Option<Cost> {
        self.spent(self.slots.find(*self.ends.first()?)?)
    }

    /// Whether a move is one of the cheapest ways into its state.
    pub fn is_tight(&self, from: u32, price: u32, to: u32) -> bool {
        self.labels.is_tight(from, price, to)
    }

    /// Each state that has been reached and whose slot `is_wanted`, with its slot and its cost.
    pub fn reached(&self, is_wanted: impl Fn(u32) -> bool) -> impl Iterator<Item = (Node, u32, Cost)> {
        let wanted = self.slots.all(self.loads).filter(move |&(_, slot)| is_wanted(slot));
        wanted.filter_map(|(node, slot)| Some((node, slot, self.spent(slot)?)))
    }

    /// Goes back from the ends, breadth first.
    ///
    /// Returns for each slot one more than the fewest moves from it to an end, or 0 if none lead there.
    pub fn retrace<'a>(
        &self,
        graph: &mut dyn Graph<'a>,
        along: Along,
        budget: &Budget,
    ) -> Result<Vec<u32>, GaveUp> {
        let (keeps_to_table, machine) = (graph.keeps_to_table(), &*graph.machine());
        let (sources, mut marks) = (machine.sources(), vec![0; self.slots.len_after(0)]);
        let marked = std::cell::Cell::from_mut(&mut marks[..]).as_slice_of_cells();
        let unmarked =
            |node| Some((node, self.slots.find(node).filter(|&slot| marked[slot as usize].get() == 0)?));
        let (mut level, mut next): (Vec<_>, _) =
            (self.ends.iter().filter_map(|&end| unmarked(end)).collect(), Vec::new());
        for &(_, slot) in &level {
            marked[slot as usize].set(1);
        }
        let barred: Vec<_> = self.dead_ends.iter().filter_map(|&node| unmarked(node)).collect();
        for &(_, slot) in &barred {
            marked[slot as usize].set(u32::MAX);
        }
        while !level.is_empty() {
            budget.allows(0)?;
            for (to, slot) in level.drain(..) {
                let mut follow = |(node, from): (Node, u32), price| {
                    if marked[from as usize].get() == 0
                        && (along == Along::AnyMove || self.is_tight(from, price, slot))
                    {
                        marked[from as usize].set(marked[slot as usize].get() + 1);
                        next.push((node, from));
                    }
                };
                if keeps_to_table {
                    let may_lead_here = |&(_, from): &(Node, u32)| match along {
                        Along::CheapestWays => self.labels.is_no_dearer(from, slot),
                        Along::AnyMove => self.spent(from).is_some(),
                    };
                    let is_wanted = |node| unmarked(node).filter(may_lead_here);
                    machine.moves_into(to, &sources, is_wanted, &mut follow);
                }
                for (from, price) in self.links.leading_to(slot) {
                    if let Some(from) = unmarked(from) {
                        follow(from, price);
                    }
                }
            }
            std::mem::swap(&mut level, &mut next);
        }
        for (_, slot) in barred {
            marks[slot as usize] = 0;
        }
        Ok(marks)
    }
}

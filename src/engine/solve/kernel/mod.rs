//! The one search. It finds the least cost of each state of a [`Graph`], cheapest first.
//!
//! It takes a few hundred states at a time, in passes that do not branch on what they read. In a large maze nearly
//! every state misses the cache, and with no branch to guess, the processor waits for many misses at once.

mod buckets;
mod graph;
mod growth;
mod guard;
mod label;
mod settled;
mod slots;

pub use self::buckets::Buckets;
pub use self::graph::Graph;
pub use self::growth::what_grew;
pub use self::guard::{Guard, PATIENCE};
pub use self::settled::{Along, Settled};
pub use self::slots::Slots;

use self::label::Label;
use self::settled::{Labels, Links};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Node, Visit};
use crate::engine::pages::Pages;
use crate::model::rules::Cost;

/// How many states are taken at once by a search that goes deep first.
const DIVE: usize = 8;

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quest {
    /// Every cheapest way to an end.
    Routes,
    /// One cheapest way to an end, for its cost alone. Costs must be whole.
    LeastCost,
    /// The exact cost of each state that is no dearer than the first end.
    Costs,
    /// The fewest steps to every state.
    Depths,
    /// The same, and every move between the states.
    Moves,
}

impl Quest {
    fn is_by_steps(self) -> bool {
        matches!(self, Self::Depths | Self::Moves)
    }
}

pub fn search<'a>(graph: &mut dyn Graph<'a>, quest: Quest, budget: &Budget) -> Result<Settled, GaveUp> {
    let is_euclidean = graph.machine().problem().rules.is_euclidean();
    let is_too_narrow = |outcome: &Result<_, _>| matches!(outcome, Err(GaveUp::CostOverflow));
    let mut outcome = match quest {
        Quest::Routes if is_euclidean => Search::<u64>::new(graph, quest).run(graph, budget),
        _ => Search::<u16>::new(graph, quest).run(graph, budget),
    };
    if is_too_narrow(&outcome) {
        outcome = Search::<u32>::new(graph, quest).run(graph, budget);
    }
    if is_too_narrow(&outcome) { Search::<u128>::new(graph, quest).run(graph, budget) } else { outcome }
}

struct Search<L> {
    quest: Quest,
    slots: Slots,
    labels: Labels<L>,
    links: Links,
    /// A visit in it is stale if its slot has got a better label since.
    queue: Buckets<Visit>,
    queued: usize,
    /// Whether every move so far has cost 1 and nothing has been put off, so that each bucket is one level.
    is_by_levels: bool,
    ends: Vec<(Node, L)>,
    /// The first faulty rule. It counts unless a route is found that costs no more than the way to it.
    fault: Option<(L, GaveUp)>,
    /// The moves of the batch that is being expanded, and the labels of its visits.
    moves: Moves,
    visit_labels: [L; Moves::BATCH],
    /// The states that those moves improve on, with the visit that each comes from. There is room to spare after them.
    improved: Vec<Visit>,
    improved_from: Vec<u8>,
}

impl<L: Label> Search<L> {
    fn new<'a>(graph: &mut dyn Graph<'a>, quest: Quest) -> Self {
        Self {
            quest,
            slots: graph.slots(),
            labels: Labels { of_slot: Pages::default(), prices: Vec::new() },
            links: Links::default(),
            queue: Buckets::new(),
            queued: 0,
            ends: Vec::new(),
            fault: None,
            is_by_levels: true,
            visit_labels: [L::START; Moves::BATCH],
            moves: Moves::default(),
            improved: Vec::new(),
            improved_from: Vec::new(),
        }
    }

    fn run<'a>(mut self, graph: &mut dyn Graph<'a>, budget: &Budget) -> Result<Settled, GaveUp> {
        let (starts, most_moves, mut bucket) = (graph.starts(), graph.most_moves(), Vec::new());
        let mut guard = Guard::new(graph.machine(), most_moves, budget);
        self.make_room(0);
        for &node in &starts {
            self.make_room(1);
            let slot = self.slots.slot(node);
            self.labels.of_slot[slot as usize] = L::START;
            self.queue.at(0).push(Visit { node, spent: 0, slot });
        }
        self.queued = starts.len();
        let (mut before, mut fresh) = (0, Vec::new());
        while let Some(now) = self.queue.take_next(&mut bucket) {
            let has_ended = !self.ends.is_empty() && !self.quest.is_by_steps();
            let is_later = now > std::mem::replace(&mut before, now);
            if has_ended && self.quest == Quest::LeastCost || is_later && (has_ended || self.fault.is_some())
            {
                break;
            }
            if now > L::MOST_UNITS {
                return Err(GaveUp::CostOverflow);
            }
            // Under a bound, the newest states of a bucket are the nearest to an end.
            if self.quest == Quest::LeastCost && graph.is_watching() && bucket.len() > DIVE {
                let newest = bucket.split_off(bucket.len() - DIVE);
                *self.queue.at(now) = std::mem::replace(&mut bucket, newest);
            }
            if self.is_by_levels && matches!(self.quest, Quest::Routes | Quest::LeastCost) {
                graph.machine().keep_only_ends(&mut bucket);
            }
            for visits in bucket.chunks(guard.batch()) {
                self.queued -= visits.len();
                let visits = self.take_up(visits, &mut fresh);
                self.expand(graph, visits)?;
                if guard.count(visits.len()) {
                    let bytes = self.bytes(graph.machine()) + graph.bytes();
                    guard.look(graph.machine(), &self.slots, bytes)?;
                }
            }
        }
        guard.report(graph.machine());
        self.conclude(starts, graph.machine())
    }

    /// Gives the visits that are not stale, and notes their labels.
    fn take_up<'v>(&mut self, visits: &'v [Visit], fresh: &'v mut Vec<Visit>) -> &'v [Visit] {
        let (labels, mut count) = (&self.labels.of_slot[..], 0);
        if self.is_by_levels {
            self.visit_labels[..visits.len()].fill(labels[visits[0].slot as usize]);
            return visits;
        }
        fresh.resize(fresh.len().max(visits.len()), Visit::default());
        for &visit in visits {
            let label = labels[visit.slot as usize];
            (fresh[count], self.visit_labels[count % Moves::BATCH]) = (visit, label);
            count += usize::from(spent_of(label) == visit.spent);
        }
        &fresh[..count]
    }

    fn expand<'a>(&mut self, graph: &mut dyn Graph<'a>, visits: &[Visit]) -> Result<(), GaveUp> {
        graph.list(visits, &mut self.moves);
        let label_of = |index: u8| self.visit_labels[usize::from(index)];
        self.ends.extend(self.moves.ends.iter().map(|&end| (visits[usize::from(end)].node, label_of(end))));
        self.fault = self.fault.or(self.moves.fault.map(|(index, fault)| (label_of(index), fault)));
        self.learn_prices(graph.machine())?;
        self.is_by_levels &= !graph.is_watching();
        let count = if self.is_by_levels { self.relax::<true>() } else { self.relax::<false>() };
        if self.moves.has_others && matches!(self.quest, Quest::Routes | Quest::Moves) {
            self.link(visits);
        }
        self.enqueue(graph, visits, count);
        Ok(())
    }

    fn learn_prices(&mut self, machine: &Machine) -> Result<(), GaveUp> {
        for index in self.labels.prices.len()..machine.prices.len() {
            let cost = if self.quest.is_by_steps() { Cost::ONE } else { machine.prices[index] };
            self.is_by_levels &= cost == Cost::ONE;
            self.labels.prices.push(L::of(cost).ok_or(GaveUp::CostOverflow)?);
        }
        Ok(())
    }

    fn make_room(&mut self, states: usize) {
        let (labels, needed) = (&mut self.labels.of_slot, self.slots.len_after(states));
        if labels.is_empty() {
            *labels = Pages::with_room_to_spare(needed);
        } else if labels.len() < needed {
            labels.grow(needed, self.slots.len_after(0));
        }
        if self.improved.len() <= states {
            self.improved.resize(2 * states + 1, Visit::default());
            self.improved_from.resize(2 * states + 1, 0);
        }
    }

    /// Makes the moves of the batch, and returns how many states they improve on.
    #[inline(never)]
    fn relax<const IS_BY_LEVELS: bool>(&mut self) -> usize {
        self.make_room(self.moves.all().len());
        let (labels, prices, mut count) = (&mut self.labels.of_slot[..], &self.labels.prices[..], 0);
        let (improved, whole_slot) = (&mut self.improved[..], self.slots.of_whole_loads());
        let improved_from = &mut self.improved_from[..improved.len()];
        let next_level = self.visit_labels[0].less(prices.first().copied().unwrap_or_default());
        for next in self.moves.all() {
            let slot = whole_slot(next.to).unwrap_or_else(|| self.slots.slot(next.to));
            let label = if IS_BY_LEVELS {
                next_level
            } else {
                self.visit_labels[next.from()].less(prices[next.price as usize])
            };
            let known = labels[slot as usize];
            labels[slot as usize] = std::hint::select_unpredictable(label > known, label, known);
            improved[count] = Visit { node: next.to, spent: spent_of(label), slot };
            if !IS_BY_LEVELS {
                improved_from[count] = next.from() as u8;
            }
            count += usize::from(label > known);
        }
        count
    }

    /// Keeps the moves that the table cannot lead back along, if they may be wanted.
    fn link(&mut self, visits: &[Visit]) {
        for next in self.moves.all().iter().filter(|next| !next.is_in_table()) {
            let label = self.visit_labels[next.from()].less(self.labels.prices[next.price as usize]);
            let slot = self.slots.slot(next.to);
            if self.quest == Quest::Moves || label == self.labels.of_slot[slot as usize] {
                self.links.add(visits[next.from()].node, next.price, slot);
            }
        }
    }

    fn enqueue<'a>(&mut self, graph: &mut dyn Graph<'a>, visits: &[Visit], count: usize) {
        let improved = &self.improved[..count];
        let units = |visit: Visit| match visit.spent {
            u32::MAX => self.labels.of_slot[visit.slot as usize].units(),
            spent => spent.into(),
        };
        self.queued += count;
        if let ([first, ..], true) = (improved, self.is_by_levels) {
            self.queue.at(units(*first)).extend_from_slice(improved);
        } else if graph.is_watching() {
            for (&visit, &from) in improved.iter().zip(&self.improved_from) {
                match graph.reach(visits[usize::from(from)], visit) {
                    Some(left) => self.queue.at(units(visit).saturating_add(left)).push(visit),
                    None => self.queued -= 1,
                }
            }
        } else {
            for &visit in improved {
                self.queue.at(units(visit)).push(visit);
            }
        }
    }

    fn conclude(self, starts: Vec<Node>, machine: &Machine) -> Result<Settled, GaveUp> {
        let best = self.ends.iter().map(|end| end.1).max().filter(|_| !self.quest.is_by_steps());
        if let Some((_, fault)) = self.fault.filter(|&(label, _)| best.is_none_or(|best| label > best)) {
            return Err(fault);
        }
        let ends =
            self.ends.iter().filter(|end| best.is_none_or(|best| end.1 == best)).map(|end| end.0).collect();
        let (loads, labels) = (machine.space.loads().len(), Box::new(self.labels));
        let Self { slots, links, .. } = self;
        Ok(Settled { starts, ends, dead_ends: Vec::new(), slots, loads, links, labels })
    }

    fn bytes(&self, machine: &Machine) -> u64 {
        let labels = self.slots.in_use(machine.space.loads().len()) * size_of::<L>();
        (labels + self.queued * size_of::<Visit>() + size_of_val(&self.ends[..])) as u64 + self.links.bytes()
    }
}

#[inline(always)]
fn spent_of(label: impl Label) -> u32 {
    label.units().try_into().unwrap_or(u32::MAX)
}

//! What a search knows after some of its expansions.

use std::sync::Arc;

use super::{Ending, Trace};
use crate::model::board::Cell;
use crate::model::rules::Cost;

const UNSEEN: u32 = u32::MAX;

pub struct Progress {
    pub trace: Arc<Trace>,
    pub expanded: usize,
    /// The entry that stands for each place. Of several states on one, it is the latest.
    shown: Vec<u32>,
    /// The frontier, next first.
    queue: Vec<u32>,
    /// The highest cost and estimate of the whole search, so that scales stay put as it goes on.
    pub highest: [Cost; 2],
}

#[derive(Clone, Copy)]
pub struct Sighting {
    pub place: Cell,
    /// When it was expanded, from 1. One in the frontier has none.
    pub order: Option<usize>,
    pub parent: Option<Cell>,
    pub cost: Cost,
    pub estimate: Option<Cost>,
}

impl Progress {
    pub fn at_end(trace: Trace) -> Self {
        let highest = trace.entries.iter().fold([Cost::ZERO; 2], |[cost, estimate], &entry| {
            [cost.max(entry.cost), estimate.max(trace.estimate(entry).unwrap_or_default())]
        });
        Self::after(Arc::new(trace), usize::MAX, highest)
    }

    /// The same search after only so many expansions.
    pub fn rewound(self: &Arc<Self>, expanded: usize) -> Arc<Self> {
        if expanded == self.expanded {
            return self.clone();
        }
        Arc::new(Self::after(self.trace.clone(), expanded, self.highest))
    }

    fn after(trace: Arc<Trace>, expanded: usize, highest: [Cost; 2]) -> Self {
        let (expanded, entry) = (expanded.min(trace.len()), |index: u32| trace.entries[index as usize]);
        let is_waiting = |&index: &u32| (entry(index).since..entry(index).until).contains(&(expanded as u32));
        let mut queue: Vec<_> = (0..trace.entries.len() as u32).filter(is_waiting).collect();
        queue.sort_by_key(|&index| trace.rank(entry(index)));
        let mut shown = vec![UNSEEN; trace.geometry.rows * trace.geometry.cols];
        for &index in trace.expansions[..expanded].iter().chain(queue.iter().rev()) {
            let shown = &mut shown[entry(index).place as usize];
            // A wall follower's returns would turn the parents into circles.
            if *shown == UNSEEN || !trace.strategy.follows_wall() {
                *shown = index;
            }
        }
        Self { trace, expanded, shown, queue, highest }
    }

    pub fn ending(&self) -> Ending {
        if self.expanded < self.trace.len() { Ending::Halted } else { self.trace.ending }
    }

    pub fn at(&self, place: Cell) -> Option<Sighting> {
        Some(self.shown[self.trace.geometry.index(place)])
            .filter(|&index| index != UNSEEN)
            .map(|index| self.sighting(index))
    }

    /// The cell that was expanded last.
    pub fn latest(&self) -> Option<Sighting> {
        self.trace.expansions[..self.expanded].last().map(|&index| self.sighting(index))
    }

    pub fn queue(&self) -> impl ExactSizeIterator<Item = Sighting> {
        self.queue.iter().map(|&index| self.sighting(index))
    }

    fn sighting(&self, index: u32) -> Sighting {
        let (trace, entry) = (&self.trace, self.trace.entries[index as usize]);
        Sighting {
            place: trace.cell(entry),
            order: Some(entry.until as usize).filter(|&time| time <= self.expanded),
            parent: (index != 0).then(|| trace.cell(trace.entries[entry.parent as usize])),
            cost: entry.cost,
            estimate: trace.estimate(entry),
        }
    }
}

//! Gives each state that is met a place in the arrays of a search.
//!
//! The first few loads have a slot for every cell. In the next thousands, neighbouring cells share a page, which is made
//! when it is first reached. The states of later loads are hashed one by one. So memory follows the states, whether
//! one load has millions of them or millions have a few.

use rustc_hash::FxHashMap;

use crate::engine::machine::Node;

const PAGE: u32 = 16;
/// At most so many loads are whole, and unless there is only one, they have at most so many slots.
const WHOLE_LOADS: usize = 16;
const WHOLE_SLOTS: usize = 1 << 25;
/// The same for the loads that have pages, and the entries of their directory.
const PAGED_LOADS: usize = 1 << 14;
const DIRECTORY: usize = 1 << 24;

pub struct Slots {
    cells: u32,
    whole_loads: u32,
    pages_a_load: usize,
    paged_loads: usize,
    /// The first slot of each page. None begins at 0, so that 0 can mean none.
    directory: Vec<u32>,
    hashed: FxHashMap<Node, u32>,
    len: u32,
}

impl Slots {
    /// This leaves room for the slots that are made between two looks at the budget.
    pub const MOST: usize = 3 << 30;

    /// At most `whole_loads` get a slot for every cell.
    pub fn paged(cells: usize, whole_loads: usize) -> Self {
        let (pages_a_load, whole_loads) =
            (cells.div_ceil(PAGE as usize), whole_loads.min((WHOLE_SLOTS / cells).clamp(1, WHOLE_LOADS)));
        let paged_loads = (DIRECTORY / pages_a_load).clamp(WHOLE_LOADS, PAGED_LOADS);
        let len = (cells * whole_loads).max(1) as u32;
        Self {
            cells: cells as u32,
            whole_loads: whole_loads as u32,
            pages_a_load,
            paged_loads,
            len,
            ..Self::hashed()
        }
    }

    /// For states that are seldom neighbours.
    pub fn hashed() -> Self {
        let (cells, whole_loads, pages_a_load, paged_loads, directory, hashed, len) = Default::default();
        Self { cells, whole_loads, pages_a_load, paged_loads, directory, hashed, len }
    }

    /// Gives the slot of a state in a whole load. A loop can keep it at hand.
    #[inline(always)]
    pub fn of_whole_loads(&self) -> impl Fn(Node) -> Option<u32> + use<> {
        let (cells, whole_loads) = (self.cells, self.whole_loads);
        move |node| (node.load < whole_loads).then(|| node.load * cells + node.cell)
    }

    #[inline(always)]
    fn entry(&self, node: Node) -> Option<usize> {
        let load = (node.load - self.whole_loads) as usize;
        (load < self.paged_loads).then(|| load * self.pages_a_load + (node.cell / PAGE) as usize)
    }

    /// A state that has not been met may have a slot all the same.
    #[inline(always)]
    pub fn find(&self, node: Node) -> Option<u32> {
        self.of_whole_loads()(node).or_else(|| match self.entry(node) {
            Some(entry) => {
                self.directory.get(entry).filter(|&&first| first > 0).map(|first| first + node.cell % PAGE)
            }
            None => self.hashed.get(&node).copied(),
        })
    }

    #[inline(always)]
    pub fn slot(&mut self, node: Node) -> u32 {
        self.find(node).unwrap_or_else(|| self.make(node))
    }

    #[inline(never)]
    fn make(&mut self, node: Node) -> u32 {
        let first = self.len;
        let Some(entry) = self.entry(node) else {
            self.hashed.insert(node, first);
            self.len += 1;
            return first;
        };
        self.directory.resize(self.directory.len().max((entry + 1).next_multiple_of(self.pages_a_load)), 0);
        (self.directory[entry], self.len) = (first, first + PAGE);
        first + node.cell % PAGE
    }

    /// One more than the last slot, once so many more states have been met, at most.
    pub fn len_after(&self, states: usize) -> usize {
        self.len as usize + states * PAGE as usize
    }

    /// How many slots take memory while there are so many loads.
    pub fn in_use(&self, loads: usize) -> usize {
        self.len as usize - (self.whole_loads as usize).saturating_sub(loads) * self.cells as usize
    }

    /// Each slot of so many loads, with its state, in no order.
    pub fn all(&self, loads: usize) -> impl Iterator<Item = (Node, u32)> {
        let run = |load, cell: u32, slot: u32, length| {
            (0..length).map(move |at| (Node { load, cell: cell + at }, slot + at))
        };
        let whole =
            (0..self.whole_loads).take(loads).map(move |load| run(load, 0, load * self.cells, self.cells));
        let paged = self.directory.chunks(self.pages_a_load.max(1)).zip(self.whole_loads..).flat_map(
            move |(pages, load)| {
                pages
                    .iter()
                    .zip(0..)
                    .filter(|(first, _)| **first > 0)
                    .map(move |(&first, page)| run(load, page * PAGE, first, PAGE))
            },
        );
        whole.chain(paged).flatten().chain(self.hashed.iter().map(|(&node, &slot)| (node, slot)))
    }

    pub fn bytes(&self) -> u64 {
        4 * self.directory.len() as u64 + 15 * self.hashed.capacity() as u64
    }
}

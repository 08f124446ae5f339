//! Expands a few hundred states at a time, in passes that do not branch on what they read.
//!
//! In a large maze nearly every state misses the cache, and whether a move is open or new is a coin toss.
//! With no branch to guess, the processor waits for many misses at once.

use super::map::Map;
use super::table::{Landing, LandingTable};
use super::{DenseLabel, Node};

pub const NODES: usize = 256;
const MOVES: usize = 8 * NODES;

/// For each set of ways, its members from the lowest, and how many they are.
static WAYS: [([u16; 8], u16); 256] = {
    let (mut table, mut bit) = ([([0; 8], 0); 256], 0);
    while bit < 256 * 8 {
        let (ways, count) = &mut table[bit / 8];
        if (bit / 8) >> (bit % 8) & 1 == 1 {
            ways[*count as usize] = (bit % 8) as u16;
            *count += 1;
        }
        bit += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub struct BatchStart<L> {
    pub node: Node,
    /// Where its entries begin in the table.
    pub leaving: usize,
    label: L,
}

pub struct Batch<L> {
    origins: [BatchStart<L>; NODES],
    /// Eight times the origin's index, plus the way. The spare end takes writes that are not kept.
    moves: [u16; MOVES + 8],
    listed: usize,
    made: usize,
    improved: [(Node, L); MOVES],
    kept: usize,
}

impl<L: DenseLabel> Batch<L> {
    pub fn new() -> Box<Self> {
        let (origins, improved) = ([BatchStart::default(); NODES], [Default::default(); MOVES]);
        Box::new(Self { origins, moves: [0; MOVES + 8], listed: 0, made: 0, improved, kept: 0 })
    }

    /// Lists the moves of the nodes that `is_expanded` accepts, given each one's label and class.
    #[inline(always)]
    pub fn list(
        &mut self,
        nodes: &[Node],
        (map, table, labels): (&Map, &LandingTable<L>, &[Box<[L]>]),
        mut is_expanded: impl FnMut(Node, L, u8) -> bool,
    ) {
        let mut listed = 0;
        for ((origin, &node), index) in self.origins.iter_mut().zip(nodes).zip(0_u16..) {
            let (label, class) =
                (labels[node.load as usize][node.cell as usize], map.classes[node.cell as usize]);
            *origin = BatchStart { node, leaving: table.leaving(node.load, class), label };
            let (ways, count) = &WAYS[usize::from(map.exits[node.cell as usize])];
            self.moves[listed..][..8]
                .iter_mut()
                .zip(ways)
                .for_each(|(listed, way)| *listed = 8 * index + way);
            listed += usize::from(*count) * usize::from(is_expanded(node, label, class));
        }
        (self.listed, self.made, self.kept) = (listed, 0, 0);
    }

    /// Makes the listed moves. It stops before one that the table does not know, and can go on from there.
    #[inline(never)]
    pub fn relax(
        &mut self,
        map: &Map,
        table: &LandingTable<L>,
        labels: &mut [Box<[L]>],
    ) -> Option<(BatchStart<L>, usize)> {
        let mut kept = self.kept;
        for (index, &listed) in self.moves[self.made..self.listed].iter().enumerate() {
            let (origin, way) = (&self.origins[usize::from(listed / 8) % NODES], usize::from(listed % 8));
            let cell = map.ahead(origin.node.cell, way);
            let Landing { load, cost } = table.entry(origin.leaving, map.classes[cell as usize], way);
            let Some(labels) = labels.get_mut(load as usize) else {
                (self.made, self.kept) = (self.made + index, kept);
                return Some((*origin, way));
            };
            let (offered, known) = (origin.label.less(cost), labels[cell as usize]);
            let is_better = offered > known;
            labels[cell as usize] = std::hint::select_unpredictable(is_better, offered, known);
            self.improved[kept % MOVES] = (Node { load, cell }, offered);
            kept += usize::from(is_better & !offered.is_queued_as(known));
        }
        self.kept = kept;
        None
    }

    /// The states that have to be queued, with their labels.
    pub fn improved(&self) -> &[(Node, L)] {
        &self.improved[..self.kept]
    }
}

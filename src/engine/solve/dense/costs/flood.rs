//! Finds the least cost of every state that is no dearer than the cheapest end.

use super::batch::{self, Batch, BatchStart};
use super::buckets::Buckets;
use super::map::Map;
use super::table::{Landing, LandingTable};
use super::{CellBytes, Declined, DenseLabel, Node, Rulings};

pub struct Flood<'a, L> {
    pub cell_bytes: &'a CellBytes<'a>,
    pub map: Map<'a>,
    pub rulings: Rulings<'a>,
    pub table: LandingTable<L>,
    /// By load, and then by cell.
    pub labels: Vec<Box<[L]>>,
    buckets: Buckets,
    expanded: usize,
}

impl<'a, L: DenseLabel> Flood<'a, L> {
    pub fn new(cell_bytes: &'a CellBytes, rulings: Rulings<'a>) -> Result<Self, Declined> {
        let (start, map, table) = (cell_bytes.start(), Map::of(cell_bytes), LandingTable::new(cell_bytes));
        let buckets = Buckets::starting_with(start);
        let mut flood = Self { cell_bytes, map, rulings, table, labels: Vec::new(), buckets, expanded: 0 };
        flood.add_loads()?;
        flood.labels[0][start.cell as usize] = L::START;
        Ok(flood)
    }

    /// Returns the states in which a cheapest route ends.
    pub fn run(&mut self) -> Result<Vec<Node>, Declined> {
        let (mut nodes, mut ends, mut batch) = (Vec::new(), Vec::new(), Batch::new());
        let mut last = u64::MAX;
        while let Some(now) = self.buckets.take_next(&mut nodes).filter(|&now| now <= last) {
            for nodes in nodes.chunks(batch::NODES) {
                self.list_moves(nodes, now, &mut batch, &mut ends)?;
                while let Some((origin, way)) = batch.relax(&self.map, &self.table, &mut self.labels) {
                    self.learn(origin, way)?;
                }
                for &(node, label) in batch.improved() {
                    self.buckets.push(label.bucket(), node);
                }
            }
            last = if ends.is_empty() { last } else { now };
            self.rulings.allows(self.expanded)?;
            if now > L::MOST_UNITS {
                return Err(Declined);
            }
        }
        let best = ends.iter().map(|&end| self.label(end)).max();
        ends.retain(|&end| Some(self.label(end)) == best);
        Ok(ends)
    }

    pub fn label(&self, node: Node) -> L {
        self.labels[node.load as usize][node.cell as usize]
    }

    #[inline(never)]
    fn list_moves(
        &mut self,
        nodes: &[Node],
        now: u64,
        batch: &mut Batch<L>,
        ends: &mut Vec<Node>,
    ) -> Result<(), Declined> {
        let (mut expanded, mut is_faulty) = (0, false);
        batch.list(nodes, (&self.map, &self.table, &self.labels), |node, label, class| {
            // Otherwise a cheaper way has since put it in an earlier bucket.
            let is_due = label.bucket() == now;
            expanded += usize::from(is_due);
            if self.cell_bytes.may_end[usize::from(class)] && is_due {
                match self.rulings.is_finished(node) {
                    Ok(false) => return true,
                    Ok(true) => ends.push(node),
                    Err(_) => is_faulty = true,
                }
                return false;
            }
            is_due
        });
        self.expanded += expanded;
        if is_faulty { Err(Declined) } else { Ok(()) }
    }

    /// Asks the space about a move that the table does not know.
    fn learn(&mut self, origin: BatchStart<L>, way: usize) -> Result<(), Declined> {
        let entry = match self.rulings.advance(origin.node, self.cell_bytes.steps[way])? {
            Some((load, cost)) => {
                self.buckets.make_room(cost.rounded_down())?;
                Landing { load, cost: L::of(cost).ok_or(Declined)? }
            }
            None => Landing::REFUSED,
        };
        let entered = self.map.classes[self.map.ahead(origin.node.cell, way) as usize];
        self.table.set(origin.leaving, entered, way, entry);
        self.add_loads()
    }

    /// Makes room for the loads that the space has met.
    fn add_loads(&mut self) -> Result<(), Declined> {
        let cells = self.map.exits.len();
        for _ in self.labels.len()..self.rulings.loads(cells * size_of::<L>() + self.table.bytes_a_load())? {
            self.labels.push(vec![L::default(); cells].into());
            self.table.add_load();
        }
        Ok(())
    }
}

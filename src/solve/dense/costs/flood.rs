//! Finds the least cost of every state that is no dearer than the cheapest end.

use super::batch::{self, Batch, Origin};
use super::buckets::Buckets;
use super::chart::Chart;
use super::table::{Entry, Table};
use super::{Declined, Label, Node};
use crate::budget::Budget;
use crate::maze::program::Fault;
use crate::solve::search::STATES_A_LOAD;
use crate::space::{LoadId, Obstacle, Space, State};

/// Many loads suggest few cells in each, which the plain search keeps in less memory.
const FEW_LOADS: u64 = 20;
const BYTES_FOR_MANY_LOADS: u64 = 256 << 20;

pub struct Flood<'a, L> {
    pub chart: &'a Chart<'a>,
    pub space: Space<'a>,
    pub table: Table<L>,
    /// By load, and then by cell.
    pub labels: Vec<Box<[L]>>,
    buckets: Buckets,
    expanded: usize,
    budget: &'a Budget,
}

impl<'a, L: Label> Flood<'a, L> {
    pub fn new(chart: &'a Chart, budget: &'a Budget) -> Result<Self, Declined> {
        let start = Node { load: 0, cell: chart.grid.floor.index(chart.grid.start) as u32 };
        let (space, table) = (Space::new(chart.grid).without_spreads(), Table::new(chart));
        let mut flood = Self {
            chart,
            space,
            table,
            labels: Vec::new(),
            buckets: Buckets::starting_with(start),
            expanded: 0,
            budget,
        };
        flood.add_loads()?;
        flood.labels[0][start.cell as usize] = L::START;
        Ok(flood)
    }

    /// Returns the states in which a cheapest route ends.
    pub fn run(&mut self) -> Result<Vec<Node>, Declined> {
        let (mut nodes, mut ends, mut batch) = (Vec::new(), Vec::new(), Batch::new());
        let mut last = u64::MAX;
        while let Some(now) = self.buckets.take_next(&mut nodes).filter(|&now| now <= last) {
            self.drop_burnt(&mut nodes, now);
            for nodes in nodes.chunks(batch::NODES) {
                self.list_moves(nodes, now, &mut batch, &mut ends)?;
                while let Some((origin, way)) = batch.relax(self.chart, &self.table, &mut self.labels) {
                    self.learn(origin, way)?;
                }
                batch
                    .improved()
                    .iter()
                    .for_each(|&(node, label)| self.buckets.push(label.bucket(now + 1), node));
            }
            last = if ends.is_empty() { last } else { now };
            let is_over_budget = self.labels.len() > 1
                && self.expanded.max(self.labels.len() * STATES_A_LOAD) > self.budget.states;
            if is_over_budget || now > L::MOST_UNITS || self.budget.allows(0).is_err() {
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

    fn state(&self, node: Node) -> State {
        State { cell: self.chart.grid.floor.cell_at(node.cell as usize), load: LoadId::numbered(node.load) }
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
        batch.list(nodes, (self.chart, &self.table, &self.labels), |node, label, class| {
            // Otherwise a cheaper way has since put it in an earlier bucket.
            let is_due = label.bucket(now) == now;
            expanded += usize::from(is_due);
            if self.chart.may_end[usize::from(class)] && is_due {
                match self.is_finished(node) {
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

    #[cold]
    fn is_finished(&self, node: Node) -> Result<bool, Fault> {
        Ok(self.space.lacking_key(LoadId::numbered(node.load)).is_none()
            && self.space.is_finished(self.state(node))?)
    }

    /// Asks the space about a move that the table does not know.
    fn learn(&mut self, origin: Origin<L>, way: usize) -> Result<(), Declined> {
        let entry = match self.space.advance(self.state(origin.node), self.chart.steps[way]) {
            Ok((to, cost)) => {
                self.buckets.make_room(cost.rounded_down())?;
                Entry { load: to.load.index() as u32, cost: L::of(cost).ok_or(Declined)? }
            }
            Err(Obstacle::Fault(_)) => return Err(Declined),
            Err(_) => Entry::REFUSED,
        };
        let entered = self.chart.classes[self.chart.ahead(origin.node.cell, way) as usize];
        self.table.set(origin.leaving, entered, way, entry);
        self.add_loads()
    }

    /// Makes room for the loads that the space has met.
    fn add_loads(&mut self) -> Result<(), Declined> {
        let (loads, cells) = (self.space.loads().len() as u64, self.chart.exits.len());
        let bytes = loads * (cells as u64 * size_of::<L>() as u64 + self.table.bytes_a_load());
        if loads > FEW_LOADS && bytes > BYTES_FOR_MANY_LOADS
            || self.budget.fits(bytes + 2 * cells as u64).is_err()
        {
            return Err(Declined);
        }
        while self.labels.len() < self.space.loads().len() {
            self.labels.push(vec![L::default(); cells].into());
            self.table.add_load();
        }
        Ok(())
    }

    /// What spreads is not in the table. Every move costs 1 here, so a cost is a time.
    fn drop_burnt(&mut self, nodes: &mut Vec<Node>, now: u64) {
        for spread in self.chart.grid.rules.program.iter().flat_map(|program| &program.spreads) {
            nodes.retain(|node| {
                let is_burnt = now > 0 && u64::from(spread.arrivals[node.cell as usize]) <= now;
                if is_burnt {
                    self.labels[node.load as usize][node.cell as usize] = L::default();
                }
                !is_burnt
            });
        }
    }
}

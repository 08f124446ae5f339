//! Finds the least cost of every state that is no dearer than the cheapest end.

use super::buckets::Buckets;
use super::chart::Chart;
use super::table::{Entry, Table};
use super::{Declined, Label, Node};
use crate::budget::Budget;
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
    budget: &'a Budget,
}

impl<'a, L: Label> Flood<'a, L> {
    pub fn new(chart: &'a Chart, budget: &'a Budget) -> Result<Self, Declined> {
        let start = Node { load: 0, cell: chart.grid.floor.index(chart.grid.start) as u32 };
        let (space, table) = (Space::new(chart.grid).without_spreads(), Table::new(chart));
        let mut flood =
            Self { chart, space, table, labels: Vec::new(), buckets: Buckets::starting_with(start), budget };
        flood.add_loads()?;
        flood.labels[0][start.cell as usize] = L::START;
        Ok(flood)
    }

    /// Returns the states in which a cheapest route ends.
    pub fn run(&mut self) -> Result<Vec<Node>, Declined> {
        let (mut nodes, mut ends, mut expanded) = (Vec::new(), Vec::new(), 0);
        let mut last = u64::MAX;
        while let Some(now) = self.buckets.take_next(&mut nodes).filter(|&now| now <= last) {
            self.drop_burnt(&mut nodes, now);
            let mut rest = &nodes[..];
            while let Some(node) = self.expand_all(&mut rest, now, &mut expanded) {
                if self.space.is_finished(self.state(node)).map_err(|_| Declined)? {
                    ends.push(node);
                    last = now;
                } else {
                    self.expand_slowly(node)?;
                }
            }
            let is_over_budget =
                self.labels.len() > 1 && expanded.max(self.labels.len() * STATES_A_LOAD) > self.budget.states;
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

    pub fn state(&self, node: Node) -> State {
        State { cell: self.chart.grid.floor.cell_at(node.cell as usize), load: LoadId::numbered(node.load) }
    }

    /// Takes nodes off the front, up to one that needs more than a glance.
    #[inline(never)]
    fn expand_all(&mut self, nodes: &mut &[Node], now: u64, expanded: &mut usize) -> Option<Node> {
        while let Some(&node) = nodes.split_off_first() {
            // A cheaper way has put it in an earlier bucket since.
            if (L::START - self.label(node)).whole_units() != now {
                continue;
            }
            *expanded += 1;
            let class = self.chart.squares[node.cell as usize].class;
            if self.chart.may_end[usize::from(class)] || self.expand(node).is_err() {
                return Some(node);
            }
        }
        None
    }

    /// Stops at a way that the table does not know. Doing it twice does no harm.
    #[inline(always)]
    fn expand(&mut self, node: Node) -> Result<(), usize> {
        let (chart, label) = (self.chart, self.label(node));
        let square = chart.squares[node.cell as usize];
        let (rows, mut exits) = (self.table.leaving(node.load, square.class), square.exits);
        while exits != 0 {
            let way = exits.trailing_zeros() as usize;
            exits &= exits - 1;
            let cell = chart.ahead(node.cell, way);
            let Entry { load, cost } = rows[usize::from(chart.squares[cell as usize].class)][way];
            let known = &mut self.labels.get_mut(load as usize).ok_or(way)?[cell as usize];
            let offered = label.less(cost);
            if offered > *known {
                let [time, queued] = [offered, *known].map(|label| (L::START - label).whole_units());
                *known = offered;
                if time != queued {
                    self.buckets.push(time, Node { load, cell });
                }
            }
        }
        Ok(())
    }

    fn expand_slowly(&mut self, node: Node) -> Result<(), Declined> {
        while let Err(way) = self.expand(node) {
            let entry = match self.space.advance(self.state(node), self.chart.steps[way]) {
                Ok((to, cost)) => {
                    self.buckets.make_room(cost.rounded_down())?;
                    Entry { load: to.load.index() as u32, cost: L::of(cost).ok_or(Declined)? }
                }
                Err(Obstacle::Fault(_)) => return Err(Declined),
                Err(_) => Entry::REFUSED,
            };
            self.add_loads()?;
            let cells = [node.cell, self.chart.ahead(node.cell, way)];
            self.table.set(node.load, cells.map(|cell| self.chart.squares[cell as usize].class), way, entry);
        }
        Ok(())
    }

    /// Makes room for the loads that the space has met.
    fn add_loads(&mut self) -> Result<(), Declined> {
        let (loads, cells) = (self.space.loads().len() as u64, self.chart.squares.len());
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

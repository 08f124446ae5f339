//! A graph without the states that are beaten, and with a bound on what is left from each of the others.
//!
//! A bound takes searches of its own. So it is worked out only once the search has taken as long as those would.

use super::beaten::Records;
use super::glides::Glides;
use super::pushes::Pushes;
use super::tour::Tour;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Node, Visit};
use crate::engine::solve::kernel::{self, Graph, Quest, Settled, Slots};

pub struct Pruned<'g, 'a> {
    graph: &'g mut dyn Graph<'a>,
    budget: &'g Budget,
    /// The tally's work at which pruning begins, until it has.
    due: Option<u64>,
    /// It is 1 if a state that only ties with another counts as beaten, since one route will do.
    tie: u32,
    records: Option<Records>,
    tour: Option<Tour>,
    pushes: Option<Pushes>,
    glides: Option<Glides>,
}

impl<'g, 'a> Pruned<'g, 'a> {
    /// `patience` is the work for each cell that a search of the board counts as.
    pub fn search(
        graph: &'g mut dyn Graph<'a>,
        quest: Quest,
        patience: u64,
        budget: &'g Budget,
    ) -> Result<Settled, GaveUp> {
        let machine = graph.machine();
        let work = patience * machine.numbering.len() as u64 * Tour::searches(machine).unwrap_or(1) as u64;
        let (due, tie) = (Some(budget.tally.work() + work), (quest == Quest::LeastCost).into());
        let mut pruned =
            Self { graph, budget, due, tie, records: None, tour: None, pushes: None, glides: None };
        kernel::search(&mut pruned, quest, budget)
    }

    #[cold]
    fn begin(&mut self) {
        let machine = self.graph.machine();
        self.due = None;
        self.records = Records::of(machine);
        // If the budget is spent, the search's own guard will say so.
        self.tour = Tour::searches(machine).and_then(|_| Tour::of(machine, self.budget).ok());
        self.pushes = Pushes::goal(machine).map(|goal| Pushes::of(machine, goal));
        self.glides = Glides::of(machine);
    }
}

impl<'a> Graph<'a> for Pruned<'_, 'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        self.graph.machine()
    }

    fn starts(&mut self) -> Vec<Node> {
        // A search may begin again with wider labels, and must not be beaten by its own first try.
        self.records = self.records.take().and_then(|_| Records::of(self.graph.machine()));
        self.graph.starts()
    }

    fn slots(&mut self) -> Slots {
        self.graph.slots()
    }

    fn most_moves(&mut self) -> usize {
        self.graph.most_moves()
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        self.graph.list(visits, moves);
        if self.due.is_some_and(|due| self.budget.tally.work() >= due)
            && self.machine().space.loads().len() > 1
        {
            self.begin();
        }
        if let Some(records) = &mut self.records {
            let machine = self.graph.machine();
            records.catch_up(machine);
            moves.retain(|next| {
                let price = machine.prices[next.price as usize].rounded_down().try_into().unwrap_or(u32::MAX);
                !records
                    .beat(next.to, visits[next.from()].spent.saturating_add(price).saturating_add(self.tie))
            });
        }
    }

    fn is_watching(&self) -> bool {
        self.records.is_some() || self.tour.is_some() || self.pushes.is_some() || self.glides.is_some()
    }

    fn reach(&mut self, _: Visit, to: Visit) -> Option<u64> {
        if let Some(records) = &mut self.records {
            records.note(to.node, to.spent);
        }
        let machine = &*self.graph.machine();
        let by_tour = self.tour.as_mut().map_or(Some(0), |tour| tour.least_left(machine, to.node))?;
        let by_pushes =
            self.pushes.as_mut().map_or(Some(0), |pushes| pushes.least_left(machine, to.node.load))?;
        let by_glides =
            self.glides.as_ref().map_or(Some(0), |glides| glides.least_left(machine, to.node.load))?;
        Some(by_tour.max(by_pushes).max(by_glides))
    }

    fn bytes(&self) -> u64 {
        self.graph.bytes()
            + self.records.as_ref().map_or(0, Records::bytes)
            + self.tour.as_ref().map_or(0, Tour::bytes)
            + self.pushes.as_ref().map_or(0, Pushes::bytes)
    }
}

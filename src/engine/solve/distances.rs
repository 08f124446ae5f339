use super::kernel::{self, Graph, Quest};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Node, Purpose, Visit};
use crate::model::board::{Cell, Geometry};
use crate::model::problem::Problem;
use crate::model::rules::Cost;

const NO_STEPS: u32 = u32::MAX;
const NO_COST: Cost = Cost(u128::MAX);

/// The least cost of coming from the start to each place.
#[derive(Debug)]
pub struct Distances {
    geometry: Geometry,
    table: DistanceTable,
    farthest: Cost,
}

#[derive(Debug)]
enum DistanceTable {
    Steps(Vec<u32>),
    Costs(Vec<Cost>),
}

impl Distances {
    pub fn of(problem: &Problem, budget: &Budget) -> Result<Self, GaveUp> {
        let (geometry, has_costs) = (problem.board.geometry, problem.rules.has_costs());
        problem.has_walker().then_some(()).ok_or(GaveUp::NoWalker)?;
        problem.start_cells().next().ok_or(GaveUp::NoStart)?;
        let places = geometry.rows * geometry.cols;
        let bytes = places as u64 * if has_costs { size_of::<Cost>() } else { size_of::<u32>() } as u64;
        budget.fits(bytes)?;
        let table = if has_costs {
            DistanceTable::Costs(vec![NO_COST; places])
        } else {
            DistanceTable::Steps(vec![NO_STEPS; places])
        };
        let mut distances = Self { geometry, table, farthest: Cost::ZERO };
        if problem.rules.is_plain() {
            problem.board.spread(&problem.start_cells().collect::<Vec<_>>(), |cell, steps| {
                let cost = Cost::whole(steps.into());
                if steps % 256 == 255 && cost > distances.farthest {
                    budget.allows(bytes)?;
                }
                distances.lower(cell, cost);
                distances.farthest = cost;
                Ok(())
            })?;
        } else {
            arrivals(problem, budget, |place, cost| distances.lower(place, cost))?;
            let costs = geometry.cells().filter_map(|place| distances.at(place));
            distances.farthest = costs.max().unwrap_or_default();
        }
        Ok(distances)
    }

    #[inline]
    fn lower(&mut self, place: Cell, cost: Cost) {
        let index = self.geometry.index(place);
        match &mut self.table {
            DistanceTable::Steps(steps) => steps[index] = steps[index].min(cost.rounded_down() as u32),
            DistanceTable::Costs(costs) => costs[index] = costs[index].min(cost),
        }
    }

    #[inline]
    pub fn at(&self, place: Cell) -> Option<Cost> {
        let index = self.geometry.index(place);
        match &self.table {
            DistanceTable::Steps(steps) => {
                (steps[index] != NO_STEPS).then(|| Cost::whole(steps[index].into()))
            }
            DistanceTable::Costs(costs) => Some(costs[index]).filter(|&cost| cost != NO_COST),
        }
    }

    pub fn farthest(&self) -> Cost {
        self.farthest
    }
}

/// Calls `visit` with costs at which places can be reached. Each such place comes with its least, among others.
pub(super) fn arrivals(
    problem: &Problem,
    budget: &Budget,
    mut visit: impl FnMut(Cell, Cost),
) -> Result<(), GaveUp> {
    let problem = &*problem.simplified();
    budget.share_with(|budget| {
        let machine = Machine::new(problem, Purpose::Arrivals, budget)?;
        let mut coverage = Coverage { is_visited: Vec::new(), left: 0, machine };
        let settled = kernel::search(&mut coverage, Quest::Costs, budget)?;
        for (node, _, cost) in settled.reached(|_| true) {
            visit(coverage.machine.state(node).cell, cost);
        }
        Ok(())
    })
}

/// A counter may never run out, so this graph has its end on the last cell that is left to visit.
struct Coverage<'a> {
    machine: Machine<'a>,
    is_visited: Vec<bool>,
    left: usize,
}

impl<'a> Graph<'a> for Coverage<'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        &mut self.machine
    }

    fn starts(&mut self) -> Vec<Node> {
        (self.is_visited, self.left) = (vec![false; self.machine.numbering.len()], self.machine.open_cells());
        self.machine.starts()
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        self.machine.list(visits, moves);
        for visit in visits {
            self.left -=
                usize::from(!std::mem::replace(&mut self.is_visited[visit.node.cell as usize], true));
        }
        moves.ends.extend((self.left == 0 && !visits.is_empty()).then_some(0));
    }
}

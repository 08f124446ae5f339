use super::search::{Search, Verdict};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::solve::Ways;
use crate::engine::space::Moves;
use crate::model::board::{Cell, Geometry};
use crate::model::problem::Problem;
use crate::model::rules::{Cost, Effect};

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
                distances.record(cell, cost);
                Ok(())
            })?;
        } else {
            first_arrivals(problem, budget, |place, cost| distances.record(place, cost))?;
        }
        Ok(distances)
    }

    /// Places come nearest first.
    #[inline]
    fn record(&mut self, place: Cell, cost: Cost) {
        match &mut self.table {
            DistanceTable::Steps(steps) => steps[self.geometry.index(place)] = cost.rounded_down() as u32,
            DistanceTable::Costs(costs) => costs[self.geometry.index(place)] = cost,
        }
        self.farthest = cost;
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

/// Calls `visit` once for each place that can be reached, nearest first.
pub(super) fn first_arrivals(
    problem: &Problem,
    budget: &Budget,
    mut visit: impl FnMut(Cell, Cost),
) -> Result<(), GaveUp> {
    let geometry = problem.board.geometry;
    let can_break = problem.rules.program.has(Effect::Break);
    // A counter may never run out, so the search ends once no place is left to reach.
    let may_enter =
        |&place: &_| problem.board.is_floor(place) || can_break && !problem.board.is_outside(place);
    let mut left = geometry.cells().filter(may_enter).count();
    let mut reached = geometry.no_cells();
    Search::new(Moves::for_cheapest_first(problem), Ways::First, budget).explore_by_cost(|_, state, cost| {
        let place = state.state().cell;
        if !reached.contains(place) {
            reached.insert(place);
            visit(place, cost);
            left -= 1;
        }
        Ok(if left == 0 { Verdict::Stop } else { Verdict::Expand })
    })
}

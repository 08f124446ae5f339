//! The fewest walls whose removal opens a route.

use super::frontier::Tiers;
use super::search::{Search, Verdict};
use crate::budget::Budget;
use crate::maze::{Cell, Cost, Grid};
use crate::space::{Space, Walls};

/// A hint is not worth more loads than these.
const LOADS: usize = 256;
/// Unless they make no more states than these.
const SMALL_SEARCH: usize = 100_000;

/// The walls in reading order, unless there are none or they are too hard to find.
///
/// A route that fetches a key may pass one wall twice and so count it twice. The walls then still
/// open a route, but may not be the fewest.
pub fn fewest_walls(grid: &Grid, spare_ring: bool, budget: &Budget) -> Option<Vec<Cell>> {
    let mut search = Search::new(Space::new(grid).with_walls(Walls::Openable { spare_ring }), budget);
    let (mut end, most_loads) = (None, LOADS.max(SMALL_SEARCH / (grid.geometry.rows * grid.geometry.cols)));
    let explored = search.explore(&mut Tiers::default(), |space, visit, _| {
        end = space.is_finished(visit.state())?.then_some(visit.slot);
        Ok(if end.is_some() || space.loads().len() > most_loads { Verdict::Stop } else { Verdict::Expand })
    });
    let route = search.route_to(explored.ok().and(end)?);
    let mut walls: Vec<_> = route
        .legs()
        .filter(|leg| leg.cost != Cost::ZERO)
        .flat_map(|leg| route.crossed(leg))
        .filter(|&cell| !grid.floor.contains(cell))
        .collect();
    walls.sort();
    walls.dedup();
    Some(walls)
}

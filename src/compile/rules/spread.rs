use std::collections::VecDeque;

use crate::maze::program::{Fault, Load, Situation, Spread};
use crate::maze::{Cell, Grid, Step};

/// Works out when each thing that spreads comes to each place.
pub fn respread(grid: &mut Grid) -> Result<(), (Fault, Cell)> {
    let spreads = grid
        .rules
        .program
        .iter()
        .flat_map(|program| program.spreads.iter().map(|spread| (spread, program.origin)));
    let all: Vec<_> =
        spreads.map(|(spread, origin)| arrivals(grid, spread, origin)).collect::<Result<_, _>>()?;
    let spreads = grid.rules.program.iter_mut().flat_map(|program| &mut program.spreads);
    spreads.zip(all).for_each(|(spread, arrivals)| spread.arrivals = arrivals.into());
    Ok(())
}

fn arrivals(grid: &Grid, spread: &Spread, origin: usize) -> Result<Vec<u32>, (Fault, Cell)> {
    let (geometry, nothing) = (grid.geometry, Load::default());
    let mut arrivals = vec![Spread::NEVER; geometry.rows * geometry.cols];
    let Some(terrain) = &grid.rules.terrain else { return Ok(arrivals) };
    let is_source: Vec<_> =
        terrain.kinds().iter().map(|kind| kind.name.as_ref() == Some(&spread.name)).collect();
    let mut queue: VecDeque<_> = geometry.places().filter(|&place| is_source[terrain.index(place)]).collect();
    queue.iter().for_each(|&source| arrivals[geometry.index(source)] = 0);
    while let Some(from) = queue.pop_front() {
        for step in Step::STRAIGHT {
            let to = geometry.neighbour(from, step);
            let is_open = geometry.doorway(from, step).is_none_or(|doorway| grid.floor.contains(doorway))
                && grid.floor.contains(to);
            if is_open
                && arrivals[geometry.index(to)] == Spread::NEVER
                && (spread.condition.is_empty()
                    || Situation::at(grid, terrain, origin, &nothing, to)
                        .holds(&spread.condition)
                        .map_err(|fault| (fault, to))?)
            {
                arrivals[geometry.index(to)] = arrivals[geometry.index(from)] + 1;
                queue.push_back(to);
            }
        }
    }
    Ok(arrivals)
}

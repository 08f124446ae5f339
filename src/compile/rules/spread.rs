use crate::board::tiles::set_bits;
use crate::board::{Cell, Wave};
use crate::problem::{Fault, Load, Problem, Situation};
use crate::rules::Spread;

/// Works out when each thing that spreads comes to each place.
pub fn respread(grid: &mut Problem) -> Result<(), (Fault, Cell)> {
    let spreads = grid
        .rules
        .program
        .iter()
        .flat_map(|program| program.spreads.iter().map(|spread| (spread, program.origin)));
    let all: Vec<_> =
        spreads.map(|(spread, origin)| arrivals(grid, spread, origin)).collect::<Result<_, _>>()?;
    let spreads = grid.rules.program.iter_mut().flat_map(|program| &mut program.spreads);
    spreads.zip(all).for_each(|(spread, (arrivals, last))| {
        (spread.arrivals, spread.last_arrival) = (arrivals.into(), last);
    });
    Ok(())
}

/// With the latest of them.
fn arrivals(grid: &Problem, spread: &Spread, origin: usize) -> Result<(Vec<u32>, u32), (Fault, Cell)> {
    let (geometry, nothing) = (grid.geometry, Load::default());
    let mut arrivals = vec![Spread::NEVER; grid.floor.tiles().len() * 64];
    let Some(terrain) = &grid.rules.terrain else { return Ok((arrivals, 0)) };
    let kinds =
        terrain.kinds().iter().enumerate().filter(|(_, kind)| kind.name.as_ref() == Some(&spread.name));
    let sources = terrain.places_of(&kinds.map(|(index, _)| index).collect::<Vec<_>>());
    let admits = |place| Situation::at(grid, terrain, origin, &nothing, place).holds(&spread.condition);
    let (mut open, mut is_faulty) = (grid.floor.clone(), false);
    if !spread.condition.is_empty() {
        for place in geometry.places().filter(|&place| grid.floor.contains(place)) {
            match admits(place) {
                Ok(true) => {}
                Ok(false) => open.remove(place),
                Err(_) => is_faulty = true,
            }
        }
    }
    let (mut wave, mut step) = (Wave::new(&open, &sources), 0);
    while !wave.frontier().is_empty() {
        for part in wave.frontier() {
            set_bits(part.cells).for_each(|bit| arrivals[part.tile * 64 + bit] = step);
            // A fault counts only where the thing comes.
            for place in open.cells_of(part.tile, if is_faulty && step > 0 { part.cells } else { 0 }) {
                admits(place).map_err(|fault| (fault, place))?;
            }
        }
        wave.forget();
        (0..geometry.stride()).for_each(|_| wave.advance());
        step += 1;
    }
    Ok((arrivals, step.saturating_sub(1)))
}

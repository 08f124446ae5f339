use crate::board::{Cell, Wall};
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
    let (geometry, nothing) = (grid.board.geometry, Load::default());
    let mut arrivals = vec![Spread::NEVER; geometry.tiled_length()];
    let Some(terrain) = &grid.rules.terrain else { return Ok((arrivals, 0)) };
    let kinds =
        terrain.kinds().iter().enumerate().filter(|(_, kind)| kind.name.as_ref() == Some(&spread.name));
    let sources = terrain.places_of(&kinds.map(|(index, _)| index).collect::<Vec<_>>());
    let admits = |place| Situation::at(grid, terrain, origin, &nothing, place).holds(&spread.condition);
    let (mut board, mut is_faulty, mut latest) = (grid.board.clone(), false, 0);
    if !spread.condition.is_empty() {
        for cell in geometry.cells().filter(|&cell| grid.board.is_floor(cell)) {
            match admits(cell) {
                Ok(true) => {}
                Ok(false) => board.add_wall(Wall::Block(cell)),
                Err(_) => is_faulty = true,
            }
        }
    }
    board.spread(&sources, |cell, step| {
        (arrivals[geometry.tiled_index(cell)], latest) = (step, step);
        // A fault counts only where the thing comes.
        if is_faulty && step > 0 {
            admits(cell).map_err(|fault| (fault, cell))?;
        }
        Ok(())
    })?;
    Ok((arrivals, latest))
}

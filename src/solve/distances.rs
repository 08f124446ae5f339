use super::frontier::Levels;
use super::search::{Search, Verdict};
use super::waves::Wave;
use crate::budget::{Budget, GaveUp};
use crate::maze::{Cell, Geometry, Grid};
use crate::space::Space;

const UNREACHED: u32 = u32::MAX;

/// The fewest steps from the start to each place.
#[derive(Debug)]
pub struct Distances {
    geometry: Geometry,
    steps: Vec<u32>,
    farthest: u32,
}

impl Distances {
    pub fn of(grid: &Grid, budget: &Budget) -> Result<Self, GaveUp> {
        let geometry = grid.geometry;
        let bytes = 4 * (geometry.rows * geometry.cols) as u64;
        budget.fits(bytes)?;
        let mut distances =
            Self { geometry, steps: vec![UNREACHED; geometry.rows * geometry.cols], farthest: 0 };
        if grid.rules.is_plain() {
            let mut steps = 0;
            let mut wave = Wave::new(&grid.floor, &[grid.start]);
            while !wave.frontier().is_empty() {
                distances.record(
                    wave.frontier().iter().flat_map(|part| grid.floor.cells_of(part.tile, part.cells)),
                    steps,
                );
                if steps % 256 == 255 {
                    budget.allows(bytes)?;
                }
                wave.forget();
                (0..geometry.stride()).for_each(|_| wave.advance());
                steps += 1;
            }
        } else {
            Search::new(Space::new(grid), budget).explore(&mut Levels::default(), |_, visit, cost| {
                distances.record([visit.state().cell].into_iter(), cost.rounded_down() as u32);
                Verdict::Expand
            })?;
        }
        Ok(distances)
    }

    fn record(&mut self, places: impl Iterator<Item = Cell>, steps: u32) {
        for place in places {
            let known = &mut self.steps[self.geometry.index(place)];
            if *known == UNREACHED {
                (*known, self.farthest) = (steps, steps);
            }
        }
    }

    pub fn at(&self, place: Cell) -> Option<u32> {
        Some(self.steps[self.geometry.index(place)]).filter(|&steps| steps != UNREACHED)
    }

    pub fn farthest(&self) -> u32 {
        self.farthest
    }
}

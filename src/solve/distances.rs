use super::TooManyStates;
use super::states::Search;
use super::waves::Wave;
use crate::maze::{Cell, Geometry, Grid};

const UNREACHED: u32 = u32::MAX;

/// The fewest steps from the start to each place.
#[derive(Debug)]
pub struct Distances {
    geometry: Geometry,
    steps: Vec<u32>,
    farthest: u32,
}

impl Distances {
    pub fn of(grid: &Grid) -> Result<Self, TooManyStates> {
        let geometry = grid.geometry;
        let mut distances =
            Self { geometry, steps: vec![UNREACHED; geometry.rows * geometry.cols], farthest: 0 };
        let mut steps = 0;
        if grid.rules.is_plain() {
            let mut wave = Wave::new(&grid.floor, &[grid.start]);
            while !wave.frontier().is_empty() {
                distances.record(
                    wave.frontier().iter().flat_map(|part| grid.floor.cells_of(part.tile, part.cells)),
                    steps,
                );
                wave.forget();
                (0..geometry.stride()).for_each(|_| wave.advance());
                steps += 1;
            }
        } else {
            let mut search = Search::new(grid);
            while search.frontier().len() > 0 {
                distances.record(search.frontier(), steps);
                search.advance()?;
                steps += 1;
            }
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

//! Which cells there are, where their sides lead, and where the walls stand.

mod address;
mod bitmap;
mod geometry;
mod lattice;
mod shape;
mod step;
pub mod tiles;
mod wave;

use std::collections::BTreeSet;

pub use address::{Address, Cell, Position, Spot, Wall};
pub use bitmap::{Bitmap, CellSet};
pub use geometry::Geometry;
pub use lattice::HasSpot;
pub use step::Step;
pub use wave::Wave;

/// The cells of a maze, with its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub geometry: Geometry,
    /// The spots of the lattice that are floor, or sides without a wall.
    pub open: Bitmap,
    /// The spots that are not part of the maze, if there are any. None of them is open.
    pub outside: Option<Bitmap>,
}

impl Board {
    pub fn new(geometry: Geometry, open: Bitmap) -> Self {
        Self { geometry, open, outside: None }
    }

    /// Takes cells out of the maze, with the thin walls that touch no other cell.
    pub fn set_outside(&mut self, cells: &CellSet) {
        let outside = self.geometry.spots_within(cells);
        self.open.subtract(&outside);
        self.outside = Some(outside).filter(|outside| outside.iter().next().is_some());
    }

    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.open.contains(self.geometry.spot(cell))
    }

    /// The cells that are floor.
    pub fn floor(&self) -> CellSet {
        self.geometry.cells_among(self.open.clone())
    }

    /// The cells that are part of the maze, as floor or as blocks.
    pub fn inside(&self) -> CellSet {
        self.geometry.cells_among(self.outside.clone().unwrap_or_else(|| self.open.empty_like()).complement())
    }

    /// The cells from which a straight step leads to one of `landings`, with no thin wall in the way.
    pub fn leading_to(&self, landings: &CellSet, step: Step) -> CellSet {
        let beside = landings.leading_to(step);
        if self.geometry.has_thin_walls() {
            beside.and(&self.geometry.cells_among(self.open.leading_to(step)))
        } else {
            beside
        }
    }

    pub fn is_outside(&self, part: impl HasSpot) -> bool {
        self.outside.as_ref().is_some_and(|outside| outside.contains(self.geometry.spot(part)))
    }

    /// The thin wall that closes the side by which a step leaves a cell.
    #[inline]
    pub fn wall_on_side(&self, cell: Cell, step: Step) -> Option<Wall> {
        (!self.open.contains(self.geometry.side_spot(cell, step)?)).then_some(Wall::Side(cell, step))
    }

    /// Whether a step leaves a cell for the floor, or for the open air through a gap in a thin wall.
    pub fn is_open(&self, cell: Cell, side: Step) -> bool {
        self.open.contains(self.geometry.spot(cell).beside(side))
    }

    pub fn add_wall(&mut self, wall: Wall) {
        self.open.remove(self.geometry.spot(wall));
    }

    pub fn remove_wall(&mut self, wall: Wall) {
        self.open.insert(self.geometry.spot(wall));
    }

    /// Whether a wall is part of the ring round the whole board.
    pub fn is_outer(&self, wall: Wall) -> bool {
        self.geometry.is_on_ring(self.geometry.spot(wall))
    }

    /// Whether a step leads out of the maze from a cell, which is then one of the [gaps](Self::gaps)
    /// or a block on that boundary.
    pub fn is_at_edge(&self, cell: Cell) -> bool {
        let leads_out = |side| {
            self.geometry.neighbour(cell, side).is_none_or(|beyond| self.is_outside(beyond))
                && self.wall_on_side(cell, side).is_none()
        };
        !self.is_outside(cell) && self.geometry.sides(cell).any(leads_out)
    }

    /// The floor cells from which a step leads out of the maze, in reading order.
    /// The search stops when it has found `enough`.
    pub fn gaps(&self, enough: usize) -> Vec<Cell> {
        let beside_outside = self.outside.iter().flat_map(|outside| {
            Step::STRAIGHT.into_iter().flat_map(move |way| {
                let open: Vec<_> = outside.leading_to(way).and(&self.open).iter().collect();
                let is_side = self.geometry.has_thin_walls();
                open.into_iter().map(move |spot| if is_side { spot.beside(way.reversed()) } else { spot })
            })
        });
        let mut gaps = BTreeSet::new();
        for spot in self.open.on_ring().chain(beside_outside) {
            gaps.insert(self.geometry.nearest_cell(spot));
            if gaps.len() == enough {
                break;
            }
        }
        gaps.into_iter().collect()
    }

    /// Calls `visit` with each cell that steps through open sides lead to from `sources`, and with
    /// the number of those steps. The nearest cells come first, and the first error ends the search.
    pub fn spread<E>(
        &self,
        sources: &[Cell],
        mut visit: impl FnMut(Cell, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let geometry = self.geometry;
        let sources: Vec<_> = sources.iter().map(|&source| geometry.spot(source)).collect();
        let (mut wave, mut steps) = (Wave::new(&self.open, &sources), 0);
        while !wave.frontier().is_empty() {
            for part in wave.frontier() {
                for spot in self.open.in_tile(part.tile, part.cells) {
                    visit(geometry.nearest_cell(spot), steps)?;
                }
            }
            wave.forget();
            (0..geometry.stride()).for_each(|_| wave.advance());
            steps += 1;
        }
        Ok(())
    }

    /// The cells that steps through open sides lead to from `start`.
    pub fn connected_to(&self, start: Cell) -> CellSet {
        let mut region = self.open.empty_like();
        region.insert(self.geometry.spot(start));
        tiles::flood_within(&mut region, &self.open);
        self.geometry.cells_among(region)
    }
}

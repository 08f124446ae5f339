//! Which cells there are, where their sides lead, and where the walls stand.

mod address;
mod axis;
mod bitmap;
mod directions;
mod edge;
mod enclosure;
mod geometry;
mod lattice;
mod shape;
mod step;
pub mod tiles;
mod tiling;
mod topology;
mod wave;
mod way;

use std::collections::BTreeSet;
use std::convert::Infallible;

use crate::base::flood::flood;

pub use address::{Address, Cell, Position, Spot, Wall};
pub use axis::Axis;
pub use bitmap::{Bitmap, CellSet};
pub use directions::Directions;
pub use edge::{Edge, Point};
pub use enclosure::walls_around;
pub use geometry::{Geometry, Shift};
pub use lattice::HasSpot;
pub use shape::LEVEL_GAP;
pub use step::Step;
pub use tiling::{Exit, RingFault, Rings, Tiling, Wrap};
pub use topology::Turn;
pub use wave::Wave;

/// Which end of a route an opening in the outer wall is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gateway {
    Entrance,
    Exit,
}

/// The cells of a maze, with its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub geometry: Geometry,
    /// The spots of the lattice that are floor, or sides without a wall.
    pub open: Bitmap,
    /// The spots that are not part of the maze, if there are any. None of them is open.
    pub outside: Option<Bitmap>,
    /// If there is such a set, levels are joined only where both cells are in it.
    pub stairs: Option<CellSet>,
}

impl Board {
    pub fn new(geometry: Geometry, open: Bitmap) -> Self {
        let mut board = Self { geometry, open, outside: None, stairs: None };
        if !geometry.is_drawn_as_grid() {
            board.set_outside(&geometry.no_cells());
        }
        board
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

    /// The lattice as rows, with `true` for each spot that is not open.
    pub fn wall_rows<T: From<bool>>(&self) -> Vec<Vec<T>> {
        let is_wall = |row, col| T::from(!self.open.contains(Spot::new(row, col)));
        (0..self.open.rows())
            .map(|row| (0..self.open.cols()).map(|col| is_wall(row, col)).collect())
            .collect()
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

    /// The cell that `length` steps in one direction lead to, whatever walls there are.
    #[inline]
    pub fn ahead(&self, cell: Cell, step: Step, length: isize) -> Option<Cell> {
        let to = self.geometry.ahead(cell, step, length);
        if self.geometry.is_grid() { to } else { self.ahead_off_grid(cell, step, length, to?) }
    }

    /// `to` is where the step leads if nothing is outside and no stairs are needed.
    fn ahead_off_grid(&self, cell: Cell, step: Step, length: isize, to: Cell) -> Option<Cell> {
        let geometry = &self.geometry;
        if geometry.is_upright(step) {
            return self
                .stairs
                .as_ref()
                .is_none_or(|stairs| stairs.contains(cell) && stairs.contains(to))
                .then_some(to);
        }
        match self.laps_and_rest(cell, step, length) {
            Some((_, rest)) => geometry.ahead(cell, step, rest as isize),
            None => Some(to),
        }
    }

    /// Where a straight move round joined sides passes over `outside` cells: how often it goes right round its row or
    /// column, and how many cells further, counting those outside.
    fn laps_and_rest(&self, cell: Cell, step: Step, length: isize) -> Option<(usize, usize)> {
        let geometry = &self.geometry;
        let wraps = if step.delta().0 == 0 { geometry.wrap().across } else { geometry.wrap().down };
        if !wraps || !step.is_straight() || self.outside.is_none() || self.is_outside(cell) {
            return None;
        }
        let line = std::iter::successors(geometry.neighbour(cell, step), |&at| geometry.neighbour(at, step));
        let mut inside = line.zip(1..).filter(|&(at, _)| !self.is_outside(at));
        let lap = if length == 1 { 1 } else { 1 + inside.clone().take_while(|&(at, _)| at != cell).count() };
        let earlier = length as usize - 1;
        Some((earlier / lap, inside.nth(earlier % lap)?.1))
    }

    /// How many rows and how many columns a straight or diagonal move of `length` covers, the way that it goes.
    pub fn covered(&self, cell: Cell, step: Step, length: isize) -> (u64, u64) {
        let (down, right) = step.delta();
        let lap = if down == 0 { self.geometry.cols } else { self.geometry.level_rows() };
        let cells = match self.laps_and_rest(cell, step, length) {
            Some((laps, rest)) => (laps as u64).saturating_mul(lap as u64).saturating_add(rest as u64),
            None => length as u64,
        };
        (cells * down.unsigned_abs() as u64, cells * right.unsigned_abs() as u64)
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.ahead(cell, step, 1)
    }

    /// The thin wall that closes the side by which a step leaves a cell.
    #[inline]
    pub fn wall_on_side(&self, cell: Cell, step: Step) -> Option<Wall> {
        let own = self.geometry.side_spot(cell, step)?;
        if !self.open.contains(own) {
            return Some(Wall::Side(cell, step));
        }
        (!self.geometry.is_grid())
            .then(|| self.far_face(cell, step))
            .flatten()
            .filter(|&face| self.stands(face) && !self.is_outside(face))
    }

    /// Where sides are joined, one wall has two faces that are written far apart. This is the one that a step meets second.
    fn far_face(&self, cell: Cell, step: Step) -> Option<Wall> {
        let geometry = &self.geometry;
        let is_joined = geometry.wrap().is_any() || geometry.tiling() == Tiling::Round && step.delta().1 != 0;
        let face = Wall::Side(is_joined.then(|| self.neighbour(cell, step))??, step.reversed());
        (geometry.spot(face) != geometry.spot(Wall::Side(cell, step))).then_some(face)
    }

    /// A wall, and its other face if it has one.
    pub fn faces(&self, wall: Wall) -> impl Iterator<Item = Wall> + use<> {
        [wall].into_iter().chain(if let Wall::Side(cell, step) = wall {
            self.far_face(cell, step)
        } else {
            None
        })
    }

    pub fn stands(&self, wall: Wall) -> bool {
        !self.open.contains(self.geometry.spot(wall))
    }

    /// Whether a step leaves a cell for the floor, or for the open air through a gap in a thin wall.
    pub fn is_open(&self, cell: Cell, side: Step) -> bool {
        if self.geometry.has_thin_walls() {
            self.geometry.has_side(cell, side) && self.wall_on_side(cell, side).is_none()
        } else {
            self.neighbour(cell, side).is_some_and(|next| self.is_floor(next))
        }
    }

    /// The steps from a cell to the floor next to it, on its own level and on others, with where they lead.
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = (Step, Cell)> {
        let steps = self.geometry.sides(cell).chain(self.geometry.upright_steps());
        let open = steps.filter(move |&step| self.wall_on_side(cell, step).is_none());
        open.filter_map(move |step| {
            Some((step, self.neighbour(cell, step).filter(|&next| self.is_floor(next))?))
        })
    }

    pub fn add_wall(&mut self, wall: Wall) {
        for face in self.faces(wall) {
            self.open.remove(self.geometry.spot(face));
        }
    }

    #[inline]
    pub fn remove_wall(&mut self, wall: Wall) {
        if self.geometry.is_grid() {
            return self.open.insert(self.geometry.spot(wall));
        }
        for face in self.faces(wall) {
            self.open.insert(self.geometry.spot(face));
        }
    }

    /// Where a route runs if nothing says: from the first cell to the last. Hexagons that are not drawn do not count.
    pub fn usual_ends(&self) -> [Cell; 2] {
        let geometry = self.geometry;
        let corners = [Cell::new(0, 0), Cell::new(geometry.rows - 1, geometry.cols - 1)];
        let inside = (geometry.tiling() != Tiling::Square).then(|| self.inside());
        inside.and_then(|inside| Some([inside.iter().next()?, inside.last()?])).unwrap_or(corners)
    }

    /// Whether a wall is part of the ring round the whole board.
    pub fn is_outer(&self, wall: Wall) -> bool {
        let leads_off = |cell, side| self.geometry.neighbour(cell, side).is_none();
        match wall {
            Wall::Block(cell) => self.geometry.sides(cell).any(|side| leads_off(cell, side)),
            Wall::Side(cell, side) => leads_off(cell, side),
        }
    }

    /// Whether a step leads out of the maze from a cell, which is then one of the [gaps](Self::gaps)
    /// or a block on that boundary.
    pub fn is_at_edge(&self, cell: Cell) -> bool {
        let leads_out = |side| {
            self.neighbour(cell, side).is_none_or(|beyond| self.is_outside(beyond))
                && self.wall_on_side(cell, side).is_none()
        };
        !self.is_outside(cell) && self.geometry.sides(cell).any(leads_out)
    }

    /// The floor cells from which a step leads out of the maze, in reading order.
    /// The search stops when it has found `enough`.
    pub fn gaps(&self, enough: usize) -> Vec<Cell> {
        if !self.geometry.is_grid() {
            return self
                .geometry
                .cells()
                .filter(|&cell| self.is_floor(cell) && self.is_at_edge(cell))
                .take(enough)
                .collect();
        }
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
        if !geometry.is_grid() {
            return self.spread_cell_by_cell(sources, visit);
        }
        let sources: Vec<_> = sources.iter().map(|&source| geometry.spot(source)).collect();
        let (mut wave, mut steps) = (Wave::new(&self.open, &sources), 0);
        while !wave.frontier().is_empty() {
            for part in wave.frontier() {
                for spot in self.open.in_tile(part.tile, part.cells) {
                    visit(geometry.nearest_cell(spot), steps)?;
                }
            }
            wave.forget();
            for _ in 0..geometry.stride() {
                wave.advance();
            }
            steps += 1;
        }
        Ok(())
    }

    fn spread_cell_by_cell<E>(
        &self,
        sources: &[Cell],
        mut visit: impl FnMut(Cell, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut seen = self.geometry.no_cells();
        let beside = |cell| self.passages(cell).map(|(_, next)| next);
        for (cell, steps) in flood(sources.iter().copied(), |cell| seen.claim(cell), beside) {
            visit(cell, steps)?;
        }
        Ok(())
    }

    /// The cells that steps through open sides lead to from `start`.
    pub fn connected_to(&self, start: Cell) -> CellSet {
        if !self.geometry.is_grid() {
            let mut region = self.geometry.no_cells();
            let Ok(()) = self.spread_cell_by_cell(&[start], |cell, _| {
                region.insert(cell);
                Ok::<_, Infallible>(())
            });
            return region;
        }
        let mut region = self.open.empty_like();
        region.insert(self.geometry.spot(start));
        tiles::flood_within(&mut region, &self.open);
        self.geometry.cells_among(region)
    }
}

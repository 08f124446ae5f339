//! Evenly spaced lines over a picture.

use std::f64::consts::TAU;
use std::ops::Range;

use num_complex::Complex64;

use super::seams::Lines;
use super::tones::Area;
use crate::language::import::messages::Unmazelike;
use crate::model::board::{Bitmap, Geometry, Spot};

/// The lines of one direction, in pixels. Places lie between them.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub first: f64,
    pub pitch: f64,
    pub places: usize,
    /// The picture's.
    pub side: usize,
}

/// A maze, and where it lies in its picture.
pub struct Sampled {
    pub geometry: Geometry,
    pub floor: Bitmap,
    pub axes: [Axis; 2],
    /// The thin walls that marks may hide, and that are taken as open.
    pub covered: Vec<Spot>,
    pub lines: Lines,
}

/// Why a lattice is not the picture's.
#[derive(Clone, Copy, Debug)]
pub enum Misfit {
    /// It has nothing to do with it.
    Unlike,
    /// It is the picture's, which cannot be read for this reason.
    Certain(Unmazelike),
    /// It has this part wrong.
    At { x: usize, y: usize },
}

impl Misfit {
    pub fn within(area: &Area) -> Self {
        let [x, y] = middle(area);
        Self::At { x, y }
    }
}

/// As x and y.
pub fn middle([rows, cols]: &Area) -> [usize; 2] {
    [cols.start.midpoint(cols.end), rows.start.midpoint(rows.end)]
}

impl Axis {
    /// The lines that `phase` points to, as far as they lie in `extent` or within `reach` of it.
    pub fn through(phase: Complex64, pitch: f64, extent: &Range<usize>, reach: f64, side: usize) -> Self {
        let some_line = phase.arg() / TAU * pitch;
        let first = some_line + ((extent.start as f64 - reach - some_line) / pitch).ceil() * pitch;
        Self { first, pitch, places: ((extent.end as f64 + reach - first) / pitch) as usize, side }
    }

    pub fn line(self, index: usize) -> f64 {
        self.first + index as f64 * self.pitch
    }

    /// Those of the picture whose middles lie between two positions.
    fn pixels(self, from: f64, to: f64) -> Range<usize> {
        let [start, end] = [from, to].map(|position| (position.round() as usize).min(self.side));
        start..end.max(start)
    }

    pub fn around_line(self, index: usize, reach: f64) -> Range<usize> {
        self.pixels(self.line(index) - reach, self.line(index) + reach)
    }

    /// What is farther than `reach` from both its lines, or else the middle pixel.
    pub fn inside_place(self, index: usize, reach: f64) -> Range<usize> {
        let reach = reach.min((self.pitch - 1.0) / 2.0 - 1e-6).max(0.0);
        self.pixels(self.line(index) + reach, self.line(index + 1) - reach)
    }

    /// The nearest to a pixel, and how many places beyond it the pixel lies, to either side.
    pub fn place_of(self, pixel: usize) -> (usize, isize) {
        let place = ((pixel as f64 + 0.5 - self.first) / self.pitch).floor() as isize;
        let nearest = place.clamp(0, self.places as isize - 1);
        (nearest as usize, place - nearest)
    }
}

impl Sampled {
    /// The thin walls between its rooms.
    pub fn inner_walls(&self) -> usize {
        let is_between_rooms = |&cell: &Spot| !self.geometry.is_post(cell) && !self.geometry.is_on_ring(cell);
        self.floor.complement().iter().filter(is_between_rooms).count()
    }

    /// For the top, the bottom, the left and the right side: its open places, and all of them.
    fn open_sides(&self) -> [(usize, usize); 4] {
        let (geometry, floor) = (self.geometry, &self.floor);
        let side = |places: usize, cell: &dyn Fn(usize) -> Spot| {
            ((0..places).filter(|&place| floor.contains(cell(geometry.line_of(place)))).count(), places)
        };
        [
            side(geometry.cols, &|col| Spot::new(0, col)),
            side(geometry.cols, &|col| Spot::new(floor.rows() - 1, col)),
            side(geometry.rows, &|row| Spot::new(row, 0)),
            side(geometry.rows, &|row| Spot::new(row, floor.cols() - 1)),
        ]
    }

    /// Whether the picture itself shows where the maze ends.
    pub fn is_bounded(&self) -> bool {
        self.lines.is_outlined || self.is_framed()
    }

    /// Whether it has an outer wall that is closed but for its openings, with room inside.
    pub fn is_framed(&self) -> bool {
        let sides = self.open_sides();
        let (open, all) = sides.iter().fold((0, 0), |sums, side| (sums.0 + side.0, sums.1 + side.1));
        let mut inside = self.floor.iter().filter(|&cell| !self.geometry.is_on_ring(cell));
        sides.iter().all(|&(open, all)| open <= 1 || 2 * open < all)
            && open <= 4.max(all / 6)
            && inside.nth(2).is_some()
    }

    /// Whether it is a lattice of oblong cells, cut into squares: in one direction, only every second line, or
    /// third, has anything on it.
    pub fn is_oblong(&self) -> bool {
        let geometry = self.geometry;
        let is_spread = |places: usize, length: usize, is_floor: &dyn Fn(usize, usize) -> bool| {
            let is_used = |&place: &usize| {
                let [before, after] = [place - 1, place].map(|place| geometry.line_of(place));
                let is_walled = |at| {
                    geometry.has_thin_walls() && geometry.is_line_of_cells(at) && !is_floor(after - 1, at)
                };
                (0..length).any(|at| is_floor(before, at) != is_floor(after, at) || is_walled(at))
            };
            let every = (1..places).filter(is_used).fold(places, num_integer::gcd);
            every > 1 && places / every >= 3
        };
        is_spread(geometry.rows, self.floor.cols(), &|row, col| self.floor.contains(Spot::new(row, col)))
            || is_spread(geometry.cols, self.floor.rows(), &|col, row| {
                self.floor.contains(Spot::new(row, col))
            })
    }
}

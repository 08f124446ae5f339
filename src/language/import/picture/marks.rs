//! The places that are painted green or red.

use std::collections::BTreeMap;

use super::lattice::{Axis, Sampled};
use crate::model::board::{Bitmap, Cell, Step};

/// Less of a place than this is noise.
const LEAST_SHARE: f64 = 0.015;
/// An arrow outside points at an opening from no more places away.
const FARTHEST_ARROW: usize = 4;

/// In reading order. A mark may spill over a little, and one in the margin counts for the opening that it faces.
pub fn marked_places(pixels: &Bitmap, sampled: &Sampled) -> Vec<Cell> {
    let ([rows, cols], geometry) = (sampled.axes, sampled.geometry);
    let (mut inside, mut facing, mut astray) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new(), 0);
    for pixel in pixels.iter() {
        let ((row, down), (col, right)) = (rows.place_of(pixel.row), cols.place_of(pixel.col));
        let place = Cell::new(row, col);
        let side = Step::STRAIGHT.into_iter().find(|side| side.delta() == (down.signum(), right.signum()));
        let is_open =
            |side| sampled.floor.contains(geometry.side_spot(place, side).unwrap_or(geometry.spot(place)));
        match (down + right).unsigned_abs() {
            _ if (down, right) == (0, 0) => *inside.entry(place).or_default() += 1,
            ..=FARTHEST_ARROW if side.is_some_and(is_open) => *facing.entry(place).or_default() += 1,
            _ => astray += 1,
        }
    }
    // Coloured words in the margin pass over an opening too.
    if facing.values().sum::<usize>() > astray {
        for (place, pixels) in facing {
            *inside.entry(place).or_default() += pixels;
        }
    }
    well_covered(inside, sampled.axes)
}

/// The marked places of a lattice that goes on without end, as rows and columns.
pub fn marked_extent(pixels: &Bitmap, axes @ [rows, cols]: [Axis; 2]) -> Vec<[isize; 2]> {
    let mut counts = BTreeMap::new();
    for pixel in pixels.iter() {
        let places = [rows.place_of(pixel.row), cols.place_of(pixel.col)];
        *counts.entry(places.map(|(nearest, beyond)| nearest as isize + beyond)).or_default() += 1;
    }
    well_covered(counts, axes)
}

/// The places that have enough of a colour's pixels to be marked.
fn well_covered<Place>(counts: BTreeMap<Place, usize>, [rows, cols]: [Axis; 2]) -> Vec<Place> {
    let most = counts.values().copied().max().unwrap_or(0);
    let is_marked =
        |pixels: usize| 2 * pixels > most && pixels as f64 >= LEAST_SHARE * rows.pitch * cols.pitch;
    counts.into_iter().filter(|&(_, pixels)| is_marked(pixels)).map(|(place, _)| place).collect()
}

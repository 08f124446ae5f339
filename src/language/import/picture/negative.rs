//! Whether a picture of blocks makes a better maze if its light cells are the walls.

use super::lattice::Sampled;
use crate::model::board::{Bitmap, Board, Cell, Geometry, Spot};

/// The fewest cells a side of a light outer wall that fills the picture, and of one on a dark ground. A small maze
/// within a dark wall may have a corridor right round it by chance.
const LEAST_SIDE: usize = 7;
const LEAST_SIDE_ON_GROUND: usize = 11;

/// It does if the light cells have an outer wall with at most two openings, round dark corridors that all connect.
pub fn is_likelier(sampled: &Sampled, marks: &[Cell]) -> bool {
    let (geometry, mut light) = (sampled.geometry, sampled.floor.clone());
    if geometry.has_thin_walls() {
        return false;
    }
    for &mark in marks {
        light.remove(geometry.spot(mark));
    }
    let corners = light.iter().map(|spot| [spot, spot]).reduce(|[first, last], [spot, _]| {
        [
            Spot::new(first.row.min(spot.row), first.col.min(spot.col)),
            Spot::new(last.row.max(spot.row), last.col.max(spot.col)),
        ]
    });
    let Some([first, last]) = corners else { return false };
    let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
    let has_ground = (rows, cols) != (geometry.rows, geometry.cols);
    let corners = [first, last, Spot::new(first.row, last.col), Spot::new(last.row, first.col)];
    if rows.min(cols) < if has_ground { LEAST_SIDE_ON_GROUND } else { LEAST_SIDE }
        || !corners.iter().all(|&corner| light.contains(corner))
    {
        return false;
    }
    let dark = Bitmap::from_fn(rows, cols, |spot: Spot| {
        !light.contains(Spot::new(first.row + spot.row, first.col + spot.col))
    });
    let negative = Board::new(Geometry::blocks(rows, cols), dark);
    let corridors = negative.floor();
    let (count, inside) = (corridors.iter().count(), (rows - 2) * (cols - 2));
    negative.gaps(3).len() <= 2
        && (inside * 2 / 5..=inside * 3 / 4).contains(&count)
        && corridors.iter().next().is_some_and(|cell| negative.connected_to(cell) == corridors)
}

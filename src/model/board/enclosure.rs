//! The walls of a maze that is known only from a walk.

use super::Bitmap;
use super::tiles::{around, flood_within, spill, spread};

/// Every cell beside the floor, and every other that those cut off from the outside.
///
/// The floor must keep off the outer ring.
pub fn walls_around(floor: &Bitmap) -> Bitmap {
    let mut walls = floor.complement();
    let mut open = walls.clone();
    for (tile, &cells) in floor.tiles().iter().enumerate().filter(|&(_, &cells)| cells != 0) {
        open.tiles_mut()[tile] &= !spread(cells);
        for (next, beside) in around(tile, floor.stride()).into_iter().zip(spill(cells)) {
            open.tiles_mut()[next] &= !beside;
        }
    }
    let mut outside = floor.empty_like();
    for cell in open.on_ring() {
        outside.insert(cell);
    }
    flood_within(&mut outside, &open);
    walls.subtract(&outside);
    walls
}

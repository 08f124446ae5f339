//! Moves the 64 cells of a [`Bitmap`] tile at once.

use std::collections::VecDeque;

use super::Bitmap;

pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
/// The cells that have a neighbour in another tile.
pub const EDGE: u64 = LEFT_COLUMN | RIGHT_COLUMN | 0xff | 0xff << 56;

/// The neighbours of some cells that lie in the same tile.
#[inline]
pub fn spread(cells: u64) -> u64 {
    shifts(cells).into_iter().fold(0, |all, side| all | side)
}

/// The same, side by side: below, to the left, to the right and above.
#[inline]
pub fn shifts(cells: u64) -> [u64; 4] {
    [cells << 8, (cells & !LEFT_COLUMN) >> 1, (cells & !RIGHT_COLUMN) << 1, cells >> 8]
}

/// The neighbours that lie in the tiles below, to the left, to the right and above.
#[inline]
pub fn spill(cells: u64) -> [u64; 4] {
    [cells >> 56, (cells & LEFT_COLUMN) << 7, (cells & RIGHT_COLUMN) >> 7, cells << 56]
}

/// The tiles that [`spill`] refers to.
#[inline]
pub fn around(tile: usize, stride: usize) -> [usize; 4] {
    [tile + stride, tile - 1, tile + 1, tile - stride]
}

/// Grows `region` by steps until none adds a cell.
///
/// The cells are sorted into `N` classes, and a step must go from one class to the one before it,
/// or from the first to the last. With one class, that is any step within it.
pub fn flood<const N: usize>(region: &mut Bitmap, classes: impl Fn(usize) -> [u64; N]) {
    let stride = region.stride();
    let tiles = region.tiles_mut();
    let mut queue: VecDeque<_> = (0..tiles.len()).filter(|&tile| tiles[tile] != 0).collect();
    let mut is_queued = vec![false; tiles.len()];
    let step = |from: &[u64; N], to: &[u64; N], cells: u64, shift: &dyn Fn(u64) -> u64| {
        (0..N).fold(0, |reached, class| reached | shift(cells & from[class]) & to[(class + N - 1) % N])
    };
    while let Some(tile) = queue.pop_front() {
        is_queued[tile] = false;
        let here = classes(tile);
        let mut fresh = tiles[tile];
        while fresh != 0 {
            fresh = step(&here, &here, fresh, &spread) & !tiles[tile];
            tiles[tile] |= fresh;
        }
        for (side, next) in around(tile, stride).into_iter().enumerate() {
            if spill(tiles[tile])[side] & !tiles[next] == 0 {
                continue;
            }
            let fresh = step(&here, &classes(next), tiles[tile], &|cells| spill(cells)[side]) & !tiles[next];
            tiles[next] |= fresh;
            if fresh != 0 && !std::mem::replace(&mut is_queued[next], true) {
                queue.push_back(next);
            }
        }
    }
}

/// Grows `region` over all of `open` that is connected to it.
pub fn flood_within(region: &mut Bitmap, open: &Bitmap) {
    flood(region, |tile| [open.tiles()[tile]]);
}

/// The lowest bit of each byte, which the product gathers into the top byte.
#[inline]
pub fn lowest_bits(word: u64) -> u8 {
    ((word & u64::from_le_bytes([1; 8])).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

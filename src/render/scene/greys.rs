//! Keeps shades of different colours apart in print.

use std::collections::BTreeMap;

use super::marks::Region;
use crate::model::puzzle::Color;

/// A difference in lightness that survives a photocopier.
const GAP: usize = 42;
/// How far greys may be pushed from white. Darker ones would pass for walls.
const ROOM: usize = 128;
/// A colour this dark is meant as black, and stays so.
const BLACK: u8 = 245;

/// A route that is darker than any of these greys, and lighter than a wall.
pub const ROUTE: Color = Color::hex(0x383838);

/// Turns each colour into a grey of its own. Lighter colours stay lighter.
pub fn spread(shades: &mut [Region]) {
    let key = |shade: &Region| (u8::MAX - shade.color.lightness(), shade.color);
    let mut greys: BTreeMap<_, _> =
        shades.iter().map(key).filter(|key| key.0 > 0).map(|key| (key, 0)).collect();
    let (count, mut previous) = (greys.len(), 0);
    let gap = GAP.min(ROOM / count.max(1));
    for (index, (&(darkness, _), grey)) in greys.iter_mut().enumerate() {
        let room = if index + 1 == count && darkness >= BLACK {
            usize::MAX
        } else {
            ROOM - gap * (count - 1 - index)
        };
        previous = usize::from(darkness).min(room).max(previous + gap);
        *grey = u8::MAX - previous as u8;
    }
    for shade in shades {
        shade.color = greys.get(&key(shade)).map_or(shade.color, |&grey| Color([grey, grey, grey, u8::MAX]));
    }
}

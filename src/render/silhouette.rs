//! A text as a shape, for a maze to take.

use super::fonts::{Fonts, Typeface};
use super::frame::{Anchor, Frame, Lettering};
use super::raster::Painter;
use crate::model::board::{Bitmap, Spot};
use crate::model::puzzle::Color;
use crate::render::fonts::FontWeight;

/// The pixels of an em.
const SIZE: f32 = 160.0;

/// The pixels that bold letters cover. The error is the characters that no font has.
pub fn silhouette(text: &str, fonts: &Fonts) -> Result<Bitmap, String> {
    let typeface = Typeface::new(fonts, None, None, [text].into_iter(), true);
    let line = typeface.set(text, FontWeight::Bold);
    if !line.missing.is_empty() {
        return Err(line.missing.concat());
    }
    let mut frame = Frame::new(((line.width + 2.0) * SIZE) as u32, (3.0 * SIZE) as u32);
    frame.text(
        Lettering {
            content: text.to_owned(),
            x: SIZE,
            baseline: 2.0 * SIZE,
            size: SIZE,
            weight: FontWeight::Bold,
            anchor: Anchor::Start,
            is_redundant: false,
        },
        Color::WHITE,
    );
    let (pixels, width) = (Painter::new(&typeface).paint(&frame, &frame.whole()), frame.width as usize);
    Ok(Bitmap::from_fn(frame.height as usize, width, |spot: Spot| {
        pixels[4 * (spot.row * width + spot.col) + 3] >= 128
    }))
}

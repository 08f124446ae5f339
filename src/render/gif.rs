//! Animated GIF files.

use std::cmp::Reverse;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::Scene;
use super::frame::Rectangle;
use super::layout::Page;
use super::scene::Films;

/// The palette's last entry: see-through, which in a later frame means unchanged.
const CLEAR: u8 = 255;

/// The pixels of a part of a frame, as RGBA.
pub struct Patch {
    pub area: Rectangle,
    pub pixels: Vec<u8>,
}

/// `paint` gives the whole of a frame if it is told to, and otherwise at least what differs from the one that it painted last.
pub fn write(
    film: &Films,
    page: &Page,
    mut paint: impl FnMut(&[Scene], bool) -> io::Result<Patch>,
    on_frame: &mut dyn FnMut(),
    out: impl Write,
) -> io::Result<()> {
    let io_error = |error| match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    let samples = [0, film.len() / 2, film.len().saturating_sub(2), film.len() - 1]
        .map(|frame| paint(&film.frame(frame), true).map(|whole| whole.pixels));
    let mut palette = ColorTable::of(&samples.into_iter().collect::<io::Result<Vec<_>>>()?);
    let (width, height) = (page.width as u16, page.height as u16);
    let mut table = palette.colors.as_flattened().to_vec();
    table.resize(256 * 3, 0);
    let mut encoder = Encoder::new(out, width, height, &table).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;

    // What is on the screen. It is empty if the next frame must be drawn whole.
    let mut shown: Vec<u8> = Vec::new();
    for index in 0..film.len() {
        let mut patch = paint(&film.frame(index), shown.is_empty())?;
        let mut pixels = palette.indices(&patch.pixels);
        // A pixel cannot be made see-through again, so such a picture is drawn anew each time.
        let is_see_through = pixels.contains(&CLEAR);
        if is_see_through && patch.area != page.whole() {
            patch = paint(&film.frame(index), true)?;
            pixels = palette.indices(&patch.pixels);
        }
        let Rectangle { x, y } = patch.area;
        shown.resize(if is_see_through { 0 } else { usize::from(width) * usize::from(height) }, CLEAR);
        for (row, shown) in
            pixels.chunks_mut(x.len()).zip(shown.chunks_mut(width.into()).skip(y.start as usize))
        {
            for (pixel, shown) in row.iter_mut().zip(&mut shown[x.start as usize..]) {
                let is_unchanged = std::mem::replace(shown, *pixel) == *pixel;
                *pixel = if is_unchanged { CLEAR } else { *pixel };
            }
        }
        let frame = Frame {
            left: x.start as u16,
            top: y.start as u16,
            width: x.len() as u16,
            height: y.len() as u16,
            buffer: pixels.into(),
            delay: (film.delay(index).as_millis() / 10) as u16,
            transparent: Some(CLEAR),
            dispose: if is_see_through { DisposalMethod::Background } else { DisposalMethod::Keep },
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(io_error)?;
        on_frame();
    }
    encoder.into_inner().map(drop).map_err(io_error)
}

/// The commonest colours, exactly. A general quantiser would shift the theme's flat ones.
struct ColorTable {
    colors: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 4], u8>,
}

impl ColorTable {
    fn of(samples: &[Vec<u8>]) -> Self {
        let mut counts: FxHashMap<[u8; 3], usize> = FxHashMap::default();
        for run in samples.iter().flat_map(|pixels| runs(pixels)) {
            let [red, green, blue, _] = run[0];
            *counts.entry([red, green, blue]).or_default() += run.len();
        }
        let mut colors: Vec<_> = counts.keys().copied().collect();
        colors.sort_by_key(|color| (Reverse(counts[color]), *color));
        colors.truncate(usize::from(CLEAR));
        Self { colors, nearest: FxHashMap::default() }
    }

    fn indices(&mut self, pixels: &[u8]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len() / 4);
        for run in runs(pixels) {
            let index = *self.nearest.entry(run[0]).or_insert_with_key(|pixel| {
                let distance = |color: &[u8; 3]| {
                    color
                        .iter()
                        .zip(pixel)
                        .map(|(&one, &other)| u32::from(one.abs_diff(other)).pow(2))
                        .sum::<u32>()
                };
                let nearest = (0..self.colors.len()).min_by_key(|&index| distance(&self.colors[index]));
                nearest.filter(|_| pixel[3] >= 128).map_or(CLEAR, |index| index as u8)
            });
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}

fn runs(pixels: &[u8]) -> impl Iterator<Item = &[[u8; 4]]> {
    pixels.as_chunks::<4>().0.chunk_by(|left, right| left == right)
}

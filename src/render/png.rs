//! PNG files. This is `image`'s own back end, which can also write a palette, a dpi and a stream.

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter, PixelDimensions, Unit};

use super::flat::Flat;
use super::layout::Page;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;

fn encoder<W: Write>(out: W, [width, height]: [u32; 2], dpi: Option<u32>) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(out, width, height);
    let per_metre = dpi.map(|dpi| (f64::from(dpi) * INCHES_PER_METRE).round() as u32);
    encoder.set_pixel_dims(per_metre.map(|dots| PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit: Unit::Meter,
    }));
    encoder
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

pub fn write_rgba(mut pixels: Vec<u8>, size: [u32; 2], dpi: Option<u32>, out: impl Write) -> io::Result<()> {
    let mut encoder = encoder(out, size, dpi);
    let is_opaque = pixels.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == u8::MAX);
    if is_opaque {
        let mut channels = (0..4).cycle();
        pixels.retain(|_| channels.next() != Some(3));
    }
    encoder.set_color(if is_opaque { ColorType::Rgb } else { ColorType::Rgba });
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header().map_err(io_error)?;
    writer.write_image_data(&pixels).map_err(io_error)?;
    writer.finish().map_err(io_error)
}

pub fn write_flat(flat: &Flat, page: &Page, dpi: Option<u32>, out: impl Write) -> io::Result<()> {
    let colors = flat.colors();
    let depth = match colors.len() {
        0..=4 => BitDepth::Two,
        5..=16 => BitDepth::Four,
        _ => BitDepth::Eight,
    };
    let mut encoder = encoder(out, [page.width, page.height], dpi);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(colors.iter().flat_map(|color| &color.0[..3]).copied().collect::<Vec<_>>());
    if colors.iter().any(|color| color.alpha() < u8::MAX) {
        encoder.set_trns(colors.iter().map(|color| color.alpha()).collect::<Vec<_>>());
    }
    // `Up` turns each repeated row into zeros. With one pixel a cell, no row repeats.
    let (filter, level) =
        if page.first().metrics.cell == 1 { (Filter::NoFilter, 2) } else { (Filter::Up, 3) };
    encoder.set_filter(filter);
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    let mut writer = encoder.write_header().map_err(io_error)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io_error)?;
    flat.rows(depth as u32, |row, repeats| (0..repeats).try_for_each(|_| stream.write_all(row)))?;
    stream.finish().map_err(io_error)?;
    writer.finish().map_err(io_error)
}

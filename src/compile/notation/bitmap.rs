//! A PNG of dark walls on a light floor.

use std::io::Cursor;

use image::{DynamicImage, GrayAlphaImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::diagnostic::{Diagnostic, catalog};
use crate::limits;
use crate::maze::{Bitmap, Cell, Step};

/// The most that the decoded pixels may take.
const DECODED_BYTES: u64 = 1 << 30;
/// Wall and floor must differ by this much, out of 255.
const LEAST_CONTRAST: u8 = 48;

type Fault = Box<Diagnostic>;

pub fn is_png(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Png)
}

pub fn read(png: &[u8]) -> Result<Bitmap, Fault> {
    let light = light_pixels(&decode(png)?.into_luma_alpha8())?;
    let column = |col| (0..light.rows()).map(move |row| Cell::new(row, col));
    let differs = |cell: Cell| light.contains(cell) != light.contains(cell.beside(Step::LEFT));
    let across = edges(light.cols(), |col| column(col).any(differs));
    let down = edges(light.rows(), |row| light.octets(row - 1).ne(light.octets(row)));

    let mut grid = (&across[..], &down[..]);
    // A light border that is no whole number of cells is a margin.
    if block_size(grid).is_none() && has_light_border(&light) {
        grid = (&across[1..across.len() - 1], &down[1..down.len() - 1]);
    }
    let block = block_size(grid).ok_or_else(catalog::uneven_bitmap)?;
    let cells = |edges: &[usize]| (edges[edges.len() - 1] - edges[0]) / block;
    let pixel = |cell: Cell| Cell::new(grid.1[0] + cell.row * block, grid.0[0] + cell.col * block);
    Ok(Bitmap::from_fn(cells(grid.1), cells(grid.0), |cell| light.contains(pixel(cell))))
}

pub fn decode(png: &[u8]) -> Result<DynamicImage, Fault> {
    let unreadable = |error| match error {
        ImageError::Limits(_) => Box::new(catalog::bitmap_too_large()),
        error => Box::new(catalog::unreadable_bitmap(&error.to_string())),
    };
    let mut budget = Limits::default();
    budget.max_alloc = Some(DECODED_BYTES);
    let reader = || {
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        reader.limits(budget.clone());
        reader
    };
    let (width, height) = reader().into_decoder().map_err(unreadable)?.dimensions();
    if u64::from(width) * u64::from(height) > limits::CELLS as u64 {
        return Err(catalog::bitmap_too_large().into());
    }
    reader().decode().map_err(unreadable)
}

/// The floor pixels. Every pixel must be clearly wall or clearly floor.
fn light_pixels(picture: &GrayAlphaImage) -> Result<Bitmap, Fault> {
    // What is transparent shows white paper.
    let lightness = |[gray, alpha]: [u8; 2]| 255 - (u16::from(255 - gray) * u16::from(alpha) / 255) as u8;
    let levels = || picture.pixels().map(|pixel| lightness(pixel.0));
    let (darkest, lightest) =
        levels().fold((u8::MAX, 0), |(least, most), level| (least.min(level), most.max(level)));
    if lightest.saturating_sub(darkest) < LEAST_CONTRAST {
        return Err(catalog::flat_bitmap().into());
    }
    let quarter = (lightest - darkest) / 4;
    let width = picture.width() as usize;
    if let Some(index) = levels().position(|level| level > darkest + quarter && level < lightest - quarter) {
        return Err(catalog::gray_pixel(index % width, index / width).into());
    }
    let is_light =
        |cell: Cell| lightness(picture.get_pixel(cell.col as u32, cell.row as u32).0) > darkest + quarter;
    Ok(Bitmap::from_fn(picture.height() as usize, width, is_light))
}

/// Where a picture changes along one direction, with both of its ends.
fn edges(length: usize, changes_at: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..=length).filter(|&at| at == 0 || at == length || changes_at(at)).collect()
}

/// The shortest stretch between edges, if every other is a whole number of them.
fn block_size((across, down): (&[usize], &[usize])) -> Option<usize> {
    let stretches = || across.windows(2).chain(down.windows(2)).map(|pair| pair[1] - pair[0]);
    stretches().min().filter(|&block| stretches().all(|stretch| stretch.is_multiple_of(block)))
}

fn has_light_border(light: &Bitmap) -> bool {
    let (rows, cols) = (light.rows(), light.cols());
    let is_light = |row, col| light.contains(Cell::new(row, col));
    (0..cols).all(|col| is_light(0, col) && is_light(rows - 1, col))
        && (0..rows).all(|row| is_light(row, 0) && is_light(row, cols - 1))
}

//! A shape for a maze, from a drawing or a picture.

use std::collections::VecDeque;

use image::DynamicImage;

use crate::base::flood::flood;
use crate::base::limits;
use crate::base::span::{self, Span};
use crate::driver::Source;
use crate::driver::generate::messages::Unmakeable;
use crate::language::syntax::is_picture_source;
use crate::model::board::{Bitmap, Cell, CellSet, Geometry, Spot};
use crate::model::image::file::decode;
use crate::model::image::{Image, inked};
use crate::render::{Fonts, silhouette};

/// The points looked at in each place, down and across.
const SAMPLES: usize = 5;
/// Scaling can cut this many places off a thin tip. A larger piece was meant.
const CRUMB: usize = 3;
/// The pixels of an SVG's longer side.
const VECTOR_SIDE: f32 = 1024.0;

/// Cropped to what is inside.
#[derive(Debug)]
pub struct Mask(Bitmap);

impl Mask {
    /// `has_size` says that the mazes have a size already. A picture has none to give.
    pub fn read(file: &[u8], has_size: bool) -> Result<Self, Unmakeable> {
        let source = Source::new(file);
        match source.picture() {
            Some(_) if !has_size => Err(Unmakeable::NoSize),
            Some(bytes) => Self::of_picture(
                &decode(bytes).map_err(|fault| Unmakeable::UnreadableMask(fault.message().to_owned()))?,
            ),
            None if is_picture_source(&source.text) => {
                let image = Image::read(file).map_err(Unmakeable::UnreadableMask)?;
                if has_size {
                    Self::of_picture(&image.rgba(VECTOR_SIDE).ok_or(Unmakeable::EmptyMask)?.into())
                } else {
                    Err(Unmakeable::NoSize)
                }
            }
            None if source.is_maze_text() => Self::of_drawing(&source.text),
            None => Err(Unmakeable::MaskIsNotText),
        }
    }

    fn of_drawing(text: &str) -> Result<Self, Unmakeable> {
        let lines = || span::lines(text, Span::new(0, text.len())).map(|line| &text[line]);
        let (rows, cols) = (lines().count(), lines().map(|line| line.chars().count()).max().unwrap_or(0));
        if rows.saturating_mul(cols) > limits::CELLS || rows > limits::SOURCE_PIECES {
            return Err(Unmakeable::TooManyCells);
        }
        if lines().any(|line| line.trim_end().contains('\t')) {
            return Err(Unmakeable::TabInMask);
        }
        let mut inside = Bitmap::new(rows, cols);
        for (row, line) in lines().enumerate() {
            let drawn =
                line.chars().enumerate().filter(|&(_, it)| !it.is_whitespace() && !".0~".contains(it));
            for (col, _) in drawn {
                inside.insert(Spot::new(row, col));
            }
        }
        Self::cropped(&inside)
    }

    fn of_picture(picture: &DynamicImage) -> Result<Self, Unmakeable> {
        Self::cropped(&inked(picture))
    }

    fn cropped(inside: &Bitmap) -> Result<Self, Unmakeable> {
        let (first, last) = inside.bounds().ok_or(Unmakeable::EmptyMask)?;
        let is_inside = |cell: Spot| inside.contains(Spot::new(first.row + cell.row, first.col + cell.col));
        Ok(Self(Bitmap::from_fn(last.row - first.row + 1, last.col - first.col + 1, is_inside)))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    /// The shape of a word, in bold letters.
    pub fn of_text(text: &str, fonts: &Fonts) -> Result<Self, Unmakeable> {
        if text.trim().is_empty() || text.chars().count() > limits::MASK_LETTERS {
            return Err(Unmakeable::NoText);
        }
        Self::cropped(&silhouette(text, fonts).map_err(Unmakeable::UndrawnText)?)
    }

    /// The same shape in the middle of a square.
    pub fn squared(&self) -> Self {
        let ((rows, cols), side) = (self.size(), self.0.rows().max(self.0.cols()));
        let inside = |spot: Spot| {
            Spot::new(spot.row.wrapping_sub((side - rows) / 2), spot.col.wrapping_sub((side - cols) / 2))
        };
        Self(Bitmap::from_fn(side, side, |spot| {
            let it = inside(spot);
            it.row < rows && it.col < cols && self.0.contains(it)
        }))
    }

    /// The places that are outside it, once it is stretched over them all.
    pub fn outside(&self, geometry: Geometry) -> Result<CellSet, Unmakeable> {
        let points = |place: usize, places: usize, side: usize| {
            let share = move |sample| (2 * (place * SAMPLES + sample) + 1) as u64;
            (0..SAMPLES)
                .map(move |sample| (share(sample) * side as u64 / (2 * SAMPLES * places) as u64) as usize)
        };
        let is_inside = |place: Cell| {
            let (rows, cols) = (
                points(place.row, geometry.rows, self.0.rows()),
                points(place.col, geometry.cols, self.0.cols()),
            );
            let hits =
                rows.flat_map(|row| cols.clone().filter(move |&col| self.0.contains(Spot::new(row, col))));
            2 * hits.count() > SAMPLES * SAMPLES
        };
        let [width, height] = geometry.extent();
        let covers_center = |cell: Cell| {
            let [x, y] = geometry.center(cell);
            self.0.contains(Spot::new(
                (y / height * self.0.rows() as f64) as usize,
                (x / width * self.0.cols() as f64) as usize,
            ))
        };
        let is_covered = |cell| {
            geometry.contains(cell) && if geometry.is_grid() { is_inside(cell) } else { covers_center(cell) }
        };
        Ok(bridged(&geometry, &CellSet::from_fn(geometry.rows, geometry.cols, is_covered))?.complement())
    }
}

/// The shape without its crumbs, and with its other pieces joined by the shortest bridges.
fn bridged(geometry: &Geometry, all: &CellSet) -> Result<CellSet, Unmakeable> {
    let around = |cell| geometry.sides(cell).filter_map(move |side| geometry.neighbour(cell, side));
    let (mut met, mut pieces) = (geometry.no_cells(), Vec::new());
    for seed in all.iter() {
        let piece = flood([seed], |cell| all.contains(cell) && met.claim(cell), around);
        let piece: Vec<_> = piece.map(|(cell, _)| cell).collect();
        if !piece.is_empty() {
            pieces.push(piece);
        }
    }
    let largest = pieces.iter().map(Vec::len).max().unwrap_or(0);
    pieces.retain(|piece| piece.len() > CRUMB || piece.len() == largest);
    if largest < 2 || 2 * pieces.iter().map(Vec::len).sum::<usize>() <= all.iter().count() {
        return Err(Unmakeable::MaskTooThin);
    }
    let mut shape = geometry.no_cells();
    for &cell in pieces.iter().flatten() {
        shape.insert(cell);
    }
    if pieces.len() == 1 {
        return Ok(shape);
    }
    // A search in which the shape's own cells are free to cross. It meets each piece at the end of its shortest bridge.
    let (mut parents, mut queue) =
        (vec![None; geometry.cell_count()], VecDeque::from([(pieces[0][0], pieces[0][0])]));
    let mut joined = shape.clone();
    while let Some((cell, parent)) = queue.pop_front() {
        if parents[geometry.index(cell)].is_some() {
            continue;
        }
        parents[geometry.index(cell)] = Some(parent);
        let mut bridge = Some(parent).filter(|_| shape.contains(cell));
        while let Some(plank) = bridge.filter(|&plank| !joined.contains(plank)) {
            joined.insert(plank);
            bridge = parents[geometry.index(plank)];
        }
        for next in around(cell) {
            if shape.contains(next) {
                queue.push_front((next, cell));
            } else {
                queue.push_back((next, cell));
            }
        }
    }
    Ok(joined)
}

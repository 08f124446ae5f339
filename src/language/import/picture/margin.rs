//! Whether the light band round a picture of blocks is floor or only paper.

use super::lattice::Sampled;
use super::marks::{marked_extent, marked_places};
use super::reader::{PictureHint, PictureReader};
use super::tones::{Area, Tones};
use crate::language::import::messages::Unmazelike;

impl PictureReader<'_> {
    /// Chooses between the cells that hold the ink and those of the whole picture. `sample` reads another area on
    /// the lattice of `inner`.
    pub(super) fn with_or_without_margin(
        &self,
        inner: Sampled,
        whole: Option<Sampled>,
        sample: impl Fn(&Area) -> Option<Sampled>,
    ) -> Result<Sampled, Unmazelike> {
        let tones = self.tones;
        if self.is_told(PictureHint::Whole) {
            return whole.ok_or(Unmazelike::NotWholeCells);
        }
        let marks = |maze: &Sampled| {
            tones.marks.iter().flatten().filter(|it| !marked_places(it, maze).is_empty()).count()
        };
        if inner.is_bounded() && whole.as_ref().is_none_or(|whole| marks(whole) <= marks(&inner)) {
            return Ok(inner);
        }
        let (content, pitch) = (content(tones, &inner), inner.axes[0].pitch);
        let bands = [0, 1].map(|axis| [content[axis].start, tones.size[axis] - content[axis].end]).concat();
        let has_room_for_cells = bands.iter().any(|&band| band as f64 > 0.7 * pitch);
        // A lone block is any number of cells, so its margin may be a smaller cell.
        let is_lone = inner.geometry.rows.min(inner.geometry.cols) < 3 && whole.is_some();
        let is_paper = self.is_told(PictureHint::Margin) || !has_room_for_cells && !is_lone;
        let touches_edge = bands.iter().any(|&band| (band as f64) < 0.3 * pitch.min(3.0));
        match whole {
            _ if is_paper => sample(&content),
            Some(whole) if touches_edge => Some(whole),
            _ => None,
        }
        .ok_or(Unmazelike::MarginOrFloor)
    }
}

/// The pixels of the cells that hold ink or a mark.
fn content(tones: &Tones, inner: &Sampled) -> Area {
    let marked: Vec<_> = tones.marks.iter().flatten().flat_map(|it| marked_extent(it, inner.axes)).collect();
    [0, 1].map(|index| {
        let axis = inner.axes[index];
        let places = marked.iter().map(|place| place[index]).chain([0, axis.places as isize - 1]);
        let pixel = |line: isize| ((axis.first + line as f64 * axis.pitch).round() as usize).min(axis.side);
        pixel(places.clone().min().unwrap_or(0))..pixel(places.max().unwrap_or(0) + 1)
    })
}

//! The painter for small cells and huge pictures: flat colours, one row of pixels at a time.

use std::io;

use super::Scene;
use super::layout::Layout;
use super::sampler::Sampler;
use super::scene::{CellColors, Paint};
use crate::model::puzzle::Color;

pub const MOST_COLORS: usize = 256;

pub struct Flat<'a> {
    scene: &'a Scene<'a>,
    cell_colors: CellColors<'a>,
    layout: &'a Layout,
    size: (usize, usize),
}

impl<'a> Flat<'a> {
    pub fn new(scene: &'a Scene<'a>, layout: &'a Layout) -> Self {
        Self {
            scene,
            cell_colors: CellColors::with_overlays(scene),
            layout,
            size: scene.board.geometry.lattice_size(),
        }
    }

    pub fn colors(&self) -> Vec<Color> {
        let background = self.cell_colors.color(CellColors::OUTSIDE);
        let others = self.cell_colors.colors.iter().enumerate();
        others
            .map(
                |(paint, color)| {
                    if paint == usize::from(CellColors::OUTSIDE) { *color } else { color.over(background) }
                },
            )
            .collect()
    }

    /// Calls `emit` with each distinct row of pixels and how often it repeats.
    /// A pixel is `depth` bits, an index into [`Self::colors`], and the leftmost is highest in its byte.
    pub fn rows(&self, depth: u32, mut emit: impl FnMut(&[u8], u32) -> io::Result<()>) -> io::Result<()> {
        if !self.scene.board.geometry.is_drawn_as_grid() {
            return self.sampled_rows(depth, emit);
        }
        let (layout, (rows, cols)) = (self.layout, self.size);
        let widths: Vec<_> =
            (0..cols).map(|col| layout.column_start(col + 1) - layout.column_start(col)).collect();
        let mut packer = Packer::new(depth);
        let mut paints = Vec::new();

        packer.push(CellColors::OUTSIDE, layout.width);
        let margin = packer.finish().to_vec();
        emit(&margin, layout.row_start(0))?;
        for row in 0..rows {
            self.cell_colors.row(row, &mut paints);
            packer.clear();
            packer.push(CellColors::OUTSIDE, layout.column_start(0));
            for (&paint, &width) in paints.iter().zip(&widths) {
                packer.push(paint, width);
            }
            packer.push(CellColors::OUTSIDE, layout.width - layout.column_start(cols));
            emit(packer.finish(), layout.row_start(row + 1) - layout.row_start(row))?;
        }
        emit(&margin, layout.height - layout.row_start(rows))
    }

    fn sampled_rows(&self, depth: u32, mut emit: impl FnMut(&[u8], u32) -> io::Result<()>) -> io::Result<()> {
        const BAND: usize = 64;
        let (layout, mut packer) = (self.layout, Packer::new(depth));
        let sampler = Sampler::new(self.scene, &self.cell_colors, layout.metrics.cell, layout.metrics.wall);
        let [cols, rows] = [(layout.left, layout.width), (layout.top, layout.height)]
            .map(|(before, all)| -i64::from(before)..i64::from(all) - i64::from(before));
        for top in rows.clone().step_by(BAND) {
            for row in sampler.rows(top..rows.end.min(top + BAND as i64), cols.clone()) {
                packer.clear();
                for paint in row {
                    packer.push(paint, 1);
                }
                emit(packer.finish(), 1)?;
            }
        }
        Ok(())
    }

    /// The picture as rows of RGBA bytes.
    pub fn rgba(&self) -> io::Result<Vec<u8>> {
        let colors = self.colors();
        let mut pixels = Vec::new();
        self.rows(8, |row, repeats| {
            for _ in 0..repeats {
                pixels.extend(row.iter().flat_map(|&paint| colors[usize::from(paint)].0));
            }
            Ok(())
        })?;
        Ok(pixels)
    }
}

/// Packs runs of pixels into bytes, 32 bits at a time.
struct Packer {
    depth: u32,
    /// Times a paint, 32 bits of pixels of that paint.
    repeater: u64,
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

impl Packer {
    fn new(depth: u32) -> Self {
        Self {
            depth,
            repeater: u64::from(u32::MAX) / ((1 << depth) - 1),
            bytes: Vec::new(),
            pending: 0,
            pending_bits: 0,
        }
    }

    fn clear(&mut self) {
        self.bytes.clear();
    }

    #[inline]
    fn push(&mut self, paint: Paint, pixels: u32) {
        let mut bits = pixels * self.depth;
        while bits > 0 {
            let taken = bits.min(32);
            self.pending = self.pending << taken | (self.repeater * u64::from(paint)) >> (32 - taken);
            self.pending_bits += taken;
            if self.pending_bits >= 32 {
                self.pending_bits -= 32;
                self.bytes.extend(((self.pending >> self.pending_bits) as u32).to_be_bytes());
            }
            bits -= taken;
        }
    }

    fn finish(&mut self) -> &[u8] {
        let bits = std::mem::take(&mut self.pending_bits);
        self.bytes.extend(&((self.pending << (32 - bits)) as u32).to_be_bytes()[..bits.div_ceil(8) as usize]);
        &self.bytes
    }
}

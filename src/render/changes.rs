//! Where one frame of an animation differs from the one before, so that only that part is painted again.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use tiny_skia::{Path, PathSegment, Point};

use super::fonts::Typeface;
use super::frame::{Dash, Frame, Rectangle, Shape};

/// The side of the squares in which changes are noticed, in pixels.
const TILE: u32 = 32;

/// For each square of the latest frame, the sum of the hashes of whatever touches it.
#[derive(Default)]
pub struct Changes {
    sums: Vec<u64>,
}

struct Tiles {
    sums: Vec<u64>,
    across: u32,
    down: u32,
}

impl Changes {
    /// The area round all that differs from the frame that was given last. It holds at least one pixel.
    pub fn follow(&mut self, frame: &Frame, typeface: &Typeface) -> Rectangle {
        let Tiles { sums, across, .. } = Tiles::of(frame, typeface);
        let changed = (0..sums.len()).filter(|&tile| self.sums.get(tile) != Some(&sums[tile]));
        let corners =
            changed.map(|tile| [tile as u32 % across, tile as u32 / across]).map(|[x, y]| [x, y, x, y]);
        let [left, top, right, bottom] = corners
            .reduce(|all, it| [all[0].min(it[0]), all[1].min(it[1]), all[2].max(it[2]), all[3].max(it[3])])
            .unwrap_or_default();
        self.sums = sums;
        Rectangle {
            x: left * TILE..frame.width.min((right + 1) * TILE),
            y: top * TILE..frame.height.min((bottom + 1) * TILE),
        }
    }
}

impl Tiles {
    fn of(frame: &Frame, typeface: &Typeface) -> Self {
        let (across, down) = (frame.width.div_ceil(TILE), frame.height.div_ceil(TILE));
        let mut tiles = Self { sums: vec![0; (across * down) as usize], across, down };
        for (shape, color) in &frame.shapes {
            match shape {
                Shape::Blocks(rectangles) | Shape::Bars(rectangles) => {
                    for Rectangle { x, y } in rectangles {
                        // Only the part within a square counts, so a rectangle that grows changes no others.
                        let within = |side: &std::ops::Range<u32>, tile: u32| {
                            side.start.max(tile * TILE)..side.end.min((tile + 1) * TILE)
                        };
                        tiles.add(
                            [x.start, y.start, x.end.saturating_sub(1), y.end.saturating_sub(1)]
                                .map(|edge| edge as f32),
                            |col, row| (within(x, col), within(y, row), color),
                        );
                    }
                }
                Shape::Fill(path) => tiles.add_path(path, 1.0, color),
                // A change anywhere on a dashed line can move all its later dashes.
                Shape::Stroke(path, pen) if pen.dash != Dash::Solid => {
                    let whole = FxBuildHasher.hash_one(path.points().iter().map(bits).collect::<Vec<_>>());
                    tiles.add_path(path, pen.width + 1.0, (color, whole));
                }
                Shape::Stroke(path, pen) => {
                    tiles.add_path(path, pen.width + 1.0, (color, pen.width.to_bits()));
                }
                Shape::Text(text) => {
                    let (line, em) = (typeface.set(&text.content, text.weight), text.size);
                    let bounds = [
                        line.left(text) - em,
                        text.baseline - 2.0 * em,
                        line.left(text) + (line.width + 1.0) * em,
                        text.baseline + em,
                    ];
                    tiles.add(bounds, |_, _| (&text.content, text.weight, bounds.map(f32::to_bits), color));
                }
                Shape::Image(placed) => {
                    let bounds @ [left, top, width, height] = placed.bounds();
                    tiles.add([left - 1.0, top - 1.0, left + width + 1.0, top + height + 1.0], |_, _| {
                        (&placed.image, bounds.map(f32::to_bits))
                    });
                    if let Some((path, color)) = &placed.veil {
                        tiles.add_path(path, 1.0, *color);
                    }
                }
            }
        }
        tiles
    }

    /// Each segment counts by itself. Where the edges of a filled shape change, its inside changes only among them.
    fn add_path(&mut self, path: &Path, reach: f32, look: impl Hash) {
        let (mut first, mut pen) = (Point::zero(), Point::zero());
        for segment in path.segments() {
            let points = match segment {
                PathSegment::MoveTo(to) => {
                    first = to;
                    [to; 4]
                }
                PathSegment::LineTo(to) => [pen, to, to, to],
                PathSegment::QuadTo(bend, to) => [pen, bend, to, to],
                PathSegment::CubicTo(one, two, to) => [pen, one, two, to],
                PathSegment::Close => [pen, first, first, first],
            };
            pen = points[3];
            if let Some(bounds) = tiny_skia::Rect::from_points(&points) {
                self.add(
                    [
                        bounds.left() - reach,
                        bounds.top() - reach,
                        bounds.right() + reach,
                        bounds.bottom() + reach,
                    ],
                    |_, _| (points.each_ref().map(bits), &look),
                );
            }
        }
    }

    /// `bounds` are the left, top, right and bottom in pixels, and `content` is told each square's column and row.
    fn add<H: Hash>(&mut self, bounds: [f32; 4], content: impl Fn(u32, u32) -> H) {
        let [left, top, right, bottom] = bounds.map(|edge| edge as u32 / TILE);
        for row in top..=bottom.min(self.down - 1) {
            for col in left..=right.min(self.across - 1) {
                // The hash is nearly linear, so unless it is squared, two changes could cancel out.
                let (sum, hash) = (
                    &mut self.sums[(row * self.across + col) as usize],
                    FxBuildHasher.hash_one(content(col, row)),
                );
                *sum = sum.wrapping_add(hash.wrapping_mul(hash.rotate_left(32) | 1));
            }
        }
    }
}

fn bits(point: &Point) -> [u32; 2] {
    [point.x.to_bits(), point.y.to_bits()]
}

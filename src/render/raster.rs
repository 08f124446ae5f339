//! The anti-aliased painter.

use std::ops::Range;

use super::frame::{Pen, PlacedImage, Rectangle};
use crate::model::image::Image;
use rustc_hash::FxHashMap;
use tiny_skia::PixmapPaint;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::Typeface;
use crate::model::puzzle::Color;
use crate::render::frame::{Frame, Shape};

/// Paints frames, and keeps each image at the sizes that it has had.
pub struct Painter<'a> {
    typeface: &'a Typeface,
    scaled: FxHashMap<(Image, u32, u32), Option<Pixmap>>,
}

impl<'a> Painter<'a> {
    pub fn new(typeface: &'a Typeface) -> Self {
        Self { typeface, scaled: FxHashMap::default() }
    }

    /// A part of the picture, as rows of RGBA bytes with straight alpha.
    pub fn paint(&mut self, frame: &Frame, part: &Rectangle) -> Vec<u8> {
        let mut pixmap = Pixmap::new(part.x.len() as u32, part.y.len() as u32)
            .expect("a picture's size is checked before it is painted");
        let shift = Transform::from_translate(-(part.x.start as f32), -(part.y.start as f32));
        for (shape, color) in &frame.shapes {
            let paint = solid(*color);
            match shape {
                Shape::Blocks(rectangles) | Shape::Bars(rectangles) => {
                    for it in rectangles {
                        fill_rectangle(&mut pixmap, it, part, *color);
                    }
                }
                Shape::Fill(path) => pixmap.fill_path(path, &paint, FillRule::Winding, shift, None),
                Shape::Stroke(path, pen) => pixmap.stroke_path(path, &paint, &stroke(*pen), shift, None),
                Shape::Text(text) if let Some(line) = self.typeface.drawn_by_scribe(text, *color) => {
                    let left = (text.x + shift.tx).round() as i32 + line.offset[0];
                    let top = (text.baseline + shift.ty).round() as i32 + line.offset[1];
                    let paint = PixmapPaint::default();
                    pixmap.draw_pixmap(left, top, line.pixels.as_ref(), &paint, Transform::identity(), None);
                }
                Shape::Text(text) => {
                    let outline = self.typeface.set(&text.content, text.weight).outline(text);
                    if let Some(path) = &outline {
                        pixmap.fill_path(path, &paint, FillRule::Winding, shift, None);
                    }
                    for placed in &self.typeface.images(text) {
                        self.image(&mut pixmap, placed, shift);
                    }
                }
                Shape::Image(placed) => self.image(&mut pixmap, placed, shift),
            }
        }
        if pixmap.pixels().iter().all(|pixel| pixel.is_opaque()) {
            pixmap.take()
        } else {
            pixmap.take_demultiplied()
        }
    }

    fn image(&mut self, pixmap: &mut Pixmap, placed: &PlacedImage, shift: Transform) {
        let [left, top, width, height] = placed.bounds().map(f32::round);
        let [width, height] = [width, height].map(|side| (side as u32).max(1));
        if let Some(scaled) = self
            .scaled
            .entry((placed.image.clone(), width, height))
            .or_insert_with(|| placed.image.pixels(width, height))
        {
            pixmap.draw_pixmap(
                (left + shift.tx) as i32,
                (top + shift.ty) as i32,
                scaled.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        draw_veil(pixmap, placed, shift);
    }
}

pub fn draw_veil(pixmap: &mut Pixmap, placed: &PlacedImage, transform: Transform) {
    if let Some((path, Color([red, green, blue, alpha]))) = &placed.veil {
        let mut paint = Paint::default();
        paint.set_color_rgba8(*red, *green, *blue, *alpha);
        pixmap.fill_path(path, &paint, FillRule::Winding, transform, None);
    }
}

/// A maze has up to millions of opaque rectangles, which are much faster to fill directly.
fn fill_rectangle(pixmap: &mut Pixmap, rectangle: &Rectangle, part: &Rectangle, color: Color) {
    let within = |side: &Range<u32>, part: &Range<u32>| {
        side.start.clamp(part.start, part.end) - part.start..side.end.clamp(part.start, part.end) - part.start
    };
    let inside = Rectangle { x: within(&rectangle.x, &part.x), y: within(&rectangle.y, &part.y) };
    match rect(&inside).filter(|_| !inside.x.is_empty() && !inside.y.is_empty()) {
        Some(_) if color.alpha() == u8::MAX => {
            let rows = pixmap
                .data_mut()
                .as_chunks_mut()
                .0
                .chunks_mut(part.x.len())
                .skip(inside.y.start as usize)
                .take(inside.y.len());
            for row in rows {
                row[inside.x.start as usize..inside.x.end as usize].fill(color.0);
            }
        }
        Some(rect) => {
            pixmap.fill_rect(rect, &Paint { anti_alias: false, ..solid(color) }, Transform::identity(), None);
        }
        None => {}
    }
}

fn solid(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn rect(Rectangle { x, y }: &Rectangle) -> Option<tiny_skia::Rect> {
    tiny_skia::Rect::from_ltrb(x.start as f32, y.start as f32, x.end as f32, y.end as f32)
}

fn stroke(pen: Pen) -> Stroke {
    let dash = pen.dashes().and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
    Stroke {
        width: pen.width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash,
        ..Stroke::default()
    }
}

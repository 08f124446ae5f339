//! The anti-aliased painter.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, StrokeDash, Transform};

use super::Typeface;
use super::frame::{Pen, Rectangle};
use crate::puzzle::Color;
use crate::render::frame::{Frame, Shape};

/// The picture as rows of RGBA bytes with straight alpha.
pub fn paint(frame: &Frame, typeface: &Typeface) -> Vec<u8> {
    let mut pixmap =
        Pixmap::new(frame.width, frame.height).expect("a picture's size is checked before it is painted");
    for (shape, color) in &frame.shapes {
        let (paint, in_place) = (solid(*color), Transform::identity());
        let mut fill = |path: &Path| pixmap.fill_path(path, &paint, FillRule::Winding, in_place, None);
        match shape {
            Shape::Blocks(rectangles) | Shape::Bars(rectangles) => {
                let paint = Paint { anti_alias: false, ..paint };
                rectangles
                    .iter()
                    .filter_map(rect)
                    .for_each(|rect| pixmap.fill_rect(rect, &paint, in_place, None));
            }
            Shape::Fill(path) => fill(path),
            Shape::Stroke(path, pen) => pixmap.stroke_path(path, &paint, &stroke(*pen), in_place, None),
            Shape::Text(text) => typeface.outline(text).iter().for_each(fill),
        }
    }
    pixmap.take_demultiplied()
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

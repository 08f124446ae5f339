//! The anti-aliased painter.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Stroke, StrokeDash, Transform};

use super::draw::draw;
use super::frame::{Canvas, Lettering, Pen, Rectangle};
use super::layout::Page;
use super::{Scene, Typeface};
use crate::puzzle::Color;

struct Raster<'a> {
    pixmap: Pixmap,
    typeface: &'a Typeface,
}

/// The picture as rows of RGBA bytes with straight alpha.
pub fn paint(scenes: &[Scene], page: &Page, typeface: &Typeface) -> Vec<u8> {
    let pixmap =
        Pixmap::new(page.width, page.height).expect("a picture's size is checked before it is painted");
    let mut raster = Raster { pixmap, typeface };
    draw(scenes, page, typeface, &mut raster);
    raster.pixmap.take_demultiplied()
}

fn solid(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

impl Canvas for Raster<'_> {
    fn blocks(&mut self, blocks: &[Rectangle], color: Color) {
        let paint = Paint { anti_alias: false, ..solid(color) };
        for Rectangle { x, y } in blocks {
            if let Some(rect) =
                tiny_skia::Rect::from_ltrb(x.start as f32, y.start as f32, x.end as f32, y.end as f32)
            {
                self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
            }
        }
    }

    fn fill(&mut self, path: &Path, color: Color) {
        self.pixmap.fill_path(path, &solid(color), FillRule::Winding, Transform::identity(), None);
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        let dash = pen.dashes().and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0));
        let stroke = Stroke {
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        self.pixmap.stroke_path(path, &solid(color), &stroke, Transform::identity(), None);
    }

    fn text(&mut self, text: &Lettering, color: Color) {
        if let Some(path) = self.typeface.outline(text) {
            self.fill(&path, color);
        }
    }
}

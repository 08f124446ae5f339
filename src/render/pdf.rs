//! PDF: vectors, and text in embedded fonts.

use std::io;

use ab_glyph::{Font as _, FontArc};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use tiny_skia::{Path, PathSegment};

use super::draw::draw;
use super::frame::{Lettering, Pen, Rectangle};
use super::layout::Page;
use super::typeface::Glyph;
use super::{Scene, Typeface, press};
use crate::diagnostic::catalog;
use crate::puzzle::Color;
use crate::render::frame::{Frame, Shape};

/// As in CSS, so that a PDF is as large as the SVG.
const USUAL_DPI: u32 = 96;
/// Viewers smooth each edge, which leaves seams unless neighbours overlap by this many pixels.
const OVERLAP: f32 = 0.4;

struct Pdf<'a, 'page> {
    surface: Surface<'page>,
    typeface: &'a Typeface,
    /// Returns `None` for one that cannot be embedded.
    fonts: Vec<(&'a FontArc, Option<Font>)>,
}

pub fn dpi(scene: &Scene) -> u32 {
    scene.style.dpi().unwrap_or(USUAL_DPI)
}

pub fn document<'a>(
    pages: impl IntoIterator<Item = (&'a [Scene<'a>], &'a Page)>,
    title: String,
    typeface: &Typeface,
    is_for_press: bool,
) -> io::Result<Vec<u8>> {
    let (mut document, mut fonts) = (Document::new(), Vec::new());
    document.set_metadata(Metadata::new().title(title));
    for (scenes, page) in pages {
        let scale = 72.0 / dpi(&scenes[0]) as f32;
        let settings = PageSettings::from_wh(page.width as f32 * scale, page.height as f32 * scale);
        let mut sheet = document.start_page_with(settings.expect("a picture has pixels"));
        let mut pdf = Pdf { surface: sheet.surface(), typeface, fonts };
        pdf.surface.push_transform(&Transform::from_scale(scale, scale));
        let mut frame = draw(scenes, page, typeface);
        if is_for_press {
            press::make_printable(&mut frame, scenes[0].palette.background);
        }
        pdf.frame(&frame);
        pdf.surface.pop();
        fonts = pdf.fonts;
    }
    let has_fonts = fonts.iter().all(|(_, font)| font.is_some());
    document.finish().ok().filter(|_| has_fonts).ok_or_else(|| io::Error::other(catalog::FONT_NOT_FOR_PDF))
}

impl<'a> Pdf<'a, '_> {
    fn paint(&mut self, path: PathBuilder, fill: Option<Color>, stroke: Option<Stroke>) {
        self.surface.set_fill(fill.map(filling));
        self.surface.set_stroke(stroke);
        path.finish().iter().for_each(|path| self.surface.draw_path(path));
    }

    fn rectangles(&mut self, rectangles: &[Rectangle], color: Color, overlap: f32) {
        let mut path = PathBuilder::new();
        for Rectangle { x, y } in rectangles.iter().filter(|_| color.alpha() > 0) {
            let [left, top] = [x.start, y.start].map(|edge| edge as f32 - overlap);
            let [right, bottom] = [x.end, y.end].map(|edge| edge as f32 + overlap);
            path.move_to(left, top);
            [(right, top), (right, bottom), (left, bottom)].into_iter().for_each(|(x, y)| path.line_to(x, y));
            path.close();
        }
        self.paint(path, Some(color), None);
    }

    fn embedded(&mut self, font: &'a FontArc) -> Option<Font> {
        let known = self.fonts.iter().position(|(known, _)| std::ptr::eq(*known, font));
        let index = known.unwrap_or_else(|| {
            self.fonts.push((font, Font::new(font.font_data().to_vec().into(), 0)));
            self.fonts.len() - 1
        });
        self.fonts[index].1.clone()
    }

    fn frame(&mut self, frame: &Frame) {
        for &(ref shape, color) in &frame.shapes {
            match shape {
                Shape::Blocks(blocks) => self.blocks(blocks, color),
                Shape::Bars(bars) => self.rectangles(bars, color, 0.0),
                Shape::Fill(path) => self.paint(copy(path), Some(color), None),
                Shape::Stroke(path, pen) => self.stroke(path, color, *pen),
                Shape::Text(text) => self.text(text, color),
            }
        }
    }
    fn blocks(&mut self, blocks: &[Rectangle], color: Color) {
        let shortest = blocks.iter().map(|block| block.x.len().min(block.y.len())).min().unwrap_or(0);
        let overlap = if color.alpha() == u8::MAX { OVERLAP.min(shortest as f32 / 40.0) } else { 0.0 };
        self.rectangles(blocks, color, overlap);
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        let (paint, opacity) = ink(color);
        let stroke = Stroke {
            paint,
            opacity,
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: pen.dashes().map(|dashes| StrokeDash { array: dashes.to_vec(), offset: 0.0 }),
            ..Stroke::default()
        };
        self.paint(copy(path), None, Some(stroke));
    }

    fn text(&mut self, text: &Lettering, color: Color) {
        self.surface.set_fill(Some(filling(color)));
        self.surface.set_stroke(None);
        let (left, glyphs) = self.typeface.set(text);
        for run in glyphs.chunk_by(|one, next| std::ptr::eq(one.font, next.font)) {
            let Some(font) = self.embedded(run[0].font) else { continue };
            let placed = |Glyph { id, advance, bytes, .. }: &Glyph| {
                KrillaGlyph::new(GlyphId::new(id.0.into()), *advance, 0.0, 0.0, 0.0, bytes.clone(), None)
            };
            let start = Point::from_xy(left + run[0].offset * text.size, text.baseline);
            let run: Vec<_> = run.iter().map(placed).collect();
            self.surface.draw_glyphs(start, &run, font, &text.content, text.size, false);
        }
    }
}

fn ink(Color([red, green, blue, alpha]): Color) -> (Paint, NormalizedF32) {
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).expect("a byte is at most 255");
    (rgb::Color::new(red, green, blue).into(), opacity)
}

fn filling(color: Color) -> Fill {
    let (paint, opacity) = ink(color);
    Fill { paint, opacity, ..Fill::default() }
}

fn copy(path: &Path) -> PathBuilder {
    let mut copy = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
            PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
            PathSegment::QuadTo(bend, to) => copy.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(one, two, to) => copy.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            PathSegment::Close => copy.close(),
        }
    }
    copy
}

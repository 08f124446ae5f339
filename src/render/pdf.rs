//! PDF: vectors, and text in embedded fonts.

use std::io;

use super::frame::{Lettering, Pen, PlacedImage, Rectangle};
use super::messages;
use crate::model::image::Image;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use tiny_skia::{Path, PathSegment};

use super::fonts::{self, Run};
use super::{Scene, Typeface};
use crate::model::puzzle::Color;
use crate::render::frame::{Frame, Shape};

/// As in CSS, so that a PDF is as large as the SVG.
const USUAL_DPI: u32 = 96;
/// Viewers smooth each edge, which leaves seams unless neighbours overlap by this many pixels.
const OVERLAP: f32 = 0.4;

/// An icon is printed at this many pixels an inch, up to the second number on a side.
const IMAGE_DPI: f32 = 600.0;
const IMAGE_SIDE: f32 = 2048.0;

struct Pdf<'a, 'page> {
    surface: Surface<'page>,
    typeface: &'a Typeface,
    embedded: &'a mut Embedded,
    /// Given if the page must have no transparency.
    paper: Option<Color>,
    /// The pixels of an image for each of the frame's.
    image_scale: f32,
}

/// What the pages of a document share. A font or an image that cannot be embedded is `None`.
#[derive(Default)]
struct Embedded {
    fonts: Vec<(Arc<fonts::Font>, Option<Font>)>,
    images: FxHashMap<(Image, [u32; 2], Option<Color>), Option<Bitmap>>,
}

/// An image, with the outline that stands in for its transparency, in its own pixels.
struct Bitmap {
    pixels: krilla::image::Image,
    outline: Option<krilla::geom::Path>,
}

/// One page.
pub struct Sheet {
    pub frame: Frame,
    pub dpi: u32,
    /// Its colour, if it must have no transparency.
    pub paper: Option<Color>,
}

pub fn dpi(scene: &Scene) -> u32 {
    scene.style.dpi().unwrap_or(USUAL_DPI)
}

pub fn document<'a>(
    sheets: impl IntoIterator<Item = &'a Sheet>,
    title: String,
    typeface: &Typeface,
) -> io::Result<Vec<u8>> {
    let (mut document, mut embedded, metadata) =
        (Document::new(), Embedded::default(), Metadata::new().title(title));
    document.set_metadata(match typeface.language() {
        Some(language) => metadata.language(language.to_owned()),
        None => metadata,
    });
    for Sheet { frame, dpi, paper } in sheets {
        let scale = 72.0 / *dpi as f32;
        let settings = PageSettings::from_wh(frame.width as f32 * scale, frame.height as f32 * scale);
        let mut page = document.start_page_with(settings.expect("a picture has pixels"));
        let mut pdf = Pdf {
            surface: page.surface(),
            typeface,
            embedded: &mut embedded,
            paper: *paper,
            image_scale: IMAGE_DPI / *dpi as f32,
        };
        pdf.surface.push_transform(&Transform::from_scale(scale, scale));
        pdf.frame(frame);
        pdf.surface.pop();
    }
    let has_fonts = embedded.fonts.iter().all(|(_, font)| font.is_some());
    document.finish().ok().filter(|_| has_fonts).ok_or_else(|| io::Error::other(messages::FONT_NOT_FOR_PDF))
}

impl Pdf<'_, '_> {
    fn paint(&mut self, path: PathBuilder, fill: Option<Color>, stroke: Option<Stroke>) {
        self.surface.set_fill(fill.map(filling));
        self.surface.set_stroke(stroke);
        if let Some(path) = &path.finish() {
            self.surface.draw_path(path);
        }
    }

    fn rectangles(&mut self, rectangles: &[Rectangle], color: Color, overlap: f32) {
        let mut path = PathBuilder::new();
        for Rectangle { x, y } in rectangles.iter().filter(|_| color.alpha() > 0) {
            let [left, top] = [x.start, y.start].map(|edge| edge as f32 - overlap);
            let [right, bottom] = [x.end, y.end].map(|edge| edge as f32 + overlap);
            path.move_to(left, top);
            for (x, y) in [(right, top), (right, bottom), (left, bottom)] {
                path.line_to(x, y);
            }
            path.close();
        }
        self.paint(path, Some(color), None);
    }

    fn font(&mut self, font: &Arc<fonts::Font>) -> Option<Font> {
        let fonts = &mut self.embedded.fonts;
        let index = fonts.iter().position(|(known, _)| Arc::ptr_eq(known, font)).unwrap_or_else(|| {
            fonts.push((
                font.clone(),
                Font::new_variable(font.data.clone().into(), font.index, &[(Tag::new(b"wght"), font.weight)]),
            ));
            fonts.len() - 1
        });
        fonts[index].1.clone()
    }

    fn image(&mut self, placed: &PlacedImage) {
        let [left, top, width, height] = placed.bounds();
        let size = placed
            .image
            .fitted((placed.side * self.image_scale).min(IMAGE_SIDE))
            .map(|side| (side.ceil() as u32).max(1));
        let [across, down] = size.map(|side| side as f32);
        let painted = || {
            let mut pixmap = placed.image.pixels(size[0], size[1])?;
            let to_pixels =
                tiny_skia::Transform::from_translate(-left, -top).post_scale(across / width, down / height);
            super::raster::draw_veil(&mut pixmap, placed, to_pixels);
            Bitmap::of(pixmap, self.paper)
        };
        // No two mazes veil a picture alike.
        let bitmap = match placed.veil {
            Some(_) => &painted(),
            None => {
                &*self.embedded.images.entry((placed.image.clone(), size, self.paper)).or_insert_with(painted)
            }
        };
        let (Some(Bitmap { pixels, outline }), Some(size)) = (bitmap, Size::from_wh(across, down)) else {
            return;
        };
        self.surface.push_transform(&Transform::from_row(width / across, 0.0, 0.0, height / down, left, top));
        if let Some(outline) = outline {
            self.surface.push_clip_path(outline, &FillRule::NonZero);
        }
        self.surface.draw_image(pixels.clone(), size);
        if outline.is_some() {
            self.surface.pop();
        }
        self.surface.pop();
    }

    fn frame(&mut self, frame: &Frame) {
        for &(ref shape, color) in &frame.shapes {
            match shape {
                Shape::Blocks(blocks) => self.blocks(blocks, color),
                Shape::Bars(bars) => self.rectangles(bars, color, 0.0),
                Shape::Fill(path) => self.paint(copy(path), Some(color), None),
                Shape::Stroke(path, pen) => self.stroke(path, color, *pen),
                Shape::Text(text) => self.text(text, color),
                Shape::Image(placed) => self.image(placed),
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
        let line = self.typeface.set(&text.content, text.weight);
        // A colour glyph is transparent round its edge, so for a press it is drawn as an image.
        let has_images = self.paper.is_some();
        for Run { font, glyphs } in line.runs.iter().filter(|run| !(has_images && run.font.is_colored())) {
            let (Some(font), Some(first)) = (self.font(font), glyphs.first()) else { continue };
            let placed = glyphs.iter().map(|it| {
                KrillaGlyph::new(
                    GlyphId::new(it.id),
                    it.advance,
                    it.offset[0],
                    it.offset[1],
                    0.0,
                    it.bytes.clone(),
                    None,
                )
            });
            let start = Point::from_xy(line.left(text) + first.pen * text.size, text.baseline);
            self.surface.draw_glyphs(
                start,
                &placed.collect::<Vec<_>>(),
                font,
                &text.content,
                text.size,
                false,
            );
        }
        if has_images {
            for placed in &self.typeface.images(text) {
                self.image(placed);
            }
        }
    }
}

impl Bitmap {
    /// With `paper`, what is half transparent is mixed with that, and the rest is cut away.
    fn of(pixmap: tiny_skia::Pixmap, paper: Option<Color>) -> Option<Self> {
        let (width, height) = (pixmap.width(), pixmap.height());
        let mut pixels = pixmap.take_demultiplied();
        let outline = paper.map(|paper| {
            let mut outline = PathBuilder::new();
            for (row, y) in pixels.as_chunks_mut::<4>().0.chunks_mut(width as usize).zip(0_u16..) {
                let mut x = 0.0;
                for run in row.chunk_by(|left, right| (left[3] < 64) == (right[3] < 64)) {
                    let seen =
                        Rect::from_xywh(x, y.into(), run.len() as f32, 1.0).filter(|_| run[0][3] >= 64);
                    if let Some(seen) = seen {
                        outline.push_rect(seen);
                    }
                    x += run.len() as f32;
                }
                for pixel in row.iter_mut() {
                    *pixel = Color(*pixel).over(paper).0;
                }
            }
            outline
        });
        // A PNG without an alpha channel gets no mask, which a press would count as transparency.
        let mut file = Vec::new();
        super::png::write_rgba(pixels, [width, height], None, &mut file).ok()?;
        Some(Self {
            pixels: krilla::image::Image::from_png(file.into(), false).ok()?,
            outline: outline.and_then(PathBuilder::finish),
        })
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

//! One face of a font: its glyphs as outlines or as colour images.

use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{Buffer, GlyphId, ShapeOptions, ShapePlan, ShapePlanKey, ShaperFont};
use skrifa::raw::model::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use tiny_skia::{PathBuilder, Point, Transform};
use unicode_width::UnicodeWidthChar;

use crate::model::image::Image;
use crate::render::fonts::FontWeight;

pub type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A colour image covers a square of this many ems, whose top is [`IMAGE_RISE`] ems above the baseline.
pub const IMAGE_SIDE: f32 = 1.5;
pub const IMAGE_RISE: f32 = 1.1;

pub struct Font {
    pub data: FontData,
    /// Its place in a collection.
    pub index: u32,
    /// What a variable font is set to. Its own default can be its thinnest.
    pub weight: f32,
    face: harfrust::Font,
    /// For a colour font, what draws a cluster of characters. Only fonts that are read as the program runs have it.
    pub(super) painter: Option<fn(&Self, &str) -> Option<Image>>,
    plans: Mutex<Vec<Arc<ShapePlan>>>,
}

impl Font {
    pub fn new(data: FontData, index: u32, weight: FontWeight) -> Option<Self> {
        let weight = f32::from(weight.class());
        let face = harfrust::Font::new(data.clone(), index)?
            .instance_builder()
            .variations([("wght", weight)])
            .build();
        (face.units_per_em() > 0).then(|| Self {
            data,
            index,
            weight,
            face,
            painter: None,
            plans: Mutex::default(),
        })
    }

    pub fn em(&self) -> f32 {
        self.face.units_per_em().into()
    }

    pub fn has(&self, symbol: char) -> bool {
        self.face.charmap().map_unicode(symbol).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    /// A font can map a character to a glyph that has no outline, or one of a kind that cannot be read here.
    pub fn draws(&self, cluster: &str) -> bool {
        let has_outline = |symbol: char| {
            let (glyph, mut path) = (self.face.charmap().map_unicode(symbol), PathBuilder::new());
            self.push_outline(glyph.map_or(0, GlyphId::to_u32), Point::zero(), 1.0, &mut path);
            !path.is_empty()
        };
        let is_inkless =
            |symbol: char| symbol.is_whitespace() || symbol.width().is_none_or(|width| width == 0);
        match self.painter {
            _ if cluster.chars().all(is_inkless) => true,
            Some(paint) => paint(self, cluster).is_some_and(|image| !image.is_blank()),
            None => cluster.chars().filter(|&symbol| !is_inkless(symbol)).all(has_outline),
        }
    }

    pub fn is_colored(&self) -> bool {
        self.painter.is_some()
    }

    /// Turns the characters in a buffer into positioned glyphs. If that fails, the buffer is left empty.
    pub(super) fn shape(&self, buffer: &mut Buffer) {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let key =
            ShapePlanKey::new(&self.face, buffer.script(), buffer.direction()).language(buffer.language());
        let plan = plans.iter().find(|plan| key.matches(plan)).cloned().unwrap_or_else(|| {
            let plan = Arc::new(ShapePlan::new(
                &self.face,
                buffer.direction(),
                buffer.script(),
                buffer.language(),
                &[],
            ));
            plans.push(plan.clone());
            plan
        });
        drop(plans);
        if harfrust::shape(&ShaperFont::new(&self.face), buffer, ShapeOptions::new().plan(Some(&plan)))
            .is_err()
        {
            buffer.clear();
        }
    }

    /// Adds a glyph's outline, with its origin at a point and an em of `size` pixels.
    pub fn push_outline(&self, glyph: u32, origin: Point, size: f32, path: &mut PathBuilder) {
        let (scale, mut sink) = (size / self.em(), Outline(PathBuilder::new()));
        let drawn =
            self.face.outline_glyphs().get(glyph.into()).and_then(|outline| {
                outline.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut sink).ok()
            });
        let placed = drawn
            .and(sink.0.finish())
            .and_then(|it| it.transform(Transform::from_row(scale, 0.0, 0.0, -scale, origin.x, origin.y)));
        if let Some(outline) = &placed {
            path.push_path(outline);
        }
    }

    /// An SVG renderer already knows every kind of colour glyph, so the cluster is drawn as the text of an SVG.
    pub(super) fn paint_cluster(&self, cluster: &str) -> Option<Image> {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_source(fontdb::Source::Binary(self.data.clone()));
        let [side, rise] = [IMAGE_SIDE, IMAGE_RISE].map(|ems| ems * 100.0);
        let text = format!(
            r#"<text x="{}" y="{rise}" font-size="100" text-anchor="middle">{}</text>"#,
            side / 2.0,
            crate::render::svg::escape(cluster)
        );
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">{text}</svg>"#);
        Image::of_svg(svg.as_bytes(), fonts).ok()
    }
}

struct Outline(PathBuilder);

impl PathSink for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

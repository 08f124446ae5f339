//! Fonts, and text as outlines. The embedded font makes pictures the same on every machine.

use std::ops::Range;

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve, Point};
use tiny_skia::{Path, PathBuilder};

use super::frame::Lettering;

const EMBEDDED_FAMILY: &str = "DejaVu Sans";

pub struct Typeface {
    regular: FontArc,
    bold: FontArc,
    /// The user's font and its family. The embedded one supplies what it lacks.
    chosen: Option<(FontArc, Option<String>)>,
}

/// One character of a text, as it is set. Lengths are in ems.
pub struct Glyph<'a> {
    pub font: &'a FontArc,
    pub id: GlyphId,
    pub bytes: Range<usize>,
    pub offset: f32,
    /// With the kerning before the next.
    pub advance: f32,
}

impl Typeface {
    pub fn embedded() -> Self {
        let load = |data| FontArc::try_from_slice(data).expect("the embedded font is valid");
        Self { regular: load(dejavu::sans::regular()), bold: load(dejavu::sans::bold()), chosen: None }
    }

    /// Returns `None` if the data is not a TrueType or OpenType font.
    pub fn with_font(data: Vec<u8>) -> Option<Self> {
        let names = ttf_parser::Face::parse(&data, 0).ok()?.names();
        let family = names
            .into_iter()
            .filter(|name| name.name_id == ttf_parser::name_id::FAMILY)
            .find_map(|name| name.to_string());
        Some(Self { chosen: Some((FontArc::try_from_vec(data).ok()?, family)), ..Self::embedded() })
    }

    pub fn families(&self) -> impl Iterator<Item = &str> {
        self.chosen.iter().filter_map(|(_, family)| family.as_deref()).chain([EMBEDDED_FAMILY])
    }

    fn glyph(&self, symbol: char, bold: bool) -> (&FontArc, GlyphId) {
        let fonts =
            self.chosen.iter().map(|(font, _)| font).chain(bold.then_some(&self.bold)).chain([&self.regular]);
        let found = fonts.map(|font| (font, font.glyph_id(symbol))).find(|(_, glyph)| glyph.0 != 0);
        found.unwrap_or((&self.regular, GlyphId(0)))
    }

    pub fn lacks(&self, symbol: char) -> bool {
        self.glyph(symbol, false).1.0 == 0
    }

    fn glyphs(&self, content: &str, bold: bool) -> Vec<Glyph<'_>> {
        let (mut glyphs, mut offset) = (Vec::<Glyph>::new(), 0.0);
        for (start, symbol) in content.char_indices() {
            let (font, id) = self.glyph(symbol, bold);
            if let Some(before) = glyphs.last_mut().filter(|before| std::ptr::eq(before.font, font)) {
                let kerning = font.kern_unscaled(before.id, id) / em(font);
                before.advance += kerning;
                offset += kerning;
            }
            // A viewer of an SVG draws a missing glyph from another font, often a full em wide.
            let advance = if id.0 == 0 { 1.0 } else { font.h_advance_unscaled(id) / em(font) };
            glyphs.push(Glyph { font, id, bytes: start..start + symbol.len_utf8(), offset, advance });
            offset += advance;
        }
        glyphs
    }

    /// In ems.
    pub fn width(&self, content: &str, bold: bool) -> f32 {
        span(&self.glyphs(content, bold))
    }

    /// Where a text begins, in pixels, and its glyphs.
    pub fn set(&self, text: &Lettering) -> (f32, Vec<Glyph<'_>>) {
        let glyphs = self.glyphs(&text.content, text.bold);
        (text.x - span(&glyphs) * text.size * text.anchor.share(), glyphs)
    }

    pub fn outline(&self, text: &Lettering) -> Option<Path> {
        let ((left, glyphs), mut path) = (self.set(text), PathBuilder::new());
        for Glyph { font, id, offset, .. } in glyphs {
            let scale = text.size / em(font);
            let place =
                |point: Point| (left + offset * text.size + point.x * scale, text.baseline - point.y * scale);
            let mut pen = None;
            for curve in font.outline(id).map(|outline| outline.curves).unwrap_or_default() {
                let (OutlineCurve::Line(from, to)
                | OutlineCurve::Quad(from, _, to)
                | OutlineCurve::Cubic(from, _, _, to)) = curve;
                if pen.replace(to) != Some(from) {
                    path.move_to(place(from).0, place(from).1);
                }
                let (x, y) = place(to);
                match curve {
                    OutlineCurve::Line(..) => path.line_to(x, y),
                    OutlineCurve::Quad(_, bend, _) => path.quad_to(place(bend).0, place(bend).1, x, y),
                    OutlineCurve::Cubic(_, one, two, _) => {
                        path.cubic_to(place(one).0, place(one).1, place(two).0, place(two).1, x, y);
                    }
                }
            }
        }
        path.finish()
    }
}

fn span(glyphs: &[Glyph]) -> f32 {
    glyphs.last().map_or(0.0, |last| last.offset + last.advance)
}

fn em(font: &FontArc) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}

//! Fonts, and text as outlines. The embedded font makes pictures the same on every machine.

use ab_glyph::{Font, FontArc, GlyphId, OutlineCurve, Point};
use tiny_skia::{Path, PathBuilder};

use super::canvas::Lettering;

const EMBEDDED_FAMILY: &str = "DejaVu Sans";

pub struct Typeface {
    regular: FontArc,
    bold: FontArc,
    /// The user's font and its family. The embedded one supplies what it lacks.
    chosen: Option<(FontArc, Option<String>)>,
}

impl Typeface {
    pub fn embedded() -> Self {
        let load = |data| FontArc::try_from_slice(data).expect("the embedded font is valid");
        Self { regular: load(dejavu::sans::regular()), bold: load(dejavu::sans::bold()), chosen: None }
    }

    /// Nothing if the data is not a TrueType or OpenType font.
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

    /// Calls `visit` with each glyph and its offset, and returns the width. Both are in ems.
    fn typeset(&self, content: &str, bold: bool, mut visit: impl FnMut(&FontArc, GlyphId, f32)) -> f32 {
        let mut previous: Option<(&FontArc, GlyphId)> = None;
        content.chars().fold(0.0, |mut offset, symbol| {
            let (font, glyph) = self.glyph(symbol, bold);
            if let Some((_, before)) =
                previous.replace((font, glyph)).filter(|(earlier, _)| std::ptr::eq(*earlier, font))
            {
                offset += font.kern_unscaled(before, glyph) / em(font);
            }
            visit(font, glyph, offset);
            // A viewer of an SVG draws a missing glyph from another font, often a full em wide.
            offset + if glyph.0 == 0 { 1.0 } else { font.h_advance_unscaled(glyph) / em(font) }
        })
    }

    /// In ems.
    pub fn width(&self, content: &str, bold: bool) -> f32 {
        self.typeset(content, bold, |_, _, _| {})
    }

    pub fn outline(&self, text: &Lettering) -> Option<Path> {
        let left = text.x - self.width(text.content, text.bold) * text.size * text.anchor.share();
        let mut path = PathBuilder::new();
        self.typeset(text.content, text.bold, |font, glyph, offset| {
            let scale = text.size / em(font);
            let place =
                |point: Point| (left + offset * text.size + point.x * scale, text.baseline - point.y * scale);
            let mut pen = None;
            for curve in font.outline(glyph).map(|outline| outline.curves).unwrap_or_default() {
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
        });
        path.finish()
    }
}

fn em(font: &FontArc) -> f32 {
    font.units_per_em().unwrap_or(1000.0)
}

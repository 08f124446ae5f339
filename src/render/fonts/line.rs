//! A line of text as positioned glyphs, in the order in which they stand.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction};
use tiny_skia::{Path, PathBuilder, Point};
use unicode_bidi::ParagraphBidiInfo;
use unicode_properties::UnicodeEmoji;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::font::Font;
use crate::render::frame::Lettering;

/// Lengths are in ems.
#[derive(Default)]
pub struct SetLine {
    pub runs: Vec<Run>,
    pub width: f32,
    /// The clusters that no font has.
    pub missing: Vec<String>,
}

/// Neighbouring glyphs of one font, script and direction.
pub struct Run {
    pub font: Arc<Font>,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u32,
    /// The characters of its cluster.
    pub bytes: Range<usize>,
    /// Where the pen stands before it.
    pub pen: f32,
    pub advance: f32,
    /// To the right of the pen, and up.
    pub offset: [f32; 2],
}

/// Characters that are shaped together.
struct Item {
    bytes: Range<usize>,
    font: Arc<Font>,
    script: Option<Script>,
}

impl SetLine {
    /// `font_for` chooses the font of each cluster. `last_resort` shows a box for one that has none.
    pub(super) fn new(
        text: &str,
        language: &str,
        last_resort: &Arc<Font>,
        font_for: impl Fn(&str) -> Option<Arc<Font>>,
    ) -> Self {
        let mut line = Self::default();
        if text.is_empty() {
            return line;
        }
        let (levels, directed) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for bytes in directed {
            let is_leftward = levels[bytes.start].is_rtl();
            let mut items = items(text, bytes, |cluster| {
                font_for(cluster).unwrap_or_else(|| {
                    line.missing.push(cluster.to_owned());
                    last_resort.clone()
                })
            });
            if is_leftward {
                items.reverse();
            }
            for item in items {
                line.push(text, item, is_leftward, language);
            }
        }
        line
    }

    fn push(&mut self, text: &str, Item { bytes, font, .. }: Item, is_leftward: bool, language: &str) {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[bytes.clone()]);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_language(language.parse().ok());
        buffer.guess_segment_properties();
        font.shape(&mut buffer);
        let mut starts: Vec<_> =
            buffer.glyph_infos().iter().map(|info| bytes.start + info.cluster as usize).collect();
        starts.sort_unstable();
        // The latest cluster whose width had to be guessed.
        let mut guessed = None;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| {
            let start = bytes.start + info.cluster as usize;
            let end =
                starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(bytes.end);
            let [advance, right, up] = [position.x_advance, position.x_offset, position.y_offset]
                .map(|units| units as f32 / font.em());
            let advance = match info.glyph_id {
                0 if guessed.replace(start) == Some(start) => 0.0,
                0 => likely_width(&text[start..end]),
                _ => advance,
            };
            let pen = self.width;
            self.width += advance;
            Glyph { id: info.glyph_id, bytes: start..end, pen, advance, offset: [right, up] }
        });
        let glyphs = glyphs.collect();
        self.runs.push(Run { font, glyphs });
    }

    /// Where the line begins, in pixels.
    pub fn left(&self, text: &Lettering) -> f32 {
        text.x - self.width * text.size * text.anchor.share()
    }

    /// The glyphs that are not in colour.
    pub fn outline(&self, text: &Lettering) -> Option<Path> {
        let mut path = PathBuilder::new();
        for run in self.runs.iter().filter(|run| !run.font.is_colored()) {
            for &Glyph { id, pen, offset: [right, up], .. } in &run.glyphs {
                let origin = Point::from_xy(
                    self.left(text) + (pen + right) * text.size,
                    text.baseline - up * text.size,
                );
                run.font.push_outline(id, origin, text.size, &mut path);
            }
        }
        path.finish()
    }
}

/// In ems, for a cluster that a viewer will draw from a font of its own. Its marks stand above or below its letter.
fn likely_width(cluster: &str) -> f32 {
    const OF_LETTER: f32 = 0.65;
    let is_square = |symbol: char| symbol.is_emoji_char() || symbol.width() == Some(2);
    if cluster.chars().any(is_square) { 1.0 } else { OF_LETTER * cluster.width().max(1) as f32 }
}

fn items(text: &str, within: Range<usize>, mut font_for: impl FnMut(&str) -> Arc<Font>) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for (offset, cluster) in text[within.clone()].grapheme_indices(true) {
        let (font, start) = (font_for(cluster), within.start + offset);
        let script = cluster
            .chars()
            .map(|symbol| symbol.script())
            .find(|script| !matches!(script, Script::Common | Script::Inherited));
        match items.last_mut() {
            Some(last)
                if Arc::ptr_eq(&last.font, &font)
                    && (script.is_none() || last.script.or(script) == script) =>
            {
                (last.bytes.end, last.script) = (start + cluster.len(), last.script.or(script));
            }
            _ => items.push(Item { bytes: start..start + cluster.len(), font, script }),
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use crate::render::fonts::{FontWeight, Fonts, Typeface};

    #[test]
    fn text_that_no_font_has_is_as_wide_as_its_letters_without_their_marks() {
        let typeface = Typeface::new(&Fonts::embedded(), None, None, [].into_iter(), false);
        let width = |text| typeface.width(text, FontWeight::Regular);
        assert_eq!([width("迷宫"), width("🧑\u{200d}🚀")], [2.0, 1.0]);
        assert_eq!(width("ที่นี่"), width("ทน"));
        assert!(width("ทน") < 1.5 && width("श्री") < 2.0);
    }
}

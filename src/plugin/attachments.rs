//! What the playground sends after a source, for the text that the embedded font lacks.

use std::sync::Arc;

use serde::Deserialize;
use tiny_skia::{ColorU8, Pixmap};

use crate::base::diagnostic::quote;
use crate::render::messages::NOT_A_FONT;
use crate::render::{DrawnLine, Fonts, Scribe, WantedLine};

/// Their bytes follow the source in this order.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Attachments {
    fonts: Vec<FontFile>,
    lines: Vec<Line>,
}

#[derive(Deserialize)]
struct FontFile {
    name: String,
    size: usize,
}

/// Its bytes are rows of RGBA.
#[derive(Deserialize)]
struct Line {
    line: WantedLine,
    size: [u32; 2],
    offset: [i32; 2],
}

impl Line {
    fn bytes(&self) -> usize {
        4 * self.size[0] as usize * self.size[1] as usize
    }

    fn drawn(&self, bytes: &[u8]) -> Option<DrawnLine> {
        let mut pixels = Pixmap::new(self.size[0], self.size[1])?;
        for (pixel, &[red, green, blue, alpha]) in pixels.pixels_mut().iter_mut().zip(bytes.as_chunks().0) {
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Some(DrawnLine { pixels, offset: self.offset })
    }
}

impl Attachments {
    pub fn bytes(&self) -> usize {
        self.fonts.iter().map(|font| font.size).chain(self.lines.iter().map(Line::bytes)).sum()
    }

    /// The browser can draw text only for a picture that `has_pixels`.
    pub fn fonts(self, mut bytes: &[u8], has_pixels: bool) -> Result<Fonts, String> {
        let mut take = |length| bytes.split_off(..length).unwrap_or_default();
        let files = self.fonts.iter().map(|font| take(font.size).to_vec()).collect();
        let mut fonts = Fonts::of_files(files)
            .map_err(|index| format!("{} cannot be read: {NOT_A_FONT}", quote(&self.fonts[index].name)))?;
        let mut scribe = Scribe::default();
        for line in self.lines {
            if let Some(drawn) = line.drawn(take(line.bytes())) {
                scribe.learn(line.line, drawn);
            }
        }
        fonts.scribe = has_pixels.then(|| Arc::new(scribe));
        Ok(fonts)
    }
}

//! What printers of books, such as Amazon's, ask of a page.

use tiny_skia::Path;

use super::frame::{Canvas, Lettering, Pen, Rectangle};
use super::layout::{BOOK_DPI, POINT};
use crate::puzzle::Color;

pub const LEAST_TEXT: f32 = 7.0 * POINT;
/// Three quarters of a point, in whole pixels.
pub const LEAST_LINE: u32 = (0.75 * POINT) as u32 + 1;

/// The inner margin in pixels. The thicker a book, the more of each page goes into its spine.
pub fn gutter(pages: usize) -> u32 {
    let eighths_of_an_inch = match pages {
        ..=150 => 3,
        151..=300 => 4,
        301..=500 => 5,
        501..=700 => 6,
        _ => 7,
    };
    eighths_of_an_inch * BOOK_DPI / 8
}

/// A canvas with no transparency and no line too thin to print.
pub struct Press<'a> {
    pub canvas: &'a mut dyn Canvas,
    /// What a translucent colour is mixed with.
    pub paper: Color,
}

impl Press<'_> {
    /// Nothing for a colour that cannot be seen.
    fn opaque(&self, color: Color) -> Option<Color> {
        (color.alpha() > 0).then(|| color.over(self.paper.over(Color::WHITE)))
    }
}

impl Canvas for Press<'_> {
    fn blocks(&mut self, blocks: &[Rectangle], color: Color) {
        if let Some(color) = self.opaque(color) {
            self.canvas.blocks(blocks, color);
        }
    }

    fn bars(&mut self, bars: &[Rectangle], color: Color) {
        let widened = |side: &std::ops::Range<u32>| {
            let start = side.start.saturating_sub(LEAST_LINE.saturating_sub(side.len() as u32) / 2);
            start..side.end.max(start + LEAST_LINE)
        };
        let bars: Vec<_> =
            bars.iter().map(|Rectangle { x, y }| Rectangle { x: widened(x), y: widened(y) }).collect();
        if let Some(color) = self.opaque(color) {
            self.canvas.bars(&bars, color);
        }
    }

    fn fill(&mut self, path: &Path, color: Color) {
        if let Some(color) = self.opaque(color) {
            self.canvas.fill(path, color);
        }
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        if let Some(color) = self.opaque(color) {
            self.canvas.stroke(path, color, Pen { width: pen.width.max(LEAST_LINE as f32), ..pen });
        }
    }

    fn text(&mut self, text: &Lettering, color: Color) {
        if let Some(color) = self.opaque(color) {
            self.canvas.text(text, color);
        }
    }
}

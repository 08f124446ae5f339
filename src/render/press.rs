//! What printers of books, such as Amazon's, ask of a page.

use std::ops::Range;

use super::layout::{BOOK_DPI, POINT};
use crate::puzzle::Color;
use crate::render::frame::{Frame, Shape};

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

/// Removes what a press cannot print: transparency, which is mixed with `paper`, and lines that are too thin.
pub fn make_printable(frame: &mut Frame, paper: Color) {
    let widen = |side: &mut Range<u32>| {
        let start = side.start.saturating_sub(LEAST_LINE.saturating_sub(side.len() as u32) / 2);
        *side = start..side.end.max(start + LEAST_LINE);
    };
    frame.shapes.retain(|(_, color)| color.alpha() > 0);
    for (shape, color) in &mut frame.shapes {
        *color = color.over(paper.over(Color::WHITE));
        match shape {
            Shape::Bars(bars) => bars.iter_mut().flat_map(|bar| [&mut bar.x, &mut bar.y]).for_each(widen),
            Shape::Stroke(_, pen) => pen.width = pen.width.max(LEAST_LINE as f32),
            Shape::Blocks(_) | Shape::Fill(_) | Shape::Text(_) => {}
        }
    }
}

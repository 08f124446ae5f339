//! What printers of books, such as Amazon's, ask of a page.

use std::ops::Range;

use super::layout::{BOOK_DPI, POINT};
use crate::model::puzzle::Color;
use crate::render::frame::{CAP_HEIGHT, Frame, Shape};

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

/// Text is enlarged by at most this much. More, and it would no longer fit its cell.
const MOST_ENLARGED: f32 = 1.65;

/// Mixes every colour with the paper's, since a press cannot print transparency. Returns that colour.
pub fn flatten(frame: &mut Frame, background: Color) -> Color {
    let paper = background.over(Color::WHITE);
    frame.shapes.retain(|(_, color)| color.alpha() > 0);
    for (_, color) in &mut frame.shapes {
        *color = color.over(paper);
    }
    paper
}

/// Widens the lines that are too thin for a press, and enlarges the text that is smaller than `least_text`.
/// Text that is far too small is left out. Returns whether any was, other than the letters of the marks.
pub fn make_legible(frame: &mut Frame, least_text: f32) -> bool {
    let widen = |side: &mut Range<u32>| {
        let start = side.start.saturating_sub(LEAST_LINE.saturating_sub(side.len() as u32) / 2);
        *side = start..side.end.max(start + LEAST_LINE);
    };
    let mut has_lost_text = false;
    frame.shapes.retain_mut(|(shape, _)| {
        match shape {
            Shape::Bars(bars) => {
                for bar in bars {
                    widen(&mut bar.x);
                    widen(&mut bar.y);
                }
            }
            Shape::Stroke(_, pen) => pen.width = pen.width.max(LEAST_LINE as f32),
            Shape::Text(text) if text.size * MOST_ENLARGED < least_text => {
                has_lost_text |= !text.is_redundant && !text.content.is_empty();
                return false;
            }
            Shape::Text(text) if text.size < least_text => {
                text.baseline += (least_text - text.size) * CAP_HEIGHT / 2.0;
                text.size = least_text;
            }
            Shape::Blocks(_) | Shape::Fill(_) | Shape::Text(_) | Shape::Image(_) => {}
        }
        true
    });
    has_lost_text
}

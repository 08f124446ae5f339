//! Breaks text into lines.

use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use crate::render::Typeface;
use crate::render::fonts::FontWeight;

const MOST_CLUSTERS: usize = 400;
const TITLE_LINES: usize = 4;
pub const PARAGRAPH_LINES: usize = 40;
/// In ems. A longer line of a paragraph is hard to follow.
const LONGEST_LINE: f32 = 42.0;

pub fn title(title: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    lines(title, TITLE_LINES, |line| typeface.width(line, FontWeight::Bold) <= room + 0.01)
}

pub fn paragraph(text: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    lines(text, PARAGRAPH_LINES, |line| {
        typeface.width(line, FontWeight::Regular) <= room.min(LONGEST_LINE) + 0.01
    })
}

/// The lines that `wrap` gives in the least room that adds no line, so that no word is left alone on the last.
pub fn balanced(room: f32, wrap: impl Fn(f32) -> Vec<String>) -> Vec<String> {
    let widest = wrap(room);
    let narrower = (1..12_u8).map(|step| wrap(room * (1.0 - 0.04 * f32::from(step))));
    let is_as_good = |lines: &Vec<String>| {
        let words = |lines: &[String]| lines.iter().flat_map(|line| line.split(' ')).count();
        widest.len() > 1 && lines.len() == widest.len() && words(lines) == words(&widest)
    };
    narrower.take_while(is_as_good).last().unwrap_or(widest)
}

/// Breaks a text into lines that fit, where its script allows a break. What is left after the `most` is cut off.
pub fn lines(text: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let ends: Vec<_> = rest
            .grapheme_indices(true)
            .map(|(offset, cluster)| offset + cluster.len())
            .take(MOST_CLUSTERS)
            .collect();
        let fitting = ends.partition_point(|&end| fits(rest[..end].trim_end())).max(1);
        let longest = ends[fitting - 1];
        if lines.len() + 1 == most && longest < rest.len() {
            lines.push(format!("{}…", &rest[..fitting.checked_sub(3).map_or(0, |kept| ends[kept])]));
            break;
        }
        let breaks = unicode_linebreak::linebreaks(rest).map(|(offset, _)| offset);
        let end = breaks.take_while(|&offset| offset <= longest).last().unwrap_or(longest);
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines.into_iter().map(|line| in_direction_of(text, line)).collect()
}

/// Each line is set by itself, so one that begins in another script needs a mark to keep its paragraph's direction.
fn in_direction_of(paragraph: &str, line: String) -> String {
    match (get_base_direction(paragraph), get_base_direction(line.as_str())) {
        (Direction::Rtl, Direction::Ltr | Direction::Mixed) => format!("\u{200f}{line}"),
        (Direction::Ltr, Direction::Rtl) => format!("\u{200e}{line}"),
        _ => line,
    }
}

/// Joins phrases into lines of at most `room` ems. One that is too long has a line to itself.
pub fn phrases(phrases: Vec<String>, room: f32, typeface: &Typeface) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut().map(|line| (format!("{line} · {phrase}"), line)) {
            Some((longer, line)) if typeface.width(&longer, FontWeight::Regular) <= room => *line = longer,
            _ => lines.push(phrase),
        }
    }
    lines
}

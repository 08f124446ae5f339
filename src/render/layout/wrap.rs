//! Breaks text into lines.

use crate::render::Typeface;

const TITLE_LINES: usize = 4;
pub const PARAGRAPH_LINES: usize = 40;
/// In ems. A longer line of a paragraph is hard to follow.
const LONGEST_LINE: f32 = 42.0;

pub fn title(title: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    lines(title, TITLE_LINES, |line| typeface.width(line, true) <= room + 0.01)
}

pub fn paragraph(text: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    lines(text, PARAGRAPH_LINES, |line| typeface.width(line, false) <= room.min(LONGEST_LINE) + 0.01)
}

/// Breaks a text into lines that fit, between words where it can. What is left after the `most` is cut off.
pub fn lines(text: &str, most: usize, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let mut ends = rest.char_indices().map(|(offset, symbol)| offset + symbol.len_utf8()).take(400);
        let first = ends.next().unwrap_or(rest.len());
        let longest = ends.take_while(|&end| fits(&rest[..end])).last().unwrap_or(first);
        if lines.len() + 1 == most && longest < rest.len() {
            let kept = rest[..longest].char_indices().rev().nth(1).map_or(0, |(offset, _)| offset);
            lines.push(format!("{}…", &rest[..kept]));
            break;
        }
        let ends_word = longest == rest.len() || rest[longest..].starts_with(' ');
        let end = if ends_word { longest } else { rest[..longest].rfind(' ').unwrap_or(longest) };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// Joins phrases into lines of at most `room` ems. One that is too long has a line to itself.
pub fn phrases(phrases: Vec<String>, room: f32, typeface: &Typeface) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut().map(|line| (format!("{line} · {phrase}"), line)) {
            Some((longer, line)) if typeface.width(&longer, false) <= room => *line = longer,
            _ => lines.push(phrase),
        }
    }
    lines
}

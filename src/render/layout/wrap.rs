//! Breaks text into lines.

use crate::render::Typeface;

const TITLE_LINES: usize = 4;

/// Breaks a title into lines of at most `room` ems, between words where it can.
pub fn title(title: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    let fits = |line: &str| typeface.width(line, true) <= room + 0.01;
    let mut lines = Vec::new();
    let mut rest = title;
    while !rest.is_empty() {
        let mut ends = rest.char_indices().map(|(offset, symbol)| offset + symbol.len_utf8()).take(400);
        let first = ends.next().unwrap_or(rest.len());
        let longest = ends.take_while(|&end| fits(&rest[..end])).last().unwrap_or(first);
        if lines.len() + 1 == TITLE_LINES && longest < rest.len() {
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

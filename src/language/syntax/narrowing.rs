//! A faulty line with ASCII in place of full-width signs, if that makes it sound. This cannot change its meaning.

use super::messages::ascii_twin;
use super::{Keyword, grammar, is_sound_rule, is_sound_statement};

/// No one types a longer line by hand.
const LONGEST: usize = 400;

pub fn of_statement(line: &str) -> Option<String> {
    // A block that goes on below is judged by its first line.
    let is_sound =
        |it: &String| is_sound_statement(it) || it.ends_with('{') && is_sound_statement(&format!("{it}}}"));
    narrowed(line, |_| true).filter(is_sound)
}

pub fn of_entry(entry: &str, block: Keyword) -> Option<String> {
    // A legend's own symbols may be full-width.
    let is_wanted = |it| block == Keyword::Style || "＝，、".contains(it) && !entry.starts_with(it);
    narrowed(entry, is_wanted).filter(|it| is_sound_statement(&format!("{} {{ {it}\n}}", block.word())))
}

pub fn of_rule(rule: &str) -> Option<String> {
    narrowed(rule, |_| true).filter(|it| is_sound_rule(it))
}

/// The line with ASCII in place of the signs and digits that an East Asian input method types, except in quotes, if it has any.
fn narrowed(line: &str, is_wanted: impl Fn(char) -> bool) -> Option<String> {
    let mut is_quoted = false;
    let narrow = |symbol: char| {
        let twin = match symbol {
            '。' => Some('.'),
            '、' => Some(','),
            _ => ascii_twin(symbol.encode_utf8(&mut [0; 4])).filter(|twin| !twin.is_alphabetic()),
        };
        let twin = twin.filter(|&twin| is_wanted(symbol) && (!is_quoted || twin == '"')).unwrap_or(symbol);
        is_quoted ^= twin == '"';
        twin
    };
    Some(grammar::head(line, LONGEST).chars().map(narrow).collect())
        .filter(|it| it != line && line.len() <= LONGEST)
}

//! Small helpers for wording messages.

use std::fmt::Display;

const QUOTED_CHARS: usize = 48;

/// A stand-in for a character that could drive a terminal or reorder the text around it.
pub fn printable(symbol: char) -> char {
    match symbol {
        '\0'..='\u{1f}' => char::from_u32(0x2400 + u32::from(symbol)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => symbol,
    }
}

/// A user's text in backticks: printable, and clipped if it is long.
pub fn quote(text: &str) -> String {
    let mut symbols = text.chars();
    let shown: String = symbols.by_ref().take(QUOTED_CHARS).map(printable).collect();
    format!("`{shown}{}`", if symbols.next().is_some() { "…" } else { "" })
}

/// `1 step`, `2 steps`, `1,000,000 steps`.
pub fn count(amount: impl Display, noun: &str) -> String {
    let mut digits = amount.to_string();
    let plural = if digits == "1" { "" } else { "s" };
    // Lengths are copied into `expect steps`, so only the huge ones get separators.
    if digits.len() > 6 {
        for index in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(index, ',');
        }
    }
    format!("{digits} {noun}{plural}")
}

/// `a`, `a or b`, `a, b or c`.
pub fn series(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    if word.len() > 64 {
        return None;
    }
    let word = word.to_lowercase();
    let distances = candidates
        .iter()
        .map(|&candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    let near = distances
        .filter(|&(distance, candidate)| distance <= word.chars().count().max(candidate.len()).max(3) / 3);
    near.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

pub fn quoted_series<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    series(items.into_iter().map(|item| quote(&item.to_string())), conjunction)
}

/// A longer list of choices is not read.
pub const LISTED_WORDS: usize = 12;

/// All of a few choices, or the first of many and how many more there are.
pub fn some_of(choices: &[&str]) -> String {
    if choices.len() <= LISTED_WORDS {
        return quoted_series(choices, "or");
    }
    let first = choices[..3].iter().map(|choice| quote(choice));
    series(first.chain([format!("one of {} others", choices.len() - 3)]), "or")
}

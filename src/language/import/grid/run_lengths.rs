//! Rows in which a count stands before the symbol or the bracketed group that it repeats, as in `3#2(-$)`.

use crate::base::limits;
use crate::base::span::Span;

pub enum Unreadable {
    Malformed,
    TooLong,
}

/// Each cell of a row with the place of its symbol, unless there are more than `most`.
pub fn expand(text: &str, row: Span, most: usize) -> Result<Vec<(Span, char)>, Unreadable> {
    let mut cells = Vec::new();
    // For each open bracket: where its cells begin, and its count.
    let mut groups = Vec::new();
    let (mut count, mut previous) = (None, '|');
    let mut stands_apart = false;
    for (span, symbol) in row.chars(text) {
        let before = std::mem::replace(&mut previous, symbol);
        if let Some(digit) = symbol.to_digit(10) {
            stands_apart = if count.is_none() { before == ' ' } else { stands_apart };
            count = Some(count.unwrap_or(0_usize).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (from, times) = match (symbol, count.take()) {
            // A number between blanks, as in `# 12 #`, is part of a heading.
            (' ', Some(_)) if stands_apart => return Err(Unreadable::Malformed),
            (_, Some(0)) | (')', Some(_)) => return Err(Unreadable::Malformed),
            ('(', _) if groups.len() == limits::NESTING => return Err(Unreadable::Malformed),
            ('(', times) => {
                groups.push((cells.len(), times.unwrap_or(1)));
                continue;
            }
            (')', None) => groups.pop().filter(|group| group.0 < cells.len()).ok_or(Unreadable::Malformed)?,
            (_, times) => {
                cells.push((span, symbol));
                (cells.len() - 1, times.unwrap_or(1))
            }
        };
        let unit = from..cells.len();
        if unit.len().saturating_mul(times).saturating_add(from) > most {
            return Err(Unreadable::TooLong);
        }
        for _ in 1..times {
            cells.extend_from_within(unit.clone());
        }
    }
    if count.is_some() || !groups.is_empty() { Err(Unreadable::Malformed) } else { Ok(cells) }
}

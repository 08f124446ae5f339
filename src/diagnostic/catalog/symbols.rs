//! Symbols that the legend does not know, and what they may have been meant as.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::*;

/// Past this many unknown symbols, each one's advice names only itself.
const DEFINED_TOGETHER: usize = 6;

/// A longer one is more likely a row gone wrong.
pub const LONGEST_WORD: usize = 24;

/// A field as the legend would name it.
pub fn as_entry(written: &str) -> &str {
    written
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.is_empty())
        .unwrap_or(written)
}

pub struct KnownSymbols<'a> {
    /// A guess for each unknown symbol.
    pub likely: Vec<(&'a str, &'static str)>,
    pub meanings: &'a [&'a str],
    pub is_bare: bool,
    pub walls: Vec<char>,
    pub floors: Vec<char>,
    pub defines: &'a dyn Fn(char) -> bool,
    /// Whether some cell of this grid is the symbol.
    pub is_used: &'a dyn Fn(char) -> bool,
}

/// How to give symbols their meanings. A bare file has no place for a statement.
pub(super) fn how_to_define(entries: &[(impl ToString, &str)], is_bare: bool, has_flags: bool) -> String {
    let spelled = |equals: &str, comma: &str| {
        let entries = entries.iter().map(|(symbol, meaning)| {
            let symbol: String = symbol.to_string().chars().map(printable).collect();
            match symbol.parse() {
                Ok(' ' | ',' | '"' | '=' | '{' | '}' | '/') | Err(_) => {
                    format!("\"{}\"{equals}{meaning}", symbol.replace('\\', r"\\").replace('"', "\\\""))
                }
                Ok(symbol) => format!("{symbol}{equals}{meaning}"),
            }
        });
        entries.collect::<Vec<_>>().join(comma)
    };
    let statement = format!("`legend {{ {} }}`", spelled(" = ", ", "));
    match (is_bare, has_flags) {
        (true, true) => {
            let flag = spelled("=", ",").replace('\'', r"'\''");
            format!("pass `--legend '{flag}'`, or add {statement} and put the rows in `grid {{ }}`")
        }
        (true, false) => format!("add {statement} and put the rows in `grid {{ }}`"),
        (false, _) => format!("add {statement}"),
    }
}

/// Whether text takes no room on the screen, like a zero-width space.
pub fn is_invisible(written: &str) -> bool {
    written.chars().all(|symbol| symbol.width().unwrap_or(0) == 0)
}

/// Deleting is safe for what only steers a line's layout. A control character could be a cell.
pub(super) fn deletion(written: &str, uses: &[Span]) -> Fix {
    let is_stray = |symbol| {
        matches!(
            symbol,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    let edits = uses.iter().map(|&span| Edit::new(span, ""));
    Fix { safe: written.chars().all(is_stray), ..Fix::offered("Delete it", edits) }
}

/// The same key, typed with an East Asian input method.
fn is_full_width(symbol: char) -> bool {
    matches!(symbol, '！'..='～')
}

/// The known symbol that an unknown one resembles.
fn look_alike(symbol: char, known: &KnownSymbols) -> Option<char> {
    let plain = std::iter::once(symbol).nfkc().collect::<String>().parse::<char>().ok();
    let similar = match symbol {
        'O' | 'o' | 'Ø' | 'О' | 'о' | 'Ο' | 'ο' => Some('0'),
        'l' | 'I' | '|' => Some('1'),
        '·' | '•' | '。' => Some('.'),
        _ => None,
    };
    let other_case =
        if symbol.is_lowercase() { symbol.to_ascii_uppercase() } else { symbol.to_ascii_lowercase() };
    let candidates =
        [plain, similar.filter(|&similar| (known.is_used)(similar) || symbol == 'O'), Some(other_case)];
    candidates.into_iter().flatten().find(|&candidate| (known.defines)(candidate))
}

pub fn unknown_symbol(written: &str, uses: &[Span], total: usize, known: &KnownSymbols) -> Diagnostic {
    let single = written.parse::<char>().ok();
    let name = match single {
        Some(symbol) if is_invisible(written) => format!("U+{:04X}", u32::from(symbol)),
        _ => quote(written),
    };
    let label = if total == 1 {
        "not in the legend".to_owned()
    } else {
        format!("not in the legend; used {total} times")
    };
    let diagnostic =
        Diagnostic::new(Code::UnknownSymbol, uses[0], format!("unknown symbol {name} in the grid"))
            .label(label);
    if is_invisible(written) {
        return diagnostic.advise("this character is invisible; delete it").offer(deletion(written, uses));
    }
    let mut entries = known.likely.clone();
    entries.retain(|entry| entry.0 == as_entry(written) || known.likely.len() <= DEFINED_TOGETHER);
    let define = |has_flags| how_to_define(&entries, known.is_bare, has_flags);
    let Some(symbol) = single else {
        return diagnostic.advise_by_host(|has_flags| {
            if written.len() <= LONGEST_WORD {
                format!(
                    "if this word is one cell and that is what it means, {}; {}",
                    define(has_flags),
                    in_use(known)
                )
            } else {
                format!("a cell is one character, or a word that the legend names; {}", in_use(known))
            }
        });
    };
    match look_alike(symbol, known) {
        Some(meant) => {
            let edits = uses.iter().map(|&span| Edit::new(span, meant));
            diagnostic
                .advise_by_host(|has_flags| format!("did you mean `{meant}`? If not, {}", define(has_flags)))
                .offer(Fix {
                    safe: is_full_width(symbol),
                    ..Fix::offered(format!("Change to `{meant}`"), edits)
                })
        }
        None if matches!(symbol, 'N' | 'W') => diagnostic.advise_by_host(|has_flags| {
            format!("to say what it means, {}; for compass moves, use `walk {{ }}`", define(has_flags))
        }),
        None => {
            let meanings = quoted_series(known.meanings, "or");
            diagnostic.advise_by_host(|has_flags| {
                format!("if this is what it means, {}; a symbol can be {meanings}", define(has_flags))
            })
        }
    }
}

/// Adds to a fault of a grid of 0 and 1 that these may be the other way round.
pub fn if_one_is_floor(fault: Diagnostic, is_bare: bool) -> Diagnostic {
    fault.clone().advise_by_host(|has_flags| {
        let swap = how_to_define(&[('1', "floor"), ('0', "wall")], is_bare, has_flags);
        format!("`1` is read as wall; if it is floor here, {swap}. If not, {}", fault.help_for(has_flags))
    })
}

pub fn blanks_beside_floor(blank: Span, floor: char, is_bare: bool) -> Diagnostic {
    let define = |has_flags| how_to_define(&[(' ', "floor")], is_bare, has_flags);
    Diagnostic::new(
        Code::MixedSpacing,
        blank,
        format!("this grid has blanks as well as the floor symbol {}", quote(&floor.to_string())),
    )
    .label("a cell, or only spacing?")
    .advise_by_host(|has_flags| {
        format!(
            "a blank is floor only in a grid with no floor symbol; if both are floor, {}",
            define(has_flags)
        )
    })
}

fn in_use(known: &KnownSymbols) -> String {
    let some = |symbols: &[char]| {
        if symbols.is_empty() {
            "not defined".to_owned()
        } else {
            quoted_series(symbols.iter().take(6), "or")
        }
    };
    format!("wall is {}, and floor is {}", some(&known.walls), some(&known.floors))
}

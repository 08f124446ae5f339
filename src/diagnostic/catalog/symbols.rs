//! Symbols that the legend does not know, and what they may have been meant as.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::*;

pub struct KnownSymbols<'a> {
    pub walls: Vec<char>,
    pub floors: Vec<char>,
    pub defines: &'a dyn Fn(char) -> bool,
    /// Whether some cell of this grid is the symbol.
    pub is_used: &'a dyn Fn(char) -> bool,
}

/// Whether text takes no room on the screen, like a zero-width space.
pub fn is_invisible(written: &str) -> bool {
    written.chars().all(|symbol| symbol.width().unwrap_or(0) == 0)
}

/// The known symbol that an unknown one resembles, and whether it can be nothing else.
fn look_alike(symbol: char, known: &KnownSymbols) -> Option<(char, bool)> {
    let plain = std::iter::once(symbol).nfkc().collect::<String>().parse::<char>().ok();
    let similar = match symbol {
        'O' | 'o' | 'Ø' | 'О' | 'о' | 'Ο' | 'ο' => Some('0'),
        'l' | 'I' | '|' => Some('1'),
        '·' | '•' | '。' => Some('.'),
        _ => None,
    };
    let other_case =
        if symbol.is_lowercase() { symbol.to_ascii_uppercase() } else { symbol.to_ascii_lowercase() };
    let candidates = [
        plain.map(|plain| (plain, true)),
        similar
            .filter(|&similar| (known.is_used)(similar) || symbol == 'O')
            .map(|similar| (similar, (known.is_used)(similar))),
        Some((other_case, false)),
    ];
    candidates.into_iter().flatten().find(|&(candidate, _)| (known.defines)(candidate))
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
    let everywhere =
        |replacement: &str| uses.iter().map(|&span| Edit::new(span, replacement)).collect::<Vec<_>>();
    if is_invisible(written) {
        return diagnostic
            .advise("this character is invisible; delete it")
            .offer(Fix::safe("Delete it", everywhere("")));
    }
    let Some(symbol) = single else {
        return diagnostic.advise(format!("a cell is one character; {}", in_use(known)));
    };
    let needs_quotes = matches!(symbol, ',' | '"' | '=' | '{' | '}' | '/');
    let entry = if needs_quotes { format!("{:?}", symbol.to_string()) } else { symbol.to_string() };
    let define = format!("say what it means with {}", quote(&format!("legend {{ {entry} = wall }}")));
    // In a grid with no other walls, many an `O` is more likely the wall than a slip for `0`.
    let could_be_wall = total > 1 && !known.walls.iter().any(|&wall| (known.is_used)(wall));
    match look_alike(symbol, known) {
        Some((meant, is_certain)) => {
            diagnostic.advise(format!("did you mean `{meant}`? If not, {define}")).offer(Fix {
                safe: is_certain && !could_be_wall,
                ..Fix::offered(format!("Change to `{meant}`"), everywhere(&meant.to_string()))
            })
        }
        None if matches!(symbol, 'N' | 'W') => {
            diagnostic.advise(format!("{define}; for compass moves, use `walk {{ }}` or `--from walk`"))
        }
        None => diagnostic.advise(format!("{}; {define}", in_use(known))),
    }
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

//! Symbols that the legend does not know, and what they may have been meant as.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::base::diagnostic::{Code, Diagnostic, Edit, Fix, count, printable, quote, quoted_series, series};
use crate::base::span::Span;
use crate::language::legend::messages::invalid;
use crate::language::syntax::messages::{OTHER_FORMAT, ascii_twin};

pub fn fraction_in_grid(text: &str, first: Span, total: usize) -> Diagnostic {
    invalid(first, format!("costs and values are whole numbers, and {} is not", quote(&text[first])))
        .label(if total == 1 { "not whole".to_owned() } else { format!("the first of {total}") })
        .advise("multiply every number by the same factor, such as 10; the cheapest route stays the same")
}

/// Past this many unknown symbols, each one's advice names only itself.
const DEFINED_TOGETHER: usize = 8;

/// Stands for a meaning that the author must choose, and does not compile.
const UNCHOSEN: &str = "<meaning>";

/// A longer one is more likely a row gone wrong.
const LONGEST_WORD: usize = 24;

/// A field as the legend would name it.
pub fn as_entry(written: &str) -> &str {
    written
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.is_empty())
        .unwrap_or(written)
}

pub struct UnknownSymbol<'a> {
    pub written: &'a str,
    /// Where it is used, or for a common one, its first uses.
    pub spans: Vec<Span>,
    pub total: usize,
    /// Only if the grid gives evidence of it.
    pub meaning: Option<&'static str>,
}

impl UnknownSymbol<'_> {
    /// Whether it belongs in the legend, and is not just mistyped.
    pub fn needs_meaning(&self, known: &KnownSymbols) -> bool {
        !is_invisible(self.written) && !ascii_twin(self.written).is_some_and(known.defines)
    }
}

pub struct KnownSymbols<'a> {
    pub meanings: &'a [&'a str],
    pub is_bare: bool,
    pub defines: &'a dyn Fn(char) -> bool,
    /// Whether some cell of this grid is the symbol.
    pub is_used: &'a dyn Fn(char) -> bool,
}

/// How to give symbols their meanings. A bare file has no place for a statement.
pub fn how_to_define(entries: &[(impl ToString, &str)], is_bare: bool, has_flags: bool) -> String {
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
pub fn deletion(written: &str, uses: &[Span]) -> Fix {
    let is_stray = |symbol| {
        matches!(
            symbol,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    let edits = uses.iter().map(|&span| Edit::new(span, ""));
    Fix { safe: written.chars().all(is_stray), ..Fix::offered("Delete it", edits) }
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

/// A legend for some symbols, in which the author has to choose each meaning that there is no evidence for.
fn legend_to_complete(symbols: &[&UnknownSymbol], known: &KnownSymbols, has_flags: bool) -> String {
    let entries: Vec<_> =
        symbols.iter().map(|it| (as_entry(it.written), it.meaning.unwrap_or(UNCHOSEN))).collect();
    let define = how_to_define(&entries, known.is_bare, has_flags);
    let open = symbols.iter().filter(|symbol| symbol.meaning.is_none());
    match series(
        open.map(|it| format!("{} is on {}", quote(as_entry(it.written)), count(it.total, "cell"))),
        "and",
    ) {
        counts if counts.is_empty() => format!("if this is what is meant, {define}"),
        counts => format!(
            "{define}\nreplace each `{UNCHOSEN}` with {}\n{counts}",
            quoted_series(known.meanings, "or")
        ),
    }
}

/// `all` are the unknown symbols of its grid.
pub fn unknown_symbol(symbol: &UnknownSymbol, all: &[UnknownSymbol], known: &KnownSymbols) -> Diagnostic {
    let UnknownSymbol { written, spans, total, .. } = symbol;
    let single = written.parse::<char>().ok();
    let name = match single {
        Some(symbol) if is_invisible(written) => format!("U+{:04X}", u32::from(symbol)),
        _ => quote(written),
    };
    let times = if *total == 1 { String::new() } else { format!("; used {total} times") };
    let diagnostic =
        Diagnostic::new(Code::UnknownSymbol, spans[0], format!("unknown symbol {name} in the grid"))
            .label(format!("not in the legend{times}"));
    if is_invisible(written) {
        return diagnostic.advise("this character is invisible; delete it").offer(deletion(written, spans));
    }
    if written.len() > LONGEST_WORD {
        return diagnostic.advise("a cell is one character, or a word that the legend names");
    }
    let mut together: Vec<_> =
        all.iter().filter(|it| it.needs_meaning(known) && it.written.len() <= LONGEST_WORD).collect();
    if together.len() > DEFINED_TOGETHER {
        together = vec![symbol];
    }
    let define = |has_flags| legend_to_complete(&together, known, has_flags);
    let Some(meant) = single.filter(|_| symbol.meaning.is_none()).and_then(|it| look_alike(it, known)) else {
        return diagnostic.advise_by_host(define);
    };
    let fix = Fix::offered(format!("Change to `{meant}`"), spans.iter().map(|&span| Edit::new(span, meant)));
    if symbol.needs_meaning(known) {
        diagnostic
            .advise_by_host(|has_flags| format!("did you mean `{meant}`? If not, {}", define(has_flags)))
            .offer(fix)
    } else {
        diagnostic
            .advise(format!("this is a full-width character; write `{meant}`"))
            .offer(Fix { safe: true, ..fix })
    }
}

/// One error for a grid in which few cells are known. Each of its first symbols gets a label.
pub fn mostly_unknown(symbols: &[UnknownSymbol], known: &KnownSymbols) -> Diagnostic {
    let strangers: Vec<_> = symbols.iter().filter(|symbol| symbol.needs_meaning(known)).collect();
    let is_legend_short =
        strangers.len() <= DEFINED_TOGETHER && strangers.iter().all(|it| it.written.len() <= LONGEST_WORD);
    let diagnostic = Diagnostic::new(Code::UnknownSymbol, strangers[0].spans[0], MOSTLY_UNKNOWN)
        .label("not in the legend")
        .advise_by_host(|has_flags| match is_legend_short {
            true => format!(
                "{OTHER_FORMAT}\nif it is a grid, {}",
                legend_to_complete(&strangers, known, has_flags).replace("if this is what is meant, ", "")
            ),
            false => format!(
                "{OTHER_FORMAT}\nif it is a grid, give each symbol its meaning, as in `legend {{ a..z = key }}`"
            ),
        });
    strangers[1..]
        .iter()
        .take(3)
        .fold(diagnostic, |diagnostic, symbol| diagnostic.also(symbol.spans[0], "nor this"))
}

const MOSTLY_UNKNOWN: &str = "most of the symbols in the grid are unknown";

/// Whether a grid's other faults mean nothing beside this one, since the text may be no grid at all.
pub fn doubts_the_grid(fault: &Diagnostic) -> bool {
    fault.message == MOSTLY_UNKNOWN || fault.message == COMPASS_LOG
}

const COMPASS_LOG: &str = "this looks like a log of compass moves, but it is read as a grid";

pub fn compass_log(text: &str, log: Span) -> Diagnostic {
    let line = log.first_line(text);
    let block = if line == log && log.len() < 32 {
        quote(&format!("walk {{ {} }}", &text[log]))
    } else {
        "`walk { }` round the moves".to_owned()
    };
    Diagnostic::new(Code::UnknownSymbol, line, COMPASS_LOG)
        .label("`S` and `E` could be the start and the goal")
        .advise(format!("write {block}"))
        .and_for_command(", or pass `--from walk`")
        .offer(Fix::offered("Wrap in `walk { }`", crate::language::syntax::messages::wrap(text, log, "walk")))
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

//! The grammar's character classes, for the code that decodes its tokens.

/// The grammar's `blank`: a tab or a Unicode space separator.
pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() && !matches!(symbol, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_comma(symbol: char) -> bool {
    matches!(symbol, ',' | '，')
}

/// The grammar's `separator`.
pub fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || is_comma(symbol) || symbol == ';'
}

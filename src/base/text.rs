//! From a file's bytes to its text.

use std::borrow::Cow;

use super::span::Span;

/// The text, and the first place that shows that the bytes are none.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Span>) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    let malformed = malformed.map(|offset| Span::of_char(offset, char::REPLACEMENT_CHARACTER));
    // NUL is valid UTF-8, but no text file has one.
    let fault =
        malformed.or_else(|| memchr::memchr(0, text.as_bytes()).map(|offset| Span::of_char(offset, '\0')));
    (text, fault)
}

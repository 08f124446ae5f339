use std::ops::{Index, Range};

/// A stretch of source text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// The empty span at an offset.
    pub const fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn of_char(offset: usize, symbol: char) -> Self {
        Self::new(offset, offset + symbol.len_utf8())
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start, last.end)
    }

    pub fn contains(self, offset: usize) -> bool {
        self.range().contains(&offset)
    }

    pub fn covers(self, inner: Self) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }

    pub fn trim_start(self, text: &str, unwanted: impl Fn(char) -> bool) -> Self {
        Self::new(self.end - text[self].trim_start_matches(unwanted).len(), self.end)
    }

    pub fn trim_end(self, text: &str, unwanted: impl Fn(char) -> bool) -> Self {
        Self::new(self.start, self.start + text[self].trim_end_matches(unwanted).len())
    }

    pub fn trim(self, text: &str) -> Self {
        self.trim_end(text, char::is_whitespace).trim_start(text, char::is_whitespace)
    }

    /// Each character with its own span.
    pub fn chars(self, text: &str) -> impl Iterator<Item = (Self, char)> + Clone {
        text[self]
            .char_indices()
            .map(move |(offset, symbol)| (Self::of_char(self.start + offset, symbol), symbol))
    }

    /// The part up to the first line break.
    pub fn first_line(self, text: &str) -> Self {
        Self::new(self.start, line_end(&text[..self.end], self.start))
    }
}

impl Index<Span> for str {
    type Output = str;

    fn index(&self, span: Span) -> &str {
        &self[span.range()]
    }
}

/// Where the line that holds `offset` begins.
pub fn line_start(text: &str, offset: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |index| index + 1)
}

/// Where the line that holds `offset` ends, before its line break.
pub fn line_end(text: &str, offset: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[offset..]).map_or(text.len(), |index| offset + index)
}

/// The lines within a span, without their breaks. LF, CRLF and CR all end a line.
pub fn lines(text: &str, within: Span) -> impl Iterator<Item = Span> {
    let text = &text[..within.end];
    let mut next = Some(within.start);
    std::iter::from_fn(move || {
        let start = next?;
        let end = line_end(text, start);
        next = (end < text.len()).then(|| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        Some(Span::new(start, end))
    })
}

/// The line break that a text uses, for an edit that adds lines.
pub fn line_break(text: &str) -> &'static str {
    match &text.as_bytes()[line_end(text, 0)..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    }
}

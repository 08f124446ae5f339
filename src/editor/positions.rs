use gen_lsp_types::{Position, Range};

use crate::base::diagnostic::LineIndex;
use crate::base::span::Span;

/// Converts between byte offsets and the protocol's lines and UTF-16 columns.
pub struct Positions<'a> {
    index: LineIndex<'a>,
}

pub fn utf16_length(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

impl<'a> Positions<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { index: LineIndex::new(text) }
    }

    pub fn position(&self, offset: usize) -> Position {
        let (line, before) = self.index.locate(offset);
        Position { line: line as u32, character: before.utf16 as u32 }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start), end: self.position(span.end) }
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let text = self.index.text();
        let Some(line) = self.index.line(position.line as usize) else { return text.len() };
        let mut units = 0;
        let found = line.chars(text).find(|(_, symbol)| {
            units += symbol.len_utf16();
            units > position.character as usize
        });
        found.map_or(line.end, |(span, _)| span.start)
    }

    pub fn span(&self, range: Range) -> Span {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        Span::new(start.min(end), start.max(end))
    }
}

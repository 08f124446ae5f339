use std::cell::OnceCell;

use crate::base::span::{self, Span};

/// A column is counted over at most about this many bytes, however long its line is.
const STRIDE: usize = 256;

/// A length of text in characters, and in the UTF-16 units of the language server's protocol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Width {
    pub chars: usize,
    pub utf16: usize,
}

impl Width {
    /// Counts the bytes that begin characters, so a stretch may begin or end inside one.
    fn plus(self, bytes: &[u8]) -> Self {
        let chars = bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        let pairs = bytes.iter().filter(|&&byte| byte >= 0xf0).count();
        Self { chars: self.chars + chars, utf16: self.utf16 + chars + pairs }
    }
}

/// Finds lines by offset and by number. Everything here counts from 0.
#[derive(Clone, Debug)]
pub struct LineIndex<'a> {
    text: &'a str,
    starts: Vec<usize>,
    /// Of the text before each multiple of the stride.
    widths: OnceCell<Vec<Width>>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str) -> Self {
        let starts = span::lines(text, Span::new(0, text.len())).map(|line| line.start).collect();
        Self { text, starts, widths: OnceCell::new() }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// A line without its break.
    pub fn line(&self, number: usize) -> Option<Span> {
        let start = *self.starts.get(number)?;
        Some(Span::new(start, span::line_end(self.text, start)))
    }

    /// The line that holds an offset, and its width up to there.
    pub fn locate(&self, offset: usize) -> (usize, Width) {
        let line = self.line_of(offset);
        let start = self.starts[line];
        if offset - start <= STRIDE {
            return (line, Width::default().plus(&self.text.as_bytes()[start..offset]));
        }
        let (from, to) = (self.width_before(start), self.width_before(offset));
        (line, Width { chars: to.chars - from.chars, utf16: to.utf16 - from.utf16 })
    }

    /// The line and the column in characters.
    pub fn line_column(&self, offset: usize) -> (usize, usize) {
        let (line, before) = self.locate(offset);
        (line, before.chars)
    }

    fn width_before(&self, offset: usize) -> Width {
        let bytes = self.text.as_bytes();
        let widths = self.widths.get_or_init(|| {
            let mut widths = vec![Width::default()];
            for chunk in bytes.chunks(STRIDE) {
                widths.push(widths[widths.len() - 1].plus(chunk));
            }
            widths
        });
        widths[offset / STRIDE].plus(&bytes[offset - offset % STRIDE..offset])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_of_a_long_line_are_those_of_a_plain_count() {
        let line = "a█😀é".repeat(200);
        let text = format!("é\r\n{line}");
        let index = LineIndex::new(&text);
        for offset in line.char_indices().map(|(offset, _)| offset).chain([line.len()]) {
            let width =
                Width { chars: line[..offset].chars().count(), utf16: line[..offset].encode_utf16().count() };
            assert_eq!(index.locate(offset + 4), (1, width));
        }
    }
}

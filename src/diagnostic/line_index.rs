use crate::span::{self, Span};

/// Finds lines by offset and by number. Everything here counts from 0.
#[derive(Debug)]
pub struct LineIndex<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, starts: span::lines(text, Span::new(0, text.len())).map(|line| line.start).collect() }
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

    /// The line that holds an offset, and its text up to there.
    pub fn prefix(&self, offset: usize) -> (usize, &'a str) {
        let line = self.line_of(offset);
        (line, &self.text[self.starts[line]..offset])
    }

    /// The line and the column in characters.
    pub fn line_column(&self, offset: usize) -> (usize, usize) {
        let (line, before) = self.prefix(offset);
        (line, before.chars().count())
    }
}

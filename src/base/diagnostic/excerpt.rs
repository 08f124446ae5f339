//! The few source lines that a diagnostic shows, made safe for miette and for a terminal.
//!
//! miette panics on a label past column 65,535, never clips a line, counts columns in bytes and
//! echoes control characters. It sees only this excerpt, which reports the true lines and columns.

use std::collections::BTreeSet;
use std::sync::Arc;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::files::File;
use super::{Diagnostic, Files, Label, printable};
use crate::base::span::Span;
use crate::base::supplement::Supplement;

const WINDOW_CHARS: usize = 72;
const CONTEXT_LINES: usize = 1;

#[derive(Clone, Debug)]
pub struct Excerpt {
    pub source_name: String,
    text: String,
    lines: Vec<ExcerptLine>,
}

#[derive(Clone, Debug)]
struct ExcerptLine {
    /// Its index and its name, unless the line is the source's.
    supplement: Option<Arc<Supplement>>,
    number: usize,
    /// Where it is in the excerpt, with its line break.
    shown: Span,
    /// For each character shown and for the end: its offset in the source and in the excerpt.
    offsets: Vec<(usize, usize)>,
    first_column: usize,
}

impl Excerpt {
    /// Shows the lines around its labels, beginning with the file of the primary one.
    pub fn new(diagnostic: &Diagnostic, files: &Files) -> Self {
        let source_name = files.source().name.chars().map(printable).collect();
        let mut excerpt = Self { source_name, text: String::new(), lines: Vec::new() };
        let mut labels: Vec<_> =
            diagnostic.labels().filter(|label| !files.of(label).text.is_empty()).collect();
        labels.sort_by_key(|label| (label.supplement != diagnostic.primary.supplement, &label.supplement));
        for in_file in labels.chunk_by(|one, next| one.supplement == next.supplement) {
            excerpt.push_file(files.of(in_file[0]), in_file);
        }
        excerpt
    }

    fn push_file(&mut self, file: File, labels: &[&Label]) {
        let index = file.index();

        let places: Vec<_> = labels.iter().map(|label| index.line_column(label.span.start)).collect();
        let around = |&(line, _): &(usize, usize)| line.saturating_sub(CONTEXT_LINES)..=line + CONTEXT_LINES;
        for number in places.iter().flat_map(around).collect::<BTreeSet<_>>() {
            let Some(line) = index.line(number) else { continue };
            let is_past_the_end =
                line.start == index.text().len() && places.iter().all(|place| place.0 != number);
            if !is_past_the_end {
                // Lines near a label share its window, so that a grid's columns stay aligned.
                let focus =
                    places.iter().min_by_key(|place| place.0.abs_diff(number)).map_or(0, |place| place.1);
                let first_column = if focus < WINDOW_CHARS - 8 { 0 } else { focus - WINDOW_CHARS / 2 };
                let shown = self.push_line(index.text(), number, line, first_column);
                self.lines.push(ExcerptLine { supplement: labels[0].supplement.clone(), ..shown });
            }
        }
    }

    fn push_line(&mut self, source: &str, number: usize, line: Span, first_column: usize) -> ExcerptLine {
        let start = self.text.len();
        if first_column > 0 {
            self.text.push('…');
        }
        let mut offsets = Vec::new();
        let mut symbols = line.chars(source).skip(first_column);
        for (span, symbol) in symbols.by_ref().take(WINDOW_CHARS) {
            offsets.push((span.start, self.text.len()));
            self.text.push(if symbol == '\t' { symbol } else { printable(symbol) });
        }
        let clipped = symbols.next();
        offsets.push((clipped.map_or(line.end, |(span, _)| span.start), self.text.len()));
        self.text.push_str(if clipped.is_some() { "…\n" } else { "\n" });
        ExcerptLine {
            supplement: None,
            number,
            shown: Span::new(start, self.text.len()),
            offsets,
            first_column,
        }
    }

    /// Where a label is in the excerpt, cut to its first line, unless it is clipped away.
    pub fn place(&self, label: &Label) -> Option<SourceSpan> {
        let (span, is_in_file) = (label.span, |line: &&ExcerptLine| line.supplement == label.supplement);
        self.lines.iter().filter(is_in_file).find_map(|line| {
            let first = line.offsets.binary_search_by_key(&span.start, |offsets| offsets.0).ok()?;
            let last = line.offsets.partition_point(|offsets| offsets.0 <= span.end) - 1;
            Some((line.offsets[first].1..line.offsets[last].1).into())
        })
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let find = |offset| {
            self.lines.iter().position(|line| line.shown.contains(offset)).ok_or(MietteError::OutOfBounds)
        };
        let (at, until) = (find(span.offset())?, find(span.offset() + span.len())?);
        // miette tries to join labels whose lines have close numbers, whatever their files.
        let share_file =
            |one: usize, other: usize| self.lines[one].supplement == self.lines[other].supplement;
        if !share_file(at, until) {
            return Err(MietteError::OutOfBounds);
        }
        let is_adjacent = |upper: usize| {
            self.lines.get(upper + 1).is_some_and(|it| it.number == self.lines[upper].number + 1)
                && share_file(upper, upper + 1)
        };
        let first = at - (0..at).rev().take(before).take_while(|&upper| is_adjacent(upper)).count();
        let last = until + (until..).take(after).take_while(|&upper| is_adjacent(upper)).count();
        let line = &self.lines[at];
        let column = line.first_column + line.offsets.partition_point(|offsets| offsets.1 < span.offset());
        let shown = self.lines[first].shown.to(self.lines[last].shown);
        Ok(Box::new(MietteSpanContents::new_named(
            line.supplement
                .as_ref()
                .map_or(self.source_name.clone(), |it| it.name.chars().map(printable).collect()),
            self.text[shown.range()].as_bytes(),
            shown.range().into(),
            self.lines[first].number,
            column,
            last - first + 1,
        )))
    }
}

//! Rows and moves. Only the blanks around a line change, never what is on it.

use super::{Formatter, INDENT};
use crate::base::span::{self, Span};
use crate::language::syntax::{GridBody, is_blank};

impl Formatter<'_> {
    /// A block around the lines that `content` makes of what is inside it.
    pub(super) fn body(
        &self,
        keyword: &str,
        inside: Span,
        content: impl Fn(Span) -> Vec<String>,
    ) -> Vec<String> {
        let first = inside.first_line(self.text).trim(self.text);
        let (opening, inside) = match self.comments_in(first) {
            [comment] if comment.start == first.start => {
                (format!("{keyword} {{ {}", &self.text[first]), Span::new(first.end, inside.end))
            }
            _ => (format!("{keyword} {{"), inside),
        };
        let inner = content(inside).into_iter().map(|line| format!("{INDENT}{line}"));
        [opening].into_iter().chain(inner).chain(["}".to_owned()]).collect()
    }

    fn filled_lines(&self, within: Span) -> impl Iterator<Item = Span> {
        span::lines(self.text, within)
            .map(|line| line.trim_end(self.text, is_blank))
            .filter(|line| !line.is_empty())
    }

    pub(super) fn trimmed_lines(&self, within: Span) -> Vec<String> {
        self.filled_lines(within)
            .map(|line| self.text[line].trim_start_matches(is_blank).to_owned())
            .collect()
    }

    pub(super) fn grid_lines(&self, within: Span, grid: &GridBody) -> Vec<String> {
        if grid.literal.is_some() || self.honeycombs.iter().any(|puzzle| puzzle.covers(within)) {
            return self.dedented_lines(within);
        }
        let first = self.grids.partition_point(|source_rows| {
            source_rows.rows.first().is_some_and(|row| row.span().start < within.start)
        });
        let rows = self.grids.get(first).into_iter().flat_map(|source_rows| &source_rows.rows);
        // In a compact drawing, two rows share a line.
        let mut rows: Vec<_> = rows.map(|row| row.span()).collect();
        rows.dedup();
        let mut rows = rows.into_iter().peekable();
        // A row begins where its cells do, which in a drawing may be at a blank.
        let content = |line: Span| match rows.next_if(|row| row.start < line.end) {
            Some(row) => Span::new(row.start, line.end),
            None => line.trim_start(self.text, is_blank),
        };
        self.filled_lines(within).map(content).map(|line| self.text[line].to_owned()).collect()
    }

    /// Source code keeps its own indentation, less what all its lines share.
    fn dedented_lines(&self, within: Span) -> Vec<String> {
        let indentation = |line: Span| self.text[line].chars().take_while(|&symbol| is_blank(symbol)).count();
        let follows_brace = |line: &Span| self.text[..line.start].ends_with('{');
        let common =
            self.filled_lines(within).filter(|line| !follows_brace(line)).map(indentation).min().unwrap_or(0);
        let dedented = |line: Span| {
            self.text[line]
                .chars()
                .skip(if follows_brace(&line) { indentation(line) } else { common })
                .collect()
        };
        self.filled_lines(within).map(dedented).collect()
    }
}

//! Rows that would be read as comments.

use crate::base::diagnostic::Diagnostic;
use crate::base::span::{self, Span, line_end, line_start};
use crate::language::import::messages;
use crate::language::legend::Legend;

/// Where `/` is a cell: each `//` in a line that is all cells, and as wide as a row.
pub fn swallowed_cells(text: &str, rows: &[Span], legend: &Legend) -> Vec<Diagnostic> {
    let (Some(first), Some(last), true) = (rows.first(), rows.last(), legend.defines('/')) else {
        return Vec::new();
    };
    let is_comment = |line: &&str| line.trim_start().starts_with("//") || line.trim().is_empty();
    let (start, end) = (line_start(text, first.start), line_end(text, last.end));
    let above: usize =
        text[..start].split_inclusive(['\n', '\r']).rev().take_while(is_comment).map(str::len).sum();
    let below: usize = text[end..].split_inclusive(['\n', '\r']).take_while(is_comment).map(str::len).sum();

    let cells = |line: Span| text[line].chars().filter(|&symbol| !legend.separates(symbol));
    let is_drawn = rows.iter().any(|&row| text[row].contains(' '));
    let widest = rows.iter().map(|&row| text[row].chars().count()).max().unwrap_or(0);
    let swallowed = span::lines(text, Span::new(start - above, end + below)).filter_map(|line| {
        let after_brace = text[line].find('{').map_or(line.start, |brace| line.start + brace + 1);
        let line = Span::new(after_brace, line.end).trim(text);
        let slashes = line.start + text[line].find("//")?;
        let is_remark = text[slashes..].starts_with("// ") && !is_drawn;
        let is_row = cells(line).all(|symbol| legend.defines(symbol)) && text[line].chars().count() >= widest;
        (is_row && !is_remark).then(|| messages::cells_as_comment(Span::new(slashes, slashes + 2)))
    });
    swallowed.collect()
}

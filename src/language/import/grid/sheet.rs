//! Tables as spreadsheets, pandas and R save them: with empty cells, a header row or an index column.

use super::{Content, DecodedGrid, Row, RowField, SourceRows, Spacing, check_no_empty_lines, decode, dedent};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::{self, Span};
use crate::language::import::messages::{self, TableLabels};
use crate::language::legend::Legend;
use crate::language::syntax::{Literal, is_blank};

const DELIMITERS: [char; 4] = [',', '，', ';', '\t'];

/// The lines of what began like an array of strings, if it is a table with quoted cells instead.
pub fn lines_of_quoted(text: &str, literal: &Literal, after: &[Span]) -> Option<Vec<Span>> {
    if !text[literal.span].starts_with('"') {
        return None;
    }
    let without_comment =
        |line: Span| Span::new(line.start, text[line].find("//").map_or(line.end, |at| line.start + at));
    let whole = literal.span.to(after.last().copied().unwrap_or(literal.span));
    let lines = span::lines(text, whole).map(|line| without_comment(line).trim_start(text, is_blank));
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    let delimiter = delimiter(text, &lines).unwrap_or(' ');
    // In an array, separators with nothing between them would be passed over.
    let has_gap = |&line: &Span| {
        let line = line.trim_end(text, |symbol| symbol == delimiter || is_blank(symbol));
        delimiter != ' ' && fields(text, line, delimiter).any(Span::is_empty)
    };
    let has_cells =
        |&line: &Span| fields(text, line, delimiter).nth(1).is_some_and(|second| !second.is_empty());
    (!after.is_empty() && has_cells(&lines[0]) || lines.iter().any(has_gap)).then_some(lines)
}

fn delimiter(text: &str, lines: &[Span]) -> Option<char> {
    DELIMITERS
        .into_iter()
        .find(|&delimiter| lines.iter().any(|&line| fields(text, line, delimiter).nth(1).is_some()))
}

/// What stands between the delimiters of a line, without the blanks round it. One in quotes parts nothing.
fn fields(text: &str, line: Span, delimiter: char) -> impl Iterator<Item = Span> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest?;
        let start = line.trim_start(text, |symbol| symbol != delimiter && is_blank(symbol)).start;
        let unquoted = start + quoted_length(&text[start..line.end]);
        let end = text[unquoted..line.end].find(delimiter).map(|at| unquoted + at);
        rest = end.map(|end| Span::new(end + delimiter.len_utf8(), line.end));
        Some(Span::new(start, end.unwrap_or(line.end)).trim_end(text, is_blank))
    })
}

/// Whether a line of nothing but delimiters stands between two of the `filled` rows.
pub fn has_empty_row(text: &str, filled: &[Span]) -> bool {
    let mut between = filled.windows(2).flat_map(|pair| {
        let gap = Span::new(pair[0].end, pair[1].start);
        span::lines(text, gap).skip(1).filter(move |line| line.end < gap.end)
    });
    let is_row = |line: &str| line.contains(DELIMITERS) && !line.contains("//");
    between
        .any(|line| is_row(&text[line]) && delimiter(text, filled).is_some_and(|it| text[line].contains(it)))
}

/// The bytes of the quoted text that `rest` begins with, or 0.
pub fn quoted_length(rest: &str) -> usize {
    rest.strip_prefix('"').and_then(|inside| inside.find('"')).map_or(0, |length| length + 2)
}

/// The first `cols` cells of a row, in which an empty one is a blank.
pub fn cells<'a>(
    text: &'a str,
    legend: &'a Legend,
    line: Span,
    delimiter: char,
    cols: usize,
) -> impl Iterator<Item = RowField> + 'a {
    // Editors trim the tabs that end a line.
    let trimmed = std::iter::repeat_n(Span::at(line.end), if delimiter == '\t' { cols } else { 0 });
    let cell = |span| RowField { span, content: Content::of_value(&text[span], legend) };
    fields(text, line, delimiter).chain(trimmed).take(cols).map(cell)
}

/// Reads rows whose empty cells are blanks. As in any grid, separators that end every row are no cells.
pub fn read(text: &str, rows: &[Span], legend: &Legend, report: &mut Report) -> Option<DecodedGrid> {
    let delimiter = delimiter(text, rows).filter(|&delimiter| legend.separates(delimiter))?;
    let rows = if delimiter == '\t' { dedent(text, rows) } else { rows.to_vec() };
    let width = |&row: &Span| {
        fields(text, row, delimiter)
            .zip(1..)
            .filter(|(field, _)| !field.is_empty())
            .last()
            .map_or(0, |last| last.1)
    };
    let is_row = |row: &Span| width(row) > 0 || delimiter != '\t' && text[*row].contains(delimiter);
    let rows = &rows[rows.iter().position(is_row)?..=rows.iter().rposition(is_row)?];
    if delimiter == '\t' && !check_no_empty_lines(text, rows, report) {
        return Some(DecodedGrid::default());
    }
    let spacing = Spacing::Sheet { delimiter, cols: rows.iter().map(width).max()? };
    Some(decode(
        text,
        SourceRows { rows: rows.iter().copied().map(Row::Line).collect(), spacing },
        legend,
        report,
    ))
}

/// The one error for a faulty table whose columns or rows are numbered.
pub fn labelled(text: &str, rows: &[Span]) -> Option<Diagnostic> {
    let delimiter = delimiter(text, rows).unwrap_or(' ');
    let label = |field: Span| text[field].trim_matches('"');
    let (&first, below) = rows.split_first()?;
    let names = fields(text, first, delimiter).map(label).skip_while(|name| name.is_empty());
    let has_header = !below.is_empty() && are_numbered(names.take_while(|name| !name.is_empty()));
    let indexed = if has_header { below } else { rows };
    let index = indexed.iter().filter_map(|&row| fields(text, row, delimiter).next());
    let has_corner = fields(text, first, delimiter).next().is_some_and(|corner| label(corner).is_empty());
    let has_index = has_header && has_corner || are_numbered(index.clone().map(label));
    let labels =
        TableLabels { header: has_header.then_some(first), index: index.take(1).find(|_| has_index) };
    (has_header || has_index).then(|| messages::labelled_table(labels))
}

/// Like `0 1 2`, `V1 V2` or `A B C`. Two bare digits could be cells.
fn are_numbered<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<_> = labels.collect();
    let Some(first) = labels.first() else { return false };
    let prefix = first.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let counts_from =
        |least| labels.iter().zip(least..).all(|(label, number)| *label == format!("{prefix}{number}"));
    let is_lettered =
        labels.iter().zip('a'..).all(|(label, letter)| label.to_lowercase().parse() == Ok(letter));
    let least = if prefix.is_empty() || is_lettered { 3 } else { 2 };
    labels.len() >= least && (counts_from(0) || counts_from(1) || is_lettered)
}

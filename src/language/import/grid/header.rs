//! A judge's size line above a grid.

use super::{Content, SourceRows, Spacing, arrange, compact, thin};
use crate::base::diagnostic::Report;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::{Number, size_header};
use crate::model::board::Geometry;

/// The numbers of the first line, if it has the shape of a header and cannot be a row.
pub fn find(text: &str, lines: &[Span], legend: &Legend) -> Option<Vec<Number>> {
    let (first, below) = lines.split_first().filter(|(_, below)| !below.is_empty())?;
    let numbers = size_header(text, *first)?;
    if thin::has_shape(text, below, legend) || compact::shape(text, below, legend).is_some() {
        return Some(numbers);
    }
    // No square is as wide as its side has digits, so `22222` above five cells is a row.
    if let [side] = numbers[..]
        && side.span.len() > 1
        && side.span.len() == text[below[0]].chars().count()
    {
        return None;
    }
    let whole = arrange(text, lines, legend);
    let is_known =
        |content| matches!(content, Content::Symbol(symbol) if symbol == ' ' || legend.defines(symbol));
    if !whole.fields(text, legend, &whole.rows[0]).all(|field| is_known(field.content)) {
        return Some(numbers);
    }
    let width =
        |source_rows: &SourceRows, row| source_rows.cells(text, legend, &source_rows.rows[row]).count();
    if width(&whole, 0) == width(&whole, 1) {
        return None;
    }
    // `10` above rows of another width is a header or an odd row. Its value tells which.
    let rest = arrange(text, below, legend);
    let measured = if matches!(rest.spacing, Spacing::Drawn { .. }) { below.len() } else { 1 };
    let sides = [Some(below.len()), (0..measured).map(|row| width(&rest, row)).max()];
    let is_plausible = numbers.iter().any(|number| sides.contains(&Some(number.value)))
        && numbers.iter().all(|number| !text[number.span].starts_with('0'));
    is_plausible.then_some(numbers)
}

/// Compares a header with the grid below it, and returns whether they agree.
pub fn check(text: &str, header: &[Number], geometry: Geometry, report: &mut Report) -> bool {
    let (first, last) = (header[0], header[header.len() - 1]);
    let actual = (geometry.rows, geometry.cols);
    if (first.value, last.value) == actual {
        return true;
    }
    let is_swapped = (last.value, first.value) == actual;
    report.push(if is_swapped {
        messages::swapped_size(text, first.span, last.span)
    } else {
        messages::wrong_header(text, first.span, last.span, actual)
    });
    is_swapped
}

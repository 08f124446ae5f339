//! Finds the rows of an array pasted from source code.

use super::arrange::arrange_untrimmed;
use super::source_rows::Piece;
use super::{Content, DecodedGrid, Row, SourceRows, Spacing, decode};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::{Span, line_end};
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::{Element, Literal, Number};

type LiteralFault = Box<Diagnostic>;

pub fn read(
    text: &str,
    literal: &Literal,
    after: &[Span],
    legend: &Legend,
    report: &mut Report,
) -> DecodedGrid {
    let Some(source_rows) = arrange_literal(text, literal, after, legend, report) else {
        return DecodedGrid::default();
    };
    let mut decoded = decode(text, source_rows, legend, report);
    if let (Some(cells), [rows, cols]) = (&mut decoded.cells, &literal.dimensions[..]) {
        for (declared, actual, noun) in
            [(rows, cells.geometry.rows, "row"), (cols, cells.geometry.cols, "column")]
        {
            if let Some(declared) = declared.filter(|declared| declared.value < actual) {
                report.push(messages::exceeds_declaration(text, declared.span, actual, noun));
                cells.sound = false;
            }
        }
    }
    decoded
}

/// `after` holds the lines that follow the array, of which there should be none.
pub fn arrange_literal(
    text: &str,
    literal: &Literal,
    after: &[Span],
    legend: &Legend,
    report: &mut Report,
) -> Option<SourceRows> {
    if !literal.balanced {
        return None;
    }
    if let Some(extra) = after.first() {
        report.push(messages::after_literal(extra.trim(text)));
        return None;
    }
    rows(text, literal, legend).map_err(|fault| report.push(*fault)).ok()
}

fn rows(text: &str, literal: &Literal, legend: &Legend) -> Result<SourceRows, LiteralFault> {
    let elements = match &literal.elements[..] {
        [Element::List(_, inner)] => inner,
        several => several,
    };
    let Some(first) = elements.first() else { return Err(messages::empty_grid(literal.span).into()) };
    let is_list = |element: &Element| matches!(element, Element::List(..));
    if let Some(odd) = elements.iter().find(|element| is_list(element) != is_list(first)) {
        return Err(messages::uneven_literal(odd.span()).into());
    }
    if is_list(first) {
        return bracketed(text, elements, legend);
    }
    let declared = match literal.dimensions[..] {
        [rows, Some(cols)] => Some((rows, cols)),
        _ => None,
    };
    if let Some(strings) = strings(elements) {
        // `{'S', '.', '#', 'G'}` that fills its declaration exactly is a list of cells, not of rows.
        let fills = |(rows, cols): (Option<Number>, Number)| {
            rows.is_some_and(|it| it.value.checked_mul(cols.value) == Some(strings.len()))
        };
        let are_cells = match declared {
            Some(size) => fills(size) && strings.iter().all(|&string| text[string].chars().count() == 1),
            None => is_quoted_table(text, literal, elements, legend),
        };
        if !are_cells {
            return Ok(arrange_untrimmed(text, &strings, legend));
        }
    }
    let pieces = pieces(elements)?;
    let rows = match declared {
        Some((rows, cols)) => cut(text, &pieces, rows, cols, legend)?,
        None => by_line(text, elements, &pieces),
    };
    Ok(SourceRows { rows, spacing: Spacing::Separated })
}

/// Whether the strings are single cells, several to a line, as a spreadsheet may save them.
/// A list on one line is a column, as its rows would be.
fn is_quoted_table(text: &str, literal: &Literal, strings: &[Element], legend: &Legend) -> bool {
    let is_cell = |string: &&Element| {
        Piece::Spot(string.span()).fields(text, legend).all(|field| field.content != Content::Word)
    };
    let lines = strings.chunk_by(|left, right| share_line(text, left, right)).count();
    let is_list = matches!(literal.elements[..], [Element::List(..)]);
    2 * strings.iter().filter(is_cell).count() > strings.len()
        && lines < strings.len()
        && (lines > 1 || !is_list)
}

fn share_line(text: &str, left: &Element, right: &Element) -> bool {
    line_end(&text[..right.span().start], left.span().end) == right.span().start
}

/// Each inner bracket is a row.
fn bracketed(text: &str, lists: &[Element], legend: &Legend) -> Result<SourceRows, LiteralFault> {
    let mut contents = Vec::with_capacity(lists.len());
    for list in lists {
        match list {
            Element::List(span, inner) if inner.is_empty() => {
                return Err(messages::empty_literal_row(*span).into());
            }
            Element::List(_, inner) => contents.push(inner),
            _ => {}
        }
    }
    let lone_string =
        |inner: &&Vec<Element>| strings(inner).filter(|strings| strings.len() == 1).map(|strings| strings[0]);
    if let Some(strings) = contents.iter().map(lone_string).collect::<Option<Vec<_>>>() {
        return Ok(arrange_untrimmed(text, &strings, legend));
    }
    let rows =
        contents.into_iter().map(|inner| Ok(row(&pieces(inner)?))).collect::<Result<_, LiteralFault>>()?;
    Ok(SourceRows { rows, spacing: Spacing::Separated })
}

fn strings(elements: &[Element]) -> Option<Vec<Span>> {
    elements.iter().map(|element| matches!(element, Element::Quoted(_)).then(|| element.span())).collect()
}

fn pieces(elements: &[Element]) -> Result<Vec<Piece>, LiteralFault> {
    let piece = |element: &Element| match *element {
        Element::Values(span) => Ok(Piece::Values(span)),
        Element::Quoted(span) => Ok(Piece::Spot(span)),
        Element::List(span, _) => Err(messages::literal_too_deep(span).into()),
    };
    elements.iter().map(piece).collect()
}

fn row(pieces: &[Piece]) -> Row {
    match pieces {
        [Piece::Values(line)] => Row::Line(*line),
        _ => Row::Pieces(pieces.into()),
    }
}

fn by_line(text: &str, elements: &[Element], pieces: &[Piece]) -> Vec<Row> {
    let mut rest = pieces;
    elements
        .chunk_by(|left, right| share_line(text, left, right))
        .filter_map(|line| rest.split_off(..line.len()))
        .map(row)
        .collect()
}

/// Cuts a flat list into rows of the declared width.
fn cut(
    text: &str,
    pieces: &[Piece],
    rows: Option<Number>,
    cols: Number,
    legend: &Legend,
) -> Result<Vec<Row>, LiteralFault> {
    let (mut result, mut current, mut total) = (Vec::new(), Vec::new(), 0_usize);
    for &piece in pieces {
        let mut begun = None;
        for field in piece.fields(text, legend) {
            match field.content {
                Content::Empty => {
                    return Err(messages::empty_field(field.span, legend.is_for_bare_file).into());
                }
                Content::StraySeparator => return Err(messages::mixed_separators(field.span).into()),
                _ => total += 1,
            }
            if begun.is_some() {
                current.pop();
            }
            let span = begun.get_or_insert(field.span).to(field.span);
            current.push(if matches!(piece, Piece::Spot(_)) { piece } else { Piece::Values(span) });
            if total.is_multiple_of(cols.value) {
                result.push(row(&std::mem::take(&mut current)));
                begun = None;
            }
        }
    }
    if !current.is_empty() || rows.is_some_and(|rows| rows.value != result.len()) {
        return Err(messages::wrong_value_count(text, rows.map(|rows| rows.span), cols.span, total).into());
    }
    Ok(result)
}

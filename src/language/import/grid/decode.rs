//! Reads a sheet's cells into a board, and reports those that cannot be read.

use std::collections::HashMap;

use super::row_bits::RowBits;
use super::{Cells, Content, DecodedGrid, Row, RowField, SourceRows, Spacing, Unknown};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::grid::Geometry;
use crate::language::import::messages;
use crate::language::legend::{Legend, Meaning};
use crate::model::board::{Bitmap, Spot};

pub fn decode(text: &str, source_rows: SourceRows, legend: &Legend, report: &mut Report) -> DecodedGrid {
    decode_ragged(text, source_rows, legend, false, report).0
}

/// Also returns the number of cells in each row. With `may_be_ragged`, those may differ.
pub fn decode_ragged(
    text: &str,
    source_rows: SourceRows,
    legend: &Legend,
    may_be_ragged: bool,
    report: &mut Report,
) -> (DecodedGrid, Vec<usize>) {
    let is_drawn = source_rows.is_drawn();
    let mut decoder = Decoder {
        text,
        legend,
        source_rows: &source_rows,
        bits: RowBits::new(legend, is_drawn || is_drawn_in_quotes(text, &source_rows, legend)),
        unknown: Unknown::default(),
    };
    let mut widths = Vec::with_capacity(source_rows.rows.len());
    let ((), is_regular) = report.watch(|report| {
        for (index, row) in source_rows.rows.iter().enumerate() {
            decoder.bits.at = Spot::new(index, 0);
            let fault = decoder.row(row);
            widths.push(fault.is_none().then_some(decoder.bits.at.col));
            report.extend(fault);
            if report.is_full() {
                return;
            }
        }
        if !is_drawn && !may_be_ragged {
            check_widths(text, &source_rows, legend, &widths, report);
        }
    });
    let Decoder { bits, unknown, .. } = decoder;
    let sound = unknown.report(text, &source_rows, legend, &bits.used, report);
    let widths: Vec<_> = widths.into_iter().flatten().collect();
    let cells =
        is_regular.then(|| read_cells(bits, &widths, legend, source_rows.rows[0].span())).and_then(|cells| {
            match cells {
                Ok(cells) => Some(Cells { sound, ..cells }),
                Err(fault) => {
                    report.push(*fault);
                    None
                }
            }
        });
    (DecodedGrid::of(source_rows, cells), widths)
}

/// In an array of characters with no floor symbol, a quoted blank is floor, as in a drawing.
fn is_drawn_in_quotes(text: &str, source_rows: &SourceRows, legend: &Legend) -> bool {
    let is_floor = |field: RowField| matches!(field.content, Content::Symbol(symbol) if legend.meaning(symbol) == Some(&Meaning::Floor));
    source_rows
        .rows
        .iter()
        .all(|row| matches!(row, Row::Pieces(_)) && !source_rows.fields(text, legend, row).any(is_floor))
}

struct Decoder<'a> {
    text: &'a str,
    legend: &'a Legend,
    source_rows: &'a SourceRows,
    bits: RowBits<'a>,
    unknown: Unknown<'a>,
}

impl Decoder<'_> {
    /// Reads one row up to the first fault in its spacing, after which its columns mean nothing.
    fn row(&mut self, row: &Row) -> Option<Diagnostic> {
        if self.bits.push_plain_row(self.text, row, self.source_rows.spacing) {
            return None;
        }
        for RowField { span, content } in self.source_rows.fields(self.text, self.legend, row) {
            let written = &self.text[span];
            match content {
                Content::Symbol(symbol) if self.bits.push_symbol(symbol) => {}
                Content::Empty => return Some(messages::empty_field(span, self.legend.is_for_bare_file)),
                Content::Word if self.source_rows.spacing == Spacing::Wide => {
                    return Some(messages::unequal_halves(self.text, span));
                }
                Content::Symbol(symbol) if self.source_rows.spacing == Spacing::Wide => {
                    let at = span.start + written.find(symbol).unwrap_or(0);
                    self.unknown.add(&self.text[Span::of_char(at, symbol)], Span::of_char(at, symbol));
                    self.bits.push_bit(false);
                }
                Content::Word if self.legend.numbers().is_some() && is_fraction(written) => {
                    self.unknown.add_fraction(span);
                    self.bits.push_bit(false);
                }
                Content::Word if written.chars().all(|symbol| self.legend.defines(symbol)) => {
                    return Some(messages::cells_run_together(self.text, span));
                }
                Content::StraySeparator => {
                    return Some(match self.source_rows.spacing {
                        Spacing::Packed => messages::separator_in_packed_row(self.text, span),
                        Spacing::Separated => messages::mixed_separators(span),
                        _ => messages::tab_in_drawing(span),
                    });
                }
                Content::Symbol(_) | Content::Word => {
                    self.unknown.add(written, span);
                    // Something that takes no room is no cell, so it does not make its row ragged.
                    if !messages::is_invisible(written) {
                        self.bits.push_bit(false);
                    }
                }
            }
        }
        None
    }
}

fn is_fraction(written: &str) -> bool {
    messages::as_entry(written).parse::<f64>().is_ok_and(|number| number.is_finite() && number.fract() != 0.0)
}

/// The value that occurs most often; of several such, the first.
pub fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tally: HashMap<usize, (usize, usize)> = HashMap::new();
    for (index, value) in values.enumerate() {
        tally.entry(value).or_insert((0, index)).0 += 1;
    }
    tally
        .into_iter()
        .max_by_key(|&(_, (count, first))| (count, std::cmp::Reverse(first)))
        .map(|(value, _)| value)
}

/// Blames the rows that are not as wide as most. A faulty row has no width.
fn check_widths(
    text: &str,
    source_rows: &SourceRows,
    legend: &Legend,
    widths: &[Option<usize>],
    report: &mut Report,
) {
    if widths.iter().all(|width| *width == widths[0]) {
        return;
    }
    let Some(usual) = most_common(widths.iter().flatten().copied()) else { return };
    let rows = || source_rows.rows.iter().zip(widths);
    let example = rows().find(|(_, width)| **width == Some(usual)).map(|(row, _)| row.span());
    let odd = rows().filter_map(|(row, width)| Some((row, width.filter(|&width| width != usual)?)));
    report.extend(odd.map(|(row, width)| {
        let surplus = source_rows.cells(text, legend, row).nth(usual).map(|field| field.span.to(row.span()));
        messages::ragged_row(row.span(), surplus, width, usual, example, "cell")
    }));
}

fn read_cells(
    bits: RowBits,
    widths: &[usize],
    legend: &Legend,
    first_row: Span,
) -> Result<Cells, Box<Diagnostic>> {
    let (rows, cols) = (widths.len(), widths.iter().copied().max().unwrap_or(0));
    if cols == 0 {
        return Err(messages::empty_grid(first_row).into());
    }
    if rows.saturating_mul(cols) > limits::CELLS {
        return Err(messages::too_many_cells(first_row, rows, cols).into());
    }
    if bits.marks.len() > limits::MARKS {
        return Err(messages::too_many_marks(first_row).into());
    }
    let mut floor = Bitmap::new(rows, cols);
    let mut octets = &bits.octets[..];
    let mut next_row = |width: usize| octets.split_off(..width.div_ceil(8)).unwrap_or_default();
    for (band, widths) in widths.chunks(8).enumerate() {
        if widths == [cols; 8] {
            floor.set_band(band, [cols; 8].map(&mut next_row));
            continue;
        }
        for (row, &width) in (8 * band..).zip(widths) {
            floor.insert_octets(row, next_row(width));
            // Editors trim the blanks that end a drawing's rows.
            if !legend.meaning(' ').is_some_and(Meaning::is_solid) {
                for col in width..cols {
                    floor.insert(Spot::new(row, col));
                }
            }
        }
    }
    Ok(Cells {
        used_entries: bits.used_entries(),
        marks: bits.marks_on(Geometry::blocks(rows, cols)),
        ..Cells::of_blocks(floor)
    })
}

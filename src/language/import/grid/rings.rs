//! Reads a round board, whose rows are rings of growing length.

use super::decode::decode_ragged;
use super::{Cells, DecodedGrid, Row, SourceRows, Spacing, arrange, check_no_empty_lines, dedent, thin};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::model::board::{Cell, Geometry, Rings, Step, Wall};

pub fn read(text: &str, lines: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    if thin::has_shape(text, lines, legend) {
        return read_thin(text, lines, legend, report);
    }
    // A middle of one cell shows no spacing.
    let mut rows = arrange(text, lines, legend);
    if !rows.is_drawn()
        && lines.get(1).is_some_and(|&ring| text[ring].contains(|symbol| legend.separates(symbol)))
    {
        rows.spacing = Spacing::Separated;
    }
    decode_rings(text, rows, legend, report)
}

pub fn decode_rings(text: &str, rows: SourceRows, legend: &Legend, report: &mut Report) -> DecodedGrid {
    let spans: Vec<_> = rows.rows.iter().map(Row::span).collect();
    let (mut decoded, sizes) = decode_ragged(text, rows, legend, true, report);
    decoded.cells = decoded.cells.and_then(|cells| {
        Some(Cells { geometry: cells.geometry.of_rings(rings(&sizes, &spans, report)?), ..cells })
    });
    decoded
}

/// `rows` holds what to point at for each ring.
fn rings(sizes: &[usize], rows: &[Span], report: &mut Report) -> Option<Rings> {
    let explained = |(ring, fault): (usize, _)| {
        let before = ring.checked_sub(1).map(|before| (rows[before], sizes[before]));
        report.push(messages::faulty_ring(fault, (rows[ring], sizes[ring]), before));
    };
    Rings::new(sizes).map_err(explained).ok()
}

fn read_thin(text: &str, lines: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    if !check_no_empty_lines(text, lines, report) {
        return DecodedGrid::default();
    }
    let lines = dedent(text, lines);
    let pitch = thin::pitch(text, &lines);
    let rows =
        SourceRows { rows: lines.iter().copied().map(Row::Line).collect(), spacing: Spacing::Thin { pitch } };
    let cells = rooms(text, &lines, pitch, report).map(|geometry| {
        let side = |field, spot| thin::wall(text, field, geometry, spot, legend);
        let cells = thin::read_cells(text, &rows, geometry, legend, side, report);
        Cells { sound: cells.sound && check_ends_agree(text, &rows, &cells, legend, report), ..cells }
    });
    DecodedGrid::of(rows, cells)
}

/// The line of posts above a ring says how many rooms it has.
fn rooms(text: &str, lines: &[Span], pitch: usize, report: &mut Report) -> Option<Geometry> {
    if lines.len() < 3 || lines.len().is_multiple_of(2) {
        report.push(messages::missing_thin_line(*lines.last()?));
        return None;
    }
    let width = |line: Span| text[line].chars().count();
    let posts: Vec<_> = lines.iter().copied().step_by(2).take(lines.len() / 2).collect();
    let sizes: Vec<_> = posts.iter().map(|&line| (width(line) - 1).div_ceil(pitch)).collect();
    let geometry = Geometry::rooms(sizes.len(), 0).of_rings(rings(&sizes, &posts, report)?);
    let (rows, cols) = geometry.lattice_size();
    if rows.saturating_mul(cols) > limits::CELLS {
        report.push(messages::too_many_cells(lines[0], rows, cols));
        return None;
    }
    let ragged = lines.iter().enumerate().find_map(|(index, &line)| {
        let ring = (index / 2).min(sizes.len() - 1);
        let wanted = sizes[ring] * pitch + 1;
        let is_ragged = width(line) > wanted || index % 2 == 0 && width(line) < wanted;
        is_ragged.then(|| {
            messages::ragged_row(
                line,
                None,
                width(line),
                wanted,
                Some(posts[ring]).filter(|&it| it != line),
                "character",
            )
        })
    });
    let is_even = ragged.is_none();
    report.extend(ragged);
    is_even.then_some(geometry)
}

/// The two ends of a line of rooms are one wall.
fn check_ends_agree(
    text: &str,
    rows: &SourceRows,
    cells: &Cells,
    legend: &Legend,
    report: &mut Report,
) -> bool {
    let geometry = cells.geometry;
    let disagreements = (0..geometry.rows).filter(|&ring| geometry.row_length(ring) > 1).filter_map(|ring| {
        let ends = [
            Wall::Side(Cell::new(ring, 0), Step::LEFT),
            Wall::Side(Cell::new(ring, geometry.row_length(ring) - 1), Step::RIGHT),
        ];
        let [first, last] = ends.map(|end| geometry.spot(end));
        let closed = [first, last].into_iter().find(|&end| !cells.floor.contains(end));
        let closed = closed.filter(|_| cells.floor.contains(first) || cells.floor.contains(last))?;
        let wall = rows.cells(text, legend, &rows.rows[closed.row]).nth(closed.col)?;
        Some(messages::ring_ends_disagree(wall.span, closed == first))
    });
    report.watch(|report| report.extend(disagreements)).1
}

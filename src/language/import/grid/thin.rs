//! Mazes whose walls lie between the cells, in ASCII or box-drawing characters.

use super::{
    Cells, Content, DecodedGrid, Mark, Row, RowBits, RowField, SourceRows, Spacing, Unknown,
    check_no_empty_lines, dedent, most_common,
};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages::{self, ThinPart};
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::{is_blank, is_thin_edge};
use crate::model::board::{Bitmap, Geometry, Spot, Tiling};

/// Rooms are one to three characters wide. Where several pitches fit, the widest is meant.
const PITCHES: [usize; 3] = [4, 3, 2];
const UNKNOWN_WALL: char = '.';

fn is_level(symbol: char) -> bool {
    matches!(symbol, '-' | '─' | '━' | '═')
}

fn is_upright(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | '─'..='╿') && !is_level(symbol)
}

fn is_named_wall(symbol: char, legend: &Legend) -> bool {
    let entry = legend.index_of(symbol).map(|entry| legend.entry(entry));
    entry.is_some_and(|entry| entry.meaning == Meaning::Wall && !entry.is_default()) && !is_post(symbol)
}

/// Either edge will do, so that a maze with one of them damaged is still recognised.
/// A legend that gives the strokes a meaning makes them ordinary cells.
pub fn has_shape(text: &str, lines: &[Span], legend: &Legend) -> bool {
    let is_edge = |line: &Span| {
        let head = || text[*line].chars().take(256);
        let mut strokes = head().filter(|&symbol| is_level(symbol) || symbol != 'o' && is_post(symbol));
        let drawn = || head().map(|symbol| if is_named_wall(symbol, legend) { '-' } else { symbol });
        strokes.any(|stroke| !legend.defines(stroke)) && is_thin_edge(&drawn().collect::<String>())
    };
    lines.first().is_some_and(is_edge) || lines.len() > 2 && lines.last().is_some_and(is_edge)
}

pub fn read(text: &str, lines: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    if !check_no_empty_lines(text, lines, report) {
        return DecodedGrid::default();
    }
    let lines = dedent(text, lines);
    let pitch = pitch(text, &lines);
    let source_rows =
        SourceRows { rows: lines.iter().copied().map(Row::Line).collect(), spacing: Spacing::Thin { pitch } };
    let cells = geometry(text, &lines, pitch, report).map(|geometry| {
        let side = |field, cell| wall(text, field, geometry, cell, legend);
        read_cells(text, &source_rows, geometry, legend, side, report)
    });
    DecodedGrid::of(source_rows, cells)
}

/// How many characters apart the posts stand.
pub fn pitch(text: &str, lines: &[Span]) -> usize {
    let columns = |line: Span, wanted: fn(char) -> bool| {
        text[line].chars().enumerate().filter(move |&(_, symbol)| wanted(symbol)).map(|(column, _)| column)
    };
    let gaps = lines.iter().step_by(2).flat_map(|&line| {
        let posts = || columns(line, |symbol| matches!(symbol, '+' | 'o'));
        posts().zip(posts().skip(1)).map(|(left, right)| right - left)
    });
    most_common(gaps).filter(|gap| PITCHES.contains(gap)).unwrap_or_else(|| {
        // Box drawings show a post only where walls meet or end.
        let strokes = || {
            lines.iter().flat_map(|&line| {
                columns(line, |symbol| symbol != 'o' && is_post(symbol) || is_upright(symbol))
            })
        };
        PITCHES
            .into_iter()
            .min_by_key(|&pitch| strokes().filter(|column| column % pitch != 0).count())
            .unwrap_or(4)
    })
}

fn geometry(text: &str, lines: &[Span], pitch: usize, report: &mut Report) -> Option<Geometry> {
    let width = |line: &Span| text[*line].chars().count();
    // ASCII has a post at the end of every line of walls. A box drawing may leave it out.
    let has_all_posts = text[lines[0]].starts_with(['+', 'o']);
    let usual = if has_all_posts {
        most_common(lines.iter().step_by(2).map(width))
    } else {
        lines.iter().map(width).max()
    }?;
    let example = lines.iter().find(|line| width(line) == usual).copied();
    let ((), is_regular) = report.watch(|report| {
        let odd = lines.iter().enumerate().filter(|&(index, line)| {
            width(line) > usual
                || has_all_posts && index % 2 == 0 && width(line) < usual && text[*line].starts_with(is_post)
        });
        report.extend(
            odd.map(|(_, line)| messages::ragged_row(*line, None, width(line), usual, example, "character")),
        );
    });
    let (rows, cols) = (lines.len() | 1, (usual - 1).div_ceil(pitch) * 2 + 1);
    let fault = if rows.saturating_mul(cols) > limits::CELLS {
        messages::too_many_cells(lines[0], rows, cols)
    } else if !is_regular {
        return None;
    } else if lines.len() < 3 || lines.len().is_multiple_of(2) || cols < 3 {
        let is_misplaced =
            |&(index, line): &(usize, &Span)| text[*line].starts_with(['+', 'o']) != (index % 2 == 0);
        let first_odd = lines.iter().enumerate().find(is_misplaced).filter(|_| has_all_posts);
        messages::missing_thin_line(*first_odd.map_or(lines.last()?, |(_, line)| line))
    } else {
        return Some(Geometry::rooms_within(rows, cols));
    };
    report.push(fault);
    None
}

/// `is_wall` says whether a field between rooms is closed.
pub fn read_cells(
    text: &str,
    source_rows: &SourceRows,
    geometry: Geometry,
    legend: &Legend,
    is_wall: impl Fn(RowField, Spot) -> Result<bool, ThinPart>,
    report: &mut Report,
) -> Cells {
    let (rows, cols) = geometry.lattice_size();
    let mut floor = Bitmap::new(rows, cols);
    let mut bits = RowBits::new(legend, true);
    let mut unknown = Unknown::default();
    let ((), is_whole) = report.watch(|report| {
        for (index, row) in source_rows.rows.iter().enumerate() {
            bits.at = Spot::new(index, 0);
            bits.octets.clear();
            let trimmed =
                std::iter::repeat(RowField { span: Span::at(row.span().end), content: Content::Symbol(' ') });
            // After one fault, the rest of a line is usually just out of step.
            let fault = source_rows.fields(text, legend, row).chain(trimmed).take(cols).find_map(|field| {
                if geometry.cell_on(bits.at).is_none() {
                    let is_marked = mark_in_opening(field, geometry, legend, &mut bits);
                    let is_closed = if is_marked { Ok(false) } else { is_wall(field, bits.at) };
                    bits.used.extend(
                        text[field.span]
                            .chars()
                            .filter(|&it| is_named_wall(it, legend))
                            .filter_map(|it| legend.index_of(it)),
                    );
                    let fault = is_closed.map(|is_closed| bits.push_bit(!is_closed)).err();
                    return fault.map(|part| messages::broken_wall(text, field.span, part));
                }
                match field.content {
                    Content::Symbol(symbol) if bits.push_symbol(symbol) => {}
                    Content::Symbol(symbol) if !is_upright(symbol) && !is_level(symbol) => {
                        unknown.add(&text[field.span.trim(text)], field.span.trim(text));
                        bits.push_bit(false);
                    }
                    _ => {
                        return Some(messages::broken_wall(text, field.span, ThinPart::Room));
                    }
                }
                None
            });
            floor.insert_octets(index, &bits.octets);
            report.extend(fault);
        }
    });
    let sound = unknown.report(text, source_rows, legend, &bits.used, report) && is_whole;
    Cells {
        geometry,
        floor,
        undrawn: None,
        used_entries: bits.used_entries(),
        marks: bits.marks_on(geometry),
        sound,
    }
}

/// A start or a goal in the outer wall opens it, and stands for the room behind.
fn mark_in_opening(field: RowField, geometry: Geometry, legend: &Legend, bits: &mut RowBits) -> bool {
    let (Content::Symbol(symbol), true) = (field.content, is_in_outer_wall(geometry, bits.at)) else {
        return false;
    };
    let entry = legend
        .index_of(symbol)
        .filter(|&entry| matches!(legend.entry(entry).meaning, Meaning::Start | Meaning::Goal));
    bits.used.extend(entry);
    bits.marks.extend(entry.map(|entry| Mark { cell: bits.at, symbol, entry }));
    entry.is_some()
}

pub fn wall(
    text: &str,
    field: RowField,
    geometry: Geometry,
    cell: Spot,
    legend: &Legend,
) -> Result<bool, ThinPart> {
    let all = |wanted: &dyn Fn(char) -> bool| text[field.span].chars().all(wanted);
    let is_open = all(&|symbol| is_blank(symbol) && symbol != '\t');
    let is_unknown = all(&|symbol| symbol == UNKNOWN_WALL || is_blank(symbol)) && !is_open;
    let (is_valid, part) = if geometry.is_post(cell) {
        let is_valid = is_open || all(&|symbol| is_post(symbol) || is_level(symbol) || is_upright(symbol));
        (is_valid, ThinPart::Post)
    } else if geometry.is_line_of_cells(cell.row) {
        (is_open || is_unknown || all(&is_upright), ThinPart::Upright)
    } else {
        (is_open || is_unknown || all(&is_level), ThinPart::Level)
    };
    let is_valid = is_valid || all(&|symbol| is_named_wall(symbol, legend));
    if is_valid { Ok(!is_open || geometry.is_post(cell)) } else { Err(part) }
}

/// The two ends of a ring are no outer wall, and neither is the wall round its hole.
fn is_in_outer_wall(geometry: Geometry, spot: Spot) -> bool {
    geometry.is_on_ring(spot)
        && !geometry.is_post(spot)
        && (geometry.tiling() != Tiling::Round || spot.row + 1 == geometry.lattice_size().0)
        && geometry.tiling() != Tiling::Hex
}

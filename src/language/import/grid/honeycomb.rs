//! Reads hexagons, which lie where they are drawn.

use super::{
    Cells, DecodedGrid, Row, RowField, SourceRows, Spacing, check_no_empty_lines, decode, dedent, thin,
};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages::{self, ThinPart};
use crate::language::legend::Legend;
use crate::language::syntax::is_blank;
use crate::model::board::{Cell, CellSet, Geometry, Shift, Spot, Wall};

/// The characters from one room's left wall to the next one's.
pub const ROOM_WIDTH: usize = 4;

fn indentation(text: &str, line: Span) -> usize {
    text[line].chars().take_while(|&symbol| is_blank(symbol)).count()
}

/// The line without its first characters.
fn skipping(text: &str, line: Span, count: usize) -> Span {
    Span::new(line.chars(text).nth(count).map_or(line.end, |(span, _)| span.start), line.end)
}

/// Whether the lines draw thin walls. Slashes that a legend defines are cells.
pub fn has_thin_walls(text: &str, lines: &[Span], legend: &Legend) -> bool {
    let draws = |line: &Span, strokes: &[char]| {
        text[*line].chars().any(|it| strokes.contains(&it) && !legend.defines(it))
    };
    lines.iter().step_by(2).any(|line| draws(line, &['/', '\\']))
        || lines.get(1).is_some_and(|line| draws(line, &['|']))
}

/// Whether the rows are shifted by their indentation. Otherwise they are read like a square board's.
pub fn is_staggered(text: &str, lines: &[Span]) -> bool {
    let is_packed = |line: &Span| text[*line].chars().nth(1).is_some() && !text[*line].contains(is_blank);
    let is_in_one_column = dedent(text, lines).iter().all(|&line| indentation(text, line) == 0);
    let are_packed = lines.iter().any(is_packed) && lines.iter().all(|line| !text[*line].contains(is_blank));
    !is_in_one_column && !are_packed
}

/// Which rows are shifted, if the rows alternate. `shifts` holds each row with its shift.
fn alternation(shifts: &[(Span, usize)], report: &mut Report) -> Option<Shift> {
    let odd = shifts.windows(2).find(|pair| pair[0].1 == pair[1].1);
    report.extend(odd.map(|pair| messages::unshifted_hexagons(pair[1].0, pair[0].0)));
    odd.is_none().then_some(Shift::with_first_row_at(shifts[0].1))
}

/// `legend` must make a blank `outside`.
pub fn read_blocks(text: &str, lines: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    let drawn = dedent(text, lines);
    let shifts: Vec<_> =
        lines.iter().zip(&drawn).map(|(&line, &drawn)| (line, indentation(text, drawn) % 2)).collect();
    let rows: Vec<_> =
        drawn.iter().zip(&shifts).map(|(&line, shift)| skipping(text, line, shift.1)).collect();
    let between_cells =
        |row: &Span| row.chars(text).skip(1).step_by(2).find(|&(_, it)| !is_blank(it) || it == '\t');
    if let Some((span, symbol)) = rows.iter().find_map(between_cells) {
        report.push(if symbol == '\t' {
            messages::tab_in_drawing(span)
        } else {
            messages::between_hexagons(span)
        });
        return DecodedGrid::default();
    }
    let Some(shift) = alternation(&shifts, report).filter(|_| check_no_empty_lines(text, lines, report))
    else {
        return DecodedGrid::default();
    };
    let spacing = Spacing::Drawn { spaced: true, has_blanks: false };
    let mut decoded =
        decode(text, SourceRows { rows: rows.into_iter().map(Row::Line).collect(), spacing }, legend, report);
    if let Some(cells) = &mut decoded.cells {
        cells.geometry = cells.geometry.of_hexagons(shift);
    }
    decoded
}

pub fn read_thin(text: &str, lines: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    let Some((source_rows, geometry, undrawn)) = arrange_rooms(text, lines, report) else {
        return DecodedGrid::default();
    };
    let has_room = |room: Cell| geometry.contains(room) && !undrawn.contains(room);
    let is_wall = |field: RowField, spot: Spot| {
        let (part, stroke) = match geometry.slant(spot) {
            _ if geometry.is_line_of_cells(spot.row) => (ThinPart::Upright, "|"),
            '/' => (ThinPart::Rising, "/"),
            _ => (ThinPart::Falling, "\\"),
        };
        let borders_room = || match geometry.wall_on(spot) {
            Some(Wall::Side(room, side)) => {
                has_room(room) || geometry.neighbour(room, side).is_some_and(has_room)
            }
            _ => false,
        };
        match &text[field.span] {
            written if written.chars().all(|it| is_blank(it) && it != '\t') => Ok(false),
            _ if !borders_room() => Err(ThinPart::Nowhere),
            written => (written == stroke).then_some(true).ok_or(part),
        }
    };
    let cells = thin::read_cells(text, &source_rows, geometry, legend, is_wall, report);
    DecodedGrid::of(source_rows, Some(Cells { undrawn: Some(undrawn), ..cells }))
}

/// Finds each row's rooms, which run from its first `|` to its last. The set holds the cells that are not among them.
fn arrange_rooms(text: &str, lines: &[Span], report: &mut Report) -> Option<(SourceRows, Geometry, CellSet)> {
    check_no_empty_lines(text, lines, report).then_some(())?;
    let drawn = dedent(text, lines);
    let fail = |report: &mut Report, fault| {
        report.push(fault);
        None
    };
    let is_misplaced = |&(index, line): &(usize, &Span)| text[*line].contains('|') != (index % 2 == 1);
    let misplaced = lines.iter().enumerate().find(is_misplaced).map(|(_, line)| line);
    if let Some(&line) =
        misplaced.or(lines.last().filter(|_| lines.len() < 3 || lines.len().is_multiple_of(2)))
    {
        return fail(report, messages::missing_hexagon_line(line));
    }

    let (mut shifts, mut stretches) = (Vec::new(), Vec::new());
    for &line in drawn.iter().skip(1).step_by(2) {
        let bars = || line.chars(text).enumerate().filter(|(_, (_, symbol))| *symbol == '|');
        let ((first, _), (last, (last_span, _))) = (bars().next()?, bars().last()?);
        let stray = bars().find(|(column, _)| first % 2 == 1 || column % ROOM_WIDTH != first % ROOM_WIDTH);
        let beyond = [
            line.trim(text).chars(text).next().filter(|it| it.1 != '|'),
            Span::new(last_span.end, line.end).trim(text).chars(text).next(),
        ];
        if let Some((span, _)) = stray
            .map(|stray| stray.1)
            .or(beyond[0])
            .or(beyond[1])
            .or((first == last).then_some((last_span, '|')))
        {
            return fail(report, messages::broken_wall(text, span, ThinPart::Nowhere));
        }
        shifts.push((line.trim(text), first % ROOM_WIDTH / 2));
        stretches.push(first / ROOM_WIDTH..last / ROOM_WIDTH);
    }
    let cols = stretches.iter().map(|stretch| stretch.end).max()?;
    if lines.len().saturating_mul(2 * cols + 1) > limits::CELLS {
        return fail(report, messages::too_many_cells(lines[0], lines.len(), 2 * cols + 1));
    }
    let geometry = Geometry::rooms(stretches.len(), cols).of_hexagons(alternation(&shifts, report)?);

    let is_off_lattice = |(column, (_, symbol)): &(usize, (Span, char))| {
        !is_blank(*symbol) && (column % 2 == 0 || column / 2 > 2 * cols)
    };
    if let Some((_, (span, _))) =
        drawn.iter().step_by(2).find_map(|line| line.chars(text).enumerate().find(is_off_lattice))
    {
        return fail(report, messages::broken_wall(text, span, ThinPart::Nowhere));
    }
    let row = |(index, &line): (usize, &Span)| match index % 2 {
        0 => Row::Slants(line),
        _ => Row::Line(skipping(text, line, 2 * geometry.shift(index / 2))),
    };
    let rows = SourceRows {
        rows: drawn.iter().enumerate().map(row).collect(),
        spacing: Spacing::Thin { pitch: ROOM_WIDTH },
    };
    Some((
        rows,
        geometry,
        CellSet::from_fn(geometry.rows, cols, |room| !stretches[room.row].contains(&room.col)),
    ))
}

//! The grid of a case, whose size is known before it is read.

use super::{Case, DecodedGrid, Row, SourceRows, Spacing, arrange, arrange_wide, read_arranged, thin};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::span::{Span, line_end, line_start};
use crate::language::import::grid::Cells;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::{is_blank, is_separator};
use crate::model::board::{Bitmap, Geometry, Spot};

pub fn read_case(
    text: &str,
    case: &Case,
    legend: &Legend,
    is_wide: bool,
    report: &mut Report,
) -> DecodedGrid {
    let mut trial = Report::default();
    let decoded = if thin::has_shape(text, &case.lines[..1], legend) {
        thin::read(text, case.lines, legend, &mut trial)
    } else if is_wide {
        read_arranged(text, case.lines, arrange_wide(text, case.lines), legend, &mut trial)
    } else {
        read_arranged(text, case.lines, arranged(text, case, legend), legend, &mut trial)
    };
    let fits = (decoded.cells.as_ref())
        .is_some_and(|cells| cells.sound && case.cols.is_none_or(|cols| cols.value == cells.geometry.cols));
    match (!fits).then(|| wrong_size(text, case, &decoded, legend)).flatten() {
        Some(fault) => {
            report.push(fault);
            DecodedGrid { cells: None, ..decoded }
        }
        None => {
            report.absorb(trial);
            decoded
        }
    }
}

/// The width settles what the rows alone leave open.
fn arranged(text: &str, case: &Case, legend: &Legend) -> SourceRows {
    let usual = arrange(text, case.lines, legend);
    let Some(cols) = case.cols.map(|cols| cols.value) else { return usual };
    if !matches!(usual.spacing, Spacing::Drawn { .. }) {
        return SourceRows { spacing: if cols == 1 { Spacing::Separated } else { usual.spacing }, ..usual };
    }
    // Blanks at either end are cells too, as far as the width goes.
    let whole = |line: &Span| {
        let start = line_start(text, line.start);
        let blanks =
            Span::new(line.end, line_end(text, line.end)).chars(text).take_while(|it| is_blank(it.1));
        let wanted = cols.saturating_sub(text[start..line.end].chars().count());
        Span::new(start, blanks.take(wanted).last().map_or(line.end, |last| last.0.end))
    };
    let lines: Vec<_> = case.lines.iter().map(whole).collect();
    if lines.iter().map(|&line| text[line].chars().count()).max() != Some(cols) {
        return usual;
    }
    SourceRows {
        rows: lines.into_iter().map(Row::Line).collect(),
        spacing: Spacing::Drawn { spaced: false, has_blanks: true },
    }
}

pub fn is_numbers(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_ascii_digit() || is_separator(symbol))
}

/// A stated size that is behind the grid's faults.
fn wrong_size(text: &str, case: &Case, decoded: &DecodedGrid, legend: &Legend) -> Option<Diagnostic> {
    let (rows, stated_rows) = (decoded.drawing.levels.first()?, case.rows?);
    let next_size = case.lines.iter().position(|&line| is_numbers(&text[line]));
    if let Some(found) =
        next_size.filter(|&found| found > 0 && !text[case.lines[found]].chars().all(|it| legend.defines(it)))
    {
        let (height, next) = (found >> usize::from(rows.is_thin()), Some(case.lines[found]));
        return Some(messages::too_few_rows(text, stated_rows.span, case.ordinal, height, next));
    }
    let cols = case.cols?;
    let mut widths = rows.rows.iter().map(|row| (row.span(), rows.cells(text, legend, row).count()));
    let (row, width) = match rows.spacing {
        Spacing::Thin { .. } | Spacing::Compact { .. } => {
            (case.lines[0], decoded.cells.as_ref()?.geometry.cols)
        }
        Spacing::Drawn { .. } | Spacing::Wide | Spacing::Counted => widths.rev().max_by_key(|row| row.1)?,
        Spacing::Packed | Spacing::Separated | Spacing::Sheet { .. } => {
            widths.find(|row| row.1 != cols.value)?
        }
    };
    let is_swapped =
        width == stated_rows.value && row.end >= case.lines[0].start && row.start <= case.lines[0].end;
    (width != cols.value)
        .then(|| messages::wrong_case_width(text, row, width, cols.span, case.ordinal, is_swapped))
}

/// The board of a case that has a size and no grid: floor, apart from the walls that it lists.
pub fn read_listed_walls(text: &str, case: &Case, origin: usize, report: &mut Report) -> Option<Cells> {
    let (rows, cols) = (case.rows?.value, case.cols?.value);
    let level = Geometry::blocks(rows, cols).with_origin(origin);
    let geometry = case.levels.map_or(level, |levels| level.stacked(levels.value));
    let (lattice_rows, lattice_cols) = geometry.lattice_size();
    let mut floor = Bitmap::new(lattice_rows, lattice_cols);
    for top in (0..lattice_rows).step_by(rows + 1) {
        floor.insert_rectangle(Spot::new(top, 0), Spot::new(top + rows - 1, cols - 1));
    }
    for wall in &case.walls {
        let Some(cell) = geometry.cell(wall.position()) else {
            report.push(messages::off_grid(text, wall.span, wall.position(), geometry));
            return None;
        };
        floor.remove(geometry.spot(cell));
    }
    Some(Cells { geometry, ..Cells::of_blocks(floor) })
}

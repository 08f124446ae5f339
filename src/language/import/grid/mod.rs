//! Rows of text to a board of cells.

mod arrange;
mod cases;
mod causes;
mod comments;
mod compact;
mod decode;
mod drawing;
mod evidence;
mod header;
mod honeycomb;
mod levels;
mod literal;
mod outside;
mod rings;
mod row_bits;
pub mod run_lengths;
mod several;
mod sheet;
mod sized;
mod source_rows;
mod thin;
mod unknown;

use arrange::arrange_wide;
pub use arrange::{arrange, check_no_empty_lines, dedent, trim_rows};
pub use cases::{Case, Cases};
pub use decode::{decode, most_common};
pub use drawing::Drawing;
pub use levels::stack;
pub use literal::arrange_literal;
pub use outside::outside_places;
pub use row_bits::RowBits;
pub use sized::{read_case, read_listed_walls};
pub use source_rows::{Content, Row, RowField, SourceRows, Spacing};
pub use unknown::Unknown;

use crate::base::diagnostic::{Code, Report};
use crate::base::span::Span;
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::GridBody;
use crate::model::board::{Bitmap, Cell, CellSet, Geometry, Shift, Tiling};

/// What could be made of a grid's source.
#[derive(Debug, Default)]
pub struct DecodedGrid {
    pub drawing: Drawing,
    /// Missing when not even the size is certain.
    pub cells: Option<Cells>,
}

#[derive(Debug)]
pub struct Cells {
    pub geometry: Geometry,
    pub floor: Bitmap,
    /// The cells of a honeycomb that no row reaches.
    pub undrawn: Option<CellSet>,
    /// In reading order.
    pub marks: Vec<Mark>,
    /// The legend entries that some cell uses.
    pub used_entries: Vec<usize>,
    /// False when some cell could not be read.
    pub sound: bool,
}

/// A cell that is more than wall or floor.
#[derive(Clone, Copy, Debug)]
pub struct Mark<A = Cell> {
    pub cell: A,
    pub symbol: char,
    /// Its place in the legend.
    pub entry: usize,
}

impl DecodedGrid {
    pub fn of(rows: SourceRows, cells: Option<Cells>) -> Self {
        Self { drawing: Drawing { levels: vec![rows] }, cells }
    }

    /// Makes cells that were read as squares into those of a board that is written in the same way.
    pub fn tiled(mut self, tiling: Tiling) -> Self {
        for Cells { geometry, .. } in self.cells.iter_mut().filter(|cells| cells.geometry.is_grid()) {
            match tiling {
                Tiling::Hex => *geometry = geometry.of_hexagons(Shift::OddRows),
                Tiling::Triangle => *geometry = geometry.of_triangles(),
                Tiling::Square | Tiling::Round => {}
            }
        }
        self
    }
}

/// Whether rows are hexagons of blocks that lie where they are drawn, so that a blank is `outside`.
pub fn is_drawn_honeycomb(text: &str, rows: &[Span], legend: &Legend) -> bool {
    let lines = trim_rows(text, rows, legend);
    !honeycomb::has_thin_walls(text, &lines, legend) && honeycomb::is_staggered(text, &lines)
}

/// Reads the notations that only one kind of board has. Returns `None` for rows that are written like squares.
pub fn read_own_notation(
    text: &str,
    rows: &[Span],
    tiling: Tiling,
    legend: &Legend,
    report: &mut Report,
) -> Option<DecodedGrid> {
    let lines = &Some(tiling)
        .filter(|it| matches!(it, Tiling::Hex | Tiling::Round))
        .map(|_| trim_rows(text, rows, legend))?;
    match tiling {
        _ if lines.is_empty() => None,
        Tiling::Round => Some(rings::read(text, lines, legend, report)),
        _ if thin::has_shape(text, lines, legend) => {
            report.push(messages::square_walls_on_hexagons(lines[0]));
            Some(DecodedGrid::default())
        }
        _ if honeycomb::has_thin_walls(text, lines, legend) => {
            Some(honeycomb::read_thin(text, lines, legend, report))
        }
        _ => {
            honeycomb::is_staggered(text, lines).then(|| honeycomb::read_blocks(text, lines, legend, report))
        }
    }
}

impl Cells {
    fn of_blocks(floor: Bitmap) -> Self {
        let geometry = Geometry::blocks(floor.rows(), floor.cols());
        Self { geometry, floor, undrawn: None, marks: Vec::new(), used_entries: Vec::new(), sound: true }
    }
}

/// Reads rows that have run-length counts.
pub fn read_counted(text: &str, rows: &[Span], legend: &Legend, report: &mut Report) -> DecodedGrid {
    let rows = dedent(text, rows).into_iter().map(Row::Line).collect();
    decode(text, SourceRows { rows, spacing: Spacing::Counted }, legend, report)
}

/// With `is_wide`, each cell of its rows is two characters.
pub fn read(
    text: &str,
    body: &GridBody,
    anchor: Span,
    legend: &Legend,
    is_wide: bool,
    report: &mut Report,
) -> DecodedGrid {
    let quoted = body.literal.as_ref().and_then(|literal| sheet::lines_of_quoted(text, literal, &body.rows));
    if let (Some(literal), None) = (&body.literal, &quoted) {
        return literal::read(text, literal, &body.rows, legend, report);
    }
    let rows = quoted.as_ref().unwrap_or(&body.rows);
    let lines = trim_rows(text, rows, legend);
    if lines.is_empty() {
        report.push(messages::empty_grid(anchor));
        return DecodedGrid::default();
    }
    let swallowed = comments::swallowed_cells(text, &lines, legend);
    if !swallowed.is_empty() {
        report.extend(swallowed);
        return DecodedGrid::default();
    }
    let mut trial = Report::default();
    let (decoded, is_sound) = trial.watch(|trial| read_lines(text, &lines, legend, is_wide, trial));
    if !is_sound && let Some(labels) = sheet::labelled(text, rows).filter(|_| !trial.has(Code::WrongSize)) {
        report.push(labels);
        return DecodedGrid::default();
    }
    let lacks_cells =
        [Code::EmptyField, Code::RaggedRow, Code::MixedSpacing].into_iter().any(|code| trial.has(code));
    if legend.defines(' ')
        && (lacks_cells || sheet::has_empty_row(text, &lines))
        && let Some(sheet) = sheet::read(text, rows, legend, report)
    {
        return sheet;
    }
    let is_only_missized = trial.has(Code::WrongSize) && !trial.has(Code::UnknownSymbol);
    let cases = (legend.is_for_bare_file && !is_sound)
        .then(|| several::as_cases(text, &lines, legend, is_only_missized))
        .flatten();
    let causes = cases.map_or_else(|| causes::of_faults(text, &lines, legend, &trial), |cases| vec![cases]);
    if causes.is_empty() {
        report.absorb(trial);
        return decoded;
    }
    report.extend(causes);
    DecodedGrid { cells: None, ..decoded }
}

fn read_lines(
    text: &str,
    lines: &[Span],
    legend: &Legend,
    is_wide: bool,
    report: &mut Report,
) -> DecodedGrid {
    let header = header::find(text, lines, legend);
    let lines = &lines[usize::from(header.is_some())..];
    let mut decoded = if is_wide {
        read_arranged(text, lines, arrange_wide(text, lines), legend, report)
    } else if let Some(strokes) = compact::shape(text, lines, legend) {
        compact::read(text, lines, strokes, legend, report)
    } else if thin::has_shape(text, lines, legend) {
        thin::read(text, lines, legend, report)
    } else {
        read_arranged(text, lines, arrange(text, lines, legend), legend, report)
    };
    if let (Some(header), Some(cells)) = (header, &mut decoded.cells) {
        cells.sound &= header::check(text, &header, cells.geometry, report);
    }
    decoded
}

fn read_arranged(
    text: &str,
    lines: &[Span],
    rows: SourceRows,
    legend: &Legend,
    report: &mut Report,
) -> DecodedGrid {
    let is_whole = !rows.is_drawn() || check_no_empty_lines(text, lines, report);
    let decoded = decode(text, rows, legend, report);
    DecodedGrid { cells: decoded.cells.filter(|_| is_whole), ..decoded }
}

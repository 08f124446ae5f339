use super::messages;
use crate::base::diagnostic::{Diagnostic, Edit};
use crate::base::span::{Span, line_end, line_start};
use crate::language::import::grid::Drawing;
#[cfg(feature = "plugin")]
use crate::language::import::grid::{Row, RowField};
use crate::language::import::{Content, Spacing};
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::Log;
#[cfg(feature = "plugin")]
use crate::model::board::{Bitmap, Wall};
use crate::model::board::{Geometry, HasSpot, Position, Spot, Tiling};
use crate::model::puzzle::{Declarations, Survey, Symbols};
use crate::model::rules::Role;

/// The way back from a puzzle to its source.
///
/// It keeps a span for each row. A cell's own is worked out when a diagnostic needs it.
#[derive(Debug)]
pub struct SourceMap {
    /// The first cell of each role that needs a walker, and the entry of the first shape that the grid has.
    pub first_marks: Vec<(Role, Span)>,
    pub first_shape: Option<Span>,
    pub name: Option<Span>,
    pub span: Span,
    /// What a diagnostic about the whole puzzle points at.
    pub anchor: Span,
    pub legend: Legend,
    pub drawing: Drawing,
    pub tiling: Tiling,
    /// The board as it was read, even if a fault leaves its origin in doubt.
    pub lattice: Option<Geometry>,
    pub log: Option<Log>,
    /// With the source's own origin, whatever the caller's is.
    pub geometry: Option<Geometry>,
    /// These three are here until the puzzle takes them.
    pub(super) declarations: Declarations,
    pub(super) survey: Option<Box<Survey>>,
    pub(super) symbols: Symbols,
    /// A symbol for plain floor that the grid uses.
    pub floor_symbol: Option<char>,
    /// Whether its walls are `1` only by default, and nothing shows that they are not the floor, as many problems have it.
    pub may_have_floor_of_ones: bool,
    /// Whether another opening in the outer ring would move an endpoint.
    pub endpoints_are_gaps: bool,
}

impl SourceMap {
    pub(super) fn new(name: Option<Span>, span: Span, anchor: Span, legend: Legend) -> Self {
        let (drawing, tiling, lattice, log, geometry, floor_symbol) = Default::default();
        Self {
            first_marks: Vec::new(),
            first_shape: None,
            name,
            span,
            anchor,
            legend,
            drawing,
            tiling,
            lattice,
            log,
            geometry,
            floor_symbol,
            declarations: Declarations::default(),
            survey: None,
            symbols: Symbols::default(),
            may_have_floor_of_ones: false,
            endpoints_are_gaps: false,
        }
    }

    /// For a fault that would go if wall and floor were swapped.
    pub fn with_swap_advised(&self, fault: Diagnostic) -> Diagnostic {
        if self.may_have_floor_of_ones {
            messages::if_one_is_floor(fault, self.legend.is_for_bare_file)
        } else {
            fault
        }
    }

    /// Returns `None` where the maze is not written out as rows.
    pub fn cell_span(&self, text: &str, cell: impl HasSpot) -> Option<Span> {
        self.cell_spans(text, &[cell]).pop()
    }

    pub fn cell_span_or_anchor(&self, text: &str, cell: impl HasSpot) -> Span {
        self.cell_span(text, cell).unwrap_or(self.anchor)
    }

    /// The spans of cells or walls that are given in reading order, in one pass over their rows.
    pub fn cell_spans(&self, text: &str, parts: &[impl HasSpot]) -> Vec<Span> {
        let Some(lattice) = self.lattice else { return Vec::new() };
        let spots: Vec<_> = parts.iter().map(|&part| lattice.spot(part)).collect();
        let mut spans = Vec::with_capacity(spots.len());
        for in_row in spots.chunk_by(|left, right| left.row == right.row) {
            let Some((source_rows, row)) = self.drawing.row(in_row[0].row) else { continue };
            let mut fields = source_rows.cells(text, &self.legend, row).enumerate();
            for cell in in_row {
                // A drawing's row may stop short of the cell.
                let field = fields.find(|(col, _)| *col == cell.col);
                spans.push(field.map_or(Span::at(row.span().end), |(_, field)| field.span));
            }
        }
        spans
    }

    #[cfg(feature = "plugin")]
    pub fn field_at(&self, text: &str, offset: usize) -> Option<(Spot, RowField)> {
        let (index, source_rows, row) = self.drawing.rows().find(|(.., row)| row.span().end > offset)?;
        let mut fields = source_rows.cells(text, &self.legend, row).enumerate();
        fields
            .find(|(_, field)| field.span.contains(offset))
            .map(|(col, field)| (Spot::new(index, col), field))
    }

    /// Each place where the grid has a symbol, with its position if it is a cell.
    pub fn cells_written_as<'a>(
        &'a self,
        text: &'a str,
        symbol: char,
    ) -> impl Iterator<Item = (Span, Option<Position>)> + 'a {
        self.drawing.rows().filter(|(.., row)| row.has_own_text()).flat_map(
            move |(index, source_rows, row)| {
                let fields = source_rows.cells(text, &self.legend, row).enumerate();
                fields
                    .filter(move |(_, field)| matches!(field.content, Content::Symbol(own) if own == symbol))
                    .map(move |(col, field)| {
                        let geometry = self.geometry.or(self.lattice);
                        (
                            field.span,
                            geometry.and_then(|it| Some(it.position(it.cell_on(Spot::new(index, col))?))),
                        )
                    })
            },
        )
    }

    /// The edit that adds a wall, written like the others.
    #[cfg(feature = "plugin")]
    pub fn closing(&self, text: &str, wall: Wall, walls: &Bitmap) -> Option<Edit> {
        let (lattice, span) = (self.lattice?, self.cell_span(text, wall)?);
        let cell = lattice.spot(wall);
        let (source_rows, row) = self.drawing.row(cell.row)?;
        let is_alike = |wall: &Spot| {
            !source_rows.is_thin() || (wall.row % 2, wall.col % 2) == (cell.row % 2, cell.col % 2)
        };
        let model = walls
            .iter()
            .find(is_alike)
            .filter(|_| !matches!(row, Row::Slants(_)))
            .and_then(|spot| self.cell_span(text, spot));
        let symbols = || self.legend.symbols_for(&Meaning::Wall);
        let symbol = symbols().find(|&it| it == '1' && &text[span] == "0").or(symbols().next())?;
        let (column, usual) = match source_rows.spacing {
            Spacing::Compact { .. } | Spacing::Wide | Spacing::Counted => return None,
            _ if matches!(row, Row::Slants(_)) => (2 * cell.col + 1, lattice.slant(cell).to_string()),
            Spacing::Thin { pitch } if cell.col.is_multiple_of(2) => (cell.col / 2 * pitch, "|".to_owned()),
            Spacing::Thin { pitch } => (cell.col / 2 * pitch + 1, "-".repeat(pitch - 1)),
            Spacing::Drawn { spaced, .. } => (cell.col << usize::from(spaced), symbol.to_string()),
            Spacing::Packed | Spacing::Separated | Spacing::Sheet { .. } => (0, symbol.to_string()),
        };
        // A drawing's row may stop short of the cell.
        let lacking = column.saturating_sub(text[row.span()].chars().count());
        Some(Edit::new(span, " ".repeat(lacking) + model.map_or(&*usual, |model| &text[model])))
    }

    /// The edit that turns the wall written at `span` into floor.
    pub fn opening(&self, text: &str, span: Span) -> Option<Edit> {
        let source_rows = self
            .drawing
            .levels
            .iter()
            .rfind(|level| level.rows.first().is_some_and(|row| row.span().start <= span.start))?;
        // The first and the last upright of a row of hexagons say where its rooms are.
        let line = Span::new(line_start(text, span.start), line_end(text, span.end)).trim(text);
        if self.tiling == Tiling::Hex
            && &text[span] == "|"
            && (span.start == line.start || !text[span.end..line.end].contains('|'))
        {
            return None;
        }
        let replacement = match (source_rows.spacing, self.floor_symbol) {
            (Spacing::Thin { .. }, _) => " ".repeat(text[span].chars().count()),
            // One character may draw several walls there.
            (Spacing::Compact { .. } | Spacing::Counted, _) => return None,
            (Spacing::Wide, symbol) => symbol.unwrap_or(' ').to_string().repeat(2),
            (_, Some(symbol)) => symbol.to_string(),
            (Spacing::Sheet { .. }, None) => String::new(),
            (Spacing::Drawn { has_blanks: true, .. }, None) => " ".to_owned(),
            (Spacing::Separated, None) if text[..span.start].ends_with(['"', '\'']) => " ".to_owned(),
            (_, None) => self
                .legend
                .symbols_for(&Meaning::Floor)
                .find(|&symbol| symbol != ' ' && self.legend.is_plain_floor(symbol))?
                .to_string(),
        };
        Some(Edit::new(span, replacement)).filter(|_| !span.is_empty())
    }
}

//! The places of a grid that are not part of its maze.

use super::{Content, Drawing};
use crate::language::import::grid::Cell;
use crate::language::legend::{Legend, Meaning};
use crate::model::board::{CellSet, Geometry};

/// The rows must have been decoded without fault.
pub fn outside_places(text: &str, drawing: &Drawing, geometry: Geometry, legend: &Legend) -> CellSet {
    let mut outside = geometry.no_cells();
    for row in 0..geometry.rows {
        let Some((rows, line)) = drawing.row(geometry.line_of(row)) else { continue };
        let written = rows.cells(text, legend, line).map(|field| field.content);
        // Editors trim the blanks that end a drawing's rows.
        let cells = written.chain(std::iter::repeat(Content::Symbol(' ')));
        let places = cells.skip(geometry.line_of(0)).step_by(geometry.stride()).take(geometry.cols);
        for (col, content) in places.enumerate() {
            if matches!(content, Content::Symbol(it) if legend.meaning(it) == Some(&Meaning::Outside)) {
                outside.insert(Cell::new(row, col));
            }
        }
    }
    outside
}

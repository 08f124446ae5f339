//! Stacks the levels of a maze, each of which has been read as a grid.

use super::{Cells, DecodedGrid, Drawing, Mark};
use crate::base::diagnostic::Report;
use crate::base::limits;
use crate::base::span::Span;
use crate::language::import::messages;
use crate::model::board::{Bitmap, Cell};

/// Each level comes with what to point at for it. There is at least one.
pub fn stack(levels: Vec<(Span, DecodedGrid)>, report: &mut Report) -> DecodedGrid {
    let (mut drawing, mut read) = (Drawing::default(), Vec::new());
    for (head, level) in levels {
        drawing.levels.extend(level.drawing.levels);
        read.push(level.cells.map(|cells| (head, cells)));
    }
    let cells = read.into_iter().collect::<Option<Vec<_>>>().and_then(|levels| stack_cells(&levels, report));
    DecodedGrid { drawing, cells }
}

fn stack_cells(levels: &[(Span, Cells)], report: &mut Report) -> Option<Cells> {
    let (first_head, lowest) = (levels[0].0, levels[0].1.geometry);
    let geometry = lowest.stacked(levels.len());
    let (rows, cols) = geometry.lattice_size();
    let fault = match levels.iter().find(|(_, cells)| cells.geometry != lowest) {
        Some((head, other)) => Some(messages::unlike_levels((*head, other.geometry), (first_head, lowest))),
        None if rows.saturating_mul(cols) > limits::CELLS => {
            Some(messages::too_many_cells(first_head, rows, cols))
        }
        None if levels.iter().map(|level| level.1.marks.len()).sum::<usize>() > limits::MARKS => {
            Some(messages::too_many_marks(first_head))
        }
        None => None,
    };
    if let Some(fault) = fault {
        report.push(fault);
        return None;
    }

    let mut all = Cells { geometry, ..Cells::of_blocks(Bitmap::new(rows, cols)) };
    for (level, (_, cells)) in levels.iter().enumerate() {
        let raised = |cell: Cell| geometry.on_level(level, cell.row, cell.col);
        let top = level * (cells.floor.rows() + 1);
        for row in 0..cells.floor.rows() {
            all.floor.insert_octets(top + row, &cells.floor.octets(row).collect::<Vec<_>>());
        }
        for cell in cells.undrawn.iter().flat_map(|undrawn| undrawn.iter()) {
            all.undrawn.get_or_insert_with(|| geometry.no_cells()).insert(raised(cell));
        }
        all.marks.extend(cells.marks.iter().map(|mark| Mark { cell: raised(mark.cell), ..*mark }));
        all.used_entries.extend(&cells.used_entries);
        all.sound &= cells.sound;
    }
    all.used_entries.sort_unstable();
    all.used_entries.dedup();
    Some(all)
}

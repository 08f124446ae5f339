//! The maps of the Moving AI pathfinding benchmarks.

use crate::base::diagnostic::Report;
use crate::language::import::grid::{DecodedGrid, Row, SourceRows, Spacing, decode, trim_rows};
use crate::language::import::messages;
use crate::language::legend::{Legend, Meaning};
use crate::language::syntax::MovingAi;

/// `S` is swamp and `G` is ground here, so a map has no marks.
pub fn legend() -> Legend {
    Legend::built_in([("@OTW", Meaning::Wall), (".GS", Meaning::Floor)])
}

pub fn read(text: &str, map: &MovingAi, legend: &Legend, report: &mut Report) -> DecodedGrid {
    let (Some(height), Some(width), true) = (map.height, map.width, map.has_map_line) else {
        report.push(messages::broken_movingai_header(
            map.rows.first().map_or(map.header, |row| row.trim(text)),
        ));
        return DecodedGrid::default();
    };
    let rows: Vec<_> = trim_rows(text, &map.rows, legend).into_iter().map(Row::Line).collect();
    if rows.is_empty() {
        report.push(messages::empty_grid(map.header));
        return DecodedGrid::default();
    }
    let mut decoded = decode(text, SourceRows { rows, spacing: Spacing::Packed }, legend, report);
    if let Some(cells) = &mut decoded.cells {
        for (stated, actual, noun) in
            [(height, cells.geometry.rows, "row"), (width, cells.geometry.cols, "column")]
        {
            if stated.value != actual {
                report.push(messages::wrong_side(text, stated.span, actual, noun));
                cells.sound = false;
            }
        }
    }
    decoded
}

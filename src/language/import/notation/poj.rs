//! The input of POJ 3984: 5×5 cases until the end of the file.

use crate::base::diagnostic::Report;
use crate::language::import::grid::{SourceRows, arrange, arrange_literal, trim_rows};
use crate::language::import::messages;
use crate::language::legend::Legend;
use crate::language::syntax::GridBody;

const SIDE: usize = 5;

pub fn cases(text: &str, body: &GridBody, report: &mut Report) -> Vec<SourceRows> {
    let legend = Legend::standard();
    let source_rows = match &body.literal {
        Some(literal) => arrange_literal(text, literal, &body.rows, &legend, report),
        None => Some(arrange(text, &trim_rows(text, &body.rows, &legend), &legend)),
    };
    let Some(source_rows) = source_rows else { return Vec::new() };
    let ((), is_regular) = report.watch(|report| {
        let widths = source_rows.rows.iter().map(|row| (row, source_rows.cells(text, &legend, row).count()));
        report.extend(
            widths
                .filter(|&(_, width)| width != SIDE)
                .map(|(row, width)| messages::poj_row(row.span(), width)),
        );
        let left_over = source_rows.rows.len() % SIDE;
        if left_over > 0 || source_rows.rows.is_empty() {
            let first = source_rows.rows.get(source_rows.rows.len() - left_over).map(|row| row.span());
            report.push(messages::poj_case(first.unwrap_or_default(), left_over));
        }
    });
    let cases = source_rows
        .rows
        .chunks(SIDE)
        .map(|rows| SourceRows { rows: rows.to_vec(), spacing: source_rows.spacing });
    cases.filter(|_| is_regular).collect()
}

//! The input of POJ 3984: 5×5 cases until the end of the file.

use crate::compile::Legend;
use crate::compile::grid::{Sheet, arrange, arrange_literal, trim_rows};
use crate::diagnostic::{Report, catalog};
use crate::syntax::GridBody;

const SIDE: usize = 5;

pub fn cases(text: &str, body: &GridBody, report: &mut Report) -> Vec<Sheet> {
    let legend = Legend::standard();
    let sheet = match &body.literal {
        Some(literal) => arrange_literal(text, literal, &body.rows, &legend, report),
        None => Some(arrange(text, &trim_rows(text, &body.rows, &legend), &legend)),
    };
    let Some(sheet) = sheet else { return Vec::new() };
    let ((), is_regular) = report.watch(|report| {
        let widths = sheet.rows.iter().map(|row| (row, sheet.cells(text, &legend, row).count()));
        report.extend(
            widths
                .filter(|&(_, width)| width != SIDE)
                .map(|(row, width)| catalog::poj_row(row.span(), width)),
        );
        let left_over = sheet.rows.len() % SIDE;
        if left_over > 0 || sheet.rows.is_empty() {
            let first = sheet.rows.get(sheet.rows.len() - left_over).map(|row| row.span());
            report.push(catalog::poj_case(first.unwrap_or_default(), left_over));
        }
    });
    let cases = sheet.rows.chunks(SIDE).map(|rows| Sheet { rows: rows.to_vec(), spacing: sheet.spacing });
    cases.filter(|_| is_regular).collect()
}

//! The one writer of rows of cells. Each notation says only what stands in a cell, and what parts two cells.

use std::fmt::{Display, Write};

use crate::model::board::{Bitmap, Spot};

pub fn row(cells: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut line = String::new();
    for (index, cell) in cells.into_iter().enumerate() {
        line.push_str(if index == 0 { "" } else { separator });
        write!(line, "{cell}").expect("writing to memory succeeds");
    }
    line
}

/// Every row of a lattice, for the notations in which each wall is a cell.
pub fn of_lattice<Symbol: Display>(
    lattice: &Bitmap,
    separator: &str,
    symbol: impl Fn(Spot) -> Symbol,
) -> impl Iterator<Item = String> {
    (0..lattice.rows())
        .map(move |index| row((0..lattice.cols()).map(|col| symbol(Spot::new(index, col))), separator))
}

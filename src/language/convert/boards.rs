//! The rows of any board, in the notation that an author writes.

use super::thin;
use crate::model::board::{Board, Cell, Spot, Step, Tiling, Wall};

/// The lines of each level. `symbol` gives what stands in a cell, unless that is a plain wall or plain floor.
pub fn levels(board: &Board, symbol: &dyn Fn(Cell) -> Option<String>) -> Vec<Vec<String>> {
    let geometry = &board.geometry;
    let level = |level| {
        let first = geometry.on_level(level, 0, 0).row;
        let rows = first..first + geometry.level_rows();
        match (geometry.tiling(), geometry.has_thin_walls()) {
            (Tiling::Hex, true) => honeycomb(board, rows, symbol),
            (_, true) => thin::lines(board, rows, '+', symbol),
            (_, false) => blocks(board, rows, symbol),
        }
    };
    (0..geometry.levels()).map(level).collect()
}

type Rows = std::ops::Range<usize>;

/// For each row of hexagons, the columns to draw. The `outside` cells at its ends are left out, unless the
/// level would then be read as another size.
fn stretches(board: &Board, rows: Rows) -> Vec<Rows> {
    let geometry = &board.geometry;
    let is_needed = |cell: Cell| {
        let is_entered =
            |side: Step| geometry.neighbour(cell, side).is_some_and(|it| board.is_open(it, side.reversed()));
        !board.is_outside(cell)
            || geometry.has_thin_walls() && (is_entered(Step::LEFT) || is_entered(Step::RIGHT))
    };
    let stretch = |row| {
        let mut cols = (0..geometry.cols).filter(|&col| is_needed(Cell::new(row, col)));
        let first = cols.next()?;
        Some(first..cols.next_back().unwrap_or(first) + 1)
    };
    let keeps_size = |stretches: &Vec<Rows>| {
        rows.clone().zip(stretches).any(|(row, it)| it.start + geometry.shift(row) == 0)
            && stretches.iter().any(|it| it.end == geometry.cols)
    };
    rows.clone()
        .map(stretch)
        .collect::<Option<_>>()
        .filter(keeps_size)
        .unwrap_or_else(|| vec![0..geometry.cols; rows.len()])
}

fn blocks(board: &Board, rows: Rows, symbol: &dyn Fn(Cell) -> Option<String>) -> Vec<String> {
    let geometry = &board.geometry;
    let written =
        |cell| symbol(cell).unwrap_or_else(|| if board.is_floor(cell) { "." } else { "#" }.to_owned());
    let cells = |row| (0..geometry.row_length(row)).map(move |col| Cell::new(row, col));
    let widest = rows.clone().flat_map(cells).map(|cell| written(cell).chars().count()).max().unwrap_or(1);
    let joined = |cells: &mut dyn Iterator<Item = Cell>| {
        super::rows::row(cells.map(|cell| format!("{:>widest$}", written(cell))), " ")
    };
    // Hexagons of longer symbols begin in one column, as they did where they were read.
    if geometry.tiling() != Tiling::Hex || widest > 1 {
        return rows.map(|row| joined(&mut cells(row)).trim_start().to_owned()).collect();
    }
    let row = |(row, cols): (usize, Rows)| {
        " ".repeat(2 * cols.start + geometry.shift(row)) + &joined(&mut cols.map(|col| Cell::new(row, col)))
    };
    rows.clone().zip(stretches(board, rows)).map(row).collect()
}

fn honeycomb(board: &Board, rows: Rows, symbol: &dyn Fn(Cell) -> Option<String>) -> Vec<String> {
    let geometry = &board.geometry;
    let slants = |row: usize| {
        let stroke = |spot| {
            if board.open.contains(spot) || board.is_outside(spot) { ' ' } else { geometry.slant(spot) }
        };
        let line: String =
            (0..board.open.cols()).flat_map(|col| [' ', stroke(Spot::new(2 * row, col))]).collect();
        line.trim_end().to_owned()
    };
    let rooms = |row: usize, cols: Rows| {
        let mut line = " ".repeat(4 * cols.start + 2 * geometry.shift(row));
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let wall = Wall::Side(cell, Step::LEFT);
            let upright = if cell.col == cols.start || board.stands(wall) && !board.is_outside(wall) {
                '|'
            } else {
                ' '
            };
            line += &format!(
                "{upright}{:^3}",
                symbol(cell).unwrap_or_else(|| if board.is_floor(cell) { " " } else { "#" }.to_owned())
            );
        }
        line + "|"
    };
    let lines = rows
        .clone()
        .zip(stretches(board, rows.clone()))
        .flat_map(|(row, cols)| [slants(row), rooms(row, cols)]);
    lines.chain([slants(rows.end)]).collect()
}

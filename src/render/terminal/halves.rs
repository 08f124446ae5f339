//! The compact display: one column a cell, and two rows a line.

use super::printer::Printer;
use crate::board::Spot;
use crate::render::Scene;
use crate::render::scene::CellColors;

pub fn draw(scene: &Scene, printer: &mut Printer) {
    let (cell_colors, tokens) = (CellColors::with_overlays(scene), scene.tokens());
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    for row in (0..scene.floor.rows()).step_by(2) {
        cell_colors.row(row, &mut upper);
        if row + 1 < scene.floor.rows() {
            cell_colors.row(row + 1, &mut lower);
        } else {
            lower = vec![CellColors::OUTSIDE; upper.len()];
        }
        for (col, paints) in upper.iter().zip(&lower).map(|(&upper, &lower)| [upper, lower]).enumerate() {
            let cells = [Spot::new(row, col), Spot::new(row + 1, col)];
            if printer.has_color() {
                match paints.map(|paint| (paint != CellColors::OUTSIDE).then(|| cell_colors.color(paint))) {
                    [None, None] => printer.write(" ", None, None),
                    [None, lower] => printer.write("▄", lower, None),
                    [upper, lower] => printer.write("▀", upper, lower),
                }
            } else if let Some(token) = cells.iter().find_map(|&spot| {
                tokens.get(&scene.grid.board.geometry.cell_on(spot).filter(|_| scene.floor.in_bounds(spot))?)
            }) {
                printer.write(&super::cells::fit(&token.letter.to_string(), 1), None, None);
            } else {
                printer.write(
                    plain(
                        paints.map(|paint| paint == CellColors::WALL),
                        cells.map(|cell| cell_colors.is_on_line(cell)),
                    ),
                    None,
                    None,
                );
            }
        }
        printer.end_line();
    }
}

/// Without colour a character cannot show both, so the route wins over the wall beside it.
fn plain(walls: [bool; 2], line: [bool; 2]) -> &'static str {
    match (line, walls) {
        ([true, true], _) => ":",
        ([true, false], _) => "˙",
        ([false, true], _) => ".",
        (_, [true, true]) => "█",
        (_, [true, false]) => "▀",
        (_, [false, true]) => "▄",
        (_, [false, false]) => " ",
    }
}

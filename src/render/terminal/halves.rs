//! The compact display: one column a cell, and two rows a line.

use super::pen::Pen;
use crate::maze::Cell;
use crate::render::Scene;
use crate::render::scene::Ground;

pub fn draw(scene: &Scene, pen: &mut Pen) {
    let (ground, tokens) = (Ground::with_overlays(scene), scene.tokens());
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    for row in (0..scene.floor.rows()).step_by(2) {
        ground.row(row, &mut upper);
        if row + 1 < scene.floor.rows() {
            ground.row(row + 1, &mut lower);
        } else {
            lower = vec![Ground::OUTSIDE; upper.len()];
        }
        for (col, paints) in upper.iter().zip(&lower).map(|(&upper, &lower)| [upper, lower]).enumerate() {
            let cells = [Cell::new(row, col), Cell::new(row + 1, col)];
            if pen.has_color() {
                match paints.map(|paint| (paint != Ground::OUTSIDE).then(|| ground.color(paint))) {
                    [None, None] => pen.write(" ", None, None),
                    [None, lower] => pen.write("▄", lower, None),
                    [upper, lower] => pen.write("▀", upper, lower),
                }
            } else if let Some(token) = cells.iter().find_map(|cell| tokens.get(cell)) {
                pen.write(&super::cells::fit(&token.letter.to_string(), 1), None, None);
            } else {
                pen.write(
                    plain(
                        paints.map(|paint| paint == Ground::WALL),
                        cells.map(|cell| ground.is_on_line(cell)),
                    ),
                    None,
                    None,
                );
            }
        }
        pen.end_line();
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

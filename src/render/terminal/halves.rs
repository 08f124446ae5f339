//! The compact display: one column a cell, and two rows a line.

use rustc_hash::FxHashMap;

use super::printer::Printer;
use crate::base::limits;
use crate::model::board::{Edge, Spot, Tiling};
use crate::model::palette::contrasting;
use crate::model::puzzle::Color;
use crate::render::sampler::Sampler;
use crate::render::scene::{CellColors, Gait};
use crate::render::{RenderError, Scene};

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
                write_halves(
                    paints.map(|paint| (paint != CellColors::OUTSIDE).then(|| cell_colors.color(paint))),
                    printer,
                );
            } else if let Some(token) = cells.iter().find_map(|&spot| {
                tokens.get(&scene.board.geometry.cell_on(spot).filter(|_| scene.floor.in_bounds(spot))?)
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

/// The pixels of a cell with which a board of any shape fits.
pub fn fitting_cell(scene: &Scene, columns: usize) -> Result<u32, RenderError> {
    let geometry = &scene.board.geometry;
    let size = |cell: u32| geometry.extent().map(|length| (length * f64::from(cell)).ceil() as usize + 1);
    let is_modest = |cell: u32| size(cell)[0].saturating_mul(size(cell)[1]) <= limits::TERMINAL_PIXELS;
    let least = if geometry.has_thin_walls() || geometry.tiling() != Tiling::Square { 3 } else { 1 };
    if !is_modest(least) {
        return Err(RenderError::TooLargeForTerminal);
    }
    let fitting = (least..=6).rev().find(|&cell| is_modest(cell) && size(cell)[0] <= columns);
    fitting.ok_or(RenderError::TooWideForTerminal { needed: size(least)[0], columns })
}

/// Draws a board of any shape, with `cell` pixels to a cell. Each token's letter stands at its cell's centre.
pub fn draw_sampled(scene: &Scene, cell: u32, printer: &mut Printer) {
    let (geometry, cell_colors) = (&scene.board.geometry, CellColors::bare(scene));
    let pixel = |point: [f64; 2]| point.map(|length| (length * f64::from(cell)).floor() as i64);
    let [width, height] = geometry.extent().map(|length| (length * f64::from(cell)).ceil() as i64);
    let sampler = Sampler::new(scene, &cell_colors, cell, 1);
    let mut lines = FxHashMap::default();
    for (track, color) in scene.tracks() {
        for (rank, pass) in track.passes().iter().enumerate() {
            let walked = |rank: usize| {
                track
                    .passes()
                    .get(rank)
                    .filter(|it| it.gait == Gait::Walk && it.index.abs_diff(pass.index) == 1)
            };
            let (before, after) =
                (walked(rank.wrapping_sub(1)).map(|it| it.from), walked(rank + 1).map(|it| it.to));
            let way = match pass.gait {
                Gait::Walk => geometry.way(before, [pass.from, pass.to], after),
                _ => [geometry.center(pass.to); 2].into_iter().collect(),
            };
            let pieces = way.windows(2).map(|ends| Edge::Line([ends[0], ends[1]]));
            let points = pieces.flat_map(|piece| {
                (0..=2 * cell).map(move |part| piece.at(f64::from(part) / f64::from(2 * cell)))
            });
            lines.extend(points.map(|point| (pixel(point), color)));
        }
    }
    let character = |[x, y]: [i64; 2]| [x, (y + 1).div_euclid(2)];
    let tokens: FxHashMap<_, _> = scene
        .tokens()
        .into_iter()
        .map(|(at, token)| (character(pixel(geometry.center(at))), token))
        .collect();
    let focus = scene.focus().map(|at| character(pixel(geometry.center(at))));
    for y in (-1..height).step_by(2) {
        let pair = sampler.rows(y..y + 2, -1..width);
        for (col, x) in (-1..width).enumerate() {
            let (paints, on_line) =
                ([pair[0][col], pair[1][col]], [y, y + 1].map(|y| lines.get(&[x, y]).copied()));
            if focus == Some(character([x, y])) {
                printer.note_focus();
            }
            if let Some(token) = tokens.get(&character([x, y])) {
                printer.write(
                    &super::cells::fit(&super::signs::of_token(token).to_string(), 1),
                    Some(contrasting(token.color)),
                    Some(token.color),
                );
            } else if printer.has_color() {
                let color = |half: usize| {
                    on_line[half]
                        .or((paints[half] != CellColors::OUTSIDE).then(|| cell_colors.color(paints[half])))
                };
                write_halves([0, 1].map(color), printer);
            } else {
                printer.write(
                    plain(paints.map(|paint| paint == CellColors::WALL), on_line.map(|it| it.is_some())),
                    None,
                    None,
                );
            }
        }
        printer.end_line();
    }
}

fn write_halves(colors: [Option<Color>; 2], printer: &mut Printer) {
    match colors {
        [None, None] => printer.write(" ", None, None),
        [None, lower] => printer.write("▄", lower, None),
        [upper, lower] => printer.write("▀", upper, lower),
    }
}

//! Turns a scene into shapes on a canvas, from the bottom layer up.

mod board;
mod captions;
mod frame;
mod labels;
mod search;
mod shapes;
mod strands;
mod terrain;
mod tokens;
mod tracks;

use tiny_skia::Point;

pub use labels::FittedLabel;
pub use search::{LEAST_SEARCHED_CELL, corner_size};

use super::canvas::{Canvas, Rectangle};
use super::layout::Layout;
use super::scene::CellColors;
use super::{Scene, Typeface};
use crate::maze::Cell;

/// Text smaller than this many pixels cannot be read, and is left out.
pub const LEAST_TEXT: f32 = 5.5;

struct Drawing<'a> {
    scene: &'a Scene<'a>,
    cell_colors: CellColors<'a>,
    layout: &'a Layout,
    typeface: &'a Typeface,
    canvas: &'a mut dyn Canvas,
    /// The side of a cell.
    unit: f32,
}

pub fn draw(scene: &Scene, layout: &Layout, typeface: &Typeface, canvas: &mut dyn Canvas) {
    canvas.blocks(&[Rectangle { x: 0..layout.width, y: 0..layout.height }], scene.palette.background);
    let mut drawing = Drawing {
        scene,
        cell_colors: CellColors::bare(scene),
        layout,
        typeface,
        canvas,
        unit: layout.cell as f32,
    };
    drawing.board();
    let tokens = scene.tokens();
    drawing.terrain(&tokens);
    drawing.cracks();
    drawing.frontier();
    drawing.lines();
    drawing.parents();
    drawing.tokens(&tokens);
    drawing.captions(&tokens);
    drawing.corner_numbers();
    drawing.collision();
    drawing.frame();
}

/// The size of the distances, which is the same in every cell.
pub fn number_size(digits: usize, cell: u32) -> f32 {
    cell as f32 * (0.94 / digits as f32).min(0.4)
}

impl Drawing<'_> {
    fn center(&self, place: Cell) -> Point {
        let geometry = self.scene.grid.geometry;
        let middle =
            |origin: u32, line: usize| origin as f32 + (geometry.place_of(line) as f32 + 0.5) * self.unit;
        Point::from_xy(middle(self.layout.left, place.col), middle(self.layout.top, place.row))
    }
}

//! Turns a scene into shapes on a canvas, from the bottom layer up.

mod board;
mod captions;
mod key;
mod labels;
mod openings;
mod search;
mod shapes;
mod strands;
mod surroundings;
mod terrain;
mod tokens;
mod tracks;

pub use labels::FittedLabel;
pub use search::{LEAST_SEARCHED_CELL, corner_size};
use tiny_skia::Point;

use super::frame::{Canvas, Lettering, Rectangle, Shifted};
use super::layout::{Layout, Page};
use super::scene::CellColors;
use super::{Scene, Typeface};
use crate::board::{Cell, Step};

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

/// The page takes its background from the first scene.
pub fn draw(scenes: &[Scene], page: &Page, typeface: &Typeface, canvas: &mut dyn Canvas) {
    let background = scenes[0].palette.background;
    canvas.blocks(&[Rectangle { x: 0..page.width, y: 0..page.height }], background);
    for (scene, panel) in scenes.iter().zip(&page.panels) {
        let (layout, mut shifted) = (&panel.layout, Shifted { canvas: &mut *canvas, x: panel.x, y: panel.y });
        if scene.palette.background != background {
            shifted
                .blocks(&[Rectangle { x: 0..layout.width, y: 0..layout.height }], scene.palette.background);
        }
        // Shifting copies each shape, and one maze can have millions.
        let canvas: &mut dyn Canvas = if (panel.x, panel.y) == (0, 0) { &mut *canvas } else { &mut shifted };
        Drawing::new(scene, layout, typeface, canvas).maze();
    }
    for note in &page.notes {
        let lettering =
            Lettering { bold: note.bold, ..Lettering::centered(&note.text, note.x, note.y, note.size) };
        canvas.text(&lettering, scenes[0].palette.text_on(background));
    }
    if !page.key.is_empty() {
        Drawing::new(&scenes[0], page.first(), typeface, canvas).key(&page.key);
    }
}

/// The size of the distances, which is the same in every cell.
pub fn number_size(digits: usize, cell: u32) -> f32 {
    cell as f32 * (0.94 / digits as f32).min(0.4)
}

impl<'a> Drawing<'a> {
    fn new(
        scene: &'a Scene<'a>,
        layout: &'a Layout,
        typeface: &'a Typeface,
        canvas: &'a mut dyn Canvas,
    ) -> Self {
        Self {
            scene,
            cell_colors: CellColors::bare(scene),
            layout,
            typeface,
            canvas,
            unit: layout.metrics.cell as f32,
        }
    }

    fn maze(&mut self) {
        self.board();
        let (tokens, searched) = (self.scene.tokens(), self.searched_places());
        self.terrain(&tokens);
        self.cracks(self.scene.broken_walls().into_iter().map(|wall| self.center(wall)).collect());
        self.frontier(&searched);
        self.lines();
        self.parents(&searched);
        self.tokens(&tokens);
        self.arrows_at_openings();
        self.captions(&tokens);
        self.corner_numbers(&searched);
        self.collision();
        self.surroundings();
    }

    fn center(&self, cell: Cell) -> Point {
        self.layout.pixel(self.scene.grid.board.geometry.center(cell))
    }

    /// The way from the centre of a cell to the one that a step leads to, in cells.
    fn direction(&self, cell: Cell, step: Step) -> Point {
        let [right, down] = self.scene.grid.board.geometry.direction(cell, step);
        Point::from_xy(right as f32, down as f32)
    }
}

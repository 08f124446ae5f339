//! Turns a scene into shapes in a frame, from the bottom layer up.

mod answer;
mod board;
mod bridges;
mod captions;
mod icons;
mod key;
mod labels;
mod marks;
mod openings;
mod search;
mod shapes;
mod strands;
mod surroundings;
mod terrain;
mod things;
mod tiles;
mod tokens;
mod tracks;
mod walls;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use labels::FittedLabel;
pub use search::{LEAST_SEARCHED_CELL, corner_size};
pub use shapes::rounded_box;
pub use terrain::LEAST_PATTERNED_CELL;
use tiny_skia::Point;

use super::frame::Lettering;
use super::layout::{Layout, Page};
use super::scene::CellColors;
use super::{Scene, Typeface};
use crate::model::board::{Cell, Step};
use crate::model::puzzle::{Color, Ink, Stage, WallLook};
use crate::render::draw::tokens::Letter;
use crate::render::frame::Frame;
use crate::render::scene::Token;

/// Text smaller than this many pixels cannot be read, and is left out.
pub const LEAST_TEXT: f32 = 5.5;

struct Drawing<'a> {
    scene: &'a Scene<'a>,
    cell_colors: CellColors<'a>,
    layout: &'a Layout,
    typeface: &'a Typeface,
    frame: Frame,
    /// The topmost of each cell.
    tokens: Rc<BTreeMap<Cell, Token>>,
    /// The lines' tags, which wait until the tokens have been drawn.
    tags: Vec<(Point, String, Color)>,
    /// The side of a cell.
    unit: f32,
    look: WallLook,
    rim: walls::Rim,
}

/// The page takes its background from the first scene.
pub fn draw(scenes: &[Scene], page: &Page, typeface: &Typeface) -> Frame {
    let (mut frame, background) = (Frame::new(page.width, page.height), scenes[0].palette.background);
    frame.flood(background);
    for (scene, panel) in scenes.iter().zip(&page.panels) {
        let mut drawing = Drawing::new(scene, &panel.layout, typeface);
        if scene.palette.background != background {
            drawing.frame.flood(scene.palette.background);
        }
        drawing.maze();
        frame.place(drawing.frame, panel.x, panel.y);
    }
    for note in &page.notes {
        let lettering =
            Lettering { weight: note.weight, ..Lettering::centered(&note.text, note.x, note.y, note.size) };
        frame.text(lettering, scenes[0].palette.text_on(background));
    }
    if !page.key.is_empty() {
        let mut drawing = Drawing::new(&scenes[0], page.first(), typeface);
        drawing.key(&page.key);
        frame.place(drawing.frame, 0, 0);
    }
    if scenes[0].palette.is_grey() && background.alpha() == u8::MAX {
        super::press::flatten(&mut frame, background);
    }
    frame
}

/// One token round the origin, at the size of a cell.
pub fn sprite(token: &Token, scene: &Scene, layout: &Layout, typeface: &Typeface) -> Frame {
    let mut drawing = Drawing::new(scene, layout, typeface);
    drawing.token(Point::zero(), token, Letter::Shown);
    drawing.frame
}

/// The size of the distances, which is the same in every cell.
pub fn number_size(digits: usize, cell: u32) -> f32 {
    cell as f32 * (0.94 / digits as f32).min(0.4)
}

impl<'a> Drawing<'a> {
    fn new(scene: &'a Scene<'a>, layout: &'a Layout, typeface: &'a Typeface) -> Self {
        let mut cell_colors = CellColors::bare(scene);
        if scene.style.icons.contains_key("wall") && !scene.style.colors.contains_key(&Ink::Wall) {
            cell_colors.colors[usize::from(CellColors::WALL)] = scene.palette.floor;
        }
        Self {
            scene,
            cell_colors,
            layout,
            typeface,
            frame: Frame::new(layout.width, layout.height),
            tokens: Rc::default(),
            tags: Vec::new(),
            unit: layout.metrics.cell as f32,
            look: scene.wall_look(),
            rim: walls::Rim::default(),
        }
    }

    fn maze(&mut self) {
        if self.scene.style.stage == Some(Stage::Flooded) {
            self.flooded_ring();
        }
        if self.scene.board.geometry.is_drawn_as_grid()
            && self.look == WallLook::Plain
            && self.scene.backdrop().is_none()
        {
            self.board();
        } else {
            self.tiles();
        }
        self.tokens = self.scene.tokens().into();
        let (tokens, searched) = (self.tokens.clone(), self.searched_places());
        self.ground_icons();
        self.traps();
        let ground_texts = self.terrain(&tokens);
        self.cracks(self.scene.broken_walls().into_iter().map(|wall| self.center(wall)).collect());
        self.frontier(&searched);
        self.outlines();
        let mut stacked = self.scene.stacked_tokens(&self.scene.now.load);
        stacked.retain(|(_, token)| !(self.scene.is_stage && token.shape.can_change()));
        let (fixtures, standing): (Vec<_>, Vec<_>) =
            stacked.into_iter().partition(|(_, token)| token.shape.is_fixture());
        self.tokens(&fixtures, &tokens);
        self.trails();
        self.lines();
        self.ground_texts(&ground_texts);
        self.parents(&searched);
        self.tokens(&standing, &tokens);
        self.arrows_at_openings();
        self.captions(&tokens);
        self.corner_numbers(&searched);
        self.tags_of_lines();
        self.stops();
        self.collision();
        self.bumps_and_heading();
        self.own_arrows();
        self.surroundings();
        self.notes();
    }

    fn center(&self, cell: Cell) -> Point {
        self.layout.pixel(self.scene.board.geometry.center(cell))
    }

    /// The way from the centre of a cell to the one that a step leads to, in cells.
    fn direction(&self, cell: Cell, step: Step) -> Point {
        let [right, down] = self.scene.board.geometry.direction(cell, step);
        Point::from_xy(right as f32, down as f32)
    }
}

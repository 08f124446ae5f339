//! The sizes that all the parts of one picture share.

use crate::model::board::Tiling;
use crate::model::puzzle::{Layer, Quantity, Style};
use crate::render::Scene;
use crate::render::layout::Geometry;
use crate::render::scene::USUAL_SIDE;

/// The most that the side of a large maze's picture takes.
const LARGE_SIDE: usize = 4096;

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub cell: u32,
    pub margin: u32,
    /// The width of thin walls.
    pub wall: u32,
    pub title_size: f32,
    /// Of all other text around the maze.
    pub small_size: f32,
}

impl Metrics {
    /// For a maze of at most so many rows and columns.
    pub fn new(style: &Style, [rows, cols]: [usize; 2], cell: u32) -> Self {
        let (unit, usual_wall) = (cell as f32, (cell / 10).max(1) + u32::from((12..20).contains(&cell)));
        Self {
            cell,
            margin: style.quantity(Quantity::Margin).unwrap_or((cell / 2).clamp(8, 32)),
            wall: style.quantity(Quantity::WallWidth).map_or(usual_wall, |wall| wall.min(cell / 2).max(1)),
            title_size: text_size(
                style,
                (unit * 0.36).max(unit * cols as f32 / 32.0).clamp(15.0, 4000.0),
                1.2,
            ),
            small_size: text_size(
                style,
                (unit * 0.3).max(unit * rows.max(cols) as f32 / 70.0).clamp(10.0, 2000.0),
                1.0,
            ),
        }
    }

    /// The width and the height of a board.
    pub fn size_of(self, geometry: Geometry) -> [u64; 2] {
        geometry.extent().map(|cells| (cells * f64::from(self.cell)).ceil() as u64)
    }

    /// The length of an arrow at an opening, with the gap between it and the wall.
    pub fn arrow(self) -> f32 {
        (self.cell as f32 * 1.1).clamp(self.small_size * 1.8, self.small_size * 3.6)
    }

    /// The side of an icon that stands outside an opening.
    pub fn large_icon(self) -> f32 {
        (self.cell as f32 * 1.7).clamp(self.small_size * 3.0, self.small_size * 6.0)
    }

    /// Arrows are small characters, so the answer's moves are set larger than other text.
    pub fn moves_size(self) -> f32 {
        (self.small_size * 1.3).round()
    }

    /// The pixels of a length in ems of the small text.
    pub fn small(self, ems: f32) -> u64 {
        (self.small_size * ems).ceil() as u64
    }
}

/// `usual` suits the picture, and `scale` is how much larger than plain text this is.
fn text_size(style: &Style, usual: f32, scale: f32) -> f32 {
    let on_paper = style.dpi().filter(|_| style.is_on_paper()).map(|dpi| dpi as f32 * scale / 72.0);
    let usual = on_paper.map_or(usual, |point| usual.clamp(7.0 * point, 11.0 * point));
    style.quantity(Quantity::TextSize).map_or(usual, |size| size as f32 * scale).round().max(1.0)
}

/// The most rows and the most columns.
pub fn extent(scenes: &[Scene]) -> [usize; 2] {
    let sizes = scenes.iter().map(|scene| scene.board.geometry.extent().map(|cells| cells.ceil() as usize));
    sizes.fold([1, 1], |[rows, cols], [width, height]| [rows.max(height), cols.max(width)])
}

pub fn least_cell(scenes: &[Scene]) -> u32 {
    // A room and its wall need a pixel each, and one more where the outer walls move inside.
    let needs_room = |geometry: Geometry| geometry.has_thin_walls() || geometry.tiling() != Tiling::Square;
    if scenes.iter().any(|scene| needs_room(scene.board.geometry)) { 3 } else { 1 }
}

/// A cell that suits the mazes and what is written in them.
pub fn usual_cell(scenes: &[Scene]) -> u32 {
    let [rows, cols] = extent(scenes);
    let (side, legible) = (rows.max(cols), scenes.iter().map(legible_cell).max().unwrap_or(1));
    (USUAL_SIDE / side).clamp(legible, 64.max(legible)).min(LARGE_SIDE / side) as u32
}

fn legible_cell(scene: &Scene) -> usize {
    let has_details = scene.style.has_fog
        || !scene.labels.is_empty()
        || scene.marks.has_lines()
        || !scene.style.icons.is_empty()
        || scene.has_special_cells()
        || scene.board.geometry.has_levels();
    let for_parents = scene.shows(Layer::Parents).then_some(24);
    let for_numbers = scene
        .middle_digits()
        .or(scene.symbol_length())
        .filter(|_| !scene.style.has_fog)
        .map(|digits| (8 * digits + 8).max(24));
    let for_corners = scene.corner_digits().map(|digits| (14 * digits + 8).max(36));
    let plain = if has_details {
        24
    } else if scene.board.geometry.has_thin_walls() {
        16
    } else {
        8
    };
    for_parents.max(for_numbers).max(for_corners).unwrap_or(plain)
}

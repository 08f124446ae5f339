//! Where everything goes in a picture.

mod key;
mod leaf;
mod metrics;
mod notes;
mod page;
pub mod wrap;

use std::ops::Range;

pub use key::{PlacedEntry, SAMPLE_SIDE};
pub use leaf::{BOOK_DPI, Leaf, MILLIMETRE, POINT, Section, USUAL_WALL};
pub use metrics::Metrics;
pub use page::Page;
use tiny_skia::Point;

use self::notes::{Notes, PlacedNote};
use super::frame::Rectangle;
use super::scene::Opening;
use super::{RenderError, Scene, Typeface};
use crate::base::limits;
use crate::model::board::Geometry;
#[cfg(feature = "plugin")]
use crate::model::board::Wall;
use crate::model::puzzle::{Layer, WallLook};
use crate::render::fonts::FontWeight;

/// Cells smaller than this are too small to draw in.
pub const LEAST_DRAWN_CELL: u32 = 6;
pub const LINE_HEIGHT: f32 = 1.3;
/// In ems.
pub const DIGIT_WIDTH: f32 = 0.64;
pub const QUEUE_ROW: f32 = 1.6;
const LEAST_QUEUE_ROWS: f32 = 6.0;
/// The ems that a paragraph gets above a narrow maze.
const PARAGRAPH_WIDTH: f32 = 20.0;

/// One maze and what stands around it.
#[derive(Clone, Debug)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    /// The top left corner of the cells.
    pub left: u32,
    pub top: u32,
    /// The room for arrows to the left of the cells, and above them.
    pub arrow_room: [u32; 2],
    pub metrics: Metrics,
    geometry: Geometry,
    pub title_lines: Vec<String>,
    /// Each with the height of its middle.
    pub paragraph_lines: Vec<(String, f32)>,
    /// The same, for the answer's moves.
    pub move_lines: Vec<(String, f32)>,
    /// The scale of a heat map.
    pub heat_bar: Option<Rectangle>,
    pub queue: Option<Rectangle>,
    pub summary: Option<Rectangle>,
    pub notes: Vec<PlacedNote>,
}

/// The space that the cells need beside them.
struct Sides {
    axis_width: u64,
    axis_height: u64,
    /// With the gap before it.
    queue_width: u64,
    /// On both sides, so that the cells stay in the middle.
    arrows_beside: u64,
    arrows_above: u64,
    arrows_below: u64,
    notes: Notes,
}

impl Sides {
    fn new(scene: &Scene, metrics: Metrics, typeface: Option<&Typeface>) -> Self {
        let (geometry, has_text) = (scene.board.geometry, typeface.is_some());
        let digits = geometry.number(geometry.level_rows() - 1).to_string().len() as f32;
        let of = |layer, ems: f32| if has_text && scene.shows(layer) { metrics.small(ems) } else { 0 };
        let arrows = if has_text { scene.arrows() } else { Vec::new() };
        // Every stage has room for the ring that the flood begins in, so that they are all of one size.
        // A look needs some too, as its walls reach beyond the cells.
        let ring = if has_text && scene.style.stage.is_some() { metrics.cell.into() } else { 0 };
        let ring = if has_text && scene.wall_look() != WallLook::Plain {
            ring.max(u64::from(metrics.cell) / 4)
        } else {
            ring
        };
        let size = metrics.size_of(geometry).map(|pixels| pixels as f32);
        let reaches: Vec<_> = arrows.iter().map(|&opening| reach_of(opening, scene, metrics, size)).collect();
        let room = |side: usize| reaches.iter().map(|reach| reach[side].ceil() as u64).fold(ring, u64::max);
        let mut sides = Self {
            notes: Notes::default(),
            arrows_beside: room(0).max(room(2)),
            arrows_above: room(1),
            arrows_below: room(3),
            axis_width: of(Layer::Axes, DIGIT_WIDTH * digits + 0.7),
            axis_height: of(Layer::Axes, 1.45),
            queue_width: of(
                Layer::Queue,
                scene.queue_characters().map_or(0.0, |count| DIGIT_WIDTH * count as f32 + 1.4),
            ),
        };
        if let Some(typeface) = typeface {
            sides.notes = Notes::new(scene, metrics, typeface, sides.room().map(|pixels| pixels as f32));
        }
        sides
    }

    /// All that is needed to the left of the cells, above them, to their right and below them.
    fn room(&self) -> [u64; 4] {
        let near = [
            self.axis_width + self.arrows_beside,
            self.axis_height + self.arrows_above,
            self.arrows_beside + self.queue_width,
            self.arrows_below,
        ];
        std::array::from_fn(|side| near[side].max(self.notes.reach[side].ceil() as u64))
    }
}

/// How far an opening's arrow and icon stick out to the left of a board of some size, above it, to its right and below it.
fn reach_of(opening: Opening, scene: &Scene, metrics: Metrics, [width, height]: [f32; 2]) -> [f32; 4] {
    let geometry = &scene.board.geometry;
    let [x, y] =
        geometry.side(opening.place, opening.outward).at(0.5).map(|cells| cells as f32 * metrics.cell as f32);
    let [right, down] = geometry.direction(opening.place, opening.outward).map(|share| share as f32);
    let beyond = |away: f32, half: f32| {
        let (x, y) = (x + right * away, y + down * away);
        [half - x, half - y, x + half - width, y + half - height]
    };
    let arrow = if scene.has_arrows() { metrics.arrow() } else { 0.0 };
    let of_arrow = beyond(0.8 * arrow, 0.2 * arrow);
    let Some(side) = scene.icon_outside(opening).map(|_| metrics.large_icon()) else { return of_arrow };
    let mut of_icon = beyond(arrow + 0.55 * side, side / 2.0);
    // An icon that is clear of the top or the bottom moves sideways, and costs no width.
    if of_icon[1].max(of_icon[3]) >= side {
        (of_icon[0], of_icon[2]) = (0.0, 0.0);
    }
    std::array::from_fn(|side| of_arrow[side].max(of_icon[side]))
}

/// The most pixels that a picture may have, on a side and in all.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    pub side: u64,
    pub pixels: u64,
}

impl SizeLimit {
    const ANY_PICTURE: Self = Self { side: limits::PICTURE_SIDE, pixels: limits::PIXELS };

    pub fn check(self, width: u64, height: u64) -> Result<(), RenderError> {
        if width.max(height) > self.side {
            return Err(RenderError::SideTooLong { width, height, limit: self.side });
        }
        if width * height > self.pixels {
            return Err(RenderError::TooManyPixels { width, height, limit: self.pixels });
        }
        Ok(())
    }
}

impl Layout {
    fn least_width(scene: &Scene, typeface: Option<&Typeface>, metrics: Metrics) -> u64 {
        let [left, _, right, _] = Sides::new(scene, metrics, typeface).room();
        2 * u64::from(metrics.margin) + left + right + metrics.size_of(scene.board.geometry)[0]
    }

    /// A narrow maze gets room for a short title in one line, and for what stands below it.
    fn usual_width(scene: &Scene, typeface: Option<&Typeface>, metrics: Metrics) -> u64 {
        let title = scene
            .header
            .title
            .as_deref()
            .zip(typeface)
            .map_or(0.0, |(title, typeface)| typeface.width(title, FontWeight::Bold));
        let below = if typeface.is_some()
            && [Layer::Heat, Layer::Summary, Layer::Key].into_iter().any(|it| scene.shows(it))
        {
            metrics.small(14.0)
        } else {
            0
        };
        let paragraphs = scene.header.paragraph.as_deref().into_iter().chain(scene.moves_under_maze());
        let paragraph = paragraphs
            .filter_map(|text| Some(typeface?.width(text, FontWeight::Regular)))
            .fold(0.0, f32::max);
        let text = below
            .max(metrics.small(paragraph.min(PARAGRAPH_WIDTH)))
            .max((title.min(14.0) * metrics.title_size).ceil() as u64);
        Self::least_width(scene, typeface, metrics).max(text + 2 * u64::from(metrics.margin))
    }

    /// Without a typeface, there is no room for text. `width` is at least [`Self::least_width`].
    fn new(
        scene: &Scene,
        typeface: Option<&Typeface>,
        metrics: Metrics,
        width: u64,
    ) -> Result<Self, RenderError> {
        let (geometry, sides) = (scene.board.geometry, Sides::new(scene, metrics, typeface));
        let (margin, small) = (u64::from(metrics.margin), |ems| metrics.small(ems));
        let [board_width, board_height] = metrics.size_of(geometry);
        let [to_left, above, _, below] = sides.room();
        let left = (width - Self::least_width(scene, typeface, metrics)) / 2 + margin + to_left;
        let room = width - 2 * margin;

        let title = scene.header.title.as_deref().zip(typeface);
        let title_lines = title.map_or_else(Vec::new, |(title, typeface)| {
            wrap::title(title, room as f32 / metrics.title_size, typeface)
        });
        let title_ems =
            if title_lines.is_empty() { 0.0 } else { title_lines.len() as f32 * LINE_HEIGHT + 0.45 };
        let mut top = margin + (title_ems * metrics.title_size).ceil() as u64;
        let paragraphs = scene
            .header
            .stars
            .iter()
            .chain(&scene.header.paragraph)
            .filter_map(|text| Some((text, typeface?)));
        let paragraph_lines = paragraphs
            .flat_map(|(text, typeface)| set_paragraph(text, room, &mut top, metrics, typeface))
            .collect();
        let top = top + above;
        let mut bottom = top + board_height + below;
        let rectangle = |x: u64, y: u64, [width, height]: [u64; 2]| Rectangle {
            x: x as u32..(x + width) as u32,
            y: y as u32..(y + height) as u32,
        };

        let queue = (sides.queue_width > 0).then(|| {
            bottom = bottom.max(top + small(LEAST_QUEUE_ROWS * QUEUE_ROW));
            rectangle(
                left + board_width + sides.arrows_beside + small(0.9),
                top,
                [sides.queue_width - small(0.9), bottom - top],
            )
        });
        let moves = scene.moves_under_maze().zip(typeface);
        let move_lines = moves.map_or_else(Vec::new, |(moves, typeface)| {
            bottom += small(0.8);
            set_paragraph(
                moves,
                room,
                &mut bottom,
                Metrics { small_size: metrics.moves_size(), ..metrics },
                typeface,
            )
        });
        let heat_bar = (typeface.is_some() && scene.shows(Layer::Heat)).then(|| {
            let bar = board_width.clamp(small(14.0), small(26.0)).min(room);
            let x = (left + board_width / 2).saturating_sub(bar / 2).clamp(margin, width - margin - bar);
            bottom += small(1.1) + small(2.2);
            rectangle(x, bottom - small(2.2), [bar, small(0.8)])
        });
        let summary = typeface.filter(|_| scene.has_summary()).map(|typeface| {
            let lines = wrap::phrases(scene.summary(), room as f32 / metrics.small_size, typeface).len();
            let (y, height) = (bottom + small(0.7), small(lines as f32 * LINE_HEIGHT));
            bottom = y + height;
            rectangle(margin, y, [room, height])
        });
        SizeLimit::ANY_PICTURE.check(width, bottom + margin)?;
        let [width, height, left, top] = [width, bottom + margin, left, top].map(|pixels| pixels as u32);
        let arrow_room = [sides.arrows_beside as u32, sides.arrows_above as u32];
        Ok(Self {
            width,
            height,
            left,
            top,
            arrow_room,
            metrics,
            geometry,
            title_lines,
            paragraph_lines,
            move_lines,
            heat_bar,
            queue,
            summary,
            notes: sides.notes.placed,
        })
    }

    /// The pixels of some zero-based rows and columns of places.
    pub fn places(&self, rows: Range<usize>, cols: Range<usize>) -> Rectangle {
        let pixels = |origin: u32, places: Range<usize>| {
            origin + places.start as u32 * self.metrics.cell..origin + places.end as u32 * self.metrics.cell
        };
        Rectangle { x: pixels(self.left, cols), y: pixels(self.top, rows) }
    }

    /// The pixel at a point of the board.
    pub fn pixel(&self, [x, y]: [f64; 2]) -> Point {
        let unit = self.metrics.cell as f32;
        Point::from_xy(self.left as f32 + x as f32 * unit, self.top as f32 + y as f32 * unit)
    }

    /// The wall that a click on a pixel means.
    #[cfg(feature = "plugin")]
    pub fn wall_at(&self, x: f64, y: f64) -> Option<Wall> {
        let unit = f64::from(self.metrics.cell);
        self.geometry.wall_near([(x - f64::from(self.left)) / unit, (y - f64::from(self.top)) / unit])
    }

    /// Where a column of the lattice begins. The one past the last gives the right edge.
    pub fn column_start(&self, col: usize) -> u32 {
        self.line_start(col, self.left, self.width)
    }

    pub fn row_start(&self, row: usize) -> u32 {
        self.line_start(row, self.top, self.height)
    }

    /// A thin wall lies across the line between two rooms, or inside it where there is no margin.
    fn line_start(&self, line: usize, origin: u32, side: u32) -> u32 {
        let boundary = origin + self.geometry.cells_before(line) as u32 * self.metrics.cell;
        if !self.geometry.has_thin_walls() {
            return boundary;
        }
        let thickness = self.metrics.wall;
        let wall = boundary.saturating_sub(thickness / 2).min(side - thickness);
        if self.geometry.is_line_of_cells(line) { wall + thickness } else { wall }
    }
}

/// Sets a paragraph at `top`, which it moves down. Returns each line with the height of its middle.
fn set_paragraph(
    text: &str,
    room: u64,
    top: &mut u64,
    metrics: Metrics,
    typeface: &Typeface,
) -> Vec<(String, f32)> {
    let lines = wrap::paragraph(text, room as f32 / metrics.small_size, typeface);
    let middles = (0_u8..).map(|row| *top as f32 + metrics.small_size * LINE_HEIGHT * (f32::from(row) + 0.4));
    let lines: Vec<_> = lines.into_iter().zip(middles).collect();
    *top += metrics.small(lines.len() as f32 * LINE_HEIGHT + 0.6);
    lines
}

//! Where everything goes in a picture.

use std::ops::Range;

use super::canvas::Rectangle;
use super::{RenderError, Scene, Typeface};
use crate::limits;
use crate::maze::{Geometry, Layer, Measure};

/// Cells smaller than this are too small to draw in.
pub const LEAST_DRAWN_CELL: u32 = 6;
/// The side that a small maze's picture aims for, and the most that a large one's takes.
const USUAL_SIDE: usize = 800;
const LARGE_SIDE: usize = 4096;
const TITLE_LINES: usize = 4;
pub const LINE_HEIGHT: f32 = 1.3;

#[derive(Clone, Debug)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub cell: u32,
    /// The top left corner of the cells.
    pub left: u32,
    pub top: u32,
    pub margin: u32,
    geometry: Geometry,
    /// The width of thin walls.
    wall: u32,
    pub title_size: f32,
    pub title_lines: Vec<String>,
    /// The size of the row and column numbers, and of the key's.
    pub small_size: f32,
    pub key: Option<Rectangle>,
}

/// The space around the cells, for one size of cell.
struct Frame {
    cell: u64,
    margin: u64,
    small_size: f32,
    axis_width: u64,
    axis_height: u64,
}

impl Frame {
    fn new(scene: &Scene, cell: u32, has_text: bool) -> Self {
        let geometry = scene.grid.geometry;
        let margin = scene.style.measure(Measure::Margin).unwrap_or((cell / 2).clamp(8, 32));
        let longest = cell as f32 * geometry.rows.max(geometry.cols) as f32;
        let small_size = text_size(scene, (cell as f32 * 0.3).max(longest / 70.0).clamp(10.0, 2000.0), 1.0);
        let digits = geometry.number(geometry.rows - 1).to_string().len() as f32;
        let axis = |ems: f32| {
            if has_text && scene.shows(Layer::Axes) { (small_size * ems).ceil() as u64 } else { 0 }
        };
        Self {
            cell: cell.into(),
            margin: margin.into(),
            small_size,
            axis_width: axis(0.64 * digits + 0.7),
            axis_height: axis(1.45),
        }
    }

    fn width(&self, geometry: Geometry) -> u64 {
        2 * self.margin + self.axis_width + self.cell * geometry.cols as u64
    }
}

impl Layout {
    /// Without a typeface, there is no room for a title, axes or a key.
    pub fn new(scene: &Scene, typeface: Option<&Typeface>) -> Result<Self, RenderError> {
        let geometry = scene.grid.geometry;
        let frame = Frame::new(scene, cell_size(scene, typeface.is_some())?, typeface.is_some());
        let Frame { cell, margin, small_size, axis_width, axis_height } = frame;
        let (board_width, board_height) = (cell * geometry.cols as u64, cell * geometry.rows as u64);
        let title = scene.title.as_deref().zip(typeface);
        let title_size =
            text_size(scene, (cell as f32 * 0.36).max(board_width as f32 / 32.0).clamp(15.0, 4000.0), 1.2);
        let has_key = typeface.is_some() && scene.shows(Layer::Heat);

        // A narrow maze gets room for a short title in one line, and for its key.
        let title_width =
            title.map_or(0.0, |(title, typeface)| typeface.width(title, true).min(14.0) * title_size);
        let least = title_width.max(if has_key { small_size * 14.0 } else { 0.0 }).ceil() as u64 + 2 * margin;
        let width = scene.style.measure(Measure::Width).map_or(frame.width(geometry).max(least), u64::from);
        let left = (width - frame.width(geometry)) / 2 + margin + axis_width;
        let room = (width - 2 * margin) as f32 / title_size;
        let title_lines = title.map_or_else(Vec::new, |(title, typeface)| wrap(title, room, typeface));
        let title_height = if title_lines.is_empty() {
            0.0
        } else {
            title_size * (title_lines.len() as f32 * LINE_HEIGHT + 0.45)
        };
        let top = margin + title_height.ceil() as u64 + axis_height;
        let small = |ems: f32| (small_size * ems).round() as u64;
        let key_top = top + board_height + small(1.1);
        let height = if has_key { key_top + small(2.2) } else { top + board_height } + margin;

        if width.max(height) > limits::PICTURE_SIDE {
            return Err(RenderError::SideTooLong { width, height, limit: limits::PICTURE_SIDE });
        }
        if width * height > limits::PIXELS {
            return Err(RenderError::TooManyPixels { width, height, limit: limits::PIXELS });
        }
        let key_width = board_width.clamp(small(14.0), small(26.0)).min(width - 2 * margin);
        let key_left =
            (left + board_width / 2).saturating_sub(key_width / 2).clamp(margin, width - margin - key_width);
        let key = Rectangle {
            x: key_left as u32..(key_left + key_width) as u32,
            y: key_top as u32..(key_top + small(0.8)) as u32,
        };
        let [width, height, cell, left, top, margin] =
            [width, height, cell, left, top, margin].map(|pixels| pixels as u32);
        Ok(Self {
            width,
            height,
            cell,
            left,
            top,
            margin,
            geometry,
            wall: (scene.style.measure(Measure::WallWidth))
                .map_or((cell / 10).max(1) + u32::from((12..20).contains(&cell)), |wall| {
                    wall.min(cell / 2).max(1)
                }),
            title_size,
            title_lines,
            small_size,
            key: has_key.then_some(key),
        })
    }

    pub fn area(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// The pixels of some zero-based rows and columns of places.
    pub fn places(&self, rows: Range<usize>, cols: Range<usize>) -> Rectangle {
        let pixels = |origin: u32, places: Range<usize>| {
            origin + places.start as u32 * self.cell..origin + places.end as u32 * self.cell
        };
        Rectangle { x: pixels(self.left, cols), y: pixels(self.top, rows) }
    }

    pub fn board(&self) -> Rectangle {
        self.places(0..self.geometry.rows, 0..self.geometry.cols)
    }

    /// Where a stored column begins. The one past the last gives the right edge.
    pub fn column_start(&self, col: usize) -> u32 {
        self.line_start(col, self.left, self.width)
    }

    pub fn row_start(&self, row: usize) -> u32 {
        self.line_start(row, self.top, self.height)
    }

    /// A thin wall lies across the line between two rooms, or inside it where there is no margin.
    fn line_start(&self, line: usize, origin: u32, side: u32) -> u32 {
        let boundary = origin + self.geometry.place_of(line) as u32 * self.cell;
        if !self.geometry.has_thin_walls() {
            return boundary;
        }
        let thickness = self.wall;
        let wall = boundary.saturating_sub(thickness / 2).min(side - thickness);
        if self.geometry.is_place_line(line) { wall + thickness } else { wall }
    }
}

/// `usual` suits the picture, and `scale` is how much larger than plain text this is.
fn text_size(scene: &Scene, usual: f32, scale: f32) -> f32 {
    let style = &scene.style;
    let on_paper = style.dpi().filter(|_| style.is_on_paper()).map(|dpi| dpi as f32 * scale / 72.0);
    let usual = on_paper.map_or(usual, |point| usual.clamp(7.0 * point, 11.0 * point));
    style.measure(Measure::TextSize).map_or(usual, |size| size as f32 * scale).round().max(1.0)
}

fn cell_size(scene: &Scene, has_text: bool) -> Result<u32, RenderError> {
    let geometry = scene.grid.geometry;
    // A room and its wall need a pixel each, and one more where the outer walls move inside.
    let least = if geometry.has_thin_walls() { 3 } else { 1 };
    let chosen = scene.style.measure(Measure::Cell).map(|cell| cell.max(least));
    if let Some(width) = scene.style.measure(Measure::Width) {
        let needed = |cell| Frame::new(scene, cell, has_text).width(geometry);
        let fitting =
            (least..=*Measure::Cell.range().end()).take_while(|&cell| needed(cell) <= width.into()).last();
        return fitting.ok_or_else(|| RenderError::WidthTooSmall { least: needed(least) });
    }
    let side = geometry.rows.max(geometry.cols);
    let has_details = !scene.labels.is_empty() || !scene.grid.rules.specials().is_empty();
    let legible = scene
        .distance_digits()
        .map_or(if has_details { 24 } else { 8 * geometry.stride() }, |digits| (8 * digits + 8).max(24));
    let usual = (USUAL_SIDE / side).clamp(legible, 64.max(legible)).min(LARGE_SIDE / side);
    Ok(chosen.unwrap_or((usual as u32).max(least)))
}

/// Breaks a title into lines of at most `room` ems, between words where it can.
fn wrap(title: &str, room: f32, typeface: &Typeface) -> Vec<String> {
    let fits = |line: &str| typeface.width(line, true) <= room + 0.01;
    let mut lines = Vec::new();
    let mut rest = title;
    while !rest.is_empty() {
        let mut ends = rest.char_indices().map(|(offset, symbol)| offset + symbol.len_utf8()).take(400);
        let first = ends.next().unwrap_or(rest.len());
        let longest = ends.take_while(|&end| fits(&rest[..end])).last().unwrap_or(first);
        if lines.len() + 1 == TITLE_LINES && longest < rest.len() {
            let kept = rest[..longest].char_indices().rev().nth(1).map_or(0, |(offset, _)| offset);
            lines.push(format!("{}…", &rest[..kept]));
            break;
        }
        let ends_word = longest == rest.len() || rest[longest..].starts_with(' ');
        let end = if ends_word { longest } else { rest[..longest].rfind(' ').unwrap_or(longest) };
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

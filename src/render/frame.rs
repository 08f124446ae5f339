//! A picture as positioned shapes, which know nothing of mazes. Every back end paints these.

use std::ops::Range;

use tiny_skia::Point;
use tiny_skia::{Path, Transform};

use crate::model::image::Image;
use crate::model::puzzle::Color;
use crate::render::fonts::FontWeight;

/// The height of capitals and digits, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

/// The shapes of a picture, from the bottom layer up. All measures are in pixels.
pub struct Frame {
    pub width: u32,
    pub height: u32,
    pub shapes: Vec<(Shape, Color)>,
}

pub enum Shape {
    /// Rectangles on whole pixels, with sharp edges.
    Blocks(Vec<Rectangle>),
    /// Rectangles so thin that they must not be snapped to pixels if the picture is scaled.
    Bars(Vec<Rectangle>),
    Fill(Path),
    /// A line with round ends and joins.
    Stroke(Path, Pen),
    Text(Lettering),
    Image(PlacedImage),
}

/// An image that is as large as fits a square.
#[derive(Clone, Debug)]
pub struct PlacedImage {
    pub image: Image,
    pub center: Point,
    pub side: f32,
    /// A half-clear fill over it. For a press, which prints no transparency, it is mixed into the pixels.
    pub veil: Option<(Path, Color)>,
}

impl PlacedImage {
    /// Its left, top, width and height.
    pub fn bounds(&self) -> [f32; 4] {
        let [width, height] = self.image.fitted(self.side);
        [self.center.x - width / 2.0, self.center.y - height / 2.0, width, height]
    }
}

impl Frame {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn push(&mut self, shape: Shape, color: Color) {
        self.shapes.push((shape, color));
    }

    pub fn whole(&self) -> Rectangle {
        Rectangle { x: 0..self.width, y: 0..self.height }
    }

    /// Covers the whole frame.
    pub fn flood(&mut self, color: Color) {
        self.push(Shape::Blocks(vec![self.whole()]), color);
    }

    /// An empty path is `None`, as its builder gives it, and adds nothing.
    pub fn fill(&mut self, path: Option<Path>, color: Color) {
        self.shapes.extend(path.map(|path| (Shape::Fill(path), color)));
    }

    pub fn stroke(&mut self, path: Option<Path>, color: Color, pen: Pen) {
        self.shapes.extend(path.map(|path| (Shape::Stroke(path, pen), color)));
    }

    pub fn text(&mut self, text: Lettering, color: Color) {
        self.push(Shape::Text(text), color);
    }

    /// Lays another frame over this one, with its top left corner at `x` and `y`.
    pub fn place(&mut self, frame: Self, x: u32, y: u32) {
        let moved = |(shape, color): (Shape, Color)| Some((shape.moved(x, y)?, color));
        self.shapes.extend(frame.shapes.into_iter().filter_map(moved));
    }
}

impl Shape {
    fn moved(self, right: u32, down: u32) -> Option<Self> {
        let moved = |rectangles: Vec<Rectangle>| {
            let shift = |range: Range<u32>, by| range.start + by..range.end + by;
            rectangles
                .into_iter()
                .map(|it| Rectangle { x: shift(it.x, right), y: shift(it.y, down) })
                .collect()
        };
        let shift = Transform::from_translate(right as f32, down as f32);
        Some(match self {
            Self::Blocks(blocks) => Self::Blocks(moved(blocks)),
            Self::Bars(bars) => Self::Bars(moved(bars)),
            Self::Fill(path) => Self::Fill(path.transform(shift)?),
            Self::Stroke(path, pen) => Self::Stroke(path.transform(shift)?, pen),
            Self::Image(placed) => Self::Image(PlacedImage {
                center: placed.center + Point::from_xy(shift.tx, shift.ty),
                veil: placed.veil.and_then(|(path, color)| Some((path.transform(shift)?, color))),
                ..placed
            }),
            Self::Text(text) => {
                Self::Text(Lettering { x: text.x + shift.tx, baseline: text.baseline + shift.ty, ..text })
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub x: Range<u32>,
    pub y: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub width: f32,
    pub dash: Dash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dash {
    Solid,
    Dotted,
    Dashed,
}

impl Pen {
    pub fn solid(width: f32) -> Self {
        Self { width, dash: Dash::Solid }
    }

    /// The lengths of a dash and of the gap after it.
    pub fn dashes(self) -> Option<[f32; 2]> {
        match self.dash {
            Dash::Solid => None,
            Dash::Dotted => Some([self.width * 0.1, self.width * 2.0]),
            Dash::Dashed => Some([self.width * 1.6, self.width * 2.2]),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Lettering {
    pub content: String,
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub weight: FontWeight,
    pub anchor: Anchor,
    /// Whether the picture says the same without it, as the shape of a start does without its letter.
    pub is_redundant: bool,
}

impl Lettering {
    pub fn centered(content: &str, x: f32, y: f32, size: f32) -> Self {
        Self {
            content: content.to_owned(),
            x,
            baseline: (y + size * CAP_HEIGHT / 2.0).round(),
            size,
            weight: FontWeight::Regular,
            anchor: Anchor::Middle,
            is_redundant: false,
        }
    }
}

/// Which part of a text is at its `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of the text lies to the left of it.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

//! The few things that a back end must be able to paint.

use std::ops::Range;

use tiny_skia::{Path, Transform};

use crate::puzzle::Color;

/// The height of capitals and digits, in ems.
pub const CAP_HEIGHT: f32 = 0.73;

pub trait Canvas {
    /// Rectangles on whole pixels, with sharp edges.
    fn blocks(&mut self, blocks: &[Rectangle], color: Color);
    /// The same, so thin that they must not be snapped to pixels if the picture is scaled.
    fn bars(&mut self, bars: &[Rectangle], color: Color) {
        self.blocks(bars, color);
    }
    fn fill(&mut self, path: &Path, color: Color);
    /// With round ends and joins.
    fn stroke(&mut self, path: &Path, color: Color, pen: Pen);
    fn text(&mut self, text: &Lettering, color: Color);
}

/// A part of a canvas, with an origin of its own.
pub struct Shifted<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub x: u32,
    pub y: u32,
}

impl Shifted<'_> {
    fn rectangles(&self, rectangles: &[Rectangle]) -> Vec<Rectangle> {
        let shift = |range: &Range<u32>, by| range.start + by..range.end + by;
        rectangles.iter().map(|it| Rectangle { x: shift(&it.x, self.x), y: shift(&it.y, self.y) }).collect()
    }

    fn path(&self, path: &Path) -> Option<Path> {
        path.clone().transform(Transform::from_translate(self.x as f32, self.y as f32))
    }
}

impl Canvas for Shifted<'_> {
    fn blocks(&mut self, blocks: &[Rectangle], color: Color) {
        self.canvas.blocks(&self.rectangles(blocks), color);
    }

    fn bars(&mut self, bars: &[Rectangle], color: Color) {
        self.canvas.bars(&self.rectangles(bars), color);
    }

    fn fill(&mut self, path: &Path, color: Color) {
        self.path(path).iter().for_each(|path| self.canvas.fill(path, color));
    }

    fn stroke(&mut self, path: &Path, color: Color, pen: Pen) {
        self.path(path).iter().for_each(|path| self.canvas.stroke(path, color, pen));
    }

    fn text(&mut self, text: &Lettering, color: Color) {
        let (x, baseline) = (text.x + self.x as f32, text.baseline + self.y as f32);
        self.canvas.text(&Lettering { x, baseline, ..*text }, color);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug)]
pub struct Lettering<'a> {
    pub content: &'a str,
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub bold: bool,
    pub anchor: Anchor,
}

impl<'a> Lettering<'a> {
    pub fn centered(content: &'a str, x: f32, y: f32, size: f32) -> Self {
        Self {
            content,
            x,
            baseline: (y + size * CAP_HEIGHT / 2.0).round(),
            size,
            bold: false,
            anchor: Anchor::Middle,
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

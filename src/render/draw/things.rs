//! The shapes of pieces and fixtures. Each is told from the others without its colour.

use tiny_skia::{Path, Point};

use super::shapes::{circle, rounded_box, segments};
use super::tokens::{door, polygon};
use super::{Drawing, LEAST_TEXT};
use crate::model::board::Step;
use crate::model::palette::contrasting;
use crate::model::puzzle::Color;
use crate::render::fonts::FontWeight;
use crate::render::frame::{Lettering, Pen};
use crate::render::scene::{Token, TokenShape};

/// Points to the right of and below the middle of a cell, as shares of it.
type Shares<'s> = &'s [(f32, f32)];

const HORN: Shares = &[(0.1, -0.22), (0.26, -0.27), (0.33, -0.45), (0.42, -0.24), (0.27, -0.06)];
const HULL: Shares = &[(-0.4, 0.14), (0.4, 0.14), (0.26, 0.36), (-0.26, 0.36)];
const SAILS: [Shares; 2] =
    [&[(0.0, -0.42), (0.32, 0.06), (0.0, 0.06)], &[(-0.07, -0.28), (-0.07, 0.06), (-0.3, 0.06)]];
/// From the side, facing right.
const CAR: Shares = &[
    (-0.42, 0.16),
    (-0.42, -0.04),
    (-0.36, -0.07),
    (-0.28, -0.26),
    (0.06, -0.26),
    (0.2, -0.07),
    (0.38, -0.03),
    (0.43, 0.05),
    (0.43, 0.16),
];
const CAR_WINDOWS: [Shares; 2] = [
    &[(-0.28, -0.07), (-0.23, -0.2), (-0.13, -0.2), (-0.13, -0.07)],
    &[(-0.08, -0.07), (-0.08, -0.2), (0.03, -0.2), (0.12, -0.07)],
];
const INK: Color = Color::hex(0x1f2633);

/// Draws round the middle of one cell.
struct Sketch<'d, 'a> {
    drawing: &'d mut Drawing<'a>,
    center: Point,
}

impl Drawing<'_> {
    pub(super) fn thing(&mut self, center: Point, token: &Token) {
        let (mut sketch, color) = (Sketch { drawing: self, center }, token.color);
        match token.shape {
            TokenShape::Target => sketch.target(color),
            TokenShape::Plate => sketch.plate(color),
            TokenShape::Lever { is_thrown } => sketch.lever(color, if is_thrown { 0.2 } else { -0.2 }),
            TokenShape::Gate { is_shut } => sketch.gate(token, is_shut),
            TokenShape::Box { is_home } => sketch.crate_of_wood(color, is_home),
            TokenShape::Coin => sketch.coin(color),
            TokenShape::Hole | TokenShape::Pit => self.shape(
                rounded_box(center, self.unit * 0.38, self.unit * 0.33, self.unit * 0.33),
                color,
                None,
            ),
            TokenShape::Bridge(top) => self.bridge(center, top),
            TokenShape::Monster => sketch.monster(color),
            TokenShape::Boat => sketch.boat(color),
            TokenShape::Car { heading } => sketch.car(color, heading),
            _ => sketch.open_door(color),
        }
    }

    /// One rounded body over the cells at some offsets. Returns where its letter goes.
    pub(super) fn body(
        &mut self,
        first: Point,
        offsets: &[[isize; 2]],
        color: Color,
        stands_out: bool,
    ) -> Point {
        let (unit, edge) = (self.unit, Sketch { drawing: self, center: first }.edge_of(color));
        let at = |[down, right]: [f32; 2]| first + Point::from_xy(right * unit, down * unit);
        // Each cell, each pair and each square of four is a slab, and together they cover the body.
        let slabs = offsets.iter().flat_map(|&[down, right]| {
            let is_whole = move |&[tall, wide]: &[isize; 2]| {
                [[tall, 0], [0, wide], [tall, wide]]
                    .iter()
                    .all(|more| offsets.binary_search(&[down + more[0], right + more[1]]).is_ok())
            };
            let sizes = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().filter(is_whole);
            sizes.map(move |size| ([down, right].map(|it| it as f32), size.map(|it| it as f32 / 2.0)))
        });
        for (half, color) in [(0.43, edge), (if stands_out { 0.36 } else { 0.4 }, color)] {
            for ([down, right], [tall, wide]) in slabs.clone() {
                let slab = rounded_box(
                    at([down + tall, right + wide]),
                    (wide + half) * unit,
                    (tall + half) * unit,
                    (half - 0.2) * unit,
                );
                self.frame.fill(slab, color);
            }
        }
        let mean =
            [0, 1].map(|axis| offsets.iter().map(|it| it[axis] as f32).sum::<f32>() / offsets.len() as f32);
        let middles = slabs.map(|([down, right], [tall, wide])| at([down + tall, right + wide]));
        middles
            .min_by(|one, other| one.distance(at(mean)).total_cmp(&other.distance(at(mean))))
            .unwrap_or(first)
    }

    pub(super) fn walker(&mut self, center: Point, color: Color) {
        let (floor, has_face) =
            (self.scene.palette.floor, self.unit >= 20.0 && self.scene.has_moving_parts());
        let mut sketch = Sketch { drawing: self, center };
        sketch.disc((0.0, 0.0), if has_face { 0.32 } else { 0.24 }, color, Some((floor, 0.05)));
        if has_face {
            for right in [-0.1, 0.1] {
                sketch.disc((right, -0.06), 0.04, contrasting(color), None);
            }
            sketch.lines(&[(-0.1, 0.09), (0.0, 0.13), (0.0, 0.13), (0.1, 0.09)], contrasting(color), 0.04);
        }
    }
}

impl Sketch<'_, '_> {
    fn at(&self, (right, down): (f32, f32)) -> Point {
        self.center + Point::from_xy(right * self.drawing.unit, down * self.drawing.unit)
    }

    fn disc(&mut self, at: (f32, f32), radius: f32, color: Color, edge: Option<(Color, f32)>) {
        self.drawing.shape(circle(self.at(at), radius * self.drawing.unit), color, edge);
    }

    fn slab(&self, at: (f32, f32), [half_width, half_height, radius]: [f32; 3]) -> Option<Path> {
        let unit = self.drawing.unit;
        rounded_box(self.at(at), half_width * unit, half_height * unit, radius * unit)
    }

    fn stroke(&mut self, path: Option<Path>, color: Color, width: f32) {
        self.drawing.frame.stroke(path, color, Pen::solid((width * self.drawing.unit).max(1.0)));
    }

    /// `ends` has two points for each line.
    fn lines(&mut self, ends: Shares, color: Color, width: f32) {
        let path = segments(ends.as_chunks::<2>().0.iter().map(|ends| ends.map(|end| self.at(end))));
        self.stroke(path, color, width);
    }

    /// A darker line on a colour, which in print is black.
    fn edge_of(&self, color: Color) -> Color {
        if self.drawing.scene.palette.is_grey() { Color::hex(0) } else { INK.faded(0.6).over(color) }
    }

    /// A colour for thin lines, for which the grey of print is too faint.
    fn line_of(&self, color: Color) -> Color {
        if self.drawing.scene.palette.is_grey() { Color::hex(0) } else { color }
    }

    fn target(&mut self, color: Color) {
        self.stroke(circle(self.center, self.drawing.unit * 0.38), color, 0.05);
        self.stroke(circle(self.center, self.drawing.unit * 0.21), color, 0.05);
        self.disc((0.0, 0.0), 0.06, color, None);
    }

    fn plate(&mut self, color: Color) {
        let (face, edge) = (color.faded(0.4).over(self.drawing.scene.palette.floor), self.line_of(color));
        self.drawing.shape(self.slab((0.0, 0.0), [0.38, 0.38, 0.08]), face, Some((edge, 0.04)));
        for at in [(-0.26, -0.26), (0.26, -0.26), (-0.26, 0.26), (0.26, 0.26)] {
            self.disc(at, 0.04, edge, None);
        }
    }

    fn lever(&mut self, color: Color, lean: f32) {
        let (text, knob) = (self.drawing.scene.palette.text, self.drawing.scene.palette.alarm());
        self.lines(&[(0.0, 0.24), (lean, -0.2)], text, 0.07);
        self.drawing.shape(
            self.slab((0.0, 0.28), [0.28, 0.08, 0.06]),
            color,
            Some((self.edge_of(color), 0.03)),
        );
        self.disc((lean, -0.24), 0.12, knob, None);
    }

    /// Bars across the cell, or only its four posts.
    fn gate(&mut self, token: &Token, is_shut: bool) {
        let (color, palette) = (self.line_of(token.color), &self.drawing.scene.palette);
        let (ground, is_grey) = (token.color.faded(0.25).over(palette.floor), palette.is_grey());
        if is_shut {
            self.drawing.shape(self.slab((0.0, 0.0), [0.42, 0.42, 0.04]), ground, Some((color, 0.08)));
            let bars = [-0.21, 0.0, 0.21].map(|right| [(right, -0.42), (right, 0.42)]);
            self.lines(bars.as_flattened(), color, 0.07);
        } else {
            for (x, y) in [(-0.42, -0.42), (0.42, -0.42), (-0.42, 0.42), (0.42, 0.42)] {
                self.lines(&[(x, y), (x * 0.55, y), (x, y), (x, y * 0.55)], color, 0.08);
            }
        }
        // Without colour, only a letter tells two kinds of gate apart.
        let (size, corner) = (self.drawing.unit * 0.26, (0.25, -0.25));
        if is_grey && token.letter != ' ' && size >= LEAST_TEXT {
            self.disc(corner, 0.17, Color::WHITE, Some((color, 0.03)));
            let at = self.at(corner);
            let letter = Lettering::centered(&token.letter.to_string(), at.x, at.y, size);
            self.drawing.frame.text(Lettering { weight: FontWeight::Bold, ..letter }, color);
        }
    }

    fn open_door(&mut self, color: Color) {
        self.stroke(door(self.center, self.drawing.unit), self.line_of(color), 0.06);
    }

    /// It is braced, or ticked where it belongs.
    fn crate_of_wood(&mut self, color: Color, is_home: bool) {
        let edge = self.edge_of(color);
        self.drawing.shape(self.slab((0.0, 0.0), [0.35, 0.35, 0.05]), color, Some((edge, 0.04)));
        self.stroke(self.slab((0.0, 0.0), [0.25, 0.25, 0.0]), edge, 0.03);
        if is_home {
            self.lines(&[(-0.14, 0.01), (-0.04, 0.12), (-0.04, 0.12), (0.15, -0.12)], edge, 0.08);
        } else {
            self.lines(&[(-0.25, -0.25), (0.25, 0.25), (0.25, -0.25), (-0.25, 0.25)], edge, 0.04);
        }
    }

    fn coin(&mut self, color: Color) {
        let edge = self.edge_of(color);
        self.disc((0.0, 0.0), 0.27, color, Some((edge, 0.035)));
        self.stroke(circle(self.center, self.drawing.unit * 0.18), edge, 0.025);
        self.lines(&[(0.0, -0.08), (0.0, 0.08)], edge, 0.06);
    }

    fn boat(&mut self, color: Color) {
        let (edge, unit) = (self.edge_of(color), self.drawing.unit);
        for (part, fill) in [(SAILS[0], Color::WHITE), (SAILS[1], Color::WHITE), (HULL, color)] {
            self.drawing.shape(
                polygon(self.center, Point::from_xy(1.0, 0.0), unit, part),
                fill,
                Some((edge, 0.03)),
            );
        }
        self.lines(&[(0.0, -0.42), (0.0, 0.14)], edge, 0.04);
    }

    fn car(&mut self, color: Color, heading: Step) {
        let (edge, unit, (down, right)) = (self.edge_of(color), self.drawing.unit, heading.delta());
        // One that faces left is mirrored, or it would lie on its roof.
        let (ahead, upright) =
            (Point::from_xy(right as f32, down as f32), if right < 0 { -1.0 } else { 1.0 });
        for (part, fill) in [(CAR, color), (CAR_WINDOWS[0], Color::WHITE), (CAR_WINDOWS[1], Color::WHITE)] {
            let part: Vec<_> = part.iter().map(|&(forward, below)| (forward, below * upright)).collect();
            self.drawing.shape(polygon(self.center, ahead, unit, &part), fill, Some((edge, 0.025)));
        }
        for forward in [-0.23, 0.24] {
            let wheel = (ahead.x * forward - ahead.y * 0.17, ahead.y * forward + ahead.x.abs() * 0.17);
            self.disc(wheel, 0.1, INK, Some((Color::WHITE, 0.02)));
            self.disc(wheel, 0.035, Color::WHITE, None);
        }
    }

    fn monster(&mut self, color: Color) {
        let (edge, unit) = (self.edge_of(color), self.drawing.unit);
        for side in [-1.0, 1.0] {
            let horn: Vec<_> = HORN.iter().map(|&(right, down)| (side * right, down)).collect();
            self.drawing.shape(
                polygon(self.center, Point::from_xy(1.0, 0.0), unit, &horn),
                Color::WHITE,
                Some((edge, 0.03)),
            );
        }
        self.drawing.shape(self.slab((0.0, 0.07), [0.29, 0.32, 0.24]), color, Some((edge, 0.035)));
        for side in [-1.0, 1.0] {
            self.disc((side * 0.12, 0.0), 0.075, Color::WHITE, None);
            self.disc((side * 0.11, 0.015), 0.038, INK, None);
            self.lines(&[(side * 0.21, -0.12), (side * 0.04, -0.04)], INK, 0.04);
            self.disc((side * 0.07, 0.25), 0.03, INK, None);
        }
    }
}

//! What stands on a cell, and what is written in it.

use tiny_skia::{Path, PathBuilder, Point};

use super::shapes::{along, circle, right_of, rounded_box};
use super::{Drawing, LEAST_TEXT, number_size};
use crate::maze::{Cell, Color, Layer, Move, Theme};
use crate::render::canvas::{Pen, Text};
use crate::render::palette::contrasting;
use crate::render::scene::{Shape, Token};

impl Drawing<'_> {
    pub(super) fn tokens_and_captions(&mut self) {
        let (scene, geometry) = (self.scene, self.scene.maze.geometry);
        let tokens = scene.tokens();
        for (&cell, token) in &tokens {
            self.token(cell, token);
        }
        if scene.labels.is_empty() && scene.distance_digits().is_none() {
            return;
        }
        let lines = [(scene.route, scene.palette.route), (scene.walk, scene.palette.walk)];
        let lines: Vec<_> = lines
            .into_iter()
            .filter_map(|(moves, color)| Some((scene.maze.footprint(moves?), color)))
            .collect();
        let mut paints = Vec::new();
        for row in (0..geometry.rows).map(|row| geometry.line_of(row)) {
            self.ground.row(row, &mut paints);
            for cell in (0..geometry.cols).map(|col| Cell::new(row, geometry.line_of(col))) {
                let Some(caption) = scene.caption(cell) else { continue };
                let ground = self.ground.color(paints[cell.col]);
                let line = lines.iter().find(|(cells, _)| cells.contains(cell)).map(|&(_, color)| color);
                self.caption(cell, &caption, ground, tokens.get(&cell), line);
            }
        }
    }

    fn caption(
        &mut self,
        cell: Cell,
        caption: &str,
        ground: Color,
        token: Option<&Token>,
        line: Option<Color>,
    ) {
        let is_label = self.scene.labels.contains_key(&cell);
        let (center, ems) = (self.center(cell), self.typeface.width(caption, is_label));
        let size = match self.scene.distance_digits() {
            Some(digits) if !is_label => number_size(digits, self.layout.cell),
            // A long label shrinks, and then spills over its neighbours on a plate.
            _ => (self.unit * 0.62 / ems)
                .clamp((self.unit * 0.3).max(9.0).min(self.unit * 0.42), self.unit * 0.42),
        };
        if size < LEAST_TEXT && !is_label {
            return;
        }
        let text = Text { bold: is_label, ..Text::centered(caption, center.x, center.y, size) };
        let ink = self.scene.palette.text_on(ground);
        let half_width = ems * size / 2.0;
        match (token, line) {
            (Some(token), _)
                if matches!(token.shape, Shape::Start | Shape::Goal) && half_width <= self.unit * 0.34 =>
            {
                self.canvas.text(
                    &Text { bold: true, size: size.min(self.unit * 0.58 / ems), ..text },
                    contrasting(token.color),
                );
            }
            (Some(token), _) if !is_label && !matches!(token.shape, Shape::Start | Shape::Goal) => {
                // The token's own letter matters more, so the number moves to a corner.
                let corner = Text::centered(
                    caption,
                    center.x + self.unit * 0.3,
                    center.y + self.unit * 0.36,
                    size * 0.6,
                );
                self.plate(
                    Point::from_xy(corner.x, center.y + self.unit * 0.36),
                    half_width * 0.6,
                    corner.size,
                    ground,
                    None,
                );
                self.canvas.text(&corner, ink);
            }
            (None, None) if half_width <= self.unit * 0.47 => self.canvas.text(&text, ink),
            _ => {
                let reach = half_width + size * 0.4;
                let x = center.x.min(self.layout.width as f32 - reach).max(reach);
                let edge = token.map(|token| token.color).or(line).unwrap_or(ink);
                self.plate(Point::from_xy(x, center.y), half_width, size, ground, Some(edge));
                self.canvas.text(&Text { x, ..text }, ink);
            }
        }
    }

    /// A backing for text that would otherwise be crossed by a line or a wall.
    fn plate(&mut self, center: Point, half_width: f32, size: f32, color: Color, edge: Option<Color>) {
        let half_height = size * if edge.is_some() { 0.72 } else { 0.5 };
        let half_width = (half_width + size * 0.22).max(half_height);
        let path = if half_width <= half_height * 1.25 {
            circle(center, half_width)
        } else {
            rounded_box(center, half_width, half_height, half_height * 0.7)
        };
        self.shape(path, color.over(self.scene.palette.background), edge.map(|edge| (edge, 0.045)));
    }

    /// Fills a path, and draws its edge in a colour and a share of a cell.
    fn shape(&mut self, path: Option<Path>, color: Color, edge: Option<(Color, f32)>) {
        let Some(path) = path else { return };
        self.canvas.fill(&path, color);
        if let Some((color, width)) = edge {
            self.canvas.stroke(&path, color, Pen::solid((width * self.unit).max(1.0)));
        }
    }

    fn token(&mut self, cell: Cell, token: &Token) {
        let (mut center, unit, color) = (self.center(cell), self.unit, token.color);
        let palette = &self.scene.palette;
        let outline = Some((palette.text, 0.03)).filter(|_| unit >= 16.0);
        // In a small cell a mark has no letter, so it needs all the room it can get.
        let mark = unit
            * if unit < 14.0 {
                0.5
            } else if unit <= 24.0 || self.scene.distance_digits().is_some() {
                0.38
            } else {
                0.32
            };
        // On a heat map, no one colour stands out everywhere without an edge.
        let edge = self.scene.shows(Layer::Heat).then_some((palette.floor, 0.06));
        let mut size = if unit <= 24.0 { 0.48 } else { 0.4 };
        match token.shape {
            Shape::Start => self.shape(circle(center, (mark * 1.04).min(unit / 2.0)), color, edge),
            Shape::Goal => {
                self.shape(rounded_box(center, mark * 0.96, mark * 0.96, unit * 0.12), color, edge);
            }
            Shape::Door => {
                self.shape(door(center, unit), color, outline);
                center.y += unit * 0.04;
            }
            Shape::Portal => {
                let ring = if palette.theme == Theme::Print { palette.text } else { color };
                self.shape(circle(center, unit * 0.41), palette.floor, Some((ring, 0.06)));
                self.shape(circle(center, unit * 0.28), color, outline);
                size = 0.34;
            }
            Shape::Key => {
                self.shape(key_blade(center, unit), color, outline);
                center.x -= unit * 0.17;
                self.shape(circle(center, unit * 0.26), color, outline);
                // Small letters sit lower than capitals.
                center.y -= unit * 0.02;
                size = 0.34;
            }
            Shape::Arrow(direction) => {
                return self.shape(arrow(center, direction, unit), palette.floor, Some((color, 0.045)));
            }
            Shape::Walker => {
                return self.shape(circle(center, unit * 0.24), color, Some((palette.floor, 0.05)));
            }
        }
        let is_captioned =
            matches!(token.shape, Shape::Start | Shape::Goal) && self.scene.caption(cell).is_some();
        if size * unit >= LEAST_TEXT && !is_captioned {
            let letter = token.letter.to_string();
            self.canvas.text(
                &Text { bold: true, ..Text::centered(&letter, center.x, center.y, size * unit) },
                contrasting(color),
            );
        }
    }
}

/// A closed path through points given as shares of a cell, ahead and to the right of `center`.
fn polygon(center: Point, ahead: Point, unit: f32, points: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (index, &(forward, right)) in points.iter().enumerate() {
        let point = along(along(center, ahead, forward * unit), right_of(ahead), right * unit);
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path.close();
    path.finish()
}

fn arrow(center: Point, direction: Move, unit: f32) -> Option<Path> {
    let (down, right) = direction.delta();
    let points =
        [(0.34, 0.0), (0.02, 0.3), (0.02, 0.13), (-0.3, 0.13), (-0.3, -0.13), (0.02, -0.13), (0.02, -0.3)];
    polygon(center, Point::from_xy(right as f32, down as f32), unit, &points)
}

fn key_blade(center: Point, unit: f32) -> Option<Path> {
    let points = [
        (0.0, -0.07),
        (0.44, -0.07),
        (0.44, 0.2),
        (0.34, 0.2),
        (0.34, 0.07),
        (0.28, 0.07),
        (0.28, 0.17),
        (0.18, 0.17),
        (0.18, 0.07),
        (0.0, 0.07),
    ];
    polygon(center, Point::from_xy(1.0, 0.0), unit, &points)
}

/// An arch.
fn door(center: Point, unit: f32) -> Option<Path> {
    let [left, right, top, bottom, shoulder] = [
        center.x - 0.36 * unit,
        center.x + 0.36 * unit,
        center.y - 0.42 * unit,
        center.y + 0.42 * unit,
        center.y - 0.06 * unit,
    ];
    let mut path = PathBuilder::new();
    path.move_to(left, bottom);
    path.line_to(left, shoulder);
    path.quad_to(left, top, center.x, top);
    path.quad_to(right, top, right, shoulder);
    path.line_to(right, bottom);
    path.close();
    path.finish()
}

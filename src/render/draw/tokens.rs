//! What stands on a cell.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder, Point};

use super::shapes::{along, circle, push_arrowhead, right_of, rounded_box, segments};
use super::{Drawing, LEAST_TEXT};
use crate::model::board::{Cell, Step};
use crate::model::palette::contrasting;
use crate::model::puzzle::{Color, Layer, Theme};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Lettering, Pen};
use crate::render::scene::{Flight, Token, TokenShape};

/// Whether a token is drawn with its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    Hidden,
    Shown,
}

/// The tokens that stand on one cell, which share it.
#[derive(Default)]
struct Crowd {
    count: f32,
    drawn: f32,
}

impl Drawing<'_> {
    /// Fills a path, and draws its edge in a colour and a share of a cell.
    pub(super) fn shape(&mut self, path: Option<Path>, color: Color, edge: Option<(Color, f32)>) {
        self.frame.fill(path.clone(), color);
        if let Some((color, width)) = edge {
            self.frame.stroke(path, color, Pen::solid((width * self.unit).max(1.0)));
        }
    }

    /// `tokens` has the topmost of each cell.
    pub(super) fn tokens(&mut self, stacked: &[(Cell, Token)], tokens: &BTreeMap<Cell, Token>) {
        let (scene, geometry) = (self.scene, self.scene.board.geometry);
        let has_lines = scene.lines.route.is_some() || scene.lines.walk.is_some();
        let mut crowds: BTreeMap<Cell, Crowd> = BTreeMap::new();
        let takes_room = |token: &Token| {
            !token.shape.is_fixture() && token.shape != TokenShape::Walker && !token.shape.is_mark()
        };
        for (cell, _) in stacked.iter().filter(|(_, token)| takes_room(token)) {
            crowds.entry(*cell).or_default().count += 1.0;
        }
        // A mark that shares its cell is drawn last, and small.
        let (cornered, others): (Vec<_>, Vec<_>) =
            stacked.iter().partition(|(cell, token)| token.shape.is_mark() && crowds.contains_key(cell));
        for &(cell, ref token) in others {
            let (mut center, mut unit, is_shared) =
                (self.center(cell), self.unit, self.shares_cell(cell, token));
            let is_mark = |token: &Token| token.shape.is_mark();
            let mut beside =
                geometry.sides(cell).filter_map(|side| tokens.get(&geometry.touching(cell, side)?));
            let is_lettered = is_shared || scene.caption(cell).is_none() || !is_mark(token);
            if matches!(token.shape, TokenShape::Body { .. }) {
                // It is drawn whole, over whatever shares its cells.
            } else if let Some(crowd) =
                crowds.get_mut(&cell).filter(|crowd| crowd.count > 1.0 && takes_room(token))
            {
                let (down, right) = (TAU * (0.375 + crowd.drawn / crowd.count)).sin_cos();
                (center, unit) = (along(center, Point::from_xy(right, down), unit * 0.25), unit * 0.6);
                crowd.drawn += 1.0;
            } else if is_shared {
                (center.y, unit) = (center.y - unit * 0.2, unit * 0.66);
            } else if is_lettered && scene.corner_digits().is_some() {
                unit *= 0.62;
            } else if has_lines && unit > 24.0 && is_lettered && is_mark(token) && beside.any(is_mark) {
                // The line between two marks must stay in sight.
                unit *= 0.8;
            }
            self.at_scale(unit, |drawing| match token.shape {
                // On a ring, the way that a step leads depends on the cell.
                TokenShape::Arrow(ways) => {
                    let ways = ways.steps().map(|step| drawing.direction(cell, step)).collect();
                    drawing.one_way(center, ways, token.color);
                }
                _ => match drawing.number_in_mark(cell, token) {
                    Some(number) => {
                        drawing.token(center, token, Letter::Hidden);
                        drawing.in_mark(cell, number, token);
                    }
                    None => {
                        drawing.token(
                            center,
                            token,
                            if is_lettered { Letter::Shown } else { Letter::Hidden },
                        );
                    }
                },
            });
        }
        for (cell, mark) in cornered {
            let corner = along(self.center(*cell), Point::from_xy(-1.0, -1.0), self.unit * 0.28);
            self.at_scale(self.unit * 0.5, |drawing| drawing.token(corner, mark, Letter::Shown));
        }
    }

    /// Draws as if a cell were `unit` pixels wide.
    pub(super) fn at_scale(&mut self, unit: f32, draw: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.unit, unit);
        draw(self);
        self.unit = usual;
    }

    /// One arrow through the middle, or several from it.
    fn one_way(&mut self, center: Point, mut ways: Vec<Point>, color: Color) {
        for way in &mut ways {
            way.normalize();
        }
        let tail = if let [ahead] = ways[..] { along(center, ahead, self.unit * -0.29) } else { center };
        let (mut heads, at) = (PathBuilder::new(), |way: Point| along(center, way, self.unit * 0.29));
        for &way in &ways {
            push_arrowhead(&mut heads, at(way), way, self.unit * 0.22);
        }
        let shafts = segments(ways.iter().map(|&way| [tail, at(way)]));
        let (heads, width) = (heads.finish(), (self.unit * 0.06).max(1.0));
        // The casing sets it off from a route that runs along it.
        self.frame.stroke(shafts.clone(), self.scene.palette.floor, Pen::solid(width * 1.8));
        self.frame.stroke(heads.clone(), self.scene.palette.floor, Pen::solid(width * 0.8));
        self.frame.stroke(shafts, color, Pen::solid(width));
        self.frame.fill(heads, color);
    }

    /// A plate with a flight of steps in profile, beside an arrow for each way that it leads.
    fn stairs(&mut self, center: Point, token: &Token, flight: Flight) {
        let (unit, ink) = (self.unit, token.color);
        self.shape(
            rounded_box(center, unit * 0.36, unit * 0.32, unit * 0.08),
            self.scene.palette.floor,
            Some((ink, 0.025)),
        );
        let rise = if flight == Flight::Down { 1.0 } else { -1.0 };
        let at = |right: f32, down: f32| center + Point::from_xy(right * unit, down * unit);
        let corners = [
            (-0.28, -0.18),
            (-0.18, -0.18),
            (-0.18, -0.06),
            (-0.08, -0.06),
            (-0.08, 0.06),
            (0.02, 0.06),
            (0.02, 0.18),
            (0.1, 0.18),
        ];
        let treads = corners.map(|(right, down)| at(right, down * rise));
        let lines =
            treads.windows(2).map(|ends| [ends[0], ends[1]]).chain([[at(0.23, -0.12), at(0.23, 0.12)]]);
        self.frame.stroke(segments(lines), ink, Pen::solid((unit * 0.045).max(1.0)));
        let mut heads = PathBuilder::new();
        for (down, is_shown) in [(-1.0, flight != Flight::Down), (1.0, flight != Flight::Up)] {
            if is_shown {
                push_arrowhead(&mut heads, at(0.23, down * 0.14), Point::from_xy(0.0, down), unit * 0.18);
            }
        }
        self.frame.fill(heads.finish(), ink);
    }

    pub(super) fn token(&mut self, mut center: Point, token: &Token, lettering: Letter) {
        let (unit, color) = (self.unit, token.color);
        let palette = &self.scene.palette;
        let outline = Some((palette.text, 0.03)).filter(|_| unit >= 16.0);
        // In a small cell a mark would be lost, so it reaches over the walls around it.
        let is_small = unit < 12.0;
        let mark = unit
            * if is_small {
                0.72
            } else if unit <= 24.0 || self.scene.middle_digits().is_some() {
                0.38
            } else {
                0.32
            };
        // On walls or a heat map, no one colour stands out everywhere without an edge.
        let edge = (is_small || self.scene.shows(Layer::Heat)).then_some((palette.floor, 0.06));
        if let Some(icon) = token.icon {
            return self.token_as_icon(center, token, self.scene.icon(icon));
        }
        let mut size = if unit <= 24.0 { 0.48 } else { 0.4 };
        match token.shape {
            TokenShape::Start => self.shape(circle(center, mark * 1.04), color, edge),
            TokenShape::Goal => {
                self.shape(rounded_box(center, mark * 0.96, mark * 0.96, unit * 0.12), color, edge);
            }
            TokenShape::Door => {
                self.shape(door(center, unit), color, outline);
                center.y += unit * 0.04;
            }
            TokenShape::Portal => {
                let ring = if palette.theme == Theme::Print { palette.text } else { color };
                self.shape(circle(center, unit * 0.41), palette.floor, Some((ring, 0.06)));
                self.shape(circle(center, unit * 0.28), color, outline);
                size = 0.34;
            }
            TokenShape::Key => {
                self.shape(key_blade(center, unit), color, outline);
                center.x -= unit * 0.17;
                self.shape(circle(center, unit * 0.26), color, outline);
                // Small letters sit lower than capitals.
                center.y -= unit * 0.02;
                size = 0.34;
            }
            TokenShape::Arrow(ways) => {
                let ways = ways
                    .steps()
                    .map(Step::delta)
                    .map(|(down, right)| Point::from_xy(right as f32, down as f32));
                return self.one_way(center, ways.collect(), color);
            }
            TokenShape::Stairs(flight) => return self.stairs(center, token, flight),
            TokenShape::Walker => return self.walker(center, color),
            TokenShape::Body { piece, outline, stands_out } => {
                center = self.body(center, self.scene.offsets(piece, outline), color, stands_out);
            }
            TokenShape::Piece => {
                self.shape(rounded_box(center, unit * 0.3, unit * 0.3, unit * 0.2), color, outline);
            }
            _ => return self.thing(center, token),
        }
        if size * unit >= LEAST_TEXT && lettering == Letter::Shown {
            let letter = token.letter.to_string();
            self.frame.text(
                Lettering {
                    weight: FontWeight::Bold,
                    is_redundant: token.shape.is_mark(),
                    ..Lettering::centered(&letter, center.x, center.y, size * unit)
                },
                contrasting(color),
            );
        }
    }
}

/// A closed path through points given as shares of a cell, ahead and to the right of `center`.
pub fn polygon(center: Point, ahead: Point, unit: f32, points: &[(f32, f32)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (index, &(forward, right)) in points.iter().enumerate() {
        let point = along(along(center, ahead, forward * unit), right_of(ahead), right * unit);
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path.close();
    path.finish()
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
pub fn door(center: Point, unit: f32) -> Option<Path> {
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

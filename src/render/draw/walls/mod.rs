//! The walls in any look but `plain`. Each look dresses the same outlines, and works in cells until it is placed.

mod cave;
mod curve;
mod hedge;
mod outline;
mod rim;
mod sketch;

use rand::SeedableRng;
use tiny_skia::{Path, PathBuilder, Point, Transform};

use self::curve::{Bend, Rounding, Stop};
pub use self::outline::Outlines;
pub use self::rim::Rim;
use super::Drawing;
use super::bridges::RAIL;
use super::shapes::along;
use crate::model::board::Tiling;
use crate::model::puzzle::{Color, Quantity, WallLook};
use crate::render::frame::Pen;

/// The same numbers on every platform, so that one source gives one picture.
type Random = rand_pcg::Pcg32;

impl Drawing<'_> {
    fn rounding(&self) -> Rounding {
        let is_thin = self.scene.board.geometry.has_thin_walls();
        let (reach, tip, nook) = match (self.look, is_thin) {
            (WallLook::Plain, _) => (0.0, 0.0, 0.0),
            (WallLook::Round, true) => (self.chosen_width(0.16, 0.32) / 2.0, 0.34, 0.2),
            (WallLook::Round, false) => (0.0, 0.42, 0.34),
            // The sides of a pipe run on as the rails of its bridges.
            (WallLook::Tube, _) if is_thin || self.scene.has_bridges() => (0.5 - RAIL, 0.14, 0.46),
            (WallLook::Tube, _) => (0.0, 0.3, 0.48),
            (WallLook::Sketch, true) => (self.chosen_width(0.07, 0.2) / 2.0, 0.1, 0.05),
            (WallLook::Sketch, false) => (0.02, 0.14, 0.12),
            (WallLook::Cave, true) => (0.11, 0.3, 0.22),
            (WallLook::Cave, false) => (0.0, 0.4, 0.42),
            (WallLook::Hedge, true) => (0.125, 0.26, 0.14),
            (WallLook::Hedge, false) => (0.0, 0.32, 0.26),
        };
        Rounding { reach: reach * self.girth(), tip, nook }
    }

    /// How much thinner walls must be than on squares, since the sides between them are shorter.
    fn girth(&self) -> f32 {
        match self.scene.board.geometry.tiling() {
            Tiling::Square | Tiling::Triangle => 1.0,
            Tiling::Hex => 0.6,
            Tiling::Round => 0.75,
        }
    }

    /// The author's `wall-width` as a share of a cell, as far as the look has room for it.
    fn chosen_width(&self, usual: f32, most: f32) -> f32 {
        self.scene
            .style
            .quantity(Quantity::WallWidth)
            .map_or(usual, |width| (width as f32 / self.unit).min(most))
    }

    /// The floor, with corners that stay within the walls'.
    pub(super) fn ground(&self, outlines: &Outlines) -> Option<Path> {
        let Rounding { reach, tip, .. } = self.rounding();
        let rounding = Rounding { reach: -0.01, tip: (tip - reach).max(0.0) + 0.04, nook: 0.0 };
        self.placed(closed(outlines.ground.iter().map(|outline| rounding.curve(outline))))
    }

    pub(super) fn walls(&mut self, outlines: &Outlines) {
        let (rounding, palette) = (self.rounding(), &self.scene.palette);
        let curves: Vec<_> = outlines.walls.iter().map(|outline| rounding.curve(outline)).collect();
        let random = &mut Random::seed_from_u64(0);
        match self.look {
            WallLook::Plain | WallLook::Round => self.fill_placed(closed(curves), palette.wall),
            WallLook::Tube => {
                let pipes = facing_floor(&curves);
                self.fill_placed(closed(curves), palette.verge());
                self.stroke_placed(pipes, palette.wall, self.pipe_width());
            }
            WallLook::Sketch => self.sketch(&curves, random),
            WallLook::Cave => self.cave(&curves, random),
            WallLook::Hedge => self.hedge(&curves, random),
        }
    }

    pub(super) fn pipe_width(&self) -> f32 {
        self.chosen_width(0.06, 0.14)
    }

    fn placed(&self, path: PathBuilder) -> Option<Path> {
        let corner = self.layout.pixel([0.0; 2]);
        path.finish()?
            .transform(Transform::from_scale(self.unit, self.unit).post_translate(corner.x, corner.y))
    }

    fn fill_placed(&mut self, path: PathBuilder, color: Color) {
        self.frame.fill(self.placed(path), color);
    }

    fn stroke_placed(&mut self, path: PathBuilder, color: Color, width: f32) {
        self.frame.stroke(self.placed(path), color, Pen::solid((width * self.unit).max(0.7)));
    }
}

fn closed(curves: impl IntoIterator<Item = Vec<Bend>>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for curve in curves {
        for (index, Bend { points: [enter, corner, leave], .. }) in curve.into_iter().enumerate() {
            if index == 0 {
                path.move_to(enter.x, enter.y);
            } else {
                path.line_to(enter.x, enter.y);
            }
            path.quad_to(corner.x, corner.y, leave.x, leave.y);
        }
        path.close();
    }
    path
}

/// The parts of some curves that border on the floor.
fn facing_floor(curves: &[Vec<Bend>]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for curve in curves {
        for (bend, next) in
            curve.iter().zip(curve.iter().cycle().skip(1)).filter(|pair| pair.0.faces_floor[1])
        {
            let (from, [enter, corner, leave]) = (bend.points[2], next.points);
            if path.last_point() != Some(from) {
                path.move_to(from.x, from.y);
            }
            path.line_to(enter.x, enter.y);
            if next.faces_floor[1] {
                path.quad_to(corner.x, corner.y, leave.x, leave.y);
            }
        }
    }
    path
}

/// Adds a closed line that passes smoothly near some points.
fn push_smooth(path: &mut PathBuilder, points: &[Point]) {
    let [first, .., last] = points else { return };
    let start = curve::between(*last, *first, 0.5);
    path.move_to(start.x, start.y);
    for (&point, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
        let end = curve::between(point, next, 0.5);
        path.quad_to(point.x, point.y, end.x, end.y);
    }
    path.close();
}

fn push_polygon(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    path.close();
}

/// A point after a gentle warp of the page. Both faces of a wall move alike, so no wall or passage changes its width.
fn wavered(point @ Point { x, y }: Point, most: f32, phase: f32) -> Point {
    let wave = |across: f32, down: f32| {
        0.6 * (2.3 * down + 0.9 * across + phase).sin()
            + 0.4 * (5.3 * down - 1.3 * across + 2.0 * phase).sin()
    };
    along(point, Point::from_xy(wave(x, y), wave(y + 7.0, x + 3.0)), most)
}

impl Stop {
    /// The point that lies so far out from the wall, or inside it.
    fn out(self, distance: f32) -> Point {
        along(self.at, self.outward, distance)
    }
}

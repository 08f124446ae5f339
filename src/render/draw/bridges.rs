//! A bridge, and the passage that goes beneath it.

use tiny_skia::{PathBuilder, Point};

use super::Drawing;
use super::shapes::{along, push_rounded, right_of, segments};
use super::tokens::polygon;
use crate::model::board::Axis;
use crate::model::puzzle::{Color, WallLook};
use crate::render::frame::Pen;

/// From the middle of the deck to each rail, as a share of a cell.
pub const RAIL: f32 = 0.31;
const SHADOW: f32 = 0.11;
const PLANKS: [f32; 6] = [-0.42, -0.25, -0.08, 0.08, 0.25, 0.42];

impl Drawing<'_> {
    pub(super) fn bridge(&mut self, center: Point, top: Axis) {
        let (palette, unit) = (&self.scene.palette, self.unit);
        let ahead = if top == Axis::Across { Point::from_xy(1.0, 0.0) } else { Point::from_xy(0.0, 1.0) };
        let at = |forward: f32, right: f32| {
            along(along(center, ahead, forward * unit), right_of(ahead), right * unit)
        };
        let slab = |length: f32, [near, far]: [f32; 2]| {
            polygon(center, ahead, unit, &[(-length, near), (length, near), (length, far), (-length, far)])
        };
        for side in [-1.0, 1.0] {
            let length = if self.look == WallLook::Tube { RAIL } else { 0.42 };
            self.frame.fill(slab(length, [side * RAIL, side * (RAIL + SHADOW)]), Color::hex(0).faded(0.22));
        }
        if self.look == WallLook::Tube {
            let rails = segments([-RAIL, RAIL].map(|right| [at(-0.5, right), at(0.5, right)]));
            return self.frame.stroke(rails, palette.wall, Pen::solid(self.pipe_width() * unit));
        }
        let (timber, ink) = (palette.timber(), palette.rail());
        self.frame.fill(slab(0.5, [-RAIL, RAIL]), timber);
        let planks = segments(PLANKS.map(|forward| [at(forward, -RAIL), at(forward, RAIL)]));
        self.frame.stroke(planks, ink.faded(0.3).over(timber), Pen::solid((unit * 0.02).max(0.6)));
        let mut rails = PathBuilder::new();
        for side in [-1.0, 1.0] {
            let points = [(-0.5, 0.5), (-0.42, RAIL), (0.42, RAIL), (0.5, 0.5)];
            push_rounded(&mut rails, &points.map(|(forward, right)| at(forward, side * right)), unit * 0.1);
        }
        self.frame.stroke(rails.finish(), ink, Pen::solid((unit * 0.06).max(1.0)));
    }
}

//! Walls of rough rock.

use rand::RngExt;
use tiny_skia::{PathBuilder, Point};

use super::curve::{Bend, between, stops};
use super::{Drawing, Random, push_polygon, wavered};
use crate::render::draw::shapes::{along, right_of};

const WAVER: f32 = 0.04;

impl Drawing<'_> {
    /// The rock has a darker face all round its lighter top, and cracks run up that face.
    pub(super) fn cave(&mut self, curves: &[Vec<Bend>], random: &mut Random) {
        let is_thin = self.scene.board.geometry.has_thin_walls();
        let (spacing, jut, face) = if is_thin { (0.21, 0.075, 0.035..0.085) } else { (0.3, 0.14, 0.1..0.24) };
        let [mut foot, mut top, mut cracks] = std::array::from_fn(|_| PathBuilder::new());
        for curve in curves {
            let crag = |stop: super::Stop| {
                let slip = random.random_range(-0.3..0.3) * spacing;
                let depths = [random.random_range(0.0..jut), -random.random_range(face.clone())]
                    .map(|depth| depth * self.girth());
                depths.map(|depth| wavered(along(stop.out(depth), right_of(stop.outward), slip), WAVER, 0.0))
            };
            let crags: Vec<[Point; 2]> = stops(curve, spacing).into_iter().map(crag).collect();
            push_polygon(&mut foot, crags.iter().map(|crag| crag[0]));
            push_polygon(&mut top, crags.iter().map(|crag| crag[1]));
            for &[low, high] in crags.iter().filter(|_| random.random_ratio(2, 5)) {
                let end = between(low, high, 1.15);
                cracks.move_to(low.x, low.y);
                cracks.line_to(end.x, end.y);
            }
        }
        let [edge, body, light] = self.scene.palette.tones_of_wall();
        self.fill_placed(foot.clone(), body);
        self.fill_placed(top, light);
        self.stroke_placed(cracks, edge, if is_thin { 0.016 } else { 0.028 });
        self.stroke_placed(foot, edge, if is_thin { 0.035 } else { 0.06 });
    }
}

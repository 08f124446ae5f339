//! Walls of leafy hedge.

use rand::RngExt;
use tiny_skia::{PathBuilder, Point};

use super::curve::{Bend, Stop, between, stops};
use super::{Drawing, Random};
use crate::render::draw::shapes::{along, right_of, unit};

impl Drawing<'_> {
    pub(super) fn hedge(&mut self, curves: &[Vec<Bend>], random: &mut Random) {
        let is_thin = self.scene.board.geometry.has_thin_walls();
        let (size, depths) = if is_thin { (0.19, 0.07..0.12) } else { (0.32, 0.14..0.48) };
        let size = size * self.girth();
        let [mut bush, mut crown, mut leaves] = std::array::from_fn(|_| PathBuilder::new());
        for curve in curves {
            let stops = stops(curve, size);
            push_scallops(&mut bush, &stops, 0.0, size, random);
            push_scallops(&mut crown, &stops, -0.42 * size, size, random);
            for stop in stops.iter().step_by(if is_thin { 3 } else { 1 }) {
                let slant = along(right_of(stop.outward), stop.outward, random.random_range(-2.0..2.0));
                let center = stop.out(-random.random_range(depths.clone()) * self.girth());
                push_leaf(&mut leaves, center, unit(slant), size * 0.3);
            }
        }
        let [edge, body, light] = self.scene.palette.tones_of_wall();
        self.fill_placed(bush.clone(), body);
        self.fill_placed(crown, light);
        self.fill_placed(leaves, edge.faded(0.55).over(body));
        self.stroke_placed(bush, edge, size * 0.16);
    }
}

/// Adds a closed line that bulges outwards between each two stops.
fn push_scallops(path: &mut PathBuilder, stops: &[Stop], distance: f32, size: f32, random: &mut Random) {
    let slipped = |stop: &Stop| {
        along(stop.out(distance), right_of(stop.outward), random.random_range(-0.2..0.2) * size)
    };
    let points: Vec<_> = stops.iter().map(slipped).collect();
    let Some(first) = points.first() else { return };
    path.move_to(first.x, first.y);
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        let crest = along(between(from, to, 0.5), right_of(to - from), -random.random_range(0.4..0.62));
        path.quad_to(crest.x, crest.y, to.x, to.y);
    }
    path.close();
}

fn push_leaf(path: &mut PathBuilder, center: Point, direction: Point, half_length: f32) {
    let [stem, tip] = [-half_length, half_length].map(|length| along(center, direction, length));
    let [left, right] = [-half_length, half_length].map(|width| along(center, right_of(direction), width));
    path.move_to(stem.x, stem.y);
    path.quad_to(left.x, left.y, tip.x, tip.y);
    path.quad_to(right.x, right.y, stem.x, stem.y);
    path.close();
}

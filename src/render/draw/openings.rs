//! What is drawn at the entrance and the exits.

use tiny_skia::{PathBuilder, Point};

use super::Drawing;
use super::shapes::{along, push_arrowhead, segments};
use super::strands::Line;
use crate::model::board::Gateway;

use crate::render::frame::Pen;
use crate::render::scene::{Gait, Opening, Track};

impl Drawing<'_> {
    fn outward(&self, opening: Opening) -> Point {
        self.direction(opening.place, opening.outward)
    }

    /// The pixels from a cell's centre to its opening.
    fn reach(&self, opening: Opening) -> f32 {
        let geometry = &self.scene.board.geometry;
        geometry.side(opening.place, opening.outward).distance(geometry.center(opening.place)) as f32
            * self.unit
    }

    pub(super) fn arrows_at_openings(&mut self) {
        let (scene, room, palette) = (self.scene, self.layout.metrics.arrow(), &self.scene.palette);
        for opening in scene.arrows() {
            let has_arrow = scene.has_arrows();
            if let Some(icon) = scene.icon_outside(opening) {
                let side = self.layout.metrics.large_icon();
                let away = self.reach(opening) + if has_arrow { room } else { 0.0 } + side * 0.55;
                let center = along(self.center(opening.place), self.outward(opening), away);
                let inside = |at: f32, most: u32| at.min(most as f32 - side / 2.0).max(side / 2.0);
                self.icon(
                    icon,
                    Point::from_xy(inside(center.x, self.layout.width), inside(center.y, self.layout.height)),
                    side,
                );
            }
            if !has_arrow {
                continue;
            }
            let at = |share: f32| {
                along(self.center(opening.place), self.outward(opening), self.reach(opening) + share * room)
            };
            let (tail, head, ahead, color) = if opening.gateway == Gateway::Entrance {
                (at(0.92), at(0.46), -self.outward(opening), palette.start)
            } else {
                (at(0.3), at(0.72), self.outward(opening), palette.goal)
            };
            self.frame.stroke(segments([[tail, head]]), color, Pen::solid(room * 0.12));
            let mut tip = PathBuilder::new();
            push_arrowhead(&mut tip, head, ahead, room * 0.44);
            self.shape(tip.finish(), color, None);
        }
    }

    /// Lengthens a route at each end that has an opening, as far as the outer wall.
    pub(super) fn run_through_openings(&self, route: &Track, line: &mut Line) {
        let [entrance, exit] = self.scene.passed_openings(route);
        let out = |from: Point, opening| along(from, self.outward(opening), self.reach(opening));
        let stub =
            |opening: Opening| vec![self.center(opening.place), out(self.center(opening.place), opening)];
        let is_walked =
            |index: usize| route.passes().iter().any(|pass| pass.index == index && pass.gait == Gait::Walk);
        match (exit, line.strands.last_mut().filter(|_| is_walked(route.steps().wrapping_sub(1)))) {
            (Some(exit), Some(last)) => last.push(out(last[last.len() - 1], exit)),
            (exit, _) => line.strands.extend(exit.map(stub)),
        }
        match (entrance, line.strands.first_mut().filter(|_| is_walked(0))) {
            (Some(entrance), Some(first)) => first.insert(0, out(first[0], entrance)),
            (entrance, _) => line.strands.extend(entrance.map(stub)),
        }
    }
}

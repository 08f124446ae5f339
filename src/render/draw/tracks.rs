//! The route and the walk.

use tiny_skia::PathBuilder;

use super::Drawing;
use super::shapes::{along, push_arrowhead, push_rounded, right_of, unit};
use super::strands::{Lanes, Line};
use crate::maze::{Color, Layer};
use crate::render::canvas::Pen;
use crate::render::scene::{Pass, Track};

/// The lanes of a line's first three passes, as shares of a cell to the right of the middle.
const SHARED: [f32; 3] = [0.13, 0.27, 0.41];
const BESIDE_ROUTE: [f32; 3] = [0.24, 0.34, 0.44];
const AROUND_ROUTE: [f32; 3] = [0.25, -0.25, 0.39];

/// Shares of a cell.
struct Look {
    width: f32,
    arrow: f32,
}

impl Drawing<'_> {
    pub(super) fn lines(&mut self) {
        let scene = self.scene;
        let on_route = |pass: &Pass| scene.route.as_ref().map_or(0, |route| route.traffic().over(pass));
        if let Some(route) = &scene.route {
            let look = if route.traffic().retraces() {
                Look { width: 0.1, arrow: 0.26 }
            } else if self.unit < 12.0 {
                Look { width: 0.42, arrow: 0.0 }
            } else if self.unit <= 20.0 {
                Look { width: 0.28, arrow: 0.62 }
            } else {
                Look { width: 0.15, arrow: 0.36 }
            };
            let offset = |pass: &Pass| if on_route(pass) > 1 { SHARED[usize::from(pass.lane)] } else { 0.0 };
            self.line(route, scene.palette.route, &look, &offset);
        }
        if let Some(walk) = &scene.walk {
            let offset = |pass: &Pass| match (on_route(pass), walk.traffic().over(pass)) {
                (0, 1) => 0.0,
                (0, _) => SHARED[usize::from(pass.lane)],
                _ if walk.traffic().opposes(pass) => BESIDE_ROUTE[usize::from(pass.lane)],
                _ => AROUND_ROUTE[usize::from(pass.lane)],
            };
            self.line(walk, scene.palette.walk, &Look { width: 0.06, arrow: 0.22 }, &offset);
        }
    }

    fn line(&mut self, track: &Track, color: Color, look: &Look, offset: &dyn Fn(&Pass) -> f32) {
        let lanes = Lanes { offset, cell: self.unit };
        let arrow_every = (110.0 / self.unit).round().clamp(3.0, 9.0) as usize;
        let line = Line::new(track, &lanes, arrow_every, |cell| self.center(cell));
        let width = (look.width * self.unit).max(1.2);

        let (mut strands, mut jumps, mut arrows) =
            (PathBuilder::new(), PathBuilder::new(), PathBuilder::new());
        for strand in &line.strands {
            push_rounded(&mut strands, strand, self.unit * 0.3);
        }
        for &[from, to] in &line.jumps {
            // A slight arc, which tells a jump there from a jump back and keeps off the rows.
            let middle = along(from, unit(to - from), from.distance(to) / 2.0);
            let bend = along(middle, right_of(unit(to - from)), -(from.distance(to) * 0.2).min(self.unit));
            jumps.move_to(from.x, from.y);
            jumps.quad_to(bend.x, bend.y, to.x, to.y);
        }
        // Numbers leave no room for arrows, and show the direction themselves.
        if look.arrow * self.unit >= 3.5 && self.scene.distance_digits().is_none() {
            line.arrows.iter().for_each(|&[at, direction]| {
                push_arrowhead(&mut arrows, at, direction, look.arrow * self.unit);
            });
        }

        let (strands, arrows) = (strands.finish(), arrows.finish());
        // On a heat map, no one colour stands out everywhere without an edge.
        if self.scene.shows(Layer::Heat) {
            let (edge, casing) = ((self.unit * 0.07).max(1.5), self.scene.palette.floor);
            strands.iter().for_each(|path| self.canvas.stroke(path, casing, Pen::solid(width + edge)));
            arrows.iter().for_each(|path| self.canvas.stroke(path, casing, Pen::solid(edge)));
        }
        jumps.finish().iter().for_each(|path| {
            self.canvas.stroke(path, color, Pen { width: width.min(self.unit * 0.1), dotted: true });
        });
        strands.iter().for_each(|path| self.canvas.stroke(path, color, Pen::solid(width)));
        arrows.iter().for_each(|path| self.canvas.fill(path, color));
    }
}

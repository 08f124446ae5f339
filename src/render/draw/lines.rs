//! The route and the walk.

use tiny_skia::PathBuilder;

use super::Drawing;
use super::line::{Lanes, Line, retraces};
use super::shapes::{along, push_arrowhead, push_rounded, right_of, unit};
use crate::maze::{Color, Layer, Move};
use crate::render::canvas::Pen;

/// Shares of a cell.
struct Look {
    width: f32,
    first_lane: f32,
    arrow: f32,
}

impl Drawing<'_> {
    pub(super) fn lines(&mut self) {
        let (scene, palette) = (self.scene, &self.scene.palette);
        // The whole line decides, so that it does not change its look as an animation draws it.
        if let (Some(route), Some(whole)) = (scene.route, scene.outcome.route()) {
            let look = if retraces(scene.maze, &whole.moves) {
                Look { width: 0.085, first_lane: 0.11, arrow: 0.24 }
            } else {
                Look {
                    width: if self.unit < 20.0 { 0.3 } else { 0.15 },
                    first_lane: 0.0,
                    arrow: if self.unit < 20.0 { 0.0 } else { 0.36 },
                }
            };
            self.line(route, palette.route, &look);
        }
        if let (Some(walk), Some(whole)) = (scene.walk, &scene.outcome.puzzle.walk) {
            let first_lane = match (scene.route, retraces(scene.maze, whole)) {
                (Some(_), _) => 0.22,
                (None, true) => 0.11,
                (None, false) => 0.0,
            };
            self.line(walk, palette.walk, &Look { width: 0.055, first_lane, arrow: 0.2 });
        }
    }

    fn line(&mut self, moves: &[Move], color: Color, look: &Look) {
        let spacing = ((0.44 - look.first_lane) / 2.0).min(0.14);
        let lanes =
            Lanes { first: look.first_lane * self.unit, spacing: spacing * self.unit, cell: self.unit };
        let arrow_every = (110.0 / self.unit).round().clamp(2.0, 8.0) as usize;
        let line = Line::new(self.scene.maze, moves, &lanes, arrow_every, |cell| self.center(cell));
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
        if look.arrow * self.unit >= 3.5 {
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

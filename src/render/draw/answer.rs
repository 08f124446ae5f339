//! The stops of an answer, and the trails of the pieces.

use tiny_skia::{PathBuilder, Point};

use super::Drawing;
use super::shapes::{push_arrowhead, push_rounded};
use super::strands::{Lanes, Line};
use super::tokens::Letter;
use crate::render::fonts::FontWeight;
use crate::render::frame::{Dash, Pen};
use crate::render::scene::{Pass, Token, Track};

/// How much of its colour a piece has where its trail ends.
const FAINT: f32 = 0.4;

impl Drawing<'_> {
    /// A number stands in the middle of an empty cell, and otherwise in its top right corner.
    pub(super) fn stops(&mut self) {
        let last_pieces = self.scene.last_pieces();
        for (cell, numbers) in self.scene.stops() {
            let (center, color) = (self.center(cell), self.scene.palette.route);
            if self.is_occupied(cell) || last_pieces.iter().any(|it| it.0 == cell) {
                let half_width =
                    (self.typeface.width(&numbers, FontWeight::Bold) * 0.125 + 0.07).clamp(0.17, 0.47);
                let corner = Point::from_xy(self.unit * (0.48 - half_width), self.unit * -0.31);
                self.tag(center + corner, &numbers, color);
            } else {
                let scale = if numbers.len() > 2 { 1.0 } else { 1.35 };
                self.at_scale(self.unit * scale, |drawing| drawing.tag(center, &numbers, color));
            }
        }
    }

    pub(super) fn trails(&mut self) {
        let scene = self.scene;
        let Some(trails) = &scene.answer.trails else { return };
        for (cell, token) in scene.last_pieces() {
            let (center, drawn) = (self.center(cell), self.frame.shapes.len());
            self.at_scale(self.unit * 0.85, |it| {
                it.token(center, &Token { icon: None, ..token }, Letter::Shown);
            });
            for (_, color) in &mut self.frame.shapes[drawn..] {
                *color = color.faded(FAINT);
            }
        }
        // A car faces the way that it goes, and needs no arrowhead for that.
        let is_told = |piece| trails.are_first_steps && self.scene.shows_heading(piece);
        let untold: Vec<_> = trails.tracks.iter().filter(|it| !is_told(it.0)).collect();
        for (piece, track) in untold {
            self.trail(*piece, track, trails.are_first_steps);
        }
    }

    /// A dashed line, with an arrowhead on each step. It keeps to the right of the walker's.
    fn trail(&mut self, piece: usize, track: &Track, is_only_head: bool) {
        let (scene, color) = (self.scene, self.scene.color_of_trail(piece));
        let is_shared = |pass: &Pass| {
            track.traffic().over(pass) > 1 || scene.tracks().any(|(line, _)| line.traffic().over(pass) > 0)
        };
        let offset = |pass: &Pass| match pass.lane {
            0 if is_only_head || !is_shared(pass) => Some(0.0),
            0 => Some(0.2),
            _ => None,
        };
        let lanes = Lanes { offset: &offset, cell: self.unit };
        let line = Line::new(track, &lanes, 1, &scene.board.geometry, |point| self.layout.pixel(point));
        let (mut strands, mut heads) = (PathBuilder::new(), PathBuilder::new());
        let jumps = line.jumps.iter().map(|ends| &ends[..]);
        for strand in line.strands.iter().map(Vec::as_slice).chain(jumps).filter(|_| !is_only_head) {
            push_rounded(&mut strands, strand, self.unit * 0.3);
        }
        for &[at, direction] in &line.steps {
            push_arrowhead(&mut heads, at, direction, self.unit * 0.22);
        }
        self.frame.stroke(
            strands.finish(),
            color,
            Pen { width: (self.unit * 0.055).max(1.0), dash: Dash::Dashed },
        );
        self.frame.fill(heads.finish(), color);
    }
}

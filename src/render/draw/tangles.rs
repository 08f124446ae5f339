//! A line that doubles back many times, as one among boxes does.
//!
//! Each pass has a lane of its own. The colour changes along the way, and numbers count the moves.

use tiny_skia::{PathBuilder, Point};

use super::shapes::{along, push_arrowhead, push_rounded, unit};
use super::strands::{Lanes, Line};
use super::tracks::Weight;
use super::{Drawing, LEAST_TEXT};
use crate::model::palette::contrasting;
use crate::model::puzzle::{Color, Ink};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Dash, Lettering, Pen};
use crate::render::scene::{Gait, Pass, Track};

/// How far from the middle of a cell the lanes reach, as a share of it.
const REACH: f32 = 0.46;
const MOST_NUMBERS: usize = 8;

impl Drawing<'_> {
    pub(super) fn tangled_line(&mut self, track: &Track) {
        let (traffic, length) = (track.traffic(), track.whole().steps().len());
        let pitch = (REACH / f32::from(traffic.busiest())).min(0.17);
        let width = (pitch * 0.55 * self.unit).max(1.0);
        let own = if self.scene.lines.route.is_some() { Ink::Route } else { Ink::Walk };
        let (chosen, palette) = (self.scene.style.colors.get(&own), &self.scene.palette);
        let color =
            |moves: usize| chosen.copied().unwrap_or_else(|| palette.progress(moves as f64 / length as f64));
        let others = |pass: &Pass| (pass.gait != Gait::Walk).then_some(0.0);
        self.line(
            track,
            color(length / 2),
            &Weight { width: pitch * 0.55, arrow: 0.26 },
            Dash::Solid,
            &others,
        );

        let offset = |pass: &Pass| (pass.gait == Gait::Walk).then(|| (f32::from(pass.lane) + 0.5) * pitch);
        let lanes = Lanes { offset: &offset, cell: self.unit };
        let line = Line::new(track, &lanes, 1, &self.scene.board.geometry, |point| self.layout.pixel(point));
        let bends: Vec<_> = line.strands.iter().flat_map(|strand| bends(strand)).collect();
        let span = |[from, corner, to]: &[Point; 3]| from.distance(*corner) + corner.distance(*to);
        let (whole, mut drawn) = (bends.iter().map(span).sum::<f32>(), 0.0);
        for bend in &bends {
            let mut path = PathBuilder::new();
            push_rounded(&mut path, bend, self.unit * 0.2);
            let moves = (drawn + span(bend) / 2.0) / whole * track.steps() as f32;
            self.frame.stroke(path.finish(), color(moves as usize), Pen::solid(width));
            drawn += span(bend);
        }

        let every = (0..)
            .map(|rank| [5, 10, 20][rank % 3] * 10_usize.pow(rank as u32 / 3))
            .find(|every| length / every <= MOST_NUMBERS);
        for &(before, [at, direction]) in
            line.steps.iter().filter(|step| step.0 % 3 == 0 && pitch * self.unit >= 3.0)
        {
            let mut head = PathBuilder::new();
            push_arrowhead(&mut head, at, direction, pitch * 1.5 * self.unit);
            self.frame.fill(head.finish(), color(before));
        }
        let mut numbered: Vec<Point> = Vec::new();
        for &(before, [at, _]) in
            line.steps.iter().filter(|step| every.is_some_and(|every| (step.0 + 1) % every == 0))
        {
            if numbered.iter().all(|other| other.distance(at) > self.unit * 0.35) {
                numbered.push(at);
                self.move_number(at, before + 1, color(before));
            }
        }
    }

    fn move_number(&mut self, center: Point, number: usize, color: Color) {
        let (text, size) = (number.to_string(), self.unit * 0.2);
        if size >= LEAST_TEXT {
            let half_width = (self.typeface.width(&text, FontWeight::Bold) / 2.0 + 0.15).max(0.65) * size;
            let plate = super::shapes::rounded_box(center, half_width, size * 0.65, size * 0.65);
            self.shape(plate, color, Some((self.scene.palette.floor, 0.02)));
            let lettering = Lettering::centered(&text, center.x, center.y, size);
            self.frame.text(Lettering { weight: FontWeight::Bold, ..lettering }, contrasting(color));
        }
    }
}

/// A strand cut in the middle of each straight part, so that each piece has one corner.
fn bends(strand: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    let halfway = |from: Point, to: Option<&Point>| {
        to.map_or(from, |&to| along(from, unit(to - from), from.distance(to) / 2.0))
    };
    strand.iter().enumerate().map(move |(index, &corner)| {
        [halfway(corner, strand.get(index.wrapping_sub(1))), corner, halfway(corner, strand.get(index + 1))]
    })
}

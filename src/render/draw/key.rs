//! The key: a sample of each thing, and its meaning.

use tiny_skia::{PathBuilder, Point};

use super::Drawing;
use super::shapes::rounded_box;
use crate::model::palette::Highlight;
use crate::model::puzzle::Color;
use crate::render::draw::tokens::Letter;
use crate::render::fonts::FontWeight;
use crate::render::frame::{Anchor, Dash, Lettering, Pen};
use crate::render::layout::{PlacedEntry, SAMPLE_SIDE};
use crate::render::scene::{Reached, Sample};

impl Drawing<'_> {
    pub(super) fn key(&mut self, entries: &[PlacedEntry]) {
        let ink = self.scene.palette.text_on(self.scene.palette.background);
        let side = self.layout.metrics.small_size * SAMPLE_SIDE;
        for PlacedEntry { entry, sample_x, text_x, y, text_size } in entries {
            let center = Point::from_xy(sample_x + side / 2.0, *y);
            self.at_scale(side, |drawing| drawing.sample(&entry.sample, center));
            let meaning = Lettering::centered(&entry.meaning, *text_x, *y, *text_size);
            self.frame.text(Lettering { anchor: Anchor::Start, ..meaning }, ink);
        }
    }

    fn sample(&mut self, sample: &Sample, center: Point) {
        let (palette, unit) = (&self.scene.palette, self.unit);
        let (floor, at) = (palette.floor, |right: f32| Point::from_xy(center.x + right * unit, center.y));
        match *sample {
            Sample::Token(token) => self.token(center, &token, Letter::Shown),
            Sample::Outline(color, dash) => {
                let half = unit * 0.42;
                self.frame.stroke(
                    rounded_box(center, half, half, 0.0),
                    color,
                    Pen { width: unit * 0.1, dash },
                );
            }
            Sample::Wall(color) | Sample::Shade(color) | Sample::Search(Reached::Expanded, color) => {
                self.swatch(center, color);
            }
            Sample::Search(Reached::Frontier, color) => {
                self.swatch(center, color);
                if self.scene.explored.search.is_some() {
                    self.frontier_outline(center);
                }
            }
            Sample::Highlight(highlight, color) => {
                self.swatch(center, color);
                self.hatch((highlight == Highlight::Trap).then_some(center));
            }
            Sample::Icon(ref icon, _) => self.icon(icon, center, unit),
            Sample::BrokenWall => {
                self.swatch(center, palette.rubble());
                self.cracks(vec![center]);
            }
            Sample::Ground { color, pattern, ref text } => {
                self.swatch(center, color);
                let mut path = PathBuilder::new();
                if let Some(pattern) = pattern {
                    self.push_pattern(&mut path, center, pattern);
                }
                self.patterns(path, color, false);
                if let Some(text) = text {
                    self.in_middle(center, text, color);
                }
            }
            Sample::Route(color) => self.stretch(center, color, 0.17, Dash::Solid, 0.0),
            Sample::Rival(color) => self.stretch(center, color, 0.1, Dash::Dashed, 0.0),
            Sample::Walk(color) => self.stretch(center, color, 0.07, Dash::Solid, 0.0),
            Sample::Jump(color) => self.stretch(center, color, 0.1, Dash::Dotted, 0.3),
            Sample::Leap(color) => self.stretch(center, color, 0.09, Dash::Solid, 0.6),
            Sample::Action(color) => self.at_scale(unit * 1.9, |it| it.tag(center, "…", color)),
            Sample::Stop(color) => self.at_scale(unit * 1.9, |it| it.tag(center, "1", color)),
            Sample::Trail(color) => self.stretch(center, color, 0.08, Dash::Dashed, 0.0),
            Sample::Collision => self.at_scale(unit * 1.9, |drawing| drawing.cross(center)),
            Sample::Bump => self.at_scale(unit * 2.2, |drawing| drawing.bump(center)),
            Sample::Parent => {
                self.swatch(center, floor);
                self.at_scale(unit * 1.6, |drawing| drawing.arrows(&[[at(0.32), at(-0.32)]]));
            }
            Sample::Number(text, corner) => {
                self.swatch(center, floor);
                match corner {
                    Some(corner) => self.in_corner(center, corner, text, unit * 0.5, floor),
                    None => self.in_middle(center, text, floor),
                }
            }
        }
    }

    fn swatch(&mut self, center: Point, color: Color) {
        let (half, palette) = (self.unit / 2.0, &self.scene.palette);
        let edge = palette.text_on(palette.background).faded(0.3).over(palette.background);
        self.shape(rounded_box(center, half, half, self.unit * 0.06), color, Some((edge, 0.02)));
    }

    fn in_middle(&mut self, center: Point, text: &str, ground: Color) {
        let size = self.unit * (0.85 / self.typeface.width(text, FontWeight::Regular)).min(0.55);
        self.frame
            .text(Lettering::centered(text, center.x, center.y, size), self.scene.palette.text_on(ground));
    }

    /// A piece of a line. Its `width` and how far it `bends` are shares of a cell.
    fn stretch(&mut self, center: Point, color: Color, width: f32, dash: Dash, bends: f32) {
        let (reach, rise, mut path) = (self.unit * 0.43, self.unit * bends, PathBuilder::new());
        path.move_to(center.x - reach, center.y + rise / 4.0);
        path.quad_to(center.x, center.y - rise * 0.75, center.x + reach, center.y + rise / 4.0);
        self.frame.stroke(path.finish(), color, Pen { width: width * self.unit, dash });
    }
}

//! The route and the walk.

use tiny_skia::{PathBuilder, Point};

use super::shapes::{along, circle, push_arrowhead, push_rounded, right_of, rounded_box, segments, unit};
use super::strands::{Lanes, Line};
use super::{Drawing, LEAST_TEXT};
use crate::model::board::Step;
use crate::model::palette::contrasting;
use crate::model::puzzle::{Color, Layer, Quantity};
use crate::render::fonts::FontWeight;
use crate::render::frame::{Dash, Lettering, Pen};
use crate::render::scene::{Collision, Pass, Track};

/// The lanes of a line's first three passes, as shares of a cell to the right of the middle.
const SHARED: [f32; 3] = [0.13, 0.27, 0.41];
const ABREAST: [f32; 3] = [0.0, 0.22, -0.22];
const BESIDE_ROUTE: [f32; 3] = [0.24, 0.34, 0.44];
const AROUND_ROUTE: [f32; 3] = [0.25, -0.25, 0.39];

/// Any later pass is not drawn.
fn lane(lanes: [f32; 3], pass: &Pass) -> Option<f32> {
    lanes.get(usize::from(pass.lane)).copied()
}

/// Shares of a cell.
struct Weight {
    width: f32,
    arrow: f32,
}

impl Weight {
    fn around(width: f32) -> Self {
        Self { width, arrow: (0.13 + 1.5 * width).min(0.8) }
    }
}

impl Drawing<'_> {
    /// Of the lines beside the route.
    fn light_weight(&self) -> Weight {
        let chosen = self.scene.style.quantity(Quantity::LineWidth);
        Weight::around(chosen.map_or(0.06, |width| (0.4 * width as f32 / self.unit).min(0.12)))
    }

    pub(super) fn lines(&mut self) {
        let scene = self.scene;
        let chosen =
            scene.style.quantity(Quantity::LineWidth).map(|width| (width as f32 / self.unit).min(0.8));
        let on_route = |pass: &Pass| scene.drawn_route().map_or(0, |route| route.traffic().over(pass));
        if let Some(rival) = &scene.lines.rival {
            let weight = Weight { width: self.light_weight().width * 1.5, arrow: 0.0 };
            self.line(rival, scene.palette.rival(), &weight, Dash::Dashed, &|pass| {
                (on_route(pass) == 0).then_some(0.0)
            });
        }
        if let Some(route) = scene.drawn_route() {
            let weight = if let Some(width) = chosen {
                let width = if route.traffic().retraces() { width.min(0.14) } else { width };
                Weight::around(width)
            } else if scene.shows(Layer::Stops) {
                Weight { width: 0.06, arrow: 0.2 }
            } else if scene.corner_digits().is_some() {
                Weight { width: 0.09, arrow: 0.0 }
            } else if route.traffic().retraces() {
                Weight { width: 0.1, arrow: 0.26 }
            } else if self.unit < 12.0 {
                Weight { width: 0.42, arrow: 0.0 }
            } else if self.unit <= 20.0 {
                Weight { width: 0.28, arrow: 0.62 }
            } else {
                Weight { width: 0.15, arrow: 0.36 }
            };
            let offset = |pass: &Pass| if on_route(pass) > 1 { lane(SHARED, pass) } else { Some(0.0) };
            self.line(route, scene.palette.route, &weight, Dash::Solid, &offset);
        }
        if let Some(walk) = &scene.lines.walk {
            let offset = |pass: &Pass| match (on_route(pass), walk.traffic().over(pass)) {
                (0, 1) => Some(0.0),
                (0, _) if walk.traffic().opposes(pass) => lane(SHARED, pass),
                (0, _) => lane(ABREAST, pass),
                _ if walk.traffic().opposes(pass) => lane(BESIDE_ROUTE, pass),
                _ => lane(AROUND_ROUTE, pass),
            };
            self.line(walk, scene.palette.walk, &self.light_weight(), Dash::Solid, &offset);
        }
    }

    fn line(
        &mut self,
        track: &Track,
        color: Color,
        weight: &Weight,
        dash: Dash,
        offset: &dyn Fn(&Pass) -> Option<f32>,
    ) {
        let lanes = Lanes { offset, cell: self.unit };
        let fineness = self
            .scene
            .style
            .dpi()
            .filter(|_| self.scene.style.is_on_paper())
            .map_or(1.0, |dpi| dpi as f32 / 96.0);
        let arrow_every = (110.0 * fineness / self.unit).round().clamp(3.0, 9.0) as usize;
        let mut line = Line::new(track, &lanes, arrow_every, &self.scene.board.geometry, |point| {
            self.layout.pixel(point)
        });
        if self.scene.drawn_route().is_some_and(|route| std::ptr::eq(route, track)) {
            self.run_through_openings(track, &mut line);
        }
        let width = (weight.width * self.unit).max(1.0);

        let [mut strands, mut jumps, mut leaps, mut arrows] = std::array::from_fn(|_| PathBuilder::new());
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
        for &[from, to] in &line.leaps {
            let (length, ahead) = (from.distance(to), unit(to - from));
            let bend = along(
                along(from, ahead, length / 2.0),
                right_of(ahead),
                -(length * 0.3).min(self.unit * 0.8),
            );
            leaps.move_to(from.x, from.y);
            leaps.quad_to(bend.x, bend.y, to.x, to.y);
            let crest = along(bend, right_of(ahead), (length * 0.15).min(self.unit * 0.4));
            push_arrowhead(&mut arrows, crest, ahead, weight.arrow.min(0.3) * self.unit);
        }
        for landing in &line.landings {
            leaps.push_circle(landing.x, landing.y, width * 0.3);
        }
        // Numbers and parents leave no room for arrows, and show the direction themselves.
        if weight.arrow * self.unit >= 3.5
            && self.scene.middle_digits().is_none()
            && !self.scene.shows(Layer::Parents)
        {
            for &[at, direction] in &line.arrows {
                push_arrowhead(&mut arrows, at, direction, weight.arrow * self.unit);
            }
        }

        let (strands, arrows) = (strands.finish(), arrows.finish());
        // On a heat map, no one colour stands out everywhere without an edge.
        if self.scene.shows(Layer::Heat) {
            let (edge, casing) = ((self.unit * 0.07).max(1.5), self.scene.palette.floor);
            self.frame.stroke(strands.clone(), casing, Pen::solid(width + edge));
            self.frame.stroke(arrows.clone(), casing, Pen::solid(edge));
        }
        let dotted = Pen { width: width.min(self.unit * 0.1), dash: Dash::Dotted };
        self.frame.stroke(jumps.finish(), color, dotted);
        self.frame.stroke(strands, color, Pen { width, dash });
        self.frame.stroke(leaps.finish(), color, Pen::solid(width.min(self.unit * 0.09).max(1.2)));
        self.frame.fill(arrows, color);
        for &(center, step) in &line.actions {
            // At the top of the cell, so that any mark stays in sight.
            let name = self.scene.name_of_action(step).unwrap_or_default();
            self.tags.push((Point::from_xy(center.x, center.y - self.unit * 0.32), name, color));
        }
        // The two ends of a climb bear the same number.
        for (ends, letter) in line.climbs.iter().zip(('1'..='9').chain('A'..='Z').cycle()) {
            let corner = Point::from_xy(self.unit * -0.3, self.unit * 0.3);
            for &center in ends {
                self.tags.push((center + corner, letter.to_string(), color));
            }
        }
    }

    /// The walk goes on as far as what stops it.
    pub(super) fn collision(&mut self) {
        let Some(Collision { from, step }) = self.scene.lines.collision else { return };
        let (center, ahead) = (
            self.center(from),
            self.direction(from, if step.short().has_direction() { step.short() } else { Step::UP_RIGHT }),
        );
        let (begin, end) =
            (if self.scene.is_start(from) { 0.33 } else { 0.0 }, along(center, ahead, self.unit * 0.5));
        let stub = segments([[along(center, ahead, self.unit * begin), end]]);
        self.frame.stroke(stub, self.scene.palette.walk, Pen::solid(self.unit * self.light_weight().width));
        self.cross(end);
    }

    pub(super) fn bumps_and_heading(&mut self) {
        for &(Collision { from, step }, _) in &self.scene.lines.bumps {
            let ahead = self
                .direction(from, if step.short().has_direction() { step.short() } else { Step::UP_RIGHT });
            self.bump(along(self.center(from), ahead, self.unit * 0.45));
        }
        if let Some((cell, heading)) = self.scene.now.heading {
            let (ahead, mut nose) = (unit(self.direction(cell, heading)), PathBuilder::new());
            push_arrowhead(
                &mut nose,
                along(self.center(cell), ahead, self.unit * 0.38),
                ahead,
                self.unit * 0.32,
            );
            self.shape(nose.finish(), self.scene.palette.walk, Some((self.scene.palette.floor, 0.03)));
        }
    }

    /// A small burst.
    pub(super) fn bump(&mut self, center: Point) {
        let spike = |rank: u8| {
            let ((sine, cosine), reach) = (
                (f32::from(rank) * std::f32::consts::TAU / 16.0).sin_cos(),
                [0.18, 0.09][usize::from(rank % 2)],
            );
            (cosine * reach, sine * reach)
        };
        let burst = super::tokens::polygon(
            center,
            Point::from_xy(1.0, 0.0),
            self.unit,
            &(0..16).map(spike).collect::<Vec<_>>(),
        );
        self.shape(burst, self.scene.palette.alarm(), Some((self.scene.palette.floor, 0.02)));
    }

    pub(super) fn cross(&mut self, center: Point) {
        let (palette, arm) = (&self.scene.palette, self.unit * 0.08);
        self.shape(circle(center, self.unit * 0.2), palette.alarm(), Some((palette.floor, 0.04)));
        let arms = [1.0, -1.0]
            .map(|slope| [arm, -arm].map(|reach| along(center, Point::from_xy(1.0, slope), reach)));
        self.frame.stroke(segments(arms), contrasting(palette.alarm()), Pen::solid(arm * 0.7));
    }

    pub(super) fn tags_of_lines(&mut self) {
        for (center, text, color) in std::mem::take(&mut self.tags) {
            self.tag(center, &text, color);
        }
    }

    /// A short text on a rounded plate, no wider than a cell.
    pub(super) fn tag(&mut self, center: Point, text: &str, color: Color) {
        let (ems, half_height) = (self.typeface.width(text, FontWeight::Bold), self.unit * 0.17);
        let size = self.unit * (0.8 / ems).min(0.25);
        let half_width = (ems * size / 2.0 + self.unit * 0.07).max(half_height);
        let fill = if self.scene.palette.is_grey() { self.scene.palette.text } else { color };
        self.shape(
            rounded_box(center, half_width, half_height, half_height),
            fill,
            Some((self.scene.palette.floor, 0.03)),
        );
        if size >= LEAST_TEXT {
            let lettering = Lettering::centered(text, center.x, center.y, size);
            self.frame.text(Lettering { weight: FontWeight::Bold, ..lettering }, contrasting(fill));
        }
    }
}

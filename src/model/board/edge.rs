//! The lines and arcs that bound cells.

use std::f64::consts::TAU;

/// `[x, y]`, in cells.
pub type Point = [f64; 2];

/// Angles run clockwise from twelve o'clock, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Line([Point; 2]),
    Arc { hub: Point, radius: f64, angles: [f64; 2] },
}

impl Edge {
    pub fn on_circle([x, y]: Point, radius: f64, angle: f64) -> Point {
        [x + radius * angle.sin(), y - radius * angle.cos()]
    }

    /// The point at a share of the way along it.
    pub fn at(&self, share: f64) -> Point {
        let between = |from: f64, to: f64| from + (to - from) * share;
        match *self {
            Self::Line([from, to]) => [between(from[0], to[0]), between(from[1], to[1])],
            Self::Arc { hub, radius, angles: [from, to] } => Self::on_circle(hub, radius, between(from, to)),
        }
    }

    /// The direction in which it runs there, of length 1.
    pub fn tangent(&self, share: f64) -> Point {
        match *self {
            Self::Line([from, to]) => [0, 1].map(|axis| (to[axis] - from[axis]) / self.length()),
            Self::Arc { angles: [from, to], .. } => {
                let angle = from + (to - from) * share;
                [angle.cos(), angle.sin()].map(|part| part * (to - from).signum())
            }
        }
    }

    pub fn length(&self) -> f64 {
        match *self {
            Self::Line([from, to]) => (to[0] - from[0]).hypot(to[1] - from[1]),
            Self::Arc { radius, angles: [from, to], .. } => radius * (to - from).abs(),
        }
    }

    /// From a point to the nearest point of the edge.
    pub fn distance(&self, [x, y]: Point) -> f64 {
        let share = match *self {
            Self::Line([from, to]) => {
                let [right, down] = [to[0] - from[0], to[1] - from[1]];
                ((x - from[0]) * right + (y - from[1]) * down) / (right * right + down * down)
            }
            Self::Arc { hub, angles: [from, to], .. } => {
                let past_middle = (x - hub[0]).atan2(hub[1] - y) - from.midpoint(to);
                0.5 + ((past_middle + TAU / 2.0).rem_euclid(TAU) - TAU / 2.0) / (to - from)
            }
        };
        let nearest = self.at(share.clamp(0.0, 1.0));
        ((nearest[0] - x).powi(2) + (nearest[1] - y).powi(2)).sqrt()
    }

    /// How many equal parts it must be cut into, so that none turns by more than `angle`.
    pub fn parts(&self, angle: f64) -> usize {
        match self {
            Self::Line(_) => 1,
            Self::Arc { angles: [from, to], .. } => ((to - from).abs() / angle).ceil().max(1.0) as usize,
        }
    }
}

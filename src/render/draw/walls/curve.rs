//! An outline that has been widened, with its corners rounded.

use tiny_skia::Point;

use super::outline::Side;
use crate::render::draw::shapes::{along, right_of, unit};

/// A corner of fewer radians is a bend in a curve, and is rounded as widely as its sides allow.
const GENTLE: f32 = 0.7;
const WIDEST_BEND: f32 = 0.6;

/// In cells.
#[derive(Clone, Copy)]
pub struct Rounding {
    /// How far the curve lies outside the outline.
    pub reach: f32,
    /// The radius where a wall sticks out, and where the floor does.
    pub tip: f32,
    pub nook: f32,
}

/// A quadratic curve round a corner. A straight line leads from its end to the next one.
#[derive(Clone, Copy)]
pub struct Bend {
    pub points: [Point; 3],
    /// Whether the line before it, and the line after it, face the floor.
    pub faces_floor: [bool; 2],
}

/// A point on a curve, with the direction that leads away from the wall.
#[derive(Clone, Copy)]
pub struct Stop {
    pub at: Point,
    pub outward: Point,
}

struct Corner {
    at: Point,
    /// How much of each side its bend would like to take.
    cut: f32,
    faces_floor: [bool; 2],
}

impl Rounding {
    pub fn curve(self, outline: &[Side]) -> Vec<Bend> {
        let pairs = outline.iter().zip(outline.iter().cycle().skip(1));
        let corners: Vec<_> = pairs.flat_map(|(side, next)| self.corners(side, next)).collect();
        let bend = |(index, corner): (usize, &Corner)| {
            let [before, after] =
                [corners.len() - 1, 1].map(|ahead| corners[(index + ahead) % corners.len()].at);
            let cut = corner.cut.min(corner.at.distance(before).min(corner.at.distance(after)) / 2.0);
            let [enter, leave] = [before, after].map(|other| along(corner.at, unit(other - corner.at), cut));
            Bend { points: [enter, corner.at, leave], faces_floor: corner.faces_floor }
        };
        corners.iter().enumerate().map(bend).collect()
    }

    /// The end of a thin wall has two.
    fn corners(self, side: &Side, next: &Side) -> impl Iterator<Item = Corner> + use<> {
        let (turn, [before, after]) = (side.turn(next), [side, next].map(|it| -right_of(it.direction())));
        let radius = if turn > 0.0 { self.tip } else { self.nook };
        let cut = if turn.abs() < GENTLE { WIDEST_BEND } else { radius * (turn.abs().min(2.0) / 2.0).tan() };
        let mitred = |one: Point, other: Point, faces_floor| Corner {
            at: along(side.to, one + other, self.reach / (1.0 + one.dot(other)).max(0.3)),
            cut,
            faces_floor,
        };
        let (tip, both) = (unit(side.direction() - next.direction()), side.faces_floor && next.faces_floor);
        let corners = if turn > 2.6 {
            [
                Some(mitred(before, tip, [side.faces_floor, both])),
                Some(mitred(tip, after, [both, next.faces_floor])),
            ]
        } else {
            [Some(mitred(before, after, [side.faces_floor, next.faces_floor])), None]
        };
        corners.into_iter().flatten()
    }
}

/// Points all the way round a curve, evenly and about `spacing` apart.
pub fn stops(curve: &[Bend], spacing: f32) -> Vec<Stop> {
    let on_bend = |&Bend { points: [enter, corner, leave], .. }: &Bend| {
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| between(between(enter, corner, share), between(corner, leave, share), share))
    };
    let points: Vec<_> = curve.iter().flat_map(on_bend).collect();
    let parts =
        || points.iter().zip(points.iter().cycle().skip(1)).map(|(&from, &to)| (from, to, from.distance(to)));
    let whole: f32 = parts().map(|part| part.2).sum();
    let spacing = (whole / (whole / spacing).round().max(5.0)).max(0.01);
    let (mut stops, mut due) = (Vec::new(), spacing / 2.0);
    for (from, to, length) in parts() {
        while due < length {
            stops.push(Stop { at: between(from, to, due / length), outward: -right_of(unit(to - from)) });
            due += spacing;
        }
        due -= length;
    }
    stops
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    along(from, to - from, share)
}

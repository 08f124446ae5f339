//! The shape of a route or a walk.
//!
//! Where a line shares a stretch, with itself or with another, it keeps to the right like traffic,
//! and moves out one more lane each time it goes the same way again. So every pass stays visible.

use tiny_skia::Point;

use super::shapes::{along, right_of, unit};
use crate::board::{Cell, Step};
use crate::render::scene::{Gait, Pass, Track};

/// Farther from the middle than this share of a cell, an arrow would touch the line beside it.
const ARROWED: f32 = 0.2;

#[derive(Default)]
pub struct Line {
    pub strands: Vec<Vec<Point>>,
    pub jumps: Vec<[Point; 2]>,
    pub leaps: Vec<[Point; 2]>,
    pub actions: Vec<(Point, Step)>,
    /// The middle and the direction of some steps.
    pub arrows: Vec<[Point; 2]>,
}

pub struct Lanes<'a> {
    /// How far to the right a step lies, as a share of a cell. Without one, it is not drawn.
    pub offset: &'a dyn Fn(&Pass) -> Option<f32>,
    /// In pixels.
    pub cell: f32,
}

#[derive(Clone, Copy)]
struct StrandPart {
    to: Point,
    direction: Point,
    offset: f32,
}

impl StrandPart {
    fn beside(self, point: Point) -> Point {
        along(point, right_of(self.direction), self.offset)
    }
}

impl Line {
    pub fn new(track: &Track, lanes: &Lanes, arrow_every: usize, center: impl Fn(Cell) -> Point) -> Self {
        let mut line = Self::default();
        let mut previous: Option<StrandPart> = None;
        let mut following = 0;
        for pass @ &Pass { index, .. } in track.passes() {
            let Some(offset) = (lanes.offset)(pass) else { continue };
            let (from, to) = (center(pass.from), center(pass.to));
            if std::mem::replace(&mut following, index + 1) != index
                || matches!(pass.gait, Gait::Jump | Gait::Leap)
            {
                line.end(previous.take());
            }
            match pass.gait {
                Gait::Walk => {}
                _ if pass.lane > 0 => continue,
                Gait::Jump => line.jumps.push([from, to]),
                Gait::Leap => line.leaps.push([from, to]),
                Gait::Action => line.actions.push((from, pass.step)),
            }
            if pass.gait != Gait::Walk {
                continue;
            }
            let next = StrandPart { to, direction: unit(to - from), offset: offset * lanes.cell };
            match (previous.replace(next), line.strands.last_mut()) {
                (Some(previous), Some(strand)) => turn(strand, previous, next, lanes.cell),
                _ => line.strands.push(vec![next.beside(from)]),
            }
            // Counted from the end, so that the last step has one. The first would crowd the start.
            let is_due = (track.steps() - 1 - index).is_multiple_of(arrow_every) && index > 0;
            if is_due && next.offset.abs() <= ARROWED * lanes.cell {
                line.arrows.push([
                    next.beside(along(from, next.direction, from.distance(to) * 0.45)),
                    next.direction,
                ]);
            }
        }
        line.end(previous);
        line
    }

    fn end(&mut self, last: Option<StrandPart>) {
        if let (Some(last), Some(strand)) = (last, self.strands.last_mut()) {
            strand.push(last.beside(last.to));
        }
    }
}

/// Adds the points that join two steps in the cell between them.
fn turn(strand: &mut Vec<Point>, from: StrandPart, to: StrandPart, cell: f32) {
    let sine = from.direction.cross(to.direction);
    let ahead = |share: f32| along(from.to, from.direction, share * cell);
    if sine.abs() > 0.1 {
        // Where the two lanes cross.
        let shift = (from.offset * from.direction.dot(to.direction) - to.offset) / sine;
        strand.push(from.beside(along(from.to, from.direction, shift)));
    } else if from.direction.dot(to.direction) < 0.0 {
        strand.extend([from.beside(ahead(0.15)), to.beside(ahead(0.15))]);
    } else if from.offset != to.offset {
        strand.extend([from.beside(ahead(-0.25)), to.beside(ahead(0.25))]);
    }
}

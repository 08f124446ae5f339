//! The shape of a route or a walk.
//!
//! Where a line shares a stretch, with itself or with another, it keeps to the right like traffic,
//! and moves out one more lane each time it goes the same way again. So every pass stays visible.

use tiny_skia::Point;

use super::bridges::RAIL;
use super::shapes::{along, right_of, unit};
use crate::model::board::{Geometry, Step};
use crate::render::scene::{Gait, Pass, Track};

/// Farther from the middle than this share of a cell, an arrow would touch the line beside it.
const ARROWED: f32 = 0.2;
/// How far a line runs from a cell's centre through a joined side, in cells.
const WRAPPED: f32 = 0.6;
/// How far from a bridge's middle a line that goes beneath it stops, so that its round end clears the rail.
const HIDDEN: f32 = RAIL + 0.15;

#[derive(Default)]
pub struct Line {
    pub strands: Vec<Vec<Point>>,
    pub jumps: Vec<[Point; 2]>,
    /// A leap through joined sides has a part on either side.
    pub leaps: Vec<[Point; 2]>,
    pub landings: Vec<Point>,
    /// Where it leaves one level, and where it arrives on another.
    pub climbs: Vec<[Point; 2]>,
    pub actions: Vec<(Point, Step)>,
    /// The middle and the direction of some steps.
    pub arrows: Vec<[Point; 2]>,
    /// The same, for every step through a side.
    pub steps: Vec<[Point; 2]>,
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
    pub fn new(
        track: &Track,
        lanes: &Lanes,
        arrow_every: usize,
        geometry: &Geometry,
        pixel: impl Fn([f64; 2]) -> Point,
    ) -> Self {
        let (mut line, mut previous, mut following) = (Self::default(), None, 0);
        let passes = track.passes();
        let walked = |rank: usize, wanted: usize| {
            passes.get(rank).filter(|pass| {
                pass.rank == wanted && pass.gait == Gait::Walk && (lanes.offset)(pass).is_some()
            })
        };
        for (rank, pass @ &Pass { index, .. }) in passes.iter().enumerate() {
            let Some(offset) = (lanes.offset)(pass).map(|share| share * lanes.cell) else { continue };
            let [from, to] = [pass.from, pass.to].map(|cell| pixel(geometry.center(cell)));
            // A branch begins at its fork.
            let is_branch = rank > 0 && passes[rank - 1].to != pass.from;
            if std::mem::replace(&mut following, pass.rank + 1) != pass.rank
                || is_branch
                || matches!(pass.gait, Gait::Jump | Gait::Leap(_) | Gait::Climb)
            {
                line.end(previous.take());
            }
            match pass.gait {
                Gait::Walk => {
                    let before = walked(rank.wrapping_sub(1), pass.rank.wrapping_sub(1))
                        .filter(|_| !is_branch)
                        .map(|pass| pass.from);
                    let way = geometry.way(
                        before,
                        [pass.from, pass.to],
                        walked(rank + 1, pass.rank + 1)
                            .filter(|next| next.from == pass.to)
                            .map(|pass| pass.to),
                    );
                    let pieces = way.windows(2).map(|ends| [pixel(ends[0]), pixel(ends[1])]);
                    let pieces = pieces.filter(|[from, to]| from.distance(*to) > lanes.cell / 1000.0);
                    for ends in pieces.clone() {
                        line.go(
                            &mut previous,
                            in_sight(ends, pass, lanes.cell, unit(ends[1] - ends[0])),
                            offset,
                            lanes.cell,
                        );
                    }

                    let is_last_part = passes.get(rank + 1).is_none_or(|next| next.index > index);
                    let is_due = (track.steps() - 1 - index).is_multiple_of(arrow_every)
                        && rank > 0
                        && is_last_part
                        && pass.is_beneath == [false; 2];
                    let longest = pieces
                        .max_by(|one, other| one[0].distance(one[1]).total_cmp(&other[0].distance(other[1])));
                    if let Some([from, to]) = longest {
                        let part = StrandPart { to, direction: unit(to - from), offset };
                        let middle = [
                            part.beside(along(from, part.direction, from.distance(to) * 0.45)),
                            part.direction,
                        ];
                        line.arrows
                            .extend((is_due && offset.abs() <= ARROWED * lanes.cell).then_some(middle));
                        line.steps.push(middle);
                    }
                }
                Gait::Wrap => {
                    let [right, down] = geometry.direction(pass.from, pass.step);
                    let (ahead, reach) = (Point::from_xy(right as f32, down as f32), WRAPPED * lanes.cell);
                    let [leaves, arrives] = in_sight([from, to], pass, lanes.cell, ahead);
                    line.go(&mut previous, [leaves, along(from, ahead, reach)], offset, lanes.cell);
                    line.end(previous.take());
                    line.steps.push([along(from, ahead, 0.45 * lanes.cell), ahead]);
                    line.go(&mut previous, [along(to, ahead, -reach), arrives], offset, lanes.cell);
                }
                _ if pass.lane > 0 => {}
                Gait::Climb => line.climbs.push([from, to]),
                Gait::Jump => line.jumps.push([from, to]),
                Gait::Leap(offset) => {
                    line.leaps
                        .extend(flight(geometry, pass, offset).into_iter().map(|ends| ends.map(&pixel)));
                    line.landings.push(to);
                }
                Gait::Action => line.actions.push((from, pass.step)),
            }
            if pass.is_beneath[1] {
                line.end(previous.take());
            }
        }
        line.end(previous);
        line
    }

    /// Adds a straight part to the strand that `previous` ends, or begins a strand with it.
    fn go(&mut self, previous: &mut Option<StrandPart>, [from, to]: [Point; 2], offset: f32, cell: f32) {
        let next = StrandPart { to, direction: unit(to - from), offset };
        match (previous.replace(next), self.strands.last_mut()) {
            (Some(previous), Some(strand)) => turn(strand, previous, next, cell),
            _ => self.strands.push(vec![next.beside(from)]),
        }
    }

    fn end(&mut self, last: Option<StrandPart>) {
        if let (Some(last), Some(strand)) = (last, self.strands.last_mut()) {
            strand.push(last.beside(last.to));
        }
    }
}

/// The ends of a pass, without what a bridge hides of it.
fn in_sight([from, to]: [Point; 2], pass: &Pass, cell: f32, ahead: Point) -> [Point; 2] {
    let [begin, end] = pass.is_beneath.map(|is_beneath| if is_beneath { HIDDEN * cell } else { 0.0 });
    [along(from, ahead, begin), along(to, ahead, -end)]
}

/// The parts of a leap's straight line, which is cut wherever it passes joined sides. Points are measured in cells.
fn flight(geometry: &Geometry, pass: &Pass, [down, right]: [isize; 2]) -> Vec<[[f64; 2]; 2]> {
    let from = geometry.center(pass.from);
    if !geometry.wrap().is_any() {
        return vec![[from, geometry.center(pass.to)]];
    }
    let (corner, extent) =
        (geometry.level_corner(geometry.level_and_row(pass.from.row).0), geometry.level_extent());
    let way = [right as f64, down as f64];
    let lap_at =
        |share: f64, axis: usize| ((from[axis] + share * way[axis] - corner[axis]) / extent[axis]).floor();
    let mut cuts = vec![0.0, 1.0];
    for axis in 0..2 {
        let last_lap = lap_at(1.0, axis) as i64;
        let sides =
            (last_lap.min(0) + 1..=last_lap.max(0)).map(|lap| corner[axis] + lap as f64 * extent[axis]);
        cuts.extend(sides.map(|side| (side - from[axis]) / way[axis]));
    }
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let part = |cuts: &[f64]| {
        let middle = f64::midpoint(cuts[0], cuts[1]);
        let point =
            |share| [0, 1].map(|axis| from[axis] + share * way[axis] - lap_at(middle, axis) * extent[axis]);
        [point(cuts[0]), point(cuts[1])]
    };
    cuts.windows(2).map(part).collect()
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
    } else if sine.abs() > 0.002 {
        // A gentle bend, as along a ring.
        strand.push(from.beside(from.to));
    }
}

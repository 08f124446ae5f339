//! The shape of a route or a walk.
//!
//! A line that retraces itself keeps to the right, like traffic, and moves out one more lane each
//! time it goes the same way again. So every pass stays visible.

use rustc_hash::FxHashMap;
use tiny_skia::Point;

use super::shapes::{along, right_of, unit};
use crate::maze::{Cell, Maze, Move};

/// Passes beyond these would not fit in a cell, and are not drawn again.
const LANES: u8 = 3;

#[derive(Default)]
pub struct Line {
    pub strands: Vec<Vec<Point>>,
    pub jumps: Vec<[Point; 2]>,
    /// The middle and the direction of some steps.
    pub arrows: Vec<[Point; 2]>,
}

/// In pixels.
pub struct Lanes {
    pub first: f32,
    pub spacing: f32,
    pub cell: f32,
}

#[derive(Clone, Copy)]
struct Step {
    to: Point,
    direction: Point,
    offset: f32,
}

impl Step {
    fn beside(self, point: Point) -> Point {
        along(point, right_of(self.direction), self.offset)
    }
}

pub fn retraces(maze: &Maze, moves: &[Move]) -> bool {
    let mut visited = maze.floor.empty_like();
    maze.trace(moves).any(|cell| {
        let is_revisit = visited.contains(cell);
        visited.insert(cell);
        is_revisit
    })
}

impl Line {
    pub fn new(
        maze: &Maze,
        moves: &[Move],
        lanes: &Lanes,
        arrow_every: usize,
        center: impl Fn(Cell) -> Point,
    ) -> Self {
        let mut line = Self::default();
        let mut passes: FxHashMap<(Cell, Move), u8> = FxHashMap::default();
        let mut previous: Option<Step> = None;
        for (index, (cell, &step)) in maze.trace(moves).zip(moves).enumerate() {
            let (from, to) = (center(cell), center(maze.destination(cell, step)));
            let count = passes.entry((cell, step)).or_default();
            let lane = std::mem::replace(count, count.saturating_add(1));
            if lane >= LANES || step == Move::Jump {
                line.end(previous.take());
                line.jumps.extend((step == Move::Jump && lane == 0).then_some([from, to]));
                continue;
            }
            let next = Step {
                to,
                direction: unit(to - from),
                offset: lanes.first + f32::from(lane) * lanes.spacing,
            };
            match (previous.replace(next), line.strands.last_mut()) {
                (Some(previous), Some(strand)) => turn(strand, previous, next, lanes.cell),
                _ => line.strands.push(vec![next.beside(from)]),
            }
            // Counted from the end, so that the last step always has one.
            if (moves.len() - 1 - index).is_multiple_of(arrow_every) {
                line.arrows.push([
                    next.beside(along(from, next.direction, from.distance(to) * 0.45)),
                    next.direction,
                ]);
            }
        }
        line.end(previous);
        line
    }

    fn end(&mut self, last: Option<Step>) {
        if let (Some(last), Some(strand)) = (last, self.strands.last_mut()) {
            strand.push(last.beside(last.to));
        }
    }
}

/// Adds the points that join two steps in the cell between them.
fn turn(strand: &mut Vec<Point>, from: Step, to: Step, cell: f32) {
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

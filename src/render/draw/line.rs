//! The shape of a route or a walk.
//!
//! Where a line shares a stretch, with itself or with another, it keeps to the right like traffic,
//! and moves out one more lane each time it goes the same way again. So every pass stays visible.

use rustc_hash::FxHashMap;
use tiny_skia::Point;

use super::shapes::{along, right_of, unit};
use crate::maze::{Cell, Maze, Move};

/// Passes beyond these would not fit in a cell, and are not drawn again.
const LANES: u8 = 3;
/// Farther from the middle than this share of a cell, an arrow would touch the line beside it.
const ARROWED: f32 = 0.2;

#[derive(Default)]
pub struct Line {
    pub strands: Vec<Vec<Point>>,
    pub jumps: Vec<[Point; 2]>,
    /// The middle and the direction of some steps.
    pub arrows: Vec<[Point; 2]>,
}

pub struct Lanes<'a> {
    /// How far to the right a step lies, as a share of a cell, given how often it was taken before.
    pub offset: &'a dyn Fn(Cell, Move, u8) -> f32,
    /// In pixels.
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

/// How often each step from each cell is taken.
#[derive(Default)]
pub struct Traffic(FxHashMap<(Cell, Move), u8>);

impl Traffic {
    pub fn of(maze: &Maze, moves: &[Move]) -> Self {
        let mut traffic = Self::default();
        for (cell, &step) in maze.trace(moves).zip(moves) {
            traffic.pass(cell, step);
        }
        traffic
    }

    /// Counts a pass, and returns how many came before it.
    fn pass(&mut self, cell: Cell, step: Move) -> u8 {
        let count = self.0.entry((cell, step)).or_default();
        std::mem::replace(count, count.saturating_add(1))
    }

    /// Whether the stretch that a step takes is also taken the other way.
    pub fn opposes(&self, maze: &Maze, cell: Cell, step: Move) -> bool {
        self.0.contains_key(&(maze.destination(cell, step), step.reversed()))
    }

    /// The passes over the stretch that a step takes, in either direction.
    pub fn over(&self, maze: &Maze, cell: Cell, step: Move) -> usize {
        let ways = [(cell, step), (maze.destination(cell, step), step.reversed())];
        ways.iter().filter_map(|way| self.0.get(way)).map(|&count| usize::from(count)).sum()
    }

    pub fn retraces(&self, maze: &Maze) -> bool {
        self.0.keys().any(|&(cell, step)| self.over(maze, cell, step) > 1)
    }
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
        let mut passes = Traffic::default();
        let mut previous: Option<Step> = None;
        for (index, (cell, &step)) in maze.trace(moves).zip(moves).enumerate() {
            let (from, to) = (center(cell), center(maze.destination(cell, step)));
            let lane = passes.pass(cell, step);
            if lane >= LANES || step == Move::Jump {
                line.end(previous.take());
                line.jumps.extend((step == Move::Jump && lane == 0).then_some([from, to]));
                continue;
            }
            let next = Step {
                to,
                direction: unit(to - from),
                offset: (lanes.offset)(cell, step, lane) * lanes.cell,
            };
            match (previous.replace(next), line.strands.last_mut()) {
                (Some(previous), Some(strand)) => turn(strand, previous, next, lanes.cell),
                _ => line.strands.push(vec![next.beside(from)]),
            }
            // Counted from the end, so that the last step has one. The first would crowd the start.
            let is_due =
                (moves.len() - 1 - index).is_multiple_of(arrow_every) && (index > 0 || moves.len() == 1);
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

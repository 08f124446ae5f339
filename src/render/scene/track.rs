//! A route or a walk, condensed to what can be seen of it.
//!
//! A walk of millions of moves may keep to a few cells. It is followed once, not once a frame.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::engine::space::{Leg, Route};
use crate::model::board::{Bitmap, Cell, CellSet, Spot, Step};
use crate::model::problem::Problem;
use crate::model::rules::{AddedMove, Effect};

/// Passes beyond these would not fit in a cell, and are not drawn again.
const LANES: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    /// To a neighbour.
    Walk,
    /// Out through one of two joined sides, and in through the other.
    Wrap,
    /// To another level.
    Climb,
    Jump,
    /// Over other cells: so many rows down and columns right, which may lead through joined sides.
    Leap([isize; 2]),
    Action,
}

impl Gait {
    pub fn of(leg @ Leg { step, from, to, .. }: Leg, problem: &Problem) -> Self {
        let geometry = &problem.board.geometry;
        match step {
            Step::JUMP => Self::Jump,
            _ if geometry.is_upright(step) => Self::Climb,
            _ if problem.rules.repertoire.is_action(step) => Self::Action,
            _ if geometry.touching(from, step) == Some(to) => Self::Walk,
            _ if glides(step, problem) && problem.board.neighbour(from, step) != Some(to) => Self::Walk,
            _ if problem.board.neighbour(from, step) == Some(to) => Self::Wrap,
            _ => Self::Leap(offset_of_leap(leg, problem)),
        }
    }
}

fn glides(step: Step, problem: &Problem) -> bool {
    step.has_direction() && problem.rules.program.has(Effect::Glide)
}

/// A route's legs with their indices, and with a glide cut into a leg for each cell.
fn parts<'r>(route: &'r Route, problem: &'r Problem) -> impl Iterator<Item = (usize, Leg)> {
    route.legs().take_while(|_| problem.has_walker()).enumerate().flat_map(move |(index, whole)| {
        let part = move |from| {
            let next = glides(whole.step, problem).then(|| problem.board.neighbour(from, whole.step));
            (index, Leg { from, to: next.flatten().unwrap_or(whole.to), ..whole })
        };
        std::iter::successors(Some(part(whole.from)), move |(_, last)| {
            (last.to != whole.to).then(|| part(last.to))
        })
    })
}

/// One move that is drawn, or one cell of a glide.
#[derive(Clone, Copy)]
pub struct Pass {
    /// How many moves come before it.
    pub index: usize,
    /// How many passes come before it, with those that are too many to draw.
    pub rank: usize,
    pub from: Cell,
    pub to: Cell,
    pub step: Step,
    /// The step that would undo it.
    pub back: Step,
    pub gait: Gait,
    /// How often the same step was taken before.
    pub lane: u8,
    /// Whether it begins under a bridge, and whether it ends under one.
    pub is_beneath: [bool; 2],
}

/// How often each step from each cell is taken, and where it leads.
#[derive(Default)]
pub struct Traffic {
    counts: FxHashMap<(Cell, Step), u8>,
    passes: Vec<Pass>,
}

impl Traffic {
    fn of(route: &Route, problem: &Problem) -> Self {
        let geometry = &problem.board.geometry;
        let mut traffic = Self::default();
        // A turn on the spot shows as the bend of the line.
        let drawn = parts(route, problem).filter(|part| !problem.rules.repertoire.is_turn(part.1.step));
        for (rank, (index, leg @ Leg { step, from, to, .. })) in drawn.enumerate() {
            let count = traffic.counts.entry((from, step)).or_default();
            if *count < LANES {
                traffic.passes.push(Pass {
                    index,
                    rank,
                    from,
                    to,
                    step,
                    back: geometry.step_back(from, step),
                    gait: Gait::of(leg, problem),
                    lane: *count,
                    is_beneath: [from, to].map(|cell| problem.rules.is_beneath(cell, step)),
                });
                *count += 1;
            }
        }
        traffic
    }

    fn count(&self, from: Cell, step: Step) -> usize {
        self.counts.get(&(from, step)).map_or(0, |&count| count.into())
    }

    /// Whether the stretch of a pass is also taken the other way.
    pub fn opposes(&self, pass: &Pass) -> bool {
        self.count(pass.to, pass.back) > 0
    }

    /// The passes over the same stretch, in either direction.
    pub fn over(&self, pass: &Pass) -> usize {
        self.count(pass.from, pass.step) + self.count(pass.to, pass.back)
    }

    /// The most passes that go the same way over one stretch.
    pub fn busiest(&self) -> u8 {
        self.passes.iter().filter(|pass| pass.gait == Gait::Walk).map(|pass| pass.lane + 1).max().unwrap_or(0)
    }

    pub fn retraces(&self) -> bool {
        self.passes.iter().any(|pass| pass.gait == Gait::Walk && self.over(pass) > 1)
    }
}

/// The rows down and the columns right that a leap or a stride goes, without any whole laps round joined sides.
fn offset_of_leap(Leg { step, from, to, .. }: Leg, problem: &Problem) -> [isize; 2] {
    let geometry = &problem.board.geometry;
    if !geometry.wrap().is_any() {
        return [to.row as isize - from.row as isize, to.col as isize - from.col as isize];
    }
    if let Some(&AddedMove::Leap { down, right }) = problem.rules.repertoire.get(step) {
        return [down, right];
    }
    let lands = |&length: &isize| geometry.ahead(from, step.short(), length) == Some(to);
    let length = (1..=geometry.cell_count() as isize).find(lands).unwrap_or(1);
    let (down, right) = step.short().delta();
    [down * length, right * length]
}

/// Each is worked out only if a painter needs it.
#[derive(Default)]
struct Condensed {
    traffic: OnceLock<Traffic>,
    /// Each spot that is passed over, with the number of moves that first does so.
    visits: OnceLock<Vec<(usize, Spot)>>,
}

/// The first moves of a line, or all of them.
#[derive(Clone)]
pub struct Track<'a> {
    problem: &'a Problem,
    whole: Arc<Cow<'a, Route>>,
    steps: usize,
    condensed: Arc<Condensed>,
}

impl<'a> Track<'a> {
    pub fn new(problem: &'a Problem, whole: Cow<'a, Route>) -> Self {
        Self { problem, steps: whole.steps().len(), whole: Arc::new(whole), condensed: Arc::default() }
    }

    pub fn first(&self, steps: usize) -> Self {
        Self { steps: steps.min(self.steps), ..self.clone() }
    }

    pub fn whole(&self) -> &Route {
        &self.whole
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Of the whole line, so that it does not move as an animation draws it.
    pub fn traffic(&self) -> &Traffic {
        self.condensed.traffic.get_or_init(|| Traffic::of(&self.whole, self.problem))
    }

    pub fn passes(&self) -> &[Pass] {
        let passes = &self.traffic().passes;
        &passes[..passes.partition_point(|pass| pass.index < self.steps)]
    }

    /// The cells that it passes.
    pub fn cells(&self) -> CellSet {
        self.problem.board.geometry.cells_among(self.footprint())
    }

    /// The spots of those cells, and of the sides between them.
    pub fn footprint(&self) -> Bitmap {
        let mut cells = self.problem.board.open.empty_like();
        if self.steps == self.whole.steps().len() {
            self.follow(|_, cell| cells.insert(cell));
        } else {
            let visits = self.condensed.visits.get_or_init(|| self.first_visits());
            for visit in visits.iter().take_while(|visit| visit.0 <= self.steps) {
                cells.insert(visit.1);
            }
        }
        cells
    }

    fn first_visits(&self) -> Vec<(usize, Spot)> {
        let (mut seen, mut visits) = (self.problem.board.open.empty_like(), Vec::new());
        self.follow(|steps, cell| {
            if !seen.contains(cell) {
                seen.insert(cell);
                visits.push((steps, cell));
            }
        });
        visits
    }

    fn follow(&self, mut visit: impl FnMut(usize, Spot)) {
        let geometry = self.problem.board.geometry;
        if self.problem.has_walker() {
            visit(0, geometry.spot(self.whole.start()));
        }
        for (index, leg) in parts(&self.whole, self.problem) {
            let crossed = geometry.side_spot(leg.from, leg.step).into_iter().chain([geometry.spot(leg.to)]);
            for spot in crossed {
                visit(index + 1, spot);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::board::Board;

    #[test]
    fn a_long_walk_over_few_cells_leaves_little_to_draw() {
        let problem = Problem::new(Board::new(
            crate::model::board::Geometry::blocks(1, 3),
            Bitmap::from_fn(1, 3, |_| true),
        ));
        let moves = [[Step::RIGHT, Step::LEFT].repeat(1000), vec![Step::RIGHT; 2]].concat();
        let route = crate::engine::space::replay(
            &problem,
            problem.start,
            &crate::model::walk::Walk::of_steps(moves.into(), None),
        )
        .route;
        let track = Track::new(&problem, Cow::Owned(route));
        assert_eq!(
            track.passes().iter().map(|pass| pass.index).collect::<Vec<_>>(),
            Vec::from_iter((0..2 * usize::from(LANES)).chain([2001]))
        );
        assert_eq!(track.first(3).passes().len(), 3);
        let covered = [0, 1, 2001, 2002].map(|steps| track.first(steps).cells().iter().count());
        assert_eq!(covered, [1, 2, 2, 3]);
    }
}

//! Where each piece goes in the course of an answer.
//!
//! A state says only which cells have a piece, so the pieces of one name are told apart by what has changed.

use std::borrow::Cow;

use super::Track;
use crate::engine::space::{Leg, Replayer, Route};
use crate::model::board::{Board, Cell, Step};
use crate::model::problem::{Load, Piece, Problem};
use crate::model::rules::Cost;

/// The trails of more pieces that move by themselves would cover each other.
const MOST_WANDERERS: usize = 4;

pub struct Trails<'a> {
    /// Each with the index of its piece.
    pub tracks: Vec<(usize, Track<'a>)>,
    /// Whether each has only its first step, which says which way the piece goes.
    pub are_first_steps: bool,
    pub last_load: Load,
}

/// One piece's way so far.
struct Trail {
    piece: usize,
    start: Cell,
    end: Cell,
    legs: Vec<Leg>,
}

impl<'a> Trails<'a> {
    /// Those that are pushed, or move by themselves. The written moves tell where played ones go.
    pub fn moving_pieces(problem: &Problem) -> impl Iterator<Item = (usize, &Piece)> {
        let pieces = problem.rules.binding.pieces.list.iter().enumerate();
        pieces.filter(|(index, piece)| {
            !problem.rules.program.plays(*index)
                && (piece.is_solid || problem.rules.program.moves_by_itself(*index))
        })
    }

    pub fn of(problem: &'a Problem, route: &Route) -> Self {
        let mut trails: Vec<_> = Self::moving_pieces(problem)
            .flat_map(|(piece, it)| {
                it.first_cells.iter().map(move |&start| Trail { piece, start, end: start, legs: Vec::new() })
            })
            .collect();
        let wanderers = trails.iter().filter(|trail| problem.rules.program.moves_by_itself(trail.piece));
        let are_first_steps = wanderers.count() > MOST_WANDERERS;
        let walk = route.as_walk(problem);
        let (mut replayer, mut gone) = (Replayer::new(problem, route.start(), &walk), Vec::new());
        for moves in (1..=route.steps().len()).take(if are_first_steps { 1 } else { usize::MAX }) {
            replayer.go_to(moves);
            for (piece, _) in Self::moving_pieces(problem) {
                let now: Vec<_> =
                    problem.rules.binding.pieces.cells(&replayer.load().pieces, piece).collect();
                follow(&problem.board, &mut trails, piece, &now);
                gone.extend(
                    trails.extract_if(.., |it| it.piece == piece && now.binary_search(&it.end).is_err()),
                );
            }
        }
        let moved = trails.into_iter().chain(gone).filter(|trail| !trail.legs.is_empty());
        let track = |trail: Trail| {
            (
                trail.piece,
                Track::new(problem, Cow::Owned(Route::of_legs(trail.start, trail.legs.into_iter()))),
            )
        };
        Self { tracks: moved.map(track).collect(), are_first_steps, last_load: replayer.load().clone() }
    }
}

/// Leads the trails of one piece on to the cells that have it `now`, which are in reading order.
fn follow(board: &Board, trails: &mut [Trail], piece: usize, now: &[Cell]) {
    let mut own: Vec<_> = trails.iter_mut().filter(|trail| trail.piece == piece).collect();
    let has = |cell: &Cell| now.binary_search(cell).is_ok();
    let mut arrivals = now.to_vec();
    for trail in &own {
        if let Ok(index) = arrivals.binary_search(&trail.end) {
            arrivals.remove(index);
        }
    }
    if arrivals.is_empty() {
        return;
    }
    // In a row of cars, each has moved, though most cells have a car as before.
    let moves_all =
        |&step: &Step| own.iter().all(|trail| board.neighbour(trail.end, step).is_some_and(|it| has(&it)));
    if let Some(step) = Step::STRAIGHT.into_iter().find(moves_all) {
        for trail in own {
            trail.go(board, board.neighbour(trail.end, step).unwrap_or(trail.end));
        }
        return;
    }
    for trail in own.iter_mut().filter(|trail| !has(&trail.end)) {
        let from = trail.end;
        let nearest = (0..arrivals.len()).min_by_key(|&index| {
            let to = arrivals[index];
            (step_to(board, from, to).is_none(), from.row.abs_diff(to.row) + from.col.abs_diff(to.col))
        });
        if let Some(index) = nearest {
            trail.go(board, arrivals.remove(index));
        }
    }
}

fn step_to(board: &Board, from: Cell, to: Cell) -> Option<Step> {
    board
        .geometry
        .sides(from)
        .find(|&side| board.neighbour(from, side) == Some(to) && board.is_open(from, side))
}

impl Trail {
    /// A piece that has made two steps goes round the corner, sideways first. A longer way is a jump.
    fn go(&mut self, board: &Board, to: Cell) {
        let from = self.end;
        let leads_there =
            |&middle: &Cell| step_to(board, from, middle).and(step_to(board, middle, to)).is_some();
        let sideways_first = [Step::LEFT, Step::RIGHT].into_iter().chain(board.geometry.sides(from));
        let mut beside = sideways_first.filter_map(|side| board.neighbour(from, side));
        let middle = step_to(board, from, to).is_none().then(|| beside.find(leads_there)).flatten();
        for to in middle.into_iter().chain([to]) {
            let step = step_to(board, self.end, to).unwrap_or(Step::JUMP);
            self.legs.push(Leg { step, from: self.end, to, cost: Cost::whole(1) });
            self.end = to;
        }
    }
}

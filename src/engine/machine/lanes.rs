//! Remembers where a played piece can go from a cell, by how much room the other pieces leave it that way.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cells::{CLASS, CLOSED};
use super::{Machine, Move, Moves, Node, Numbering};
use crate::engine::budget::GaveUp;
use crate::engine::space::{Obstacle, Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::{Body, Freedom};
use crate::model::rules::{Effect, Op, Rule};

/// A piece's place, the step that it takes, and for how many such steps nothing is in its way.
type Lane = (u32, Step, u32);

#[derive(Clone, Copy)]
struct Stop {
    step: Step,
    cell: Cell,
    price: u32,
}

pub struct Lanes {
    /// More room than this makes no difference to a straight or diagonal move.
    most_room: u32,
    /// For each cell, whether a piece of the state in hand covers it.
    is_covered: Vec<bool>,
    known: FxHashMap<Lane, Range<usize>>,
    stops: Vec<Stop>,
}

impl Lanes {
    /// Returns nothing if the other pieces can do more to a move than cut it short, or if it changes them.
    pub fn of(space: &Space, numbering: &Numbering) -> Option<Self> {
        let (problem, geometry) = (space.problem, space.problem.board.geometry);
        let (program, pieces) = (&problem.rules.program, &problem.rules.binding.pieces.list);
        let is_fixed = |&piece: &usize| pieces[piece].freedom == Freedom::Fixed;
        let keeps_to_lane = |rule: &Rule| match rule.effect {
            Effect::Finish | Effect::Lose => true,
            Effect::Forbid
            | Effect::Cost
            | Effect::Wall
            | Effect::Stride
            | Effect::StrideUpTo
            | Effect::Glide => rule.ops().flat_map(Op::pieces).all(is_fixed),
            _ => false,
        };
        let has_strides = program.has(Effect::Stride);
        let can_jump = |piece| program.plays(piece) && !pieces[piece].is_shape();
        let jumps = has_strides && !space.strides.needs_clear_way && (0..pieces.len()).any(can_jump);
        let is_plain = problem.rules.repertoire.picks_pieces
            && program.rules().iter().all(keeps_to_lane)
            && !jumps
            && !numbering.is_cramped
            && !geometry.wrap().is_any();
        is_plain.then(|| Self {
            most_room: if has_strides || program.has(Effect::Glide) { u32::MAX } else { 1 },
            is_covered: vec![false; numbering.len()],
            known: FxHashMap::default(),
            stops: Vec::new(),
        })
    }

    pub fn bytes(&self) -> u64 {
        let known = self.known.capacity() * size_of::<(Lane, Range<usize>)>();
        (self.is_covered.len() + known + size_of_val(&self.stops[..])) as u64
    }

    fn cover(&mut self, cells: &[u32], is_covered: bool) {
        for &cell in cells {
            self.is_covered[cell as usize] = is_covered;
        }
    }
}

impl Machine<'_> {
    pub(super) fn list_by_lanes(
        &mut self,
        lanes: &mut Lanes,
        from: Node,
        index: u8,
        moves: &mut Moves,
    ) -> Result<(), GaveUp> {
        let (state, pieces) = (self.state(from), &self.problem().rules.binding.pieces);
        let bodies = self.space.played(state);
        let cells: SmallVec<[u32; 64]> = bodies
            .iter()
            .flat_map(|&body| pieces.cells_of(body))
            .map(|it| self.numbering.number(it))
            .collect();
        lanes.cover(&cells, true);
        let mut rest = &cells[..];
        let listed = bodies.into_iter().enumerate().try_for_each(|(rank, body)| {
            let own;
            (own, rest) = rest.split_at(pieces.offsets(body.piece, body.outline).len());
            lanes.cover(own, false);
            for way in 0..self.numbering.ways.len() {
                for stop in self.stops_along(lanes, state, body, own, way)? {
                    let Stop { step, cell, price } = lanes.stops[stop];
                    match self.space.shift(state, body, cell) {
                        Ok(to) => {
                            let to = Node { load: to.load.index() as u32, ..from };
                            moves.push(
                                Move::new(step, to, price).at_price(price).of_piece(rank).made_from(index),
                            );
                        }
                        Err(Obstacle::Fault(fault)) => {
                            return Err(GaveUp::Fault(fault, body.cell, Some(step)));
                        }
                        Err(_) => {}
                    }
                }
            }
            lanes.cover(own, true);
            Ok(())
        });
        lanes.cover(&cells, false);
        self.questions += 1;
        self.catch_up();
        listed
    }

    /// The indices of the stops that a body can make one way. The space is asked the first time.
    #[inline]
    fn stops_along(
        &mut self,
        lanes: &mut Lanes,
        from: State,
        body: Body,
        cells: &[u32],
        way: usize,
    ) -> Result<Range<usize>, GaveUp> {
        let way = self.numbering.ways[way];
        let fits = |&length: &u32| {
            cells
                .iter()
                .map(|cell| cell.wrapping_add(way.delta.wrapping_mul(length)) as usize)
                .all(|cell| self.cells.words[cell] & CLASS != CLOSED && !lanes.is_covered[cell])
        };
        let most = if way.step.has_direction() { lanes.most_room } else { 1 };
        let room = (1..=most).take_while(fits).count() as u32;
        let Some(place) = self.problem().rules.binding.pieces.place(body).filter(|_| room > 0) else {
            return Ok(0..0);
        };
        if let Some(stops) = lanes.known.get(&(place, way.step, room)) {
            return Ok(stops.clone());
        }
        let first = lanes.stops.len();
        for (_, _, step) in self.space.plays_among(from, &[body], &[way.step]) {
            self.questions += 1;
            match self.space.leg_of(from, body, step) {
                Ok(leg) => lanes.stops.push(Stop { step, cell: leg.to, price: self.price(leg.cost) }),
                Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, body.cell, Some(step))),
                Err(_) => {}
            }
        }
        lanes.known.insert((place, way.step, room), first..lanes.stops.len());
        Ok(first..lanes.stops.len())
    }
}

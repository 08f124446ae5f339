//! The fewest walls under any rules: going through a wall costs 1, and every other move is free.

use super::OuterWall;
use crate::engine::budget::{Budget, GaveUp, Growth};
use crate::engine::machine::{Machine, Move, Moves, Purpose, Visit};
use crate::engine::solve::corridor::Corridor;
use crate::engine::solve::kernel::{self, Graph, Quest};
use crate::engine::space::Leg;
use crate::model::board::Wall;
use crate::model::problem::Problem;
use crate::model::rules::{Cost, Rule};

/// A hint is not worth more loads than these.
const LOADS: usize = 256;
/// More loads are allowed while they make no more states than these.
const SMALL_SEARCH: usize = 100_000;

pub fn fewest_walls(problem: &Problem, outer_wall: OuterWall, budget: &Budget) -> Option<Vec<Wall>> {
    let machine = Machine::new(problem, Purpose::Everything, budget).ok()?;
    let mut breaches = Breaches { machine, outer_wall, own_moves: Moves::default() };
    let settled = kernel::search(&mut breaches, Quest::Routes, budget).ok()?;
    let route = Corridor::of(&mut breaches, settled, budget).ok()??.answer().route;
    let board = &problem.board;
    let closed = |leg: Leg| match board.wall_on_side(leg.from, leg.step) {
        Some(wall) => board.faces(wall).filter(|&face| board.stands(face)).collect(),
        None => vec![Wall::Block(leg.to)],
    };
    Some(route.legs().filter(|leg| leg.cost != Cost::ZERO).flat_map(closed).collect())
}

struct Breaches<'a> {
    machine: Machine<'a>,
    outer_wall: OuterWall,
    own_moves: Moves,
}

impl<'a> Graph<'a> for Breaches<'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        &mut self.machine
    }

    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        let Self { machine, outer_wall, own_moves } = self;
        let Problem { board, rules, .. } = machine.problem();
        machine.list(visits, own_moves);
        moves.clear();
        (moves.ends, moves.fault) = (own_moves.ends.clone(), own_moves.fault);
        let most_loads = LOADS.max(SMALL_SEARCH / board.geometry.cell_count());
        if machine.space.loads().len() > most_loads && moves.ends.is_empty() && visits.len() > 1 {
            moves.fault = Some((0, GaveUp::States { limit: most_loads, grew: Growth::Counters }));
            return;
        }
        let ([free, one], mut later) =
            ([Cost::ZERO, Cost::ONE].map(|cost| machine.price(cost)), own_moves.all());
        for (visit, index) in visits.iter().zip(0..=u8::MAX).filter(|it| !own_moves.ends.contains(&it.1)) {
            let own;
            (own, later) = later.split_at(later.partition_point(|next| next.from() == usize::from(index)));
            for &next in own {
                moves.push(next.at_price(free));
            }
            let from = machine.state(visit.node);
            for step in machine.space.steps_from(from) {
                let is_refused = own.iter().all(|next| next.step() != step);
                let may_open = |&wall: &Wall| *outer_wall == OuterWall::Breakable || !board.is_outer(wall);
                let wall =
                    is_refused.then(|| machine.space.wall_in_the_way(from, step)).flatten().filter(may_open);
                if let Some(to) = wall.and_then(|wall| machine.space.advance_through(from, step, wall)) {
                    moves.push(Move::new(step, machine.node(to), one).at_price(one).made_from(index));
                }
            }
        }
        // Each refused move is weighed a second time, and no such ruling is remembered.
        let ops = rules.program.rules().iter().flat_map(Rule::ops).count() as u64;
        machine.questions += visits.len() as u64 * (5 + ops / 12);
    }

    fn keeps_to_table(&self) -> bool {
        false
    }
}

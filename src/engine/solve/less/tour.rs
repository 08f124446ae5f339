//! A bound on what is left: the way to a goal, past every cell that a route still has to visit.
//!
//! Such a way is a spanning tree of those cells, so the lightest tree bounds it. As Held and Karp found, the bound
//! stays true if each cell has a toll on its edges that is paid back twice, and good tolls make the tree nearly a way.

use super::relaxed::{self, UNREACHED};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Node};
use crate::engine::space::LoadId;
use crate::model::board::Cell;
use crate::model::board::tiles::set_bits;
use crate::model::problem::{Feature, Freedom, GoalRegion, Problem};

/// The stops have a bit each, and a cost from every cell.
const MOST_STOPS: usize = 63;
const MOST_COSTS: usize = 1 << 23;
/// Tolls are in fractions of a unit.
const SCALE: i64 = 64;
const TOLL_ROUNDS: usize = 120;

/// Something that a route must fetch.
#[derive(Clone, Copy)]
enum Stop {
    Key(usize),
    Piece(usize, Cell),
}

pub struct Tour {
    stops: Vec<Stop>,
    /// For each cell, the cost to each stop and then to a goal.
    costs: Vec<u32>,
    /// The same for each stop in place of a cell, scaled. Between two stops it is the lesser of both ways.
    between: Vec<i64>,
    tolls: Vec<i64>,
    /// For each load that has been asked about: the stops that are left, and the bound from the first of them on.
    of_load: Vec<Option<(u64, i64)>>,
}

impl Tour {
    /// How many searches of the board it takes. Returns `None` if there is nothing to bound.
    pub fn searches(machine: &Machine) -> Option<usize> {
        let (problem, stops) = (machine.problem(), stops(machine).len());
        (problem.has_walker() && !problem.rules.program.has_long_moves() && (stops > 0 || has_goals(problem)))
            .then_some(stops + 1)
    }

    pub fn of(machine: &Machine, budget: &Budget) -> Result<Self, GaveUp> {
        let (problem, stops) = (machine.problem(), stops(machine));
        let cells_of = |&stop: &Stop| match stop {
            Stop::Piece(_, cell) => vec![cell],
            Stop::Key(lock) => {
                let keys = problem.rules.specials().iter().filter(|it| it.feature == Feature::Key { lock });
                keys.map(|key| key.cell).collect()
            }
        };
        let targets: Vec<_> = stops.iter().map(cells_of).chain([problem.goals.clone()]).collect();
        let (mut costs, width) =
            (relaxed::costs_to(problem, &machine.numbering, &targets, budget)?, targets.len());
        if !has_goals(problem) {
            costs.chunks_mut(width).for_each(|costs| costs[width - 1] = 0);
        }
        let one_way = |from: usize, to: usize| {
            let of_cell = |&cell| costs[machine.numbering.number(cell) as usize * width + to];
            targets[from].iter().map(of_cell).min().unwrap_or(UNREACHED)
        };
        let between =
            (0..stops.len()).flat_map(|from| (0..width).map(move |to| (from, to))).map(|(from, to)| {
                SCALE
                    * i64::from(if to < stops.len() {
                        one_way(from, to).min(one_way(to, from))
                    } else {
                        one_way(from, to)
                    })
            });
        let mut tour = Self {
            between: between.collect(),
            tolls: vec![0; stops.len()],
            stops,
            costs,
            of_load: Vec::new(),
        };
        tour.set_tolls(machine.numbering.number(problem.start));
        Ok(tour)
    }

    /// Raises the toll of each stop that has more than two edges, and lowers that of each with one.
    fn set_tolls(&mut self, start: u32) {
        let (all, mut best) = ((1 << self.stops.len()) - 1, (i64::MIN, self.tolls.clone()));
        for round in (0..TOLL_ROUNDS).take_while(|_| all > 1) {
            let mut edges = vec![0; self.stops.len()];
            let (first, approach) = self.approach(start, all);
            edges[first] += 1;
            let bound = approach + self.onward(all, |stop| edges[stop] += 1);
            if bound > best.0 {
                best = (bound, self.tolls.clone());
            }
            let step = best.0 / self.stops.len() as i64 / (4 + round as i64 * round as i64 / 32);
            self.tolls.iter_mut().zip(edges).for_each(|(toll, edges)| *toll += (edges - 2) * step);
        }
        self.tolls = best.1;
    }

    fn costs_from(&self, cell: u32) -> &[u32] {
        &self.costs[cell as usize * (self.stops.len() + 1)..][..=self.stops.len()]
    }

    /// The best of some stops to go to first, and the cost with its toll.
    fn approach(&self, cell: u32, left: u64) -> (usize, i64) {
        let costs = self.costs_from(cell);
        let with_toll = set_bits(left).map(|stop| (stop, SCALE * i64::from(costs[stop]) + self.tolls[stop]));
        with_toll.min_by_key(|it| it.1).unwrap_or_default()
    }

    /// The lightest tree of some stops, with an edge to a goal, less the tolls. `touch` hears of both ends of each edge.
    fn onward(&self, stops: u64, mut touch: impl FnMut(usize)) -> i64 {
        let (goal, tolls) = (self.stops.len(), &self.tolls);
        let edge = |from: usize, to: usize| self.between[from * (goal + 1) + to] + tolls[from];
        let Some(mut latest) = set_bits(stops).min_by_key(|&stop| edge(stop, goal)) else { return 0 };
        touch(latest);
        let (mut total, mut left) = (edge(latest, goal), stops & !(1 << latest));
        let mut nearest = [(i64::MAX, 0); MOST_STOPS];
        while left != 0 {
            let mut next = (i64::MAX, 0);
            for stop in set_bits(left) {
                let weight = edge(latest, stop) + tolls[stop];
                nearest[stop] = std::hint::select_unpredictable(
                    weight < nearest[stop].0,
                    (weight, latest),
                    nearest[stop],
                );
                next =
                    std::hint::select_unpredictable(nearest[stop].0 < next.0, (nearest[stop].0, stop), next);
            }
            (total, latest, left) = (total + next.0, next.1, left & !(1 << next.1));
            touch(latest);
            touch(nearest[latest].1);
        }
        total - 2 * set_bits(stops).map(|stop| tolls[stop]).sum::<i64>()
    }

    /// Returns `None` if a stop or every goal is out of reach.
    #[inline]
    pub fn least_left(&mut self, machine: &Machine, node: Node) -> Option<u64> {
        let to_goal = Some(self.costs_from(node.cell)[self.stops.len()]).filter(|&cost| cost != UNREACHED)?;
        if self.stops.is_empty() {
            return Some(to_goal.into());
        }
        let (left, onward) = self.of_load(machine, node.load);
        set_bits(left).all(|stop| self.costs_from(node.cell)[stop] != UNREACHED).then_some(())?;
        let tour = (self.approach(node.cell, left).1 + onward + SCALE - 1) / SCALE;
        Some(tour.max(to_goal.into()) as u64)
    }

    fn of_load(&mut self, machine: &Machine, index: u32) -> (u64, i64) {
        self.of_load.resize(machine.space.loads().len(), None);
        let known = self.of_load[index as usize].unwrap_or_else(|| {
            let load = &machine.space.loads()[LoadId::numbered(index)];
            let is_left = |&stop: &Stop| match stop {
                Stop::Key(lock) => !load.keys.opens(lock),
                Stop::Piece(piece, cell) => {
                    machine.problem().rules.binding.pieces.has(&load.pieces, piece, cell)
                }
            };
            let left = self.stops.iter().rev().fold(0, |left, stop| left << 1 | u64::from(is_left(stop)));
            (left, self.onward(left, |_| {}))
        });
        *self.of_load[index as usize].insert(known)
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.costs[..]) + size_of_val(&self.of_load[..])) as u64
    }
}

fn has_goals(problem: &Problem) -> bool {
    problem.needs_goal() && problem.goal_region != Some(GoalRegion::Anywhere)
}

/// The keys of `goal keys` and the pieces that must all be taken, or as many as there is room for.
fn stops(machine: &Machine) -> Vec<Stop> {
    let rules = &machine.problem().rules;
    let keys = (0..rules.locks.len()).filter(|&lock| rules.collect_keys && rules.locks[lock].has_key);
    let conditions = rules.program.finish_conditions();
    let pieces = rules.binding.pieces.list.iter().enumerate().filter(|(index, piece)| {
        let is_wanted_gone =
            conditions.iter().filter_map(|it| it.as_none_left()).any(|gone| gone.contains(index));
        is_wanted_gone && piece.freedom == Freedom::Vanishing && !rules.program.takes_from_afar(*index)
    });
    let pieces =
        pieces.flat_map(|(index, piece)| piece.first_cells.iter().map(move |&cell| Stop::Piece(index, cell)));
    keys.map(Stop::Key).chain(pieces).take(MOST_STOPS.min(MOST_COSTS / machine.numbering.len())).collect()
}

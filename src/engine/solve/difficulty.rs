//! How hard a route is to find by trial and error.

use super::kernel::{self, Graph, Quest};
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::machine::{Machine, Moves, Node, Purpose, Visit};
use crate::engine::space::Route;
use crate::model::problem::Problem;

/// A *wrong turn* is a move from a state of the route to a state off it. Each other state belongs to the wrong
/// turn that reaches it first, and a wrong turn's *depth* is the steps from the route to its farthest state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The states of the route that have a wrong turn.
    pub choices: usize,
    pub wrong_turns: usize,
    pub deepest: u32,
    /// A point for each wrong turn, and one more each time that its depth doubles.
    pub score: u64,
}

impl Difficulty {
    pub fn of(problem: &Problem, route: &Route, budget: &Budget) -> Result<Self, GaveUp> {
        let problem = problem.folded();
        let turns = budget.share_with(|budget| {
            let mut machine = Machine::new(&problem, Purpose::Arrivals, budget)?;
            let route = states_of(route, &mut machine);
            let mut detours =
                Detours { machine, route, turns: Vec::new(), turn_of: Vec::new(), timed: Vec::new() };
            kernel::search(&mut detours, Quest::Depths, budget).map(|_| detours.turns)
        })?;
        Ok(Self {
            choices: turns.chunk_by(|one, other| one.time == other.time).count(),
            wrong_turns: turns.len(),
            deepest: turns.iter().map(|turn| turn.depth).max().unwrap_or(0),
            score: turns.iter().map(|turn| u64::from(turn.depth.ilog2()) + 1).sum(),
        })
    }
}

fn states_of(route: &Route, machine: &mut Machine) -> Vec<Node> {
    let (mut states, mut moves) = (vec![machine.start_at(route.start())], Moves::default());
    for (leg, spent) in route.legs().zip(0..) {
        let node = states[states.len() - 1];
        machine.list(&[Visit { node, spent, slot: 0 }], &mut moves);
        states.extend(
            moves
                .all()
                .iter()
                .find(|&&next| next.step() == leg.step && machine.leg(node, next) == leg)
                .map(|next| next.to),
        );
    }
    states
}

struct WrongTurn {
    /// The moves of the route before it.
    time: u32,
    depth: u32,
}

/// The states, as they are met when a search spreads from the whole route at once.
struct Detours<'a> {
    machine: Machine<'a>,
    route: Vec<Node>,
    turns: Vec<WrongTurn>,
    /// For the slot of a state off the route, the index of its wrong turn. For one on the route, its own index.
    turn_of: Vec<u32>,
    timed: Vec<Visit>,
}

impl Detours<'_> {
    fn note(&mut self, slot: u32, index: u32) {
        if self.turn_of.len() <= slot as usize {
            self.turn_of.resize(slot as usize + kernel::PATIENCE.min(slot as usize) + 1, 0);
        }
        self.turn_of[slot as usize] = index;
    }
}

impl<'a> Graph<'a> for Detours<'a> {
    fn machine(&mut self) -> &mut Machine<'a> {
        &mut self.machine
    }

    fn starts(&mut self) -> Vec<Node> {
        self.route.clone()
    }

    /// Something that spreads goes by the time since the start, and not by the depth.
    fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        let made = self.timed.last().map_or(0, |latest| latest.spent + 1);
        self.timed.clear();
        for (&visit, made) in visits.iter().zip(made..) {
            if visit.spent == 0 {
                self.note(visit.slot, made);
            }
            let index = self.turn_of[visit.slot as usize];
            let spent = if visit.spent == 0 { index } else { self.turns[index as usize].time + visit.spent };
            self.timed.push(Visit { spent, ..visit });
        }
        // Nothing is tried from the route's end.
        let has_end = visits.last().map(|visit| visit.node) == self.route.last().copied();
        self.machine.list(&self.timed[..visits.len() - usize::from(has_end)], moves);
    }

    fn is_watching(&self) -> bool {
        true
    }

    fn reach(&mut self, from: Visit, to: Visit) -> Option<u64> {
        let mut index = self.turn_of[from.slot as usize];
        if from.spent == 0 {
            self.turns.push(WrongTurn { time: index, depth: 0 });
            index = self.turns.len() as u32 - 1;
        }
        self.turns[index as usize].depth = to.spent;
        self.note(to.slot, index);
        Some(0)
    }

    fn bytes(&self) -> u64 {
        (size_of_val(&self.turn_of[..]) + size_of_val(&self.turns[..])) as u64
    }
}

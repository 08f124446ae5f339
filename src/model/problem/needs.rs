//! What a problem asks of a search, beyond walls, one start and some goals.
//!
//! A tuned search names the needs that it meets, so a need that is new keeps it away.

use super::{Diagonals, GoalRegion, Problem, Rules, Starts};
use crate::model::rules::{Effect, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Rule(Effect),
    /// A rule with that effect reads that input.
    Read(Effect, Input),
    Diagonals(Diagonals),
    /// The rules add leaps or actions.
    AddedMoves,
    /// A move can cost something other than 1.
    Costs,
    /// A route must pick up every key.
    AllKeys,
    /// A route may end on any floor.
    EndsAnywhere,
    /// The board is no grid: it has other cells, several levels or joined sides.
    OtherBoard,
    /// It has several starts or none, or no goal.
    OtherEnds,
}

impl Rules {
    /// A need may come more than once.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        // Every field is named, so that whoever adds one must say here what it needs.
        let Self {
            diagonals,
            collect_keys,
            repertoire,
            program,
            locks: _,
            terrain: _,
            binding: _,
            specials: _,
            occupied: _,
        } = self;
        let of_rules = program.rules().iter().flat_map(|rule| {
            program.inputs(rule).map(|input| Need::Read(rule.effect, input)).chain([Need::Rule(rule.effect)])
        });
        let others = [
            diagonals.map(Need::Diagonals),
            repertoire.moves().next().map(|_| Need::AddedMoves),
            self.has_costs().then_some(Need::Costs),
            collect_keys.then_some(Need::AllKeys),
        ];
        others.into_iter().flatten().chain(of_rules)
    }

    /// Whether walls alone decide where a walker can go and what that costs.
    pub fn is_plain(&self) -> bool {
        self.needs().next().is_none()
    }
}

impl Problem {
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        let Self { goal_region, rules, board, starts, start: _, goals: _, order: _ } = self;
        rules
            .needs()
            .chain((*goal_region == Some(GoalRegion::Anywhere)).then_some(Need::EndsAnywhere))
            .chain((!board.geometry.is_grid()).then_some(Need::OtherBoard))
            .chain((*starts != Starts::One || self.has_no_goal()).then_some(Need::OtherEnds))
    }

    /// Whether it needs nothing, so that the searches for plain mazes can take it.
    pub fn is_plain(&self) -> bool {
        self.needs().next().is_none()
    }
}

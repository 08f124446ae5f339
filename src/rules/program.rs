use std::sync::Arc;

use super::{Formula, Op};
use crate::board::Step;
use crate::span::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    /// Its first rule, for a fault that no one rule is to blame for.
    pub span: Span,
    /// What the rules count rows and columns from, whatever the caller's output does.
    pub origin: usize,
    pub counters: Vec<Counter>,
    pub forbids: Vec<Clause>,
    pub costs: Vec<Clause>,
    pub slides: Vec<Clause>,
    pub breaks: Vec<Clause>,
    pub finish: Option<Clause>,
    pub stride: Option<Clause>,
    pub facing: Option<(Step, Span)>,
    pub spreads: Vec<Spread>,
    pub is_euclidean: bool,
}

/// One rule: its number, if it has one, and when it applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub span: Span,
    pub amount: Formula,
    pub condition: Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub name: String,
    pub span: Span,
    pub first: i64,
    pub sets: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub span: Span,
    pub name: String,
    pub condition: Formula,
    /// By the floor's index of each place, the step by which it is reached.
    pub arrivals: Arc<Vec<u32>>,
    pub last_arrival: u32,
}

impl Spread {
    pub const NEVER: u32 = u32::MAX;
}

impl Program {
    /// The rules that are worked out for a move.
    pub fn move_clauses(&self) -> impl Iterator<Item = &Clause> + Clone {
        let sets = self.counters.iter().flat_map(|counter| &counter.sets);
        [&self.forbids, &self.costs, &self.slides, &self.breaks]
            .into_iter()
            .flatten()
            .chain(sets)
            .chain(&self.stride)
    }

    /// The rules that can stand in a route's way, in source order.
    pub fn restrictions(&self) -> Vec<Span> {
        let sets = self.counters.iter().flat_map(|counter| &counter.sets);
        let clauses =
            self.forbids.iter().chain(&self.slides).chain(sets).chain(&self.finish).chain(&self.stride);
        let spreads = self.spreads.iter().map(|spread| spread.span);
        let mut spans: Vec<_> =
            clauses.map(|clause| clause.span).chain(spreads).chain(self.facing.map(|it| it.1)).collect();
        spans.sort();
        spans
    }

    pub fn drop_rule(&mut self, rule: Span) {
        let sets = self.counters.iter_mut().map(|counter| &mut counter.sets);
        sets.chain([&mut self.forbids, &mut self.slides])
            .for_each(|clauses| clauses.retain(|it| it.span != rule));
        self.finish.take_if(|clause| clause.span == rule);
        self.stride.take_if(|clause| clause.span == rule);
        self.facing.take_if(|facing| facing.1 == rule);
        self.spreads.retain(|spread| spread.span != rule);
    }
}

impl Clause {
    pub fn ops(&self) -> impl Iterator<Item = &Op> + Clone {
        self.amount.iter().chain(&self.condition)
    }
}

//! How far a straight or diagonal move goes, and what it passes over.

use std::ops::RangeInclusive;

use super::{Objection, Obstacle, Space, State};
use crate::base::limits;
use crate::model::board::{Cell, Step};
use crate::model::problem::{Fault, FaultKind, Load, Situation};
use crate::model::rules::{Effect, Op, Program, Rule};

/// What a program says of the lengths of moves.
#[derive(Clone, Copy, Debug)]
pub struct Strides<'a> {
    pub least: Option<&'a Rule>,
    /// The end of the range, if there is one.
    pub most: Option<&'a Rule>,
    needs_distance: bool,
    reads_clear: bool,
    /// Whether a rule is `forbid not clear`, so that no move past an obstacle needs to be tried.
    pub needs_clear_way: bool,
}

impl<'a> Strides<'a> {
    pub fn of(program: &'a Program) -> Self {
        let reads = |wanted: Op| program.rules().iter().flat_map(Rule::ops).any(|op| *op == wanted);
        let forbids = program.with_effect(Effect::Forbid);
        Self {
            least: program.with_effect(Effect::Stride).first(),
            most: program.with_effect(Effect::StrideUpTo).first(),
            needs_distance: reads(Op::Distance)
                || program.is_euclidean
                || program.rules().iter().any(|rule| matches!(rule.effect, Effect::Push(_))),
            reads_clear: reads(Op::Clear),
            needs_clear_way: forbids.iter().any(|rule| rule.condition.is_negation_of(&Op::Clear)),
        }
    }
}

impl Space<'_> {
    /// The moves worth trying from a state, in the order that breaks ties.
    pub fn steps_from(&self, from: State) -> Vec<Step> {
        let of_each_length =
            |&step: &Step| self.lengths_to_try(from, step).filter_map(move |it| step.long(it));
        self.steps.iter().flat_map(of_each_length).collect()
    }

    /// The least and the most cells of a stride in a direction. Returns `None` if a rule for them is faulty.
    pub fn lengths(&self, from: State, direction: Step) -> Option<[u32; 2]> {
        let [least, most] =
            match (self.range(&self.heading_for(from, direction)).ok()?, self.length(from, direction)) {
                (Some(range), _) => [*range.start(), *range.end()],
                (_, Ok(length)) => [length as i64; 2],
                (_, Err(Obstacle::Fault(_))) => return None,
                (_, Err(_)) => [1, 0],
            };
        let longest = self.longest_on_board().min(i32::MAX.into());
        Some([least.min(longest + 1) as u32, most.min(longest) as u32])
    }

    /// A range that is empty or faulty gives the step of one cell, whose refusal then says so.
    fn lengths_to_try(&self, from: State, direction: Step) -> RangeInclusive<usize> {
        let Ok(Some(range)) = self.range(&self.heading_for(from, direction)) else { return 1..=1 };
        let mut most = (*range.end()).min(self.longest_on_board()) as usize;
        if self.strides.needs_clear_way {
            most = most.min(self.open_ahead(&self.loads[from.load], from.cell, direction, most) + 1);
        }
        Some(*range.start() as usize..=most).filter(|lengths| !lengths.is_empty()).unwrap_or(1..=1)
    }

    fn heading_for(&self, from: State, step: Step) -> Situation<'_> {
        Situation { step, ..self.situation(from) }
    }

    pub(super) fn longest_on_board(&self) -> i64 {
        let geometry = &self.problem.board.geometry;
        if geometry.wrap().is_any() { i64::MAX } else { geometry.level_rows().max(geometry.cols) as i64 - 1 }
    }

    /// The lengths that a move in a direction can choose from, if the stride is a range.
    pub(super) fn range(&self, situation: &Situation) -> Result<Option<RangeInclusive<i64>>, Fault> {
        let (Strides { least: Some(least), most: Some(most), .. }, true) =
            (self.strides, situation.step.has_direction())
        else {
            return Ok(None);
        };
        let range = situation.number(&least.amount)?.max(1)..=situation.number(&most.amount)?.max(0);
        if (*range.end()).min(self.longest_on_board()) > limits::STRIDE as i64 {
            return Err(Fault { kind: FaultKind::LongStride, span: most.span });
        }
        Ok(Some(range))
    }

    /// The cells that a straight or diagonal step covers, and 1 for any other.
    #[inline]
    pub(super) fn length(&self, from: State, step: Step) -> Result<isize, Obstacle> {
        self.strides.least.map_or(Ok(1), |_| self.length_in(&self.heading_for(from, step.short()), step))
    }

    /// `start` has the short step for this one.
    pub(super) fn length_in(&self, start: &Situation, step: Step) -> Result<isize, Obstacle> {
        let Some(stride) = self.strides.least.filter(|_| start.step.has_direction()) else { return Ok(1) };
        match self.range(start)? {
            Some(range) if range.contains(&(step.length() as i64)) => Ok(step.length() as isize),
            Some(_) => Err(Obstacle::Rule(Objection::OutOfStride, stride.span)),
            None => match start.number(&stride.amount)? {
                ..1 => Err(Obstacle::Rule(Objection::NoStride, stride.span)),
                length => isize::try_from(length).map_err(|_| Obstacle::Edge),
            },
        }
    }

    /// What the terms `distance` and `clear` are for a move.
    #[inline]
    pub(super) fn passage(&self, from: State, step: Step) -> Result<(i64, bool), Obstacle> {
        if !self.strides.needs_distance && !self.strides.reads_clear {
            return Ok((1, true));
        }
        let length = self.length(from, step)?;
        Ok((length as i64, self.is_clear(&self.loads[from.load], from.cell, step.short(), length)))
    }

    pub(super) fn is_clear(&self, load: &Load, from: Cell, direction: Step, length: isize) -> bool {
        // Round joined sides, a longer move only passes the same cells again.
        let between = || (length as usize - 1).min(self.problem.board.geometry.cell_count());
        !self.strides.reads_clear || self.open_ahead(load, from, direction, between()) == between()
    }

    /// How many cells in a line hold no obstacle, up to `most`.
    fn open_ahead(&self, load: &Load, from: Cell, direction: Step, most: usize) -> usize {
        let next = |&cell: &_| self.problem.board.neighbour(cell, direction);
        let line = std::iter::successors(Some(from), next).skip(1).take(most);
        let is_empty = |cell| cell == from || self.solids_on(load, cell).next().is_none();
        line.take_while(|&cell| self.enter(load, cell, direction).is_ok() && is_empty(cell)).count()
    }
}

use std::sync::Arc;

use super::locks::StuckLocks;
use super::{Checker, messages};
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::engine::budget::Budget;
use crate::engine::solve::{OuterWall, Reach, fewest_walls, least_cost};
use crate::language::verify::messages::{Breach, Unreached};
use crate::model::board::Wall;
use crate::model::problem::Feature;
use crate::model::rules::{Effect, Op, Rule};

/// More edits than this are no longer a fix that anyone could review.
const MOST_WALLS: usize = 1000;
const HINT_STATES: usize = 1_000_000;
/// The work that hints may always take, which is about a tenth of a second.
const HINT_WORK: u64 = 12_000_000;

impl Checker<'_> {
    /// Reports why there is no route, and returns the locks that it blames.
    pub(super) fn explain_no_route(&mut self, stuck: &StuckLocks, budget: &Budget) -> Vec<usize> {
        let problem = self.problem;
        if let Some(fault) = self.piece_in_the_way(budget) {
            self.report.push(self.in_this_puzzle(fault));
            return Vec::new();
        }
        if let (false, [finish, ..]) =
            (problem.has_walker(), problem.rules.program.with_effect(Effect::Finish))
        {
            self.report.push(self.in_this_puzzle(messages::pieces_never_in_place(finish.span, None)));
            return Vec::new();
        }
        let is_stuck = |lock| stuck.locks.binary_search(&lock).is_ok();
        if let Some(reach) = stuck.reach.as_ref().filter(|reach| !reach.suffices)
            && Reach::of(problem, is_stuck).suffices
        {
            let mut doors: Vec<_> =
                reach.shut_doors.iter().copied().filter(|&(_, lock)| is_stuck(lock)).collect();
            doors.sort_by_key(|&(_, lock)| lock);
            doors.dedup_by_key(|&mut (_, lock)| lock);
            let shown: Vec<_> =
                doors.iter().take(4).map(|&(door, lock)| self.stuck_door(door, lock)).collect();
            if let Some((first, others)) = shown.split_first() {
                self.report.extend(messages::unpaired_door(first));
                self.report.push(messages::locked_out(first, others));
                return doors.into_iter().map(|(_, lock)| lock).collect();
            }
        }

        let missing_key = stuck.reach.as_ref().filter(|_| problem.rules.collect_keys).and_then(|reach| {
            let lock = (0..problem.rules.locks.len())
                .find(|&lock| problem.rules.locks[lock].has_key && !reach.keys.opens(lock))?;
            Some(Unreached::Key(
                self.locate(self.first_with(Feature::Key { lock })?),
                &problem.rules.locks[lock].name,
            ))
        });
        let target = missing_key.or(problem.goal_region.map(Unreached::Region)).unwrap_or_else(|| {
            match problem.goals[..] {
                [] => Unreached::AllKeys,
                [goal] => Unreached::Goal(self.locate(goal)),
                [first, ..] => Unreached::Goals(self.locate(first), problem.goals.len()),
            }
        });
        if let Some(rule) = self.rule_in_the_way(budget) {
            let mut finishes = problem.rules.program.with_effect(Effect::Finish).iter();
            let is_about_pieces =
                finishes.any(|it| it.span == rule && it.ops().any(|op| !op.pieces().is_empty()));
            let (program, start) = (&problem.rules.program, self.departure());
            let mut ops = program.rules().iter().filter(|it| it.span == rule).flat_map(Rule::ops);
            let counter = ops.find_map(|op| match op {
                Op::Counter(index) => Some(program.counters[*index].name.as_str()),
                _ => None,
            });
            self.report.push(self.in_this_puzzle(if is_about_pieces {
                messages::pieces_never_in_place(rule, start.first.span)
            } else {
                messages::ruled_out(rule, counter, start, &target)
            }));
            return Vec::new();
        }
        // A new gap in the outer ring could move the endpoints, so that is advice but no fix.
        let budget = if problem.without_idle_rules().is_plain() { &self.outcome.budget } else { budget };
        let fixable = fewest_walls(
            problem,
            if self.map.endpoints_are_gaps { OuterWall::Spared } else { OuterWall::Breakable },
            budget,
        );
        let is_fixable = fixable.is_some();
        let walls = fixable.or_else(|| {
            self.map.endpoints_are_gaps.then(|| fewest_walls(problem, OuterWall::Breakable, budget))?
        });
        let breach = walls.filter(|walls| !walls.is_empty() && self.opens_a_route(walls)).map(|walls| {
            let spans = self.map.cell_spans(self.text, &walls[..walls.len().min(MOST_WALLS)]);
            let edits: Option<Vec<_>> = spans.iter().map(|&span| self.map.opening(self.text, span)).collect();
            let first = walls[0].block().map(|cell| self.position(cell));
            Breach {
                count: walls.len(),
                first,
                edits: edits.filter(|edits| is_fixable && edits.len() == walls.len()),
                spans,
            }
        });
        let fault = messages::no_route(self.map.anchor, self.departure(), &target, breach);
        let is_swapped = self.map.may_have_floor_of_ones
            && problem.rules.terrain.is_none()
            && self.has_route_through_walls();
        self.report.push(if is_swapped { self.map.with_swap_advised(fault) } else { fault });
        Vec::new()
    }

    /// A rule that many puzzles share may suit all the others, so the fault stands in this one.
    fn in_this_puzzle(&self, fault: Diagnostic) -> Diagnostic {
        if self.map.span.covers(fault.primary.span) {
            fault
        } else {
            messages::blocked_by_shared_rule(fault, self.map.anchor)
        }
    }

    fn departure(&self) -> messages::Departure {
        messages::Departure {
            first: self.locate(self.problem.start),
            has_others: self.problem.has_several_starts(),
        }
    }

    /// All the hints together may take as much work as the search, which began when the tally stood at `work_before`.
    pub(super) fn hint_budget(&self, work_before: u64) -> Budget {
        let budget = &self.outcome.budget;
        let search = budget.tally.work() - work_before + self.problem.board.geometry.cell_count() as u64 / 2;
        budget.with_own_tally().for_work(HINT_WORK.max(search))
    }

    /// The last rule without which there would be a route.
    fn rule_in_the_way(&self, budget: &Budget) -> Option<Span> {
        let (program, mut rules) = (&self.problem.rules.program, self.problem.rules.program.restrictions());
        rules.retain(|&span| {
            !program.rules().iter().any(|rule| rule.span == span && self.problem.is_idle(rule))
        });
        // Dropping a counter's rule can let it grow without end.
        let budget = Budget { states: budget.states.min(HINT_STATES), ..budget.clone() };
        let has_route_without = |dropped: &[Span]| {
            budget.allows(0)?;
            let mut freed = self.problem.clone();
            for &rule in dropped {
                freed.rules.program.drop_rule(rule);
            }
            freed.rules.binding.spreads.retain(|spread| !dropped.contains(&spread.span));
            least_cost(&freed, &budget).map(|cost| cost.is_some())
        };
        // Each rule only takes moves away, unless some moves pass walls. So one search can clear them all.
        let only_restrict = !program.has_long_moves() && !program.has(Effect::Break);
        if rules.len() > 2 && only_restrict && has_route_without(&rules) == Ok(false) {
            return None;
        }
        rules.into_iter().rev().find(|&rule| has_route_without(&[rule]) == Ok(true))
    }

    /// Rules can read walls, so opening some may close the very route that they stood in.
    fn opens_a_route(&self, walls: &[Wall]) -> bool {
        if self.problem.rules.program.span.is_none() {
            return true;
        }
        let budget =
            Budget { states: self.outcome.budget.states.min(HINT_STATES), ..self.outcome.budget.clone() };
        let mut opened = self.problem.clone();
        for &wall in walls {
            opened.board.remove_wall(wall);
        }
        if let Some(terrain) = opened.rules.terrain.as_mut().map(Arc::make_mut) {
            let symbol = self.map.floor_symbol.map(String::from);
            let floor = terrain.kinds().iter().position(|kind| Some(&kind.symbol) == symbol.as_ref());
            let floor = floor.unwrap_or(terrain.plain_floor());
            for cell in walls.iter().filter_map(|wall| wall.block()) {
                terrain.set(cell, floor);
            }
        }
        opened.bind().is_ok() && matches!(least_cost(&opened, &budget), Ok(Some(_)))
    }

    fn has_route_through_walls(&self) -> bool {
        let mut swapped = self.problem.clone();
        swapped.board.open = self.outcome.walls().clone();
        for &end in self.problem.goals.iter().chain([&self.problem.start]) {
            swapped.board.remove_wall(Wall::Block(end));
        }
        Reach::of(&swapped, |_| false).suffices
    }
}

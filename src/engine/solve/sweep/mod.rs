//! Breadth first, for any board and nearly any rules, where every move costs 1.
//!
//! A state is one number, and a move adds to it. What it adds is looked up in a table, which [`Space`] fills
//! in as each kind of move is first met. So the inner loops run no rule.
//! It keeps only a bit and a place in the queue for each state, and finds the route by looking back through the queue.

mod classes;
mod layout;
mod locality;
mod lookup;
mod memo;
mod offsets;
mod queue;
mod retrace;
#[cfg(test)]
mod tests;

use std::ops::Range;

use smallvec::SmallVec;

use self::classes::CellClasses;
use self::layout::Layout;
use self::lookup::MoveLookup;
use self::memo::{Memo, Verdict};
use self::offsets::OffsetTable;
use self::queue::{GONE, Queue};
use super::growth::what_grew;
use super::search::{check_states, patience};
use super::{Answer, Declined};
use crate::engine::budget::{Budget, GaveUp, Tally};
use crate::engine::space::Space;
use crate::model::problem::{Diagonals, Need, Problem};
use crate::model::rules::Effect;

/// Each load has a bit for every cell. Where that takes more than this, with so much for each state, the general search is the leaner.
const SPARE_BYTES: u64 = 64 << 20;
const BYTES_A_STATE: u64 = 24;
const FEW_LOADS: u64 = 8;

enum Stop {
    /// A faulty rule, too, is left for the general search to meet and to explain.
    Declined,
    GaveUp(GaveUp),
}

struct Sweep<'a> {
    lookup: MoveLookup<'a>,
    budget: &'a Budget,
    offset_table: Option<OffsetTable>,
    queue: Queue,
    /// Where each level begins in the queue.
    levels: Vec<u32>,
    /// Where the odd states stand in it.
    odd: Vec<u32>,
    expanded: usize,
    /// The states and the work that the budget's tally has been told of.
    reported: (usize, u64),
    /// How many loads there were when `expanded` last doubled, and the time before.
    earlier_loads: [usize; 2],
}

fn supports(need: Need, problem: &Problem) -> bool {
    match need {
        // A wall that comes and goes beside a diagonal would be a third cell with a say in the move.
        Need::Rule(Effect::Wall) => problem.rules.diagonals != Some(Diagonals::BetweenOpenCells),
        Need::Rule(Effect::Stride | Effect::StrideUpTo) | Need::Costs => false,
        Need::Rule(_)
        | Need::Read(..)
        | Need::Diagonals(_)
        | Need::AddedMoves
        | Need::AllKeys
        | Need::EndsAnywhere
        | Need::OtherBoard
        | Need::OtherEnds => true,
    }
}

/// The general search's own result, unless it is declined.
pub fn answer(problem: &Problem, budget: &Budget) -> Result<Result<Option<Answer>, GaveUp>, Declined> {
    let mut sweep = Sweep::new(problem, budget).ok_or(Declined)?;
    let ends = sweep.run();
    sweep.report();
    match ends.and_then(|ends| ends.map(|(end, is_only)| sweep.retrace(end, is_only)).transpose()) {
        Ok(answer) => Ok(Ok(answer)),
        Err(Stop::GaveUp(cause)) => Ok(Err(cause)),
        Err(Stop::Declined) => Err(Declined),
    }
}

impl<'a> Sweep<'a> {
    fn new(problem: &'a Problem, budget: &'a Budget) -> Option<Self> {
        problem.needs().all(|need| supports(need, problem)).then_some(())?;
        let space = Space::without_clock(problem).without_idle_pieces().without_dead_ends().without_losses();
        let layout = Layout::of(problem, space.steps())
            .filter(|layout| budget.allows(4 * layout.len() as u64).is_ok())?;
        budget.tally.add(0, layout.len() as u64 / 4);
        let cell_classes = CellClasses::of(&space, &layout)?;
        let lookup =
            MoveLookup { memo: Memo::new(problem, layout, cell_classes), space, questions: 0, most_loads: 0 };
        let (queue, levels, odd, expanded, reported) = Default::default();
        Some(Self {
            offset_table: OffsetTable::of(problem, &lookup.memo),
            lookup,
            budget,
            queue,
            levels,
            odd,
            expanded,
            reported,
            earlier_loads: [1; 2],
        })
    }

    /// Returns the first state in which a route ends, and whether no other is as near.
    fn run(&mut self) -> Result<Option<(u32, bool)>, Stop> {
        self.check_budget()?;
        for cell in self.lookup.space.problem.start_cells() {
            let start = self.lookup.space.start_at(cell);
            let start = self.lookup.number(start)?;
            self.queue.make_room(1, start as usize + 1);
            self.queue.offer(&[start]);
        }
        let (mut next, mut next_look) = (0, 0);
        while next < self.queue.len {
            let (time, end_of_level) = (self.levels.len() as u32, self.queue.len);
            self.levels.push(next as u32);
            while next < end_of_level {
                if self.expanded >= next_look {
                    next_look = self.expanded + self.check_budget()?;
                }
                let batch = next..end_of_level.min(next + next_look - self.expanded);
                let done = if time == 0 { next } else { self.hurry(batch.clone(), time) };
                (self.expanded, next) = (self.expanded + done - next, done);
                if done < batch.end {
                    if self.take_with_care(next, time)? {
                        return self.conclude(next, end_of_level, time).map(Some);
                    }
                    next += 1;
                }
            }
        }
        self.check_budget().map(|_| None)
    }

    /// Expands states for as long as the memo knows all about them, and returns where it stops.
    fn hurry(&mut self, batch: Range<usize>, time: u32) -> usize {
        let memo = &self.lookup.memo;
        self.queue.make_room(batch.len() * memo.layout.fixed_steps.len(), memo.loads << memo.layout.bits);
        match &self.offset_table {
            Some(offset_table) if memo.has_spreads() => {
                self.queue.expand_by_offset_table(offset_table, batch, |state| memo.is_overtaken(state, time))
            }
            Some(offset_table) => self.queue.expand_by_offset_table(offset_table, batch, |_| false),
            None if memo.is_bare_chase() => self.queue.expand_by_moves::<true>(memo, batch, time),
            None => self.queue.expand_by_moves::<false>(memo, batch, time),
        }
    }

    /// Returns whether a route ends in the state at this place of the queue.
    fn take_with_care(&mut self, place: usize, time: u32) -> Result<bool, Stop> {
        let state = self.queue.states[place];
        match self.lookup.verdict(state, time)? {
            Verdict::Finished => return Ok(true),
            Verdict::Lost => self.queue.states[place] = GONE,
            Verdict::GoesOn | Verdict::Unknown => {
                let (mut reached, loads) = (SmallVec::<[u32; 16]>::new(), self.lookup.memo.loads);
                let is_odd = self.lookup.moves(state, None, |_, to| reached.push(to))?;
                let memo = &self.lookup.memo;
                self.queue.make_room(reached.len(), memo.loads << memo.layout.bits);
                self.queue.offer(&reached);
                if memo.loads > loads || time == 0 {
                    self.offset_table = self
                        .offset_table
                        .take()
                        .and_then(|offset_table| offset_table.with_room_for(memo.loads));
                }
                if let Some(offset_table) = &mut self.offset_table {
                    offset_table.learn(state, &reached);
                }
                self.odd.extend(is_odd.then_some(place as u32));
                self.expanded += 1;
            }
        }
        Ok(false)
    }

    fn conclude(&mut self, first: usize, end_of_level: usize, time: u32) -> Result<(u32, bool), Stop> {
        self.check_budget()?;
        let mut is_only = true;
        // The general search meets a faulty `lose` rule on the way into a state, and so a level sooner.
        for place in first + 1..if self.lookup.memo.has_losses { self.queue.len } else { end_of_level } {
            let is_level = place < end_of_level;
            is_only &= self.lookup.verdict(self.queue.states[place], time + u32::from(!is_level))?
                != Verdict::Finished
                || !is_level;
        }
        Ok((self.queue.states[first], is_only))
    }

    fn report(&mut self) {
        let now = (self.expanded, self.expanded as u64 + self.lookup.questions * Tally::SLOW);
        let before = std::mem::replace(&mut self.reported, now);
        self.budget.tally.add(now.0 - before.0, now.1 - before.1);
    }

    /// Returns how many states may be expanded before the next look.
    #[cold]
    fn check_budget(&mut self) -> Result<usize, Stop> {
        let (memo, loads) = (&self.lookup.memo, self.lookup.space.loads());
        if self.expanded.leading_zeros() < self.reported.0.leading_zeros() {
            self.earlier_loads = [self.earlier_loads[1], loads.len()];
        }
        check_states(self.budget, loads, self.expanded, self.earlier_loads[0]).map_err(Stop::GaveUp)?;
        let bytes_a_load = memo.bytes_a_load() + (1 << memo.layout.bits) / 8;
        let own = bytes_a_load * loads.len() as u64
            + 4 * (self.queue.len + self.levels.len() + memo.layout.len()) as u64;
        let (shared, limit) = (self.lookup.space.bytes(), self.budget.memory_for_states());
        if loads.len() > 1 && own + shared > limit {
            let grew = what_grew(loads, self.earlier_loads[0]);
            return Err(if shared > own {
                Stop::GaveUp(GaveUp::Memory { limit, grew })
            } else {
                Stop::Declined
            });
        }
        self.budget.fits(own + shared).or(Err(Stop::Declined))?;
        let room = ((SPARE_BYTES + BYTES_A_STATE * self.expanded as u64) / bytes_a_load).max(FEW_LOADS);
        let patience = patience(loads, self.lookup.space.steps().len());
        self.lookup.most_loads = room.min(1 << (u32::BITS - memo.layout.bits)) as usize;
        self.report();
        self.budget.allows(0).map_err(Stop::GaveUp)?;
        // A look at each doubling tells what grows, and one just past the limit stops the search there.
        let to_limit =
            self.budget.states.saturating_add(1).checked_sub(self.expanded).filter(|&left| left > 0);
        Ok(patience.min(self.expanded.max(1)).min(to_limit.unwrap_or(patience)))
    }
}

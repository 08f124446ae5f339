//! Answers from the memo where it can, and otherwise asks the space and teaches the memo.

use super::Stop;
use super::memo::{ASK, Memo, REFUSED, UNKNOWN, Verdict};
use crate::engine::space::{LoadId, Obstacle, Space, State};
use crate::model::board::Step;

pub struct MoveLookup<'a> {
    pub space: Space<'a>,
    pub memo: Memo<'a>,
    /// How often the space has been asked.
    pub questions: u64,
    /// The most loads that there is room for.
    pub most_loads: usize,
}

impl MoveLookup<'_> {
    pub fn state(&self, number: u32) -> State {
        let (load, cell) = self.memo.layout.split(number);
        State { cell: self.memo.layout.cell(cell), load: LoadId::numbered(load as u32) }
    }

    pub fn number(&mut self, state: State) -> Result<u32, Stop> {
        if self.space.loads().len() > self.memo.loads {
            if self.space.loads().len() > self.most_loads {
                return Err(Stop::Declined);
            }
            self.memo.catch_up(self.space.loads());
        }
        Ok((state.load.index() as u32) << self.memo.layout.bits | self.memo.layout.number(state.cell))
    }

    /// Calls `visit` with each move from a state, in the order that breaks ties. With a cell `toward`, it may leave out the moves that land elsewhere.
    /// Returns whether the state is an odd one.
    pub fn moves(
        &mut self,
        from: u32,
        toward: Option<u32>,
        mut visit: impl FnMut(Step, u32),
    ) -> Result<bool, Stop> {
        let departure = self.memo.departure(from);
        if departure.is_odd {
            for index in 0..self.space.steps().len() {
                let step = self.space.steps()[index];
                if let Some(to) = self.ask(from, step)? {
                    visit(step, to);
                }
            }
            return Ok(true);
        }
        for index in 0..self.memo.layout.fixed_steps.len() {
            let fixed_step = self.memo.layout.fixed_steps[index];
            let landing = from.wrapping_add(fixed_step.delta);
            if toward.is_some_and(|cell| cell != self.memo.layout.split(landing).1) {
                continue;
            }
            let (mut ruling, key) = self.memo.ruling(&departure, index, &fixed_step, false);
            if ruling & ASK != 0 {
                let is_kept = ruling == UNKNOWN;
                ruling = self.ask(from, fixed_step.step)?.map_or(REFUSED, |to| to.wrapping_sub(landing));
                if is_kept {
                    self.memo.rulings[key] = ruling;
                }
            }
            if ruling != REFUSED {
                visit(fixed_step.step, landing.wrapping_add(ruling));
            }
        }
        Ok(false)
    }

    fn ask(&mut self, from: u32, step: Step) -> Result<Option<u32>, Stop> {
        self.questions += 1;
        match self.space.advance_at(self.state(from), step, None) {
            Ok((to, _)) => self.number(to).map(Some),
            Err(Obstacle::Fault(_)) => Err(Stop::Declined),
            Err(_) => Ok(None),
        }
    }

    /// Of a state that is reached in so many steps. No start is lost, but a move back to one could meet a fault there.
    pub fn verdict(&mut self, state: u32, time: u32) -> Result<Verdict, Stop> {
        let (known, key) =
            if time == 0 { (Verdict::Unknown, None) } else { self.memo.verdict(&self.memo.departure(state)) };
        if time > 0 && self.memo.is_overtaken(state, time) {
            return Ok(Verdict::Lost);
        }
        if known != Verdict::Unknown {
            return Ok(known);
        }
        self.questions += 1;
        let state = self.state(state);
        let verdict =
            if self.memo.has_losses && self.space.is_lost(state).or(Err(Stop::Declined))? && time > 0 {
                Verdict::Lost
            } else if self.space.is_finished(state).or(Err(Stop::Declined))? {
                Verdict::Finished
            } else {
                Verdict::GoesOn
            };
        if let Some(key) = key {
            self.memo.verdicts[key] = verdict;
        }
        Ok(verdict)
    }
}

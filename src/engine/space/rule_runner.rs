//! What the rules that weigh every move make of one.

use super::load::{LoadId, Loads};
use super::{Objection, Obstacle, State};
use crate::model::board::{Cell, Step, Wall};
use crate::model::problem::{Fault, FaultKind, Load, Problem, Situation, Terrain};
use crate::model::rules::{AddedMove, Cost, Effect, Memory, Program};

/// A move that the board lets land.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub from: State,
    pub step: Step,
    pub to: Cell,
    pub distance: i64,
    pub is_clear: bool,
    /// Whether a wall at `to` counts as plain floor.
    pub is_opened: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    pub cost: Cost,
    pub load: LoadId,
    /// The load instead, if the move slides and nothing stops the next.
    pub sliding_load: Option<LoadId>,
}

impl Ruling {
    /// Numbers the loads of what has been [worked out](RuleRunner::work_out).
    #[inline]
    pub fn of((next, slides, cost): (Load, bool, Cost), attempt: Attempt, loads: &mut Loads) -> Self {
        let sliding_load = slides.then(|| loads.id(Load { slide: Some(attempt.step), ..next.clone() }));
        let load = if next == loads[attempt.from.load] { attempt.from.load } else { loads.id(next) };
        Self { cost, load, sliding_load }
    }
}

#[derive(Clone, Debug)]
pub struct RuleRunner<'a> {
    problem: &'a Problem,
    program: &'a Program,
    terrain: &'a Terrain,
    memory: Memory,
    /// The step after which nothing spreads any further, if the load has to count steps.
    horizon: u32,
}

impl<'a> RuleRunner<'a> {
    /// Returns nothing if no rules are declared.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let program = &problem.rules.program;
        let terrain = program.span.and(problem.rules.terrain.as_deref())?;
        let horizon = problem.rules.binding.spreads.iter().map(|it| it.last_arrival).max().unwrap_or(0);
        Some(Self {
            problem,
            program,
            terrain,
            memory: Memory::of(program, &problem.rules.repertoire),
            horizon,
        })
    }

    /// For a search that knows how many steps it has made.
    pub fn stop_the_clock(&mut self) {
        self.horizon = 0;
    }

    pub fn first_load(&self) -> Load {
        Load {
            counters: self.problem.rules.binding.counters[..].into(),
            heading: self.program.facing.filter(|_| self.memory.heading).map(|facing| facing.0),
            ..Load::default()
        }
    }

    pub fn rule(&self, loads: &mut Loads, attempt: Attempt) -> Result<Ruling, Obstacle> {
        let situation = self.situation(&loads[attempt.from.load], attempt);
        self.permit(&situation, attempt.is_opened)?;
        Ok(Ruling::of(self.work_out(&situation)?, attempt, loads))
    }

    #[inline]
    pub fn situation<'l>(&self, load: &'l Load, attempt: Attempt) -> Situation<'l>
    where
        'a: 'l,
    {
        let Attempt { from, step, to, distance, is_clear, is_opened } = attempt;
        let to_kind = if is_opened { self.terrain.plain_floor() } else { self.terrain.index(to) };
        let (problem, from) = (self.problem, from.cell);
        Situation { problem, load, here: from, from, to, to_kind, step, distance, is_clear, mover: None }
    }

    /// Refuses a move into a wall that it cannot break, and one that is forbidden.
    pub fn permit(&self, situation: &Situation, is_opened: bool) -> Result<(), Obstacle> {
        let (program, Situation { to, step, .. }) = (self.program, *situation);
        let enters_wall =
            !self.problem.board.is_floor(to) && !is_opened && !self.problem.rules.repertoire.is_action(step);
        if enters_wall && situation.last_to_apply(program.with_effect(Effect::Break))?.is_none() {
            return Err(Obstacle::Wall(Wall::Block(to)));
        }
        let forbid = situation.first_that_holds(program.with_effect(Effect::Forbid))?;
        forbid.map_or(Ok(()), |forbid| Err(Obstacle::Rule(Objection::Forbidden, forbid.span)))
    }

    /// The next load, whether the move slides, and its cost.
    pub fn work_out(&self, situation: &Situation) -> Result<(Load, bool, Cost), Obstacle> {
        let (program, Situation { load, step, .. }) = (self.program, *situation);
        let mut next = Load {
            heading: self
                .problem
                .rules
                .repertoire
                .heading_after(load.heading, step)
                .filter(|_| self.memory.heading),
            last: self.memory.last[step.index()],
            slide: None,
            has_moved: self.memory.has_moved,
            clock: self.horizon.min(load.clock + 1),
            ..load.clone()
        };
        for (index, sets) in program.sets_by_counter() {
            let Some(set) = situation.last_to_apply(sets)? else { continue };
            match situation.number(&set.amount)? {
                ..0 => return Err(Obstacle::Rule(Objection::RunsOut, set.span)),
                value if self.memory.counters[index] => next.counters[index] = value,
                _ => {}
            }
        }
        let slides =
            step.has_direction() && situation.last_to_apply(program.with_effect(Effect::Slide))?.is_some();
        Ok((next, slides, self.cost(situation)?))
    }

    fn cost(&self, situation: &Situation) -> Result<Cost, Fault> {
        let (rule, step) = (situation.last_to_apply(self.program.with_effect(Effect::Cost))?, situation.step);
        let fault =
            |kind| Fault { kind, span: rule.map(|rule| rule.span).or(self.program.span).unwrap_or_default() };
        let units = match rule {
            Some(rule) => situation.number(&rule.amount)?,
            None if self.problem.rules.repertoire.is_action(step) => 1,
            None => self.terrain.kinds()[situation.to_kind].cost,
        };
        let units = u64::try_from(units).map_err(|_| fault(FaultKind::NegativeCost))?;
        if !self.program.is_euclidean {
            return Ok(Cost::whole(units));
        }
        let (down, across) = match self.problem.rules.repertoire.get(step) {
            Some(&AddedMove::Leap { down, right }) => {
                (down.unsigned_abs() as u64, right.unsigned_abs() as u64)
            }
            _ if step.has_direction() => {
                self.problem.board.covered(situation.from, step, situation.distance as isize)
            }
            _ => (1, 0),
        };
        Cost::times_distance(units, down, across).ok_or(fault(FaultKind::Overflow))
    }
}

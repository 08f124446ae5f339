//! What the rules that weigh every move make of one.
//!
//! Unless they read coordinates, the answer depends only on the load, the step and the kinds of the
//! two cells. It is then worked out once, and looked up from there on.

use super::load::{LoadId, Loads};
use super::{Objection, Obstacle, State};
use crate::model::board::{Cell, Step, Wall};
use crate::model::problem::{Fault, FaultKind, Load, Problem, Situation, Terrain};
use crate::model::rules::{AddedMove, Cost, Effect, Input, Memory, Program};

/// The most rulings that are remembered, for all loads and for one.
const RULINGS: usize = 1 << 21;
const RULINGS_A_LOAD: usize = 1 << 14;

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

#[derive(Clone, Copy, Debug)]
pub enum Recalled<T> {
    Unknown,
    Refused,
    Allowed(T),
}

#[derive(Clone, Debug)]
pub struct RuleRunner<'a> {
    problem: &'a Problem,
    program: &'a Program,
    terrain: &'a Terrain,
    memory: Memory,
    /// The step after which nothing spreads any further, if the load has to count steps.
    horizon: u32,
    /// The kinds of `from` and the steps that are told apart.
    from_kinds: usize,
    steps: usize,
    /// For how many loads rulings are remembered.
    remembered: usize,
    rulings: Vec<Recalled<Ruling>>,
}

impl<'a> RuleRunner<'a> {
    /// Returns nothing if no rules are declared.
    pub fn new(problem: &'a Problem) -> Option<Self> {
        let program = &problem.rules.program;
        let terrain = program.span.and(problem.rules.terrain.as_deref())?;
        let steps = Step::BUILT_IN + problem.rules.repertoire.moves().count();
        let from_kinds = if program.moves_read(Input::KindLeft) { terrain.kinds().len() } else { 1 };
        let rulings = steps.saturating_mul(from_kinds).saturating_mul(terrain.kinds().len());
        let passes_outside = problem.board.geometry.wrap().is_any() && problem.board.outside.is_some();
        let costs_by_length = program.is_euclidean && (program.has(Effect::StrideUpTo) || passes_outside);
        let is_remembered =
            rulings <= RULINGS_A_LOAD && !costs_by_length && !program.moves_read(Input::Position);
        Some(Self {
            problem,
            program,
            terrain,
            memory: Memory::of(program, steps),
            horizon: problem
                .rules
                .binding
                .spreads
                .iter()
                .map(|spread| spread.last_arrival)
                .max()
                .unwrap_or(0),
            from_kinds,
            steps,
            remembered: if is_remembered { RULINGS / rulings } else { 0 },
            rulings: Vec::new(),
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

    pub fn forget_rulings(&mut self) {
        self.rulings.clear();
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.rulings[..]) as u64
    }

    /// The ruling on a move like one that has been made before.
    #[inline(always)]
    pub fn recall(&self, from: State, step: Step, to: Cell) -> Recalled<Ruling> {
        let key = self.key(from, step, self.terrain.index(to));
        key.and_then(|key| self.rulings.get(key)).copied().unwrap_or(Recalled::Unknown)
    }

    #[inline(always)]
    fn key(&self, from: State, step: Step, to_kind: usize) -> Option<usize> {
        let from_kind = if self.from_kinds > 1 { self.terrain.index(from.cell) } else { 0 };
        (from.load.index() < self.remembered).then(|| {
            ((from.load.index() * self.steps + step.index()) * self.from_kinds + from_kind)
                * self.terrain.kinds().len()
                + to_kind
        })
    }

    pub fn rule(&mut self, loads: &mut Loads, attempt: Attempt) -> Result<Ruling, Obstacle> {
        let Attempt { from, step, is_opened, .. } = attempt;
        let situation @ Situation { to_kind, .. } = self.situation(&loads[from.load], attempt);
        let ruling = self.permit(&situation, is_opened).and_then(|()| self.work_out(&situation)).map(
            |(load, slides, cost)| {
                let sliding_load = slides.then(|| loads.id(Load { slide: Some(step), ..load.clone() }));
                Ruling { cost, load: loads.id(load), sliding_load }
            },
        );
        if let Some(key) =
            self.key(from, step, to_kind).filter(|_| !matches!(ruling, Err(Obstacle::Fault(_))))
        {
            self.rulings.resize(self.rulings.len().max(key + 1), Recalled::Unknown);
            self.rulings[key] = ruling.map_or(Recalled::Refused, Recalled::Allowed);
        }
        ruling
    }

    #[inline]
    pub fn situation<'l>(&self, load: &'l Load, attempt: Attempt) -> Situation<'l>
    where
        'a: 'l,
    {
        let Attempt { from, step, to, distance, is_clear, is_opened } = attempt;
        let to_kind = if is_opened { self.terrain.plain_floor() } else { self.terrain.index(to) };
        Situation {
            problem: self.problem,
            load,
            here: from.cell,
            from: from.cell,
            to,
            to_kind,
            step,
            distance,
            is_clear,
        }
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
            heading: if self.memory.heading && step.has_direction() { Some(step) } else { load.heading },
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

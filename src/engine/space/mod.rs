//! What a move does. [`Space`] is the one place that says so.

mod bridges;
mod dead_ends;
mod glide;
mod landing;
mod load;
mod obstacle;
mod pieces;
mod play;
mod replay;
mod route;
mod rule_runner;
mod spelling;
mod stride;

pub use dead_ends::PushGoal;
pub use load::{LoadId, Loads};
pub use obstacle::{Jam, Objection, Obstacle};
pub use replay::{Replay, Replayer, replay};
pub use route::{Leg, Route};

use self::rule_runner::{Attempt, RuleRunner, Ruling};
use crate::base::span::Span;
use crate::model::board::{Cell, CellSet, Step, Wall};
use crate::model::problem::{Fault, Keys, Load, Problem, Situation, Spread};
use crate::model::rules::{AddedMove, Cost, Effect, Rule};

/// All that decides what a walker can do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: Cell,
    pub load: LoadId,
}

/// The states of a puzzle and the moves between them. It numbers loads as it meets them.
#[derive(Clone, Debug)]
pub struct Space<'a> {
    pub problem: &'a Problem,
    /// In the order that breaks ties.
    steps: Vec<Step>,
    loads: Loads,
    rule_runner: Option<RuleRunner<'a>>,
    required: Keys,
    pub strides: stride::Strides<'a>,
    glide: Option<&'a Rule>,
    finishes: &'a [Rule],
    walls: &'a [Rule],
    losses: &'a [Rule],
    piece_rules: Option<pieces::PieceRules<'a>>,
    /// For some pieces, the only cells that they are pushed to.
    hopeful_cells: Vec<(usize, CellSet)>,
    implied: ImpliedRules<'a>,
    can_break: bool,
    spreads: &'a [Spread],
    /// Those of the latest move of played pieces.
    pub shifts: play::Shifts,
}

/// The rules of special cells, which every move asks for.
#[derive(Clone, Copy, Debug)]
struct ImpliedRules<'a> {
    confine: &'a [Rule],
    cross: &'a [Rule],
    shut: &'a [Rule],
    take: &'a [Rule],
    jump: &'a [Rule],
}

impl<'a> Space<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let rules = &problem.rules;
        let (program, has_portals) = (&rules.program, rules.program.has(Effect::Jump));
        let diagonals = Step::DIAGONAL.into_iter().filter(|_| rules.diagonals.is_some());
        let geometry = problem.board.geometry;
        let of_board =
            geometry.side_steps(problem.order).into_iter().chain(diagonals).chain(geometry.upright_steps());
        let added =
            rules.repertoire.moves().filter(|it| !matches!(it.1, AddedMove::Exit(_) | AddedMove::Forward));
        let (turns, added): (Vec<_>, Vec<_>) =
            added.map(|it| it.0).partition(|&it| rules.repertoire.is_turn(it));
        let rule_runner = RuleRunner::new(problem);
        let first = rule_runner.as_ref().map(RuleRunner::first_load).unwrap_or_default();
        let mut space = Self {
            problem,
            steps: of_board.chain(turns).chain(has_portals.then_some(Step::JUMP)).chain(added).collect(),
            loads: Loads::starting_with(
                Load { pieces: rules.binding.pieces.at_start.clone(), ..first },
                rules.binding.pieces.most_bytes(),
            ),
            rule_runner,
            required: if rules.collect_keys { rules.all_keys() } else { Keys::default() },
            strides: stride::Strides::of(program),
            glide: program.with_effect(Effect::Glide).first(),
            finishes: program.with_effect(Effect::Finish),
            walls: program.with_effect(Effect::Wall),
            losses: program.with_effect(Effect::Lose),
            piece_rules: pieces::PieceRules::of(program, |_| true),
            hopeful_cells: Vec::new(),
            implied: ImpliedRules {
                confine: program.with_effect(Effect::Confine),
                cross: program.with_effect(Effect::Cross),
                shut: program.with_effect(Effect::Shut),
                take: program.with_effect(Effect::Take),
                jump: program.with_effect(Effect::Jump),
            },
            can_break: program.has(Effect::Break),
            spreads: &rules.binding.spreads,
            shifts: play::Shifts::new(),
        };
        if let Ok(with_key) = space.take_key(space.start(), Step::JUMP) {
            space.loads.keep_only(with_key.load);
        }
        space
    }

    /// For a search that keeps the time itself and calls [`Self::advance_at`]. Its loads count no steps.
    pub fn without_clock(problem: &'a Problem) -> Self {
        let mut space = Self::new(problem);
        if let Some(rule_runner) = &mut space.rule_runner {
            rule_runner.stop_the_clock();
        }
        space
    }

    pub fn start(&self) -> State {
        State { cell: self.problem.start, load: LoadId::FIRST }
    }

    /// The state in which a walker begins on one of the starts.
    pub fn start_at(&mut self, cell: Cell) -> State {
        let rules = &self.problem.rules;
        if cell == self.problem.start || rules.locks.is_empty() && rules.program.counters.is_empty() {
            return State { cell, ..self.start() };
        }
        // The compiler has worked the counters out for every start.
        let counters =
            self.problem.counters_at(cell).unwrap_or_else(|_| rules.binding.counters.clone()).into();
        let bare = State {
            cell,
            load: self.loads.id(Load { keys: Keys::default(), counters, ..self.first_load().clone() }),
        };
        self.take_key(bare, Step::JUMP).unwrap_or(bare)
    }

    #[cfg(feature = "plugin")]
    pub fn state_of(&mut self, cell: Cell, load: Load) -> State {
        State { cell, load: self.loads.id(load) }
    }

    /// The moves worth trying, each with the cell of its piece if the player picks one, in the order that breaks ties.
    pub fn choices(&self, from: State) -> Vec<(Option<Cell>, Step)> {
        if self.problem.rules.repertoire.picks_pieces {
            self.plays(from).into_iter().map(|(_, body, step)| (Some(body.cell), step)).collect()
        } else {
            self.steps_from(from).into_iter().map(|step| (None, step)).collect()
        }
    }

    /// Makes a move of the piece that covers a cell, or else one of the walker as a log writes it.
    #[inline]
    pub fn make(
        &mut self,
        from: State,
        (piece, step): (Option<Cell>, Step),
    ) -> Result<(State, Leg), Obstacle> {
        if self.problem.rules.repertoire.picks_pieces {
            return self.play_at(from, piece, step);
        }
        let step = self.resolved(from, step);
        self.advance(from, step).map(|(to, cost)| (to, Leg { step, from: from.cell, to: to.cell, cost }))
    }

    /// The kinds of move, in the order that breaks ties. [`Self::steps_from`] adds the long ones.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn first_load(&self) -> &Load {
        &self.loads[LoadId::FIRST]
    }

    /// Those met so far.
    pub fn loads(&self) -> &Loads {
        &self.loads
    }

    /// For a walk, which needs only its latest state. Once the loads take much memory, all but this one's are dropped.
    pub fn keep_only(&mut self, state: State) -> State {
        const KEPT_BYTES: u64 = 16 << 20;
        if self.loads.bytes() < KEPT_BYTES {
            return state;
        }
        self.loads.keep_only(state.load);
        State { load: LoadId::FIRST, ..state }
    }

    pub fn keys(&self, load: LoadId) -> Keys {
        self.loads[load].keys
    }

    pub fn counters(&self, load: LoadId) -> &[i64] {
        &self.loads[load].counters
    }

    /// The first key that a route must have, and that a walker lacks.
    pub fn lacking_key(&self, load: LoadId) -> Option<usize> {
        self.required.first_not_in(self.keys(load))
    }

    /// Whether a route may end here.
    #[inline(always)]
    pub fn is_finished(&self, state: State) -> Result<bool, Fault> {
        let is_in_place = !self.problem.needs_goal() || self.problem.is_goal(state.cell);
        let is_off_bridge = || self.loads[state.load].passage.is_none();
        Ok(is_in_place
            && is_off_bridge()
            && self.lacking_key(state.load).is_none()
            && self.unmet_finish(state)?.is_none())
    }

    /// The first `finish` rule that does not hold.
    pub fn unmet_finish(&self, state: State) -> Result<Option<Span>, Fault> {
        Ok(self.situation(state).first_that_fails(self.finishes)?.map(|rule| rule.span))
    }

    fn situation(&self, state: State) -> Situation<'_> {
        Situation::at(self.problem, &self.loads[state.load], state.cell)
    }

    /// The step that one of a log stands for in a state.
    pub fn resolved(&self, state: State, written: Step) -> Step {
        let is_forward = self.problem.rules.repertoire.forward() == Some(written);
        self.loads[state.load].heading.filter(|_| is_forward).unwrap_or(written)
    }

    /// What keeps a walker from so much as trying a step.
    fn check_bound(&self, from: State, step: Step) -> Result<(), Obstacle> {
        let (load, steers) = (&self.loads[from.load], self.problem.rules.repertoire.steers());
        match load.slide {
            _ if steers && step.has_direction() && load.heading != Some(step) => Err(Obstacle::NotFacing),
            Some(bound) if bound != step => Err(Obstacle::Sliding(bound)),
            _ => self.check_passage(from, step),
        }
    }

    /// The state that a move leads to, and what the move costs.
    pub fn advance(&mut self, from: State, step: Step) -> Result<(State, Cost), Obstacle> {
        self.advance_at(from, step, self.clock(from))
    }

    /// The same after `time` steps. Without a time, nothing that spreads is in the way.
    #[inline(never)]
    pub fn advance_at(
        &mut self,
        from: State,
        step: Step,
        time: Option<u32>,
    ) -> Result<(State, Cost), Obstacle> {
        if let Some(play) = &self.problem.rules.program.play {
            return if play.is_all { self.play_all(from, step) } else { Err(Obstacle::NoPiece) };
        }
        self.check_bound(from, step)?;
        let to = match self.landing(from, step) {
            Err(Obstacle::Wall(Wall::Block(cell))) if self.can_break => cell,
            landing => landing?,
        };
        self.arrive(from, step, to, time, false)
    }

    /// The wall that a move would meet before anything else.
    pub fn wall_in_the_way(&self, from: State, step: Step) -> Option<Wall> {
        match self.check_bound(from, step).and_then(|()| self.landing(from, step)) {
            Err(Obstacle::Wall(wall)) => Some(wall),
            _ => None,
        }
    }

    /// The state that a move would lead to if the wall in its way were opened.
    pub fn advance_through(&mut self, from: State, step: Step, wall: Wall) -> Option<State> {
        let to = self.behind(wall, from)?;
        Some(self.arrive(from, step, to, self.clock(from), wall.block().is_some()).ok()?.0)
    }

    /// The steps that a state's load has counted, if anything spreads.
    #[inline(always)]
    fn clock(&self, state: State) -> Option<u32> {
        (!self.spreads.is_empty()).then(|| self.loads[state.load].clock)
    }

    #[inline(always)]
    fn check_spread(&self, to: Cell, time: Option<u32>) -> Result<(), Obstacle> {
        for spread in self.spreads {
            if time
                .is_some_and(|time| spread.arrivals[self.problem.board.geometry.tiled_index(to)] <= time + 1)
            {
                return Err(Obstacle::Rule(Objection::Spread, spread.span));
            }
        }
        Ok(())
    }

    /// What comes of a move that the grid lets land on `to`.
    fn arrive(
        &mut self,
        from: State,
        step: Step,
        mut to: Cell,
        time: Option<u32>,
        is_opened: bool,
    ) -> Result<(State, Cost), Obstacle> {
        let (mut distance, is_clear) = self.passage(from, step)?;
        // A glide that begins with a push ends there.
        if self.glide.is_some() && !is_opened && self.solids_on(&self.loads[from.load], to).next().is_none() {
            let onward = |cell| self.free_landing(State { cell, ..from }, step);
            (to, distance) = self.glide(&Situation { step, ..self.situation(from) }, to, onward)?;
        }
        self.check_climb(to, step)?;
        self.check_spread(to, time)?;
        let step = step.short();
        let attempt = Attempt { from, step, to, distance, is_clear, is_opened };
        let among_pieces = self.rule_among_pieces(attempt)?;
        let ruling = match (among_pieces, &self.rule_runner) {
            (Some(ruling), _) => ruling,
            (None, Some(rule_runner)) => rule_runner.rule(&mut self.loads, attempt)?,
            (None, None) => {
                let units = self.problem.rules.terrain.as_ref().map_or(1, |terrain| terrain.at(to).cost);
                Ruling { cost: Cost::whole(units as u64), load: from.load, sliding_load: None }
            }
        };
        let sliding =
            ruling.sliding_load.map(|load| self.take_key(State { cell: to, load }, step)).transpose()?;
        let state = match sliding.filter(|&sliding| self.free_landing(sliding, step).is_ok()) {
            Some(sliding) => sliding,
            None => self.take_key(State { cell: to, load: ruling.load }, step)?,
        };
        let state = self.note_passage(state, step);
        self.check_loss(state).map(|()| (state, ruling.cost))
    }

    fn check_loss(&self, state: State) -> Result<(), Obstacle> {
        if !self.losses.is_empty()
            && let Some(rule) = self.situation(state).first_that_holds(self.losses)?
        {
            let to_piece = self.culprit(rule, &self.loads[state.load], state.cell);
            return Err(Obstacle::Lost { rule: rule.span, state, to_piece });
        }
        Ok(())
    }

    /// The state once the walker has picked up any key on its cell.
    #[inline]
    fn take_key(&mut self, state: State, step: Step) -> Result<State, Fault> {
        let lock = self.at_special_cell(self.implied.take, &self.loads[state.load], state.cell, step)?;
        let load = &self.loads[state.load];
        let Some(lock) = lock.filter(|&lock| !load.keys.opens(lock)) else { return Ok(state) };
        Ok(State { load: self.loads.id(Load { keys: load.keys.with(lock), ..load.clone() }), ..state })
    }
}

//! What a move does. Every search, the replay and the library's walker go through [`Space`].

mod landing;
mod load;
mod obstacle;
mod referee;
mod replay;
mod route;
mod shortcuts;

use crate::board::Wall;
use crate::problem::Situation;
use crate::rules::{Effect, Rule};

pub use load::LoadId;
pub use obstacle::{Objection, Obstacle};
pub use replay::{Replay, replay};
pub use route::{Leg, Route};
pub use shortcuts::{Shortcuts, open_for};

use self::load::Loads;
use self::referee::{Recalled, Referee, Ruling};
use self::shortcuts::Glance;
use crate::board::{Cell, Step};
use crate::problem::{Fault, Keys, Load, Problem, Spread};
use crate::rules::Cost;

/// All that decides what a walker can do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    pub load: LoadId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Solid,
    /// For a hint: opening one costs 1, and every other move is free.
    Openable {
        spare_ring: bool,
    },
}

/// The states of a puzzle and the moves between them. It numbers loads as it meets them.
#[derive(Clone, Debug)]
pub struct Space<'a> {
    pub grid: &'a Problem,
    /// In the order that breaks ties.
    steps: Vec<Step>,
    loads: Loads,
    referee: Option<Referee<'a>>,
    required: Keys,
    walls: Walls,
    stride: Option<&'a Rule>,
    finish: Option<&'a Rule>,
    can_break: bool,
    can_slide: bool,
    /// The steps made so far, if the search keeps count of them in place of the load.
    pub elapsed: Option<u32>,
    spreads: &'a [Spread],
}

impl<'a> Space<'a> {
    pub fn new(grid: &'a Problem) -> Self {
        let rules = &grid.rules;
        let (program, has_portals) = (&rules.program, rules.program.has(Effect::Jump));
        let diagonals = Step::DIAGONAL.into_iter().filter(|_| rules.diagonals.is_some());
        let built_in = grid.order.into_iter().chain(diagonals).chain(has_portals.then_some(Step::JUMP));
        let referee = Referee::new(grid);
        let first = referee.as_ref().map(Referee::first_load).unwrap_or_default();
        let mut space = Self {
            grid,
            steps: built_in.chain(rules.repertoire.moves().map(|(step, _)| step)).collect(),
            loads: Loads::starting_with(first),
            referee,
            required: if rules.collect_keys { rules.all_keys() } else { Keys::default() },
            walls: Walls::Solid,
            stride: program.with_effect(Effect::Stride).first(),
            finish: program.with_effect(Effect::Finish).first(),
            can_break: program.has(Effect::Break),
            can_slide: program.has(Effect::Slide),
            elapsed: None,
            spreads: &rules.binding.spreads,
        };
        if let Ok(with_key) = space.take_key(space.start(), Step::JUMP) {
            space.loads = Loads::starting_with(space.loads[with_key.load].clone());
        }
        space
    }

    /// For a breadth-first search. Arriving earlier is never worse, so the time need not be part of a state.
    pub fn timed_by_levels(mut self) -> Self {
        if let Some(referee) = self.referee.as_mut().filter(|_| !self.spreads.is_empty()) {
            referee.stop_the_clock();
            self.elapsed = Some(0);
        }
        self
    }

    /// For a search that keeps out of their way by itself.
    pub fn without_spreads(self) -> Self {
        Self { spreads: &[], ..self.timed_by_levels() }
    }

    pub fn with_walls(self, walls: Walls) -> Self {
        Self { walls, ..self }
    }

    pub fn start(&self) -> State {
        State { cell: self.grid.start, load: LoadId::FIRST }
    }

    /// The moves worth trying, in the order that breaks ties.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Those met so far.
    pub fn loads(&self) -> &Loads {
        &self.loads
    }

    pub fn bytes(&self) -> u64 {
        self.loads.bytes() + self.referee.as_ref().map_or(0, Referee::bytes)
    }

    /// For a walk, which needs only its latest state. Once the loads take much memory, all but this one's are dropped.
    pub fn keep_only(&mut self, state: State) -> State {
        const KEPT_BYTES: u64 = 16 << 20;
        if self.loads.bytes() < KEPT_BYTES {
            return state;
        }
        self.loads = Loads::starting_with(self.loads[state.load].clone());
        self.referee.iter_mut().for_each(Referee::forget_rulings);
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
        if self.grid.needs_goal() && !self.grid.is_goal(state.cell) {
            Ok(false)
        } else {
            self.may_finish(state)
        }
    }

    fn may_finish(&self, state: State) -> Result<bool, Fault> {
        Ok(self.lacking_key(state.load).is_none()
            && self.finish.map_or(Ok(true), |finish| self.situation(state).holds(&finish.condition))?)
    }

    fn situation(&self, state: State) -> Situation<'_> {
        Situation::at(self.grid, &self.loads[state.load], state.cell)
    }

    /// The state that a move leads to, and what the move costs.
    #[inline(never)]
    pub fn advance(&mut self, from: State, step: Step) -> Result<(State, Cost), Obstacle> {
        if let Some(bound) = self.loads[from.load].slide.filter(|&bound| bound != step) {
            return Err(Obstacle::Sliding(bound));
        }
        let wall = match self.landing(from, step) {
            Ok(to) => return self.arrive(from, step, to, false),
            Err(Obstacle::Wall(wall)) => wall,
            Err(obstacle) => return Err(obstacle),
        };
        let broken = match wall {
            Wall::Block(cell) if self.can_break => self.arrive(from, step, cell, false),
            _ => Err(Obstacle::Wall(wall)),
        };
        match self.walls {
            Walls::Openable { spare_ring }
                if broken.is_err() && !(spare_ring && self.grid.board.is_outer(wall)) =>
            {
                let to = self.behind(wall, from).ok_or(Obstacle::Wall(wall))?;
                Ok((self.arrive(from, step, to, wall.block().is_some())?.0, Cost::ONE))
            }
            _ => broken,
        }
    }

    /// Calls `visit` with what [`advance`](Self::advance) gives for each move that can be made, but faster.
    #[inline(always)]
    pub fn expand(
        &mut self,
        from: State,
        shortcuts: &Shortcuts,
        mut visit: impl FnMut(State, Cost),
    ) -> Result<(), (Fault, Step)> {
        let is_bound = self.stride.is_some() || self.can_slide && self.loads[from.load].slide.is_some();
        let glance = shortcuts.around(from.cell);
        let are_walls_final = self.walls == Walls::Solid && !self.can_break;
        for index in 0..self.steps.len() {
            let step = self.steps[index];
            let known = match if is_bound { Glance::Unclear } else { glance(step) } {
                Glance::Walled if are_walls_final => continue,
                Glance::Open => self.recall(from, step),
                Glance::Walled | Glance::Unclear => Recalled::Unknown,
            };
            let (to, cost) = match known {
                Recalled::Refused => continue,
                Recalled::Allowed(arrival) => arrival,
                Recalled::Unknown => match self.advance(from, step) {
                    Ok(arrival) => arrival,
                    Err(Obstacle::Fault(fault)) => return Err((fault, step)),
                    Err(_) => continue,
                },
            };
            visit(to, cost);
        }
        Ok(())
    }

    /// What comes of an open step to a neighbour with no key on it, if that takes no working out.
    #[inline(always)]
    fn recall(&self, from: State, step: Step) -> Recalled<(State, Cost)> {
        let cell = self.grid.board.geometry.beside(from.cell, step);
        let Some(referee) = &self.referee else {
            return Recalled::Allowed((State { cell, ..from }, self.charged(self.usual_cost(cell))));
        };
        match referee.recall(from, step, cell) {
            Recalled::Refused => Recalled::Refused,
            _ if self.check_spread(from, cell).is_err() => Recalled::Refused,
            Recalled::Allowed(Ruling { cost, load, sliding_load: None }) => {
                Recalled::Allowed((State { cell, load }, self.charged(cost)))
            }
            _ => Recalled::Unknown,
        }
    }

    #[inline(always)]
    fn usual_cost(&self, to: Cell) -> Cost {
        self.grid.rules.terrain.as_ref().map_or(Cost::ONE, |terrain| Cost::whole(terrain.at(to).cost as u64))
    }

    #[inline(always)]
    fn charged(&self, cost: Cost) -> Cost {
        if self.walls == Walls::Solid { cost } else { Cost::ZERO }
    }

    #[inline(always)]
    fn check_spread(&self, from: State, to: Cell) -> Result<(), Obstacle> {
        for spread in self.spreads {
            let now = self.elapsed.unwrap_or_else(|| self.loads[from.load].clock) + 1;
            if spread.arrivals[self.grid.board.geometry.tiled_index(to)] <= now {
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
        to: Cell,
        is_opened: bool,
    ) -> Result<(State, Cost), Obstacle> {
        self.check_spread(from, to)?;
        let ruling = match &mut self.referee {
            Some(referee) => match referee.recall(from, step, to) {
                Recalled::Allowed(ruling) if !is_opened => ruling,
                _ => referee.rule(&mut self.loads, from, step, to, is_opened)?,
            },
            None => Ruling { cost: self.usual_cost(to), load: from.load, sliding_load: None },
        };
        let sliding =
            ruling.sliding_load.map(|load| self.take_key(State { cell: to, load }, step)).transpose()?;
        let state = match sliding.filter(|&sliding| self.landing(sliding, step).is_ok()) {
            Some(sliding) => sliding,
            None => self.take_key(State { cell: to, load: ruling.load }, step)?,
        };
        Ok((state, self.charged(ruling.cost)))
    }

    /// The state once the walker has picked up any key on its cell.
    #[inline]
    fn take_key(&mut self, state: State, step: Step) -> Result<State, Fault> {
        let Some(lock) = self.at_special_cell(Effect::Take, state, step)? else { return Ok(state) };
        let load = &self.loads[state.load];
        Ok(State { load: self.loads.id(Load { keys: load.keys.with(lock), ..load.clone() }), ..state })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::analyze;

    fn source() -> impl Strategy<Value = String> {
        let rules = prop::sample::select(
            &["", "diagonals", "diagonals cut-corners", "rules { break; slide when turn is none }"][..],
        );
        (1..19_usize, 1..19_usize, rules).prop_flat_map(|(rows, cols, rules)| {
            let cell = prop::sample::select("..............######kK>".chars().collect::<Vec<_>>());
            prop::collection::vec(cell, rows * cols).prop_map(move |mut cells| {
                cells[0] = 'S';
                let grid: String = cells.chunks(cols).map(|row| String::from_iter(row) + "\n").collect();
                format!("legend {{ k = key, K = door, > = oneway right }}\ngrid {{\n{grid}}}\ngoal anywhere\n{rules}")
            })
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(150))]

        #[test]
        fn expanding_gives_what_each_move_does(source in source()) {
            let outcome = analyze(&source, &crate::Options::default()).into_outcomes().remove(0);
            let (mut space, shortcuts) = (Space::new(outcome.grid()), Shortcuts::new(outcome.grid()));
            for from in outcome.grid().board.geometry.cells().map(|cell| State { cell, load: LoadId::FIRST }) {
                let mut expanded = Vec::new();
                space.expand(from, &shortcuts, |to, cost| expanded.push((to, cost))).unwrap();
                let each: Vec<_> = space.steps().to_vec().into_iter().filter_map(|step| space.advance(from, step).ok()).collect();
                prop_assert_eq!(expanded, each);
            }
        }
    }
}

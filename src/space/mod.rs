//! What a move does. Every search, the replay and the library's walker go through [`Space::advance`].

mod load;
mod obstacle;
mod replay;
mod route;

pub use load::LoadId;
pub use obstacle::Obstacle;
pub use replay::{Replay, replay};
pub use route::{Leg, Route};

use self::load::{Load, Loads};
use crate::maze::{Cell, Cost, Diagonals, Feature, Grid, Keys, Step};

/// All that decides what a walker can do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    pub load: LoadId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Solid,
    /// For a hint: breaking one costs 1, and every other move is free.
    Breakable {
        spare_ring: bool,
    },
}

/// The states of a puzzle and the moves between them. It numbers loads as it meets them.
#[derive(Clone, Debug)]
pub struct Space<'a> {
    pub grid: &'a Grid,
    /// In the order that breaks ties.
    steps: Vec<Step>,
    loads: Loads,
    required: Keys,
    walls: Walls,
    /// The locks that open without their keys.
    picked: Vec<bool>,
}

impl<'a> Space<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let rules = &grid.rules;
        let has_portals =
            rules.specials().iter().any(|special| matches!(special.feature, Feature::Portal { .. }));
        let diagonals = Step::DIAGONAL.into_iter().filter(|_| rules.diagonals.is_some());
        let keys = match rules.feature(grid.start) {
            Some(Feature::Key { lock }) => Keys::default().with(lock),
            _ => Keys::default(),
        };
        Self {
            grid,
            steps: grid.order.into_iter().chain(diagonals).chain(has_portals.then_some(Step::Jump)).collect(),
            loads: Loads::starting_with(Load { keys }),
            required: if rules.collect_keys { rules.all_keys() } else { Keys::default() },
            walls: Walls::Solid,
            picked: vec![false; rules.locks.len()],
        }
    }

    pub fn with_walls(self, walls: Walls) -> Self {
        Self { walls, ..self }
    }

    pub fn with_locks_picked(self, is_picked: impl Fn(usize) -> bool) -> Self {
        Self { picked: (0..self.picked.len()).map(is_picked).collect(), ..self }
    }

    pub fn start(&self) -> State {
        State { cell: self.grid.start, load: LoadId::FIRST }
    }

    /// The moves worth trying, in the order that breaks ties.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many loads have been met so far.
    pub fn loads(&self) -> usize {
        self.loads.len()
    }

    pub fn bytes(&self) -> u64 {
        self.loads.bytes()
    }

    pub fn keys(&self, load: LoadId) -> Keys {
        self.loads[load].keys
    }

    /// The first key that a route must have, and that a walker lacks.
    pub fn lacking_key(&self, load: LoadId) -> Option<usize> {
        self.required.first_not_in(self.keys(load))
    }

    /// Whether a route may end here.
    #[inline]
    pub fn is_finished(&self, state: State) -> bool {
        (!self.grid.needs_goal() || self.grid.is_goal(state.cell)) && self.lacking_key(state.load).is_none()
    }

    /// The state that a move leads to, and what the move costs.
    #[inline(always)]
    pub fn advance(&mut self, from: State, step: Step) -> Result<(State, Cost), Obstacle> {
        let (cell, cost) = match (self.landing(from, step), self.walls) {
            (Ok(cell), Walls::Solid) => (
                cell,
                self.grid
                    .rules
                    .terrain
                    .as_ref()
                    .map_or(Cost::ONE, |terrain| Cost::whole(terrain.at(cell).cost as u64)),
            ),
            (Ok(cell), Walls::Breakable { .. }) => (cell, Cost::ZERO),
            (Err(Obstacle::Wall(wall)), Walls::Breakable { spare_ring }) => {
                (self.behind(wall, from.cell, step, spare_ring).ok_or(Obstacle::Wall(wall))?, Cost::ONE)
            }
            (Err(obstacle), _) => return Err(obstacle),
        };
        let load = match self.grid.rules.feature(cell) {
            Some(Feature::Key { lock }) if !self.keys(from.load).opens(lock) => {
                self.loads.id(Load { keys: self.keys(from.load).with(lock) })
            }
            _ => from.load,
        };
        Ok((State { cell, load }, cost))
    }

    #[inline(always)]
    fn landing(&self, State { cell: from, load }: State, step: Step) -> Result<Cell, Obstacle> {
        let Grid { rules, geometry, .. } = self.grid;
        match (rules.feature(from), step) {
            (Some(Feature::OneWay(direction)), _) if direction != step => {
                return Err(Obstacle::OneWay(direction));
            }
            (Some(Feature::Portal { twin, .. }), Step::Jump) => return Ok(twin),
            (_, Step::Jump) => return Err(Obstacle::NoPortal),
            _ if !step.is_straight() && rules.diagonals.is_none() => return Err(Obstacle::NoDiagonals),
            _ => {}
        }
        if let Some(doorway) = geometry.doorway(from, step) {
            self.enter(doorway, load)?;
        }
        let to = geometry.neighbour(from, step);
        if !geometry.contains(to) {
            return Err(Obstacle::Edge);
        }
        if let (Some(Diagonals::BetweenOpenCells), Some(parts)) = (rules.diagonals, step.parts()) {
            for side in parts.map(|part| from.beside(part)) {
                self.enter(side, load).map_err(|obstacle| {
                    if obstacle == Obstacle::Wall(side) { Obstacle::Corner(side) } else { obstacle }
                })?;
            }
        }
        self.enter(to, load)
    }

    #[inline(always)]
    fn enter(&self, cell: Cell, load: LoadId) -> Result<Cell, Obstacle> {
        if !self.grid.floor.contains(cell) {
            return Err(Obstacle::Wall(cell));
        }
        match self.grid.rules.feature(cell) {
            Some(Feature::Door { lock }) if !self.keys(load).opens(lock) && !self.picked[lock] => {
                Err(Obstacle::Locked { door: cell, lock })
            }
            _ => Ok(cell),
        }
    }

    /// Where breaking a wall leads. A thin wall must have a room behind it that is not solid itself.
    fn behind(&self, wall: Cell, from: Cell, step: Step, spare_ring: bool) -> Option<Cell> {
        let Grid { geometry, floor, .. } = self.grid;
        let to = geometry.neighbour(from, step);
        let leads_somewhere =
            geometry.doorway(from, step).is_none() || geometry.contains(to) && floor.contains(to);
        (leads_somewhere && !(spare_ring && geometry.is_on_ring(wall))).then_some(to)
    }
}

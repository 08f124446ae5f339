use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Terrain;
use crate::model::board::{Axis, Cell, CellSet, Directions, Step};
use crate::model::problem::{Binding, Geometry};
use crate::model::rules::{AddedMove, Cost, Effect, Formula, Program, Repertoire, Role, Rule};

/// What makes a puzzle more than walls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    pub diagonals: Option<Diagonals>,
    /// `goal keys`: a route must pick up every key.
    pub collect_keys: bool,
    /// Keys and doors refer to these by index. Those that have a key come first.
    pub locks: Vec<Lock>,
    pub repertoire: Repertoire,
    pub program: Program,
    pub binding: Binding,
    /// A puzzle that declares rules always has one.
    pub terrain: Option<Arc<Terrain>>,
    pub(super) specials: Vec<Special>,
    /// Answers "nothing here", the usual case, without a search of `specials`.
    pub(super) occupied: Option<CellSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonals {
    BetweenOpenCells,
    CutCorners,
}

/// What pairs keys with doors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub name: String,
    pub has_key: bool,
}

/// A floor cell whose legend entry implies a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special {
    pub cell: Cell,
    pub symbol: char,
    pub feature: Feature,
}

impl Special {
    /// A word in a grid goes by a symbol of its own, from the planes for private use.
    pub const FIRST_WORD_SYMBOL: char = '\u{f0000}';

    pub fn is_written_as_word(&self) -> bool {
        self.symbol >= Self::FIRST_WORD_SYMBOL
    }
}

/// What is drawn on a special cell. The rule that [`Program::imply`] adds says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    Key { lock: usize },
    Door { lock: usize },
    Portal { twin: Cell, pair: usize },
    OneWay(Directions),
    Bridge { top: Axis },
}

impl Feature {
    pub fn role(self) -> Role {
        match self {
            Self::Key { .. } => Role::Key,
            Self::Door { .. } => Role::Door,
            Self::Portal { .. } => Role::Portal,
            Self::OneWay(_) => Role::OneWay,
            Self::Bridge { .. } => Role::Bridge,
        }
    }

    /// The number that its rule reads.
    pub fn setting(self, geometry: Geometry) -> usize {
        match self {
            Self::Key { lock } | Self::Door { lock } => lock,
            Self::Portal { twin, .. } => geometry.index(twin),
            Self::OneWay(directions) => directions.0.into(),
            Self::Bridge { top } => top as usize,
        }
    }
}

/// The keys held, one bit for each lock that has a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u32);

impl Keys {
    pub fn opens(self, lock: usize) -> bool {
        lock < u32::BITS as usize && self.0 >> lock & 1 != 0
    }

    pub fn with(self, lock: usize) -> Self {
        Self(self.0 | 1 << lock)
    }

    /// There are too few keys for the highest to be set.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn first_not_in(self, other: Self) -> Option<usize> {
        Some(self.0 & !other.0)
            .filter(|&lacking| lacking != 0)
            .map(|lacking| lacking.trailing_zeros() as usize)
    }
}

impl Rules {
    /// No rules, with the moves that the board itself adds.
    pub fn of_board(geometry: &Geometry) -> Self {
        Self { repertoire: Repertoire::new(geometry.exits(), Vec::new()), ..Self::default() }
    }
    /// `specials` must be in reading order.
    pub fn set_specials(&mut self, specials: Vec<Special>, geometry: Geometry) {
        self.occupied = (!specials.is_empty()).then(|| {
            let mut occupied = geometry.no_cells();
            for special in &specials {
                occupied.insert(special.cell);
            }
            occupied
        });
        self.specials = specials;
        self.imply_rules();
    }

    /// Sets the declared rules, and keeps those that the special cells imply.
    pub fn set_program(&mut self, declared: Program) {
        self.program = declared;
        self.imply_rules();
    }

    fn imply_rules(&mut self) {
        let roles: IndexSet<_, FxBuildHasher> = self.specials.iter().map(|it| it.feature.role()).collect();
        for role in roles {
            self.program.imply(role);
        }
    }

    /// The same without the declared rules, the keys, the doors and the bridges.
    pub fn relaxed(&self) -> Self {
        let mut rules = Self { collect_keys: false, binding: Binding::default(), ..self.clone() };
        rules.specials.retain(|special| {
            !matches!(special.feature, Feature::Key { .. } | Feature::Door { .. } | Feature::Bridge { .. })
        });
        rules.repertoire = self.repertoire.without_steering();
        rules.set_program(Program::default());
        rules
    }

    /// Rules under which every move that these allow can be made and taken back, unless these have a `stride`.
    ///
    /// A move costs what the cell that it enters does, and a walker carries nothing.
    pub fn moves_alone(&self) -> Self {
        let mut rules = Self { collect_keys: false, binding: Binding::default(), ..self.clone() };
        rules.specials.retain(|special| matches!(special.feature, Feature::Portal { .. }));
        rules.repertoire = self.repertoire.without_steering();
        let mut program = Program::without_rules(self.program.origin);
        program.span = self.program.span;
        if let Some(rule) = self.program.with_effect(Effect::Break).first() {
            program.add(Rule { condition: Formula::default(), ..rule.clone() });
        }
        rules.set_program(program);
        rules
    }

    /// The same with doors that never open. Their key can still be picked up, and rules can ask for it.
    pub fn with_doors_shut(&self, lock: usize) -> Self {
        let mut rules = self.clone();
        let doors = rules.specials.iter_mut().filter(|special| special.feature == Feature::Door { lock });
        for door in doors {
            door.feature = Feature::Door { lock: self.locks.len() };
        }
        rules.locks.push(Lock { has_key: false, ..self.locks[lock].clone() });
        rules
    }

    pub fn specials(&self) -> &[Special] {
        &self.specials
    }

    #[inline]
    pub fn special(&self, cell: Cell) -> Option<&Special> {
        if !self.is_special(cell) {
            return None;
        }
        // One number compares without a branch, which makes the search twice as fast.
        let rank = |cell: Cell| (cell.row as u64) << 32 | cell.col as u64;
        let index = self.specials.binary_search_by_key(&rank(cell), |special| rank(special.cell)).ok()?;
        Some(&self.specials[index])
    }

    #[inline]
    pub fn is_special(&self, cell: Cell) -> bool {
        self.occupied.as_ref().is_some_and(|occupied| occupied.contains(cell))
    }

    #[inline]
    pub fn feature(&self, cell: Cell) -> Option<Feature> {
        self.special(cell).map(|special| special.feature)
    }

    /// The passage that lies on top, if a cell is a bridge.
    #[inline]
    pub fn bridge(&self, cell: Cell) -> Option<Axis> {
        if let Feature::Bridge { top } = self.feature(cell)? { Some(top) } else { None }
    }

    pub fn has_bridges(&self) -> bool {
        self.program.has(Effect::Cross)
    }

    /// Whether a step onto a cell, or off it, goes under a bridge.
    pub fn is_beneath(&self, cell: Cell, step: Step) -> bool {
        self.bridge(cell).is_some_and(|top| Axis::of(step) == Some(top.other()))
    }

    /// Whether walls alone decide where a walker can go and what that costs.
    pub fn is_plain(&self) -> bool {
        self.diagonals.is_none()
            && !self.collect_keys
            && self.repertoire.moves().next().is_none()
            && self.program.rules().is_empty()
            && !self.has_costs()
    }

    /// Whether a move can cost anything but 1.
    pub fn has_costs(&self) -> bool {
        self.is_euclidean()
            || self.program.has(Effect::Cost)
            || self.terrain.iter().flat_map(|terrain| terrain.drawn_kinds()).any(|kind| kind.cost != 1)
    }

    pub fn is_euclidean(&self) -> bool {
        self.program.is_euclidean
    }

    /// Whether a walker can get past walls, other than by a portal.
    pub fn passes_walls(&self) -> bool {
        self.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Exit(_) | AddedMove::Leap { .. }))
            || self.program.has(Effect::Stride)
            || self.program.has(Effect::Break)
    }

    /// A cost as the puzzle prints it.
    pub fn spell_cost(&self, cost: Cost) -> String {
        if self.is_euclidean() { cost.with_decimals() } else { cost.to_string() }
    }

    pub fn all_keys(&self) -> Keys {
        (0..self.locks.iter().take_while(|lock| lock.has_key).count()).fold(Keys::default(), Keys::with)
    }

    /// One phrase that says what a special cell does.
    #[cfg(feature = "plugin")]
    pub fn describe(&self, feature: Feature, geometry: crate::model::board::Geometry) -> String {
        match feature {
            Feature::Key { lock } => {
                format!("key `{}`, picked up on entering and kept", self.locks[lock].name)
            }
            Feature::Door { lock } => format!("door, a wall until key `{}` is held", self.locks[lock].name),
            Feature::Portal { twin, .. } => {
                format!("portal, one step (`J`) from its twin at {}", geometry.position(twin))
            }
            Feature::Bridge { top } => format!("bridge, with the passage {top} on top; no move turns on it"),
            Feature::OneWay(ways) => {
                format!("one-way cell, left only by moving {}", ways.words().join(" or "))
            }
        }
    }
}

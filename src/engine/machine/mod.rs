//! A problem, lowered for searching.
//!
//! A state is two numbers, and a move adds to them. What it adds is looked up in a table, which the [`Space`] fills
//! in as each kind of move is first met.

mod batch;
mod cells;
mod lanes;
mod locality;
mod lookup;
mod moves;
mod numbering;
mod occupants;
mod patterns;
mod table;
#[cfg(test)]
mod tests;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub use self::batch::{Move, Moves, Node, Visit};
pub use self::lookup::Sighted;
pub use self::numbering::Numbering;

use self::cells::{CLASS, CLOSED, Cells, GOAL, ODD};
use self::lanes::Lanes;
use self::locality::Locality;
use self::lookup::{Lookup, PIECES, SLIDES, STEPS, STRIDES};
use self::occupants::Occupants;
use self::patterns::Patterns;
use self::table::Table;
use crate::engine::budget::{Budget, GaveUp};
use crate::engine::space::{LoadId, Space, State};
use crate::model::board::Cell;
use crate::model::problem::{Diagonals, Freedom, GoalRegion, Problem, Spread};
use crate::model::rules::{Cost, Effect, Rule, Site};

/// What a machine is searched for, which decides what its states have to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The cheapest routes. It leaves out states that plainly lead to no end.
    Routes,
    /// The same from any state, whose load therefore counts the steps where something spreads.
    #[cfg_attr(not(feature = "plugin"), expect(dead_code))]
    Onward,
    /// The cheapest ways to everywhere. No state is an end.
    Arrivals,
    /// Every state and move, in any order.
    Everything,
}

pub struct Machine<'a> {
    pub space: Space<'a>,
    pub numbering: Numbering,
    /// The costs that moves have been found to have.
    pub prices: IndexSet<Cost, FxBuildHasher>,
    /// How often the space has been asked.
    pub questions: u64,
    /// The most moves that one state can have.
    pub most_moves: usize,
    cells: Cells,
    /// The marks that every cell has.
    marks_of_all: u16,
    locality: Locality,
    gait: u8,
    table: Table,
    patterns: Option<Patterns>,
    occupants: Occupants,
    lanes: Option<Lanes>,
    /// The least and the most cells of a stride, by load, class and way.
    lengths: Vec<Option<[u32; 2]>>,
    longest_stride: u32,
    /// For each load that has been met. It is `false` once the load is known to finish nowhere.
    load_may_end: Vec<bool>,
    finish_reads_cell: bool,
    purpose: Purpose,
    /// For each cell, the step by which something spreads to it. It is empty if nothing spreads.
    burns: Vec<u32>,
    /// Whether a load counts the steps. Otherwise each move costs 1, and arriving earlier is never worse.
    pub counts_steps: bool,
    sightings: Vec<Sighted>,
    /// It stands in for the puzzle's starts.
    only_start: Option<Node>,
}

impl<'a> Machine<'a> {
    pub fn new(problem: &'a Problem, purpose: Purpose, budget: &Budget) -> Result<Self, GaveUp> {
        let (rules, geometry) = (&problem.rules, problem.board.geometry);
        let counts_steps = !rules.binding.spreads.is_empty()
            && (rules.has_costs() || matches!(purpose, Purpose::Everything | Purpose::Onward));
        let space = if counts_steps { Space::new(problem) } else { Space::without_clock(problem) };
        let space = if matches!(purpose, Purpose::Routes | Purpose::Onward) {
            space.without_dead_ends()
        } else {
            space
        }
        .without_idle_pieces();
        let (numbering, locality) =
            (Numbering::of(problem, space.steps()), Locality::of(problem, counts_steps));
        budget.allows(4 * numbering.len() as u64)?;
        budget.tally.add(numbering.len() as u64 / 4);
        let (cells, occupants) =
            (Cells::of(&space, &numbering, &locality), Occupants::new(problem, &numbering, &locality));
        let (strides, longest) =
            (rules.program.has(Effect::Stride), geometry.level_rows().max(geometry.cols));
        let (gait, surroundings) = match () {
            () if strides => (STRIDES, if locality.reads_distance { longest } else { 1 }),
            () if !locality.chasers.is_empty() => (PIECES, (2 * locality.piece_steps + 3).pow(2)),
            () if !occupants.is_empty() => (PIECES, 1 + usize::from(locality.slides)),
            () if locality.slides => (SLIDES, 2),
            () => (STEPS, 1),
        };
        let has_shifting_corners = rules.diagonals == Some(Diagonals::BetweenOpenCells) && !locality.is_local;
        let is_odd = numbering.is_cramped
            || !problem.has_walker()
            || rules.program.has(Effect::Glide)
            || has_shifting_corners && rules.program.has(Effect::Wall)
            || strides && !(locality.can_stride(problem) && cells.blocked.is_empty());
        let ends_anywhere = !problem.needs_goal() || problem.goal_region == Some(GoalRegion::Anywhere);
        let most_moves =
            space.steps().len() * if rules.program.has(Effect::StrideUpTo) { longest } else { 1 };
        let mut finish_ops = rules.program.with_effect(Effect::Finish).iter().flat_map(Rule::ops);
        let mut machine = Self {
            table: Table::new(
                &locality,
                cells.classes,
                numbering.ways.len(),
                surroundings,
                most_moves.saturating_mul(numbering.len()),
            ),
            patterns: (gait <= SLIDES && !is_odd)
                .then(|| Patterns::of(&cells, &numbering, &locality))
                .flatten(),
            marks_of_all: if is_odd { ODD } else { 0 } | if ends_anywhere { GOAL } else { 0 },
            finish_reads_cell: rules.program.has(Effect::Break)
                || finish_ops.any(|op| op.site() == Some(Site::Here)),
            burns: burns(problem, &numbering),
            lanes: Lanes::of(&space, &numbering),
            prices: IndexSet::default(),
            questions: 0,
            lengths: Vec::new(),
            longest_stride: 1,
            load_may_end: Vec::new(),
            sightings: Vec::new(),
            only_start: None,
            space,
            numbering,
            most_moves,
            cells,
            locality,
            gait,
            occupants,
            purpose,
            counts_steps,
        };
        machine.catch_up();
        Ok(machine)
    }

    pub fn problem(&self) -> &'a Problem {
        self.space.problem
    }

    /// In the order that breaks ties.
    pub fn starts(&mut self) -> Vec<Node> {
        match self.only_start {
            Some(start) => vec![start],
            None => self.problem().start_cells().map(|cell| self.start_at(cell)).collect(),
        }
    }

    #[cfg(feature = "plugin")]
    pub fn begin_at(&mut self, cell: Cell, load: crate::model::problem::Load) {
        let state = self.space.state_of(cell, load);
        self.only_start = Some(self.node(state));
    }

    pub fn start_at(&mut self, cell: Cell) -> Node {
        let state = self.space.start_at(cell);
        self.node(state)
    }

    #[inline]
    pub fn state(&self, node: Node) -> State {
        State { cell: self.numbering.cell(node.cell), load: LoadId::numbered(node.load) }
    }

    #[inline]
    pub fn node(&mut self, state: State) -> Node {
        if state.load.index() >= self.load_may_end.len() {
            self.catch_up();
        }
        Node { load: state.load.index() as u32, cell: self.numbering.number(state.cell) }
    }

    #[inline]
    pub fn price(&mut self, cost: Cost) -> u32 {
        self.prices.insert_full(cost).0 as u32
    }

    /// Makes room for the loads that the space has met since the last call.
    fn catch_up(&mut self) {
        let loads = self.space.loads();
        for load in (self.load_may_end.len()..loads.len()).map(|index| LoadId::numbered(index as u32)) {
            self.occupants.add(self.space.problem, &self.numbering, &loads[load]);
            self.load_may_end
                .push(self.purpose != Purpose::Arrivals && self.space.lacking_key(load).is_none());
        }
        self.table.make_room(loads.len());
    }

    /// The steps that have been made by a visit, where something spreads.
    #[inline(always)]
    fn time(&self, visit: Visit) -> u32 {
        if self.counts_steps {
            self.space.loads()[LoadId::numbered(visit.node.load)].clock
        } else {
            visit.spent
        }
    }

    /// Whether no move changes the load.
    pub fn has_one_load(&self) -> bool {
        self.locality.is_local
            && !self.locality.reads_load
            && self.cells.events == 0
            && self.occupants.is_empty()
    }

    /// Whether the load has a say only at events, and can take more values than there are events.
    pub fn has_few_events(&self) -> bool {
        let (rules, Locality { is_local, reads_load, .. }) = (&self.problem().rules, &self.locality);
        let ends_on_floor = self.marks_of_all & GOAL != 0 && self.finish_reads_cell;
        let is_floor_quiet = *is_local && !reads_load && self.gait != STRIDES && self.burns.is_empty();
        let taken = rules.binding.pieces.list.iter().filter(|piece| piece.freedom == Freedom::Vanishing);
        let bits = rules.all_keys().bits().count_ones() as usize
            + rules.program.sets_by_counter().count()
            + taken.map(|piece| piece.first_cells.len()).sum::<usize>();
        let has_many_loads = 1 << bits.min(30) > 2 * self.events().max(1);
        is_floor_quiet
            && self.occupants.is_empty()
            && has_many_loads
            && !ends_on_floor
            && self.marks_of_all & ODD == 0
            && !rules.is_euclidean()
    }

    /// How many cells are events.
    pub fn events(&self) -> usize {
        self.cells.events
    }

    #[inline(always)]
    pub fn lookup(&self) -> Lookup<'_> {
        Lookup::new(self)
    }

    /// How many cells a move might enter.
    pub fn open_cells(&self) -> usize {
        self.cells.words.iter().filter(|&&word| word & CLASS != CLOSED).count()
    }

    /// What [`Self::moves_into`] needs to know of the table as it stands.
    pub fn sources(&self) -> Vec<Vec<u32>> {
        self.table.sources()
    }

    pub fn bytes(&self) -> u64 {
        let lists =
            size_of_val(&self.table.rulings[..]) + size_of_val(&self.burns[..]) + 32 * self.prices.len();
        self.space.loads().bytes()
            + self.cells.bytes()
            + self.occupants.bytes()
            + self.patterns.as_ref().map_or(0, Patterns::bytes)
            + self.lanes.as_ref().map_or(0, Lanes::bytes)
            + lists as u64
    }
}

fn burns(problem: &Problem, numbering: &Numbering) -> Vec<u32> {
    let (geometry, spreads) = (problem.board.geometry, &problem.rules.binding.spreads);
    let mut burns = vec![Spread::NEVER; if spreads.is_empty() { 0 } else { numbering.len() }];
    for spread in spreads {
        for row in (0..geometry.rows).filter(|&row| geometry.row_length(row) > 0) {
            let burns =
                &mut burns[numbering.number(Cell::new(row, 0)) as usize..][..geometry.row_length(row)];
            // The eight cells of a tile's row lie side by side in both orders.
            for (burns, col) in burns.chunks_mut(8).zip((0..).step_by(8)) {
                let arrivals = &spread.arrivals[geometry.tiled_index(Cell::new(row, col))..];
                burns.iter_mut().zip(arrivals).for_each(|(burn, &arrival)| *burn = arrival.min(*burn));
            }
        }
    }
    burns
}

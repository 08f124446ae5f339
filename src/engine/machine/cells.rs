//! The board as one word a cell, in the order of a [`Numbering`]. No rule can tell two cells of one class apart.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::locality::Locality;
use super::numbering::{Numbering, Way};
use crate::engine::pages::Pages;
use crate::engine::space::{Space, State};
use crate::model::board::{Cell, CellSet, Step, Tiling};
use crate::model::problem::{Diagonals, Feature, Freedom, Problem, Special, TerrainKind};
use crate::model::rules::{AddedMove, Effect, Field, Op, Role, Rule};

/// The low bits of a cell's word are its class.
pub const CLASS: u16 = SOLID - 1;
/// The class that no move can enter.
pub const CLOSED: u16 = 0;
/// The class of keys, doors, coins, levers and the like. A move onto one is worked out each time.
pub const EVENT: u16 = 1;
/// Marks a wall that can be broken.
pub const SOLID: u16 = 1 << 13;
/// Marks a cell on which a route may end.
pub const GOAL: u16 = 1 << 14;
/// Marks a cell from which some move does not keep to its way, as from a portal or through joined sides.
pub const ODD: u16 = 1 << 15;

/// Whether a slide can go on to a cell. The lowest bit of `blocked` says whether the way there is.
#[inline(always)]
pub fn is_free(beyond: u16, blocked: u16) -> bool {
    (beyond & CLASS != CLOSED) & (beyond & SOLID == 0) & (blocked & 1 == 0)
}

/// Whether more than their classes says if a slide goes on from one cell to the next.
#[inline(always)]
pub fn unsettles_slide(entered: u16, beyond: u16) -> bool {
    (entered & ODD != 0) | (beyond & CLASS == EVENT)
}

pub struct Cells {
    pub words: Pages<u16>,
    /// For each cell, a bit for each way that something other than its landing blocks. It is empty if nothing does.
    pub blocked: Vec<u16>,
    pub classes: usize,
    /// How many cells have been made events.
    pub events: usize,
}

impl Cells {
    pub fn of(space: &Space, numbering: &Numbering, locality: &Locality) -> Self {
        let (problem, rules) = (space.problem, &space.problem.rules);
        let mut cells = Self::of_kinds(problem, numbering);
        cells.find_blocked_ways(space, numbering);
        let eventful = rules.terrain.as_ref().filter(|_| !locality.eventful_kinds.is_empty());
        for cell in eventful.into_iter().flat_map(|terrain| terrain.places_of(&locality.eventful_kinds)) {
            cells.make_gate(problem, numbering, cell);
        }
        let plain_classes = cells.classes;
        for special in rules.specials() {
            match special.feature {
                Feature::Key { .. } => cells.make_event(numbering.number(special.cell)),
                Feature::Door { .. } => cells.make_gate(problem, numbering, special.cell),
                Feature::Portal { .. } => cells.words[numbering.number(special.cell) as usize] |= ODD,
                Feature::OneWay(_) => {}
                Feature::Bridge { .. } => cells.set_apart(numbering.number(special.cell), plain_classes),
            }
        }
        for (index, piece) in rules.binding.pieces.list.iter().enumerate() {
            if piece.freedom == Freedom::Vanishing && rules.program.heeds_piece(index) {
                for &cell in piece.first_cells.iter() {
                    cells.make_event(numbering.number(cell));
                }
            }
        }
        for &goal in &problem.goals {
            cells.words[numbering.number(goal) as usize] |= GOAL;
        }
        cells
    }

    fn of_kinds(problem: &Problem, numbering: &Numbering) -> Self {
        let (board, geometry) = (&problem.board, problem.board.geometry);
        let (terrain, can_break) =
            (problem.rules.terrain.as_deref(), problem.rules.program.has(Effect::Break));
        let mut signatures = IndexSet::new();
        let word_of = |(index, kind): (usize, &TerrainKind)| {
            let is_wall = kind.role == Role::Wall;
            let rank =
                (can_break || !is_wall).then(|| signatures.insert_full(signature(problem, index, kind)).0);
            let class = rank.map(|rank| rank + 2).filter(|&class| class <= CLASS.into());
            class.map_or(EVENT, |class| class as u16) | if is_wall { SOLID } else { 0 }
        };
        let mut word_of: Vec<_> = terrain.iter().flat_map(|it| it.kinds()).enumerate().map(word_of).collect();
        word_of.resize(word_of.len().max(256), EVENT);
        let terrain = terrain.filter(|_| signatures.len() > 1);
        let enterable = if can_break { board.inside() } else { board.floor() };
        let (mut words, mut flags) = (Pages::zeroed(numbering.len()), Vec::new());
        for row in (0..geometry.rows).filter(|&row| geometry.row_length(row) > 0) {
            let words =
                &mut words[numbering.number(Cell::new(row, 0)) as usize..][..geometry.row_length(row)];
            let cells = words.iter_mut().zip(flags_of_row(&enterable, row, &mut flags));
            match terrain.map(|terrain| (terrain, terrain.bytes())) {
                None => cells.for_each(|(word, &flag)| *word = 2 * u16::from(flag)),
                Some((_, Some(kinds))) => {
                    for ((word, &flag), &kind) in cells.zip(&kinds[row * geometry.cols..]) {
                        *word = u16::from(flag).wrapping_neg() & word_of[..256][usize::from(kind)];
                    }
                }
                Some((terrain, None)) => {
                    for (col, (word, &flag)) in cells.enumerate() {
                        *word = u16::from(flag) * word_of[terrain.index(Cell::new(row, col))];
                    }
                }
            }
        }
        let classes = (2 + signatures.len().max(1)).min(usize::from(CLASS) + 1);
        Self { words, blocked: Vec::new(), classes, events: 0 }
    }

    /// Gives a cell a twin of its class, which follows the first `plain_classes`.
    fn set_apart(&mut self, number: u32, plain_classes: usize) {
        let word = &mut self.words[number as usize];
        let twin = usize::from(*word & CLASS) + plain_classes;
        if *word & CLASS <= EVENT || twin > CLASS.into() {
            return self.make_event(number);
        }
        (*word, self.classes) = (*word & !CLASS | twin as u16, self.classes.max(twin + 1));
    }

    fn make_event(&mut self, number: u32) {
        let word = &mut self.words[number as usize];
        if *word & CLASS > EVENT {
            *word = *word & !CLASS | EVENT;
            self.events += 1;
        }
    }

    /// Makes an event of a cell that may be shut, which then bars the diagonals past it.
    fn make_gate(&mut self, problem: &Problem, numbering: &Numbering, cell: Cell) {
        let geometry = problem.board.geometry;
        if !geometry.contains(cell) {
            return;
        }
        self.make_event(numbering.number(cell));
        if problem.rules.diagonals == Some(Diagonals::BetweenOpenCells) {
            for beside in Step::STRAIGHT.into_iter().filter_map(|side| geometry.neighbour(cell, side)) {
                self.words[numbering.number(beside) as usize] |= ODD;
            }
        }
    }

    fn find_blocked_ways(&mut self, space: &Space, numbering: &Numbering) {
        let (problem @ Problem { board, rules, .. }, geometry) =
            (space.problem, space.problem.board.geometry);
        let has_leaps = rules.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Leap { .. }));
        let has_sides = geometry.has_thin_walls() || rules.diagonals == Some(Diagonals::BetweenOpenCells);
        let is_even = geometry.tiling() == Tiling::Square || geometry.tiling() == Tiling::Hex && !has_leaps;
        let (is_wrapped, stairs) =
            (geometry.wrap().is_any(), board.stairs.as_ref().filter(|_| geometry.has_levels()));
        if !is_even || is_wrapped || has_sides || stairs.is_some() || rules.program.has(Effect::Confine) {
            self.blocked = vec![0; numbering.len()];
        }
        let is_irregular =
            !is_even || has_sides && !geometry.is_grid() || is_wrapped && board.outside.is_some();
        if is_irregular || numbering.ways.len() > u16::BITS as usize && !self.blocked.is_empty() {
            return geometry.cells().for_each(|cell| self.survey(space, numbering, cell));
        }
        if has_sides {
            self.block_sides(problem, numbering);
        }
        if let Some(stairs) = stairs {
            let upright = ways_where(numbering, |way| geometry.is_upright(way.step));
            self.blocked.iter_mut().for_each(|blocked| *blocked |= upright);
            stairs.iter().for_each(|cell| self.survey(space, numbering, cell));
        }
        if is_wrapped {
            numbering.rim().for_each(|cell| self.survey(space, numbering, cell));
        }
        let mut barred_by = FxHashMap::default();
        for &Special { cell, feature, .. } in
            rules.specials().iter().filter(|it| it.feature.role() == Role::OneWay)
        {
            let is_barred = |way: &Way| {
                space.check_leaving(State { cell, ..space.start() }, way.step).is_err()
                    && !rules.repertoire.is_action(way.step)
            };
            let barred = || ways_where(numbering, is_barred);
            self.blocked[numbering.number(cell) as usize] |= *barred_by.entry(feature).or_insert_with(barred);
        }
    }

    /// Finds the thin walls and the corners of a grid, a row at a time.
    fn block_sides(&mut self, problem: &Problem, numbering: &Numbering) {
        let (board, mut flags) = (&problem.board, Vec::new());
        let (floor, inside) = (board.floor(), board.inside());
        for (index, way) in numbering.ways.iter().enumerate().filter(|(_, way)| way.step.has_direction()) {
            let open = match way.step.parts() {
                Some([down, across]) => floor.leading_to(down).and(&floor.leading_to(across)),
                None => board.leading_to(&inside, way.step),
            };
            for row in 0..board.geometry.rows {
                let blocked = &mut self.blocked[numbering.number(Cell::new(row, 0)) as usize..];
                let flags = &flags_of_row(&open, row, &mut flags)[..board.geometry.cols];
                for (blocked, &flag) in blocked.iter_mut().zip(flags) {
                    *blocked |= u16::from(flag ^ 1) << index;
                }
            }
        }
    }

    /// Asks the space where each way leads from a cell, which holds on any board.
    fn survey(&mut self, space: &Space, numbering: &Numbering, cell: Cell) {
        let (geometry, number) = (space.problem.board.geometry, numbering.number(cell));
        let (word, blocked) = (&mut self.words[number as usize], &mut self.blocked[number as usize]);
        if *word == CLOSED {
            return;
        }
        *blocked = 0;
        for (index, &Way { step, delta, .. }) in numbering.ways.iter().enumerate() {
            match space.aim(State { cell, ..space.start() }, step) {
                Ok(to) if numbering.number(to) == number.wrapping_add(delta) => {}
                Err(_) if index < u16::BITS as usize => *blocked |= 1 << index,
                _ => *word |= ODD,
            }
        }
        let has_more_exits = || geometry.row_length(cell.row + 1) > geometry.row_length(cell.row);
        if geometry.tiling() == Tiling::Round && has_more_exits() {
            *word |= ODD;
        }
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.words[..]) + size_of_val(&self.blocked[..])) as u64
    }
}

/// A bit for each of some ways.
fn ways_where(numbering: &Numbering, is_picked: impl Fn(&Way) -> bool) -> u16 {
    numbering.ways.iter().rev().fold(0, |bits, way| bits << 1 | u16::from(is_picked(way)))
}

/// All that the rules can tell of the kind with this index.
fn signature(problem: &Problem, index: usize, kind: &TerrainKind) -> Vec<i64> {
    let told = |op: &Op| match op {
        Op::CellIs(_, test) => Some(problem.rules.binding.passing_kinds[*test][index].into()),
        Op::OfKind(_, values) => Some(values[index]),
        Op::Read(_, Field::Value) => Some(kind.value),
        _ => None,
    };
    let rules = problem.rules.program.rules().iter().filter(|rule| !matches!(rule.effect, Effect::Spread(_)));
    rules.flat_map(Rule::ops).filter_map(told).chain([kind.cost, (kind.role == Role::Wall).into()]).collect()
}

/// A byte of 0 or 1 for each cell of a row, and for a few beyond its end.
fn flags_of_row<'a>(cells: &CellSet, row: usize, buffer: &'a mut Vec<[u8; 8]>) -> &'a [u8] {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let as_bytes = |octet: u8| {
        let kept = (u64::from(octet) * EACH) & u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
        ((kept + 0x7f * EACH) >> 7 & EACH).to_le_bytes()
    };
    buffer.clear();
    buffer.extend(cells.octets(row).map(as_bytes));
    buffer.as_flattened()
}

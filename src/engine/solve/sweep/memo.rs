//! The rulings and the verdicts that have been learnt, in tables that a state's number leads into.

use super::classes::{CellClasses, GOAL, ODD, SOLID};
use super::layout::{FixedStep, Layout};
use super::locality::Locality;
use crate::engine::space::{LoadId, Loads};
use crate::model::problem::{Feature, Problem, Spread};
use crate::model::rules::Effect;

/// A ruling is what a move adds to the load's part of a state's number, or else one of these.
pub const REFUSED: u32 = 1;
/// The space must be asked each time.
pub const ASK: u32 = 2;
/// It must be asked once.
pub const UNKNOWN: u32 = ASK | 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Unknown,
    GoesOn,
    Lost,
    Finished,
}

pub struct Memo<'a> {
    problem: &'a Problem,
    pub layout: Layout,
    pub cell_classes: CellClasses,
    pub locality: Locality,
    pub has_losses: bool,
    /// Indexed by the load, the class left, the step, the surroundings and the class entered.
    pub rulings: Vec<u32>,
    /// How far apart loads and classes left are in `rulings`. It is 0 for what no ruling depends on.
    weights: Weights,
    blank_rulings: Vec<u32>,
    /// For each bearing of a state and then each step: the part of a ruling's index that those two settle.
    offsets: Vec<u32>,
    /// The pieces that `occupied` is for.
    placed: Vec<usize>,
    /// The number of each key's or door's cell, with its lock.
    pub locks: Vec<(u32, usize)>,
    /// By load, and then by class.
    pub verdicts: Vec<Verdict>,
    /// A bit for each state whose cell has a key that is not held, a shut door, or a piece that can change and is no chaser.
    occupied: Vec<u64>,
    /// For each load: the row and the column of its chaser, unless it has several.
    chasers: Vec<Option<[i32; 2]>>,
    /// How far a state's bearing reaches.
    sight: i32,
    pub loads: usize,
}

struct Weights {
    load: usize,
    class_left: usize,
}

/// What the moves from one state share.
pub struct Departure {
    state: u32,
    cell: u32,
    first_ruling: usize,
    blocked: u32,
    first_offset: usize,
    class: usize,
    /// Whether a chaser may be on its cell.
    is_met: bool,
    pub is_odd: bool,
}

#[inline(always)]
fn bit(bits: &[u64], index: u32) -> bool {
    bits.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
}

impl<'a> Memo<'a> {
    pub fn new(problem: &'a Problem, layout: Layout, cell_classes: CellClasses) -> Self {
        let (locality, classes) = (Locality::of(problem), cell_classes.class_count());
        let surroundings = if locality.slides { 2 } else { (2 * locality.reach as usize + 1).pow(2) };
        let mut blank_rulings = vec![if locality.is_local { UNKNOWN } else { ASK }; classes * surroundings];
        let reach = locality.reach;
        if reach > 0 {
            // The middle bearing is the chaser's own cell.
            blank_rulings[surroundings / 2 * classes..][..classes].fill(ASK);
        }
        let mut weigh = |matters: bool, count: usize| {
            let weight = blank_rulings.len() * usize::from(matters);
            blank_rulings = blank_rulings.repeat(if matters { count } else { 1 });
            weight
        };
        let (fixed_step, class_left) =
            (weigh(locality.reads_step, layout.fixed_steps.len()), weigh(locality.reads_class_left, classes));
        let weights = Weights { load: weigh(locality.reads_load, 1), class_left };
        // A state's bearing tells one cell farther than a landing's, since the step is still to be made.
        let sight = if reach > 0 { reach + 1 } else { 0 };
        let bearings = (-sight..=sight).flat_map(|down| (-sight..=sight).map(move |right| [down, right]));
        let offset = |bearing: [i32; 2], index: usize| {
            let [down, right] = [0, 1].map(|axis| {
                (bearing[axis] + layout.fixed_steps[index].shift[axis]).clamp(-reach, reach) + reach
            });
            (index * fixed_step + (down * (2 * reach + 1) + right) as usize * classes) as u32
        };
        let offsets = bearings
            .flat_map(|bearing| (0..layout.fixed_steps.len()).map(move |index| offset(bearing, index)))
            .collect();
        let placed =
            locality.pieces.iter().copied().filter(|piece| !locality.chasers.contains(piece)).collect();
        let locks = problem.rules.specials().iter().filter_map(|special| match special.feature {
            Feature::Key { lock } | Feature::Door { lock } => Some((layout.number(special.cell), lock)),
            Feature::Portal { .. } | Feature::OneWay(_) => None,
        });
        let locks = locks.collect();
        let (rulings, verdicts, occupied, chasers, loads) = Default::default();
        Self {
            problem,
            has_losses: problem.rules.program.has(Effect::Lose),
            layout,
            cell_classes,
            locality,
            rulings,
            weights,
            blank_rulings,
            offsets,
            placed,
            locks,
            sight,
            verdicts,
            occupied,
            chasers,
            loads,
        }
    }

    fn has_occupants(&self) -> bool {
        !self.placed.is_empty() || !self.locks.is_empty()
    }

    /// Whether nothing but the classes and the chasers has a say in a move.
    pub fn is_bare_chase(&self) -> bool {
        self.locality.reach > 0 && !self.has_occupants() && !self.has_spreads()
    }

    pub fn has_spreads(&self) -> bool {
        !self.problem.rules.binding.spreads.is_empty()
    }

    /// Makes room for the loads that have been met since the last call.
    pub fn catch_up(&mut self, loads: &Loads) {
        let (pieces, geometry) = (&self.problem.rules.binding.pieces, self.problem.board.geometry);
        for index in std::mem::replace(&mut self.loads, loads.len())..loads.len() {
            let load = &loads[LoadId::numbered(index as u32)];
            let cells = |&piece: &usize| pieces.cells(&load.pieces, piece);
            if index == 0 || self.locality.reads_load {
                self.rulings.extend_from_slice(&self.blank_rulings);
            }
            self.verdicts.resize((index + 1) * self.cell_classes.class_count(), Verdict::Unknown);
            if self.has_occupants() {
                self.occupied.resize((index + 1) << (self.layout.bits - u64::BITS.ilog2()), 0);
                let mut note = |cell: u32, is_occupied: bool| {
                    let state = index << self.layout.bits | cell as usize;
                    self.occupied[state / 64] |= u64::from(is_occupied) << (state % 64);
                };
                self.placed.iter().flat_map(cells).for_each(|cell| note(self.layout.number(cell), true));
                for &(cell, lock) in &self.locks {
                    note(cell, !load.keys.opens(lock));
                }
            }
            if self.locality.reach > 0 {
                let mut chasers = self
                    .locality
                    .chasers
                    .iter()
                    .flat_map(cells)
                    .map(|cell| [geometry.level_and_row(cell.row).1 as i32, cell.col as i32]);
                self.chasers
                    .push(Some(chasers.next().unwrap_or_default()).filter(|_| chasers.next().is_none()));
            }
        }
    }

    /// What each further load takes.
    pub fn bytes_a_load(&self) -> u64 {
        let occupied = if self.has_occupants() { (1 << self.layout.bits) / 8 } else { 0 };
        (self.weights.load * size_of::<u32>() + self.cell_classes.class_count() + occupied) as u64
    }

    #[inline(always)]
    pub fn departure(&self, state: u32) -> Departure {
        let (load, cell) = self.layout.split(state);
        let class = usize::from(self.cell_classes.of_cell[cell as usize]);
        let (mut is_odd, mut is_met, mut bearing) = (self.cell_classes.traits[class] & ODD != 0, false, 0);
        if self.sight > 0 {
            let ([_, row, col], chaser, sight) = (self.layout.place(cell), self.chasers[load], self.sight);
            let (down, right) =
                chaser.map_or((0, 0), |[down, right]| (row as i32 - down, col as i32 - right));
            (is_odd, is_met) = (is_odd | chaser.is_none(), (down, right) == (0, 0));
            bearing = (down.min(sight).max(-sight) + sight) * (2 * sight + 1)
                + right.min(sight).max(-sight)
                + sight;
        }
        Departure {
            state,
            cell,
            first_ruling: load * self.weights.load + class * self.weights.class_left,
            blocked: self.blocked(cell),
            first_offset: bearing as usize * self.layout.fixed_steps.len(),
            class,
            is_met,
            is_odd,
        }
    }

    #[inline(always)]
    fn blocked(&self, cell: u32) -> u32 {
        self.cell_classes.blocked.get(cell as usize).map_or(0, |&fixed_steps| fixed_steps.into())
    }

    /// The ruling on a step from a state that is not odd, and its index. A loop can say beforehand that it is a [bare chase](Self::is_bare_chase).
    #[inline(always)]
    pub fn ruling(
        &self,
        from: &Departure,
        index: usize,
        fixed_step: &FixedStep,
        is_bare_chase: bool,
    ) -> (u32, usize) {
        let (to, is_blocked) = (from.cell.wrapping_add(fixed_step.delta), |fixed_steps: u32| {
            fixed_steps >> index.min(16) & 1 != 0
        });
        let (class, landing) =
            (usize::from(self.cell_classes.of_cell[to as usize]), from.state.wrapping_add(fixed_step.delta));
        if class == 0 || is_blocked(from.blocked) {
            return (REFUSED, 0);
        }
        let (mut surroundings, mut is_unusual) = (0, !is_bare_chase && bit(&self.occupied, landing));
        if !is_bare_chase && self.locality.slides {
            let beyond = self.cell_classes.traits
                [usize::from(self.cell_classes.of_cell[to.wrapping_add(fixed_step.delta) as usize])];
            surroundings = usize::from((beyond & SOLID == 0) & !is_blocked(self.blocked(to)));
            is_unusual |= (self.cell_classes.traits[class] & ODD != 0)
                | bit(&self.occupied, landing.wrapping_add(fixed_step.delta));
        }
        let key = from.first_ruling
            + self.offsets[from.first_offset + index] as usize
            + surroundings * self.cell_classes.class_count()
            + class;
        (if is_unusual { ASK } else { self.rulings[key] }, key)
    }

    /// Whether something that spreads has come to a state's cell by a time.
    #[inline(always)]
    pub fn is_overtaken(&self, state: u32, time: u32) -> bool {
        let has_come = |spread: &Spread| {
            spread.arrivals
                [self.problem.board.geometry.tiled_index(self.layout.cell(self.layout.split(state).1))]
                <= time
        };
        self.problem.rules.binding.spreads.iter().any(has_come)
    }

    /// The verdict on a state, with where to keep it if it may be kept.
    #[inline(always)]
    pub fn verdict(&self, &Departure { state, class, is_met, .. }: &Departure) -> (Verdict, Option<usize>) {
        let (load, _) = self.layout.split(state);
        if self.cell_classes.traits[class] & GOAL == 0 && !self.has_losses {
            return (Verdict::GoesOn, None);
        }
        let key = Some(load * self.cell_classes.class_count() + class)
            .filter(|_| self.locality.has_local_verdicts && !is_met && !bit(&self.occupied, state));
        (key.map_or(Verdict::Unknown, |key| self.verdicts[key]), key)
    }
}

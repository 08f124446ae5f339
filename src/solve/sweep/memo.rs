//! The rulings and the verdicts that have been learnt, in tables that a state's number leads into.

use super::chart::{Chart, GOAL, LOCK, ODD, SOLID};
use super::layout::{Layout, Stride};
use super::locality::Locality;
use crate::problem::{Problem, Spread};
use crate::rules::Effect;
use crate::space::{LoadId, Loads};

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
    grid: &'a Problem,
    pub layout: Layout,
    pub chart: Chart,
    pub locality: Locality,
    pub has_losses: bool,
    /// Indexed by the load, the class left, the stride, the surroundings and the class entered.
    pub rulings: Vec<u32>,
    /// How far apart those are in `rulings`. It is 0 for what no ruling depends on.
    weights: Weights,
    blank_rulings: Vec<u32>,
    /// By load, and then by class.
    pub verdicts: Vec<Verdict>,
    /// A bit for each state whose cell has a piece that can change.
    occupied: Vec<u64>,
    /// For each load: the row and the column of its chaser, unless it has several.
    chasers: Vec<Option<[i32; 2]>>,
    pub loads: usize,
}

struct Weights {
    load: usize,
    class_left: usize,
    stride: usize,
    surroundings: usize,
}

/// What the moves from one state share.
pub struct Origin {
    state: u32,
    cell: u32,
    first_ruling: usize,
    blocked: u32,
    /// Where the walker stands, as its chaser sees it.
    bearing: [i32; 2],
    pub is_odd: bool,
}

#[inline(always)]
fn bit(bits: &[u64], index: u32) -> bool {
    bits.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
}

impl<'a> Memo<'a> {
    pub fn new(grid: &'a Problem, layout: Layout, chart: Chart) -> Self {
        let (locality, classes) = (Locality::of(grid), chart.class_count());
        let surroundings = if locality.slides { 2 } else { (2 * locality.reach as usize + 1).pow(2) };
        let blank = |&traits: &u8| if locality.is_local && traits & LOCK == 0 { UNKNOWN } else { ASK };
        let mut blank_rulings =
            chart.traits[..classes].iter().map(blank).collect::<Vec<_>>().repeat(surroundings);
        let mut weigh = |matters: bool, count: usize| {
            let weight = blank_rulings.len() * usize::from(matters);
            blank_rulings = blank_rulings.repeat(if matters { count } else { 1 });
            weight
        };
        let (stride, class_left) =
            (weigh(locality.reads_step, layout.strides.len()), weigh(locality.reads_class_left, classes));
        let weights =
            Weights { load: weigh(locality.reads_load, 1), class_left, stride, surroundings: classes };
        let (rulings, verdicts, occupied, chasers, loads) = Default::default();
        Self {
            grid,
            has_losses: grid.rules.program.has(Effect::Lose),
            layout,
            chart,
            locality,
            rulings,
            weights,
            blank_rulings,
            verdicts,
            occupied,
            chasers,
            loads,
        }
    }

    pub fn has_spreads(&self) -> bool {
        !self.grid.rules.binding.spreads.is_empty()
    }

    /// Makes room for the loads that have been met since the last call.
    pub fn catch_up(&mut self, loads: &Loads) {
        let (pieces, geometry) = (&self.grid.rules.binding.pieces, self.grid.board.geometry);
        for index in std::mem::replace(&mut self.loads, loads.len())..loads.len() {
            let cells = |&piece: &usize| pieces.cells(&loads[LoadId::numbered(index as u32)].pieces, piece);
            if index == 0 || self.locality.reads_load {
                self.rulings.extend_from_slice(&self.blank_rulings);
            }
            self.verdicts.resize((index + 1) * self.chart.class_count(), Verdict::Unknown);
            if !self.locality.pieces.is_empty() {
                self.occupied.resize((index + 1) << (self.layout.bits - u64::BITS.ilog2()), 0);
                for cell in self.locality.pieces.iter().flat_map(cells) {
                    let state = index << self.layout.bits | self.layout.number(cell) as usize;
                    self.occupied[state / 64] |= 1 << (state % 64);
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
        let occupied = if self.locality.pieces.is_empty() { 0 } else { (1 << self.layout.bits) / 8 };
        (self.weights.load * size_of::<u32>() + self.chart.class_count() + occupied) as u64
    }

    #[inline(always)]
    pub fn origin(&self, state: u32, chases: bool) -> Origin {
        let (load, cell) = self.layout.split(state);
        let class = usize::from(self.chart.classes[cell as usize]);
        let (mut is_odd, mut bearing) = (self.chart.traits[class] & ODD != 0, [0; 2]);
        if chases {
            let ([_, row, col], chaser) = (self.layout.place(cell), self.chasers[load]);
            is_odd |= chaser.is_none();
            bearing = chaser.map_or([0; 2], |[down, right]| [row as i32 - down, col as i32 - right]);
        }
        Origin {
            state,
            cell,
            first_ruling: load * self.weights.load + class * self.weights.class_left,
            blocked: self.blocked(cell),
            bearing,
            is_odd,
        }
    }

    #[inline(always)]
    fn blocked(&self, cell: u32) -> u32 {
        self.chart.blocked.get(cell as usize).map_or(0, |&strides| strides.into())
    }

    /// The ruling on a stride from a state that is not odd, and its index. `chases` says whether there are chasers, so that a loop can know it beforehand.
    #[inline(always)]
    pub fn ruling(&self, from: &Origin, index: usize, stride: &Stride, chases: bool) -> (u32, usize) {
        let (to, is_blocked) =
            (from.cell.wrapping_add(stride.delta), |strides: u32| strides >> index.min(16) & 1 != 0);
        let (class, landing) =
            (usize::from(self.chart.classes[to as usize]), from.state.wrapping_add(stride.delta));
        if class == 0 || is_blocked(from.blocked) {
            return (REFUSED, 0);
        }
        let (mut surroundings, mut is_unusual) = (0, bit(&self.occupied, landing));
        if chases {
            let reach = self.locality.reach;
            let bearing =
                |axis: usize| (from.bearing[axis] + stride.shift[axis]).min(reach).max(-reach) + reach;
            surroundings = (bearing(0) * (2 * reach + 1) + bearing(1)) as usize;
        } else if self.locality.slides {
            let beyond =
                self.chart.traits[usize::from(self.chart.classes[to.wrapping_add(stride.delta) as usize])];
            surroundings = usize::from((beyond & SOLID == 0) & !is_blocked(self.blocked(to)));
            is_unusual |= (beyond & LOCK | self.chart.traits[class] & ODD != 0)
                | bit(&self.occupied, landing.wrapping_add(stride.delta));
        }
        let key = from.first_ruling
            + index * self.weights.stride
            + surroundings * self.weights.surroundings
            + class;
        (if is_unusual { ASK } else { self.rulings[key] }, key)
    }

    /// Whether something that spreads has come to a state's cell by a time.
    #[inline(always)]
    pub fn is_overtaken(&self, state: u32, time: u32) -> bool {
        let has_come = |spread: &Spread| {
            spread.arrivals
                [self.grid.board.geometry.tiled_index(self.layout.cell(self.layout.split(state).1))]
                <= time
        };
        self.grid.rules.binding.spreads.iter().any(has_come)
    }

    /// The verdict on a state, with where to keep it if it may be kept.
    #[inline(always)]
    pub fn verdict(&self, state: u32) -> (Verdict, Option<usize>) {
        let (load, cell) = self.layout.split(state);
        let class = usize::from(self.chart.classes[cell as usize]);
        if self.chart.traits[class] & GOAL == 0 && !self.has_losses {
            return (Verdict::GoesOn, None);
        }
        let key = Some(load * self.chart.class_count() + class)
            .filter(|_| self.locality.has_local_verdicts && !bit(&self.occupied, state));
        (key.map_or(Verdict::Unknown, |key| self.verdicts[key]), key)
    }
}

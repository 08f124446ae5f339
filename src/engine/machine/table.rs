//! What each kind of move does, as far as a search has asked.

use super::cells::{CLOSED, EVENT};
use super::locality::Locality;

/// The most rulings that are remembered, for all loads and for one.
const MOST_RULINGS: usize = 1 << 22;
const MOST_RULINGS_A_LOAD: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ruling {
    /// What the move adds to the number of the load, wrapping.
    pub load: u32,
    /// The number of the move's cost among the machine's prices.
    pub price: u32,
}

impl Ruling {
    pub const REFUSED: Self = Self { load: 0, price: u32::MAX - 2 };
    /// The space must be asked each time.
    pub const ASK: Self = Self { load: 0, price: u32::MAX - 1 };
    /// The space must be asked once.
    pub const UNKNOWN: Self = Self { load: 0, price: u32::MAX };

    #[inline(always)]
    pub fn is_allowed(self) -> bool {
        self.price < Self::REFUSED.price
    }

    #[inline(always)]
    pub fn is_settled(self) -> bool {
        self.price <= Self::REFUSED.price
    }
}

/// A ruling's key adds up its load, the class left, the way, the surroundings and the class entered.
pub struct Table {
    pub rulings: Vec<Ruling>,
    /// What each part of a key counts for. It is 0 for a part that no ruling depends on.
    load_weight: usize,
    pub class_left_weight: usize,
    pub way_weight: usize,
    pub surroundings_weight: usize,
    /// How many loads can have rulings of their own. The others share one row, which remembers nothing.
    remembered: usize,
    blank_row: Vec<Ruling>,
}

impl Table {
    /// A table with more rulings than the board has `moves` would save no work.
    pub fn new(locality: &Locality, classes: usize, ways: usize, surroundings: usize, moves: usize) -> Self {
        let parts = [(true, surroundings), (locality.reads_step, ways), (locality.reads_class_left, classes)];
        let counts = parts.map(|(matters, count)| if matters { count.max(1) } else { 1 });
        let row = counts.iter().fold(classes, |row, &count| row.saturating_mul(count));
        let is_kept = locality.is_local && row <= MOST_RULINGS_A_LOAD.min(moves.saturating_mul(8));
        let (mut blank_row, mut weights) =
            (vec![if is_kept { Ruling::UNKNOWN } else { Ruling::ASK }; classes], [0; 3]);
        (blank_row[usize::from(CLOSED)], blank_row[usize::from(EVENT)]) = (Ruling::REFUSED, Ruling::ASK);
        for (weight, count) in weights.iter_mut().zip(counts).filter(|&(_, count)| is_kept && count > 1) {
            *weight = blank_row.len();
            blank_row = blank_row.repeat(count);
        }
        let [surroundings_weight, way_weight, class_left_weight] = weights;
        forget(&mut blank_row[usize::from(EVENT) * class_left_weight..][..class_left_weight]);
        let load_weight = if is_kept && locality.reads_load { blank_row.len() } else { 0 };
        let remembered = MOST_RULINGS / load_weight.max(1);
        let rulings = blank_row.clone();
        Self {
            rulings,
            load_weight,
            class_left_weight,
            way_weight,
            surroundings_weight,
            remembered,
            blank_row,
        }
    }

    pub fn make_room(&mut self, loads: usize) {
        while self.rulings.len() < self.load_weight * loads.min(self.remembered + 1) {
            let first = self.rulings.len();
            self.rulings.extend_from_slice(&self.blank_row);
            if first == self.load_weight * self.remembered {
                forget(&mut self.rulings[first..]);
            }
        }
    }

    /// Where the rulings of a load begin.
    #[inline(always)]
    pub fn row(&self, load: u32) -> usize {
        (load as usize).min(self.remembered) * self.load_weight
    }

    /// Whether every load has the same rulings.
    pub fn is_shared(&self) -> bool {
        self.load_weight == 0
    }

    /// For each load, the loads from which a known move leads to it. It is empty if every move keeps its load.
    pub fn sources(&self) -> Vec<Vec<u32>> {
        let mut sources = Vec::<Vec<u32>>::new();
        let rows = self.rulings.chunks(self.load_weight.max(1)).take_while(|_| !self.is_shared());
        for (row, from) in rows.zip(0_u32..) {
            for ruling in row.iter().filter(|ruling| ruling.is_allowed()) {
                let to = from.wrapping_add(ruling.load) as usize;
                sources.resize(sources.len().max(to + 1), Vec::new());
                if sources[to].last() != Some(&from) {
                    sources[to].push(from);
                }
            }
        }
        sources
    }
}

fn forget(rulings: &mut [Ruling]) {
    for ruling in rulings.iter_mut().filter(|ruling| **ruling == Ruling::UNKNOWN) {
        *ruling = Ruling::ASK;
    }
}

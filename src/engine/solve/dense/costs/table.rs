//! What each move does, by load, classes and way, as far as a search has asked.

use super::{CellBytes, DenseLabel};
use crate::model::rules::Input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Landing<L> {
    pub load: u32,
    pub cost: L,
}

impl<L: DenseLabel> Landing<L> {
    pub const UNKNOWN: Self = Self { load: u32::MAX, cost: L::START };
    /// It costs all there is, so a search needs no branch to pass it over.
    pub const REFUSED: Self = Self { load: 0, cost: L::START };
}

pub struct LandingTable<L> {
    /// One for each way.
    entries: Vec<[Landing<L>; 8]>,
    rows_a_load: usize,
    /// It is 0 unless some rule reads the cell that a move leaves.
    rows_a_class_left: usize,
}

impl<L: DenseLabel> LandingTable<L> {
    pub fn new(cell_bytes: &CellBytes) -> Self {
        let reads_from = cell_bytes.problem.rules.program.moves_read(Input::KindLeft);
        let classes = cell_bytes.may_end.len();
        let rows_a_class_left = if reads_from { classes } else { 0 };
        Self { entries: Vec::new(), rows_a_load: classes.max(classes * rows_a_class_left), rows_a_class_left }
    }

    pub fn bytes_a_load(&self) -> usize {
        self.rows_a_load * size_of::<[Landing<L>; 8]>()
    }

    pub fn add_load(&mut self) {
        self.entries.extend(std::iter::repeat_n([Landing::UNKNOWN; 8], self.rows_a_load));
    }

    /// `leaving` is what [`Self::leaving`] gives.
    #[inline(always)]
    pub fn entry(&self, leaving: usize, entered: u8, way: usize) -> Landing<L> {
        self.entries[leaving + usize::from(entered)][way % 8]
    }

    pub fn set(&mut self, leaving: usize, entered: u8, way: usize, entry: Landing<L>) {
        self.entries[leaving + usize::from(entered)][way] = entry;
    }

    /// For each load: the loads and ways from which a move is known to lead to it.
    pub fn sources(&self) -> Vec<Vec<(u32, usize)>> {
        let mut sources = vec![Vec::new(); self.entries.len() / self.rows_a_load];
        for (rows, load) in self.entries.chunks(self.rows_a_load).zip(0..) {
            for way in 0..8 {
                for entry in rows.iter().map(|row| row[way]).filter(|entry| entry.cost != L::START) {
                    let known = &mut sources[entry.load as usize];
                    if known.last() != Some(&(load, way)) {
                        known.push((load, way));
                    }
                }
            }
        }
        sources
    }

    /// Where the entries begin for the moves out of a cell of some class.
    #[inline(always)]
    pub fn leaving(&self, load: u32, class: u8) -> usize {
        load as usize * self.rows_a_load + usize::from(class) * self.rows_a_class_left
    }
}

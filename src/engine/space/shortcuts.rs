//! Tells cheaply whether a step to a neighbour is open, where only walls could stop it.
//!
//! It settles nothing that [`Space::advance`](super::Space::advance) would not, and leaves the rest to it.

use crate::model::board::{Cell, CellSet, Step};
use crate::model::problem::{Diagonals, Problem};

pub enum PlainStep {
    Open,
    Walled,
    Unclear,
}

pub struct Shortcuts {
    floor: CellSet,
    /// For each tile: its floor with no special cell within a step, then the cells from which each
    /// step is open. A wave meets a tile's words together, which rows of bytes would scatter.
    words: Vec<u64>,
    steps: usize,
}

impl Shortcuts {
    pub fn new(problem: &Problem) -> Self {
        let (floor, rules) = (problem.board.floor(), &problem.rules);
        let steps = match rules.diagonals {
            _ if !problem.board.geometry.is_grid() => 0,
            Some(_) => 8,
            None => 4,
        };
        let mut words = vec![0; floor.tiles().len() * (steps + 1)];
        let mut store = |place: usize, cells: &CellSet| {
            for (words, &tile) in words.chunks_mut(steps + 1).zip(cells.tiles()) {
                words[place] = tile;
            }
        };
        let mut quiet = floor.clone();
        for special in rules.specials() {
            let around = (0..steps as u8)
                .filter_map(|step| problem.board.geometry.neighbour(special.cell, Step::numbered(step)));
            for cell in around.chain([special.cell]) {
                quiet.remove(cell);
            }
        }
        store(0, &quiet);
        for step in (0..steps as u8).map(Step::numbered) {
            store(1 + step.index(), &open_for(problem, &floor, step, &floor));
        }
        Self { floor, words, steps }
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.words[..]) as u64
    }

    #[inline(always)]
    pub fn around(&self, from: Cell) -> impl Fn(Step) -> PlainStep {
        let (tile, bit) = self.floor.address(from);
        let words = &self.words[tile * (self.steps + 1)..][..=self.steps];
        let open = if words[0] & bit == 0 { &[] } else { &words[1..] };
        move |step| match open.get(step.index()) {
            None => PlainStep::Unclear,
            Some(cells) if cells & bit == 0 => PlainStep::Walled,
            Some(_) => PlainStep::Open,
        }
    }
}

/// The cells from which a step to a neighbour lands on one of `landings`, with no wall in its way.
pub fn open_for(problem: &Problem, floor: &CellSet, step: Step, landings: &CellSet) -> CellSet {
    match (step.parts(), problem.rules.diagonals) {
        (Some([down, across]), Some(Diagonals::CutCorners)) => landings.leading_to(down).leading_to(across),
        (Some([down, across]), _) => {
            landings.leading_to(down).and(floor).leading_to(across).and(&floor.leading_to(down))
        }
        (None, _) => problem.board.leading_to(landings, step),
    }
}

//! Where the pieces that roam stand in each load, as the numbers of their cells.

use super::locality::Locality;
use super::numbering::Numbering;
use crate::model::problem::{Freedom, Load, Problem};

/// How the pieces that go toward the walker stand in a load.
#[derive(Clone, Copy)]
pub enum Chase {
    None,
    /// The row and the column of the only one.
    One([i32; 2]),
    Several,
}

pub struct Occupants {
    /// The pieces that roam and that matter, apart from the chasers.
    pieces: Vec<usize>,
    chasers: Vec<usize>,
    /// A piece has no say in a move that lands on a number that is farther from its own than this.
    pub reach: u32,
    cells: Vec<u32>,
    /// Where each load begins in `cells`, and where the last ends.
    starts: Vec<usize>,
    chases: Vec<Chase>,
}

impl Occupants {
    pub fn new(problem: &Problem, numbering: &Numbering, locality: &Locality) -> Self {
        let (list, chasers) = (&problem.rules.binding.pieces.list, locality.chasers.clone());
        let roams = |&piece: &usize| {
            list[piece].freedom == Freedom::Roaming
                && problem.rules.program.heeds_piece(piece)
                && !chasers.contains(&piece)
        };
        // Where nothing is remembered, nothing needs to know of the pieces.
        let pieces = (0..list.len()).filter(roams).filter(|_| locality.is_local).collect();
        let chasers = if locality.is_local { chasers } else { Vec::new() };
        let steps = locality.piece_steps + usize::from(locality.slides);
        let reach = (steps * (numbering.width + 1)) as u32;
        Self { pieces, chasers, reach, cells: Vec::new(), starts: vec![0], chases: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty() && self.chasers.is_empty()
    }

    /// Notes the pieces of the next load.
    pub fn add(&mut self, problem: &Problem, numbering: &Numbering, load: &Load) {
        let cells = |&piece: &usize| problem.rules.binding.pieces.cells(&load.pieces, piece);
        if !self.pieces.is_empty() {
            for piece in &self.pieces {
                self.cells.extend(cells(piece).map(|cell| numbering.number(cell)));
            }
            self.starts.push(self.cells.len());
        }
        if !self.chasers.is_empty() {
            let mut chasers = self.chasers.iter().flat_map(cells);
            self.chases.push(match (chasers.next(), chasers.next()) {
                (None, _) => Chase::None,
                (Some(cell), None) => Chase::One([cell.row as i32, cell.col as i32]),
                _ => Chase::Several,
            });
        }
    }

    #[inline(always)]
    pub fn of(&self, load: u32) -> &[u32] {
        match self.starts.get(load as usize..load as usize + 2) {
            Some(&[first, end]) => &self.cells[first..end],
            _ => &[],
        }
    }

    #[inline(always)]
    pub fn chase(&self, load: u32) -> Chase {
        self.chases.get(load as usize).copied().unwrap_or(Chase::None)
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.cells[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.chases[..])) as u64
    }
}

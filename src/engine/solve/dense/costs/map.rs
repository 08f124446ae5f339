//! The grid cell by cell: the ways out of each, and where they lead.

use super::CellBytes;
use crate::model::board::{Cell, CellSet, Geometry, Step};
use crate::model::problem::Problem;

pub struct Map<'a> {
    /// For each cell, a bit for each way that is open.
    pub exits: Vec<u8>,
    pub classes: &'a [u8],
    /// For each cell of a tile and each way: how far on the neighbour's index is, wrapping.
    ahead: [[u32; 8]; 64],
    behind: [[u32; 8]; 64],
}

impl<'a> Map<'a> {
    pub fn of(cell_bytes: &'a CellBytes) -> Self {
        Self {
            exits: exits(&cell_bytes.openings().map(|(_, open)| open).collect::<Vec<_>>()),
            classes: &cell_bytes.classes,
            ahead: offsets(cell_bytes.problem, &cell_bytes.steps),
            behind: offsets(
                cell_bytes.problem,
                &cell_bytes.steps.iter().map(|step| step.reversed()).collect::<Vec<_>>(),
            ),
        }
    }

    #[inline(always)]
    pub fn ahead(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add(self.ahead[cell as usize % 64][way % 8])
    }

    /// It may lie past the end of the grid's bytes.
    #[inline(always)]
    pub fn behind(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add(self.behind[cell as usize % 64][way % 8])
    }
}

fn exits(open: &[CellSet]) -> Vec<u8> {
    // Each bit of an octet, as the lowest of a byte.
    let spread: [u64; 256] =
        std::array::from_fn(|octet| u64::from_le_bytes(std::array::from_fn(|bit| (octet >> bit & 1) as u8)));
    let mut exits = Vec::with_capacity(open[0].tiles().len() * 64);
    for tile in 0..open[0].tiles().len() {
        let mut rows = [0; 8];
        for (way, open) in open.iter().enumerate() {
            let octets = open.tiles()[tile].to_le_bytes();
            rows.iter_mut().zip(&octets).for_each(|(row, &octet)| *row |= spread[usize::from(octet)] << way);
        }
        for row in &rows {
            exits.extend_from_slice(&row.to_le_bytes());
        }
    }
    exits
}

fn offsets(problem: &Problem, steps: &[Step]) -> [[u32; 8]; 64] {
    std::array::from_fn(|bit| {
        let (from, mut offsets) = (Cell::new(8 + bit / 8, 8 + bit % 8), [0; 8]);
        for (offset, &step) in offsets.iter_mut().zip(steps) {
            let to = Geometry::beside(from, step);
            *offset =
                problem.board.geometry.tiled_index(to).wrapping_sub(problem.board.geometry.tiled_index(from))
                    as u32;
        }
        offsets
    })
}

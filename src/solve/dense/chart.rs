//! The grid as two bytes a cell, in the order of a [`Bitmap`]'s bits, which keeps neighbours close in memory.

use indexmap::IndexSet;

use super::Declined;
use crate::budget::Budget;
use crate::maze::program::{Clause, Op};
use crate::maze::{Bitmap, Cell, Diagonals, Feature, GoalRegion, Grid, Step};
use crate::space::open_for;

pub struct Chart<'a> {
    pub grid: &'a Grid,
    /// In the order that breaks ties. A *way* is an index into these.
    pub steps: Vec<Step>,
    /// For each cell, a bit for each way that no wall, edge or arrow bars.
    pub exits: Vec<u8>,
    /// No rule can tell two cells of one class apart.
    pub classes: Vec<u8>,
    /// By class.
    pub may_end: Vec<bool>,
    /// For each cell of a tile and each way: how far on the neighbour's index is, wrapping.
    ahead: [[u32; 8]; 64],
    behind: [[u32; 8]; 64],
}

impl<'a> Chart<'a> {
    pub fn of(grid: &'a Grid, budget: &Budget) -> Result<Self, Declined> {
        let cells = grid.floor.tiles().len() as u64 * 64;
        if !has_only_local_moves(grid) || cells > 1 << 31 || budget.fits(2 * cells).is_err() {
            return Err(Declined);
        }
        let diagonals = Step::DIAGONAL.into_iter().filter(|_| grid.rules.diagonals.is_some());
        let steps: Vec<_> = grid.order.into_iter().chain(diagonals).collect();
        let mut chart = Self {
            grid,
            exits: exits(grid, &steps),
            classes: vec![0; cells as usize],
            may_end: Vec::new(),
            ahead: offsets(grid, steps.iter().copied()),
            behind: offsets(grid, steps.iter().map(|step| step.reversed())),
            steps,
        };
        chart.classify().ok_or(Declined)?;
        Ok(chart)
    }

    /// Fails if the classes do not fit a byte.
    fn classify(&mut self) -> Option<()> {
        let Grid { rules, geometry, floor, goals, .. } = self.grid;
        let kinds = rules.terrain.as_ref().map_or(1, |terrain| terrain.kinds().len());
        if let Some(terrain) = &rules.terrain {
            for (row, kinds) in terrain.bytes()?.chunks(geometry.cols).enumerate() {
                let first = floor.index(Cell::new(geometry.line_of(row), 0));
                let octets = self.classes[first..].as_chunks_mut::<8>().0.iter_mut().step_by(8);
                for (octet, kinds) in octets.zip(kinds.chunks(8 / geometry.stride())) {
                    match kinds.try_into() {
                        Ok(whole) => *octet = whole,
                        Err(_) => (0..kinds.len()).for_each(|col| octet[geometry.line_of(col)] = kinds[col]),
                    }
                }
            }
        }
        let mut marked = IndexSet::new();
        for cell in rules.specials().iter().map(|special| special.cell).chain(goals.iter().copied()) {
            let (kind, feature) =
                (rules.terrain.as_ref().map(|terrain| terrain.index(cell)), rules.feature(cell));
            let index = floor.index(cell);
            self.classes[index] =
                (kinds + marked.insert_full((kind, feature, self.grid.is_goal(cell))).0).try_into().ok()?;
            if let Some(Feature::OneWay(step)) = feature {
                self.exits[index] &= 1 << self.steps.iter().position(|&way| way == step)?;
            }
        }
        let is_anywhere = !self.grid.needs_goal() || self.grid.goal_region == Some(GoalRegion::Anywhere);
        let are_goals = std::iter::repeat_n(false, kinds).chain(marked.iter().map(|class| class.2));
        self.may_end = are_goals.map(|is_goal| is_goal || is_anywhere).collect();
        Some(())
    }

    #[inline(always)]
    pub fn ahead(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add(self.ahead[cell as usize % 64][way % 8])
    }

    /// It may lie past the end of the chart.
    #[inline(always)]
    pub fn behind(&self, cell: u32, way: usize) -> u32 {
        cell.wrapping_add(self.behind[cell as usize % 64][way % 8])
    }
}

fn has_only_local_moves(Grid { rules, geometry, .. }: &Grid) -> bool {
    let is_local = |feature| match feature {
        Feature::Portal { .. } => false,
        // A third cell would have a say in a diagonal past it.
        Feature::Door { .. } => rules.diagonals != Some(Diagonals::BetweenOpenCells),
        Feature::Key { .. } | Feature::OneWay(_) => true,
    };
    rules.specials().iter().all(|special| is_local(special.feature) && geometry.is_place(special.cell))
        && rules.repertoire.moves().next().is_none()
        && rules.program.as_ref().is_none_or(|program| {
            program.stride.is_none()
                && program.slides.is_empty()
                && (program.spreads.is_empty() || !rules.has_costs())
                && !program.move_clauses().flat_map(Clause::ops).any(Op::reads_position)
        })
}

fn exits(grid: &Grid, steps: &[Step]) -> Vec<u8> {
    let can_break = grid.rules.program.as_ref().is_some_and(|program| !program.breaks.is_empty());
    let inside =
        can_break.then(|| grid.outside.clone().unwrap_or_else(|| grid.floor.empty_like()).complement());
    let open: Vec<Bitmap> =
        steps.iter().map(|&step| open_for(grid, step, inside.as_ref().unwrap_or(&grid.floor))).collect();
    // Each bit of an octet, as the lowest of a byte.
    let spread: [u64; 256] =
        std::array::from_fn(|octet| u64::from_le_bytes(std::array::from_fn(|bit| (octet >> bit & 1) as u8)));
    let mut exits = Vec::with_capacity(grid.floor.tiles().len() * 64);
    for tile in 0..grid.floor.tiles().len() {
        let mut rows = [0; 8];
        for (way, open) in open.iter().enumerate() {
            let octets = open.tiles()[tile].to_le_bytes();
            rows.iter_mut().zip(&octets).for_each(|(row, &octet)| *row |= spread[usize::from(octet)] << way);
        }
        rows.iter().for_each(|row| exits.extend_from_slice(&row.to_le_bytes()));
    }
    exits
}

fn offsets(grid: &Grid, steps: impl Iterator<Item = Step> + Clone) -> [[u32; 8]; 64] {
    std::array::from_fn(|bit| {
        let (from, mut offsets) = (Cell::new(8 + bit / 8, 8 + bit % 8), [0; 8]);
        for (offset, step) in offsets.iter_mut().zip(steps.clone()) {
            let to = grid.geometry.neighbour(from, step);
            *offset = grid.floor.index(to).wrapping_sub(grid.floor.index(from)) as u32;
        }
        offsets
    })
}

//! The grid as a byte a cell, in the order of a [`Bitmap`]'s bits, which keeps neighbours close in memory.

use indexmap::IndexSet;

use super::{Declined, Node};
use crate::engine::budget::Budget;
use crate::engine::space::{Space, State, open_for};
use crate::model::board::{Cell, CellSet, Step};
use crate::model::problem::{GoalRegion, Problem};
use crate::model::rules::Effect;

pub struct CellBytes<'a> {
    pub problem: &'a Problem,
    pub floor: CellSet,
    /// In the order that breaks ties. A *way* is an index into these.
    pub steps: Vec<Step>,
    /// No rule can tell two cells of one class apart.
    pub classes: Vec<u8>,
    /// By class.
    pub may_end: Vec<bool>,
}

impl<'a> CellBytes<'a> {
    pub fn of(problem: &'a Problem, budget: &Budget) -> Result<Self, Declined> {
        let cells = problem.board.geometry.tiled_length() as u64;
        if cells > 1 << 31 || budget.fits(2 * cells).is_err() {
            return Err(Declined);
        }
        let diagonals = Step::DIAGONAL.into_iter().filter(|_| problem.rules.diagonals.is_some());
        let steps: Vec<_> = problem.order.into_iter().chain(diagonals).collect();
        let mut cell_bytes = Self {
            problem,
            floor: problem.board.floor(),
            steps,
            classes: vec![0; cells as usize],
            may_end: Vec::new(),
        };
        cell_bytes.classify().ok_or(Declined)?;
        Ok(cell_bytes)
    }

    /// Fails if the classes do not fit a byte.
    fn classify(&mut self) -> Option<()> {
        let (Problem { rules, goals, .. }, floor) = (self.problem, &self.floor);
        let kinds = rules.terrain.as_ref().map_or(1, |terrain| terrain.kinds().len());
        if let Some(terrain) = &rules.terrain {
            for (row, kinds) in terrain.bytes()?.chunks(floor.cols()).enumerate() {
                let first = floor.index(Cell::new(row, 0));
                let octets = self.classes[first..].as_chunks_mut::<8>().0.iter_mut().step_by(8);
                for (octet, kinds) in octets.zip(kinds.chunks(8)) {
                    match kinds.try_into() {
                        Ok(whole) => *octet = whole,
                        Err(_) => octet[..kinds.len()].copy_from_slice(kinds),
                    }
                }
            }
        }
        let mut marked = IndexSet::new();
        for cell in rules.specials().iter().map(|special| special.cell).chain(goals.iter().copied()) {
            let (kind, feature) =
                (rules.terrain.as_ref().map(|terrain| terrain.index(cell)), rules.feature(cell));
            let index = floor.index(cell);
            self.classes[index] = (kinds + marked.insert_full((kind, feature, self.problem.is_goal(cell))).0)
                .try_into()
                .ok()?;
        }
        let is_anywhere =
            !self.problem.needs_goal() || self.problem.goal_region == Some(GoalRegion::Anywhere);
        let are_goals = std::iter::repeat_n(false, kinds).chain(marked.iter().map(|class| class.2));
        self.may_end = are_goals.map(|is_goal| is_goal || is_anywhere).collect();
        Some(())
    }

    pub fn start(&self) -> Node {
        Node { load: 0, cell: self.floor.index(self.problem.start) as u32 }
    }

    /// Each step, with the cells that no wall, edge or arrow keeps it from leaving.
    pub fn openings(&self) -> impl Iterator<Item = (Step, CellSet)> {
        let (Problem { rules, board, .. }, floor) = (self.problem, &self.floor);
        let (inside, space) =
            (rules.program.has(Effect::Break).then(|| board.inside()), Space::new(self.problem));
        self.steps.iter().map(move |&step| {
            let mut open = open_for(self.problem, floor, step, inside.as_ref().unwrap_or(floor));
            for special in rules.specials() {
                if space.check_leaving(State { cell: special.cell, ..space.start() }, step).is_err() {
                    open.remove(special.cell);
                }
            }
            (step, open)
        })
    }
}

//! A bound on the pushes that are left, where `finish` wants every piece on a target and only pushes move them.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;
use smallvec::SmallVec;

use crate::engine::machine::Machine;
use crate::engine::space::{LoadId, PushGoal};
use crate::model::board::Cell;
use crate::model::rules::{Effect, Op, Rule};

/// With more targets, a matching would take longer than the states that it saves.
const MOST_TARGETS: usize = 16;
const MOST_DISTANCES: usize = 1 << 22;
const NEVER: i32 = 1 << 24;
const UNKNOWN: i32 = -1;

pub struct Pushes {
    goal: PushGoal,
    unit: u64,
    /// For each cell, the fewest pushes to each target.
    distances: Vec<i32>,
    /// For each cell, the pairs of opposite neighbours between which a piece on it could be pushed.
    axes: Vec<SmallVec<[[u32; 2]; 2]>>,
    of_load: Vec<i32>,
    matrix: Matrix<i32>,
}

impl Pushes {
    /// The goal, if it can be bounded.
    pub fn goal(machine: &Machine) -> Option<PushGoal> {
        let program = &machine.problem().rules.program;
        let goes_singly = |&piece: &usize| {
            let is_single = |rule: &Rule| matches!(rule.amount.ops(), [] | [Op::Number(1)]);
            program.with_effect(Effect::Push(piece)).iter().all(is_single)
                && !program.has(Effect::Drop(piece))
        };
        PushGoal::all(machine.problem()).into_iter().find(|goal| {
            let room = MOST_TARGETS.min(MOST_DISTANCES / machine.numbering.len());
            // One tilt can push several pieces.
            let pushes_one = program.play.as_ref().is_none_or(|play| !play.is_all);
            pushes_one
                && goal.targets.len() <= room
                && goal.pieces.iter().all(goes_singly)
                && !program.has(Effect::Break)
        })
    }

    pub fn of(machine: &Machine, goal: PushGoal) -> Self {
        let (problem, numbering, width) = (machine.problem(), &machine.numbering, goal.targets.len());
        let mut distances = vec![NEVER; numbering.len() * width];
        for (index, &target) in goal.targets.iter().enumerate() {
            for (cell, pushes) in PushGoal::pulled_from(problem, &[target]) {
                distances[numbering.number(cell) as usize * width + index] = pushes as i32;
            }
        }
        let mut axes = vec![SmallVec::new(); numbering.len()];
        for cell in problem.board.floor().iter() {
            let sides: SmallVec<[_; 8]> = problem.board.passages(cell).collect();
            for &(step, ahead) in &sides {
                let behind =
                    sides.iter().find(|side| side.0 == step.reversed() && side.0.index() > step.index());
                axes[numbering.number(cell) as usize]
                    .extend(behind.map(|side| [ahead, side.1].map(|it| numbering.number(it))));
            }
        }
        let matrix = Matrix::new(0, width.max(1), 0);
        Self { goal, unit: problem.least_cost(), distances, axes, of_load: Vec::new(), matrix }
    }

    /// Returns `None` if the pieces can never all come to targets.
    #[inline]
    pub fn least_left(&mut self, machine: &Machine, load: u32) -> Option<u64> {
        if self.of_load.len() <= load as usize {
            self.of_load.resize(machine.space.loads().len(), UNKNOWN);
        }
        if self.of_load[load as usize] == UNKNOWN {
            self.of_load[load as usize] = self.count(machine, load);
        }
        let pushes = self.of_load[load as usize];
        (pushes < NEVER).then(|| self.unit.saturating_mul(pushes as u64))
    }

    /// The fewest pushes that bring each piece to a target of its own.
    fn count(&mut self, machine: &Machine, load: u32) -> i32 {
        let (pieces, load) =
            (&machine.problem().rules.binding.pieces, &machine.space.loads()[LoadId::numbered(load)]);
        let number = |cell: Cell| machine.numbering.number(cell);
        let cells: SmallVec<[u32; MOST_TARGETS]> = self
            .goal
            .pieces
            .iter()
            .flat_map(|&piece| pieces.cells(&load.pieces, piece).map(number))
            .collect();
        let width = self.goal.targets.len();
        let to_targets = |cell: u32| &self.distances[cell as usize * width..][..width];
        if cells.len() > width || self.frozen(&cells).any(|cell| !to_targets(cell).contains(&0)) {
            return NEVER;
        }
        if self.matrix.rows != cells.len() {
            self.matrix = Matrix::new(cells.len(), width.max(1), 0);
        }
        for (row, &cell) in self.matrix.chunks_mut(width.max(1)).zip(&cells) {
            row.copy_from_slice(to_targets(cell));
        }
        kuhn_munkres_min(&self.matrix).0
    }

    /// The pieces that walls and one another hold in place for ever.
    fn frozen(&self, cells: &[u32]) -> impl Iterator<Item = u32> {
        let mut frozen = SmallVec::<[u32; MOST_TARGETS]>::from_slice(cells);
        let is_free = |cell: u32, frozen: &[u32]| {
            self.axes[cell as usize]
                .iter()
                .any(|ends| !frozen.contains(&ends[0]) && !frozen.contains(&ends[1]))
        };
        while let Some(free) = frozen.iter().position(|&cell| is_free(cell, &frozen)) {
            frozen.swap_remove(free);
        }
        frozen.into_iter()
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.distances[..]) + size_of_val(&self.axes[..]) + size_of_val(&self.of_load[..]))
            as u64
    }
}

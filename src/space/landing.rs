//! Where a move lands, and what stands in its way before the referee is asked.

use super::{Objection, Obstacle, Space, State};
use crate::board::{Cell, Step, Wall};
use crate::problem::{Diagonals, Fault, Problem, Situation};
use crate::rules::AddedMove;
use crate::space::Rule;

impl Space<'_> {
    pub(super) fn landing(&self, from: State, step: Step) -> Result<Cell, Obstacle> {
        let (Problem { rules, board, .. }, geometry) = (self.grid, self.grid.board.geometry);
        let added = rules.repertoire.get(step);
        if matches!(added, Some(AddedMove::Action(_))) {
            return Ok(from.cell);
        }
        self.check_leaving(from, step)?;
        if step == Step::JUMP {
            let twin = self.at_special_cell(self.implied.jump, from, step)?;
            return twin.map(|index| geometry.cell_numbered(index)).ok_or(Obstacle::NoPortal);
        }
        if step.parts().is_some() && rules.diagonals.is_none() {
            return Err(Obstacle::NoDiagonals);
        }
        if let Some(wall) = board.wall_on_side(from.cell, step) {
            return Err(Obstacle::Wall(wall));
        }
        let to = match added {
            Some(&AddedMove::Leap { down, right }) => geometry.offset(from.cell, down, right),
            _ => geometry.ahead(from.cell, step, self.stride(from, step)?),
        };
        let to = to.ok_or(Obstacle::Edge)?;
        if let (Some(Diagonals::BetweenOpenCells), Some(parts)) = (rules.diagonals, step.parts()) {
            for cell in parts.map(|part| geometry.beside(from.cell, part)) {
                self.enter(State { cell, ..from }, step).map_err(|obstacle| {
                    if matches!(obstacle, Obstacle::Wall(_)) { Obstacle::Corner(cell) } else { obstacle }
                })?;
            }
        }
        self.enter(State { cell: to, ..from }, step)
    }

    /// Whether a cell's own rule lets a step leave it.
    #[inline]
    pub fn check_leaving(&self, from: State, step: Step) -> Result<(), Obstacle> {
        let only = self.at_special_cell(self.implied.confine, from, step)?;
        only.map_or(Ok(()), |only| Err(Obstacle::OneWay(Step::numbered(only as u8))))
    }

    /// Whether a walker with that load can enter that cell.
    #[inline]
    pub(super) fn enter(&self, state @ State { cell, .. }: State, step: Step) -> Result<Cell, Obstacle> {
        match self.at_special_cell(self.implied.shut, state, step)? {
            Some(lock) => Err(Obstacle::Locked { door: cell, lock }),
            None if self.grid.board.is_floor(cell) => Ok(cell),
            None if self.grid.board.is_outside(cell) => Err(Obstacle::Edge),
            None => Err(Obstacle::Wall(Wall::Block(cell))),
        }
    }

    /// The amount of the rule with an effect, if the cell is a special one and the rule applies there.
    #[inline]
    pub(super) fn at_special_cell(
        &self,
        rules: &[Rule],
        at: State,
        step: Step,
    ) -> Result<Option<usize>, Fault> {
        if rules.is_empty() || !self.grid.rules.is_special(at.cell) {
            Ok(None)
        } else {
            self.amount(rules, at, step)
        }
    }

    /// The amount of the last of some rules that applies.
    fn amount(&self, rules: &[Rule], at: State, step: Step) -> Result<Option<usize>, Fault> {
        let situation = Situation { step, ..self.situation(at) };
        let rule = situation.last_to_apply(rules)?;
        rule.map(|rule| Ok(situation.number(&rule.amount)? as usize)).transpose()
    }

    fn stride(&self, from: State, step: Step) -> Result<isize, Obstacle> {
        let Some(stride) = self.stride.filter(|_| step.is_straight()) else { return Ok(1) };
        match self.situation(from).number(&stride.amount)? {
            ..1 => Err(Obstacle::Rule(Objection::NoStride, stride.span)),
            length => isize::try_from(length).map_err(|_| Obstacle::Edge),
        }
    }

    /// Where a move would land if this wall were opened. A thin wall must have a room behind it.
    pub(super) fn behind(&self, wall: Wall, from: State) -> Option<Cell> {
        match wall {
            Wall::Block(cell) => Some(cell),
            Wall::Side(room, step) => {
                self.enter(State { cell: self.grid.board.geometry.neighbour(room, step)?, ..from }, step).ok()
            }
        }
    }
}

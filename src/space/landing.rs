//! Where a move lands, and what on the grid stands in its way.

use super::{Objection, Obstacle, Space, State};
use crate::board::{Cell, Step};
use crate::problem::{Diagonals, Feature, Keys, Problem};
use crate::rules::AddedMove;

impl Space<'_> {
    /// `keys` may be newer than the load's.
    pub(super) fn landing(&self, from: State, step: Step, keys: Keys) -> Result<Cell, Obstacle> {
        let Problem { rules, geometry, .. } = self.grid;
        let added = rules.repertoire.get(step);
        match (rules.feature(from.cell), step) {
            _ if matches!(added, Some(AddedMove::Action(_))) => return Ok(from.cell),
            (Some(Feature::OneWay(direction)), _) if direction != step => {
                return Err(Obstacle::OneWay(direction));
            }
            (Some(Feature::Portal { twin, .. }), Step::JUMP) => return Ok(twin),
            (_, Step::JUMP) => return Err(Obstacle::NoPortal),
            _ if step.parts().is_some() && rules.diagonals.is_none() => return Err(Obstacle::NoDiagonals),
            _ => {}
        }
        if let Some(doorway) = geometry.doorway(from.cell, step) {
            self.enter(doorway, keys)?;
        }
        let (down, right) = match added {
            Some(&AddedMove::Leap { down, right }) => (down, right),
            _ => {
                let ((down, right), length) = (step.delta(), self.stride(from, step)?);
                (down * length, right * length)
            }
        };
        let to = geometry.offset(from.cell, down, right).ok_or(Obstacle::Edge)?;
        if let (Some(Diagonals::BetweenOpenCells), Some(parts)) = (rules.diagonals, step.parts()) {
            for side in parts.map(|part| from.cell.beside(part)) {
                self.enter(side, keys).map_err(|obstacle| {
                    if obstacle == Obstacle::Wall(side) { Obstacle::Corner(side) } else { obstacle }
                })?;
            }
        }
        self.enter(to, keys)
    }

    fn stride(&self, from: State, step: Step) -> Result<isize, Obstacle> {
        let referee = self.referee.as_ref().filter(|_| step.is_straight());
        let Some((referee, stride)) = referee.and_then(|it| Some((it, it.program.stride.as_ref()?))) else {
            return Ok(1);
        };
        match referee.situation(&self.loads[from.load], from.cell).number(&stride.amount)? {
            ..1 => Err(Obstacle::Rule(Objection::NoStride, stride.span)),
            length => isize::try_from(length).map_err(|_| Obstacle::Edge),
        }
    }

    fn enter(&self, cell: Cell, keys: Keys) -> Result<Cell, Obstacle> {
        match self.grid.rules.feature(cell) {
            Some(Feature::Door { lock }) if !keys.opens(lock) && !self.picked[lock] => {
                Err(Obstacle::Locked { door: cell, lock })
            }
            _ if self.grid.floor.contains(cell) => Ok(cell),
            _ if self.grid.is_outside(cell) => Err(Obstacle::Edge),
            _ => Err(Obstacle::Wall(cell)),
        }
    }

    /// Where a move would land if this wall were opened. A thin wall must have a room behind it.
    pub(super) fn behind(&self, wall: Cell, from: State, step: Step) -> Option<Cell> {
        let geometry = self.grid.geometry;
        if geometry.doorway(from.cell, step).is_none() {
            return Some(wall);
        }
        let (down, right) = step.delta();
        self.enter(geometry.offset(from.cell, down, right)?, self.keys(from.load)).ok()
    }
}

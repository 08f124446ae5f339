//! Where a move lands, and what on the grid stands in its way.

use super::{Objection, Obstacle, Space, State};
use crate::board::{Cell, Step, Wall};
use crate::problem::{Diagonals, Feature, Keys, Problem};
use crate::rules::AddedMove;

impl Space<'_> {
    /// `keys` may be newer than the load's.
    pub(super) fn landing(&self, from: State, step: Step, keys: Keys) -> Result<Cell, Obstacle> {
        let (Problem { rules, board, .. }, geometry) = (self.grid, self.grid.board.geometry);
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
        if let Some(wall) = board.wall_on_side(from.cell, step) {
            return Err(Obstacle::Wall(wall));
        }
        let to = match added {
            Some(&AddedMove::Leap { down, right }) => geometry.offset(from.cell, down, right),
            _ => geometry.ahead(from.cell, step, self.stride(from, step)?),
        };
        let to = to.ok_or(Obstacle::Edge)?;
        if let (Some(Diagonals::BetweenOpenCells), Some(parts)) = (rules.diagonals, step.parts()) {
            for side in parts.map(|part| geometry.beside(from.cell, part)) {
                self.enter(side, keys).map_err(|obstacle| {
                    if obstacle == Obstacle::Wall(Wall::Block(side)) {
                        Obstacle::Corner(side)
                    } else {
                        obstacle
                    }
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
            _ if self.grid.board.is_floor(cell) => Ok(cell),
            _ if self.grid.board.is_outside(cell) => Err(Obstacle::Edge),
            _ => Err(Obstacle::Wall(Wall::Block(cell))),
        }
    }

    /// Where a move would land if this wall were opened. A thin wall must have a room behind it.
    pub(super) fn behind(&self, wall: Wall, from: State) -> Option<Cell> {
        match wall {
            Wall::Block(cell) => Some(cell),
            Wall::Side(cell, step) => {
                self.enter(self.grid.board.geometry.neighbour(cell, step)?, self.keys(from.load)).ok()
            }
        }
    }
}

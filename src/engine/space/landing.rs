//! Where a move lands, and what stands in its way before the rule runner is asked.

use super::{Jam, Objection, Obstacle, Space, State};
use crate::engine::space::Rule;
use crate::model::board::{Cell, Directions, Step, Tiling, Wall};
use crate::model::problem::{Diagonals, Fault, Load, Problem, Situation};
use crate::model::rules::AddedMove;

impl Space<'_> {
    pub(super) fn landing(&self, from: State, whole: Step) -> Result<Cell, Obstacle> {
        let to = self.aim(from, whole)?;
        if self.problem.rules.repertoire.is_action(whole) {
            Ok(to)
        } else {
            self.enter(&self.loads[from.load], to, whole.short())
        }
    }

    /// The same if no solid piece stands there, as the next cell of a slide or a glide needs.
    pub(super) fn free_landing(&self, from: State, step: Step) -> Result<Cell, Obstacle> {
        let to = self.landing(from, step)?;
        let solid = self.solids_on(&self.loads[from.load], to).next();
        solid.map_or(Ok(to), |piece| Err(Obstacle::Piece { piece, jam: Jam::NoPush }))
    }

    /// The cell that a move leads to, whatever stands on that.
    #[inline]
    pub fn aim(&self, from: State, whole: Step) -> Result<Cell, Obstacle> {
        let (step, load) = (whole.short(), &self.loads[from.load]);
        if self.problem.rules.repertoire.is_action(step) {
            return Ok(from.cell);
        }
        self.check_leaving(from, step)?;
        if step == Step::JUMP {
            let twin = self.at_special_cell(self.implied.jump, load, from.cell, step)?;
            return Ok(self.problem.board.geometry.cell_numbered(twin.ok_or(Obstacle::NoPortal)?));
        }
        self.check_way(from.cell, step)?;
        self.go(load, from.cell, step, self.length(from, whole)?)
    }

    /// The same for a piece's step of a known length.
    #[inline]
    pub(super) fn reach(&self, load: &Load, from: Cell, step: Step, length: isize) -> Result<Cell, Obstacle> {
        self.check_way(from, step).and_then(|()| self.go(load, from, step, length))
    }

    /// Whether the board has such a move from a cell, with no thin wall before it.
    #[inline]
    fn check_way(&self, from: Cell, step: Step) -> Result<(), Obstacle> {
        let (Problem { rules, board, .. }, geometry) = (self.problem, &self.problem.board.geometry);
        match rules.repertoire.get(step) {
            _ if geometry.has_side(from, step) || geometry.is_upright(step) => {}
            Some(AddedMove::Leap { .. }) => {}
            _ if step == Step::JUMP => return Err(Obstacle::NoPortal),
            _ if geometry.tiling() != Tiling::Square => return Err(Obstacle::NoSuchSide),
            _ if rules.diagonals.is_none() => return Err(Obstacle::NoDiagonals),
            _ => {}
        }
        board.wall_on_side(from, step).map_or(Ok(()), |_| Err(Obstacle::Wall(Wall::Side(from, step))))
    }

    #[inline]
    fn go(&self, load: &Load, from: Cell, step: Step, length: isize) -> Result<Cell, Obstacle> {
        let (Problem { rules, board, .. }, geometry) = (self.problem, &self.problem.board.geometry);
        let to = match rules.repertoire.get(step) {
            Some(&AddedMove::Leap { down, right }) => geometry.offset(from, down, right),
            _ => board.ahead(from, step, length),
        };
        let to = to.ok_or(if geometry.is_upright(step) { Obstacle::NoStairs } else { Obstacle::Edge })?;
        if let (Some(Diagonals::BetweenOpenCells), Some(parts), 1) = (rules.diagonals, step.parts(), length) {
            for cell in parts.into_iter().filter_map(|part| geometry.neighbour(from, part)) {
                self.enter(load, cell, step).map_err(|obstacle| {
                    if matches!(obstacle, Obstacle::Wall(_)) { Obstacle::Corner(cell) } else { obstacle }
                })?;
            }
        }
        Ok(to)
    }

    /// Whether a cell's own rule lets a step leave it.
    #[inline]
    pub fn check_leaving(&self, from: State, step: Step) -> Result<(), Obstacle> {
        let only = self.at_special_cell(self.implied.confine, &self.loads[from.load], from.cell, step)?;
        only.map_or(Ok(()), |only| Err(Obstacle::OneWay(Directions(only as u8))))
    }

    /// Whether a walker with that load can enter that cell.
    #[inline]
    pub(super) fn enter(&self, load: &Load, cell: Cell, step: Step) -> Result<Cell, Obstacle> {
        let board = &self.problem.board;
        // A wall that is drawn matters here only if it could be broken.
        if !self.walls.is_empty()
            && (board.is_floor(cell) || self.can_break && !board.is_outside(cell))
            && let Some(rule) = Situation::at(self.problem, load, cell).first_that_holds(self.walls)?
        {
            return Err(Obstacle::Rule(Objection::Wall, rule.span));
        }
        match self.at_special_cell(self.implied.shut, load, cell, step)? {
            Some(lock) => Err(Obstacle::Locked { door: cell, lock }),
            None if board.is_floor(cell) => Ok(cell),
            None if board.is_outside(cell) => Err(Obstacle::Edge),
            None => Err(Obstacle::Wall(Wall::Block(cell))),
        }
    }

    /// The amount of the rule with an effect, if the cell is a special one and the rule applies there.
    #[inline]
    pub(super) fn at_special_cell(
        &self,
        rules: &[Rule],
        load: &Load,
        cell: Cell,
        step: Step,
    ) -> Result<Option<usize>, Fault> {
        if rules.is_empty() || !self.problem.rules.is_special(cell) {
            Ok(None)
        } else {
            self.amount(rules, load, cell, step)
        }
    }

    /// The amount of the last of some rules that applies.
    fn amount(&self, rules: &[Rule], load: &Load, cell: Cell, step: Step) -> Result<Option<usize>, Fault> {
        let situation = Situation { step, ..Situation::at(self.problem, load, cell) };
        let rule = situation.last_to_apply(rules)?;
        rule.map(|rule| Ok(situation.number(&rule.amount)? as usize)).transpose()
    }

    /// Where a move would land if this wall were opened. A thin wall must have a room behind it.
    pub(super) fn behind(&self, wall: Wall, from: State) -> Option<Cell> {
        match wall {
            Wall::Block(cell) => Some(cell),
            Wall::Side(room, step) => {
                self.enter(&self.loads[from.load], self.problem.board.neighbour(room, step)?, step).ok()
            }
        }
    }
}

//! Which sides a cell has, and where each leads.

use smallvec::SmallVec;

use super::{Cell, Exit, Geometry, Step, Tiling};

/// Which way a heading is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Anticlockwise,
    Clockwise,
}

pub type Steps = SmallVec<[Step; 16]>;

const SQUARE: [Step; 4] = [Step::UP, Step::RIGHT, Step::DOWN, Step::LEFT];
const HEXAGON: [Step; 6] =
    [Step::UP_RIGHT, Step::RIGHT, Step::DOWN_RIGHT, Step::DOWN_LEFT, Step::LEFT, Step::UP_LEFT];
const WITH_DIAGONALS: [Step; 8] = [
    Step::UP,
    Step::UP_RIGHT,
    Step::RIGHT,
    Step::DOWN_RIGHT,
    Step::DOWN,
    Step::DOWN_LEFT,
    Step::LEFT,
    Step::UP_LEFT,
];

impl Tiling {
    /// A heading after a turn on the spot: a quarter turn, or a sixth on hexagons. Other cells have no such turn.
    pub fn turned(self, heading: Step, turn: Turn) -> Option<Step> {
        let (ring, by) = match self {
            Self::Square => (&WITH_DIAGONALS[..], 2),
            Self::Hex => (&HEXAGON[..], 1),
            Self::Triangle | Self::Round => return None,
        };
        let rank = ring.iter().position(|&step| step == heading)?;
        Some(ring[(rank + if turn == Turn::Clockwise { by } else { ring.len() - by }) % ring.len()])
    }
}

impl Geometry {
    /// The exits that this board has. They take the first steps past the built-in ones, in this order.
    pub fn exits(&self) -> impl Iterator<Item = Exit> + use<> {
        let upright = [Exit::Above, Exit::Below].into_iter().take(2 * usize::from(self.has_levels()));
        upright.chain((1..self.rings.greatest_growth()).map(Exit::Outward))
    }

    pub fn exit(&self, step: Step) -> Option<Exit> {
        let rank = step.index().checked_sub(Step::BUILT_IN)?;
        self.exits().nth(rank)
    }

    /// The step to the outward neighbour that lies `later` cells clockwise of the first.
    fn outward(&self, later: usize) -> Step {
        let before = Step::BUILT_IN + 2 * usize::from(self.has_levels());
        if later == 0 { Step::DOWN } else { Step::numbered((before + later - 1) as u8) }
    }

    /// The inverse of [`Self::outward`].
    pub(super) fn outward_rank(&self, step: Step) -> Option<usize> {
        match self.exit(step) {
            Some(Exit::Outward(later)) => Some(later),
            _ => (step == Step::DOWN).then_some(0),
        }
    }

    /// The steps to the level above and to the level below, if the board has levels.
    pub fn upright_steps(&self) -> impl Iterator<Item = Step> + Clone + use<> {
        (0..2 * u8::from(self.has_levels())).map(|rank| Step::numbered(Step::BUILT_IN as u8 + rank))
    }

    pub fn is_upright(&self, step: Step) -> bool {
        self.has_levels() && step.index().wrapping_sub(Step::BUILT_IN) < 2
    }

    /// Every step that leaves some cell by a side, with the four straight ones in a given order.
    pub fn side_steps(&self, order: [Step; 4]) -> Vec<Step> {
        let like = |step| match (self.tiling(), step) {
            (Tiling::Hex, Step::UP | Step::DOWN) => Vec::new(),
            (Tiling::Round, Step::DOWN) => {
                (0..self.rings.greatest_growth()).map(|later| self.outward(later)).collect()
            }
            _ => vec![step],
        };
        order
            .into_iter()
            .flat_map(like)
            .chain(Step::DIAGONAL.into_iter().filter(|_| self.tiling() == Tiling::Hex))
            .collect()
    }

    /// The steps that leave a cell, one through each of its sides, clockwise round it.
    #[inline]
    pub fn sides(&self, cell: Cell) -> smallvec::IntoIter<[Step; 16]> {
        let sides = match self.tiling() {
            Tiling::Square => Steps::from_slice(&SQUARE),
            Tiling::Hex => Steps::from_slice(&HEXAGON),
            Tiling::Triangle if self.points_up(cell) => {
                Steps::from_slice(&[Step::RIGHT, Step::DOWN, Step::LEFT])
            }
            Tiling::Triangle => Steps::from_slice(&[Step::UP, Step::RIGHT, Step::LEFT]),
            Tiling::Round => {
                let ring = self.level_and_row(cell.row).1;
                let outward = (0..self.rings.growth_after(ring)).map(|later| self.outward(later));
                let others = [Step::RIGHT, Step::UP, Step::LEFT].into_iter();
                outward.chain(others.filter(|&side| self.has_side(cell, side))).collect()
            }
        };
        sides.into_iter()
    }

    /// Whether a step leaves a cell by a side. A triangle's tip is none, nor is the hole inside a first ring.
    #[inline]
    pub fn has_side(&self, cell: Cell, step: Step) -> bool {
        if self.tiling() == Tiling::Square {
            step.is_straight()
        } else {
            self.has_side_off_squares(cell, step)
        }
    }

    fn has_side_off_squares(&self, cell: Cell, step: Step) -> bool {
        let ring = || self.level_and_row(cell.row).1;
        match (self.tiling(), step) {
            (Tiling::Hex, _) => HEXAGON.contains(&step),
            (Tiling::Triangle, Step::UP | Step::DOWN) => self.points_up(cell) == (step == Step::DOWN),
            (Tiling::Square | Tiling::Triangle, _) => step.is_straight(),
            (Tiling::Round, Step::UP) => ring() > 0,
            (Tiling::Round, Step::LEFT | Step::RIGHT) => self.rings.size(ring()) > 1,
            (Tiling::Round, _) => {
                self.outward_rank(step).is_some_and(|later| later < self.rings.growth_after(ring()))
            }
        }
    }

    /// The cell that a step leads to on a [grid](Self::is_grid), which may not [contain](Self::contains) it.
    #[inline]
    pub fn beside(cell: Cell, direction: Step) -> Cell {
        let (down, right) = direction.delta();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }

    /// The cell one step away, unless the step leaves the board or the cell has no such way out.
    #[inline]
    pub fn neighbour(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.ahead(cell, step, 1)
    }

    /// The cell that `length` steps in one direction lead to. Only a straight line can be longer than 1.
    #[inline]
    pub fn ahead(&self, cell: Cell, step: Step, length: isize) -> Option<Cell> {
        let (down, right) = step.delta();
        if !self.is_grid() {
            return self.ahead_off_grid(cell, step, length);
        }
        let cell = Cell::new(
            cell.row.checked_add_signed(down * length)?,
            cell.col.checked_add_signed(right * length)?,
        );
        (cell.row < self.rows && cell.col < self.cols).then_some(cell)
    }

    fn ahead_off_grid(&self, cell: Cell, step: Step, length: isize) -> Option<Cell> {
        let ((level, row), (down, right)) = (self.level_and_row(cell.row), step.delta());
        match (self.tiling(), self.exit(step)) {
            (_, Some(Exit::Above)) => {
                (level + 1 < self.levels()).then(|| self.on_level(level + 1, row, cell.col))
            }
            (_, Some(Exit::Below)) => Some(self.on_level(level.checked_sub(1)?, row, cell.col)),
            (Tiling::Square, _) => self.offset(cell, down * length, right * length),
            _ if !self.has_side(cell, step) => None,
            (Tiling::Triangle, _) => self.offset(cell, down, right),
            (Tiling::Hex, _) if down == 0 => self.offset(cell, 0, right * length),
            (Tiling::Hex, _) => {
                let halves = (right * length).checked_add(self.shift(cell.row) as isize)?;
                self.offset(cell, down * length, halves.div_euclid(2))
            }
            (Tiling::Round, _) => match self.outward_rank(step) {
                Some(_) if row + 1 == self.level_rows() => None,
                Some(later) => Some(Cell::new(cell.row + 1, cell.col * self.rings.growth_after(row) + later)),
                None if step == Step::UP => {
                    Some(Cell::new(cell.row - 1, cell.col / self.rings.growth_after(row - 1)))
                }
                None => {
                    let size = self.rings.size(row);
                    Some(Cell::new(cell.row, (cell.col + size).wrapping_add_signed(right) % size))
                }
            },
        }
    }

    /// The cell that many rows down and columns to the right on the same level, if there is one.
    #[inline]
    pub fn offset(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let moved = |line: usize, by: isize, count: usize, wraps: bool| match wraps {
            true => Some((line + by.rem_euclid(count as isize) as usize) % count),
            false => line.checked_add_signed(by).filter(|&line| line < count),
        };
        let (level, row) = self.level_and_row(cell.row);
        let row = moved(row, down, self.level_rows(), self.wrap().down)?;
        Some(self.on_level(level, row, moved(cell.col, right, self.cols, self.wrap().across)?))
    }

    /// The neighbour beyond a side, if the two touch on the page. Those across joined sides do not.
    pub fn touching(&self, cell: Cell, side: Step) -> Option<Cell> {
        self.neighbour(cell, side)
            .filter(|&beyond| !self.wrap().is_any() || beyond == Self::beside(cell, side))
    }

    /// The step that undoes one that leaves a cell.
    pub fn step_back(&self, cell: Cell, step: Step) -> Step {
        match (self.tiling(), self.exit(step), self.level_and_row(cell.row).1) {
            (_, Some(Exit::Above), _) => Step::numbered(step.index() as u8 + 1),
            (_, Some(Exit::Below), _) => Step::numbered(step.index() as u8 - 1),
            (_, Some(Exit::Outward(_)), _) => Step::UP,
            (Tiling::Round, _, ring @ 1..) if step == Step::UP => {
                self.outward(cell.col % self.rings.growth_after(ring - 1))
            }
            _ => step.reversed(),
        }
    }

    /// The degrees from a heading to a step: clockwise on the page, or negative.
    pub fn turn(&self, heading: Step, step: Step) -> i64 {
        let sixth = |step| HEXAGON.iter().position(|&side| side == step).map(|rank| rank as i64);
        match (self.tiling(), sixth(heading), sixth(step)) {
            (Tiling::Hex, Some(from), Some(to)) => 60 * ((to - from + 2).rem_euclid(6) - 2),
            (Tiling::Hex, ..) => 0,
            _ => step.turn_from(heading),
        }
    }
}

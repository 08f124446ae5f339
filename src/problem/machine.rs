//! Works formulas out.

use smallvec::SmallVec;

use super::{Keys, Problem, Terrain};
use crate::board::{Cell, Position, Step};
use crate::rules::{Clause, Field, Op, Operator, Site};
use crate::span::Span;

/// What a walker carries from cell to cell. Whatever no rule reads stays as it began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Load {
    pub keys: Keys,
    pub counters: SmallVec<[i64; 2]>,
    pub heading: Option<Step>,
    pub last: Option<Step>,
    /// The move that a slide binds the walker to.
    pub slide: Option<Step>,
    pub has_moved: bool,
    /// The steps made, as far as something that spreads needs them counted.
    pub clock: u32,
}

/// A rule that cannot be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Overflow,
    DivisionByZero,
    NegativeCost,
}

/// All that a rule can read.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub grid: &'a Problem,
    pub terrain: &'a Terrain,
    pub origin: usize,
    pub load: &'a Load,
    pub from: Cell,
    pub to: Cell,
    /// The kind of `to`, which a hint may pretend is floor.
    pub to_kind: usize,
    pub step: Step,
}

impl<'a> Situation<'a> {
    /// For a rule that is about one cell and no move.
    pub fn at(grid: &'a Problem, terrain: &'a Terrain, origin: usize, load: &'a Load, here: Cell) -> Self {
        Self {
            grid,
            terrain,
            origin,
            load,
            from: here,
            to: here,
            to_kind: terrain.index(here),
            step: Step::JUMP,
        }
    }

    pub fn holds(&self, condition: &[Op]) -> Result<bool, Fault> {
        Ok(self.number(condition)? != 0)
    }

    /// The last rule whose condition holds.
    pub fn last_to_apply<'c>(&self, clauses: &'c [Clause]) -> Result<Option<&'c Clause>, Fault> {
        for clause in clauses.iter().rev() {
            if self.holds(&clause.condition)? {
                return Ok(Some(clause));
            }
        }
        Ok(None)
    }

    pub fn number(&self, code: &[Op]) -> Result<i64, Fault> {
        let mut stack: SmallVec<[i64; 16]> = SmallVec::new();
        let mut next = 0;
        while let Some(op) = code.get(next) {
            next += 1;
            // The compiler has checked that there is something to pop.
            let mut pop = || stack.pop().unwrap_or_default();
            let value = match op {
                Op::Number(number) => *number,
                Op::Counter(counter) => self.load.counters[*counter],
                Op::Rows => self.grid.board.geometry.rows as i64,
                Op::Cols => self.grid.board.geometry.cols as i64,
                Op::Turn => self.turn(),
                Op::First => (!self.load.has_moved).into(),
                Op::Sliding => self.load.slide.is_some().into(),
                Op::Holds { lock } => self.load.keys.opens(*lock).into(),
                Op::MoveIs(steps) => steps[self.step.index()].into(),
                Op::LastIs(steps) => self.load.last.is_some_and(|last| steps[last.index()]).into(),
                Op::TurnIs([none, left, right, back]) => i64::from(*match self.turn() {
                    0 => none,
                    180 => back,
                    ..0 => left,
                    _ => right,
                }),
                Op::Read(site, field) => {
                    let sighting = self.look(*site, pop);
                    match field {
                        Field::Value => self.terrain.kinds()[sighting.kind].value,
                        Field::Cost => self.terrain.kinds()[sighting.kind].cost,
                        Field::Row => sighting.row,
                        Field::Col => sighting.col,
                    }
                }
                Op::CellIs(site, test) => {
                    let Sighting { cell, kind, .. } = self.look(*site, pop);
                    let is_placed = |cell| {
                        test.start && cell == self.grid.start
                            || test.goal && self.grid.is_goal(cell)
                            || test.edge && self.grid.board.is_at_edge(cell)
                    };
                    (test.kinds[kind] || cell.is_some_and(is_placed)).into()
                }
                Op::Not => (pop() == 0).into(),
                Op::Apply(operator, span) => {
                    let (right, left) = (pop(), pop());
                    apply(*operator, left, right).map_err(|kind| Fault { kind, span: *span })?
                }
                Op::Abs(span) => {
                    pop().checked_abs().ok_or(Fault { kind: FaultKind::Overflow, span: *span })?
                }
                Op::Skip(ops) | Op::SkipUnless(ops) => {
                    if matches!(op, Op::Skip(_)) || pop() == 0 {
                        next += ops;
                    }
                    continue;
                }
            };
            stack.push(value);
        }
        Ok(stack.pop().unwrap_or(1))
    }

    fn turn(&self) -> i64 {
        self.load.heading.map_or(0, |heading| self.step.turn_from(heading))
    }

    fn look(&self, site: Site, mut pop: impl FnMut() -> i64) -> Sighting {
        let geometry = self.grid.board.geometry.with_origin(self.origin);
        let (cell, kind) = match site {
            Site::From => (self.from, self.terrain.index(self.from)),
            Site::To => (self.to, self.to_kind),
            Site::Given => {
                let (col, row) = (pop(), pop());
                let position = usize::try_from(row).ok().zip(usize::try_from(col).ok());
                let cell = position.and_then(|(row, col)| geometry.cell(Position { row, col }));
                let kind = cell.map_or(self.terrain.outside(), |cell| self.terrain.index(cell));
                return Sighting { cell, kind, row, col };
            }
        };
        let Position { row, col } = geometry.position(cell);
        Sighting { cell: Some(cell), kind, row: row as i64, col: col as i64 }
    }
}

struct Sighting {
    /// Missing off the grid.
    cell: Option<Cell>,
    kind: usize,
    row: i64,
    col: i64,
}

fn apply(operator: Operator, left: i64, right: i64) -> Result<i64, FaultKind> {
    // Division rounds down, so a remainder has the sign of the divisor.
    let is_past = || left.wrapping_rem(right) != 0 && (left < 0) != (right < 0);
    let result = match operator {
        Operator::Divide | Operator::Remainder if right == 0 => return Err(FaultKind::DivisionByZero),
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right).map(|quotient| quotient - i64::from(is_past())),
        Operator::Remainder => Some(left.wrapping_rem(right) + if is_past() { right } else { 0 }),
        Operator::Min => Some(left.min(right)),
        Operator::Max => Some(left.max(right)),
        Operator::Equal => Some((left == right).into()),
        Operator::Unequal => Some((left != right).into()),
        Operator::Less => Some((left < right).into()),
        Operator::AtMost => Some((left <= right).into()),
        Operator::Greater => Some((left > right).into()),
        Operator::AtLeast => Some((left >= right).into()),
    };
    result.ok_or(FaultKind::Overflow)
}

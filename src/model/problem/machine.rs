//! Works formulas out.

use smallvec::SmallVec;

use super::{Body, Keys, Placement, Problem, Terrain};
use crate::base::span::Span;
use crate::model::board::{Axis, Cell, Directions, Position, Step};
use crate::model::problem::Feature;
use crate::model::rules::{Effect, Field, Formula, Op, Operator, Rule, Site};

/// What a walker carries from cell to cell. Whatever no rule reads stays as it began.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Load {
    pub keys: Keys,
    pub counters: SmallVec<[i64; 2]>,
    pub pieces: Placement,
    pub heading: Option<Step>,
    pub last: Option<Step>,
    /// The move that a slide binds the walker to.
    pub slide: Option<Step>,
    /// On a bridge, the passage that the walker is in.
    pub passage: Option<Axis>,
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
    LongStride,
    ManyPieces,
}

/// All that a rule can read.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub problem: &'a Problem,
    pub load: &'a Load,
    pub here: Cell,
    pub from: Cell,
    pub to: Cell,
    /// The kind of `to`, which a hint may pretend is floor.
    pub to_kind: usize,
    /// Of one cell, even if the move is a long one.
    pub step: Step,
    /// These two are worked out only if a rule reads them.
    pub distance: i64,
    pub is_clear: bool,
    /// The piece that the player moves.
    pub mover: Option<Body>,
}

impl<'a> Situation<'a> {
    /// For a rule that is about one cell and no move.
    pub fn at(problem: &'a Problem, load: &'a Load, here: Cell) -> Self {
        let to_kind = kind_of(problem, here);
        Self {
            problem,
            load,
            here,
            from: here,
            to: here,
            to_kind,
            step: Step::JUMP,
            distance: 1,
            is_clear: true,
            mover: None,
        }
    }

    pub fn landing_on(self, to: Cell) -> Self {
        Self { to, to_kind: kind_of(self.problem, to), ..self }
    }

    pub fn holds(&self, condition: &Formula) -> Result<bool, Fault> {
        Ok(self.number(condition)? != 0)
    }

    /// The last rule whose condition holds.
    pub fn last_to_apply<'r>(&self, rules: &'r [Rule]) -> Result<Option<&'r Rule>, Fault> {
        for rule in rules.iter().rev() {
            if self.holds(&rule.condition)? {
                return Ok(Some(rule));
            }
        }
        Ok(None)
    }

    pub fn first_that_holds<'r>(&self, rules: &'r [Rule]) -> Result<Option<&'r Rule>, Fault> {
        self.first_where(rules, true)
    }

    pub fn first_that_fails<'r>(&self, rules: &'r [Rule]) -> Result<Option<&'r Rule>, Fault> {
        self.first_where(rules, false)
    }

    fn first_where<'r>(&self, rules: &'r [Rule], wanted: bool) -> Result<Option<&'r Rule>, Fault> {
        for rule in rules {
            if self.holds(&rule.condition)? == wanted {
                return Ok(Some(rule));
            }
        }
        Ok(None)
    }

    pub fn number(&self, formula: &Formula) -> Result<i64, Fault> {
        let mut stack: SmallVec<[i64; 16]> = SmallVec::new();
        let (rules, code, mut next) = (&self.problem.rules, formula.ops(), 0);
        while let Some(op) = code.get(next) {
            next += 1;
            // The compiler has checked that there is something to pop.
            let mut pop = || stack.pop().unwrap_or_default();
            let value = match op {
                Op::Number(number) => *number,
                Op::Counter(counter) => self.load.counters[*counter],
                Op::Rows => self.problem.board.geometry.level_rows() as i64,
                Op::Cols => self.problem.board.geometry.cols as i64,
                Op::Turn => self.turn(),
                Op::First => (!self.load.has_moved).into(),
                Op::Sliding => self.load.slide.is_some().into(),
                Op::Distance => self.distance,
                Op::Clear => self.is_clear.into(),
                Op::Holds(key) => {
                    rules.binding.locks[*key].is_some_and(|lock| self.load.keys.opens(lock)).into()
                }
                Op::Opens => self.load.keys.opens(pop() as usize).into(),
                Op::MoveAmong => {
                    Directions(pop() as u8).contains(rules.repertoire.to_a_rule(self.step)).into()
                }
                Op::HasRole(site, role) => {
                    self.feature(*site, pop).is_some_and(|it| it.role() == *role).into()
                }
                Op::Setting(site) => {
                    self.feature(*site, pop).map_or(0, |it| it.setting(self.problem.board.geometry) as i64)
                }
                Op::MoveIs(steps) => steps[self.step.index()].into(),
                Op::LastIs(steps) => self.load.last.is_some_and(|last| steps[last.index()]).into(),
                Op::TurnIs([none, left, right, back]) => i64::from(*match self.turn() {
                    0 => none,
                    180 => back,
                    ..0 => left,
                    _ => right,
                }),
                Op::Read(site, field) => {
                    let SeenCell { kind, level, row, col, .. } = self.look(*site, pop);
                    let kind = rules.terrain.as_ref().map(|terrain| &terrain.kinds()[kind]);
                    match field {
                        Field::Value => kind.map_or(0, |kind| kind.value),
                        Field::Cost => kind.map_or(1, |kind| kind.cost),
                        Field::Level => level,
                        Field::Row => row,
                        Field::Col => col,
                    }
                }
                Op::OfKind(site, values) => values[self.look(*site, pop).kind],
                Op::CellIs(site, test) => {
                    let SeenCell { cell, kind, .. } = self.look(*site, pop);
                    self.passes(*test, cell, kind).into()
                }
                Op::Place(site) => {
                    let (board, cell) = (&self.problem.board, self.cell(*site, pop));
                    cell.filter(|&cell| board.is_floor(cell))
                        .map_or(-1, |cell| board.geometry.index(cell) as i64)
                }
                Op::Has(site, pieces) => {
                    let has = |cell| {
                        pieces.iter().any(|&piece| rules.binding.pieces.has(&self.load.pieces, piece, cell))
                    };
                    self.cell(*site, pop).is_some_and(has).into()
                }
                Op::Count(pieces, test) => {
                    let all = &rules.binding.pieces;
                    let is_on = |&body: &Body| {
                        test.is_none_or(|test| all.cells_of(body).all(|cell| self.is_of_kind(test, cell)))
                    };
                    pieces
                        .iter()
                        .map(|&piece| all.bodies(&self.load.pieces, piece).filter(is_on).count() as i64)
                        .sum()
                }
                Op::MoverIs(pieces) => self.mover.is_some_and(|mover| pieces.contains(&mover.piece)).into(),
                Op::Lengthwise => self
                    .mover
                    .is_some_and(|mover| rules.binding.pieces.is_lengthwise(mover, self.step))
                    .into(),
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
        let way =
            if self.problem.rules.repertoire.is_turn(self.step) { self.direction() } else { Some(self.step) };
        self.load.heading.zip(way).map_or(0, |(heading, way)| self.problem.board.geometry.turn(heading, way))
    }

    /// Whether a cell passes the program's test with this index.
    pub fn is_of_kind(&self, test: usize, cell: Cell) -> bool {
        self.passes(test, Some(cell), kind_of(self.problem, cell))
    }

    fn passes(&self, index: usize, cell: Option<Cell>, kind: usize) -> bool {
        let test = &self.problem.rules.program.cell_tests[index];
        let is_placed = |cell| {
            test.start && self.problem.is_start(cell)
                || test.goal && self.problem.is_goal(cell)
                || test.edge && self.problem.board.is_at_edge(cell)
        };
        self.problem.rules.binding.passing_kinds[index][kind] || cell.is_some_and(is_placed)
    }

    fn feature(&self, site: Site, pop: impl FnMut() -> i64) -> Option<Feature> {
        self.problem.rules.feature(self.cell(site, pop)?)
    }

    fn cell(&self, site: Site, pop: impl FnMut() -> i64) -> Option<Cell> {
        match site {
            Site::Here => Some(self.here),
            Site::From => Some(self.from),
            Site::To => Some(self.to),
            Site::Ahead | Site::Behind => self.in_line(site),
            Site::Given => self.look(site, pop).cell,
        }
    }

    fn direction(&self) -> Option<Step> {
        let repertoire = &self.problem.rules.repertoire;
        if repertoire.is_action(self.step) {
            repertoire.heading_after(self.load.heading, self.step)
        } else {
            Some(self.step).filter(|step| step.has_direction())
        }
    }

    /// The cell ahead or behind, unless the board ends or a thin wall stands before it.
    fn in_line(&self, site: Site) -> Option<Cell> {
        let (board, way) = (&self.problem.board, self.direction()?);
        let (cell, way) = if site == Site::Ahead { (self.to, way) } else { (self.from, way.reversed()) };
        board
            .neighbour(cell, way)
            .filter(|&next| board.wall_on_side(cell, way).is_none() && !board.is_outside(next))
    }

    fn kind_outside(&self) -> usize {
        self.problem.rules.terrain.as_deref().map_or(0, Terrain::outside)
    }

    fn look(&self, site: Site, mut pop: impl FnMut() -> i64) -> SeenCell {
        let (geometry, origin) = (&self.problem.board.geometry, self.problem.rules.program.origin);
        let (cell, kind) = match site {
            Site::Here => (self.here, kind_of(self.problem, self.here)),
            Site::From => (self.from, kind_of(self.problem, self.from)),
            Site::To => (self.to, self.to_kind),
            Site::Ahead | Site::Behind => {
                let Some(cell) = self.in_line(site) else {
                    return SeenCell {
                        cell: None,
                        kind: self.kind_outside(),
                        level: origin as i64,
                        row: -1,
                        col: -1,
                    };
                };
                (cell, kind_of(self.problem, cell))
            }
            Site::Given => {
                let (col, row) = (pop(), pop());
                let level = geometry.has_levels().then(&mut pop);
                let counted = |number| usize::try_from(number).unwrap_or(usize::MAX);
                let cell = geometry.with_origin(origin).cell(Position {
                    level: level.map(counted),
                    row: counted(row),
                    col: counted(col),
                });
                let kind = cell.map_or(self.kind_outside(), |cell| kind_of(self.problem, cell));
                return SeenCell { cell, kind, level: level.unwrap_or(origin as i64), row, col };
            }
        };
        let (level, row) = geometry.level_and_row(cell.row);
        let [level, row, col] = [level, row, cell.col].map(|line| (line + origin) as i64);
        SeenCell { cell: Some(cell), kind, level, row, col }
    }
}

impl Problem {
    /// Whether a rule forbids a step wherever and whenever it is tried, as a knight's rules do the straight ones.
    pub fn always_forbids(&self, step: Step) -> bool {
        let (program, load) = (&self.rules.program, Load::default());
        let reads_only_the_move = |rule: &&Rule| {
            rule.ops().all(|op| matches!(op, Op::MoveIs(_)) || op.input(&program.cell_tests).is_none())
        };
        let situation = Situation { step, ..Situation::at(self, &load, self.start) };
        program
            .with_effect(Effect::Forbid)
            .iter()
            .filter(reads_only_the_move)
            .any(|rule| situation.holds(&rule.condition) == Ok(true))
    }
}

/// Without terrain, no rule asks for a cell's kind.
fn kind_of(problem: &Problem, cell: Cell) -> usize {
    problem.rules.terrain.as_ref().map_or(0, |terrain| terrain.index(cell))
}

struct SeenCell {
    /// Missing off the grid.
    cell: Option<Cell>,
    kind: usize,
    level: i64,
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

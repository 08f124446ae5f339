//! What a move does to the pieces.

use smallvec::SmallVec;

use super::rule_runner::{Attempt, Ruling};
use super::{Jam, Obstacle, Space};
use crate::model::board::{Cell, Step};
use crate::model::problem::{Body, Fault, Load, Pieces, Situation};
use crate::model::rules::{Effect, Mover, Op, Program, Rule, Site};

type Cells = SmallVec<[Cell; 4]>;

/// The rules that change pieces, each with the index of its piece.
#[derive(Clone, Debug, Default)]
pub struct PieceRules<'a> {
    takes: Vec<(usize, &'a Rule)>,
    pushes: Vec<(usize, &'a Rule)>,
    drops: Vec<(usize, &'a Rule)>,
    moves: Vec<(&'a Mover, &'a Rule)>,
    pub(super) solids: Vec<usize>,
    /// Whether some solid piece can be pushed or taken.
    pub can_displace: bool,
}

impl<'a> PieceRules<'a> {
    /// Leaves out the pieces that `matters` refuses, and returns nothing if no rule is left.
    pub fn of(program: &'a Program, matters: impl Fn(usize) -> bool) -> Option<Self> {
        let mut rules = Self::default();
        for rule in program.rules() {
            match rule.effect {
                Effect::Push(piece) => rules.pushes.push((piece, rule)),
                Effect::Remove(piece) if matters(piece) => rules.takes.push((piece, rule)),
                Effect::Drop(piece) if matters(piece) => rules.drops.push((piece, rule)),
                Effect::Move(mover) if matters(program.movers[mover].piece) => {
                    rules.moves.push((&program.movers[mover], rule));
                }
                _ => {}
            }
        }
        rules.solids = (0..program.piece_names.len()).filter(|&piece| program.is_solid(piece)).collect();
        rules.can_displace = rules.takes.iter().chain(&rules.pushes).any(|rule| program.is_solid(rule.0));
        (rules.takes.len() + rules.solids.len() + rules.drops.len() + rules.moves.len() > 0).then_some(rules)
    }
}

/// The solid pieces that a move pushes.
pub struct Line {
    piece: usize,
    /// Their cells, and then the one that the last moves into.
    cells: Cells,
}

impl<'a> Space<'a> {
    pub(super) fn pieces(&self) -> &'a Pieces {
        &self.problem.rules.binding.pieces
    }

    /// For a search, whose states need not differ by a piece that stops nobody and that no rule reads.
    pub fn without_idle_pieces(self) -> Self {
        let program = &self.problem.rules.program;
        Self { piece_rules: PieceRules::of(program, |piece| program.heeds_piece(piece)), ..self }
    }

    /// The solid pieces on a cell.
    #[inline]
    pub(super) fn solids_on(&self, load: &Load, cell: Cell) -> impl Iterator<Item = usize> {
        let solids = self.piece_rules.iter().flat_map(|rules| &rules.solids).copied();
        solids.filter(move |&piece| self.pieces().has(&load.pieces, piece, cell))
    }

    /// The rule runner's ruling with the pieces moved, or nothing if no piece can change.
    pub(super) fn rule_among_pieces(&mut self, attempt: Attempt) -> Result<Option<Ruling>, Obstacle> {
        let (Some(_), Some(rule_runner)) = (&self.piece_rules, &self.rule_runner) else {
            return Ok(None);
        };
        let before = rule_runner.situation(&self.loads[attempt.from.load], attempt);
        rule_runner.permit(&before, attempt.is_opened)?;
        let line = self.line_to_push(&before)?;
        let (mut next, slides, cost) = rule_runner.work_out(&before)?;
        self.take(&before, &mut next)?;
        self.push(line, &mut next);
        self.drop(&before, &mut next)?;
        if let Some(lock) = self.at_special_cell(self.implied.take, &next, before.to, before.step)? {
            next.keys = next.keys.with(lock);
        }
        self.let_movers_go(&before, &mut next)?;
        Ok(Some(Ruling::of((next, slides, cost), attempt, &mut self.loads)))
    }

    pub(super) fn line_to_push(&self, before: &Situation) -> Result<Option<Line>, Obstacle> {
        let Situation { load, from, to, step, distance, .. } = *before;
        let first =
            self.solids_on(load, to).next().filter(|_| !self.problem.rules.repertoire.is_action(step));
        let Some(piece) = first else { return Ok(None) };
        let jam = |jam| Obstacle::Piece { piece, jam };
        if distance != 1 || !self.problem.board.geometry.has_side(from, step) {
            return Err(jam(Jam::NoPush));
        }
        let mut most = 0;
        for rule in self.problem.rules.program.with_effect(Effect::Push(piece)) {
            if before.holds(&rule.condition)? {
                most = most.max(before.number(&rule.amount)?);
            }
        }
        if most < 1 {
            return Err(jam(Jam::Refused));
        }
        let (mut cells, mut last) = (Cells::from_elem(to, 1), to);
        while self.solids_on(load, last).next().is_some() {
            let other = self.solids_on(load, last).find(|&other| other != piece);
            // Round joined sides, a line can come back to where it begins.
            if other.is_some() || cells.len() as i64 > most || cells.len() > 1 && last == to {
                return Err(jam(Jam::Piece(other.unwrap_or(piece))));
            }
            last = self.way_for_piece(load, last, step).map_err(|obstacle| match obstacle {
                Obstacle::Fault(_) => obstacle,
                Obstacle::Edge => jam(Jam::Edge),
                Obstacle::Locked { .. } => jam(Jam::Door),
                _ => jam(Jam::Wall),
            })?;
            cells.push(last);
        }
        if self.is_dead_end(piece, last) {
            return Err(jam(Jam::Refused));
        }
        Ok(Some(Line { piece, cells }))
    }

    /// Where a piece's step leads, if no wall, door or edge stops it.
    fn way_for_piece(&self, load: &Load, from: Cell, step: Step) -> Result<Cell, Obstacle> {
        if let Some(wall) = self.problem.board.wall_on_side(from, step) {
            return Err(Obstacle::Wall(wall));
        }
        self.enter(load, self.problem.board.neighbour(from, step).ok_or(Obstacle::Edge)?, step)
    }

    /// Returns whether a rule would take the piece that moves, where it lands.
    pub(super) fn take(&self, before: &Situation, next: &mut Load) -> Result<bool, Fault> {
        let (pieces, mut takes_mover) = (self.pieces(), false);
        for &(piece, rule) in self.piece_rules.iter().flat_map(|rules| &rules.takes) {
            let landed = before
                .mover
                .filter(|mover| mover.piece == piece)
                .map(|mover| Body { cell: before.to, ..mover });
            // The condition comes before a cell that it may guard, and is not worked out where there is nothing to take.
            if (landed.is_some() || !rule.amount.is_left_out() || pieces.has(&next.pieces, piece, before.to))
                && before.holds(&rule.condition)?
                && let Some(cell) = self.place_of(rule, before, before.to)?
            {
                match pieces.body_at(&next.pieces, piece, cell) {
                    Some(body) => pieces.lift(&mut next.pieces, body),
                    None => {
                        takes_mover |= landed.is_some_and(|it| pieces.cells_of(it).any(|own| own == cell));
                    }
                }
            }
        }
        Ok(takes_mover)
    }

    pub(super) fn push(&self, line: Option<Line>, next: &mut Load) {
        let Some(Line { piece, cells }) = line else { return };
        let untaken = cells.windows(2).filter(|pair| self.pieces().has(&next.pieces, piece, pair[0]));
        let (left, entered): (Cells, Cells) = untaken.map(|pair| (pair[0], pair[1])).unzip();
        self.pieces().change(&mut next.pieces, piece, &left, &entered);
    }

    pub(super) fn drop(&self, before: &Situation, next: &mut Load) -> Result<(), Fault> {
        for &(piece, rule) in self.piece_rules.iter().flat_map(|rules| &rules.drops) {
            if before.holds(&rule.condition)?
                && let Some(cell) = self.place_of(rule, before, before.from)?
                && !(self.pieces().list[piece].is_solid && self.solids_on(next, cell).next().is_some())
            {
                self.pieces().change(&mut next.pieces, piece, &[], &[cell]);
            }
        }
        Ok(())
    }

    pub(super) fn let_movers_go(&self, before: &Situation, next: &mut Load) -> Result<(), Fault> {
        let mut moves = self.piece_rules.iter().flat_map(|rules| &rules.moves);
        moves.try_for_each(|&(mover, rule)| self.let_go(mover, rule, before, next))
    }

    /// The cell after a rule's `at`, unless that is a wall, or else the `usual` one.
    fn place_of(&self, rule: &Rule, before: &Situation, usual: Cell) -> Result<Option<Cell>, Fault> {
        if rule.amount.is_left_out() {
            return Ok(Some(usual));
        }
        let index = usize::try_from(before.number(&rule.amount)?).ok();
        Ok(index.map(|index| self.problem.board.geometry.cell_numbered(index)))
    }

    /// Moves all the pieces of one `move` rule at once.
    fn let_go(&self, mover: &Mover, rule: &Rule, before: &Situation, next: &mut Load) -> Result<(), Fault> {
        let (mut left, mut entered) = (Cells::new(), Cells::new());
        for here in self.pieces().cells(&next.pieces, mover.piece) {
            if (Situation { here, ..*before }).holds(&rule.condition)?
                && let Some(to) = self.first_open_way(mover, here, before, next)?
            {
                left.push(here);
                entered.push(to);
            }
        }
        self.pieces().change(&mut next.pieces, mover.piece, &left, &entered);
        Ok(())
    }

    fn first_open_way(
        &self,
        mover: &Mover,
        here: Cell,
        before: &Situation,
        now: &Load,
    ) -> Result<Option<Cell>, Fault> {
        let row = |cell: Cell| self.problem.board.geometry.level_and_row(cell.row).1 as isize;
        let to_walker = [row(before.to) - row(here), before.to.col as isize - here.col as isize];
        for step in mover.ways.iter().filter_map(|way| way.step(before.step, to_walker)) {
            match self.way_for_piece(now, here, step) {
                Ok(to) if self.solids_on(now, to).next().is_none() => return Ok(Some(to)),
                Err(Obstacle::Fault(fault)) => return Err(fault),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The piece on the walker's cell that a `lose` rule asks for.
    pub(super) fn culprit(&self, rule: &Rule, load: &Load, cell: Cell) -> Option<usize> {
        let mut named =
            rule.ops().filter(|op| matches!(op, Op::Has(Site::Here, _))).flat_map(Op::pieces).copied();
        named.find(|&piece| self.pieces().has(&load.pieces, piece, cell))
    }
}

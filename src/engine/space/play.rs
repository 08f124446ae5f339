//! The moves of a player who moves pieces. Such a piece is the walker for that move, and a state's cell means nothing.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Jam, Leg, Obstacle, Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::{Body, Load, Situation};
use crate::model::rules::{Cost, Effect};

/// The pieces that a move has shifted, in the order in which they went, each with where it landed.
pub type Shifts = SmallVec<[(Body, Cell); 4]>;

impl<'a> Space<'a> {
    /// The played pieces, in reading order.
    pub fn played(&self, from: State) -> SmallVec<[Body; 16]> {
        let (placement, play) = (&self.loads[from.load].pieces, &self.problem.rules.program.play);
        let names = play.iter().flat_map(|play| play.pieces.iter());
        let mut bodies: SmallVec<_> =
            names.flat_map(|&piece| self.pieces().bodies(placement, piece)).collect();
        bodies.sort_unstable_by_key(|body: &Body| body.cell);
        bodies
    }

    /// The moves that are not plainly blocked, in the order that breaks ties. Each has the rank of its piece.
    pub fn plays(&self, from: State) -> Vec<(usize, Body, Step)> {
        self.plays_among(from, &self.played(from), &self.steps)
    }

    pub fn plays_among(&self, from: State, bodies: &[Body], steps: &[Step]) -> Vec<(usize, Body, Step)> {
        let (load, pieces) = (&self.loads[from.load], self.pieces());
        // It is slow to ask which shape covers a cell, so all the covered cells are listed once.
        let solids = self.piece_rules.iter().flat_map(|rules| &rules.solids);
        let mut covered = SmallVec::<[Cell; 64]>::new();
        for body in solids.flat_map(|&piece| pieces.bodies(&load.pieces, piece)) {
            covered.extend(pieces.cells_of(body));
        }
        covered.sort_unstable();
        let displaces = self.can_displace();
        let mut plays = Vec::with_capacity(32);
        for (rank, &body) in bodies.iter().enumerate() {
            let is_shape = pieces.list[body.piece].is_shape();
            let needs_way = is_shape || self.strides.needs_clear_way;
            let is_free = |cell: Cell| {
                covered.binary_search(&cell).is_err() || pieces.cells_of(body).any(|own| own == cell)
            };
            for &step in steps {
                let start = self.holding(load, body, step);
                let next = |&cell: &Cell| {
                    let to = self.reach(load, cell, step, 1).ok()?;
                    pieces.cells_of(Body { cell: to, ..body }).all(is_free).then_some(())?;
                    self.open_step(&start, Body { cell, ..body }, 1).ok()
                };
                let room = if needs_way {
                    let most = if self.strides.most.is_some() { self.longest_on_board() as usize } else { 1 };
                    std::iter::successors(next(&body.cell), next).take(most).count() + usize::from(displaces)
                } else {
                    self.longest_on_board().max(1) as usize
                };
                match self.strides.most.filter(|_| room > 0).map(|_| self.range(&start)) {
                    Some(Ok(Some(range))) => {
                        let lengths = *range.start() as usize..=room.min(*range.end() as usize);
                        plays.extend(lengths.filter_map(|length| Some((rank, body, step.long(length)?))));
                    }
                    _ => plays.extend((room > 0).then_some((rank, body, step))),
                }
            }
        }
        plays
    }

    /// Moves the played piece that covers a cell.
    pub(super) fn play_at(
        &mut self,
        from: State,
        cell: Option<Cell>,
        step: Step,
    ) -> Result<(State, Leg), Obstacle> {
        let covers = |&body: &Body| self.pieces().cells_of(body).any(|covered| Some(covered) == cell);
        let body = self.played(from).into_iter().find(covers).ok_or(Obstacle::NoPiece)?;
        self.play(from, body, step)
    }

    pub fn play(&mut self, from: State, body: Body, step: Step) -> Result<(State, Leg), Obstacle> {
        let rule_runner = self.rule_runner.as_ref().ok_or(Obstacle::NoPiece)?;
        let before = self.aim_piece(&self.loads[from.load], body, step)?;
        let ((mut next, _, cost), to) = (rule_runner.work_out(&before)?, before.to);
        self.put_down(&before, body, &mut next)?;
        self.let_movers_go(&before, &mut next)?;
        self.shifts = Shifts::from_slice(&[(body, to)]);
        Ok((self.conclude(from, next)?, Leg { step, from: body.cell, to, cost }))
    }

    /// Where a move would take a piece and what it would cost, whatever then becomes of the others.
    pub fn leg_of(&self, from: State, body: Body, step: Step) -> Result<Leg, Obstacle> {
        let rule_runner = self.rule_runner.as_ref().ok_or(Obstacle::NoPiece)?;
        let before = self.aim_piece(&self.loads[from.load], body, step)?;
        Ok(Leg { step, from: body.cell, to: before.to, cost: rule_runner.work_out(&before)?.2 })
    }

    /// Ends a move that is allowed, and that changes nothing but where one piece lies.
    #[inline]
    pub fn shift(&mut self, from: State, body: Body, to: Cell) -> Result<State, Obstacle> {
        let mut next = self.loads[from.load].clone();
        self.pieces().shift(&mut next.pieces, body, to);
        self.conclude(from, next)
    }

    /// Moves every played piece that can go that way.
    pub(super) fn play_all(&mut self, from: State, step: Step) -> Result<(State, Cost), Obstacle> {
        let (rule_runner, first) =
            (self.rule_runner.as_ref().ok_or(Obstacle::NoPiece)?, &self.loads[from.load]);
        let (mut bodies, (down, right)) = (self.played(from), step.delta());
        let reach = |cell: Cell| cell.row as isize * down + cell.col as isize * right;
        bodies.sort_by_key(|&body| Reverse(self.pieces().cells_of(body).map(reach).max()));
        let (mut now, mut shifts) = (first.clone(), Shifts::new());
        for body in bodies {
            // It may have been captured, and another piece may stand in its place.
            if !self.pieces().holds(&now.pieces, body) || shifts.iter().any(|shift| shift.1 == body.cell) {
                continue;
            }
            let shifted = self.aim_piece(&now, body, step).and_then(|before| {
                let mut next = now.clone();
                self.put_down(&before, body, &mut next).map(|()| (next, before.to))
            });
            match shifted {
                Ok((next, to)) => {
                    now = next;
                    shifts.push((body, to));
                }
                Err(fault @ Obstacle::Fault(_)) => return Err(fault),
                Err(_) => {}
            }
        }
        shifts.first().ok_or(Obstacle::AllStay)?;
        let to_kind = self.problem.rules.terrain.as_ref().map_or(0, |terrain| terrain.plain_floor());
        let before = Situation { step, to_kind, ..self.situation(from) };
        let (counted, _, cost) = rule_runner.work_out(&before)?;
        let mut next = Load { pieces: now.pieces, ..counted };
        self.let_movers_go(&before, &mut next)?;
        self.shifts = shifts;
        Ok((self.conclude(from, next)?, cost))
    }

    fn can_displace(&self) -> bool {
        self.piece_rules.as_ref().is_some_and(|rules| rules.can_displace)
    }

    fn conclude(&mut self, from: State, next: Load) -> Result<State, Obstacle> {
        let state = State { load: self.loads.id(next), ..from };
        self.check_loss(state).map(|()| state)
    }

    fn holding<'l>(&self, load: &'l Load, body: Body, step: Step) -> Situation<'l>
    where
        'a: 'l,
    {
        Situation { step, mover: Some(body), ..Situation::at(self.problem, load, body.cell) }
    }

    /// The move as the rules see it, if the walls and `forbid` allow it.
    fn aim_piece<'l>(&self, load: &'l Load, body: Body, whole: Step) -> Result<Situation<'l>, Obstacle>
    where
        'a: 'l,
    {
        let start = self.holding(load, body, whole.short());
        let length = self.length_in(&start, whole)?;
        let (mut to, is_clear) = if self.pieces().list[body.piece].is_shape() {
            let last_but_one =
                (1..length).try_fold(body.cell, |cell, _| self.free_step(&start, body, cell))?;
            (self.open_step(&start, Body { cell: last_but_one, ..body }, 1)?, true)
        } else {
            (self.open_step(&start, body, length)?, self.is_clear(load, body.cell, start.step, length))
        };
        let mut distance = length as i64;
        match self.blocker(load, body, to) {
            None if self.glide.is_some() => {
                (to, distance) = self.glide(&start, to, |cell| self.free_step(&start, body, cell))?;
            }
            Some(piece) if !self.can_displace() => {
                return Err(Obstacle::Piece { piece, jam: Jam::Stands });
            }
            _ => {}
        }
        let before = Situation { distance, is_clear, ..start.landing_on(to) };
        self.rule_runner.as_ref().map_or(Ok(()), |rule_runner| rule_runner.permit(&before, false))?;
        Ok(before)
    }

    /// Where a body's first cell lands, if no wall stops any of its cells.
    fn open_step(&self, start: &Situation, body: Body, length: isize) -> Result<Cell, Obstacle> {
        let landing =
            |cell| self.enter(start.load, self.reach(start.load, cell, start.step, length)?, start.step);
        let to = landing(body.cell)?;
        self.pieces().cells_of(body).skip(1).try_for_each(|cell| landing(cell).map(drop))?;
        Ok(to)
    }

    /// The same for one step from `cell`, if no piece stops it either.
    fn free_step(&self, start: &Situation, body: Body, cell: Cell) -> Result<Cell, Obstacle> {
        let to = self.open_step(start, Body { cell, ..body }, 1)?;
        self.blocker(start.load, body, to)
            .map_or(Ok(to), |piece| Err(Obstacle::Piece { piece, jam: Jam::Stands }))
    }

    /// The solid piece that a body would meet with its first cell on `to`. It is never in its own way.
    fn blocker(&self, load: &Load, body: Body, to: Cell) -> Option<usize> {
        let is_foreign = |&cell: &Cell| self.pieces().cells_of(body).all(|own| own != cell);
        let mut entered = self.pieces().cells_of(Body { cell: to, ..body }).filter(is_foreign);
        entered.find_map(|cell| self.solids_on(load, cell).next())
    }

    /// Moves a body, with what it takes, pushes and drops.
    fn put_down(&self, before: &Situation, body: Body, next: &mut Load) -> Result<(), Obstacle> {
        let (pieces, program) = (self.pieces(), &self.problem.rules.program);
        let displaces = self.can_displace();
        let met = displaces.then(|| self.blocker(before.load, body, before.to)).flatten();
        pieces.lift(&mut next.pieces, body);
        let takes_mover = self.take(before, next)?;
        let left = met.and_then(|_| self.blocker(next, body, before.to));
        let is_capture = left.is_none() && met.is_some_and(|piece| program.plays(piece));
        match left.or(met).filter(|_| !is_capture) {
            Some(piece) if program.has(Effect::Push(piece)) => self.push(self.line_to_push(before)?, next),
            Some(piece) => return Err(Obstacle::Piece { piece, jam: Jam::Stands }),
            None => {}
        }
        if is_capture || !takes_mover {
            pieces.put(&mut next.pieces, Body { cell: before.to, ..body });
        }
        Ok(self.drop(before, next)?)
    }
}

//! Lists the moves from states: from the table where it knows them, and otherwise by asking the space.

use super::cells::GOAL;
use super::lookup::{Lookup, PIECES, SLIDES, STEPS, STRIDES, Sighted};
use super::patterns::MOST_WAYS;
use super::table::Ruling;
use super::{Machine, Move, Moves, Node, Visit};
use crate::engine::budget::GaveUp;
use crate::engine::space::{Leg, Objection, Obstacle};

impl Sighted {
    #[inline(always)]
    fn made(self, from: Node) -> Move {
        let to = Node { load: from.load.wrapping_add(self.ruling.load), cell: self.cell };
        Move::new(self.step, to, self.ruling.price)
    }
}

impl Machine<'_> {
    /// Gives what [`Space::advance`](crate::engine::space::Space::advance) would for each step from each visit.
    pub fn list(&mut self, visits: &[Visit], moves: &mut Moves) {
        moves.clear();
        let mut done = 0;
        while done < visits.len() {
            done = if self.numbering.ways.len() <= MOST_WAYS / 2 {
                self.list_by_pattern::<{ MOST_WAYS / 2 }>(visits, done, moves)
            } else {
                self.list_by_pattern::<MOST_WAYS>(visits, done, moves)
            };
            let (before, end) =
                (moves.len, if self.patterns.is_some() { visits.len().min(done + 1) } else { visits.len() });
            let stop = match self.gait {
                STEPS => self.list_by_table::<STEPS>(&visits[..end], done, moves),
                SLIDES => self.list_by_table::<SLIDES>(&visits[..end], done, moves),
                PIECES => self.list_by_table::<PIECES>(&visits[..end], done, moves),
                _ => self.list_by_table::<STRIDES>(&visits[..end], done, moves),
            };
            if stop < end
                && let Err(fault) = self.list_with_care(visits[stop], stop as u8, moves)
            {
                moves.fault.get_or_insert((stop as u8, fault));
            } else if let Some(patterns) = self.patterns.as_mut().filter(|_| stop > done) {
                patterns.learn(visits[done].node, &moves.all()[before..]);
            }
            done = end.min(stop + 1);
        }
        if !self.burns.is_empty() {
            moves.retain(|it| self.time(visits[it.from()]) + 1 < self.burns[it.to.cell as usize]);
        }
    }

    /// Goes on for as long as the patterns of the visits are known, and returns where it stops.
    #[inline(never)]
    fn list_by_pattern<const WAYS: usize>(&self, visits: &[Visit], first: usize, moves: &mut Moves) -> usize {
        let Some(moves_of) = self.patterns.as_ref().map(|patterns| patterns.reader::<WAYS>()) else {
            return first;
        };
        let (room, mut count) = (moves.room(WAYS * visits.len()), 0);
        let ends_anywhere = self.marks_of_all & GOAL != 0;
        let stop = (first..visits.len()).find(|&index| {
            let node = visits[index].node;
            let known = moves_of(node).filter(|_| !ends_anywhere || !self.may_end(node, GOAL));
            let Some((known, own)) = known else { return true };
            for (place, next) in room[count..][..WAYS].iter_mut().zip(known) {
                *place = next.shifted(node, index as u8);
            }
            count += own;
            false
        });
        moves.len += count;
        stop.unwrap_or(visits.len())
    }

    /// The same for as long as the table knows each move.
    /// It takes no branch on what is open, since in a maze that is a coin toss.
    #[inline(never)]
    fn list_by_table<const GAIT: u8>(&self, visits: &[Visit], first: usize, moves: &mut Moves) -> usize {
        let lookup = Lookup::new(self);
        for (index, &Visit { node, .. }) in visits.iter().enumerate().skip(first) {
            let (room, mut count, mut is_settled) = (moves.room(self.most_moves), 0, true);
            let is_usual = lookup.sight::<GAIT>(node, |sighted| {
                room[count] = sighted.made(node).made_from(index as u8);
                count += usize::from(sighted.ruling.is_allowed());
                is_settled &= sighted.ruling.is_settled();
            });
            if !is_usual || !is_settled || self.may_end(node, lookup.words[node.cell as usize]) {
                return index;
            }
            moves.len += count;
        }
        visits.len()
    }

    fn list_with_care(&mut self, visit: Visit, index: u8, moves: &mut Moves) -> Result<(), GaveUp> {
        if self.is_finished(visit.node)? {
            moves.ends.push(index);
            return Ok(());
        }
        if let Some(mut lanes) = self.lanes.take() {
            let listed = self.list_by_lanes(&mut lanes, visit.node, index, moves);
            self.lanes = Some(lanes);
            return listed;
        }
        if self.problem().rules.repertoire.picks_pieces {
            return self.list_plays(visit.node, index, moves);
        }
        let (from, mut sightings) = (visit.node, std::mem::take(&mut self.sightings));
        if self.gait == STRIDES {
            self.learn_lengths(from);
        }
        sightings.clear();
        if !Lookup::new(self).sight_any(from, |sighted| sightings.push(sighted)) {
            sightings.clear();
            sightings.extend(self.space.steps_from(self.state(from)).into_iter().map(Sighted::to_ask));
        }
        for &sighted in &sightings {
            if let Some(made) = self.resolve(visit, sighted)? {
                moves.push(made.made_from(index));
            }
        }
        self.sightings = sightings;
        Ok(())
    }

    fn list_plays(&mut self, from: Node, index: u8, moves: &mut Moves) -> Result<(), GaveUp> {
        let from = self.state(from);
        for (rank, body, step) in self.space.plays(from) {
            self.questions += 1;
            match self.space.play(from, body, step) {
                Ok((to, leg)) => {
                    let price = self.price(leg.cost);
                    moves.push(
                        Move::new(step, self.node(to), price).at_price(price).of_piece(rank).made_from(index),
                    );
                }
                Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, body.cell, Some(step))),
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// If a level has an end, drops its other states. Played pieces have so many moves that the level after the
    /// answer would take longer than all before it.
    pub fn keep_only_ends(&self, level: &mut Vec<Visit>) {
        let is_end = |visit: &Visit| self.space.is_finished(self.state(visit.node)) == Ok(true);
        if !self.problem().has_walker() && !self.problem().rules.has_costs() && level.iter().any(is_end) {
            level.retain(is_end);
        }
    }

    pub fn leg(&mut self, from: Node, next: Move) -> Leg {
        let (from, to, step) = (self.state(from), self.state(next.to), next.step());
        if self.problem().rules.repertoire.picks_pieces {
            for body in self.space.played(from).into_iter().skip(next.rank()).step_by(Move::RANKS) {
                if let Ok((reached, leg)) = self.space.play(from, body, step)
                    && reached == to
                {
                    return leg;
                }
            }
        }
        Leg { step, from: from.cell, to: to.cell, cost: self.prices[next.price as usize] }
    }

    /// Makes a move that has been sighted, and teaches the table if the move is the first of its kind.
    pub fn resolve(&mut self, visit: Visit, sighted: Sighted) -> Result<Option<Move>, GaveUp> {
        if sighted.ruling.is_settled() {
            return Ok(sighted.ruling.is_allowed().then(|| sighted.made(visit.node)));
        }
        let (from, step) = (self.state(visit.node), sighted.step);
        let time = (!self.burns.is_empty()).then(|| self.time(visit));
        self.questions += 1;
        let outcome = match self.space.advance_at(from, step, time) {
            Ok((to, cost)) => Some((self.node(to), self.price(cost))),
            Err(Obstacle::Fault(fault)) => return Err(GaveUp::Fault(fault, from.cell, Some(step))),
            // This depends on the time, so it says nothing of the next such move.
            Err(Obstacle::Rule(Objection::Spread, _)) => return Ok(None),
            Err(_) => None,
        };
        let made = outcome.map(|(to, price)| Move::new(step, to, price));
        if sighted.ruling == Ruling::UNKNOWN {
            let ruling =
                |(to, price): (Node, u32)| Ruling { load: to.load.wrapping_sub(visit.node.load), price };
            self.table.rulings[sighted.key] = outcome.map_or(Ruling::REFUSED, ruling);
            return Ok(made);
        }
        Ok(made.map(|made| made.at_price(made.price)))
    }

    fn learn_lengths(&mut self, from: Node) {
        let Some(key) = Lookup::new(self).lengths_key(from) else { return };
        let (state, ways) = (self.state(from), &self.numbering.ways);
        self.lengths.resize(self.lengths.len().max(key + ways.len()), None);
        for (known, way) in self.lengths[key..].iter_mut().zip(ways).filter(|it| it.0.is_none()) {
            *known = self.space.lengths(state, way.step);
            self.longest_stride = self.longest_stride.max(known.map_or(0, |[_, most]| most));
        }
    }

    #[inline(always)]
    pub fn may_end(&self, node: Node, word: u16) -> bool {
        (word | self.marks_of_all) & GOAL != 0 && self.load_may_end[node.load as usize]
    }

    pub fn is_finished(&mut self, node: Node) -> Result<bool, GaveUp> {
        if !self.may_end(node, self.cells.words[node.cell as usize]) {
            return Ok(false);
        }
        let state = self.state(node);
        let is_finished =
            self.space.is_finished(state).map_err(|fault| GaveUp::Fault(fault, state.cell, None))?;
        self.load_may_end[node.load as usize] = is_finished || self.finish_reads_cell;
        Ok(is_finished)
    }

    /// Shows each move of the table that leads to a state, from a state that `is_wanted` accepts, with its price.
    /// `sources` are [those of the table](super::table::Table::sources).
    #[inline(always)]
    pub fn moves_into<T: Copy>(
        &self,
        to: Node,
        sources: &[Vec<u32>],
        is_wanted: impl Fn(Node) -> Option<T>,
        mut show: impl FnMut(T, u32),
    ) {
        let (lookup, own) = (Lookup::new(self), [to.load]);
        let loads = if self.table.is_shared() {
            &own
        } else {
            sources.get(to.load as usize).map_or(&[][..], |it| it)
        };
        for way in &self.numbering.ways {
            let longest = if way.step.has_direction() { self.longest_stride } else { 1 };
            let cells = (1..=longest).map(|length| to.cell.wrapping_sub(way.delta.wrapping_mul(length)));
            let is_passed = |&cell: &u32| {
                lookup
                    .words
                    .get(cell as usize)
                    .is_some_and(|&word| word != 0 || !self.space.strides.needs_clear_way)
            };
            for cell in cells.take_while(is_passed).filter(|&cell| lookup.words[cell as usize] != 0) {
                for from in loads.iter().map(|&load| Node { load, cell }) {
                    let Some(wanted) = is_wanted(from) else { continue };
                    lookup.sight_any(from, |sighted| {
                        if sighted.ruling.is_allowed() && sighted.made(from).to == to {
                            show(wanted, sighted.ruling.price);
                        }
                    });
                }
            }
        }
    }
}

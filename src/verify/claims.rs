//! `expect` statements.

use std::collections::HashSet;
use std::mem::discriminant;

use super::Checker;
use crate::compile::{Claim, ClaimKind, expand};
use crate::diagnostic::{Diagnostic, Report, catalog};
use crate::maze::{Cell, Step};
use crate::solve::Reach;
use crate::solve::{Route, TooManyStates};
use crate::space::{Replay, is_finished, required_keys};

impl Checker<'_> {
    /// With `lack_is_reported`, a claim that fails only for lack of a route is no further fault.
    pub(super) fn claims(
        &mut self,
        claims: &[Claim],
        arrival: Option<&Replay>,
        lack_is_reported: bool,
    ) -> Result<(), TooManyStates> {
        if lack_is_reported {
            return Ok(());
        }
        // Some claims take a pass over the grid, so one that holds is not checked again.
        let mut upheld = HashSet::new();
        for claim in claims {
            let key = (discriminant(&claim.kind), self.text[claim.value].to_ascii_lowercase());
            if upheld.contains(&key) || self.report.is_full() {
                continue;
            }
            match self.refutation(claim, arrival)? {
                Some(fault) => self.report.push(fault),
                None => _ = upheld.insert(key),
            }
        }
        Ok(())
    }

    fn refutation(
        &self,
        claim: &Claim,
        arrival: Option<&Replay>,
    ) -> Result<Option<Diagnostic>, TooManyStates> {
        Ok(match &claim.kind {
            ClaimKind::Arrives => arrival.and_then(|arrival| self.arrives(claim, arrival)),
            ClaimKind::Connected => self.connected(claim)?,
            kind => match self.outcome.route() {
                Some(route) => self.about_route(claim, route),
                None if matches!(kind, ClaimKind::Unsolvable) => None,
                None => Some(catalog::claim_needs_route(claim.statement)),
            },
        })
    }

    fn about_route(&self, claim: &Claim, route: &Route) -> Option<Diagnostic> {
        match &claim.kind {
            ClaimKind::Steps(range) if !range.contains(&route.moves.len()) => {
                Some(catalog::wrong_steps(self.text, claim.value, route.moves.len()))
            }
            ClaimKind::Moves(log) => {
                let expected = expand(self.text, log, route.moves.len() + 1, &mut Report::default())?.moves;
                (expected != route.moves).then(|| {
                    let (shared, cell) = self.parting(&route.moves, &expected);
                    catalog::wrong_moves(claim.value, &route.moves, shared, self.locate(cell))
                })
            }
            ClaimKind::Unique => route.rival.as_ref().map(|rival| {
                let (shared, cell) = self.parting(&route.moves, rival);
                catalog::not_unique(claim.statement, [&route.moves, rival], shared, self.locate(cell))
            }),
            ClaimKind::Unsolvable => {
                Some(catalog::unexpected_route(claim.statement, &route.moves, self.locate(route.end)))
            }
            _ => None,
        }
    }

    /// How many moves two routes share, and where those lead.
    fn parting(&self, one: &[Step], other: &[Step]) -> (usize, Cell) {
        let shared = one.iter().zip(other).take_while(|(left, right)| left == right).count();
        (shared, self.grid.trace(&one[..shared]).last().unwrap_or(self.grid.start))
    }

    fn arrives(&self, claim: &Claim, arrival: &Replay) -> Option<Diagnostic> {
        let required = required_keys(self.grid);
        let lacking =
            (0..self.grid.rules.locks.len()).find(|&lock| required.opens(lock) && !arrival.keys.opens(lock));
        let lacking = lacking.map(|lock| self.grid.rules.locks[lock].name.as_str());
        let has_arrived = is_finished(self.grid, arrival.cell, arrival.keys, required);
        (!has_arrived).then(|| catalog::not_arrived(claim.statement, self.locate(arrival.cell), lacking))
    }

    fn connected(&self, claim: &Claim) -> Result<Option<Diagnostic>, TooManyStates> {
        let mut unreached = self.grid.floor.clone();
        if self.grid.rules.is_plain() {
            unreached.subtract(&Reach::of(self.grid, |_| false).cells);
        } else {
            let distances = self.outcome.distances()?;
            self.geometry
                .places()
                .filter(|&cell| distances.at(cell).is_some())
                .for_each(|cell| unreached.remove(cell));
        }
        let mut places = unreached.cells().filter(|&cell| self.geometry.is_place(cell));
        Ok(places
            .next()
            .map(|first| catalog::not_connected(claim.statement, self.locate(first), 1 + places.count())))
    }
}

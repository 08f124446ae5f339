//! `expect` statements.

use std::cmp::Ordering;
use std::collections::HashSet;

use indexmap::IndexSet;

use super::{Checker, messages};
use crate::base::diagnostic::{Diagnostic, Report};
use crate::engine::budget::GaveUp;
use crate::engine::measure::{Bounds, Evidence, Measure, Surveyor};
use crate::engine::solve::{answer, reachable, rival};
use crate::engine::space::{Obstacle, Replay, Route, replay};
use crate::language::compile::{Claim, ClaimKind};
use crate::language::import::expand;
use crate::model::board::Cell;
use crate::model::walk::Walk;

impl Checker<'_> {
    /// With `lack_is_reported`, a claim that fails only for lack of a route is no further fault.
    pub(super) fn claims(
        &mut self,
        claims: &[Claim],
        arrival: Option<&Replay>,
        lack_is_reported: bool,
    ) -> Result<(), GaveUp> {
        if lack_is_reported {
            return Ok(());
        }
        // Some claims take a pass over the grid, so one that holds is not checked again.
        let mut upheld = HashSet::new();
        for claim in claims {
            let key = claim.spelled(self.text);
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

    fn refutation(&self, claim: &Claim, arrival: Option<&Replay>) -> Result<Option<Diagnostic>, GaveUp> {
        Ok(match &claim.kind {
            ClaimKind::Arrives => arrival.and_then(|arrival| self.arrives(claim, arrival)),
            ClaimKind::Measure(measure, bounds) => self.measure(claim, measure, bounds)?,
            ClaimKind::OwnMeasure(name, bounds) => {
                let value =
                    Surveyor::measure(self.outcome, &self.text[*name])?.filter(|it| !bounds.contains(it));
                value.map(|value| messages::wrong_own_measure(self.text, claim.value, *name, value))
            }
            ClaimKind::Connected => self.connected(claim)?,
            kind => match self.outcome.route() {
                Some(route) if matches!(kind, ClaimKind::Unique) => self.unique(claim, route)?,
                Some(_) if let ClaimKind::Needs(name) = kind => self.needs(claim, name)?,
                Some(route) if matches!(kind, ClaimKind::Doors) => self.doors(claim, route)?,
                Some(route) if matches!(kind, ClaimKind::Shortest) => {
                    arrival.and_then(|arrival| self.shortest(claim, arrival, route))
                }
                Some(route) => self.about_route(claim, route),
                None if matches!(kind, ClaimKind::Unsolvable) => None,
                None => Some(messages::claim_needs_route(claim.statement)),
            },
        })
    }

    fn measure(
        &self,
        claim: &Claim,
        measure: &Measure,
        bounds: &Bounds,
    ) -> Result<Option<Diagnostic>, GaveUp> {
        let value = measure.of(self.outcome)?;
        let evidence = match bounds.place(&value) {
            None => return Ok(Some(messages::claim_needs_route(claim.statement))),
            Some(Ordering::Equal) => return Ok(None),
            Some(Ordering::Less) => None,
            Some(Ordering::Greater) => measure.evidence(self.outcome)?,
        };
        let (fault, names) = (messages::wrong_measure(self.text, claim.value, measure, &value), self.problem);
        Ok(Some(match (evidence, self.outcome.route()) {
            (Some(Evidence::Trap(way)), _) => messages::with_trap(fault, names, &way, self.locate(way.end())),
            (Some(Evidence::Cell(cell, what)), _) => messages::with_example(fault, self.locate(cell), what),
            (Some(Evidence::Rival(rival)), Some(route)) if rival.start() == route.start() => {
                let (shared, cell) = Self::parting(route, &rival);
                messages::with_second_route(
                    fault,
                    names,
                    [route, &rival],
                    shared,
                    self.locate(cell),
                    "they part here",
                )
            }
            (Some(Evidence::Rival(rival)), Some(route)) => messages::with_second_route(
                fault,
                names,
                [route, &rival],
                0,
                self.locate(rival.start()),
                "the second starts here",
            ),
            _ => fault,
        }))
    }

    fn about_route(&self, claim: &Claim, route: &Route) -> Option<Diagnostic> {
        match &claim.kind {
            ClaimKind::Moves(log) => {
                let expected = expand(
                    self.text,
                    log,
                    &self.problem.rules.repertoire,
                    route.steps().len() + 1,
                    &mut Report::default(),
                )?;
                let (length, mut walk) = (expected.moves.len(), Walk::of_steps(expected.moves.into(), None));
                walk.picks = expected.picks;
                let Replay { route: made, obstacle, .. } = replay(self.problem, route.start(), &walk);
                (length != route.steps().len() || made != *route).then(|| {
                    let (shared, cell) = Self::parting(route, &made);
                    let names_no_piece = obstacle == Some((Obstacle::NoPiece, shared));
                    messages::wrong_moves(
                        self.problem,
                        claim.value,
                        route,
                        shared,
                        self.locate(cell),
                        names_no_piece,
                    )
                })
            }
            ClaimKind::Unsolvable => Some(messages::unexpected_route(
                self.problem,
                claim.statement,
                route,
                self.locate(route.end()),
            )),
            _ => None,
        }
    }

    fn unique(&self, claim: &Claim, route: &Route) -> Result<Option<Diagnostic>, GaveUp> {
        if self.outcome.is_unique() {
            return Ok(None);
        }
        Ok(rival(self.problem, &self.outcome.budget)?.map(|rival| {
            if rival.start() != route.start() {
                let routes = [route, &rival].map(|route| (self.locate(route.start()), route));
                return messages::tie_between_starts(self.problem, claim.statement, routes);
            }
            let (shared, cell) = Self::parting(route, &rival);
            let cost = self.problem.rules.has_costs().then(|| self.problem.rules.spell_cost(route.cost()));
            messages::not_unique(
                self.problem,
                claim.statement,
                [route, &rival],
                cost,
                shared,
                self.locate(cell),
            )
        }))
    }

    fn needs(&self, claim: &Claim, name: &str) -> Result<Option<Diagnostic>, GaveUp> {
        let Some(without) = self.outcome.problem_without(name, claim.statement)? else {
            let known: IndexSet<_> = self.problem.names_on_board().into_iter().map(|it| it.0).collect();
            return Ok(Some(messages::nothing_to_need(claim.value, name, &Vec::from_iter(known))));
        };
        let bypass = answer(&without, &self.outcome.budget)?;
        Ok(bypass.map(|bypass| messages::not_needed(self.problem, claim.statement, name, &bypass.route)))
    }

    /// How many moves a route shares with others, and where those lead.
    fn parting(route: &Route, other: &Route) -> (usize, Cell) {
        let shared = route.legs().zip(other.legs()).take_while(|(left, right)| left == right).count();
        (shared, route.legs().nth(shared).map_or(route.end(), |leg| leg.from))
    }

    fn arrives(&self, claim: &Claim, arrival: &Replay) -> Option<Diagnostic> {
        let lacking = arrival.lacking_key.map(|lock| self.problem.rules.locks[lock].name.as_str());
        if let Some(finish) = arrival.unmet_finish.filter(|_| !self.problem.has_walker()) {
            return Some(messages::pieces_not_in_place(claim.statement, finish));
        }
        let end = arrival.route.end();
        match (
            arrival.has_arrived,
            arrival.unmet_finish.filter(|_| lacking.is_none() && self.problem.is_goal(end)),
        ) {
            (Ok(true), _) => None,
            (Ok(false), Some(finish)) => {
                Some(messages::not_finished(claim.statement, self.locate(end), finish))
            }
            (Ok(false), None) => Some(messages::not_arrived(claim.statement, self.locate(end), lacking)),
            (Err(fault), _) => Some(self.faulty_rule(fault, end, None)),
        }
    }

    fn shortest(&self, claim: &Claim, arrival: &Replay, route: &Route) -> Option<Diagnostic> {
        self.arrives(claim, arrival).or_else(|| {
            let (rules, costs) = (&self.problem.rules, [arrival.route.cost(), route.cost()]);
            let walk = self.map.log.as_ref().map(|log| log.span);
            let spelled = costs.map(|cost| rules.spell_cost(cost));
            (costs[0] > costs[1])
                .then(|| messages::not_shortest(claim.statement, walk, spelled, rules.has_costs()))
        })
    }

    fn connected(&self, claim: &Claim) -> Result<Option<Diagnostic>, GaveUp> {
        let mut unreached = self.problem.board.floor();
        unreached.subtract(&reachable(self.problem, &self.outcome.budget)?);
        let mut places = unreached.iter();
        Ok(places
            .next()
            .map(|first| messages::not_connected(claim.statement, self.locate(first), 1 + places.count())))
    }
}

//! Doors that can never open, and doors that need not.

use super::{Checker, messages};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::engine::budget::GaveUp;
use crate::engine::solve::{Reach, answer};
use crate::engine::space::Route;
use crate::language::compile::Claim;
use crate::language::verify::messages::{Pairing, StuckDoor};
use crate::model::board::Cell;
use crate::model::problem::{Feature, Problem};

pub struct StuckLocks {
    /// Missing when the maze has no locks, or has rules that it would be wrong about.
    pub reach: Option<Reach>,
    /// The locks with no key, or with a key that lies behind their own door.
    pub locks: Vec<usize>,
}

impl StuckLocks {
    pub fn of(problem: &Problem) -> Self {
        if problem.rules.locks.is_empty() {
            return Self { reach: None, locks: Vec::new() };
        }
        if problem.rules.passes_walls() {
            let keyless = (0..problem.rules.locks.len()).filter(|&lock| !problem.rules.locks[lock].has_key);
            return Self { reach: None, locks: keyless.collect() };
        }
        let reach = Reach::of(problem, |_| false);
        let is_stuck = |&lock: &usize| {
            !problem.rules.locks[lock].has_key
                || !reach.keys.opens(lock) && Reach::of(problem, |other| other == lock).keys.opens(lock)
        };
        Self { locks: (0..problem.rules.locks.len()).filter(is_stuck).collect(), reach: Some(reach) }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn warn_of_locks(&mut self, stuck: &StuckLocks, explained: &[usize]) {
        for &lock in stuck.locks.iter().filter(|lock| !explained.contains(lock)).take(limits::DIAGNOSTICS + 1)
        {
            if let Some(door) = self.first_with(Feature::Door { lock }) {
                self.report.push(messages::stuck_door(&self.stuck_door(door, lock)));
            }
        }
    }

    /// `expect doors`, for a puzzle whose answer is `route`.
    pub(super) fn doors(&self, claim: &Claim, route: &Route) -> Result<Option<Diagnostic>, GaveUp> {
        let (rules, mut needless, mut first_bypass) = (&self.problem.rules, Vec::new(), None);
        // Past the keys, each door is shut already, and one of them shows the fault.
        for (lock, named) in rules.locks.iter().enumerate().take(limits::KEYS + 1) {
            let Some(door) = self.first_with(Feature::Door { lock }) else { continue };
            let bypass = if named.has_key {
                let shut = Problem { rules: rules.with_doors_shut(lock), ..self.problem.clone() };
                answer(&shut, &self.outcome.budget)?.map(|answer| answer.route)
            } else {
                Some(route.clone())
            };
            needless.extend(bypass.is_some().then(|| (named.name.as_str(), self.span(door))));
            first_bypass = first_bypass.or(bypass);
        }
        Ok(first_bypass.map(|it| messages::needless_doors(self.problem, claim.statement, &needless, &it)))
    }

    pub(super) fn stuck_door(&self, door: Cell, lock: usize) -> StuckDoor<'a> {
        let rules = &self.problem.rules;
        let is_spare = |&other: &usize| {
            rules.locks[other].has_key && self.first_with(Feature::Door { lock: other }).is_none()
        };
        let spare = (0..rules.locks.len().min(limits::KEYS))
            .find(is_spare)
            .and_then(|lock| self.first_with(Feature::Key { lock }));
        let symbol = |cell| rules.special(cell).filter(|it| !it.is_written_as_word()).map(|it| it.symbol);
        let spare_key = symbol(door).zip(spare.and_then(symbol));
        let is_only_pair = rules.locks.iter().filter(|lock| !lock.has_key).count() == 1
            && (0..rules.locks.len().min(limits::KEYS)).filter(is_spare).count() == 1;
        StuckDoor {
            spare_key,
            pairing: spare_key
                .filter(|_| is_only_pair && !rules.locks[lock].has_key)
                .and_then(|symbols| self.pairing(symbols)),
            door: self.map.cell_span_or_anchor(self.text, door),
            key: self
                .first_with(Feature::Key { lock })
                .map(|key| self.map.cell_span_or_anchor(self.text, key)),
            name: &self.problem.rules.locks[lock].name,
        }
    }

    /// The entries of a door and a key, if each is no more than a symbol and its meaning.
    fn pairing(&self, (door, key): (char, char)) -> Option<Pairing> {
        let is_free = |name: &&str| self.problem.rules.locks.iter().all(|lock| lock.name != *name);
        let name = ["gold", "silver", "teal"].into_iter().find(is_free)?;
        let entry_of = |symbol: char| {
            let entry = self.map.legend.entry(self.map.legend.index_of(symbol)?);
            let is_plain = entry.name.is_none() && !entry.is_terrain() && entry.symbols.clone().count() == 1;
            entry.span.filter(|&span| is_plain && !self.text[span].contains(','))
        };
        Some(Pairing { entries: [entry_of(door)?, entry_of(key)?], name })
    }

    pub(super) fn first_with(&self, feature: Feature) -> Option<Cell> {
        self.problem
            .rules
            .specials()
            .iter()
            .find(|special| special.feature == feature)
            .map(|special| special.cell)
    }
}

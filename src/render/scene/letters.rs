//! The letter of each thing in a picture. No two things share one, in either case.

use std::collections::HashSet;

use super::looks::has_own_look;
use super::things::{Fixture, fixtures};
use crate::base::diagnostic::printable;
use crate::model::problem::{Feature, Problem, TerrainKind};
use crate::model::rules::Role;

#[derive(Debug)]
pub struct Letters {
    pub start: char,
    pub goal: char,
    /// That of its keys. Its doors have the capital.
    pub locks: Vec<char>,
    pub pieces: Vec<char>,
    /// By kind of terrain, for a gate.
    pub kinds: Vec<char>,
}

impl Letters {
    /// A symbol that is drawn as it is written keeps its letter. A name gets the first of its own that is free.
    pub fn of(problem: &Problem) -> Self {
        let rules = &problem.rules;
        let kinds = rules.terrain.as_ref().map_or(&[][..], |terrain| terrain.drawn_kinds());
        let fixtures = fixtures(problem);
        let portals = rules.specials().iter().filter(|it| matches!(it.feature, Feature::Portal { .. }));
        let named = kinds.iter().zip(&fixtures).filter(|(kind, fixture)| {
            kind.role == Role::Floor && kind.piece.is_none() && kind.name.is_some() && fixture.is_none()
        });
        let written = named.filter(|it| !has_own_look(it.0)).map(|it| &it.0.symbol);
        let written =
            written.chain(rules.locks.iter().map(|lock| &lock.name)).filter_map(|it| it.parse().ok());
        let mut taken = Taken(written.chain(portals.map(|it| it.symbol)).map(small).collect());
        let [start, goal] =
            [['S', '@'], ['G', '★']].map(|[usual, other]| if taken.claim(usual) { usual } else { other });
        let locks = rules
            .locks
            .iter()
            .map(|lock| lock.name.parse().map_or_else(|_| taken.for_lock(&lock.name), printable));
        let locks = locks.collect();
        let pieces =
            rules.binding.pieces.list.iter().map(|piece| capital(taken.first_free(&piece.name))).collect();
        let gate = |(kind, fixture): (&TerrainKind, &Option<_>)| match (kind.ground_name(), fixture) {
            (Some(name), Some(Fixture::Gate)) => capital(taken.first_free(name)),
            _ => ' ',
        };
        Self { start, goal, locks, pieces, kinds: kinds.iter().zip(&fixtures).map(gate).collect() }
    }
}

/// In small letters.
struct Taken(HashSet<char>);

impl Taken {
    /// Returns whether it was free.
    fn claim(&mut self, letter: char) -> bool {
        self.0.insert(small(letter))
    }

    /// Its initial, or else the `k` of any key.
    fn for_lock(&mut self, name: &str) -> char {
        self.first_free(&name.chars().take(1).chain(['k']).chain(name.chars()).collect::<String>())
    }

    fn first_free(&mut self, name: &str) -> char {
        let mut candidates = name.chars().chain('a'..='z').chain('1'..='9').filter(|it| it.is_alphanumeric());
        candidates.find(|&letter| self.claim(letter)).map_or('?', small)
    }
}

fn small(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

pub fn capital(letter: char) -> char {
    letter.to_uppercase().next().unwrap_or(letter)
}

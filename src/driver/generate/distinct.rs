//! Keeps a set from holding one maze twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::driver::generate::messages::Unmakeable;
use crate::model::board::Geometry;
use crate::model::problem::Problem;

/// The repeats in a row after which no new maze is expected, at least.
const PATIENCE: usize = 2000;
/// How much rarer than the others the mazes that are still missing may be.
const RARITY: usize = 200;
/// The cells that those repeats may have together, since a large maze repeats only if it has no freedom.
const EFFORT: usize = 50_000_000;

/// The mazes of one size that have turned up.
pub struct Distinct {
    geometry: Geometry,
    wanted: usize,
    fingerprints: HashSet<u64>,
}

impl Distinct {
    pub fn new(geometry: Geometry, wanted: usize) -> Self {
        Self { geometry, wanted, fingerprints: HashSet::new() }
    }

    /// Calls `make` until it gives a maze that is new.
    pub fn next(
        &mut self,
        mut make: impl FnMut() -> Result<Problem, Unmakeable>,
    ) -> Result<Problem, Unmakeable> {
        let (found, Geometry { rows, cols, .. }) = (self.fingerprints.len(), self.geometry);
        // If the missing mazes existed, they would be about this share of all that are made.
        let patience = PATIENCE + RARITY * self.wanted / self.wanted.saturating_sub(found).max(1);
        for _ in 0..patience.min(EFFORT / (rows * cols)).max(3) {
            let problem = make()?;
            let parts = (
                problem.board.open.tiles(),
                problem.board.stairs.as_ref().map(|it| it.tiles()),
                Vec::from_iter(problem.rules.specials().iter().map(|bridge| bridge.cell)),
                problem.start,
                &problem.goals,
            );
            if self.fingerprints.insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(parts)) {
                return Ok(problem);
            }
        }
        Err(Unmakeable::TooFewDifferent { rows, cols, found, wanted: self.wanted })
    }
}

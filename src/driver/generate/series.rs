//! Several mazes from one seed.

use rand::{RngExt, SeedableRng};

use super::distinct::Distinct;
use super::{Maker, Mask, Random, Recipe, Size, ends};
use crate::driver::generate::messages::Unmakeable;
use crate::engine::budget::Budget;
use crate::engine::solve::{Difficulty, answer};
use crate::model::problem::Problem;

/// The harder candidates wanted for each maze. With fewer, each step up would overshoot, and leave
/// nothing harder for the next size.
const CHOICE: usize = 8;
/// The cells and the candidates that may be tried for each maze, once there are that many in all.
const EFFORT: usize = 4_000_000;
const MOST_CANDIDATES: usize = 400;

impl Recipe {
    pub(super) fn sizes(&self, first: Size) -> impl Iterator<Item = Size> {
        let (count, last) = (self.count.unwrap_or(1), self.last_size.unwrap_or(first));
        let steps = (count - 1).max(1) as u128;
        let between = move |from: usize, to: usize, index: usize| {
            from + (((to - from) as u128 * index as u128 + steps / 2) / steps) as usize
        };
        (0..count).map(move |index| (between(first.0, last.0, index), between(first.1, last.1, index)))
    }

    pub(super) fn problems(&self, mask: Option<&Mask>, sizes: &[Size]) -> Result<Vec<Problem>, Unmakeable> {
        let (mut random, mut problems, mut hardest) = (Random::seed_from_u64(self.seed), Vec::new(), None);
        let mut to_sever = (sizes.len() * usize::from(self.unsolvable) + 50) / 100;
        for alike in sizes.chunk_by(PartialEq::eq) {
            let maker = Maker::new(self, mask, alike[0])?;
            let mut distinct = Distinct::new(maker.geometry, alike.len());
            let ranked = self.last_size.map(|_| rising(&maker, alike.len(), &mut hardest, &mut random));
            let mut ranked = ranked.transpose()?.into_iter().flatten();
            for _ in alike {
                let is_severed = random.random_range(0..sizes.len() - problems.len()) < to_sever;
                to_sever -= usize::from(is_severed);
                let mut seed = ranked.next();
                problems.push(distinct.next(|| {
                    let mut problem = maker.make(seed.take().unwrap_or_else(|| random.random()))?;
                    if is_severed {
                        ends::sever(&mut problem, &mut random)?;
                    }
                    Ok(problem)
                })?);
            }
        }
        Ok(problems)
    }
}

/// The seeds of `count` mazes, in order of difficulty. They are as close to the usual for their size
/// as lets them be harder than `hardest`, or failing that, as hard.
fn rising(
    maker: &Maker,
    count: usize,
    hardest: &mut Option<u64>,
    random: &mut Random,
) -> Result<Vec<u64>, Unmakeable> {
    let most = count * (EFFORT / maker.cells()).clamp(CHOICE, MOST_CANDIDATES);
    let (mut candidates, mut harder, mut different) = (Vec::new(), 0, Distinct::new(maker.geometry, count));
    while harder < CHOICE * count && candidates.len() < most {
        let mut seed = 0;
        let made = different.next(|| {
            seed = random.random();
            maker.make(seed)
        });
        let score = match made {
            Err(Unmakeable::TooFewDifferent { .. }) if candidates.len() >= count => break,
            made => score(&made?),
        };
        harder += usize::from(Some(score) > *hardest);
        candidates.push((score, seed));
    }
    candidates.sort_unstable();
    let spare = candidates.len() - count;
    let eligible = &candidates[(candidates.len() - harder).clamp(spare / 2, spare)..];
    let mut distinct = eligible[..eligible.len().min(count + CHOICE)].to_vec();
    distinct.dedup_by_key(|candidate| candidate.0);
    let chosen = distinct.get(..count).unwrap_or(&eligible[..count]);
    if Some(chosen[0].0) < hardest.replace(chosen[count - 1].0) {
        return Err(Unmakeable::NoneHarder { rows: maker.geometry.rows, cols: maker.geometry.cols });
    }
    Ok(chosen.iter().map(|&(_, seed)| seed).collect())
}

fn score(problem: &Problem) -> u64 {
    let budget = Budget::default();
    let route = answer(problem, &budget).ok().flatten().map(|answer| answer.route);
    route
        .and_then(|route| Difficulty::of(problem, &route, &budget).ok())
        .map_or(0, |difficulty| difficulty.score)
}

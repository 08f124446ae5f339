//! One search for one puzzle: it changes a draft a little, and keeps what comes nearer to the claims.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::{RngExt, SeedableRng};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::claims::{self, FAULTY, NO_ROUTE, Shortfall};
use super::draft::{Draft, Template};
use crate::driver;
use crate::driver::generate::Random;
use crate::engine::budget::Budget;
use crate::engine::solve::Outcome;
use crate::language::convert;
use crate::language::options::Options;
use crate::model::puzzle::WrittenClaim;

/// The work of one climb. It is counted and not timed, so that a seed always gives the same puzzles.
const WORK: u64 = 100_000_000;
/// What compiling a draft counts as: so much for each, and so much a cell.
const WORK_A_DRAFT: u64 = 8000;
const WORK_A_CELL: u64 = 40;
/// A draft that needs more states than this is passed over.
const STATES: usize = 1_000_000;
/// A change for the worse is kept now and then, to get off a low peak. This is the most that it may lose.
const SETBACK: f64 = 1.5;
/// After this many drafts that all have errors, the order itself must be at fault.
const FAULTY_DRAFTS: u64 = 300;
/// After this many drafts in a row that it has tried before, a climb has seen all that is near it.
const STALE_DRAFTS: u64 = 1000;

pub enum Climbed {
    /// With its source, in which the order's `use` lines are kept.
    Met(Box<Outcome>, String),
    Nearest(Shortfall),
    /// The error of its last draft.
    NeverSound(String),
}

/// Gives up at once if `is_over` is set.
pub fn climb(template: &Template, options: &Options, seed: [u64; 2], is_over: &AtomicBool) -> Climbed {
    let mut random =
        Random::seed_from_u64(Random::seed_from_u64(seed[0]).random::<u64>().wrapping_add(seed[1]));
    let budget = Budget { states: STATES, ..options.budget.with_own_tally() };
    let (mut kept, mut distance) = (template.first_draft(&mut random), f64::INFINITY);
    let (mut nearest, mut error, mut drafts) = (None::<Shortfall>, String::new(), 0);
    let work_a_draft = WORK_A_DRAFT + WORK_A_CELL * template.board.geometry.cell_count() as u64;
    let (mut tried, mut last_new) = (FxHashSet::default(), 0);
    while drafts * work_a_draft + budget.tally.work() < WORK
        && !is_over.load(Ordering::Relaxed)
        && drafts - last_new < STALE_DRAFTS
        && (nearest.is_some() || drafts < FAULTY_DRAFTS)
    {
        drafts += 1;
        // With no route there is nothing to climb, and a fresh draft is as likely to have one.
        let mut draft: Draft = if distance >= NO_ROUTE && random.random_bool(0.5) {
            template.first_draft(&mut random)
        } else {
            kept.clone()
        };
        for _ in 0..1 + usize::from(random.random_bool(0.3)) {
            template.change(&mut draft, &mut random);
        }
        let tolerated = distance + SETBACK * random.random::<f64>().powi(8);
        let source = template.source(&draft);
        if tried.insert(FxBuildHasher.hash_one(&source)) {
            last_new = drafts;
        }
        let judged = driver::compile_one(&source, options).and_then(|puzzle| {
            let outcome = Outcome::new(puzzle, budget.clone());
            let shortfall = claims::shortfall(&outcome, template.order, tolerated)
                .map_err(crate::engine::messages::why_it_gave_up)?;
            Ok(shortfall.map(|shortfall| (outcome, shortfall)))
        });
        let shortfall = match judged {
            Ok(Some((outcome, shortfall))) if shortfall.total == 0.0 => match finished(outcome, template) {
                Ok(outcome) => return Climbed::Met(outcome.into(), template.source_as_written(&draft)),
                Err(shortfall) => shortfall,
            },
            Ok(Some((_, shortfall))) => shortfall,
            Ok(None) => continue,
            Err(cause) => {
                error = cause;
                distance = distance.min(FAULTY);
                continue;
            }
        };
        (kept, distance) = (draft, shortfall.total);
        nearest = nearest.filter(|nearest| nearest.total <= distance).or(Some(shortfall));
    }
    nearest.map_or(Climbed::NeverSound(error), Climbed::Nearest)
}

/// The puzzle with its claims, if it passes every check as it will be written.
fn finished(mut outcome: Outcome, template: &Template) -> Result<Outcome, Shortfall> {
    let own = outcome.route().map(|route| WrittenClaim::steps(route.steps().len()));
    let claims = &mut outcome.puzzle.claims;
    claims.extend(template.order.claims.iter().map(|claim| claim.1.clone()));
    claims.extend(own.filter(|own| !claims.contains(own)));
    let source = convert::write_maze(std::slice::from_ref(&outcome)).text;
    let Some(error) =
        driver::analyze(&source, &Options::default()).diagnostics.into_iter().find(|it| it.is_error())
    else {
        return Ok(outcome);
    };
    let line = &source.as_str()[error.primary.span.first_line(&source)];
    let claim = template
        .order
        .claims
        .iter()
        .find(|claim| line.contains(&claim.1.text) || claim.1.text.ends_with(line))
        .map_or("solvable", |claim| &claim.1.text);
    Err(Shortfall { total: 0.5, worst: Some((claim.to_owned(), format!("this error: {}", error.message))) })
}

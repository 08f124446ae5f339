//! Invents puzzles that keep to an order's `fill` and meet its claims.

mod claims;
mod climb;
mod draft;

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::{Algorithm, Recipe};
use crate::driver::generate::messages::{Unmakeable, Unmet};
use crate::engine::solve::Outcome;
use crate::language::compile::Order;
use crate::language::convert;
use crate::language::options::Options;
use crate::model::board::{Tiling, Wrap};
use crate::render::Fonts;
use claims::Shortfall;
use climb::{Climbed, climb};
use draft::Template;

/// How many climbs in a row may fail, and how many may repeat a puzzle, at an effort of 1.
const FAILURES: usize = 8;
const REPEATS: usize = 300;

/// The results of the climbs. They count in the order of their numbers, whichever ends first, so
/// the number of threads changes nothing.
#[derive(Default)]
struct Harvest {
    waiting: BTreeMap<u64, Climbed>,
    taken: u64,
    made: Vec<Outcome>,
    /// The source of each, with the order's `use` lines.
    as_written: Vec<String>,
    sources: HashSet<String>,
    /// Since the last new puzzle.
    misses: Vec<Shortfall>,
    repeats: usize,
    result: Option<Result<(), Unmet>>,
}

/// The source of the puzzles. `options` are those that the order was read with, and `on_puzzle` is called as each is found.
pub fn invent(
    order: &Order,
    recipe: &Recipe,
    options: &Options,
    fonts: &Fonts,
    on_puzzle: &(dyn Fn() + Sync),
) -> Result<String, Unmakeable> {
    let template = template(order, recipe, fonts)?;
    claims::check_possible(&template)?;
    let (harvest, next, is_over) =
        (Mutex::new(Harvest::default()), AtomicU64::new(0), AtomicBool::new(false));
    (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
        while !is_over.load(Ordering::Relaxed) {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let climbed = climb(&template, options, [recipe.seed, number], &is_over);
            let mut harvest = harvest.lock().unwrap_or_else(PoisonError::into_inner);
            harvest.add(number, climbed, recipe, on_puzzle);
            is_over.store(harvest.result.is_some(), Ordering::Relaxed);
        }
    });
    let Harvest { made, as_written, result, .. } =
        harvest.into_inner().unwrap_or_else(PoisonError::into_inner);
    result.unwrap_or(Ok(()))?;
    if !recipe.keep_use {
        return Ok(convert::write_puzzles_with(&made, recipe.count.is_some(), &order.artwork).text);
    }
    let puzzles = made.iter().zip(as_written).map(|(outcome, source)| with_own_claim(order, outcome, source));
    let source = puzzles.collect::<Vec<_>>().join("\n");
    Ok(crate::driver::format::format(&source, options).unwrap_or(source))
}

/// A puzzle claims its steps, so that a change of the rules that alters its answer is noticed.
fn with_own_claim(order: &Order, outcome: &Outcome, source: String) -> String {
    let own = outcome.puzzle.claims.iter().filter(|claim| order.claims.iter().all(|it| it.1 != **claim));
    let source = own.fold(source, |source, claim| format!("{source}expect {}\n", claim.text));
    outcome.puzzle.name.as_ref().map_or(source.clone(), |name| format!("puzzle {name} {{\n{source}}}\n"))
}

impl Harvest {
    fn add(&mut self, number: u64, climbed: Climbed, recipe: &Recipe, on_puzzle: &dyn Fn()) {
        self.waiting.insert(number, climbed);
        while let Some(climbed) = self.waiting.remove(&self.taken).filter(|_| self.result.is_none()) {
            self.taken += 1;
            match climbed {
                Climbed::Met(mut outcome, source)
                    if self.sources.insert(convert::write_maze(std::slice::from_ref(&outcome)).text) =>
                {
                    outcome.puzzle.name = recipe.name(self.made.len() + 1);
                    self.made.push(*outcome);
                    self.as_written.push(source);
                    (self.misses, self.repeats) = (Vec::new(), 0);
                    on_puzzle();
                }
                Climbed::Met(..) => self.repeats += 1,
                Climbed::Nearest(shortfall) => self.misses.push(shortfall),
                Climbed::NeverSound(error) if self.made.is_empty() && self.misses.is_empty() => {
                    self.result = Some(Err(Unmet::NeverSound(error)));
                }
                Climbed::NeverSound(_) => self.repeats += 1,
            }
            self.result = self.result.take().or_else(|| self.verdict(recipe));
        }
    }

    fn verdict(&self, recipe: &Recipe) -> Option<Result<(), Unmet>> {
        let (made, effort) = (self.made.len(), recipe.effort.max(1));
        if made == recipe.count.unwrap_or(1) {
            return Some(Ok(()));
        }
        if self.repeats >= REPEATS.saturating_mul(effort) {
            return Some(Err(Unmet::TooFewDifferent { made }));
        }
        // An order that has been met before deserves more patience.
        let patience = FAILURES.saturating_mul(effort).saturating_mul(if made > 0 { 3 } else { 1 });
        let nearest = self
            .misses
            .iter()
            .min_by(|one, other| one.total.total_cmp(&other.total))
            .filter(|_| self.misses.len() >= patience)?;
        let (claim, nearest) = nearest.worst.clone().unwrap_or_default();
        Some(Err(Unmet::Missed { claim, nearest, made }))
    }
}

fn template<'a>(order: &'a Order, recipe: &Recipe, fonts: &Fonts) -> Result<Template<'a>, Unmakeable> {
    let usual = Recipe::default();
    let is_for_plain_mazes = recipe.algorithm != usual.algorithm
        || recipe.openings
        || recipe.weave != usual.weave
        || recipe.last_size.is_some()
        || recipe.start.or(recipe.goal).is_some()
        || (recipe.loops, recipe.walls, recipe.min_steps, recipe.unsolvable)
            != (usual.loops, usual.walls, usual.min_steps, usual.unsolvable);
    if is_for_plain_mazes {
        return Err(Unmakeable::NotForOrders);
    }
    let (board, wrap) = (order.tiling.unwrap_or(recipe.board), order.wrap.unwrap_or(recipe.wrap));
    if recipe.board != usual.board && recipe.board != board || recipe.wrap.is_any() && recipe.wrap != wrap {
        return Err(Unmet::OtherBoard.into());
    }
    let statements = [
        (order.tiling.is_none() && board != Tiling::Square).then(|| format!("board {board}\n")),
        Some(wrap)
            .filter(|_| order.wrap.is_none())
            .and_then(Wrap::statement)
            .map(|statement| format!("{statement}\n")),
    ];
    let statements = statements.into_iter().flatten().collect();
    // Scattered walls are laid on the cells themselves, with no outer wall, as a `fill` is.
    let recipe = Recipe { board, wrap, algorithm: Algorithm::Scatter, ..recipe.clone() };
    let plot = match &order.grid {
        Some(_)
            if recipe.size.is_some()
                || recipe.thin
                || recipe.has_mask()
                || recipe.outline.is_some()
                || recipe.levels.is_some()
                || order.tiling.unwrap_or(Tiling::Square) != board =>
        {
            return Err(Unmet::SizeBesideGrid.into());
        }
        Some((board, _)) => {
            recipe.check()?;
            board.clone()
        }
        None => {
            let (mask, _, sizes) = recipe.shapes(fonts)?;
            if recipe.geometry(sizes[0])?.cell_count() > crate::base::limits::FILL_CELLS {
                return Err(Unmet::TooLarge.into());
            }
            recipe.plot(sizes[0], recipe.wall_kind(), mask.as_ref())?
        }
    };
    Ok(Template::new(order, plot, statements)?)
}

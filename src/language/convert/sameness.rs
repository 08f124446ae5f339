//! Whether a puzzle that was written and read back is the one that it came from. It takes no search for a route.

use std::collections::HashMap;

use crate::engine::measure::Measure;
use crate::engine::solve::Outcome;
use crate::language::convert::messages::Aspect;
use crate::model::board::Step;
use crate::model::problem::{Feature, Problem, TerrainKind};
use crate::model::puzzle::Puzzle;
use crate::model::rules::{Formula, Op, Program, Rule};
use crate::model::walk::Pick;

/// The measures that count floor which the start does not lead to.
const OF_ALL_FLOOR: [&str; 4] = ["floor", "dead-ends", "regions", "largest-region"];

/// The first thing in which the two differ.
pub fn difference(original: &Puzzle, copy: &Puzzle) -> Option<Aspect> {
    let (one, other) = (&original.problem, &copy.problem);
    if !have_same_board(original, other) {
        Some(Aspect::Board)
    } else if !have_same_ends(one, other) {
        Some(Aspect::Ends)
    } else if !have_same_rules(one, other) {
        Some(Aspect::Rules)
    } else if !have_same_specials(one, other) || !have_same_terrain(one, other) {
        Some(Aspect::Cells)
    } else if walk_of(original) != walk_of(copy) {
        Some(Aspect::Walk)
    } else {
        None
    }
}

/// The names of the measures that may be different in a written copy.
pub fn unsteady_measures(original: &Outcome) -> Vec<&'static str> {
    if original.puzzle.rebuilt { OF_ALL_FLOOR.to_vec() } else { Vec::new() }
}

/// The names of the measures that change because what lies round a rebuilt maze is written as floor.
pub fn changed_measures(original: &Outcome, copy: &Outcome) -> Vec<&'static str> {
    let differs = |name: &&str| {
        Measure::named(name).is_some_and(|measure| measure.of(original).ok() != measure.of(copy).ok())
    };
    unsteady_measures(original).into_iter().filter(differs).collect()
}

fn walk_of(puzzle: &Puzzle) -> Option<(&[Step], &[Pick], bool)> {
    let walk = puzzle.walk.as_ref().filter(|_| !puzzle.rebuilt)?;
    Some((&walk.steps, &walk.picks, walk.skips_bumps))
}

fn have_same_board(original: &Puzzle, copy: &Problem) -> bool {
    let (one, other) = (&original.problem.board, &copy.board);
    if one.geometry.with_origin(0) != other.geometry.with_origin(0) {
        return false;
    }
    let has_same_floor = match original.rebuilt && one.outside.is_none() {
        true => one.floor() == other.connected_to(original.problem.start),
        false => one.floor() == other.floor(),
    };
    // Two boards can keep the walls between the same cells at different spots.
    let has_same_sides = || {
        one.floor().iter().all(|cell| {
            one.geometry.sides(cell).all(|side| one.is_open(cell, side) == other.is_open(cell, side))
        })
    };
    has_same_floor
        && one.inside() == other.inside()
        && one.stairs == other.stairs
        && (one.open == other.open || !one.geometry.has_thin_walls() || has_same_sides())
}

fn have_same_ends(one: &Problem, other: &Problem) -> bool {
    if !one.has_ends() {
        return true;
    }
    one.start_cells().eq(other.start_cells())
        && one.own_starts().eq(other.own_starts())
        && (&one.goals, one.goal_region) == (&other.goals, other.goal_region)
        && one.rules.collect_keys == other.rules.collect_keys
}

fn have_same_rules(one: &Problem, other: &Problem) -> bool {
    let (rules, others) = (&one.rules, &other.rules);
    (one.order, rules.diagonals, &rules.repertoire) == (other.order, others.diagonals, &others.repertoire)
        && are_same_programs(&rules.program, &others.program)
}

/// Apart from where they are written, and from which kinds of cell their tests name.
fn are_same_programs(one: &Program, other: &Program) -> bool {
    let are_same_rules = |one: &Rule, other: &Rule| {
        one.effect == other.effect
            && are_same_formulas(&one.amount, &other.amount)
            && are_same_formulas(&one.condition, &other.condition)
    };
    let facing = |program: &Program| program.facing.map(|facing| facing.0);
    all_pairs(one.rules(), other.rules(), are_same_rules)
        && all_pairs(&one.counters, &other.counters, |one, other| are_same_formulas(&one.first, &other.first))
        && all_pairs(&one.cell_tests, &other.cell_tests, |one, other| {
            (one.start, one.goal, one.edge) == (other.start, other.goal, other.edge)
        })
        && (&one.key_names, &one.spread_names) == (&other.key_names, &other.spread_names)
        && (&one.piece_names, &one.movers, &one.play) == (&other.piece_names, &other.movers, &other.play)
        && (facing(one), one.is_euclidean) == (facing(other), other.is_euclidean)
        && (one.origin == other.origin || !one.reads_coordinates())
}

fn are_same_formulas(one: &Formula, other: &Formula) -> bool {
    all_pairs(one.ops(), other.ops(), |one, other| match (one, other) {
        (Op::Apply(one, _), Op::Apply(other, _)) => one == other,
        (Op::Abs(_), Op::Abs(_)) => true,
        _ => one == other,
    })
}

/// A lock may have been given another name, so it is enough that the same keys open the same doors.
fn have_same_specials(one: &Problem, other: &Problem) -> bool {
    let (mut forth, mut back) = (HashMap::new(), HashMap::new());
    let mut are_paired = |one: usize, other: usize| {
        *forth.entry(one).or_insert(other) == other && *back.entry(other).or_insert(one) == one
    };
    let are_alike = all_pairs(one.rules.specials(), other.rules.specials(), |one, other| {
        one.cell == other.cell
            && match (one.feature, other.feature) {
                (Feature::Key { lock: one }, Feature::Key { lock: other })
                | (Feature::Door { lock: one }, Feature::Door { lock: other }) => are_paired(one, other),
                (Feature::Portal { twin: one, .. }, Feature::Portal { twin: other, .. }) => one == other,
                (one, other) => one == other,
            }
    });
    are_alike
        && all_pairs(&one.rules.binding.locks, &other.rules.binding.locks, |&one, &other| {
            match (one, other) {
                (Some(one), Some(other)) => are_paired(one, other),
                _ => one == other,
            }
        })
}

/// Each cell must have the same name, numbers and piece, and pass the same tests.
fn have_same_terrain(one: &Problem, other: &Problem) -> bool {
    let plain = TerrainKind::plain("", crate::model::rules::Role::Floor);
    if one.rules.terrain.is_none() && other.rules.terrain.is_none() {
        return true;
    }
    let index = |problem: &Problem, cell| problem.rules.terrain.as_ref().map(|terrain| terrain.index(cell));
    let traits = |problem: &Problem, index: Option<usize>| {
        let kind = problem
            .rules
            .terrain
            .as_ref()
            .zip(index)
            .map_or(&plain, |(terrain, index)| &terrain.kinds()[index]);
        let passed =
            problem.rules.binding.passing_kinds.iter().map(|passing| index.map(|index| passing[index]));
        let name = kind.ground_name().map(str::to_owned);
        (name, kind.piece.clone(), kind.cost, kind.value, passed.collect::<Vec<_>>())
    };
    let mut compared = rustc_hash::FxHashSet::default();
    let kinds = one.board.geometry.cells().map(|cell| (index(one, cell), index(other, cell)));
    kinds.filter(|&pair| compared.insert(pair)).all(|pair| traits(one, pair.0) == traits(other, pair.1))
}

fn all_pairs<T>(one: &[T], other: &[T], mut are_same: impl FnMut(&T, &T) -> bool) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| are_same(one, other))
}

use std::cell::Cell;

use proptest::prelude::*;

use super::*;
use crate::driver::compile_one;
use crate::engine::machine::Purpose;
use crate::engine::mixtures;
use crate::engine::solve::corridor::Corridor;
use crate::language::options::Options;
use crate::model::rules::Cost;

/// Holds the answer, the cost alone and the number of best routes to those of a search of every state.
/// Returns whether there is a route, and it took fewer states.
fn agrees(source: &str, patience: u64) -> bool {
    let Ok(puzzle) = compile_one(source, &Options::default()) else { return false };
    let solve = |problem, is_whole: bool| {
        let budget = Budget { states: if is_whole { 6000 } else { usize::MAX }, ..Budget::default() };
        let corridor = |read: &dyn Fn(Corridor) -> String| {
            let purpose = if is_whole { Purpose::Everything } else { Purpose::Routes };
            let mut machine = Machine::new(problem, purpose, &budget)?;
            let settled = match is_whole {
                true => kernel::search(&mut machine, Quest::Routes, &budget)?,
                false => search(&mut machine, Quest::Routes, patience, &budget)?,
            };
            let states = settled.reached(|_| true).count();
            Ok::<_, GaveUp>((Corridor::of(&mut machine, settled, &budget)?.map(read), states))
        };
        let (answer, states) = corridor(&|it| {
            let answer = it.answer();
            let steps = Cost::whole(answer.route.steps().len() as u64);
            assert!(puzzle.problem.rules.has_costs() || answer.route.cost() == steps, "{source}");
            format!("{answer:?}")
        })?;
        Ok::<_, GaveUp>(((answer, corridor(&|it| format!("{:?}", it.count(&budget)))?.0), states))
    };
    let Ok((expected, all_states)) = solve(&puzzle.problem, true) else { return false };
    let simplified = puzzle.problem.simplified();
    let (found, states) = solve(&simplified, false).unwrap_or_else(|cause| panic!("{cause:?} in {source}"));
    assert_eq!(found, expected, "{source}");
    let cost = |problem, purpose, quest, patience| {
        let budget = Budget::default();
        let mut machine = Machine::new(problem, purpose, &budget)?;
        match patience {
            Some(patience) => search(&mut machine, quest, patience, &budget),
            None => kernel::search(&mut machine, quest, &budget),
        }
        .map(|settled| settled.least_cost())
    };
    if !simplified.rules.is_euclidean() {
        let expected = cost(&puzzle.problem, Purpose::Everything, Quest::Routes, None);
        assert_eq!(
            cost(&simplified, Purpose::Routes, Quest::LeastCost, Some(patience)),
            expected,
            "{source}"
        );
    }
    found.0.is_some() && states < all_states
}

/// Mixes each of the `features` with any others, and expects savings in so many of the puzzles.
fn saves(features: &'static [(&str, &str)], cases: u32, savings: usize) {
    let saved = Cell::new(0);
    proptest!(crate::seeded(cases), |(source in mixtures::source(features), patience in 0..2_u64)| {
        saved.update(|saved| saved + usize::from(agrees(&source, patience)));
    });
    assert!(saved.get() >= savings, "it saved states in only {saved:?} puzzles");
}

#[test]
fn any_mixture_keeps_its_routes() {
    saves(mixtures::FEATURES, 500, 30);
}

#[test]
fn skipping_the_floor_and_bounding_a_tour_keep_the_routes() {
    const FEATURES: &[(&str, &str)] = &[
        ("rules { take coin; finish when count(coin) = 0 }", "OOOOO"),
        ("rules { take coin when move is not up; finish when count(coin) = 0 and here.row >= 0 }", "OOOO"),
        ("legend { A = key, C = key, D = key, E = key }\ngoal keys", "AACDE"),
        (
            "legend { A = floor one, C = floor two, D = floor three }
            rules { counter a = 0; counter b = 0; counter c = 0; set a = 1 - a when to is one; set b = 1 - b when to is two
            set c = if to is three then a else c; finish when a + 2 * b + 4 * c = 6 }",
            "ACD",
        ),
    ];
    saves(FEATURES, 400, 60);
}

#[test]
fn dropping_beaten_states_keeps_the_routes() {
    const FEATURES: &[(&str, &str)] = &[
        ("rules { counter tank = 12; set tank = if to is mud then 12 else tank - 1 }", "m"),
        ("rules { counter picks = 4; break; set picks = picks - 1 when to is wall }", "####"),
        ("rules { counter wet = 0; set wet = wet + 1 when to is water; lose when wet > 3 }", "www"),
        ("rules { counter gold = 0; set gold = min(4, gold + to.value); finish when gold >= 4 }", "m"),
        ("rules { spread fire when here is not water }", "Fwwz"),
    ];
    saves(FEATURES, 400, 60);
}

#[test]
fn bounding_the_pushes_keeps_the_routes() {
    const FEATURES: &[(&str, &str)] = &[
        ("goal anywhere\nrules { push box; finish when all box on target }", "BBTTTTT"),
        ("rules { push box when move is not up; finish when all box on target|edge }", "BBT"),
        ("rules { push box 2; finish when all box on target }", "BBTTTTTT"),
    ];
    saves(FEATURES, 400, 15);
}

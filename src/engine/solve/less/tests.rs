use std::cell::Cell;

use proptest::prelude::*;

use super::*;
use crate::driver::compile_one;
use crate::engine::machine::Purpose;
use crate::engine::mixtures;
use crate::engine::solve::Answer;
use crate::engine::solve::corridor::Corridor;
use crate::engine::space::Route;
use crate::language::options::Options;
use crate::model::problem::Problem;
use crate::model::rules::Cost;

/// The answer, the number of best routes, and the states that they take. It holds the cost alone to them.
/// Without a patience, it searches every state.
fn solve(problem: &Problem, patience: Option<u64>) -> Result<(Option<Answer>, String, usize), GaveUp> {
    let budget = Budget { states: patience.map_or(6000, |_| usize::MAX), ..Budget::default() };
    let settle = |quest| {
        let purpose = patience.map_or(Purpose::Everything, |_| Purpose::Routes);
        let mut machine = Machine::new(problem, purpose, &budget)?;
        let settled = match patience {
            Some(patience) => search(&mut machine, quest, patience, &budget),
            None => kernel::search(&mut machine, Quest::Routes, &budget),
        };
        Ok::<_, GaveUp>((settled?, machine))
    };
    let (settled, mut machine) = settle(Quest::Routes)?;
    let states = settled.reached(|_| true).count();
    let answer = Corridor::of(&mut machine, settled, &budget)?.map(Corridor::answer);
    let (settled, mut machine) = settle(Quest::Routes)?;
    let count = Corridor::of(&mut machine, settled, &budget)?.map(|it| it.count(&budget));
    if !problem.rules.is_euclidean() {
        let (route, cost) = (answer.as_ref().map(|it| &it.route), settle(Quest::LeastCost)?.0.least_cost());
        assert_eq!(cost, route.map(Route::cost));
        assert!(problem.rules.has_costs() || cost == route.map(|it| Cost::whole(it.steps().len() as u64)));
    }
    Ok((answer, format!("{count:?}"), states))
}

/// Mixes each of the `features` with any others, and expects savings in so many of the puzzles.
fn saves(features: &'static [(&str, &str)], cases: u32, savings: usize) {
    let saved = Cell::new(0);
    proptest!(crate::seeded(cases), |(source in mixtures::source(features), patience in 0..2_u64)| {
        if let Ok(puzzle) = compile_one(&source, &Options::default()) && let Ok(whole) = solve(&puzzle.problem, None) {
            let (answer, count, states) = solve(&puzzle.problem.simplified(), Some(patience)).unwrap();
            prop_assert_eq!((&answer, count), (&whole.0, whole.1));
            saved.update(|saved| saved + usize::from(answer.is_some() && states < whole.2));
        }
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

#[test]
fn bounding_the_glides_keeps_the_routes() {
    let saved = Cell::new(0);
    let symbols = Just(Vec::from_iter("Rbbt###..................".chars())).prop_shuffle();
    let more = ["", "wrap", "rules { cost 2 + distance }", "rules { forbid mover is red and move is up }"];
    proptest!(crate::seeded(60), |(symbols in symbols, more in proptest::sample::select(more.to_vec()))| {
        let rows: Vec<_> = symbols.chunks(5).map(String::from_iter).collect();
        let source = format!("use ricochet\ngrid {{\n{}\n}}\n{more}", rows.join("\n"));
        let problem = compile_one(&source, &Options::default()).unwrap().problem;
        let (whole, less) = (solve(&problem, None).unwrap(), solve(&problem, Some(0)).unwrap());
        prop_assert_eq!((&less.0, less.1), (&whole.0, whole.1), "{}", source);
        saved.update(|saved| saved + usize::from(less.2 < whole.2));
    });
    assert!(saved.get() >= 10, "it saved states in only {saved:?} puzzles");
}

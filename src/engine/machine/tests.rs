use proptest::prelude::*;

use super::*;
use crate::driver::compile_one;
use crate::driver::generate::{Algorithm, Recipe};
use crate::engine::mixtures;
use crate::engine::space::Obstacle;
use crate::language::options::Options;
use crate::model::board::Tiling;

/// Holds the moves of the first states to what the space says of each, and returns how many came from the table.
fn agrees(source: &str) -> usize {
    let Ok(puzzle) = compile_one(source, &Options::default()) else { return 0 };
    let problem = puzzle.problem.simplified();
    let mut machine = Machine::new(&problem, Purpose::Everything, &Budget::default()).unwrap();
    let (mut nodes, mut moves): (IndexSet<_>, _) = (machine.starts().into_iter().collect(), Moves::default());
    let mut from_table = 0;
    for index in 0..400 {
        let Some(&node) = nodes.get_index(index) else { break };
        machine.list(&[Visit { node, ..Visit::default() }], &mut moves);
        let from = machine.state(node);
        assert_eq!(machine.space.is_finished(from) == Ok(true), moves.ends == [0], "{source}");
        if moves.fault.is_some() || !moves.ends.is_empty() {
            continue;
        }
        let mut expected = Vec::new();
        for step in machine.space.steps_from(from) {
            match machine.space.advance(from, step) {
                Ok((to, cost)) => expected.push((step, to, cost)),
                Err(obstacle) => assert!(!matches!(obstacle, Obstacle::Fault(_)), "{source}"),
            }
        }
        let made = |next: &Move| (next.step(), machine.state(next.to), machine.prices[next.price as usize]);
        assert_eq!(moves.all().iter().map(made).collect::<Vec<_>>(), expected, "from {from:?} in {source}");
        let sources = if index % 16 == 0 { machine.sources() } else { Vec::new() };
        for next in moves.all().iter().filter(|next| next.is_in_table() && index % 16 == 0) {
            let mut prices = Vec::new();
            machine.moves_into(
                next.to,
                &sources,
                |from| (from == node).then_some(()),
                |(), price| prices.push(price),
            );
            assert!(prices.contains(&next.price), "no way back to {from:?} in {source}");
        }
        from_table += moves.all().iter().filter(|next| next.is_in_table()).count();
        nodes.extend(moves.all().iter().map(|next| next.to));
    }
    from_table
}

#[test]
fn its_moves_are_those_of_the_space() {
    let reached = std::cell::Cell::new(0);
    proptest!(crate::seeded(1500), |(source in mixtures::source(mixtures::FEATURES))| {
        reached.update(|reached| reached + usize::from(agrees(&source) > 20));
    });
    assert!(reached.get() > 400, "the table had a say in only {reached:?} puzzles");
}

#[test]
fn agrees_on_every_board_that_is_generated() {
    for (seed, board) in
        (0..64).zip([Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Round].into_iter().cycle())
    {
        let (thin, levels, side) = (seed & 4 == 0, (seed & 8 == 0).then_some(2), 5 + seed as usize % 13);
        let algorithm = if thin { Algorithm::Backtracker } else { Algorithm::Scatter };
        let recipe = Recipe {
            board,
            seed,
            thin,
            levels,
            algorithm,
            loops: 20,
            walls: 12,
            size: Some((side, side)),
            ..Recipe::default()
        };
        let source = crate::generate(&recipe).unwrap();
        assert!(agrees(&source) > 0, "{source}");
    }
}

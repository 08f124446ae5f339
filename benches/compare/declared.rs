//! Puzzles with rules, against `benches/peers/rules.cpp`.

use std::path::PathBuf;

use crate::invocation;
use crate::measure::Bench;
use crate::sections::{Race, printing_the_cost};
use crate::workloads::Grid;

const NUMBERS: &str = "legend { numbers = cost }";
const TURNS: &str = "rules { facing right; forbid turn is back; cost 1001 when turn is left|right }";
const CRUCIBLE: &str = "legend { numbers = cost }
rules {
  facing right
  counter run = 0
  set run = if turn is none then run + 1 else 1
  forbid turn is back or turn is none and run = 3
}";
const BREAKING: &str = "rules { counter charges = 5; break; set charges = charges - 1 when to is wall }";

pub fn costs(side: usize) -> String {
    Grid::numbers(side).declared(NUMBERS)
}

pub fn breaking(side: usize) -> String {
    Grid::scattered(side, 33).declared(BREAKING)
}

fn keys() -> String {
    Grid::braided(301).with_marks(b"abcdefgh").declared("legend { a..h = key }\ngoal keys")
}

fn fire() -> String {
    let mut grid = Grid::scattered(2000, 20);
    (grid.cells[0], grid.cells[20 * 2000 + 20]) = (b'F', b'S');
    grid.declared("legend { F = floor fire }\nrules { spread fire }")
}

pub fn puzzles(bench: &Bench) -> impl Iterator<Item = (&'static str, &'static str, PathBuf)> {
    type Make = fn() -> String;
    let puzzles: [(_, _, Make); 8] = [
        ("2000², costs 1 to 9", "costs", || costs(2000)),
        ("2000², 25% walls, √2 diagonals", "octile", || {
            Grid::scattered(2000, 25).declared("diagonals\nrules { euclidean }")
        }),
        ("2001² braided, a turn costs 1,000", "turns", || Grid::braided(2001).declared(TURNS)),
        ("600², costs, at most three moves in a line", "crucible", || Grid::numbers(600).declared(CRUCIBLE)),
        ("4000², 33% walls, diagonals that cut corners", "diagonals", || {
            Grid::scattered(4000, 33).declared("diagonals cut-corners")
        }),
        ("1000², 33% walls, break five", "breaking", || breaking(1000)),
        ("301² braided, eight keys and a goal", "keys", keys),
        ("2000², 20% walls, a fire behind the walker", "fire", fire),
    ];
    puzzles.into_iter().map(|(description, name, source)| (description, name, bench.file(name, &source())))
}

/// These eight, and the nine with other moves, boards and pieces.
pub fn section(bench: &Bench) {
    let ([rules, boards], mut race) =
        (["rules", "boards"].map(|peer| bench.compiled(peer, &[])), Race::new(bench));
    let nine = crate::nine::puzzles(bench).map(|puzzle| (puzzle, &boards));
    for ((description, name, file), peer) in puzzles(bench).map(|puzzle| (puzzle, &rules)).chain(nine) {
        race.run(description, printing_the_cost(&file), invocation![peer, name, &file]);
    }
    race.finish();
}

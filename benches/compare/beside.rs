//! Five more puzzles against `benches/peers/beside.cpp`, and random mixtures against `benches/peers/mixture.cpp`.

use std::collections::HashSet;

use rand_pcg::Pcg32;

use crate::invocation;
use crate::measure::Bench;
use crate::sections::{Race, printing_the_cost};
use crate::workloads::{Grid, below};

const CHASERS: &str = "legend { W = floor with wolf, B = floor with bear }
rules {
  move wolf toward column, toward row
  move bear toward row, toward column
  lose when here has wolf|bear
}";

/// The chasers begin in far corners, so that the walker is not caught at once.
fn chased() -> Grid {
    let mut grid = Grid::braided(25);
    (grid.cells[24], grid.cells[24 * 25]) = (b'W', b'B');
    grid
}

pub fn section(bench: &Bench) {
    type Make = fn() -> String;
    let puzzles: [(_, _, Make); 6] = [
        ("hexagons with costs 1 to 9, 1500²", "hexagons", || {
            Grid::numbers(1500).declared("board hex\nlegend { numbers = cost }")
        }),
        ("costs 1 to 9 and a pair of portals, 1500²", "portals", || {
            Grid::numbers(1500).with_marks(b"PP").declared("legend { numbers = cost, P = portal }")
        }),
        ("a number maze, 2000²", "numbers", || Grid::numbers(2000).declared("use number-maze")),
        ("a rook, 400², 10% walls", "rook", || {
            Grid::scattered(400, 10).declared("rules { stride 1..max(rows, cols); forbid not clear }")
        }),
        ("two chasers, the goal walled in, 25² braided", "chasers", || {
            chased().walled_in().declared(CHASERS)
        }),
        ("the same with the goal open", "chasers", || chased().declared(CHASERS)),
    ];
    let (peer, mut race) = (bench.compiled("beside", &[]), Race::new(bench));
    for (description, name, source) in puzzles {
        let file = bench.file(description, &source());
        race.run(description, printing_the_cost(&file), invocation![&peer, name, &file]);
    }
    race.finish();
}

/// Each rule with its statements, the symbols that it strews by percent, and those that it places. The peer has them in this order.
type Rule = (&'static str, &'static str, &'static [(u8, usize)], &'static [u8]);

const RULES: [Rule; 15] = [
    ("hexagons", "board hex", &[], b""),
    ("joined sides", "wrap across", &[], b""),
    ("diagonals", "diagonals cut-corners", &[], b""),
    ("leaps", "rules { leap 0 2 }", &[], b""),
    ("mud", "legend { m = floor cost 4 }", &[(b'm', 20)], b""),
    ("a toll", "rules { cost to.cost + 1 when move is right }", &[], b""),
    ("dear turns", "rules { cost to.cost + 2 when turn is not none }", &[], b""),
    ("no left turn", "rules { forbid turn is left }", &[], b""),
    ("ice", "legend { _ = floor ice }\nrules { slide when to is ice }", &[(b'_', 25)], b""),
    ("two keys", "legend { a..b = key, A..B = door }", &[(b'A', 1), (b'B', 1)], b"ab"),
    ("two charges", "rules { counter n = 2; break; set n = n - 1 when to is wall }", &[], b""),
    ("portals", "legend { P = portal }", &[], b"PP"),
    ("arrows", "legend { > = oneway right }", &[(b'>', 3)], b""),
    (
        "a lever",
        "legend { l = floor lever, g = floor gate }
rules { counter on = 0; set on = 1 - on when to is lever; wall when here is gate and on = 0 }",
        &[(b'g', 3)],
        b"l",
    ),
    ("every seventh row", "rules { forbid move is right and to.row % 7 = 3 }", &[], b""),
];

/// Three rules each, as a seed picks them. Hexagons go with none of the three after them.
pub fn mixtures(bench: &Bench) {
    let (mut random, mut race) = (Pcg32::new(7, 1), Race::new(bench));
    let picks =
        std::iter::repeat_with(|| (0..3).fold(0_u32, |bits, _| bits | 1 << below(&mut random, RULES.len())));
    let mut seen = HashSet::new();
    let is_fit =
        |&bits: &u32| bits.count_ones() == 3 && (bits & 1 == 0 || bits & 0b1110 == 0) && seen.insert(bits);
    for bits in picks.filter(is_fit).take(10) {
        let rules =
            || RULES.iter().enumerate().filter(|(index, _)| bits >> index & 1 != 0).map(|(_, rule)| rule);
        let description = rules().map(|rule| rule.0).collect::<Vec<_>>().join(", ");
        let shares: Vec<_> = rules().flat_map(|rule| rule.2).copied().chain([(b'#', 20)]).collect();
        let marks: Vec<_> = rules().flat_map(|rule| rule.3).copied().collect();
        let statements: String = rules().flat_map(|rule| [rule.1, "\n"]).collect();
        let source = Grid::sprinkled(1000, 1000, &shares).with_marks(&marks).declared(&statements);
        let (file, peer) =
            (bench.file(&description, &source), bench.compiled("mixture", &[&format!("-DRULES={bits}")]));
        race.run(&description, printing_the_cost(&file), invocation![&peer, &file]);
    }
    race.finish();
}

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::driver::compile_one;
use crate::driver::generate::{Algorithm, Recipe};
use crate::engine::solve::best::Best;
use crate::engine::solve::states::Ways;
use crate::engine::solve::written;
use crate::engine::space::Moves;
use crate::language::options::Options;
use crate::model::board::Tiling;

const LEGEND: &str = "legend { k = key, K = door, P = portal, > = oneway right, ~ = outside, F = floor fire, _ = floor ice
    m = floor mud value 1, o = floor with coin, $ = floor with box, t = floor target, M = floor with beast, ^ = stairs }";
const BOARDS: [&str; 7] = ["", "", "", "board hex", "board triangle", "wrap", "wrap across"];
/// Each with the symbols that it needs on the board. Capitals are placed as they stand, and the others are strewn.
const FEATURES: [(&str, &str); 34] = [
    ("", "kK"),
    ("", "PP"),
    ("", ">~"),
    ("", "^^^"),
    ("diagonals", ""),
    ("diagonals cut-corners", ""),
    ("goal keys", "k"),
    ("goal edge", ""),
    ("start edge", ""),
    ("prefer RULD", ""),
    ("rules { leap 1 2 }", ""),
    ("rules { leap 0 3; forbid move is up }", ""),
    ("rules { action wait }", ""),
    ("rules { slide when to is ice }", "____"),
    ("rules { slide when to is ice|goal }", "__"),
    ("rules { spread fire }", "F"),
    ("rules { facing up; forbid turn is left }", ""),
    ("rules { forbid last is down and to is mud }", "mm"),
    ("rules { counter bombs = 2; break; set bombs = bombs - 1 when to is wall }", ""),
    ("rules { counter fuel = 9; set fuel = if to is mud then 9 else fuel - 1 }", "m"),
    ("rules { forbid to.value > from.value and not first }", "m"),
    ("rules { forbid move is right and to.row % 3 = 1 }", ""),
    ("rules { forbid from.col % 4 = 2 and move is down or (to.row + to.col) % 7 = 0 }", ""),
    ("rules { forbid to.row < 0; cost 4 when to.col > cols; forbid to.row > from.row + 1 }", ""),
    ("rules { lose when 12 / (here.col - 5) = 4 }", ""),
    ("rules { counter n = 0; set n = 1 - n; wall when n = 1 and here is mud }", "mm"),
    ("rules { take coin; finish when count(coin) = 0 }", "OO"),
    ("rules { forbid to has coin }", "o"),
    ("rules { push box; finish when all box on target }", "Btt"),
    ("rules { push box }", "B"),
    ("rules { move beast toward column, toward row; lose when here has beast }", "M"),
    (
        "rules { move beast toward row when to is not goal; move beast toward column, up; forbid to has beast }",
        "M",
    ),
    ("rules { move beast mirrored; lose when here has beast }", "M"),
    ("rules { move beast toward column; lose when here has beast }", "MM"),
];

fn source() -> impl Strategy<Value = String> {
    let side = || prop_oneof![3 => 1..7_usize, 2 => 12..20_usize];
    (
        side(),
        side(),
        select(&[1, 1, 1, 2][..]),
        select(&BOARDS[..]),
        any::<[bool; 2]>(),
        subsequence(&FEATURES[..], 0..4),
    )
        .prop_flat_map(|(rows, cols, levels, board, may_be_thin, features)| {
            let (cols, is_thin) = (cols.max(3), may_be_thin == [true; 2] && !board.contains("board"));
            let (placed, strewn): (String, String) = features
                .iter()
                .flat_map(|feature| feature.1.chars())
                .partition(|symbol| "PFOBM".contains(*symbol));
            let (symbol, cells) =
                (select(format!(".........##{strewn}").chars().collect::<Vec<_>>()), rows * cols * levels);
            let walls = prop::array::uniform2(prop::bool::weighted(0.2));
            (prop::collection::vec((symbol, walls), cells), prop::collection::vec(0..cells, placed.len() + 2))
                .prop_map(move |(mut cells, places)| {
                    let placed = placed.replace('O', "o").replace('B', "$") + "GS";
                    for (at, symbol) in places.into_iter().zip(placed.chars()) {
                        cells[at].0 = symbol;
                    }
                    let top = if is_thin { "+-".repeat(cols) + "+" } else { String::new() };
                    let level = |cells: &[_]| {
                        format!(
                            "{} {{\n{top}\n{}}}\n",
                            if levels > 1 { "level" } else { "grid" },
                            cells.chunks(cols).map(|row| written(row, is_thin)).collect::<String>()
                        )
                    };
                    let statements: Vec<_> = features.iter().map(|feature| feature.0).collect();
                    format!(
                        "{LEGEND}\n{board}\n{}{}",
                        cells.chunks(rows * cols).map(level).collect::<String>(),
                        statements.join("\n")
                    )
                })
        })
}

/// Holds the search, with the rules that it drops and folds and the pushes that it prunes, to the general one without all that.
/// Returns whether the sweep found a route.
fn agrees(source: &str) -> bool {
    let budget = Budget { states: 8000, ..Budget::default() };
    let Ok(puzzle) = compile_one(source, &Options::default()) else { return false };
    let expected = Best::find(Moves::for_cheapest_first(&puzzle.problem), Ways::First, &budget)
        .map(|best| best.map(Best::answer));
    let prunes = source.contains("all box");
    if !matches!(expected, Err(GaveUp::States { .. })) && (expected.is_ok() || !prunes) {
        assert_eq!(crate::engine::solve::answer(&puzzle.problem, &budget), expected, "{source}");
    }
    matches!(answer(&puzzle.problem.folded(), &budget), Ok(Ok(Some(_))))
}

#[test]
fn agrees_with_the_general_search() {
    let found = std::cell::Cell::new(0);
    proptest!(crate::seeded(1500), |(source in source())| found.update(|found| found + usize::from(agrees(&source))));
    assert!(found.get() > 300, "it found only {found:?} routes");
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
        assert!(agrees(&source), "{source}");
    }
}

#[test]
fn a_rule_is_dropped_only_if_it_can_neither_apply_nor_fail() {
    let is_dropped = |rule: &str| {
        let problem = compile_one(&format!("grid {{ S..G }}\nrules {{ {rule} }}"), &Options::default())
            .unwrap()
            .problem;
        problem.without_idle_rules().folded().without_idle_rules().is_plain()
    };
    for rule in [
        "forbid to.row < 0",
        "forbid move is up and to.row + from.col > 3",
        "cost 9 when to.col * to.col = 5",
        "finish when here.col >= 0",
    ] {
        assert!(is_dropped(rule), "{rule}");
    }
    for rule in
        ["forbid to.col > 2", "forbid 1 / (to.col - 2) > 5", "forbid to.col * 9223372036854775807 < 0"]
    {
        assert!(!is_dropped(rule), "{rule}");
    }
}

#[test]
fn a_box_is_not_pushed_where_it_would_be_stuck() {
    let rows = ["@-----", "-$--$-", "------", "--..--", "------"].join("\n");
    let problem =
        compile_one(&format!("use sokoban\ngrid {{\n{rows}\n}}"), &Options::default()).unwrap().problem;
    let [whole, pruned, swept] = [(); 3].map(|()| Budget::default());
    Best::find(Moves::for_cheapest_first(&problem), Ways::First, &whole).unwrap();
    Best::find(Moves::for_best_routes(&problem), Ways::First, &pruned).unwrap();
    answer(&problem, &swept).unwrap().unwrap();
    assert!(2 * pruned.tally.states() < whole.tally.states());
    assert_eq!(swept.tally.states(), pruned.tally.states());
}

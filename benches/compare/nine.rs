//! Puzzles with other moves, boards and pieces, against `benches/peers/boards.cpp`.

use std::path::PathBuf;

use crate::invocation;
use crate::measure::{Bench, MAZEC};
use crate::sections::{header, printing_the_cost};
use crate::workloads::Grid;

/// Without pruning, a search meets about four million states.
const WAREHOUSE: &str = "\
##########
#--------#
#-$--#$--#
#--##--.-#
#-.-$--#-#
#--#-.-$-#
#--------#
#@------.#
##########
";

pub fn hexagons(side: usize) -> String {
    Grid::sprinkled(side, side, &[(b'#', 40)]).declared("board hex")
}

pub fn levels(side: usize) -> String {
    let grid = Grid::sprinkled(side * side, side, &[(b'#', 33)]);
    let (rows, last): (Vec<_>, _) = (grid.rows().collect(), side - 1);
    let levels: String =
        rows.chunks(side).map(|rows| format!("level {{\n{}\n}}\n", rows.join("\n"))).collect();
    format!("start (0, 0, 0)\ngoal ({last}, {last}, {last})\n{levels}")
}

pub fn coins(side: usize) -> String {
    Grid::braided(side).with_marks(&[b'o'; 11]).declared("use coins")
}

pub fn theseus(side: usize) -> String {
    Grid::braided(side).with_marks(b"M").walled_in().declared("use theseus")
}

pub fn puzzles(bench: &Bench) -> impl Iterator<Item = (&'static str, &'static str, PathBuf)> {
    type Make = fn() -> String;
    let puzzles: [(_, _, Make); 9] = [
        ("a knight, 2000², 33% walls", "knight", || {
            Grid::sprinkled(2000, 2000, &[(b'#', 33)]).declared("use knight")
        }),
        ("two pairs of portals, 3001² braided", "portals", || {
            Grid::braided(3001).with_marks(b"PPQQ").declared("legend { P = portal, Q = portal }")
        }),
        ("a rule that reads the row, 3000², 25% walls", "rows", || {
            Grid::sprinkled(3000, 3000, &[(b'#', 25)])
                .declared("rules { forbid move is right and to.row % 7 = 3 }")
        }),
        ("ice, 2000², 17% walls and 50% ice", "ice", || {
            Grid::sprinkled(2000, 2000, &[(b'#', 17), (b'_', 50)]).declared("use ice")
        }),
        ("hexagons, 3000², 40% walls", "hexagons", || hexagons(3000)),
        ("200 levels of 200², 33% walls", "levels", || levels(200)),
        ("eleven coins, 101² braided", "coins", || coins(101)),
        ("Theseus with no way out, 121² braided", "theseus", || theseus(121)),
        ("Sokoban, four boxes", "sokoban", || format!("use sokoban\ngrid {{\n{WAREHOUSE}}}\n")),
    ];
    puzzles.into_iter().map(|(description, name, source)| (description, name, bench.file(name, &source())))
}

/// The whole answer and the measures that search, on each benchmarked puzzle.
pub fn measures(bench: &Bench) {
    // No route meets this, and no bound can tell, so the search takes up every state.
    const ENDLESS: &str = "goal anywhere\nrules { counter never = 0; finish when never * never = 2 }\n";
    let forms = ["json", "farthest", "difficulty", "traps", "best-routes"];
    header(&[&["times as long as all the states", "their ms"][..], &forms].concat());
    for (description, _, file) in crate::declared::puzzles(bench).chain(puzzles(bench)) {
        let source = std::fs::read_to_string(&file).unwrap();
        let without_goal = source.lines().filter(|line| !line.starts_with("goal ("));
        let endless = bench.file("endless", &without_goal.chain([ENDLESS]).collect::<Vec<_>>().join("\n"));
        // A search that gives up says so in the output.
        let printing = |form| {
            invocation!["sh", "-c", r#""$0" run "$1" --print $2 --allow-unsolvable 2>&1"#, MAZEC, &file, form]
        };
        let [all] = bench.compare(&[printing_the_cost(&endless)]);
        let ratios = bench.compare(&forms.map(printing)).map(|run| {
            let has_given_up = String::from_utf8_lossy(&run.output).contains("limit-exceeded");
            if has_given_up { "gives up".to_owned() } else { format!("{:.1}×", run.millis / all.millis) }
        });
        println!("| {description} | {:.0} | {} |", all.millis, ratios.join(" | "));
    }
}

/// Each benchmarked puzzle, as it is and with one more rule that never applies.
pub fn idle_rule(bench: &Bench) {
    header(&["with `forbid to.row < 0`", "before ms", "after ms", "times as long"]);
    let plain = [("a perfect maze, 4001²", "plain", bench.file("plain", &Grid::perfect(4001).declared("")))];
    for (description, _, file) in
        plain.into_iter().chain(crate::declared::puzzles(bench)).chain(puzzles(bench))
    {
        let ruled =
            bench.file("idle", &(std::fs::read_to_string(&file).unwrap() + "rules { forbid to.row < 0 }\n"));
        let [before, after] = bench.compare(&[printing_the_cost(&file), printing_the_cost(&ruled)]);
        assert!(before.output == after.output, "the answers for {description} differ");
        println!(
            "| {description} | {:.0} | {:.0} | {:.1}× |",
            before.millis,
            after.millis,
            after.millis / before.millis
        );
    }
}

/// Searches that end without a route.
pub fn failing(bench: &Bench) {
    let rules: String = (0..12).map(|rule| format!("forbid move is up and to.row % 97 = {rule}\n")).collect();
    let walled_in = |grid: Grid, statements: &str| grid.walled_in().declared(statements);
    header(&["no route", "search ms", "explained ms", "times as long"]);
    for (description, source) in [
        (
            "one rule, 3000²",
            walled_in(
                Grid::sprinkled(3000, 3000, &[(b'#', 25)]),
                "rules { forbid move is right and to.row % 7 = 3 }",
            ),
        ),
        (
            "twelve rules, 3000²",
            walled_in(Grid::sprinkled(3000, 3000, &[(b'#', 25)]), &format!("rules {{\n{rules}}}")),
        ),
        ("Theseus, 121²", theseus(121)),
        ("no rule, 4001²", Grid::perfect(4001).cut().declared("")),
    ] {
        let file = bench.file("failing", &source);
        let [search, explained] = bench
            .compare(&[printing_the_cost(&file), invocation![MAZEC, "check", &file, "--format", "short"]]);
        println!(
            "| {description} | {:.0} | {:.0} | {:.1}× |",
            search.millis,
            explained.millis,
            explained.millis / search.millis
        );
    }
}

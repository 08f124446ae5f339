//! Puzzles with other moves, boards and pieces, against `benches/peers/boards.cpp`.

use std::path::{Path, PathBuf};

use crate::invocation;
use crate::measure::{Bench, Invocation, MAZEC, geometric_mean};
use crate::sections::header;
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
    let mut grid = Grid::braided(side).with_marks(b"M");
    (grid.cells[side * side - 2], grid.cells[side * side - 1 - side]) = (b'#', b'#');
    grid.declared("use theseus")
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

pub fn printing_the_cost(file: &Path) -> Invocation {
    invocation![MAZEC, "run", file, "--print", "cost", "--allow-unsolvable"]
}

pub fn section(bench: &Bench) {
    let peer = bench.compiled("boards");
    header(&["puzzle", "mazec ms", "C++ ms", "ratio", "mazec MiB", "C++ MiB"]);
    let ratios = puzzles(bench).map(|(description, name, file)| {
        let [ours, theirs] = bench.compare(&[printing_the_cost(&file), invocation![&peer, name, &file]]);
        assert!(ours.output == theirs.output, "the answers for {name} differ");
        let ratio = theirs.millis / ours.millis;
        println!(
            "| {description} | {:.0} | {:.0} | {ratio:.1}× | {:.0} | {:.0} |",
            ours.millis, theirs.millis, ours.mebibytes, theirs.mebibytes
        );
        ratio
    });
    println!("| geometric mean | | | {:.1}× | | |", geometric_mean(&ratios.collect::<Vec<_>>()));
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
    let walled_in = |mut grid: Grid, statements: &str| {
        let last = grid.cells.len() - 1;
        (grid.cells[last - 1], grid.cells[last - grid.side]) = (b'#', b'#');
        grid.declared(statements)
    };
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
    let [spent] = bench.compare(&[invocation![
        MAZEC,
        "check",
        bench.file("26 keys", &crate::workloads::keys_in_pockets(13)),
        "--format",
        "short"
    ]]);
    assert!(String::from_utf8_lossy(&spent.output).contains("limit-exceeded"));
    println!();
    header(&["3×27", "ms", "MiB"]);
    println!("| giving up on 26 keys | {:.0} | {:.0} |", spent.millis, spent.mebibytes);
}

//! The comparisons. Each checks that the answers agree, and prints a Markdown table.

use std::path::{Path, PathBuf};

use crate::measure::{Bench, MAZEC, peer_source};
use crate::workloads::{self, Grid};
use crate::{invocation, pathfinding_peer};

const SIDE: usize = 4001;
const MOVES: usize = 10_000_000;
const ROUNDS: usize = 11;

pub fn header(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

fn six_grids(bench: &Bench) -> impl Iterator<Item = (&'static str, PathBuf)> {
    let grids: [(_, fn() -> Grid); 6] = [
        ("perfect maze", || Grid::perfect(SIDE)),
        ("the same less 5% of its walls", || Grid::braided(SIDE)),
        ("open field", || Grid::open(SIDE)),
        ("two long baffles", || Grid::baffles(SIDE)),
        ("30% random walls", || Grid::scattered(SIDE, 30)),
        ("39% random walls", || Grid::scattered(SIDE, 39)),
    ];
    grids.into_iter().map(|(name, grid)| (name, bench.file(name, &grid().packed())))
}

/// Prints one row, and returns how many times as fast mazec is.
fn against_contest(bench: &Bench, name: &str, file: &Path, kind: &str, form: &str) -> f64 {
    let programs =
        [invocation![MAZEC, "run", file, "--print", form], invocation![&bench.contest, kind, file]];
    let [ours, theirs] = bench.compare(ROUNDS, &programs);
    assert!(ours.output == theirs.output, "the answers for {name} differ");
    let ratio = theirs.millis / ours.millis;
    println!(
        "| {name} | {:.0} | {:.0} | {ratio:.1}× | {:.0} | {:.0} |",
        ours.millis, theirs.millis, ours.mebibytes, theirs.mebibytes
    );
    ratio
}

pub fn grids(bench: &Bench) {
    header(&["4001×4001", "mazec ms", "C++ ms", "ratio", "mazec MiB", "C++ MiB"]);
    let logarithms: Vec<_> = six_grids(bench)
        .map(|(name, file)| against_contest(bench, name, &file, "grid", "moves").ln())
        .collect();
    println!(
        "| geometric mean | | | {:.1}× | | |",
        (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
    );
}

pub fn libraries(bench: &Bench) {
    header(&[
        "4001×4001",
        "mazec ms",
        "`bfs` ms",
        "ratio",
        "`astar` ms",
        "ratio",
        "`bfs` MiB",
        "`astar` MiB",
    ]);
    let peer = std::env::current_exe().unwrap();
    for (name, file) in six_grids(bench) {
        let library = |algorithm| invocation![&peer, pathfinding_peer::COMMAND, algorithm, &file];
        let [ours, bfs, astar] = bench.compare(
            3,
            &[invocation![MAZEC, "run", &file, "--print", "steps"], library("bfs"), library("astar")],
        );
        assert!(ours.output == bfs.output && ours.output == astar.output, "the answers for {name} differ");
        let times =
            [&bfs, &astar].map(|peer| format!("{:.0} | {:.1}×", peer.millis, peer.millis / ours.millis));
        println!(
            "| {name} | {:.0} | {} | {:.0} | {:.0} |",
            ours.millis,
            times.join(" | "),
            bfs.mebibytes,
            astar.mebibytes
        );
    }
}

pub fn walks(bench: &Bench) {
    header(&["ten million moves", "mazec ms", "C++ ms", "ratio", "mazec MiB", "C++ MiB"]);
    for (name, log) in [("random walk", workloads::random_walk(MOVES)), ("spiral", workloads::spiral(MOVES))]
    {
        against_contest(bench, name, &bench.file(name, &log), "walk", "map");
    }
}

pub fn picture(bench: &Bench) {
    let file = bench.file("perfect maze", &Grid::perfect(SIDE).packed());
    let pictures = [bench.path("mazec.png"), bench.path("pillow.png")];
    let programs = [
        invocation![MAZEC, "render", &file, "-o", &pictures[0], "--cell", "4", "--margin", "0"],
        invocation!["python3", peer_source("pillow_walls.py"), &file, &pictures[1], "4"],
    ];
    let measured = bench.compare(5, &programs);
    assert!(walls_of(&pictures[0]) == walls_of(&pictures[1]), "the pictures' walls differ");
    header(&["perfect maze, 4 px a cell", "ms", "MiB", "file MB"]);
    for ((name, run), picture) in
        ["mazec, solved", "Pillow, walls alone"].iter().zip(&measured).zip(&pictures)
    {
        println!(
            "| {name} | {:.0} | {:.0} | {:.1} |",
            run.millis,
            run.mebibytes,
            picture.metadata().unwrap().len() as f64 / 1e6
        );
    }
    println!("| ratio | {:.1}× | | |", measured[1].millis / measured[0].millis);
}

/// Which cells of a picture at 4 px a cell are as dark as a wall.
fn walls_of(picture: &Path) -> Vec<bool> {
    let mut decoder = png::Decoder::new(std::io::BufReader::new(std::fs::File::open(picture).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut walls = Vec::new();
    for line in 0..SIDE * 4 {
        let row = reader.next_row().unwrap().unwrap();
        if line % 4 == 0 {
            walls.extend(row.data().chunks(12).map(|cell| cell.iter().all(|&channel| channel < 80)));
        }
    }
    walls
}

pub fn small(bench: &Bench) {
    let file = bench.file("small", "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n");
    let [ours, cat] = bench.compare(501, &[invocation![MAZEC, "run", &file], invocation!["cat", &file]]);
    assert!(ours.output.ends_with(b"(4, 4)\n"));
    header(&["5×5", "mazec ms", "`cat` ms", "times as long"]);
    println!("| POJ 3984 | {:.2} | {:.2} | {:.1}× |", ours.millis, cat.millis, ours.millis / cat.millis);
}

pub fn rules(bench: &Bench) {
    let file = bench.file("keys", &workloads::sixteen_keys());
    let [ours] = bench.compare(5, &[invocation![MAZEC, "run", &file, "--print", "steps"]]);
    // Into and out of each pocket but the last, and along the hall: 7 to one end and 14 back.
    assert_eq!(ours.output, b"52\n");
    header(&["with rules", "ms", "MiB"]);
    println!("| 16 keys, in any order | {:.0} | {:.0} |", ours.millis, ours.mebibytes);
}

pub fn scaling(bench: &Bench) {
    type Make = fn(usize) -> String;
    fn side(cells: usize) -> usize {
        cells.isqrt() | 1
    }
    let (steps, map) = (&["run", "--print", "steps"][..], &["run"][..]);
    let kinds: [(_, _, Make); 8] = [
        ("perfect maze", steps, |cells| Grid::perfect(side(cells)).packed()),
        ("unsolvable grid", &["run", "--allow-unsolvable"], |cells| {
            Grid::perfect(side(cells)).cut().packed()
        }),
        ("wall-removal hint", &["check", "--format", "short"], |cells| {
            Grid::perfect(side(cells)).cut().packed()
        }),
        ("one-row grid", steps, |cells| ".".repeat(cells)),
        ("comma-separated grid", steps, |cells| Grid::braided(side(cells)).with_commas()),
        ("spiral walk", map, workloads::spiral),
        ("walk with counts", map, workloads::counted_walk),
        ("many puzzles, 100 cells' worth each", steps, |cells| workloads::many_puzzles(cells / 100)),
    ];
    header(&["1.6 and 16 million", "small ms", "large ms", "time", "small MiB", "large MiB", "memory"]);
    for (name, words, make) in kinds {
        let programs = [("small", 1_600_000), ("large", 16_000_000)].map(|(size, amount)| {
            let mut program = invocation![MAZEC, words[0], bench.file(size, &make(amount))];
            program.extend(words[1..].iter().map(Into::into));
            program
        });
        let [small, large] = bench.compare(5, &programs);
        let growth = |small: f64, large: f64| format!("{small:.0} | {large:.0} | {:.1}×", large / small);
        println!(
            "| {name} | {} | {} |",
            growth(small.millis, large.millis),
            growth(small.mebibytes, large.mebibytes)
        );
    }
}

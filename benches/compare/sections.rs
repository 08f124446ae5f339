//! The comparisons. Each checks that the answers agree, and prints a Markdown table.

use std::path::{Path, PathBuf};

use crate::measure::{Bench, Invocation, MAZEC, geometric_mean, peer_source};
use crate::workloads::{self, Grid};
use crate::{declared, invocation, nine, pathfinding_peer};

const SIDE: usize = 4001;
const MOVES: usize = 10_000_000;

pub fn header(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn printing_the_cost(file: &Path) -> Invocation {
    invocation![MAZEC, "run", file, "--print", "cost", "--allow-unsolvable"]
}

/// A table of mazec against a peer in C++, a puzzle to a row.
pub struct Race<'a> {
    bench: &'a Bench,
    ratios: Vec<f64>,
}

impl<'a> Race<'a> {
    pub fn new(bench: &'a Bench) -> Self {
        header(&["puzzle", "mazec ms", "C++ ms", "ratio", "mazec MiB", "C++ MiB"]);
        Self { bench, ratios: Vec::new() }
    }

    pub fn run(&mut self, description: &str, ours: Invocation, theirs: Invocation) {
        let [ours, theirs] = self.bench.compare(&[ours, theirs]);
        assert_eq!(ours.output, theirs.output, "the answers for {description} differ");
        let ratio = theirs.millis / ours.millis;
        println!(
            "| {description} | {:.0} | {:.0} | {ratio:.1}× | {:.0} | {:.0} |",
            ours.millis, theirs.millis, ours.mebibytes, theirs.mebibytes
        );
        self.ratios.push(ratio);
    }

    pub fn finish(self) {
        println!("| geometric mean | | | {:.1}× | | |\n", geometric_mean(&self.ratios));
    }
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

pub fn grids(bench: &Bench) {
    let peer = bench.compiled("contest", &[]);
    header(&["4001×4001", "mazec ms", "C++ ms", "ratio", "one core ms", "ratio", "mazec MiB", "C++ MiB"]);
    let ratios = six_grids(bench).map(|(name, file)| {
        let ours = invocation![MAZEC, "run", &file, "--print", "moves"];
        let pinned = [invocation!["taskset", "--cpu-list", "0"], ours.clone()].concat();
        let [ours, pinned, theirs] = bench.compare(&[ours, pinned, invocation![&peer, "grid", &file]]);
        assert!(
            ours.output == theirs.output && pinned.output == theirs.output,
            "the answers for {name} differ"
        );
        let (both, one) = (theirs.millis / ours.millis, theirs.millis / pinned.millis);
        println!(
            "| {name} | {:.0} | {:.0} | {both:.1}× | {:.0} | {one:.1}× | {:.0} | {:.0} |",
            ours.millis, theirs.millis, pinned.millis, ours.mebibytes, theirs.mebibytes
        );
        (both, one)
    });
    let (both, one): (Vec<_>, Vec<_>) = ratios.unzip();
    println!("| geometric mean | | | {:.1}× | | {:.1}× | | |", geometric_mean(&both), geometric_mean(&one));
}

pub fn reading(bench: &Bench) {
    let file = bench.file("perfect maze", &Grid::perfect(SIDE).packed());
    let ours = invocation![MAZEC, "run", &file, "--print", "steps", "--start", "0,0", "--goal", "0,0"];
    let [ours, wc] = bench.compare(&[ours, invocation!["wc", "-l", &file]]);
    assert_eq!(ours.output, b"0\n");
    header(&["4001×4001", "mazec ms", "`wc -l` ms", "times as long"]);
    println!(
        "| the goal is the start | {:.1} | {:.1} | {:.1}× |",
        ours.millis,
        wc.millis,
        ours.millis / wc.millis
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
        let [ours, bfs, astar] = bench.compare(&[
            invocation![MAZEC, "run", &file, "--print", "steps"],
            library("bfs"),
            library("astar"),
        ]);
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
    let peer = bench.compiled("contest", &[]);
    for (name, log) in [("random walk", workloads::random_walk(MOVES)), ("spiral", workloads::spiral(MOVES))]
    {
        let file = bench.file(name, &log);
        let [ours, theirs] =
            bench.compare(&[invocation![MAZEC, "run", &file], invocation![&peer, "walk", &file]]);
        assert!(ours.output == theirs.output, "the maps of the {name} differ");
        println!(
            "| {name} | {:.0} | {:.0} | {:.1}× | {:.0} | {:.0} |",
            ours.millis,
            theirs.millis,
            theirs.millis / ours.millis,
            ours.mebibytes,
            theirs.mebibytes
        );
    }
}

pub fn picture(bench: &Bench) {
    let file = bench.file("perfect maze", &Grid::perfect(SIDE).packed());
    let pictures = [bench.path("mazec.png"), bench.path("pillow.png")];
    let programs = [
        invocation![MAZEC, "render", &file, "-o", &pictures[0], "--cell", "4", "--margin", "0"],
        invocation!["python3", peer_source("pillow_walls.py"), &file, &pictures[1], "4"],
    ];
    let measured = bench.compare(&programs);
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
    let file = bench.file("small", &"0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n");
    let [ours, cat] = bench.compare(&[invocation![MAZEC, "run", &file], invocation!["cat", &file]]);
    assert!(ours.output.ends_with(b"(4, 4)\n"));
    header(&["5×5", "mazec ms", "`cat` ms", "times as long"]);
    println!("| POJ 3984 | {:.2} | {:.2} | {:.1}× |", ours.millis, cat.millis, ours.millis / cat.millis);
}

pub fn scaling(bench: &Bench) {
    type Make = fn(usize) -> Vec<u8>;
    fn side(cells: usize) -> usize {
        cells.isqrt() | 1
    }
    let (steps, map) = (&["run", "--print", "steps"][..], &["run"][..]);
    let lenient = &["run", "--print", "steps", "--allow-unsolvable"][..];
    let kinds: [(_, _, Make); 18] = [
        ("perfect maze", steps, |cells| Grid::perfect(side(cells)).packed().into()),
        ("unsolvable grid", &["run", "--allow-unsolvable"], |cells| {
            Grid::perfect(side(cells)).cut().packed().into()
        }),
        ("wall-removal hint", &["check", "--format", "short"], |cells| {
            Grid::perfect(side(cells)).cut().packed().into()
        }),
        ("one-row grid", steps, |cells| ".".repeat(cells).into()),
        ("comma-separated grid", steps, |cells| Grid::braided(side(cells)).with_commas().into()),
        ("costs 1 to 9", steps, |cells| declared::costs(side(cells)).into()),
        ("a counter, to break five walls", steps, |cells| declared::breaking(side(cells)).into()),
        ("hexagons", lenient, |cells| nine::hexagons(side(cells)).into()),
        ("triangles", lenient, |cells| {
            Grid::sprinkled(side(cells), side(cells), &[(b'#', 15)]).declared("board triangle").into()
        }),
        ("rings", lenient, |cells| {
            let mut recipe = mazec::Recipe::default();
            (recipe.board, recipe.thin, recipe.size) =
                (mazec::Tiling::Round, true, Some((side(cells / 30), side(cells / 30))));
            mazec::generate(&recipe).unwrap().into()
        }),
        ("levels", lenient, |cells| nine::levels((cells as f64).cbrt() as usize).into()),
        ("joined sides", lenient, |cells| Grid::perfect(side(cells)).cut().declared("wrap across").into()),
        ("states with eleven coins", lenient, |states| nine::coins(side(states / 1075)).into()),
        ("states with a minotaur", lenient, |states| nine::theseus(side((30 * states).isqrt())).into()),
        ("reading a picture", steps, |cells| Grid::perfect(side(cells)).png()),
        ("spiral walk", map, |moves| workloads::spiral(moves).into()),
        ("walk with counts", map, |moves| workloads::counted_walk(moves).into()),
        ("many puzzles, 100 cells' worth each", steps, |cells| workloads::many_puzzles(cells / 100).into()),
    ];
    header(&["1.6 and 16 million", "small ms", "large ms", "time", "small MiB", "large MiB", "memory"]);
    for (name, words, make) in kinds {
        let programs = [("small", 1_600_000), ("large", 16_000_000)].map(|(size, amount)| {
            let mut program = invocation![MAZEC, words[0], bench.file(size, &make(amount))];
            program.extend(words[1..].iter().map(Into::into));
            program
        });
        let [small, large] = bench.compare(&programs);
        let growth = |small: f64, large: f64| format!("{small:.0} | {large:.0} | {:.1}×", large / small);
        println!(
            "| {name} | {} | {} |",
            growth(small.millis, large.millis),
            growth(small.mebibytes, large.mebibytes)
        );
    }
}

/// About a million rooms of each board.
pub fn boards(bench: &Bench) {
    header(&["a million rooms", "new ms", "run ms", "PNG ms", "PNG MiB"]);
    for (name, flag, value, size) in [
        ("hexagons", "--board", "hex", "1000x1000"),
        ("triangles", "--board", "triangle", "750x1334"),
        ("rings", "--board", "round", "600"),
        ("four levels", "--levels", "4", "500x500"),
        ("joined sides", "--wrap", "both", "1000x1000"),
    ] {
        let [new] =
            bench.compare(&[invocation![MAZEC, "new", "--thin", "--seed", "1", flag, value, "--size", size]]);
        let (file, picture) = (bench.file(name, &new.output), bench.path("board.png"));
        let programs = [
            invocation![MAZEC, "run", &file, "--print", "steps"],
            invocation![MAZEC, "render", &file, "-o", &picture],
        ];
        let [run, render] = bench.compare(&programs);
        println!(
            "| {name} | {:.0} | {:.0} | {:.0} | {:.0} |",
            new.millis, run.millis, render.millis, render.mebibytes
        );
    }
}

/// Ten puzzles to each of the orders in `examples/orders`.
pub fn inventing(bench: &Bench) {
    header(&["order", "ms", "MiB"]);
    for (name, flags) in [
        ("ice", "--size 10x10"),
        ("numbers", "--size 6x6"),
        ("minotaur", "--size 6x6 --thin"),
        ("boxes", "--size 6x6"),
    ] {
        let order = format!("{}/examples/orders/{name}.maze", env!("CARGO_MANIFEST_DIR"));
        let mut program = invocation![MAZEC, "new", "--with", order, "--count", "10", "--seed", "1"];
        program.extend(flags.split(' ').map(Into::into));
        let [made] = bench.compare(&[program]);
        println!("| {name}, `{flags}` | {:.0} | {:.0} |", made.millis, made.mebibytes);
    }
}

//! `mazec new`.

use crate::support::{mazec, only};

fn new(flags: &str) -> String {
    mazec(&format!("new {flags}"), "").ok().out
}

/// A seed is a promise to users: these mazes must never change.
#[test]
fn seeds_are_pinned() {
    let requests = [
        "--size 7x12 --seed 1",
        "--size 7x11 --seed 1 --algorithm wilson --loops 20",
        "--size 6x12 --seed 1 --algorithm scatter --walls 55",
        "--size 3x4 --seed 1 --thin --min-steps 10",
        "--size 3x4 --seed 1 --thin --algorithm scatter --walls 70",
    ];
    insta::assert_snapshot!(requests.map(new).join("\n"));
}

#[test]
fn a_maze_has_its_size_and_a_route_that_is_unique_without_loops() {
    for (seed, (rows, cols)) in [(3, 5), (4, 6), (9, 8), (16, 21)].into_iter().enumerate() {
        for flags in [
            "",
            "--thin",
            "--algorithm wilson",
            "--algorithm wilson --thin",
            "--loops 50",
            "--algorithm scatter --walls 90",
            "--algorithm scatter --thin",
        ] {
            let source = new(&format!("--size {rows}x{cols} --seed {seed} {flags}"));
            let claims = if flags.contains("loops") || flags.contains("scatter") {
                ""
            } else {
                "expect unique\nexpect connected"
            };
            let maze = only(&format!("{source}{claims}"));
            assert_eq!((maze.rows(), maze.cols()), (rows, cols));
            assert!(source.ends_with(&format!("expect steps {}\n", maze.steps().unwrap())));
            assert_eq!(mazec::format(&source).unwrap(), source);
        }
    }
}

#[test]
fn the_first_line_makes_the_same_maze_again() {
    let source = new("--size 9x9 --loops 10");
    assert_eq!(new(source.lines().next().unwrap().strip_prefix("// mazec new").unwrap()), source);
}

#[test]
fn percentages_are_met() {
    let walls = |flags| only(&new(&format!("--size 41x41 --seed 2 {flags}"))).map().matches('*').count();
    assert_eq!(walls("") - walls("--loops 100"), 19 * 19);
    assert_eq!(walls("") - walls("--loops 10"), 37);
    assert!((280..390).contains(&walls("--algorithm scatter --walls 20")));
}

#[test]
fn min_steps_is_met_or_refused() {
    assert!(only(&new("--size 15x15 --seed 1 --min-steps 80")).steps() >= Some(80));
    mazec("new --size 5x5 --min-steps 25", "").fails(2, "cannot take 25 steps");
    mazec("new --size 5x5 --min-steps 20", "").fails(2, "the longest had 6");
    mazec("new --size 3x3", "").fails(2, "no room");
    mazec("new --size 99999x99999", "").fails(2, "past the limit");
}

#[test]
fn a_size_that_could_not_be_read_back_is_refused() {
    mazec("new --size 30000001x3", "").fails(2, "20,000,000 lines");
    mazec("new --size 8500x8500 --thin", "").fails(2, "512 MiB");
}

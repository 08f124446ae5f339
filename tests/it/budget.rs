//! The caller's budget: a search that passes it says so, and never that there is no route.

use std::sync::atomic::Ordering;

use mazec::Options;

use crate::support::mazec;

const KEYS: &str = "legend { a..f = key }\ngrid {\na.b.c\n..S..\nd.e.f\n}\ngoal keys";

/// An open square with a rule, and its goal far from its start.
fn field(side: usize, rule: &str) -> String {
    format!("{rule}\ngrid {{\n{}}}", format!("{}\n", ".".repeat(side)).repeat(side))
}

#[test]
fn states() {
    let said = mazec("run - --max-states 40 --allow-unsolvable", KEYS)
        .fails(1, "gave up at its budget of 40 states");
    assert!(said.out.is_empty() && !said.err.contains("no route"));
    assert_eq!(mazec("run - --max-states 4000 --print steps", KEYS).ok().out, "11\n");
}

#[test]
fn a_state_that_is_just_a_cell_is_not_counted() {
    assert_eq!(mazec("run - --max-states 10 --print steps", field(30, "diagonals")).ok().out, "29\n");
}

#[test]
fn memory() {
    let mut options = Options::default();
    options.budget.memory = Some(4000);
    for rule in ["", "diagonals"] {
        let error = mazec::compile_with(&field(120, rule), &options).unwrap_err();
        assert_eq!(error.diagnostics()[0].message(), "the search gave up at 4000 bytes of memory");
    }
}

#[test]
fn each_puzzle_has_the_whole_budget() {
    let set: String =
        (0..20).map(|name| format!("puzzle p{name} {{\n{}\n}}\n", field(70, "diagonals"))).collect();
    let mut options = Options::default();
    options.budget.memory = Some(60_000);
    assert_eq!(mazec::compile_with(&set, &options).unwrap().len(), 20);
}

#[test]
fn the_walks_of_a_file_share_one_limit() {
    let set: String = (1..=4).map(|name| format!("puzzle p{name} {{ walk {{ (RL)200000 }} }}\n")).collect();
    let said = mazec("check - --max-memory 1 --format short", &set).out;
    assert_eq!(said.lines().map(|line| &line[..10]).collect::<Vec<_>>(), ["<stdin>:3:", "<stdin>:4:"]);
    mazec("check - --max-memory 1 --puzzle p4", &set).ok();
}

#[test]
fn cancelling() {
    let options = Options::default();
    options.budget.cancel.store(true, Ordering::Relaxed);
    for source in [field(800, ""), field(100, "diagonals")] {
        let error = mazec::compile_with(&source, &options).unwrap_err();
        assert_eq!(error.diagnostics()[0].message(), "the search was cancelled");
    }
}

#[test]
fn the_fences_of_an_article_share_it_too() {
    let fences = ["(RL)300000", "(RL)300000", "RL"].map(|log| format!("```maze\n{log}\n```\n"));
    let said = crate::support::Folder::with(&[("a.md", &fences.concat())])
        .mazec("check a.md --max-memory 1 --format short");
    assert_eq!(said.out.lines().map(|line| &line[..7]).collect::<Vec<_>>(), ["a.md:5:", "a.md:8:"]);
}

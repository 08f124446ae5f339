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
fn puzzles_that_crowd_each_other_out_are_solved_alone_and_in_order() {
    let set: String =
        (0..12).map(|it| format!("puzzle p{it} {{\n{}\n}}\n", field(280 + it, "diagonals"))).collect();
    let expected: String = (0..12).map(|it| format!("p{it}:\n{}\n", 279 + it)).collect();
    assert_eq!(mazec("run - --max-memory 1 --print steps", &set).ok().out, expected);
}

#[test]
fn the_files_of_a_command_are_answered_in_order() {
    let files: Vec<_> =
        (0..150).map(|it| (format!("{it:03}.maze"), format!("S{}G", ".".repeat(it)))).collect();
    let named: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    let said = crate::support::Folder::with(&named).mazec("run . --print steps").ok().out;
    let steps: Vec<usize> = said.lines().filter_map(|line| line.parse().ok()).collect();
    assert_eq!(steps, (1..=150).collect::<Vec<_>>());
}

#[test]
fn the_advice_names_what_makes_the_states() {
    let said = |rules: &str, help: &str| {
        let source = format!(
            "legend {{ o = floor with coin, b = floor with box }}\nrules {{\n{rules}\n}}
            grid {{\nS.o.o.o\n.b.o.b.\no.o.o.o\n.o.b.o.\no.o.o.G\n}}"
        );
        mazec("run - --max-states 3000 --print traps", source).fails(1, help);
    };
    said("drop ink\nforbid to has ink\nfinish when count(ink) = 40", "each trail of `ink`");
    said("take coin\nfinish when count(coin) = 0", "as the pieces can lie in too many ways");
    said("take coin\nfinish when count(coin) = 30", "each set of `coin` that is left");
    said(
        "take coin\ncounter n = 0; set n = n + 1\nfinish when n * n = 2 and count(coin) = 0",
        "`n` kept growing",
    );
    said(
        "counter n = 0; set n = (n + 1) % 3000\nfinish when n = 2000",
        "`n` is searched anew: let it take fewer",
    );
    said("push box\nfinish when count(box) = 4", "each arrangement of `box`");
}

#[test]
fn the_walks_of_a_file_share_one_limit() {
    let set: String = (1..=4).map(|name| format!("puzzle p{name} {{ walk {{ (RL)100000 }} }}\n")).collect();
    let said = mazec("check - --max-memory 1 --format short", &set).out;
    assert_eq!(said.lines().map(|line| &line[..10]).collect::<Vec<_>>(), ["<stdin>:3:"]);
    mazec("check - --max-memory 1 --puzzle p4", &set).ok();
}

#[test]
fn no_walk_is_expanded_if_they_do_not_all_fit() {
    let set: String =
        (1..=40).map(|name| format!("puzzle p{name} {{ walk {{ (RL)50000000 }} }}\n")).collect();
    let error = mazec::compile(&set).unwrap_err();
    assert_eq!(error.diagnostics().len(), 1);
    assert!(error.diagnostics()[0].message().contains("pass the limit of 1800 MiB"));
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
    let fences = ["(RL)150000", "(RL)150000", "RL"].map(|log| format!("```maze\n{log}\n```\n"));
    let said = crate::support::Folder::with(&[("a.md", &fences.concat())])
        .mazec("check a.md --max-memory 1 --format short");
    assert_eq!(said.out.lines().map(|line| &line[..7]).collect::<Vec<_>>(), ["a.md:5:", "a.md:8:"]);
}

#[test]
fn only_a_counter_that_rises_is_said_to_grow() {
    let said = |rules: &str| {
        mazec("run - --max-states 200", field(40, &format!("rules {{ {rules} }}")))
            .fails(1, "limit-exceeded")
            .err
    };
    assert!(said("counter t = 0; set t = t + 1; forbid t < 0").contains("`t` kept growing"));
    for bounded in ["1 - t", "(t + 1) % 5"] {
        let said = said(&format!("counter t = 0; set t = {bounded}; forbid t < 0"));
        assert!(said.contains("each combination") && !said.contains("growing"), "{said}");
    }
}

/// `ulimit -v` makes the command abort if it takes more than it should.
#[cfg(target_os = "linux")]
#[test]
fn many_counters_stay_within_the_default_memory() {
    let counters: String = (1..4000).map(|number| format!("counter c{number} = 0\n")).collect();
    let rules =
        format!("rules {{\n{counters}counter n = 0; set n = n + 1; finish when n * n = 2 }}\ngrid {{ SG }}");
    let limited = |kibibytes: u32, source: &str| {
        let script = format!("ulimit -v {kibibytes}; exec \"$0\" check -");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mazec")]);
        let piped = std::process::Stdio::piped;
        crate::support::run(shell.stdin(piped()).stdout(piped()).stderr(piped()), source)
    };
    limited(2_000_000, &rules).fails(1, "gave up at 768 MiB of memory, as the counter `n` kept growing");
    limited(300_000, &format!("{}\nwalk {{ (RL)6000 }}", rules.replace("n * n = 2", "n > 0"))).ok();
}

#[test]
fn a_board_too_large_for_half_blocks_gets_its_summary_and_advice() {
    let source = format!(
        "board triangle\ngrid {{\nSG{}\n{}}}",
        "#".repeat(2198),
        format!("{}\n", "#".repeat(2200)).repeat(2199)
    );
    let shown = mazec("show -", &source).ok();
    assert!(shown.out.contains("1 step") && shown.err.contains("too large to show as text"), "{}", shown.err);
}

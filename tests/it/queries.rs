//! Choosing cells by a formula, and an author's own measures.

use proptest::prelude::*;

use crate::support::{Folder, faults, mazec, only, seeded};

fn value(source: &str, formula: &str) -> i128 {
    only(&format!("{source}\nmeasure it = {formula}")).own_measure("it").unwrap().unwrap()
}

#[test]
fn a_measure_totals_the_cells_that_it_chooses() {
    let hills = "legend { numbers = value }\ngrid {\n5 1 7\n2 # 3\n4 6 8\n}";
    for (source, formula, expected) in [
        (hills, "sum here.value when here is route", 25),
        (hills, "least here.value - 3 when here is floor", -2),
        (hills, "most here.distance", 4),
        (hills, "count when here is wall|route", 6),
        (hills, "count when here is not reached", 1),
        (hills, "sum here.row when here.value > 9", 0),
        (hills, "least here.row when here.value > 9", -1),
        ("grid { S1.0G }; expect unsolvable", "count when here is \"0\"", 1),
        ("grid { S...G }; walk { RRL }", "count when here is walked", 3),
        ("walk { R3 D2 L3 U2 } ", "count when here is enclosed", 0),
        ("walk { R5 D4 L5 U3 }", "count when here is enclosed", 2),
        ("walk { R }", "count when here is wall", 6),
        ("use coins; grid { Soo.G }", "sum here.col when here has coin", 3),
        ("grid { S.G }; rules { counter n = 2; forbid n = 0; let far = here.col >= n }", "count when far", 1),
        ("legend { r = floor route }; grid { Sr.G }", "count when here is route", 1),
        ("legend { m = floor cost 4 }; grid { SmG }", "most here.distance", 5),
        ("board hex; origin 1; grid {\nS .\n . G\n}", "sum here.row", 6),
        ("level { SH }; level { GH }; legend { H = stairs }", "sum here.level when here is route", 2),
    ] {
        assert_eq!(value(source, formula), expected, "{source}: {formula}");
    }
}

#[test]
fn a_measure_is_printed_and_claimed_like_any_other() {
    let source = "measure low = least here.col - 2\npuzzle a { expect low -2..0; grid { SG } }\npuzzle b { grid { S.G } }";
    assert_eq!(mazec("run - --print low", source).ok().out, "a:\n-2\nb:\n-2\n");
    mazec("run - --print lwo", source).fails(2, "did you mean `low`?");
    mazec("run - --print setps", source).fails(2, "did you mean `steps`?");
    let wrong = source.replace("-2..0", "-1..");
    let fault = mazec::check(&wrong).remove(0);
    assert_eq!(
        (fault.code(), faults(&fault.fix().unwrap().apply(&wrong).unwrap()).len()),
        ("wrong-measure", 0)
    );
    assert!(mazec("convert - --to maze", source).ok().err.contains("`measure` statements"));
    let folder = Folder::with(&[("m.maze", "measure open = count when here is floor"), ("a.in", "S#\n.G")]);
    assert_eq!(folder.mazec("run a.in --with m.maze --print open").ok().out, "3\n");
}

#[test]
fn an_order_can_claim_a_measure_of_its_own() {
    let order = "fill { # = 4..8, . = rest, S = 1, G = 1 }\nmeasure rim = count when here is wall and here.row = 0\nexpect rim 3";
    let made = Folder::with(&[("o.maze", order)]).mazec("new --with o.maze --size 5x5 --seed 2").ok().out;
    assert_eq!(only(&made).own_measure("rim").unwrap(), Some(3));
}

#[test]
fn a_formula_costs_a_search_only_if_it_reads_one() {
    let source = "legend { a..h = key }\ngrid { abcdSefgh }\ngoal none\nmeasure keys = count when here is key\nmeasure far = most here.distance";
    assert_eq!(mazec("run - --print keys --max-states 5", source).ok().out, "8\n");
    mazec("run - --print far --max-states 5", source).fails(1, "gave up");
}

#[test]
fn each_mistake_has_one_error() {
    for (lines, code) in [
        ("rules { forbid to is route }", "unreadable-term"),
        ("rules { let far = here.distance }", "unreadable-term"),
        ("measure m = count when to is wall", "unreadable-term"),
        ("measure m = sum cell(0, 1).distance", "unreadable-term"),
        ("rules { euclidean }\nmeasure m = most here.distance", "unreadable-term"),
        ("measure m = count here.row", "syntax"),
        ("measure m = sum when here is wall", "syntax"),
        ("measure m = count when here.row +\nexpect m 1", "syntax"),
        ("measure m = mean here.row\nexpect m 1", "syntax"),
        ("measure m = count when here.row", "wrong-type"),
        ("measure m = sum 1 / here.col", "faulty-rule"),
        ("measure steps = sum 1", "invalid-value"),
        ("measure JSON = sum 1", "invalid-value"),
        ("measure m = sum 1\nmeasure M = sum 2", "duplicate"),
        ("measure m = sum 1\nexpect m 1.5", "invalid-value"),
        ("expect steps -1", "invalid-value"),
    ] {
        let found = mazec::check(&format!("grid {{ S.G }}\n{lines}"));
        assert_eq!(found.iter().map(mazec::Diagnostic::code).collect::<Vec<_>>(), [code], "{lines}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn own_measures_agree_with_the_built_in_ones(
        rows in prop::collection::vec("[.][.m#]{4}", 4),
        extra in prop::sample::select(&["", "wrap", "diagonals", "use knight", "use ice", "board triangle"][..]),
    ) {
        let source = format!("legend {{ m = floor cost 3 }}\n{extra}\nstart (0, 0); goal none\ngrid {{\n{}\n}}", rows.join("\n"));
        let maze = only(&source);
        for (name, formula) in
            [("reached", "count when here is reached"), ("farthest", "most here.distance"), ("floor", "count when here is floor")]
        {
            let built_in = maze.measure(mazec::Measure::named(name).unwrap()).unwrap().to_u64().unwrap();
            prop_assert_eq!(value(&source, formula), i128::from(built_in));
        }
    }
}

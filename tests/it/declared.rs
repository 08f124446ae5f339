//! The `rules` block: its expressions, its faults, and what is said when it stops a route.

use serde_json::json;

use crate::costs::answer;
use crate::support::{faults, mazec, only};

fn with(rules: &str) -> String {
    format!("grid {{ S.G }}\nrules {{\n{rules}\n}}")
}

#[test]
fn arithmetic_and_precedence() {
    for (expression, value) in [
        ("2 + 3 * 4 - 10 / 3", 11),
        ("10 + -7 / 2", 6),
        ("-7 % 3", 2),
        ("5 + 7 % -3", 3),
        ("10 - 2 - 3", 5),
        ("abs(2 - 9) + min(4, 3, 5) * max(1, 2)", 13),
        ("if not 1 = 2 and 1 > 2 or 3 != 3 then 1 else 2 + 5", 7),
        ("1 + if rows < cols then cols else 1 / 0", 4),
        ("if 1 > 2 and 1 / 0 = 0 then 0 else cell(9, -9).cost + cell(0, 2).col", 3),
        ("(1 + // one\n 2) * 2", 6),
    ] {
        assert_eq!(
            only(&with(&format!("cost {expression}"))).cost().unwrap().rounded_down(),
            2 * value,
            "{expression}"
        );
    }
}

#[test]
fn rules_count_from_the_files_origin() {
    let source = "origin 1\ngrid { S.G }\nrules { cost to.col * to.row }";
    assert_eq!(mazec("run - --print cost --origin 0", source).ok().out, "5\n");
}

#[test]
fn shared_rules_come_first_and_need_one_reader() {
    let set = "rules { let toll = 3; cost 2 }\npuzzle a { grid { SG } }\npuzzle b { grid { SG } rules { cost toll } }";
    let run = mazec("run - --print cost", set).ok();
    assert_eq!((run.out.as_str(), run.err.as_str()), ("a:\n2\nb:\n3\n", ""));
}

#[test]
fn roots_tie_in_any_order_and_print_six_decimals() {
    let field = "grid {\nS..\n...\n..G\n}\ndiagonals\nrules { euclidean; leap 2 2 }";
    assert_eq!(answer(field), json!([2.828427, "[D2R2]", false]));
    assert_eq!(mazec("run - --print cost", with("euclidean")).ok().out, "2.000000\n");
}

#[test]
fn rules_work_in_rooms_and_survive_conversion() {
    let rooms = "+-+-+-+\n|S   f|\n+ +-+-+\n|    G|\n+-+-+-+";
    let source = |rule: &str| {
        format!("legend {{ f = floor fire, w = floor wet }}\ngrid {{\n{rooms}\n}}\nrules {{ {rule} }}")
    };
    assert_eq!(
        answer(&source(
            "spread fire; cost 5 when turn is left; forbid to is wet or to is \" \" and to.row > 1"
        )),
        json!([7, "DRR", true])
    );
    assert_eq!(faults(&source("break"))[0], "9:9 unsupported-rule");
}

#[test]
fn expressions_have_limits() {
    let nested = |depth| with(&format!("cost {}1{}", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!(faults(&nested(64)), [""; 0]);
    let doubling: String = (1..40).map(|index| format!("let a{index} = a{0} + a{0}\n", index - 1)).collect();
    let leaps: String = (3..40).map(|length| format!("leap 1 {length}\n")).collect();
    let long = [
        format!("cost {}1", "-".repeat(50_000)),
        format!("cost 1{}", " + 1".repeat(20_000)),
        format!("let a0 = 1\n{doubling}"),
        leaps,
    ];
    for source in [nested(65), nested(50_000)].into_iter().chain(long.map(|rules| with(&rules))) {
        let found = faults(&source);
        assert!(found.len() == 1 && found[0].ends_with("limit-exceeded"), "{found:?}");
    }
}

#[test]
fn a_blocked_walk_labels_the_move_and_the_rule() {
    for (rules, walk, rule) in [
        ("forbid turn is back", "R L", "forbid turn is back"),
        ("counter n = 1; set n = n - 1 when move is left", "R L R L", "set n = n - 1 when move is left"),
        ("slide", "R L", "slide"),
    ] {
        let source = format!("{}\nwalk {{ {walk} }}", with(rules));
        let fault = mazec::check(&source).remove(0);
        let labelled: Vec<_> = fault.labels().map(|label| &source[label.span()]).collect();
        assert_eq!((fault.code(), labelled[0], labelled[2]), ("blocked-walk", "L", rule));
    }
}

#[test]
fn no_route_blames_a_rule_or_walls_that_really_help() {
    let walled = |rules: &str| mazec::check(&format!("grid {{ S#.G }}\nrules {{ {rules} }}")).remove(0);
    assert!(walled("forbid move is left").fix().is_some());
    let needs_the_wall = walled("finish when cell(0, 1) is wall");
    assert!(needs_the_wall.code() == "no-route" && needs_the_wall.fix().is_none());
    assert_eq!(faults("legend { k = key, K = door }\ngrid { SKk#G }\nrules { leap 0 2 }"), [""; 0]);
}

#[test]
fn a_search_that_gives_up_names_what_grew() {
    let source = with(
        "counter few = 0; counter laps = 0\nset few = 1 - few; set laps = laps + 1; finish when laps = few - 2",
    );
    let said = mazec("run - --max-states 9000", source).fails(1, "the counter `laps` kept growing");
    assert!(!said.err.contains("no route"));
}

#[test]
fn a_counter_that_can_only_get_worse_is_named_and_does_not_exhaust_the_budget() {
    let source = with("counter laps = 3; set laps = laps + 2; finish when laps < 2");
    let said = mazec("run - --max-states 9000", source).fails(1, "look at the values that `laps` can take");
    assert!(said.err.contains("no route"));
}

#[test]
fn only_what_is_read_is_part_of_a_state() {
    let source = "grid { S.#G }\nrules { counter unread = 0; set unread = to.col; facing up }";
    mazec("run - --max-states 1 --allow-unsolvable", source).ok();
}

#[test]
fn a_walker_carries_the_counters() {
    let maze = only(&with("action rest; counter fuel = 2; set fuel = fuel - 1"));
    let mut walker = maze.walker();
    walker.step(&mazec::Move::Action("rest".to_owned())).unwrap();
    assert_eq!(walker.counters().collect::<Vec<_>>(), [("fuel", 1)]);
    walker.step(&mazec::Move::Right).unwrap();
    assert!(
        matches!(walker.step(&mazec::Move::Right), Err(mazec::Blocked::Rule(_)))
            && walker.possible_moves().is_empty()
    );
}

#[test]
fn formatting() {
    let tidy = "legend { m = floor mud cost 2 }\ngrid {\n  SmG\n}\nrules {\n  cost 2 // dear\n  forbid (first // why\n    and first\n  )\n}\nrules { euclidean }\n";
    let untidy = "legend{m=FLOOR mud COST  2}grid{SmG}RULES{COST 2; // dear\nforbid (first // why\nand first\n     )}rules{\neuclidean\n}";
    assert_eq!(mazec("fmt -", untidy).ok().out, tidy);
}

#[test]
fn the_rule_to_blame_is_found_among_many() {
    let others: String = (0..40)
        .map(|rule| format!("forbid move is up and to.col % 41 = {rule}\nforbid to.row < -{rule}\n"))
        .collect();
    let source = format!("grid {{ S{}G }}\nrules {{\nforbid to.col = 7\n{others}}}", ".".repeat(50));
    assert_eq!(crate::support::faults(&source), ["3:1 no-route"]);
}

//! `wall when`, `lose when`, and several `finish` rules.

use crate::support::{faults, mazec, moves};

const SWITCH: &str = "legend { l = floor lever, g = floor gate }
rules {
  counter open = 0
  set open = 1 when to is lever
  wall when here is gate and open = 0
}
";

#[test]
fn a_cell_is_a_wall_while_the_condition_holds() {
    assert_eq!(moves(&format!("{SWITCH}grid {{ lSgG }}")), "LRRR");
}

#[test]
fn such_a_wall_ends_a_slide_and_bars_a_corner_and_cannot_be_broken() {
    assert_eq!(moves(&format!("{SWITCH}grid {{\nS..gl\n##G##\n}}\nrules {{ slide }}")), "RRD");
    assert_eq!(moves(&format!("{SWITCH}grid {{\nSgl\n.G.\n}}\ndiagonals")), "DR");
    assert_eq!(moves(&format!("{SWITCH}grid {{ lSgG }}\nrules {{ break }}")), "LRRR");
}

#[test]
fn it_does_not_harm_whoever_stands_on_it() {
    let rules = "counter n = 0; set n = 1 when to is gate; wall when here is gate and n = 1; action wait";
    let source =
        format!("legend {{ g = floor gate }}\ngrid {{ SgG }}\nrules {{ {rules} }}\nwalk {{ R [wait] R }}");
    assert_eq!(faults(&format!("{source}\nexpect arrives")), [""; 0]);
}

#[test]
fn lose_reads_the_state_after_the_move() {
    let source = "grid {\nS.G\n...\n}\nrules { counter n = 0; set n = min(n + 1, 5); lose when here is goal and n < 3 }";
    assert_eq!(moves(source), "DRRU");
}

#[test]
fn every_finish_must_hold() {
    let source =
        "grid { S... }\ngoal anywhere\nrules {\nfinish when here.col > 0\nfinish when here.col != 1\n}";
    assert_eq!(moves(source), "RR");
    let said = mazec("check -", format!("{source}\nwalk {{ R }}\nexpect arrives"))
        .fails(1, "may not finish there")
        .err;
    assert!(said.contains("here.col != 1\n"), "{said}");
}

//! `expect needs`, and orders that keep their `use` lines.

use crate::support::{Folder, faults, mazec};

fn needs(name: &str, source: &str) -> bool {
    let faults = faults(&format!("{source}\nexpect needs {name}"));
    assert!(faults.iter().all(|fault| fault.ends_with(" not-needed")), "{source}\n{faults:?}");
    faults.is_empty()
}

#[test]
fn cells_are_needed_if_there_is_no_route_with_them_as_walls() {
    assert!(needs("water", "legend { w = floor water }\ngrid { SwG }"));
    assert!(!needs("water", "legend { w = floor water }\ngrid {\nSwG\n...\n}"));
    assert!(needs(
        "water",
        "legend { w = floor water }\ngrid {\n+-+-+-+\n|S w G|\n+ +-+-+\n|     |\n+-+-+-+\n}"
    ));
    assert!(needs("portal", "legend { o = portal }\ngrid { So#oG }"));
    assert!(!needs("portal", "legend { o = portal }\ngrid { oS.Go }"));
    assert!(needs("gold", "legend { a = key gold, A = door gold }\ngrid { aSAG }"));
    assert!(needs("k", "legend { k = key, K = door }\ngrid { kSKG }"));
    assert!(needs("home", "legend { S = start home }\ngrid { S.G }"));
    let bombs = "legend { c = wall cracked }\nrules { break when to is cracked }";
    assert!(needs("cracked", &format!("{bombs}\ngrid {{ ScG }}")));
}

#[test]
fn pieces_are_needed_if_there_is_no_route_with_them_fixed() {
    let boxes = "legend { b = floor with box }\nrules { push box }";
    assert!(needs("box", &format!("{boxes}\ngrid {{ SbG. }}")));
    assert!(!needs("box", &format!("{boxes}\ngrid {{\nSbG.\n....\n}}")));
    assert!(
        needs("robot", "use ricochet\ngrid {\nR.t..\n#..b#\n}")
            != needs("robot", "use ricochet\ngrid {\nR...t\n#..b#\n}")
    );
    let ghost = "legend { M = floor with ghost }\nrules { move ghost down; lose when here has ghost }";
    assert!(needs("ghost", &format!("{ghost}\ngrid {{\nS.MG\n##.#\n}}")));
}

#[test]
fn a_name_that_is_not_on_the_board_is_told_so() {
    mazec("check -", "legend { w = floor water }\ngrid { SwG }\nexpect needs watr")
        .fails(1, "the board has `water`");
    mazec("check -", "grid { SG }\nexpect needs").fails(1, "expect needs gate");
}

#[test]
fn an_authors_measure_can_be_named_needs() {
    let source = "legend { w = floor water }\ngrid { SwG }\nmeasure needs = count when here is water";
    assert!(needs("water", &format!("{source}\nexpect needs 1")));
    assert_eq!(faults(&format!("{source}\nexpect needs 2")).len(), 1);
}

#[test]
fn invented_levels_need_their_gate_and_follow_a_later_change_of_the_rules() {
    let rules = "legend { g = floor gate, p = floor plate }
        rules { counter open = 0; set open = 1 when to is plate; wall when here is gate and open = 0 }";
    let order = "use \"rules.maze\"\nfill { S = 1, G = 1, g = 1, p = 1, # = 5 }\nexpect needs gate";
    let folder = Folder::with(&[("rules.maze", rules), ("order.maze", order)]);
    let levels = folder.mazec("new --with order.maze --size 4x4 --seed 1 --count 3 --keep-use").ok().out;
    assert!(levels.matches("use \"rules.maze\"").count() == 3 && !levels.contains("rules {"), "{levels}");
    folder.write("levels.maze", levels);
    folder.mazec("check levels.maze").ok();
    folder.mazec("fmt --check levels.maze").ok();
    folder.write("rules.maze", rules.replace("open = 1 when", "open = 0 when"));
    assert_eq!(folder.mazec("check levels.maze").fails(1, "no-route").err.matches("[no-route]").count(), 3);
}

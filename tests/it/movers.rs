//! The cells ahead and behind, gliding and steering.

use crate::support::{faults, mazec, moves};

const BOXES: &str = "legend { $ = floor with box, o = floor with pit, t = floor target }\n";

#[test]
fn a_box_fills_a_pit() {
    let rules = "rules {
        push box; forbid to has pit
        let fills = to has box and ahead has pit
        take box when fills; take pit at ahead when fills
    }";
    assert_eq!(moves(&format!("{BOXES}grid {{ S.$o.G }}\n{rules}")), "RRRRR");
    mazec("run -", format!("{BOXES}grid {{ S.$ooG }}\n{rules}")).fails(1, "no route");
}

#[test]
fn beyond_a_thin_wall_and_without_a_direction_there_is_a_wall() {
    let rooms = "grid {\n+-+-+-+\n|S G| |\n+-+-+-+\n}";
    assert_eq!(moves(&format!("{rooms}\nrules {{ forbid ahead.col != -1 or ahead is not wall }}")), "R");
    assert_eq!(moves("grid { .S#G. }\nrules { leap 0 2; forbid behind is floor }"), "[R2]");
}

#[test]
fn an_action_looks_along_the_heading() {
    let rules = "rules { action poke; take box at ahead when move is poke; wall when here has box }";
    assert_eq!(moves(&format!("{BOXES}grid {{ .S$G }}\n{rules}")), "LR[poke]RR");
}

#[test]
fn nothing_is_dropped_on_a_wall_or_on_another_solid_piece() {
    let rules = "rules { push box; push pit; drop box at cell(0, 0); drop box at cell(0, 1); finish when count(box) = 0 }";
    assert_eq!(moves(&format!("{BOXES}grid {{ #oSG }}\n{rules}")), "R");
}

#[test]
fn an_authors_name_wins_over_ahead() {
    assert_eq!(
        faults("grid { S.G }\nrules { let ahead = to.col > 1; forbid not ahead and to.row > 0 }"),
        [""; 0]
    );
    mazec("check -", "grid { S.G }\nrules { let ahead = 1; forbid ahead is wall }").fails(1, "is not a cell");
}

#[test]
fn a_named_cell_is_read_only_where_its_terms_can_be() {
    mazec("check -", "grid { S.G }\nrules { let next = ahead; finish when next is wall }")
        .fails(1, "`finish` cannot read `ahead`");
    mazec("check -", "board triangle\ngrid { S.G }\nrules { forbid behind is wall }").fails(1, "`behind`");
}

//! The cells ahead and behind, gliding and steering.

use mazec::Move;

use crate::support::{faults, mazec, moves, only};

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

#[test]
fn a_glide_is_one_step_that_touches_only_its_last_cell() {
    let hall = "legend { k = key, K = door }\ngrid {\nS.k.\n##K.\n##G.\n}\n";
    assert_eq!(moves(&format!("{hall}rules {{ glide }}")), "RDL");
    assert_eq!(moves(&format!("{hall}rules {{ glide until here is key }}")), "RD");
    assert_eq!(faults(&format!("{hall}rules {{ glide; cost distance }}\nexpect cost 6")), [""; 0]);
}

#[test]
fn a_glide_stops_at_a_thin_wall_and_after_a_push() {
    assert_eq!(moves("grid {\n+-+-+-+-+\n|S   G| |\n+-+-+-+-+\n}\nrules { glide }"), "R");
    assert_eq!(moves(&format!("{BOXES}grid {{ S..$G. }}\nrules {{ glide; push box }}")), "RRR");
}

#[test]
fn a_glide_that_comes_round_cannot_be_made() {
    mazec("check -", "wrap across\ngrid {\nS..\nG##\n}\nrules { glide }\nwalk { R }")
        .fails(1, "move 1 of the walk comes round to where it began");
}

#[test]
fn a_glide_and_a_stride_point_at_each_other() {
    let said = mazec("check -", "grid { S.G }\nrules {\nglide\nstride 2\n}")
        .fails(1, "`stride` cannot stand with `glide`");
    assert!(said.err.contains("is ruled out by this"));
}

const TURTLE: &str = "grid {\nS.#\n#.G\n}\nrules { steer; facing up }\n";

#[test]
fn a_turtle_turns_on_the_spot_and_prefers_left() {
    assert_eq!(moves(TURTLE), "RFRFLF");
    assert_eq!(moves("grid { GS }\nrules { steer; facing right }"), "LLF");
    assert_eq!(
        faults(&format!(
            "{TURTLE}walk {{ l3 F R F L F }}\nexpect arrives; expect moves RFRFLF; expect turns 3"
        )),
        [""; 0]
    );
    mazec("check -", format!("{TURTLE}expect moves RFRFRF")).fails(1, "differs from it at move 5");
    mazec("check -", format!("{TURTLE}walk {{ RFF }}")).fails(1, "move 3 of the walk hits a wall");
    mazec("check -", format!("{TURTLE}walk {{ RD }}")).fails(1, "unknown-move");
}

#[test]
fn rules_see_a_turn_and_the_cell_that_it_faces() {
    let cost = |rule: &str| mazec("run - --print cost", format!("{TURTLE}rules {{ {rule} }}")).ok().out;
    assert_eq!(cost("cost 10 when move is forward"), "33\n");
    assert_eq!(cost("cost angle when move is turn"), "273\n");
    assert_eq!(cost("forbid turn is left"), "8\n");
    assert_eq!(cost("forbid move is turn and ahead is wall"), "6\n");
}

#[test]
fn a_skipped_turn_leaves_the_heading_as_it_was() {
    let source = format!(
        "{TURTLE}rules {{ forbid turn is left }}\nbumps\nmoves {{ a = forward, < = turn left, > = turn right }}"
    );
    assert_eq!(faults(&format!("{source}\nwalk {{ <>a>a>>>a }}\nexpect arrives")), [""; 0]);
}

#[test]
fn the_librarys_walker_steers() {
    let maze = only(TURTLE);
    let mut walker = maze.walker();
    assert_eq!(walker.possible_moves(), [Move::TurnLeft, Move::TurnRight]);
    walker.step(&Move::TurnRight).unwrap();
    assert_eq!((walker.heading(), walker.step(&Move::Forward).unwrap().col), (Some(Move::Right), 1));
}

#[test]
fn steering_needs_a_straight_heading_and_straight_moves() {
    mazec("check -", "grid { SG }\nrules { steer; facing up-left }").fails(1, "this is a diagonal");
    mazec("check -", format!("{TURTLE}diagonals")).fails(1, "`diagonals` cannot stand with `steer`");
}

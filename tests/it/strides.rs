//! Moves of more than one cell in a straight line.

use crate::support::{faults, mazec, moves, only};

const NUMBERS: &str = "legend { numbers = value }\ngrid {\n2 # 1\n# 1 1\n1 1 0\n}\ndiagonals\n";

#[test]
fn a_stride_applies_to_diagonals_and_passes_corners() {
    assert_eq!(moves(&format!("{NUMBERS}rules {{ stride from.value }}")), "[DR]");
}

#[test]
fn a_stride_can_read_the_direction() {
    let rules = "rules { stride if move is diagonal then 1 else from.value }";
    assert_eq!(moves(&format!("{NUMBERS}{rules}")), "DRR");
}

const ROOK: &str = "grid {\nS..#.\n.#...\n...#G\n}\nrules { stride 1..max(rows, cols); forbid not clear }\n";

#[test]
fn a_range_gives_moves_that_are_written_as_leaps() {
    assert_eq!(moves(ROOK), "[R2]D[R2]D");
    assert_eq!(moves(&ROOK.replace("; forbid not clear", "")), "[D2][R4]");
    assert_eq!(faults(&format!("{ROOK}walk {{ [D2] [R2] U [R2] D }}\nexpect arrives")), [""; 0]);
    let maze = only(ROOK);
    let possible: String = maze.walker().possible_moves().iter().map(ToString::to_string).collect();
    assert_eq!(possible, "D[D2]R[R2]");
}

#[test]
fn in_a_tie_the_shorter_move_comes_first() {
    assert_eq!(moves("grid { S....G }\nrules { stride 2..3 }"), "[R2][R3]");
}

#[test]
fn rules_see_the_direction_and_the_distance_of_a_long_move() {
    let source = "grid { S....G }\nrules { stride 1..5; cost distance * distance when move is right }";
    assert_eq!(moves(source), "RRRRR");
}

#[test]
fn a_door_is_in_the_way_until_its_key_is_held() {
    let source = "legend { k = key, K = door }\ngrid { kS.K.G }\nrules { stride 1..9; forbid not clear }";
    assert_eq!(moves(source), "L[R5]");
}

#[test]
fn a_range_is_refused_where_it_has_no_meaning_or_no_end() {
    assert_eq!(moves("grid { S.G }\nrules { stride 1..999999999999 }"), "[R2]");
}

#[test]
fn an_authors_name_wins_over_a_later_term() {
    assert_eq!(moves("grid { S.G }\nrules { let distance = 2; let clear = distance; stride clear }"), "R");
}

fn length_round_joined_sides(rows: &str, rules: &str) -> String {
    let source =
        format!("wrap\nlegend {{ ~ = outside }}\ngrid {{\n{rows}\n}}\nrules {{ euclidean; {rules} }}");
    mazec("run - --print cost", source).ok().out
}

#[test]
fn a_move_round_joined_sides_is_as_long_as_the_way_that_it_goes() {
    let rightwards = "forbid move is not right";
    assert_eq!(length_round_joined_sides("S.~~.~.G", rightwards), "7.000000\n");
    assert_eq!(length_round_joined_sides("~G#S.~", rightwards), "4.000000\n");
    assert_eq!(length_round_joined_sides("S...G.", &format!("stride 4; {rightwards}")), "4.000000\n");
    assert_eq!(length_round_joined_sides("S~G.", &format!("stride 4; {rightwards}")), "6.000000\n");
    assert_eq!(length_round_joined_sides("S.G\n###", "leap 0 5; forbid move is not leap"), "5.000000\n");
}

#[test]
fn a_huge_diagonal_stride_has_its_length_at_once() {
    let source = "wrap\ndiagonals cut-corners\ngrid {\nS#\n#G\n}\nrules { euclidean; stride 5000000001 }";
    assert!(mazec("run - --print cost", source).ok().out.starts_with("7071067813.27"));
}

#[test]
fn a_stride_round_joined_sides_is_drawn_the_way_that_it_goes() {
    let source = "wrap across\ngrid { G##S# }\nrules { stride 2 }";
    assert!(mazec("show - --hide marks", source).ok().out.contains('⇒'));
    let svg = mazec("render - -o - --format svg --cell 100 --margin 0", source).ok().out;
    let arcs = svg.lines().find(|line| line.contains("M350 50Q")).unwrap();
    assert!(arcs.contains(" 500 50M0 50Q"), "{arcs}");
}

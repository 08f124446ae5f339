//! Things that lie on cells, and can move or vanish.

use mazec::{Blocked, Move, Position};

use crate::support::{mazec, moves, only};

const LEGEND: &str =
    "legend { $ = floor with box, o = floor target, c = floor with coin, M = floor with bull }
allow unused-legend-entry
";
const STORE: &str = "goal anywhere\nrules { push box; finish when all box on target }\n";

fn puzzle(rows: &str, rest: &str) -> String {
    format!("{LEGEND}grid {{\n{}\n}}\n{rest}\n", rows.replace('/', "\n"))
}

#[track_caller]
fn refused(source: &str, mention: &str) {
    let said = mazec("check - --format short", source);
    assert!(said.status == 1 && said.out.contains(mention), "{}", said.out);
}

#[test]
fn boxes_are_pushed_on_squares_between_thin_walls_on_hexagons_and_round_joined_sides() {
    assert_eq!(moves(&puzzle("S.../.$../..o.", STORE)), "DRURD");
    assert_eq!(moves(&puzzle("+-+-+-+/|S $ o|/+-+-+-+", STORE)), "R");
    assert_eq!(moves(&puzzle("S . ./ $ . ./. o .", &format!("board hex\n{STORE}"))), "[DR]");
    assert_eq!(
        moves(&puzzle("o#S$", "wrap\ngoal anywhere\nrules { push box; finish when all box on target }")),
        "R"
    );
}

#[test]
fn a_coin_is_taken_once() {
    assert_eq!(moves(&puzzle("cS.G/##c#", "rules { take coin; finish when count(coin) = 0 }")), "LRRDUR");
}

#[test]
fn a_dropped_piece_can_be_named_before_its_rule() {
    let rules = "rules { wall when here has trail; finish when count(trail) = 5; drop trail }";
    assert_eq!(moves(&puzzle("S../..G", rules)), "DRURD");
}

#[test]
fn a_piece_that_nothing_reads_is_no_part_of_the_search() {
    let source = puzzle(
        &format!("S{}G", "......../".repeat(7) + ".......").replacen('.', "", 1),
        "rules { drop crumb }",
    );
    assert_eq!(mazec("run - --print steps --max-states 100", source).ok().out, "14\n");
}

#[test]
fn the_walker_sees_the_pieces() {
    let maze = only(&puzzle("S$o", STORE));
    let mut walker = maze.walker();
    walker.step(&Move::Right).unwrap();
    assert_eq!(walker.pieces().collect::<Vec<_>>(), [("box", Position::new(0, 2))]);
    assert_eq!(walker.step(&Move::Right), Err(Blocked::Piece("box".to_owned())));
}

#[test]
fn a_replayed_move_says_what_stopped_it() {
    let walked = |rows, walk| puzzle(rows, &format!("rules {{ push box }}\ndiagonals\nwalk {{ {walk} }}"));
    refused(&walked("S$#/..G", "R"), "move 1 of the walk pushes a `box` against a wall");
    refused(&walked("S$$./...G", "R"), "pushes a `box` against another `box`");
    refused(&walked("S$/G.", "R"), "against the edge");
    refused(&walked("S../.$./..G", "[DR]"), "runs into a `box`");
    let chase = "rules { move bull toward column; lose when here has bull }\nwalk { R }";
    refused(&puzzle("S.M/G##", chase), "lets the `bull` catch the walker");
}

#[test]
fn a_plain_cause_of_no_route_is_named() {
    refused(&puzzle("S$./.$o/...", STORE), "`box` has 2 pieces, and only 1 target cell");
    refused(&puzzle("S$./.o.", STORE), "no order of moves leaves the pieces as they must lie");
    refused(&puzzle("S.$/.o.", STORE), "the `box` at (0, 2) stands in a corner");
    refused(&puzzle("S$o", &STORE.replace("push box;", "")), "no rule moves `box`");
    refused(
        &puzzle("SG#c", "rules { take coin; finish when count(coin) = 0 }"),
        "the `coin` at (0, 3) is out of reach",
    );
}

#[test]
fn names_that_authors_chose_keep_their_meaning() {
    let rules = "let all = 1; let on = 1; counter count = 2; let has = 3; let push = 0; cost all - on - push + count + has";
    let maze = only(&format!(
        "legend {{ w = floor with cost 2 }}\ngrid {{ SwG }}\nrules {{ {rules} when to is with }}"
    ));
    assert_eq!(maze.cost().unwrap().to_string(), "6");
}

#[test]
fn fmt_and_convert_keep_the_pieces() {
    let source = puzzle("S.../.$../..o.", STORE).replace("with box", "cost 1  WITH   box");
    assert!(mazec("fmt -", &source).ok().out.contains("$ = floor with box cost 1"));
    let source = source.replace("push box;", "push box; take coin;");
    assert_eq!(moves(&mazec("convert - --to maze", &source).ok().out), "DRURD");
}

#[test]
fn a_coin_behind_walls_is_named_among_many() {
    let source = format!("use coins\ngrid {{\nS{0}G#o\n.{0}.##\n}}", "o.".repeat(15));
    mazec("check -", source).fails(1, "the `coin` at (0, 33) is out of reach");
}

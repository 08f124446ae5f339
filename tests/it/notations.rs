//! Thin walls and Moving AI maps.

use crate::support::{faults, mazec, moves, only};

const ROOMS: &str = "+---+---+---+\n| S |     G |\n+   +   +---+\n|           |\n+---+---+---+\n";

#[test]
fn thin_walls_in_every_width_and_style() {
    for source in [
        ROOMS,
        &ROOMS.replace('+', "o").replace('\n', "\r\n"),
        &ROOMS.replace("S |", "S .").replace("+   +---+", "+   + . +"),
        "+-+-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+",
        "2 3\n+--+--+--+\n|S |    G|\n+  +  +--+\n|        |\n+--------+",
        "┌─┬───┐\n│S│  G│\n│ ╵ ╶─┤\n│     │\n└─────┘",
        "grid {\n  ╔══╦═════╗\n  ║S ║   G ║\n  ║  ║  ═══╣\n  ║        ║\n  ╚════════╝\n}",
    ] {
        let maze = only(source);
        assert_eq!((maze.rows(), maze.cols(), maze.moves().unwrap().as_str()), (2, 3, "DRUR"), "{source}");
    }
}

#[test]
fn everything_counts_rooms() {
    assert_eq!(mazec("run - --print distances", ROOMS).ok().out, "0 3 4\n1 2 3\n");
    assert_eq!(mazec("run - --origin 1 --start 2,3 --goal 2,2", ROOMS).ok().out, "(2, 3)\n(2, 2)\n");
    let with = |statements| format!("grid {{\n{ROOMS}}}\n{statements}");
    assert_eq!(
        moves(&with(
            "walk { D R U R }\nexpect arrives\nexpect steps 4\nexpect connected\nlabel (1, 2) \"A\""
        )),
        "DRUR"
    );
    assert_eq!(faults(&with("walk { D U R }")), ["8:12 blocked-walk"]);
    assert_eq!(faults(&with("label (2, 0) \"A\"")), ["8:7 off-grid"]);
}

#[test]
fn an_opening_makes_the_room_behind_it_a_gap() {
    let open = "+--+--+--+\n|  |\n+  +  +--+\n         |\n+--+--+--+";
    assert_eq!(moves(open), "LDL");
    assert_eq!(faults(&format!("grid {{\n{open}\n}}\nwalk {{ R }}")), ["8:8 blocked-walk"]);
}

#[test]
fn moving_ai_letters_are_terrain() {
    let map = "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\nGTW\r\nS.O\r\n@SS";
    assert_eq!(moves(map), "DRDR");
    assert_eq!(faults(&map.replace('O', "#")), ["6:3 unknown-symbol"]);
}

#[test]
fn a_mark_in_the_outer_wall_stands_for_its_room() {
    assert_eq!(moves("+ G +---+\n|       |\n+---+   +\n|       |\n+ S +---+"), "RUL");
    assert_eq!(moves("+-+-+\n|   S\n+ +-+\nG   |\n+-+-+"), "LD");
    assert_eq!(faults("+-+-+\n| S |\n+ +-+\n|  G|\n+-+-+"), ["2:3 broken-wall"]);
    assert_eq!(faults("+-+-+\nS  S|\n+ +-+\n|  G|\n+-+-+"), ["2:4 conflicting-endpoint"]);
}

#[test]
fn the_legend_can_name_other_walls() {
    let source = format!(
        "legend {{ ! = wall, \"=\" = wall }}\ngrid {{\n{}}}",
        ROOMS.replace('|', "!").replace('-', "=")
    );
    assert_eq!((moves(&source).as_str(), faults(&source).len()), ("DRUR", 0));
    mazec("run -", ROOMS.replace("S |", "S !")).fails(1, "the legend makes a `wall`");
}

//! Cells that are `outside`.

use mazec::{CellKind, Position};

use crate::pictures::png;
use crate::support::{mazec, moves, only};

const BLOCKS: &str = "legend { _ = outside }\ngrid {\nS_G\n.#.\n...\n}\n";
const ROOMS: &str = "legend { _ = outside }
grid {
+   +---+---+
  _         |
+---+---+   +
| _ | _ |   |
+---+---+   +
}
";

#[test]
fn the_outside_cannot_be_entered_or_broken() {
    assert_eq!(moves(BLOCKS), "DDRRUU");
    assert_eq!(moves(&format!("{BLOCKS}rules {{ break }}")), "DRRU");
    assert_eq!(only(BLOCKS).cell(Position::new(0, 1)), Some(CellKind::Outside));
    let no_route = mazec::check("legend { _ = outside }\ngrid { S_G }").remove(0);
    assert_eq!((no_route.code(), no_route.fix()), ("no-route", None));
}

#[test]
fn an_opening_to_the_outside_is_a_gap() {
    assert_eq!(moves(ROOMS), "RD");
    assert_eq!(only(ROOMS).map(), "  *****\n      *\n  *** *\n    * *\n    * *\n");
    assert_eq!(moves("legend { _ = outside }\ngrid {\n#####\n#S._#\n#####\n}\ngoal edge"), "R");
}

#[test]
fn a_blank_can_be_the_outside_even_where_it_is_trimmed() {
    let maze = only("legend { \" \" = outside }\ngrid {\n  S\n  ..G\n}");
    assert_eq!(maze.cell(Position::new(0, 2)), Some(CellKind::Outside));
    assert!(maze.is_unique());
}

#[test]
fn the_outside_is_not_painted() {
    let flags = "--margin 4 --background transparent --show gridlines";
    let picture = png(&format!("--cell 20 {flags}"), ROOMS);
    assert!((0..20).all(|x| (0..picture.height()).all(|y| picture.get_pixel(x, y)[3] == 0)));
    assert_eq!(picture.get_pixel(50, 30)[3], 255);
    for cell in [3, 20] {
        let picture = png(&format!("--cell {cell} {flags}"), &format!("{BLOCKS}shade (0, 1) red"));
        assert_eq!(picture.get_pixel(4 + cell * 3 / 2, 4 + cell / 2)[3], 0);
    }
}

#[test]
fn converting_keeps_the_outside_or_walls_it_up() {
    for source in [BLOCKS, ROOMS, &format!("{BLOCKS}rules {{ cost 2 }}")] {
        let converted = only(&mazec("convert - --to maze", source).ok().out);
        assert_eq!((converted.map(), converted.moves()), (only(source).map(), only(source).moves()));
    }
    let text = mazec("convert - --to text", BLOCKS).fails(0, "the outside, which becomes wall");
    assert_eq!(text.out, "S#G\n.#.\n...\n");
}

#[test]
fn thin_walls_may_have_no_wall_at_the_top_or_the_bottom() {
    assert_eq!(moves("+   +\n|   |\n+   +\n|   |\n+   +"), "D");
}

#[test]
fn the_route_runs_through_an_opening_where_an_arrow_can_replace_the_mark() {
    let source = "+   +---+\n| S   G |\n+---+---+";
    let (route, start, goal) = ([0, 0, 255, 255], [0, 255, 0, 255], [255, 0, 0, 255]);
    let drawn = |flags: &str| {
        png(&format!("--margin 10 --route blue --start-color lime --goal-color red {flags}"), source)
    };
    assert_eq!([drawn("--cell 40").get_pixel(30, 10).0, drawn("--cell 4").get_pixel(12, 10).0], [route; 2]);
    assert_ne!(drawn("--cell 40 --hide route").get_pixel(30, 10).0, route);

    let arrowed = drawn("--cell 40 --show arrows");
    let rows_with =
        |color| arrowed.enumerate_pixels().filter(|it| it.2.0 == color).map(|it| it.1).collect::<Vec<_>>();
    let top = arrowed.height() - 50;
    assert!(!rows_with(start).is_empty() && rows_with(start).iter().all(|&y| y < top));
    assert!(!rows_with(goal).is_empty() && rows_with(goal).iter().all(|&y| y > top));
    assert!(mazec("show - --show arrows", source).ok().out.contains('S'));
    mazec("render - -o - --cell 4 --show arrows", source).fails(0, "without `arrows`");
}

#[test]
fn a_rules_edge_is_that_of_goal_edge() {
    for (rows, expected) in [
        ("~~~~~~\n~....~\n~..S.~\n~....~\n~....~\n~~~~~~", "R"),
        ("+-+-+-+\n|S    |\n+ + + +\n|     |\n+-+-+ +", "DRR"),
        ("+-+-+-+-+\n|S     ~|\n+-+-+-+-+", "RR"),
    ] {
        for goal in ["goal edge", "goal anywhere\nrules { finish when here is edge }"] {
            assert_eq!(
                moves(&format!("legend {{ ~ = outside }}\ngrid {{\n{rows}\n}}\n{goal}")),
                expected,
                "{goal}"
            );
        }
    }
    let breaking =
        "legend { ~ = outside }\ngrid {\n~~~~~\n~S#G~\n~###~\n}\nrules { break when to is not edge }";
    crate::support::mazec("run -", breaking).fails(1, "no-route");
}

use proptest::prelude::*;

use crate::support::{RECALL, mazec, only, seeded};

const SMALL: &str = "S.#\n#.G\n";

#[test]
fn writes_each_notation() {
    for (flags, expected) in [
        ("maze", "grid {\n  S.#\n  #.G\n}\n"),
        ("text", SMALL),
        ("text --symbols 10 --separator , --header", "2 3\n0,0,1\n1,0,0\n"),
        ("text --symbols *_AB --separator \\t", "A\t_\t*\n*\t_\tB\n"),
        ("c", "int maze[2][3] = {\n    {0, 0, 1},\n    {1, 0, 0},\n};\n"),
        ("json", "[\n  [0, 0, 1],\n  [1, 0, 0]\n]\n"),
        ("movingai", "type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n"),
    ] {
        let run = mazec(&format!("convert - --to {flags}"), SMALL).ok();
        assert_eq!((run.out.as_str(), run.err.as_str()), (expected, ""));
    }
    mazec("convert - --to c --header", SMALL).fails(2, "only for `--to text`");
    mazec("convert - --to text --symbols ##", SMALL).fails(2, "a symbol of its own");
}

#[test]
fn micromouse_comes_back_byte_for_byte() {
    let source = "o---o---o---o\n| G   G |   |\no   o---o   o\n| S         |\no---o---o---o\n";
    for target in ["maze", "text"] {
        let between = mazec(&format!("convert - --to {target}"), source).ok().out;
        assert_eq!(mazec("convert - --to micromouse", between).ok().out, source);
    }
}

#[test]
fn thick_walls_become_closed_rooms_with_the_same_route() {
    let run = mazec("convert - --to micromouse", SMALL).ok();
    assert_eq!(only(&run.out).route(), only(SMALL).route());
    assert!(run.err.contains("closed room"));
}

#[test]
fn warns_of_what_is_lost() {
    assert!(mazec("convert - --to json", "G.S").ok().err.contains("`--start 0,2 --goal 0,0`"));
    assert!(
        mazec("convert - --to text", "title \"A\"\ngrid { SG }\nwalk { R }")
            .ok()
            .err
            .contains("the walk or the title")
    );
    assert!(mazec("convert - --to c", "+-+-+\n|S G|\n+-+-+").ok().err.contains("thin walls become cells"));
}

#[test]
fn a_walk_becomes_an_editable_puzzle() {
    for walk in [RECALL, "walk { R2 D2 L2 U2 }"] {
        let (before, after) = (only(walk), only(&mazec("convert - --to maze", walk).ok().out));
        assert_eq!((after.map(), after.route()), (before.map(), before.route()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_written_reads_back_with_the_same_walls(cols in 1..12_usize, cells in "[.#]{24,48}", is_thin: bool) {
        let rows: Vec<_> = cells.as_bytes().chunks_exact(cols).map(String::from_utf8_lossy).collect();
        let mut source = format!(".{}.", &rows.join("\n")[1..rows.len() * (cols + 1) - 2]);
        if is_thin {
            source = mazec("convert - --to micromouse", source).ok().out;
        }
        // Where the endpoints are lost, any floor cell will do for them.
        let walls = |source: &str, floor| mazec(&format!("run - --print map --start {floor} --goal {floor}"), source).ok().out;
        for target in ["maze", "text", "text --header --separator ;", "c", "json", "movingai"] {
            let written = mazec(&format!("convert - --to {target}"), &source).ok().out;
            let first_room = if is_thin && target != "maze" { "1,1" } else { "0,0" };
            prop_assert_eq!(walls(&written, first_room), walls(&source, "0,0"), "{}", target);
        }
    }
}

#[test]
fn claims_are_kept() {
    let claims = "expect steps 2..4\nexpect moves R2 D\nexpect unique\nexpect connected\n";
    let source = format!("grid {{\n  S..\n  ##G\n}}\n{claims}");
    assert_eq!(mazec("convert - --to maze", source.replace("unique", "UNIQUE")).ok().out, source);
    let blocked = "grid {\n  S#G\n}\nexpect unsolvable\n";
    assert_eq!(mazec("convert - --to maze", blocked).ok().out, blocked);

    let rebuilt = mazec("convert - --to maze", format!("walk {{ R2 D }}\n{claims}")).ok();
    assert!(rebuilt.out.contains("expect unique") && rebuilt.err.contains("`expect connected` is not"));
    mazec("check - --deny-warnings", rebuilt.out).ok();
}

#[test]
fn micromouse_warns_of_an_open_outer_wall() {
    let warnings =
        |row: &str| mazec("convert - --to micromouse", format!("+--+--+\n{row}\n+--+--+")).ok().err;
    assert_eq!(warnings("|S  G |"), "");
    assert!(warnings("|S  G").contains("open at room (0, 1)"));
}

//! `--with` and `--walk`.

use crate::support::{Folder, mazec};

const BOMB: &str = "legend { w = wall }\nrules { counter b = 1; break; set b = b - 1 when to is wall }\n";

#[test]
fn statements_apply_to_every_kind_of_input() {
    let folder = Folder::with(&[
        ("with.maze", &format!("{BOMB}start (0, 0)\ngoal (0, 2)")),
        ("bare.txt", ".w.\n.w.\n..."),
        ("own.maze", "puzzle a { grid { .w. } }\npuzzle b { grid { .w. }\nstart (0, 2) }"),
        ("city.map", "type octile\nheight 1\nwidth 3\nmap\nSwG"),
        ("page.md", "```maze\n.w.\n```\n"),
    ]);
    let flat = "render - -o - --cell 1 --margin 0 --hide route,marks";
    folder.write("picture.png", mazec(flat, "S#G\n...").ok().bytes);
    let steps = |input| folder.mazec(&format!("run {input} --with with.maze --print steps")).ok().out;
    assert_eq!(["bare.txt", "city.map", "page.md", "picture.png"].map(steps), ["2\n"; 4]);
    assert_eq!(steps("own.maze"), "a:\n2\nb:\n0\n");
}

#[test]
fn the_inputs_own_statements_go_on_top() {
    let folder = Folder::with(&[
        ("with.maze", "title \"Set\"\nlegend { x = wall }\nfigure ask { style { hide = route } }"),
        ("a.maze", "title \"Own\"\nlegend { x = floor }\ngrid { SxG }\nfigure ask { title \"Ask\" }"),
    ]);
    assert!(folder.mazec("run a.maze --with with.maze --print json").ok().out.contains("\"Own\""));
    let shown = folder.mazec("show a.maze --with with.maze --figure ask").ok();
    assert!(shown.out.starts_with("Ask") && !shown.out.contains("steps") && shown.err.is_empty());
}

#[test]
fn each_label_points_into_its_own_file() {
    let folder = Folder::with(&[
        ("with.maze", "expect steps 1\nexpect unique\n"),
        ("a.in", "S.\n.G\n"),
        ("b.in", "\nS.?G\n"),
        ("c.md", "> ```maze\n> S..G\n> ```\n"),
    ]);
    let said = ["pretty", "short"].map(|format| {
        let run = folder.mazec(&format!("check a.in b.in c.md --with with.maze --format {format}"));
        run.out + &run.err
    });
    insta::assert_snapshot!(said.join("\n"));
    let json = folder.mazec("check c.md --with with.maze --format json").out;
    let record: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&record["file"], &record["labels"][1]["file"]], ["with.maze", "c.md"]);
}

#[test]
fn a_fault_in_the_other_file_is_told_once_and_never_mended() {
    let faulty = "rules { cost nought }\nwalk { R\u{200b} }";
    let folder = Folder::with(&[("with.maze", faulty), ("a.in", "SG"), ("b.in", "S.\u{200b}G")]);
    let said =
        folder.mazec("check a.in b.in --with with.maze --format short --fix").fails(1, "mended 1 fault");
    let places: Vec<_> = said.out.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(places, ["with.maze:1:14:", "with.maze:2:9:"]);
    assert_eq!([folder.read("with.maze"), folder.read("b.in")], [faulty, "S.G"]);
}

#[test]
fn the_other_file_must_be_statements_without_a_maze() {
    let folder = Folder::with(&[("a.in", "SG"), ("grid.maze", "grid { SG }"), ("binary", "\0")]);
    folder.mazec("run a.in --with a.in").fails(1, "misplaced-statement");
    folder.mazec("run a.in --with grid.maze").fails(1, "misplaced-statement");
    folder.mazec("run a.in --with binary").fails(2, "takes a `.maze` file");
    folder.mazec("run a.in --with missing").fails(2, "cannot read `missing`");
}

#[test]
fn a_supplied_walk_is_judged() {
    let source = "grid {\nS.\n.G\n}\nwalk { U }\nexpect shortest";
    mazec("check - --walk RD", source).ok();
    mazec("check - --walk RLRD --legend x=wall", source).fails(1, "not-shortest");
    mazec("check - --walk RR", source).fails(1, "--walk:1:2");
    mazec("check - --walk -1", source).fails(1, "--walk:1:1");
    mazec("check - --walk=", source).fails(1, "no-maze");
    mazec("check - --walk R", "walk { D }").fails(2, "needs a grid");
}

#[test]
fn the_other_files_claims_outlast_flags_and_wait_for_a_walk() {
    let folder = Folder::with(&[("with.maze", "expect shortest\nexpect steps 2"), ("a.in", "S.G.")]);
    folder.mazec("run a.in --with with.maze").ok();
    folder.mazec("run a.in --with with.maze --walk R").fails(1, "not-arrived");
    folder.mazec("run a.in --with with.maze --goal 0,3").fails(1, "wrong-steps");
}

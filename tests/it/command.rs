//! `mazec run`, and what all subcommands share.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::support::{Folder, POJ, RECALL, command, mazec};

const POJ_ROUTE: &str = "(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n(2, 2)\n(2, 3)\n(2, 4)\n(3, 4)\n(4, 4)\n";
const PAIR: &str = "origin 1\npuzzle east { grid { S..G } }\npuzzle west { grid { GS } }\n";

#[test]
fn solves_poj_3984() {
    assert_eq!(mazec("run -", POJ).ok().out, POJ_ROUTE);
    let rows: String = POJ.lines().map(|row| format!("{},\n\n", row.replace(' ', ", "))).collect();
    assert_eq!(mazec("run -", format!("int maze[5][5] = {{\n\n{rows}}};\n")).ok().out, POJ_ROUTE);
}

#[test]
fn recalls_the_lanqiao_maze() {
    assert_eq!(
        mazec("run -", RECALL).ok().out,
        " *****\n*     *\n* *** *\n* *** *\n* *** *\n*     *\n *****\n"
    );
}

#[test]
fn prints_every_form() {
    let printed = |form| mazec(&format!("run - --print {form}"), "S.#\n#.G\n#.#\n").ok().out;
    assert_eq!(printed("route"), "(0, 0)\n(0, 1)\n(1, 1)\n(1, 2)\n");
    assert_eq!(printed("moves"), "RDR\n");
    assert_eq!(printed("steps"), "3\n");
    assert_eq!(printed("map"), "  *\n*\n* *\n");
    assert_eq!(printed("distances"), "0 1 -1\n-1 2 3\n-1 3 -1\n");
    let expected = json!({
        "name": null, "title": null, "rows": 3, "cols": 3, "start": [0, 0], "goal": [1, 2],
        "steps": 3, "cost": 3, "moves": "RDR", "unique": true,
    });
    assert_eq!(serde_json::from_str::<Value>(&printed("json")).unwrap(), expected);
}

#[test]
fn a_walk_has_a_route_of_its_own() {
    assert_eq!(mazec("run - --print moves", "walk { R3 D L3 }").ok().out, "D\n");
    assert_eq!(mazec("run - --print moves --goal 1,3", "walk { R3 D L3 }").ok().out, "RR\n");
}

#[test]
fn names_several_answers_except_in_json() {
    assert_eq!(mazec("run - --print steps", PAIR).ok().out, "east:\n3\nwest:\n1\n");
    assert_eq!(mazec("run - --puzzle west", PAIR).ok().out, "(1, 2)\n(1, 1)\n");
    assert!(mazec("run - --print json", PAIR).ok().out.lines().all(|line| line.starts_with("{\"name\":\"")));
    mazec("run - --puzzle wets", PAIR).fails(2, "did you mean `west`?");
}

#[test]
fn a_fault_in_another_puzzle_is_not_in_the_way() {
    let source = format!("{PAIR}puzzle draft {{\n  title oops\n  grid {{ S?G }}\n}}\n");
    assert_eq!(mazec("run - --puzzle east --print steps", &source).ok().out, "3\n");
}

#[test]
fn flags_override_the_file_and_skip_its_claims() {
    let source = "grid { S..G }\nexpect steps 3\nwalk { R3 }\n";
    assert_eq!(mazec("run - --print moves --start 0,2", source).ok().out, "R\n");
    assert_eq!(mazec("run - --print moves --goal 0,2 --goal 0,1", source).ok().out, "R\n");
    assert_eq!(mazec("run - --origin 1 --start 1,3", source).ok().out, "(1, 3)\n(1, 4)\n");
    assert_eq!(mazec("run - --print moves --legend @=start,$=goal,W=wall", "$W@\n...\n").ok().out, "DLLU\n");
}

#[test]
fn flags_that_do_not_fit_are_wrong_usage() {
    mazec("run - --start 0,9", "S#.G").fails(2, "off the grid");
    mazec("run - --start 0,1", "S#.G").fails(2, "is a wall");
    mazec("run - --legend A=wal", "S.G").fails(2, "unknown meaning `wal`");
    mazec("run - --start 3", "S.G").fails(2, "the row and the column");
    Folder::with(&[]).mazec("run absent.maze").fails(2, "cannot read `absent.maze`");
}

#[test]
fn no_route_is_an_error_unless_allowed() {
    assert_eq!(mazec("run -", "S.#G").fails(1, "no route").out, "");
    for form in ["route", "moves", "steps"] {
        assert_eq!(mazec(&format!("run - --allow-unsolvable --print {form}"), "S.#G").ok().out, "-1\n");
    }
    assert!(
        mazec("run - --print json", "grid { S.#G }\nexpect unsolvable").ok().out.contains("\"steps\":null")
    );
}

#[test]
fn poj_cases_run_corner_to_corner() {
    assert_eq!(mazec("run - --from poj", format!("{POJ}\n{POJ}")).ok().out, POJ_ROUTE.repeat(2));
    mazec("run - --from poj", format!("{POJ}0 0 0 0 0\n")).fails(1, "the last case has 1 row");
    mazec("run - --from poj", "0 0\n0 0\n").fails(1, "a POJ 3984 case has 5");
}

#[test]
fn from_settles_what_a_bare_file_is() {
    assert_eq!(mazec("run - --from walk --print moves", "SSEE").ok().out, "DDRR\n");
    mazec("run - --from grid", "RRDD").fails(1, "unknown symbol `R`");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in
        ["run -", "show -", "convert - --to c", "render - -o - --format svg --cell 30 --show distances"]
    {
        let mut child = command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(".".repeat(60_000).as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
            (Some(0), ""),
            "{arguments}"
        );
    }
}

#[test]
fn completions_and_the_manual_cover_the_subcommands() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = mazec(arguments, "").ok().out.replace('\\', "");
        assert!(text.contains("deny-warnings") && text.contains("min-steps"), "{arguments}");
    }
}

#[test]
fn stats_count_the_wrong_turns_and_weigh_their_depth() {
    let stats = |source| mazec("run - --print stats --allow-unsolvable", source).ok().out.replace('\n', ", ");
    assert_eq!(
        stats("#.####\nS...##\n#.#..G\n#.####\n#...##"),
        "rows 5, cols 6, floor 13, dead-ends 2, steps 6, cost 6, turns 2, choices 1, wrong-turns 2, deepest 5, difficulty 4, "
    );
    assert!(stats("S.#G").ends_with("deepest -1, difficulty -1, "));
}

#[test]
fn a_word_is_explained_under_any_of_its_spellings() {
    assert!(mazec("explain highlight", "").ok().out.starts_with("shade (statement)"));
    assert!(mazec("explain Grid_Lines", "").ok().out.contains("style { show = gridlines }"));
    assert!(mazec("explain words", "").ok().out.contains("theme: light, dark"));
    mazec("explain shadde", "").fails(2, "`shade`");
}

const SUBCOMMANDS: &str =
    "run show play render markdown mdbook check fmt convert new explain lsp completions man";

#[test]
fn a_file_alone_is_shown_and_other_verbs_lead_to_their_subcommands() {
    let folder = Folder::with(&[("a.maze", "S.G"), ("yard", "S.G")]);
    for (short, long) in [
        ("a.maze --hide route", "show a.maze --hide route"),
        ("--color always yard", "show yard --color always"),
        ("solve a.maze", "run a.maze"),
        ("draw a.maze -o - --format svg", "render a.maze -o - --format svg"),
        ("generate --size 5x5 --seed 1", "new --size 5x5 --seed 1"),
    ] {
        assert_eq!(folder.mazec(short).ok().out, folder.mazec(long).ok().out);
    }
    folder.mazec("b.maze").fails(2, "cannot read `b.maze`");
    folder.mazec("rendr a.maze").fails(2, "'render'");
}

#[test]
fn short_help_fits_a_screen() {
    for name in SUBCOMMANDS.split(' ').chain([""]) {
        let help = crate::support::run(command(&format!("{name} -h")).env("COLUMNS", "80"), "").ok().out;
        assert!(help.lines().count() < 25 && help.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
    assert!(mazec("run --help", "").ok().out.contains("--max-states"));
}

#[test]
fn each_help_begins_with_examples_that_work() {
    let maze = "grid {\n  S.G\n}\n";
    let folder =
        Folder::with(&[("a.maze", maze), ("levels/b.maze", maze), ("article.md", "~~~maze\nS.G\n~~~")]);
    for name in SUBCOMMANDS.split(' ') {
        let help = mazec(&format!("{name} -h"), "").ok().out;
        let examples: Vec<_> = help.lines().skip(2).map_while(|line| line.strip_prefix("  mazec ")).collect();
        assert!(matches!(examples.len(), 2 | 3), "{help}");
        // These talk to another program, or to a terminal.
        for example in examples.iter().filter(|_| !["lsp", "mdbook", "play"].contains(&name)) {
            folder.mazec(example.split(['>', '|']).next().unwrap()).ok();
        }
    }
}

#[test]
fn a_folder_is_solved_and_drawn_without_its_files_of_rules() {
    let folder = Folder::with(&[
        ("set/a.maze", "use \"rules.maze\"\ngrid { S.G }"),
        ("set/more/b.maze", PAIR),
        ("set/rules.maze", "rules { cost 2 }"),
        ("empty/notes.txt", ""),
    ]);
    let answers = "set/a.maze:\n4\nset/more/b.maze:\neast:\n3\nwest:\n1\n";
    assert_eq!(folder.mazec("run set --print cost").ok().out, answers);
    assert!(folder.mazec("run set --print json").ok().out.starts_with(r#"{"file":"set/a.maze","#));
    folder.mazec("run set --out-dir out").ok();
    folder.mazec("render set --out-dir out --format svg").ok();
    assert_eq!(folder.list("out"), ["a.out", "a.svg", "b-east.svg", "b-west.svg", "b.out"]);
    folder.mazec("render set/rules.maze --out-dir out").fails(1, "no maze");
    folder.mazec("run empty").fails(2, "no `.maze` file");
    folder.write("set/0.maze", "title \"To do\"");
    folder.mazec("render set --out-dir out").fails(1, "no-maze");
    folder.write("set/0.maze", "S#G");
    assert_eq!(folder.mazec("run set --print cost").fails(1, "no-route").out, answers);
}

#[test]
fn a_file_alone_takes_the_subcommand_that_has_its_flags() {
    let folder = Folder::with(&[("a.maze", "S.G"), ("rules/no-turns.maze", "rules { forbid turn is left }")]);
    assert_eq!(folder.mazec("a.maze --print moves").ok().out, "RR\n");
    assert!(folder.mazec("a.maze -o - --format svg").ok().out.contains("<svg"));
    folder.mazec("run rules").fails(2, "nothing to solve");
}

//! `mazec check`: folders, formats and fixes.

use serde_json::{Value, json};

use crate::support::{Folder, mazec, moves};

#[test]
fn folders_are_searched_in_order_of_name() {
    let files: Vec<_> = (0..30).map(|index| format!("set/{}/p{index:02}.maze", index % 3)).collect();
    let folder = Folder::with(&[("set/notes.txt", "?"), ("set/.git/old.maze", "?"), ("set/z.MAZE", "S?G")]);
    for file in &files {
        folder.write(file, "S?G");
    }
    let run = folder.mazec("check set set/z.MAZE --format short");
    let mut expected = [files, vec!["set/z.MAZE".to_owned()]].concat();
    expected.sort();
    assert_eq!(
        run.out.lines().map(|line| line.split(':').next().unwrap().replace('\\', "/")).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(run.status, 1);
}

#[test]
fn a_missing_file_does_not_hide_the_others() {
    let run = Folder::with(&[("bad.maze", "S?G")])
        .mazec("check absent.maze bad.maze")
        .fails(2, "cannot read `absent.maze`");
    assert!(run.err.contains("unknown symbol"));
}

#[test]
fn machine_formats_go_to_standard_output() {
    let source = "title \"é\"\ngrid { S█?G }\n";
    assert_eq!(
        mazec("check - --format short", source).out,
        "<stdin>:2:10: error[unknown-symbol]: unknown symbol `?` in the grid\n"
    );
    let github = mazec("check - --format github", source).out;
    assert!(
        github.starts_with(
            "::error file=<stdin>,line=2,endLine=2,col=10,endColumn=11,title=unknown-symbol::unknown"
        ) && github.contains("%0Ahelp")
    );
    let record: Value = serde_json::from_str(&mazec("check - --format json", source).out).unwrap();
    let fields =
        ["file", "line", "column", "end_line", "end_column", "severity", "code"].map(|field| &record[field]);
    assert_eq!(json!(fields), json!(["<stdin>", 2, 10, 2, 11, "error", "unknown-symbol"]));
    assert!(record["message"].is_string() && record["help"].is_string());
}

#[test]
fn warnings_fail_only_when_denied() {
    assert!(mazec("check -", "S..").ok().err.contains("guessed-endpoint"));
    mazec("check - --deny-warnings", "S..").fails(1, "guessed-endpoint");
    assert_eq!(mazec("check - --deny-warnings", "S.G#.").ok().err, "");
}

#[test]
fn fix_mends_what_keeps_the_meaning() {
    for (before, after) in [
        ("3R 2(DL)\n", "R3 (DL)2\n"),
        ("0 ０\n1 ０\n", "0 0\n1 0\n"),
        ("S.\u{200b}G\n", "S.G\n"),
        ("title “A”\ngrid { SG }\n", "title \"A\"\ngrid { SG }\n"),
        ("title= 'Yard'\ngrid { SG }\n", "title \"Yard\"\ngrid { SG }\n"),
        ("S.G // here\r\nexpect steps 2\r\n", "grid {\r\nS.G // here\r\n}\r\nexpect steps 2\r\n"),
        ("A \"B\"\n1 3\n  S.G\n", "title \"A \\\"B\\\"\"\ngrid {\n1 3\n  S.G\n}\n"),
        ("int a[1][2] = {0, 0};\nexpect steps 1\n", "grid {\nint a[1][2] = {0, 0};\n}\nexpect steps 1\n"),
        ("3 1\nS.G\n", "1 3\nS.G\n"),
    ] {
        let folder = Folder::with(&[("a.maze", before)]);
        folder.mazec("check --fix --deny-warnings a.maze").ok();
        assert_eq!(folder.read("a.maze"), after);
        assert_eq!(folder.list(""), ["a.maze"]);
    }
}

#[test]
fn fix_never_applies_a_guess() {
    for source in [
        "S.#G",
        "grid { S.G }\nexpect steps 3",
        "grid { S.G }\nexpect uniqe",
        "legend { x = flor }\ngrid { SxG }",
        "5\nRRDD",
        "U4 R 2D",
        "0 O O\n0 0 0",
        "3 3\nS.G",
        "0 O\n1 0",
        "0\u{1}0\n0\u{1}0",
        "4RRDD",
        "titel \"A\"\ngrid { SG }",
        "title Yard; expect steps 1\ngrid { SG }",
        "title 'A' or 'B'\ngrid { SG }",
        "legend { h = hall }\ngrid { SGh }",
        "grid { SG }\nstyle { tall = navy }",
        "grid { SG }\nstyle { show = axis }",
        "S..G\nlabl \"x\"",
    ] {
        let folder = Folder::with(&[("a.maze", source)]);
        folder.mazec("check --fix a.maze").fails(1, "error");
        assert_eq!(folder.read("a.maze"), source);
    }
}

#[test]
fn the_offered_wall_opens_a_route_in_every_notation() {
    for source in [
        "S#G",
        "S.#.G",
        "0, 1.0, 0",
        "#####\n#S# #\n###G#\n#####",
        "[\"S#G\"]",
        "[['S', ' ', '#', 'G']]",
        "+--+--+\n|S |  |\n+--+--+\n|   G |\n+--+--+",
        "#.###\n#.#.#\n###.#",
    ] {
        let record: Value = serde_json::from_str(&mazec("check - --format json", source).out).unwrap();
        let mut lines: Vec<_> = source.lines().map(str::to_owned).collect();
        for edit in record["fix"]["edits"].as_array().unwrap() {
            let index = |field: &str| edit[field].as_u64().unwrap() as usize - 1;
            lines[index("line")]
                .replace_range(index("column")..index("end_column"), edit["text"].as_str().unwrap());
        }
        assert!(!moves(&lines.join("\n")).is_empty());
        assert_eq!(record["fix"]["safe"], false);
    }
}

#[test]
fn a_folder_with_nothing_to_check_is_a_warning() {
    let folder =
        Folder::with(&[("full/a.maze", "S.G"), ("bare/._a.maze", "\0\u{5}"), ("bare/notes.md", "# Notes")]);
    assert!(folder.mazec("check bare").ok().err.contains("no `.maze` file to check in `bare`"));
    folder.mazec("check --deny-warnings --markdown full bare").fails(1, "in `bare`");
    assert_eq!(folder.mazec("check --deny-warnings --markdown .").ok().err, "");
}

#[test]
fn articles_in_a_folder_are_checked_or_mentioned() {
    let folder = Folder::with(&[("a.maze", "S.G"), ("post.md", "```maze\nS#G\n```\n"), ("plain.md", "S#G")]);
    let said = folder.mazec("check --deny-warnings .").ok().err;
    assert!(said.contains("passed over 1 article") && said.contains("--markdown"), "{said}");
    let run = folder.mazec("check --markdown --format github .");
    assert!(run.status == 1 && run.out.starts_with("::error file=post.md,line=2,") && run.err.is_empty());
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_read_does_not_hide_the_others() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let folder = Folder::with(&[("shut/a.maze", "S.G"), ("z.maze", "S?G")]);
    let set_mode =
        |name, mode| std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap();
    set_mode("", 0o755);
    set_mode("shut", 0o000);
    // Permissions do not stop an administrator, so another user runs a copy that it can reach.
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_mazec")).arg(folder.path("")).status().unwrap().success()
    );
    let mut check = Command::new(folder.path("mazec"));
    if folder.path("shut").read_dir().is_ok() {
        check.uid(65534);
    }
    let output = check.args(["check", "."]).current_dir(folder.path("")).output().unwrap();
    set_mode("shut", 0o755);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("`./shut`: Permission denied") && said.contains("unknown symbol"), "{said}");
    assert_eq!(output.status.code(), Some(2));
}

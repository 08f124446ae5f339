//! What each fault looks like, and that it is reported once.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{faults, files_in, mazec, project};

/// A source above what the command says about it.
fn beside_source(source: &str) -> String {
    let said = mazec("run -", source).err;
    let quoted: String =
        source.lines().map(|line| format!("> {line}").trim_end().to_owned() + "\n").collect();
    format!("{quoted}\n{}", said.lines().map(|line| line.trim_end().to_owned() + "\n").collect::<String>())
}

/// Each code in the docs, with its example.
fn documented() -> Vec<(String, Option<String>)> {
    let page = fs::read_to_string(project().join("docs/diagnostics.md")).unwrap().replace("\r\n", "\n");
    let example = |section: &str| Some(section.split_once("```text\n")?.1.split_once("```")?.0.to_owned());
    page.split("\n### ")
        .skip(1)
        .map(|section| (section.lines().next().unwrap().to_owned(), example(section)))
        .collect()
}

#[test]
fn every_code_is_documented_explained_and_triggered() {
    let listed = mazec("explain", "").ok().out;
    let listed: BTreeSet<_> =
        listed.lines().map(|line| line.split(['[', ']']).nth(1).unwrap().to_owned()).collect();
    assert_eq!(listed, documented().into_iter().map(|(code, _)| code).collect());
    for (code, example) in documented() {
        assert!(mazec(&format!("explain {code}"), "").ok().out.lines().count() > 2);
        let (flags, source) = match (code.as_str(), example) {
            (_, Some(example)) => ("", example.into_bytes()),
            ("unread-input", _) => ("--layout side,grid", b"1\n.\n0\n1\n.".to_vec()),
            ("covered-wall", _) => ("", crate::bitmaps::with_a_covered_wall()),
            ("blank-icon", _) => ("", b"grid { SG }\nicon goal \"tests/it/faulty/blank.svg\"".to_vec()),
            ("not-text", _) => ("", b"\xff".to_vec()),
            ("invalid-flag", _) => ("--start 5,5", b"SG".to_vec()),
            ("invalid-bitmap", _) => ("", b"\x89PNG\r\n\x1a\n".to_vec()),
            _ => ("", "expect oops\n".repeat(60).into_bytes()),
        };
        let said = mazec(&format!("check - --format short {flags}"), source).out;
        assert!(said.contains(&format!("[{code}]")), "{code}: {said}");
        assert!(said.lines().count() == 1 || code == "too-many-diagnostics", "{code}: {said}");
    }
    mazec("explain raged-row", "").fails(2, "did you mean `ragged-row`?");
}

#[test]
fn documented_examples() {
    let shown: Vec<_> =
        documented().into_iter().filter_map(|(_, example)| Some(beside_source(&example?))).collect();
    insta::assert_snapshot!(shown.join("\n"));
}

/// Each file of `faulty/` holds several sources, with `// ---` between them.
#[test]
fn faulty_files() {
    for file in files_in("tests/it/faulty", "maze") {
        let sources = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
        let shown: Vec<_> = sources.split("// ---\n").map(beside_source).collect();
        assert!(shown.iter().all(|shown| shown.contains("help:")), "{shown:?}");
        insta::assert_snapshot!(file.file_stem().unwrap().to_str().unwrap(), shown.join("\n"));
    }
}

#[test]
fn independent_faults_are_all_reported() {
    assert_eq!(
        faults(
            "title 5\ngrid {\n  S?.\n  .!G\n}\nwalk { RQ DZ }\nstyle { cell = big, them = dark }\nexpect uniq"
        ),
        [
            "1:7 syntax",
            "3:4 unknown-symbol",
            "4:4 unknown-symbol",
            "6:9 unknown-move",
            "6:12 unknown-move",
            "7:16 invalid-value",
            "7:21 unknown-name",
            "8:8 unknown-name"
        ]
    );
    assert_eq!(faults("title 5\ngrid { S.#G }"), ["1:7 syntax", "2:10 no-route"]);
}

#[test]
fn a_fault_causes_no_others() {
    for (source, expected) in [
        ("gird {\n  S.G\n}\nexpect steps 2", "1:1 unknown-keyword"),
        ("grid\n  S.G\n}\n", "1:5 syntax"),
        ("legend { x wall }\ngrid { SxG }", "1:12 syntax"),
        ("legnd { x = wall }\ngrid { S.Gx }", "1:1 unknown-keyword"),
        ("legend { x = wall\ngrid { S.Gx }", "1:1 unclosed-block"),
        ("grid { S.#G }\nexpect steps 3\nexpect unique\nexpect connected", "1:10 no-route"),
        ("grid { S.#G }\nexpect unsolveable", "2:8 unknown-name"),
        ("grid { ?..G }\nexpect steps 9", "1:8 unknown-symbol"),
        ("grid { S.?.?G }", "1:10 unknown-symbol"),
        ("origin 2\ngrid { ... }\nstart (2, 2)\nlabel (2, 3) \"A\"", "1:8 invalid-value"),
        ("grid { S.G }\nwalk { U R2 }\nexpect arrives", "2:8 blocked-walk"),
        ("legend { x = wal }\npuzzle a { grid { SxG } }\npuzzle b { grid { GxS } }", "1:14 unknown-name"),
        ("puzzle a {\n  grid { SG }\npuzzle b { grid { SG } }", "1:1 unclosed-block"),
        ("puzzle my maze {\n  grid { SG }\n}", "1:11 syntax"),
        ("figure a { style { hide = route }\ngrid { SG }", "1:1 unclosed-block"),
        ("S.\u{200b}.\n..G", "1:3 unknown-symbol"),
        ("5\nRRQD", "2:3 unknown-move"),
        ("grid { SG }\nstyle { route = rgb(1, 2, 3) }", "2:20 syntax"),
        ("walk { R left }", "1:10 unknown-move"),
        ("legend { w = wall }\nwwww\nwSGw", "2:1 missing-block"),
        ("[[0, 0], [0, 0]", "1:1 unclosed-block"),
    ] {
        assert_eq!(faults(source), [expected], "{source}");
    }
}

#[test]
fn a_repeated_move_is_found_in_its_group() {
    assert_eq!(faults("grid {\nS..\n..G\n}\nwalk { (R (DU)2)5 }"), ["5:9 blocked-walk"]);
    assert_eq!(faults("grid {\nS..\n..G\n}\nwalk { ↑0 →→→ }"), ["5:13 blocked-walk"]);
    assert_eq!(faults("grid {\nS..\n..G\n}\nwalk { U0 RRDRL }"), ["5:14 blocked-walk"]);
}

#[test]
fn long_lines_are_clipped_and_keep_their_column() {
    let said = mazec("check -", format!("S{}?G", ".".repeat(70_000))).fails(1, "<stdin>:1:70002]").err;
    assert!(
        said.lines()
            .all(|line| line.contains("`wall`") || line.contains("help:") || line.chars().count() < 120),
        "{said}"
    );
}

#[test]
fn control_characters_are_never_echoed() {
    let source = "title \"\x1b[31m\u{9b}\u{202e}\"\ngrid { S.\x07G }\n\x1b]0;x\x07\n";
    for arguments in ["check -", "check - --format short", "check - --format github"] {
        let run = mazec(arguments, source);
        assert!(
            run.status == 1 && !(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{arguments}"
        );
    }
}

#[test]
fn a_pasted_colour_code_is_named() {
    mazec("check -", "\x1b[31m// a note\ngrid { SG }").fails(1, "colour code");
}

//! What each fault looks like, and that it is reported once.

use std::collections::BTreeSet;
use std::fs;

use crate::faults::cases_in;
use crate::support::{files_in, mazec, project};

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
            ("blank-icon", _) => ("", b"grid { SG }\nicon goal \"tests/faults/blank.svg\"".to_vec()),
            ("not-text", _) => ("", b"\xff".to_vec()),
            ("invalid-flag", _) => ("--start 5,5", b"SG".to_vec()),
            ("invalid-bitmap", _) => ("", b"\x89PNG\r\n\x1a\n".to_vec()),
            _ => ("", "expect oops\n".repeat(60).into_bytes()),
        };
        let said = mazec(&format!("check - --format short {flags}"), source).out;
        assert!(said.contains(&format!("[{code}]")), "{code}: {said}");
        let has_company = ["too-many-diagnostics", "unpaired-door"].contains(&code.as_str());
        assert!(said.lines().count() == 1 || has_company, "{code}: {said}");
    }
    mazec("explain raged-row", "").fails(2, "did you mean `ragged-row`?");
}

#[test]
fn documented_examples() {
    let shown: Vec<_> =
        documented().into_iter().filter_map(|(_, example)| Some(beside_source(&example?))).collect();
    insta::assert_snapshot!(shown.join("\n"));
}

/// The whole wording of these sources' diagnostics is kept in snapshots.
#[test]
fn worded_faults() {
    for file in files_in("tests/faults/worded", "maze") {
        let shown: Vec<_> = cases_in(&file).iter().map(|case| beside_source(&case.source)).collect();
        assert!(shown.iter().all(|shown| shown.contains("help:")), "{shown:?}");
        insta::assert_snapshot!(file.file_stem().unwrap().to_str().unwrap(), shown.join("\n"));
    }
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

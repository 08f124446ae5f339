//! A reading that the file gives evidence against is kept, with a warning that says how to settle it.

use crate::support::{faults, mazec, only};

#[track_caller]
fn is_quiet(source: &str) {
    assert_eq!(faults(source), [""; 0], "{source}");
}

#[test]
fn doubled_columns() {
    let shown = mazec("show - --hide route", "#####\n#S..#\n#.#.#\n#..G#\n#####").ok().out;
    let drawing: String = shown.lines().take(5).map(|line| format!("{line}\n")).collect();
    assert_eq!(only(&drawing).steps(), Some(6));
    is_quiet(&format!("allow doubled-columns\ngrid {{\n{drawing}}}"));
    for judged in
        ["0000\n0000", "0011\n0000", "0 0 1 1 0 0 1 1 0 0\n0 0 0 0 0 0 0 0 0 0", "#####\nS   G\n#####"]
    {
        is_quiet(judged);
    }
}

#[test]
fn two_symbols_for_one_meaning() {
    is_quiet("legend { o = goal, E = goal }\ngrid { SEo }");
    is_quiet("legend { w = wall }\ngrid { SG#w }");
    is_quiet("type octile\nheight 2\nwidth 2\nmap\n.@\n.G");

    let said = mazec("check - --format json", "S.T.G").out;
    assert!(said.contains("--legend 'G=goal,T=goal'"), "{said}");
    assert_eq!(mazec("check - --legend G=goal,T=goal", "S.T.G").ok().err, "");
}

#[test]
fn ends_that_are_only_guessed() {
    for clear in ["00", "#.#.#\n#...#\n#####", "+-+-+\n    .\n+-+ +", "+ + +\n|   |\n+-+-+"] {
        is_quiet(clear);
    }
}

#[test]
fn a_word_above_a_log() {
    assert_eq!(faults("// note\r\nDULL\r\nddrr"), ["2:1 word-as-moves"]);
    for log in ["DULL\nDDRR", "Dull", "Dull\nDdrr", "dd(RR)2", "u2\nRR"] {
        is_quiet(log);
    }
}

#[test]
fn a_header_that_could_be_a_row_of_numbers() {
    let source = |rows: &str| format!("legend {{ numbers = cost }}\ngrid {{\n{rows}\n}}");
    for rows in ["0,1,2,3\n5,5,5,5", "3 2\n1 9\n1 1\n4 4"] {
        assert_eq!(faults(&source(rows)), ["3:1 ambiguous-header"]);
        is_quiet(&format!("allow ambiguous-header\n{}", source(rows)));
    }
    for rows in ["012\n555", "0 1 2", "1,2,3\n4,5,6", "3 3\n1 1"] {
        is_quiet(&source(rows));
    }
    let judged = "2 2\n1 9\n3 1";
    assert!(mazec("run - --legend numbers=cost", judged).ok().err.contains("--layout 'rows cols grid'"));
    let settled = mazec("run - --legend numbers=cost --layout rows,cols,grid --print cost", judged).ok();
    assert_eq!((&*settled.out, &*settled.err), ("4\n", ""));
}

#[test]
fn terrain_that_looks_active_and_is_not() {
    let source = |meaning: &str, rules: &str| {
        format!("legend {{ ~ = {meaning} }}\ngrid {{ S.G~ }}\nrules {{ {rules} }}")
    };
    for name in ["ice", "lava", "fire"] {
        let idle = source(&format!("floor {name}"), "forbid to is not floor");
        assert_eq!(faults(&idle), ["1:10 idle-terrain"]);
        let rules = mazec::check(&idle)[0].help().split('`').nth(1).unwrap().to_owned();
        is_quiet(&format!("legend {{ ~ = floor {name} }}\ngrid {{ GS.~ }}\n{rules}"));
    }
    for (meaning, rules) in [
        ("floor ice", "slide"),
        ("floor lava cost 9", ""),
        ("floor lava", "forbid to is \"~\""),
        ("wall lava", ""),
        ("floor grass", ""),
    ] {
        is_quiet(&source(meaning, rules));
    }
}

#[test]
fn an_answer_that_must_be_zero_gets_a_remedy_that_works() {
    let source = "goal edge\ngrid {\n#S#\n#.#\n#.#\n}\n";
    let warning = mazec::check(source).remove(0);
    assert_eq!(warning.code(), "trivial-answer");
    let mut remedies = warning.help().split('`').skip(1).step_by(2).map(|line| format!("{source}{line}"));
    for steps in [2, 0] {
        let mended = remedies.next().unwrap();
        assert_eq!((mazec::check(&mended).len(), crate::support::only(&mended).steps()), (0, Some(steps)));
    }
    assert_eq!(mazec::check(&format!("{source}expect steps 0")), []);

    let source = "start anywhere; goal none\ngrid { .... }\n";
    assert_eq!(mazec::check(&format!("{source}expect farthest 0"))[0].code(), "trivial-answer");
    let run = |flags| crate::support::mazec(&format!("run - --print farthest {flags}"), source).ok();
    assert!(run("").err.contains("pass `--start R,C`"));
    assert_eq!((run("--start 0,1").out, run("--start 0,1").err), ("2\n".to_owned(), String::new()));
}

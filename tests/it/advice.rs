//! Advice names the real cause, and works when it is followed.

use serde_json::Value;

use crate::support::{faults, mazec};

/// The `help` of each diagnostic.
pub fn helps(source: &str) -> Vec<String> {
    let records = mazec("check - --format json", source).out;
    records
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["help"].as_str().unwrap().to_owned())
        .collect()
}

/// The route that the first advice's `--legend` gives.
#[track_caller]
fn route_as_advised(source: &str) -> String {
    let help = helps(source).remove(0);
    let mut options = mazec::Options::default();
    options.legend =
        help.split("--legend '").nth(1).and_then(|rest| rest.split("'`").next()).map(str::to_owned);
    mazec::compile_with(source, &options).unwrap_or_else(|error| panic!("{help}\n{error}"))[0]
        .moves()
        .unwrap()
}

/// The entries that the first advice about a grid's rows offers.
#[track_caller]
fn offered(rows: &str) -> String {
    let help = helps(&format!("grid {{\n{rows}\n}}")).remove(0);
    help.split("legend { ")
        .nth(1)
        .and_then(|rest| rest.split(" }").next())
        .expect(&help)
        .replace("<meaning>", "?")
}

#[test]
fn a_meaning_is_offered_only_on_evidence() {
    for (rows, entries) in [
        ("7 7 7 7\n7 2 1 7\n7 0 3 7\n7 7 7 7", "7 = wall, 2 = ?, 3 = ?"),
        ("###B#\nA...#\n#####", "B = goal, A = start"),
        ("S.>.\n^##v\n.<.G", "> = oneway right, ^ = oneway up, v = oneway down, < = oneway left"),
        ("S.q.Q.G.R", "q = key, Q = door, R = ?"),
        ("S.A.B.G", "A = ?, B = ?"),
        ("-----\n--#--\n-#---\n-----", "- = ?"),
        ("-%-\n-%-\n---", "- = ?, % = ?"),
        ("S.@", "@ = ?"),
    ] {
        assert_eq!(offered(rows), entries);
        let pasted = format!("legend {{ {} }}\ngrid {{\n{rows}\n}}", entries.replace('?', "<meaning>"));
        assert_eq!(mazec::compile(&pasted).is_err(), entries.contains('?'), "{pasted}");
    }
    assert_eq!(route_as_advised("#####\n#A# #\n#  B#\n#####"), "DRR");
    let help = helps("grid { S..@.%% }").remove(0);
    assert!(help.contains("`@` is on 1 cell and `%` is on 2 cells") && help.contains("`portal`"), "{help}");
    assert_eq!(helps("S＃\n.G"), ["this is a full-width character; write `#`"]);
}

#[test]
fn a_file_that_is_mostly_unknown_gets_one_error() {
    for source in ["go 4 (north)\nrest 12 (here)\ngo 5", "C3A9\n96C5\n\n0,0\nEESS"] {
        let [help] = &helps(source)[..] else { panic!("{:?}", helps(source)) };
        assert!(
            help.contains("another format") && !help.contains("=floor") && !help.contains("=start"),
            "{help}"
        );
    }
    for log in ["NNEESWW", "N2 E3\nS W"] {
        let [fault] = &mazec::check(log)[..] else { panic!("{:?}", faults(log)) };
        assert!(
            mazec::compile(&fault.fix().unwrap().apply(log).unwrap()).is_ok()
                && !fault.help().contains("wall")
        );
    }
}

#[test]
fn one_may_mean_floor() {
    assert_eq!(route_as_advised("1 1 0\n0 1 0\n0 1 1"), "RDDR");
    assert_eq!(route_as_advised("S 1 0\n0 1 1\n1 1 G"), "RDDR");
    assert!(helps("grid { 1 1 0 }\nstart (0, 0)")[0].contains("`legend { 1 = floor, 0 = wall }`"));
    assert!(!helps("S 0 1 0 G")[0].contains("legend"));
}

#[test]
fn blanks_may_be_floor_beside_a_floor_symbol() {
    for grid in ["#####\n#S..#\n# #.#\n#  G#\n#####", "S.. #\n# #.#\n#  G#"] {
        assert_eq!(helps(grid).len(), 1);
        assert!(route_as_advised(grid).starts_with(['D', 'R']));
    }
}

#[test]
fn comments_of_other_languages_in_a_grid() {
    assert!(helps("0 0\n#second row\n1 0")[0].contains("`//`"));
}

#[test]
fn only_the_command_names_flags() {
    let mut flagged = 0;
    for file in crate::support::files_in("tests/faults/worded", "maze") {
        for case in crate::faults::cases_in(&file) {
            let source = &case.source;
            let is_flag = |help: &str| help.contains("`--") || help.contains("`mazec ");
            let diagnostics = mazec::check(source);
            assert!(!diagnostics.iter().any(|it| is_flag(it.help())), "{diagnostics:?}");
            flagged += usize::from(helps(source).iter().any(|help| is_flag(help)));
        }
    }
    assert!(flagged > 0);
}

#[test]
fn grids_that_an_empty_line_parts_get_one_error() {
    for source in ["S.\n.G\n\nS..\n..G\n...", "####\n#SG#\n####\n\n#####\n#S G#\n#####"] {
        assert!(matches!(&helps(source)[..], [help] if help.contains("`puzzle first {")), "{source}");
    }
    assert!(helps("S..\n\n..\n\n..G")[0].contains("every row"));
}

#[test]
fn a_number_as_wide_as_the_rows_is_a_row() {
    assert_eq!(offered("7777\n7S07\n70G7\n7777"), "7 = wall");
}

#[test]
fn an_outer_wall_shows_that_the_ends_are_missing_and_not_that_floor_is_1() {
    for rows in ["1111\n1001\n1101\n1111", "1011\n1001\n1101\n1111"] {
        let said = mazec("run -", rows).fails(1, "`--").err;
        assert!(!said.contains("1=floor"), "{said}");
    }
    let cut_off = mazec("run -", "11111\n1S101\n1111G\n11111").fails(1, "no-route").err;
    assert!(!cut_off.contains("1=floor"), "{cut_off}");
    mazec("run -", "1100\n0110\n0011").fails(1, "1=floor");
}

#[test]
fn ends_that_count_from_one_are_told_of_the_origin() {
    let rows = "0 0 1\n1 1 0\n0 0 0";
    let said =
        mazec("run -", format!("grid {{\n{rows}\n}}\nstart (1, 1)\ngoal (1, 2)")).fails(1, "`origin 1`").err;
    assert!(!said.contains("1 = floor"), "{said}");
    mazec("run - --start 1,1 --goal 1,2", rows).fails(2, "`--origin 1`");
    mazec("run - --layout rows,cols,start,goal,grid", format!("3 3 1 1 1 2\n{rows}"))
        .fails(1, "`--origin 1`");
}

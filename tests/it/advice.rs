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

#[test]
fn unknown_symbols_get_their_likely_meanings() {
    assert_eq!(route_as_advised("#####\n#A# #\n#  B#\n#####"), "DRR");
    assert_eq!(route_as_advised("%%%%%\n%P%-%\n%--Q%\n%%%%%"), "DRR");
    assert_eq!(route_as_advised("-=-\n-=-\n---"), "DDRR");
    assert_eq!(route_as_advised("S_#\n#_?"), "RDR");
    let help = helps("grid { S.@ }").remove(0);
    assert!(
        help.contains("`legend { @ = goal }`") && help.contains("`portal`") && !help.contains("--legend")
    );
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
    assert_eq!(faults("grid {\n# upper floor\nS.#\n#.G # the exit\n}"), ["2:1 syntax", "4:5 syntax"]);
    assert_eq!(faults("0 0 /* first */\n1 0"), ["1:5 syntax"]);
    assert!(helps("0 0\n#second row\n1 0")[0].contains("`//`"));
}

#[test]
fn a_statement_gone_wrong_gets_one_error_that_names_the_cause() {
    for (source, fault, mention) in [
        ("/* one\n   two */\ngrid { SG }", "1:1 unknown-keyword", "`//`"),
        ("# A small maze\ngrid { SG }", "1:1 unknown-keyword", "`//`"),
        ("grid { SG }\nexpect steps 1 # surely", "2:16 syntax", "`//`"),
        ("legend {\n# the trees\nt = wall }\ngrid { SGt }", "2:1 syntax", "`//`"),
        ("walk { R2 # then down\nD }", "1:11 syntax", "`//`"),
        ("moves: R R D R D D", "1:1 unknown-move", "`walk { }`"),
        ("directions = RRDRDDRRDD", "1:1 unknown-move", "`walk { }`"),
        ("grid { SG }\nmoves: RLRLRLRLRLR", "2:1 unknown-keyword", "`walk {"),
        ("grid { SG }\nexpect step 1", "2:8 syntax", "`steps`"),
        ("grid { SG }\nexpect length 1", "2:8 syntax", "`steps`"),
        ("grid { SG }\ndiagonals true", "2:11 unknown-name", "`diagonals` alone"),
        ("grid { SG }\ndiagonals = on", "2:11 syntax", "`diagonals` alone"),
        ("grid { S. }\ngoal 0 1", "2:6 syntax", "(row, column)"),
        ("grid { S. }\nexit (0, 1)", "2:1 unknown-keyword", "`goal (row, column)`"),
        ("grid { S#G }\nwrap around", "2:1 unknown-keyword", "`prefer`, `expect`"),
    ] {
        assert_eq!(faults(source), [fault], "{source}");
        assert!(helps(source)[0].contains(mention), "{source}: {:?}", helps(source));
    }
}

#[test]
fn only_the_command_names_flags() {
    let mut flagged = 0;
    for file in crate::support::files_in("tests/it/faulty", "maze") {
        for source in std::fs::read_to_string(file).unwrap().split("// ---\n") {
            let is_flag = |help: &str| help.contains("`--") || help.contains("`mazec ");
            let diagnostics = mazec::check(source);
            assert!(!diagnostics.iter().any(|it| is_flag(it.help())), "{diagnostics:?}");
            flagged += usize::from(helps(source).iter().any(|help| is_flag(help)));
        }
    }
    assert!(flagged > 0);
}

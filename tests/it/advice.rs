//! Advice names the real cause, and works when it is followed.

use serde_json::Value;

use crate::support::mazec;

/// The `help` of each diagnostic.
fn helps(source: &str) -> Vec<String> {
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

//! `convert --to level`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{files_in, mazec, only, project};

fn level(source: &str) -> Value {
    serde_json::from_str(&mazec("convert - --to level", source).ok().out).unwrap()
}

#[test]
fn every_example_keeps_to_the_schema_and_its_source_has_its_answer() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    let written = fs::read_to_string(project().join("docs/level.schema.json")).unwrap();
    compiler.add_resource("urn:level", serde_json::from_str(&written).unwrap()).unwrap();
    let schema = compiler.compile("urn:level", &mut schemas).unwrap();
    let files = files_in("examples", "maze").into_iter().chain(files_in("examples/cookbook", "maze"));
    let others =
        ["S#G", "goal none\ngrid { ... }", "legend { o = portal, > = oneway right }\ngrid { So#o>G }"];
    for source in files.map(|file| fs::read_to_string(file).unwrap()).chain(others.map(str::to_owned)) {
        let mut level = level(&source);
        schemas.validate(&level, schema).unwrap_or_else(|fault| panic!("{source}\n{fault:#}"));
        assert_eq!(
            only(level["source"].as_str().unwrap()).moves().as_deref(),
            level["answer"]["moves"].as_str()
        );
        level["cells"][0]["kind"] = json!("wall");
        assert!(schemas.validate(&level, schema).is_err());
    }
}

#[test]
fn a_level_has_its_pieces_and_the_state_after_each_move() {
    let level = level("use sokoban\ngrid {\n######\n#@$ .#\n######\n}");
    let kind = |index: usize| &level["kinds"][level["cells"][index]["kind"].as_u64().unwrap() as usize];
    assert_eq!(kind(8), &json!({ "symbol": "$", "role": "floor", "piece": "box" }));
    assert_eq!(kind(10), &json!({ "symbol": ".", "role": "floor", "name": "target" }));
    assert_eq!([&level["starts"], &level["cells"][7]["open"]], [&json!([[1, 1]]), &json!({ "R": [1, 2] })]);
    assert_eq!(
        level["pieces"],
        json!([{ "name": "box", "solid": true, "played": false, "bodies": [[[1, 2]]] }])
    );
    let last = &level["answer"]["steps"][1];
    assert_eq!([&last["move"], &last["to"]], [&json!("R"), &json!([1, 3])]);
    assert_eq!(
        [&last["state"]["pieces"], &last["state"]["cost"]],
        [&json!({ "box": [[[1, 4]]] }), &json!(2)]
    );
}

#[test]
fn a_level_has_thin_walls_keys_and_counters() {
    let level = level(
        "legend { a = key }\ngrid {\n+-+-+\n|S|G|\n+ + +\n|a  |\n+-+-+\n}\nrules { counter n = 5; set n = n - 1 }",
    );
    assert_eq!(level["cells"][0]["walls"].as_array().unwrap().len(), 3);
    let state = &level["answer"]["steps"][0]["state"];
    assert_eq!(
        [&state["keys"], &state["counters"], &level["goals"]],
        [&json!(["a"]), &json!({ "n": 4 }), &json!([[0, 1]])]
    );
}

#[test]
fn a_level_that_is_too_large_is_refused() {
    let source = format!("{}\n", ".".repeat(600)).repeat(600);
    mazec("convert - --to level", source).fails(1, "250000 cells");
}

#[test]
fn no_two_kinds_share_a_symbol() {
    let level = level("legend { S = portal, A = start }\ngrid { AS#SG }");
    let symbols: Vec<_> = level["kinds"].as_array().unwrap().iter().map(|kind| &kind["symbol"]).collect();
    assert_eq!(symbols, ["start", "S", "#", "G"]);
}

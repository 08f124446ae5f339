//! Costs, values, numbers and words in a legend, and goals that are regions.

use serde_json::{Value, json};

use crate::support::{mazec, moves};

/// The cost, the moves and whether they are unique. What `convert` writes must give the same.
#[track_caller]
pub fn answer(source: &str) -> Value {
    let of = |source: &str| {
        let answer: Value =
            serde_json::from_str(&mazec("run - --print json --allow-unsolvable", source).ok().out).unwrap();
        json!([answer["cost"], answer["moves"], answer["unique"]])
    };
    let converted = mazec("convert - --to maze --allow-unsolvable", source).ok().out;
    assert_eq!(of(&converted), of(source), "{converted}");
    of(source)
}

#[test]
fn the_cheapest_route_wins_then_the_shortest_then_the_first() {
    let with = |cost: u8| answer(&format!("legend {{ m = floor mud cost {cost} }}\ngrid {{\n...\nSmG\n}}"));
    assert_eq!(with(2), json!([3, "RR", true]));
    assert_eq!(with(3), json!([4, "RR", false]));
    assert_eq!(with(4), json!([4, "URRD", true]));
    assert_eq!(answer("legend { o = floor cost 0 }\ngrid { SooG }"), json!([1, "RRR", false]));
    assert_eq!(answer("legend { o = floor cost 0, S = start cost 9 }\ngrid { SoG }"), json!([1, "RR", true]));
}

#[test]
fn numbers_and_words_are_cells() {
    assert_eq!(answer("legend { numbers = cost }\ngrid {\n191\n121\n}"), json!([4, "DRR", true]));
    assert_eq!(
        answer("legend { 0 = wall, numbers = cost }\ngrid {\n7 25\n0 3.0\n}"),
        json!([28, "RD", true])
    );
    assert_eq!(
        answer("legend { numbers = cost, \"-1\" = wall }\ngrid { [[1, -1], [10, 2]] }"),
        json!([12, "DR", true])
    );
    assert_eq!(answer("legend { numbers = cost }\ngrid {\n2 2\n5 6\n7 8\n}"), json!([16, "RDD", true]));
    assert_eq!(
        answer("legend { a..c = floor cost 9..7 }\ngrid {\nSa \ncbG\n}\nlegend { \" \" = wall }"),
        json!([16, "DRR", true])
    );
    assert_eq!(answer("legend { numbers = cost }\ngrid { [[10], [20]] }"), json!([20, "D", true]));
    assert_eq!(
        moves("legend { \"True\" = wall, \"False\" = floor }\ngrid {\nFalse True\nFalse False\n}"),
        "DR"
    );
    assert_eq!(mazec("run - --legend numbers=cost --print distances", "1 40\n2 3").ok().out, "0 40\n2 5\n");
}

#[test]
fn goals_that_are_regions() {
    assert_eq!(answer("grid {\n##.#\n#S.#\n#..#\n##.#\n}\ngoal edge"), json!([2, "RU", true]));
    assert_eq!(answer("grid { .S. }\ngoal anywhere"), json!([0, "", true]));
    assert_eq!(answer("grid {\n+-+-+\n|S   \n+-+-+\n}\ngoal edge"), json!([1, "R", true]));
}

#[test]
fn rooms_have_keys_portals_arrows_and_costs() {
    let legend = "legend { k = key, K = door, P = portal, > = oneway right, numbers = cost }";
    let rooms = "+---+---+---+---+---+---+---+\n| k   S   K   P | P   >   12|\n+---+---+---+---+---+---+---+";
    assert_eq!(answer(&format!("{legend}\ngrid {{\n{rooms}\n}}\ngoal (0, 6)")), json!([18, "LRRRJRR", true]));
}

#[test]
fn numbers_may_be_written_as_numpy_and_spreadsheets_do() {
    let cost = |rows: &str| mazec("run - --print cost --legend numbers=cost,\"-1\"=wall", rows);
    for rows in [
        "5 12 -1\n30 100 7",
        "5.0,1.2E+01,-1.0\n3E1,1.00E+02,70e-1",
        "5.000000000000000000e+00 1.200000000000000000e+01 -1.000000000000000000e+00\n\
         3.000000000000000000e+01 1.000000000000000000e+02 7.000000000000000000e+00",
    ] {
        assert_eq!(cost(rows).ok().out, "119\n", "{rows}");
    }
    let said = cost("1 0.5 1\n1 2.5e-1 1").fails(1, "invalid-value").err;
    assert!(said.matches("error").count() == 1 && !said.contains("wall"), "{said}");
}

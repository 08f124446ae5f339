//! The searches that a lecture teaches.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::support::{mazec, seeded};

const MARSH: &str = "legend { ~ = floor cost 5 }\ngrid {\nS~.\n..G\n}";
/// The goal stands off the walls that the start touches.
const ISLAND: &str = "S....\n.....\n..G..\n.....\n.....";

#[track_caller]
fn printed(flags: &str, source: &str) -> String {
    mazec(&format!("run - {flags}"), source)
        .ok()
        .out
        .replace(['(', ',', ' ', ')'], "")
        .trim()
        .replace('\n', " ")
}

#[test]
fn each_search_expands_in_its_own_order() {
    for (search, trace, moves) in [
        ("bfs", "00 10 01 11 02 12", "DRR"),
        ("dfs", "00 10 11 12", "DRR"),
        ("dijkstra", "00 10 11 12", "DRR"),
        ("astar", "00 10 11 12", "DRR"),
        ("left-hand", "00 10 11 01 00 10", "-1"),
        ("right-hand", "00 10 11 12", "DRR"),
    ] {
        assert_eq!(printed(&format!("--search {search} --print trace"), MARSH), trace, "{search}");
        assert_eq!(printed(&format!("--search {search} --print moves"), MARSH), moves, "{search}");
    }
}

#[test]
fn only_the_searches_that_count_costs_find_the_cheapest_route() {
    let source = format!("{MARSH}\nprefer RDLU\nexpect cost 3");
    let costs = ["bfs", "dfs", "greedy", "dijkstra", "astar"]
        .map(|search| printed(&format!("--search {search} --print cost"), &source));
    assert_eq!(costs, ["7", "7", "7", "3", "3"]);
}

#[test]
fn a_wall_follower_gives_up_when_it_repeats_itself() {
    assert_eq!(printed("--search right-hand", ISLAND), "-1");
    assert_eq!(printed("--search right-hand --print trace", ISLAND).split(' ').count(), 18);
    assert_eq!(printed("--search left-hand --print moves", "grid { G.S.G }\nrules { facing down }"), "RR");
    assert_eq!(printed("--search left-hand --print trace --allow-unsolvable", "S#G"), "00");
}

#[test]
fn a_search_can_be_stopped_and_has_a_budget() {
    assert_eq!(printed("--expanded 2 --print trace", ISLAND), "00 10");
    assert_eq!(printed("--expanded 2 --search dfs", ISLAND), "-1");
    assert!(mazec("run - --search astar --print json", ISLAND).out.contains("\"expanded\":5"));
    mazec("run - --search bfs --max-states 3", ISLAND).fails(1, "3 states");
}

#[test]
fn the_estimate_is_never_too_high() {
    for source in [
        "legend { P = portal }\ngrid { P.S......GP }",
        "grid { S.........G }\nrules { leap 0 3 }",
        "grid {\nS....G\n......\n}\nrules { cost 0 when to.row = 1 }",
        "diagonals\nrules { euclidean }\ngrid {\nS..#.\n.#...\n...#G\n}",
        "legend { S = start cost 9, . = floor cost 9, G = goal cost 9 }\nrules { break }\ngrid {\nS...G\n#####\n}",
        "legend { k = key }\ngoal keys\ngrid { k.S..G }",
    ] {
        assert_eq!(
            printed("--search astar --print cost", source),
            printed("--print cost", source),
            "{source}"
        );
    }
}

type Point = (usize, usize);

/// The table in the docs, word for word, over a plain list.
fn reference(search: &str, rows: &[Vec<char>]) -> Vec<Point> {
    let goal = (rows.len() - 1, rows[0].len() - 1);
    let (mut open, mut expanded, mut costs) = (vec![(0, 0)], Vec::new(), HashMap::from([((0, 0), 0)]));
    while !open.is_empty() && expanded.last() != Some(&goal) {
        let rank = |&index: &usize| {
            let (g, h) = (costs[&open[index]], goal.0 - open[index].0 + goal.1 - open[index].1);
            match search {
                "dijkstra" => (g, 0),
                "astar" => (g + h, h),
                "greedy" => (h, 0),
                _ => (0, 0),
            }
        };
        let at @ (row, col) = open.remove((0..open.len()).min_by_key(rank).unwrap());
        expanded.push(at);
        let mut place = 0;
        for next in [(row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1), (row.wrapping_sub(1), col)] {
            let Some(&symbol) = rows.get(next.0).and_then(|row| row.get(next.1)) else { continue };
            let cost = costs[&at] + if symbol == '~' { 3 } else { 1 };
            let improves =
                |&known: &usize| search == "dfs" || cost < known && matches!(search, "dijkstra" | "astar");
            if symbol != '#' && !expanded.contains(&next) && costs.get(&next).is_none_or(improves) {
                open.retain(|&other| other != next);
                open.insert(if search == "dfs" { place } else { open.len() }, next);
                costs.insert(next, cost);
                place += 1;
            }
        }
    }
    expanded
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn traces_agree_with_a_plain_reference(mut rows in prop::collection::vec(prop::collection::vec(prop::sample::select(&['.', '.', '.', '~', '~', '#'][..]), 7), 2..7)) {
        rows[0][0] = 'S';
        rows.last_mut().unwrap()[6] = 'G';
        let grid: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
        let source = format!("legend {{ ~ = floor cost 3 }}\ngrid {{\n{grid}}}");
        for search in ["bfs", "dfs", "dijkstra", "astar", "greedy"] {
            let expected: Vec<_> = reference(search, &rows).iter().map(|(row, col)| format!("{row}{col}")).collect();
            prop_assert_eq!(printed(&format!("--allow-unsolvable --search {search} --print trace"), &source), expected.join(" "), "{}", search);
        }
    }
}

#[test]
fn a_wave_has_the_same_frontier_with_a_search_as_without() {
    let frontier = |flags: &str| {
        mazec(&format!("show - --wave 2 {flags}"), "S....\n.....\n....G")
            .ok()
            .out
            .lines()
            .take(3)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    assert_eq!(frontier(""), frontier("--search bfs"));
    assert!(frontier("")[0].starts_with("S · ○"));
}

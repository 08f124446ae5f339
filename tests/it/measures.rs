//! Measures: their values, claims about them, and their layers.

use std::collections::{BTreeMap, BTreeSet};

use mazec::{Maze, Measure};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use proptest::prelude::*;

use crate::support::{mazec, only, seeded};

fn measured(maze: &Maze, name: &str) -> String {
    maze.measure(Measure::named(name).unwrap()).unwrap().to_string()
}

/// A row, a column, and whether the key is held.
type State = (usize, usize, bool);

/// A grid with a key `k`, doors `K`, mud `~` that costs 3, and cells `v` that are left only downwards.
struct Level(Vec<Vec<char>>);

impl Level {
    fn at(&self, (row, col, _): State) -> char {
        self.0.get(row).and_then(|row| row.get(col)).copied().unwrap_or('#')
    }

    fn around(&self, (row, col, has_key): State) -> impl Iterator<Item = State> {
        let cells = [(row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1), (row.wrapping_sub(1), col)];
        cells.into_iter().map(move |(row, col)| (row, col, has_key)).filter(|&to| self.at(to) != '#')
    }

    fn moves(&self, from: State) -> Vec<(State, u64)> {
        let is_allowed =
            |&to: &State| (self.at(from) != 'v' || to.0 > from.0) && (self.at(to) != 'K' || to.2);
        self.around(from)
            .filter(is_allowed)
            .map(|to| ((to.0, to.1, to.2 || self.at(to) == 'k'), if self.at(to) == '~' { 3 } else { 1 }))
            .collect()
    }

    fn before_the_end(&self, from: State) -> BTreeSet<State> {
        bfs_reach(from, |&at| self.moves(at).into_iter().map(|way| way.0).filter(move |_| self.at(at) != 'G'))
            .collect()
    }

    fn routes_costing(&self, from: State, left: u64) -> u64 {
        if self.at(from) == 'G' {
            return u64::from(left == 0);
        }
        self.moves(from)
            .into_iter()
            .filter(|way| way.1 <= left)
            .map(|(to, cost)| self.routes_costing(to, left - cost))
            .sum()
    }

    fn wrong_turns(&self, maze: &Maze) -> Option<Vec<u32>> {
        let mut has_key = false;
        let route: Vec<State> = maze
            .route()?
            .iter()
            .map(|at| {
                has_key |= self.0[at.row][at.col] == 'k';
                (at.row, at.col, has_key)
            })
            .collect();
        let mut seen: BTreeSet<_> = route.iter().copied().collect();
        let mut fresh = |from| {
            self.moves(from).into_iter().map(|way| way.0).filter(|&to| seen.insert(to)).collect::<Vec<_>>()
        };
        let mut level: Vec<_> =
            route[..route.len() - 1].iter().flat_map(|&at| fresh(at)).enumerate().collect();
        let mut depths = vec![0; level.len()];
        for depth in 1.. {
            if level.is_empty() {
                break;
            }
            for &(turn, _) in &level {
                depths[turn] = depth;
            }
            level = level
                .into_iter()
                .flat_map(|(turn, at)| fresh(at).into_iter().map(move |to| (turn, to)))
                .collect();
        }
        Some(depths)
    }

    fn measures(&self, maze: &Maze) -> Vec<(&'static str, i64)> {
        let start = (0, 0, false);
        let mut costs: BTreeMap<_, _> =
            dijkstra_all(&start, |&at| self.moves(at)).into_iter().map(|(at, way)| (at, way.1)).collect();
        costs.insert(start, 0);
        let nearest =
            |at: &State| [false, true].iter().filter_map(|&key| costs.get(&(at.0, at.1, key))).min().copied();
        let cells = |states: &mut dyn Iterator<Item = State>| {
            states.map(|at| (at.0, at.1)).collect::<BTreeSet<_>>().len() as i64
        };
        let best = costs.iter().filter(|(at, _)| self.at(**at) == 'G').map(|(_, cost)| *cost).min();
        let is_trap = |&at: &State| self.before_the_end(at).iter().all(|&end| self.at(end) != 'G');
        let floor = (0..16).map(|index| (index / 4, index % 4, false)).filter(|&at| self.at(at) != '#');
        let regions: BTreeSet<BTreeSet<_>> =
            floor.map(|at| bfs_reach(at, |&at| self.around(at)).collect()).collect();
        let depths = self.wrong_turns(maze);
        vec![
            ("best-routes", best.map_or(0, |cost| self.routes_costing(start, cost)) as i64),
            ("reached", cells(&mut costs.keys().copied())),
            ("farthest", costs.keys().filter_map(nearest).max().unwrap() as i64),
            ("regions", regions.len() as i64),
            ("largest-region", regions.iter().map(BTreeSet::len).max().unwrap() as i64),
            ("traps", cells(&mut self.before_the_end(start).into_iter().filter(is_trap))),
            ("wrong-turns", depths.as_ref().map_or(-1, |depths| depths.len() as i64)),
            (
                "difficulty",
                depths.map_or(-1, |depths| depths.iter().map(|depth| i64::from(depth.ilog2()) + 1).sum()),
            ),
        ]
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn measures_agree_with_naive_ones(cells in "[.#]{16}|[.#vkKG]{16}|[.#vkKG~]{16}", blanks in any::<u16>()) {
        let mut cells: Vec<_> = cells.chars().zip(0..).map(|(cell, bit)| if blanks >> bit & 1 == 1 { '.' } else { cell }).collect();
        (cells[0], cells[15]) = ('S', 'G');
        let door = if cells.contains(&'k') { 'K' } else { '.' };
        let level = Level(cells.chunks(4).map(|row| row.iter().map(|&cell| if cell == 'K' { door } else { cell }).collect()).collect());
        let rows: Vec<_> = level.0.iter().map(String::from_iter).collect();
        let mut options = mazec::Options::default();
        options.allow_unsolvable = true;
        let source = format!("legend {{ k = key, K = door, v = oneway down, ~ = floor cost 3 }}\ngrid {{\n{}\n}}", rows.join("\n"));
        let maze = &mazec::compile_with(&source, &options).unwrap()[0];
        for (name, value) in level.measures(maze) {
            prop_assert_eq!(measured(maze, name), value.to_string(), "{} of {}", name, source);
        }
    }
}

#[test]
fn routes_are_counted_exactly_from_every_start_and_free_loops_make_them_countless() {
    let count = |source: &str| measured(&only(source), "best-routes");
    // 78 choose 39.
    assert_eq!(count(&("0".repeat(40) + "\n").repeat(40)), "27217014869199032015600");
    assert_eq!(count("start several\ngrid { S.G.S }"), "2");
    assert_eq!(count("grid { S.G }\nrules { cost 0 }"), "inf");
    assert_eq!(
        count("grid {\nS..\n...\n..G\n}\nrules { drop trail; wall when here has trail; cost 0 }"),
        "12"
    );
}

#[test]
fn regions_follow_the_board() {
    let regions =
        |more: &str| measured(&only(&format!("goal none\ngrid {{\n.#.\n#.#\n}}\n{more}")), "regions");
    assert_eq!(["", "diagonals", "diagonals cut-corners", "wrap across"].map(regions), ["3", "3", "1", "2"]);
}

#[test]
fn a_time_limit_makes_traps() {
    assert_eq!(
        measured(&only("grid { .S.G }\nrules { counter time = 3; set time = time - 1 }"), "traps"),
        "3"
    );
}

#[test]
fn a_failed_claim_shows_its_evidence() {
    let check = |source: &str, mention| mazec("check -", source).fails(1, mention);
    check(
        "legend { v = oneway down }\ngrid {\nS.G\n#v#\n}\nexpect traps 0",
        "after `RD`, the walker is at (1, 1)",
    );
    check("grid {\nS.\n.G\n}\nexpect best-routes 1", "two of the routes are `DR` and `RD`");
    check("grid { .#SG }\nexpect regions 1", "(0, 0) is in another region");
    check("grid { S.G }\nrules { cost 0 }\nexpect best-routes 1..9", "leave the range open");
}

#[test]
fn a_claims_range_is_formatted() {
    assert_eq!(
        mazec::format("grid { SG }\nexpect TURNS 0 ..").unwrap().lines().last(),
        Some("expect turns 0..")
    );
}

#[test]
fn layers_mark_traps_routes_and_regions_even_without_colour() {
    let source = "legend { v = oneway down }\ngrid {\nS..#.\nv.G#.\n.####\n}";
    let rows = |layer: &str| {
        let shown = mazec(&format!("show - --hide route --show {layer}"), source).ok().out;
        shown.lines().take(3).map(|row| row.replace(' ', "").replace("██", "#")).collect::<Vec<_>>()
    };
    assert_eq!(rows("traps"), ["S#", "▼G#", "!####"]);
    assert_eq!(rows("best-routes"), ["S••#", "▼•G#", "####"]);
    assert_eq!(rows("regions"), ["Saa#b", "▼aG#b", "a####"]);
}

//! Keys, doors, portals, one-way cells and diagonals.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use crate::support::{faults, mazec, moves, only, seeded};

const LEGEND: &str = "legend { a..b = key, A..B = door, P = portal, > = oneway right, ^ = oneway up }\nallow unused-legend-entry\n";

fn dungeon(rows: &str, statements: &str) -> String {
    format!("{LEGEND}grid {{\n{rows}\n}}\n{statements}")
}

#[test]
fn each_rule_changes_the_route() {
    assert_eq!(moves(&dungeon("a.SAG", "")), "LLRRRR");
    assert_eq!(moves(&dungeon("b.S.a.G", "goal keys")), "LLRRRRRR");
    assert_eq!(moves(&dungeon("b..Sa", "goal keys")), "RLLLL");
    assert_eq!(moves(&dungeon("SP#PG", "")), "RJR");
    assert_eq!(moves(&dungeon("G>S\n...", "")), "DLLU");
    assert_eq!(moves(&dungeon("S..\n..G", "diagonals")), "R[DR]");
    assert_eq!(moves(&dungeon("S#\n#G", "diagonals cut-corners")), "[DR]");
    assert_eq!(moves("legend { k = key red, r = key red, D = door red }\ngrid { k..SrDG }"), "RRR");
}

#[test]
fn a_locked_door_blocks_a_diagonal_past_it() {
    assert_eq!(moves(&dungeon("SA.a\n.G##", "diagonals\nallow unreachable-key")), "DR");
    assert_eq!(moves(&dungeon("SaA\n#.G", "diagonals")), "R[DR]");
}

#[test]
fn distances_follow_the_rules() {
    assert_eq!(mazec("run - --print distances", dungeon("aSA.G#.", "")).ok().out, "1 0 3 4 5 -1 -1\n");
}

#[test]
fn converting_to_maze_keeps_the_rules() {
    let source = "legend { @ = start, g = key, G = door, S = portal }\ngrid {\n@S#S.g\n.G####\n}\ngoal keys\ngoal (1, 1)\ndiagonals";
    assert_eq!(moves(&mazec("convert - --to maze", source).ok().out), moves(source));
    assert!(mazec("convert - --to text", source).ok().err.contains("cannot hold keys"));
}

type State = (i32, i32, BTreeSet<char>);

/// The rules as the manual states them: each move in tie-break order, and the state it leads to.
fn successors(rows: &[Vec<char>], diagonals: &str, (row, col, keys): &State) -> Vec<(&'static str, State)> {
    let at = |row: i32, col: i32| {
        rows.get(row as usize).and_then(|row| row.get(col as usize)).copied().unwrap_or('#')
    };
    let is_open = |row, col| match at(row, col) {
        door @ ('A' | 'B') => keys.contains(&door.to_ascii_lowercase()),
        symbol => symbol != '#',
    };
    let mut ways = vec![("D", 1, 0), ("L", 0, -1), ("R", 0, 1), ("U", -1, 0)];
    let slanted = [("[DL]", 1, -1), ("[DR]", 1, 1), ("[UL]", -1, -1), ("[UR]", -1, 1)];
    ways.extend(slanted.into_iter().filter(|&(_, down, right)| match diagonals {
        "diagonals" => is_open(row + down, *col) && is_open(*row, col + right),
        other => !other.is_empty(),
    }));
    let cells = (0..6).flat_map(|row| (0..6).map(move |col| (row, col)));
    let twins =
        cells.filter(|&twin| at(*row, *col) == 'P' && at(twin.0, twin.1) == 'P' && twin != (*row, *col));
    ways.extend(twins.map(|twin| ("J", twin.0 - row, twin.1 - col)));
    ways.retain(|&(name, down, right)| {
        is_open(row + down, col + right)
            && !matches!((at(*row, *col), name), ('>', name) if name != "R")
            && !matches!((at(*row, *col), name), ('^', name) if name != "U")
    });
    let enter = |row, col| {
        (row, col, keys.iter().copied().chain(Some(at(row, col)).filter(char::is_ascii_lowercase)).collect())
    };
    ways.into_iter().map(|(name, down, right)| (name, enter(row + down, col + right))).collect()
}

/// The first shortest route and how many there are, by keeping every state's first route and count.
fn naive(rows: &[Vec<char>], diagonals: &str, collect: bool) -> Option<(String, u64)> {
    let cells = || {
        rows.iter()
            .zip(0..)
            .flat_map(|(line, row)| line.iter().zip(0..).map(move |(&symbol, col)| (symbol, row, col)))
    };
    let (_, row, col) = cells().find(|cell| cell.0 == 'S').unwrap();
    let needed: BTreeSet<_> =
        cells().map(|cell| cell.0).filter(|symbol| collect && symbol.is_ascii_lowercase()).collect();
    let mut level = vec![((row, col, BTreeSet::new()), String::new(), 1)];
    let mut seen = HashMap::from([(level[0].0.clone(), (0, 0))]);
    for depth in 1.. {
        let ends: Vec<_> = level
            .iter()
            .filter(|((row, col, keys), ..)| {
                rows[*row as usize][*col as usize] == 'G' && needed.is_subset(keys)
            })
            .collect();
        if level.is_empty() || !ends.is_empty() {
            return ends.first().map(|first| (first.1.clone(), ends.iter().map(|end| end.2).sum()));
        }
        let mut next: Vec<(State, String, u64)> = Vec::new();
        for (state, route, count) in &level {
            for (name, state) in successors(rows, diagonals, state) {
                let (found_at, index) = *seen.entry(state.clone()).or_insert_with(|| {
                    next.push((state, format!("{route}{name}"), 0));
                    (depth, next.len() - 1)
                });
                if found_at == depth {
                    next[index].2 += count;
                }
            }
        }
        level = next;
    }
    None
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_a_naive_search(
        cells in Just("SGGaabABBPP>^#########..............".chars().collect::<Vec<_>>()).prop_shuffle(),
        diagonals in prop::sample::select(&["", "diagonals", "diagonals cut-corners"][..]),
        collect: bool,
    ) {
        let rows: Vec<_> = cells.chunks(6).map(<[char]>::to_vec).collect();
        let lines: Vec<_> = rows.iter().map(String::from_iter).collect();
        let source = dungeon(&lines.join("\n"), &format!("{diagonals}\n{}\n", if collect { "goal keys" } else { "" }));
        match naive(&rows, diagonals, collect) {
            None => prop_assert!(faults(&source).iter().any(|fault| fault.ends_with("no-route"))),
            Some((route, count)) => {
                // The printed moves must replay.
                let maze = only(&format!("{source}walk {{ {route} }}\nexpect arrives"));
                prop_assert_eq!((maze.moves(), maze.is_unique()), (Some(route), count == 1));
            }
        }
    }
}

#[test]
fn any_walk_that_arrives_as_cheaply_is_shortest() {
    let claimed = |rules: &str, walk: &str| {
        let source =
            format!("grid {{\nS..\n..G\n}}\nrules {{ {rules} }}\nwalk {{ {walk} }}\nexpect shortest");
        mazec::check(&source).iter().map(|it| it.code()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        ["DRR", "RDR", "RR", "DURRD", "U"].map(|walk| claimed("", walk)),
        ["", "", "not-arrived", "not-shortest", "blocked-walk"]
    );
    assert_eq!(
        ["RRD", "RDR"].map(|walk| claimed("cost 5 when turn is left | right", walk)),
        ["", "not-shortest"]
    );
}

#[test]
fn each_keys_doors_must_be_needed() {
    let claimed = |rest: &str| {
        let source = format!("legend {{ a..c = key, A..C = door }}\nexpect doors\n{rest}");
        mazec::check(&source).iter().map(|it| it.message().to_owned()).collect::<String>()
    };
    assert_eq!(claimed("grid { bAaSBG }"), "");
    assert_eq!(claimed("grid {\nSaAG\n#.A.\n}"), "");
    assert_eq!(claimed("grid { SaAG }\nrules { break }"), "");
    assert!(claimed("grid {\nSabcABCG\n###...##\n###...##\n}").contains("key `a` stay"));
    assert!(claimed("grid {\nSabcABCG\n###.###.\n###.....\n}").contains("key `a`, `b` or `c` stay"));
}

#[test]
fn a_one_way_cell_can_have_several_directions_and_a_name() {
    let source = "legend { x = oneway up-left|right red }\ngrid {\nG#.\n#x.\n#S#\n}\ndiagonals cut-corners\n";
    assert_eq!(moves(source), "U[UL]");
    let (maze, arrows) = (only(source), vec![mazec::Move::Right, mazec::Move::UpLeft]);
    let mut walker = maze.walker();
    walker.step(&mazec::Move::Up).unwrap();
    assert_eq!(walker.step(&mazec::Move::Down), Err(mazec::Blocked::Arrows(arrows)));
    assert!(mazec("fmt -", source.replace('|', " | ")).ok().out.contains("x = oneway up-left|right red"));
    assert_eq!(moves(&mazec("convert - --to maze", source.replace(" red", "")).ok().out), "U[UL]");
}

#[test]
fn a_sum_of_thousands_of_terms_is_compiled_run_and_dropped_on_a_small_stack() {
    let source = format!("grid {{ S.G }}\nrules {{ cost {} }}", ["1"; 4000].join(" + "));
    let solve = move || mazec::compile(&source).unwrap()[0].cost().unwrap().to_string();
    assert_eq!(std::thread::Builder::new().stack_size(1 << 19).spawn(solve).unwrap().join().unwrap(), "8000");
}

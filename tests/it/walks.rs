//! Logs with their own words, turtles, branches, other rebuilds and bumps.

use std::collections::{BTreeMap, BTreeSet};

use mazec::{CellKind, Position};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{faults, mazec, moves, only, seeded};

fn walk_of(source: &str) -> Value {
    serde_json::from_str::<Value>(&mazec("run - --print json", source).ok().out).unwrap()["walk"].take()
}

#[test]
fn the_longest_word_is_read_and_a_count_repeats_it() {
    let words = "moves { a = right, \"ab\" = down, \"go on\" = forward, \"!\" = nothing }";
    assert_eq!(moves(&format!("{words}\nwalk {{ a2 ab! go on2 }}")), "RRDDD");
}

#[test]
fn numbers_can_be_distances() {
    let source = "moves { L = turn left, R = turn right, numbers = forward }\nwalk { 2R3,L }";
    assert_eq!((moves(source), walk_of(source)["facing"].take()), ("UURRR".to_owned(), json!("up")));
}

#[test]
fn a_bare_turtle_or_chinese_log_needs_no_block_and_titles_stay_titles() {
    assert_eq!(["FFF", "ffrff\nFLF", "F3 B2", "右右下"].map(moves), ["UUU", "UURRRU", "U", "RRD"]);
    assert_eq!(["上下\nRRD", "Fluff\nRRD"].map(moves), ["RRD", "RRD"]);
}

#[test]
fn branches_share_the_heading_of_their_fork() {
    assert_eq!(
        walk_of("walk { F (R F2 | L F | ) F }"),
        json!({ "end": [1, 2], "facing": "up", "steps": 5, "bumps": 0, "visited": 6, "pieces": {} })
    );
}

#[test]
fn only_left_and_right_with_counts_may_be_turns() {
    assert!(["R4", "RRL", "R4 L2 D"].iter().all(|log| faults(log).is_empty()));
}

#[test]
fn a_bump_is_skipped_and_survives_convert_and_fmt() {
    let source = "bumps\nuse sokoban\nmoves { > = right, v = down }\ngrid {\n#@$.#\n}\nwalk { v>>> }";
    let expected = json!({ "end": [0, 2], "facing": "right", "steps": 1, "bumps": 3, "visited": 2, "pieces": { "box": [[0, 3]] } });
    for command in ["convert - --to maze", "fmt -"] {
        assert_eq!(walk_of(&mazec(command, source).ok().out), expected);
    }
    assert_eq!(mazec("run - --print walk", source).ok().out, "(0, 1)\n(0, 2)\n");
    assert!(mazec("render - -o - --format svg --show key", source).ok().out.contains(">bump<"));
}

#[test]
fn at_shows_only_what_has_been_revealed_in_the_finished_frame() {
    let shown = |flags: &str| mazec(&format!("show - {flags}"), "walk { R4 D2 }").ok().out;
    let (early, whole) = (shown("--at 1"), shown(""));
    assert!(early.lines().count() == whole.lines().count() && !early.contains('G'), "{early}");
    assert_eq!(early.matches("██").count(), 5, "{early}");
}

type Place = (i32, i32);

/// A move by the index of its direction, or the branches of a fork.
#[derive(Clone, Debug)]
enum Part {
    Move(usize),
    Fork(Vec<Vec<Part>>),
}

fn parts() -> impl Strategy<Value = Vec<Part>> {
    let part = (0..12_usize).prop_map(Part::Move).prop_recursive(3, 30, 5, |part| {
        prop::collection::vec(prop::collection::vec(part, 0..6), 2..4).prop_map(Part::Fork)
    });
    prop::collection::vec(part, 0..12).prop_map(|parts| [vec![Part::Move(0)], parts].concat())
}

/// On hexagons, a column is half a cell.
const SQUARE: &[(&str, Place)] = &[("U", (-1, 0)), ("D", (1, 0)), ("L", (0, -1)), ("R", (0, 1))];
const HEX: &[(&str, Place)] = &[
    ("L", (0, -2)),
    ("R", (0, 2)),
    ("[UL]", (-1, -1)),
    ("[UR]", (-1, 1)),
    ("[DL]", (1, -1)),
    ("[DR]", (1, 1)),
];

/// Writes the log, notes each crossing, and returns the end.
fn follow(
    parts: &[Part],
    ways: &[(&str, Place)],
    mut at: Place,
    log: &mut String,
    crossed: &mut BTreeSet<[Place; 2]>,
) -> Place {
    for part in parts {
        let from = at;
        match part {
            Part::Move(way) => {
                let (word, (down, right)) = ways[way % ways.len()];
                at = (at.0 + down, at.1 + right);
                crossed.extend([[from, at], [at, from]]);
                *log += word;
            }
            Part::Fork(branches) => {
                for (index, branch) in branches.iter().enumerate() {
                    log.push(if index == 0 { '(' } else { '|' });
                    at = follow(branch, ways, from, log, crossed);
                }
                log.push(')');
            }
        }
    }
    at
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn rebuilds_agree_with_a_naive_one(parts in parts(), is_hex: bool, is_thin: bool) {
        let (ways, mut log, mut crossed) = (if is_hex { HEX } else { SQUARE }, String::new(), BTreeSet::new());
        let end = follow(&parts, ways, (0, 0), &mut log, &mut crossed);
        let around = |(row, col): Place| ways.iter().map(move |way| (row + way.1.0, col + way.1.1));
        let floor: BTreeSet<_> = crossed.iter().map(|crossing| crossing[0]).collect();
        let (mut distances, mut front) = (BTreeMap::from([((0, 0), 0)]), vec![(0, 0)]);
        for steps in 1..=floor.len() as u64 {
            let is_open = |from, to| if is_thin { crossed.contains(&[from, to]) } else { floor.contains(&to) };
            front = front.iter().flat_map(|&from| around(from).filter(move |&to| is_open(from, to))).collect();
            front.retain(|&place| !distances.contains_key(&place) && distances.insert(place, steps).is_none());
        }
        let beside: BTreeSet<_> = floor.iter().flat_map(|&place| around(place)).collect();
        let is_enclosed = |place: Place| {
            let (mut seen, mut open) = (BTreeSet::from([place]), vec![place]);
            while let Some(at) = open.pop().filter(|_| seen.len() < 2000) {
                open.extend(around(at).filter(|next| !beside.contains(next) && seen.insert(*next)));
            }
            seen.len() < 2000
        };

        let source = format!("board {}\nrebuild {}\nwalk {{ {log} }}", if is_hex { "hex" } else { "square" }, if is_thin { "thin" } else { "blocks" });
        let maze = only(&source);
        prop_assert_eq!(maze.steps(), Some(distances[&end] as usize), "{}", source);
        // Either of two neighbouring rows of hexagons may be the one that is shifted.
        let agrees = |shift: usize| {
            let placed = |it: Position| (it.row as i32, if is_hex { 2 * it.col + (it.row + shift) % 2 } else { it.col } as i32);
            let start = placed(maze.start());
            maze.positions().filter(|&it| maze.cell(it) == Some(CellKind::Floor)).count() == floor.len() && maze.positions().all(|position| {
                let place = (placed(position).0 - start.0, placed(position).1 - start.1);
                let kind = match () {
                    () if floor.contains(&place) => CellKind::Floor,
                    () if !is_thin && (beside.contains(&place) || maze.cell(position) == Some(CellKind::Wall) && is_enclosed(place)) => CellKind::Wall,
                    () => CellKind::Outside,
                };
                maze.cell(position) == Some(kind) && maze.distance(position).unwrap().map(mazec::Cost::rounded_down) == distances.get(&place).copied()
            })
        };
        prop_assert!(agrees(0) || agrees(1), "{}", source);
    }
}

#[test]
fn between_commas_a_compass_point_is_one_move() {
    assert_eq!(
        moves("board hex\nwalk { se, SE,e\n e,\n ne // on\n}"),
        moves("board hex\nwalk { [DR]2 R2 [UR] }")
    );
    assert_eq!(faults("diagonals\ngrid {\n..G\n...\nS..\n}\nwalk { ne,ne }\nexpect shortest"), [""; 0]);
    for two_moves_each in ["se", "se se", "se,see", "se2,se", "s,e,s,e"] {
        assert!(only(&format!("walk {{ {two_moves_each} }}")).moves().unwrap().starts_with("DR"));
    }
}

#[test]
fn a_direction_may_be_a_word() {
    for log in ["walk { right 3, down }", "walk { East3 SOUTH }", "walk { (right)2 R down }", "right 3\ndown"]
    {
        assert_eq!(
            (crate::support::moves(log), crate::support::faults(log).len()),
            ("RRRD".into(), 0),
            "{log}"
        );
    }
    assert!(mazec::compile("grid { S.G }\nexpect moves right, right").is_ok());
    assert_eq!(crate::support::only("Right\nRRD").title(), Some("Right"));
    assert_eq!(crate::support::faults("walk { northeast }"), ["1:8 unknown-move"]);
}

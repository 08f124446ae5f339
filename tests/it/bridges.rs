//! Cells where two passages cross, and mazes that are woven of them.

use std::collections::{BTreeMap, VecDeque};

use mazec::{Algorithm, Axis, Blocked, CellKind, Move, Position, Recipe};

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{faults, mazec, moves, only, seeded};

const LEGEND: &str = "legend { + = bridge across }\n";
/// The route passes the bridge twice: first over it, and then beneath it.
const LOOP: &str = "legend { + = bridge across }\ngrid {\n#G##\nS+..\n#.#.\n#...\n}\n";

fn printed(form: &str, source: &str) -> String {
    mazec(&format!("run - --print {form}"), source).ok().out.trim().to_owned()
}

#[test]
fn no_move_turns_on_a_bridge() {
    assert_eq!(moves(LOOP), "RRRDDLLUUU");
    mazec("check - --walk RU", LOOP).fails(1, "move 2 of the walk turns on a bridge");
    assert_eq!(faults(&format!("{LOOP}walk {{ RL RRRDDLLUUU }}\nexpect arrives")), [""; 0]);
}

#[test]
fn its_distance_is_the_lesser_of_two() {
    assert_eq!(printed("distances", LOOP).lines().nth(1), Some("0 1 2 3"));
}

#[test]
fn regions_and_dead_ends_count_its_passages_apart() {
    let crossing = format!("{LEGEND}grid {{\n#.#\nS+G\n###\n}}");
    let counts = ["regions", "dead-ends"].map(|form| printed(form, &crossing));
    assert_eq!(counts, ["2", "2"]);
    assert_eq!(["regions", "largest-region"].map(|form| printed(form, LOOP)), ["1", "11"]);
}

#[test]
fn it_is_never_an_end() {
    let corridor = format!("{LEGEND}grid {{\n#+#\n#.#\n#S#\n#.#\n#.#\n#.#\n}}\n");
    assert_eq!(moves(&format!("{corridor}goal edge")), "DDD");
    let row = format!("{LEGEND}grid {{ S+. }}\n");
    assert_eq!(moves(&format!("{row}goal anywhere\nrules {{ finish when here is not start }}")), "RR");
    assert_eq!(
        moves(&format!("{LEGEND}grid {{ .+G }}\nstart anywhere\nrules {{ finish when not first }}")),
        "RR"
    );
    mazec("check -", format!("{row}goal (0, 1)")).fails(1, "the goal at (0, 1) is on a bridge");
    mazec("check - --start 0,1 --goal 0,2", &row).fails(1, "the start at (0, 1) is on a bridge");
    mazec("check -", format!("{LEGEND}grid {{ S..+ }}")).fails(1, "on a bridge");
}

#[test]
fn it_works_with_keys_waiting_ice_and_levels() {
    let locked = LOOP.replace("#G##", "#G##\n#K##").replace("#...", "#..k") + "legend { k = key, K = door }";
    assert_eq!((moves(&locked), faults(&locked).len()), ("RRRDDLLUUUU".to_owned(), 0));
    let waiting = format!("{LOOP}rules {{ action wait }}");
    mazec("check - --walk R[wait]U", waiting).fails(1, "turns on a bridge");
    assert_eq!(moves(&format!("{LOOP}rules {{ glide }}")), "RDLU");
    assert_eq!(printed("cost", &format!("{LOOP}rules {{ cost 5 when to is bridge }}")), "18");
    assert_eq!(moves(&format!("{LEGEND}level {{ S+. }}\nlevel {{ #G. }}")), format!("RR{}L", climb()));
}

fn climb() -> String {
    moves("level { S }\nlevel { G }")
}

#[test]
fn what_could_leave_it_sideways_is_an_error() {
    for statement in
        ["diagonals", "use knight", "rules { stride 2 }", "rules { spread fire }", "rules { push box }"]
    {
        let source = format!("{LOOP}legend {{ f = floor fire, $ = floor with box }}\n{statement}");
        mazec("check -", source).fails(1, "cannot stand with a bridge");
    }
    mazec("check -", format!("{LEGEND}board hex\ngrid {{ S + G }}")).fails(1, "square");
    mazec("check -", "legend { + = bridge }\ngrid { S+G }").fails(1, "needs `across` or `down`");
    mazec("check -", "legend { + = bridge down with coin }\ngrid { S+G }")
        .fails(1, "cannot begin on a bridge");
}

#[test]
fn an_authors_name_wins() {
    let named = "legend { + = floor bridge }\ngrid {\n#G\nS+\n}\nrules { cost 7 when to is bridge }";
    assert_eq!(printed("cost", named), "8");
}

#[test]
fn formatting_converting_and_the_library_keep_it() {
    for command in ["fmt -", "convert - --to maze"] {
        assert_eq!(moves(&mazec(command, LOOP).ok().out), moves(LOOP), "{command}");
    }
    assert!(printed("json --with-grid", LOOP).contains(r#""bridges":[[1,1]]"#));
    assert!(mazec("convert - --to text", LOOP).ok().err.contains("bridges"));
    let maze = only(LOOP);
    assert_eq!(maze.cell(Position::new(1, 1)), Some(CellKind::Bridge(Axis::Across)));
    let mut walker = maze.walker();
    walker.step(&Move::Right).unwrap();
    assert_eq!(walker.step(&Move::Up), Err(Blocked::Bridge));
    assert_eq!(walker.possible_moves(), [Move::Left, Move::Right]);
}

#[test]
fn the_terminal_shows_a_route_passing_beneath() {
    let shown = mazec("show -", format!("{LEGEND}grid {{\n#S#\n.+.\n#G#\n}}")).ok().out;
    assert!(shown.lines().nth(1).unwrap().contains("══"), "{shown}");
}

/// The fewest steps from the first cell of 6×6 to the last. A state is a cell, the last step and whether the key is held.
fn naive_steps(cells: &[char]) -> Option<usize> {
    let start = ((0, 0), (0, 0), false);
    let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    let at = |(row, col): (i32, i32)| {
        if (0..6).contains(&row) && (0..6).contains(&col) { cells[(row * 6 + col) as usize] } else { '#' }
    };
    while let Some(state @ (cell, last, has_key)) = queue.pop_front() {
        if at(cell) == 'G' {
            return Some(steps[&state]);
        }
        for way in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            let (to, turns) = ((cell.0 + way.0, cell.1 + way.1), (way.0 == 0) != (last.0 == 0));
            let is_barred = at(to) == '#' || at(to) == 'K' && !has_key || "+x".contains(at(cell)) && turns;
            let next = (to, way, has_key || at(to) == 'k');
            if !is_barred && !steps.contains_key(&next) {
                steps.insert(next, steps[&state] + 1);
                queue.push_back(next);
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_grids_agree_with_a_naive_search(mut cells in prop::collection::vec(select(Vec::from_iter("....++x#kK".chars())), 36)) {
        (cells[0], cells[35]) = ('S', 'G');
        let rows = Vec::from_iter(cells.chunks(6).map(String::from_iter)).join("\n");
        let source = format!("{LEGEND}legend {{ x = bridge down, k = key, K = door }}\ngrid {{\n{rows}\n}}");
        let mut options = mazec::Options::default();
        options.allow_unsolvable = true;
        prop_assert_eq!(mazec::compile_with(&source, &options).unwrap()[0].steps(), naive_steps(&cells), "{}", source);
    }
}

#[test]
fn every_algorithm_weaves_a_maze_with_one_way_between_any_two_cells() {
    let algorithms = [Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Prim, Algorithm::Kruskal];
    for (seed, algorithm) in (0..32).zip(algorithms.into_iter().cycle()) {
        let mut recipe = Recipe::default();
        (recipe.seed, recipe.algorithm, recipe.weave, recipe.thin) = (seed, algorithm, 70, seed & 4 == 0);
        (recipe.size, recipe.levels) = (Some((11, 13)), (seed & 8 == 0).then_some(2));
        recipe.wrap.across = seed & 16 == 0 && recipe.thin;
        let source = mazec::generate(&recipe).unwrap();
        assert!(source.contains("= bridge"), "{source}");
        // A walker that never turns back comes to each place once, unless there is a loop.
        let maze = only(&format!("{source}expect regions 1\nexpect unique"));
        let (mut walkers, mut places) = (vec![(maze.walker(), None)], 0);
        while let Some((mut walker, before)) = walkers.pop().filter(|_| places < 1000) {
            places += 1;
            for next in walker.possible_moves() {
                let mut moved = walker.clone();
                if Some(moved.step(&next).unwrap()) != before {
                    walkers.push((moved, Some(walker.position())));
                }
            }
        }
        assert_eq!(places.to_string(), printed("largest-region", &source), "{source}");
    }
}

#[test]
fn a_weave_can_be_unsolvable_and_needs_squares() {
    for flags in ["--thin --loops 10", "--loops 10", "--thin --openings --min-steps 20 --start centre"] {
        let made =
            mazec(&format!("new --size 9x11 --weave 80 --count 20 --unsolvable 50 --seed 1 {flags}"), "")
                .ok()
                .out;
        assert_eq!((made.matches("expect unsolvable").count(), faults(&made).len()), (10, 0), "{flags}");
    }
    mazec("new --size 5 --weave 30 --board hex", "").fails(2, "needs a square board");
}

//! Several starts, and no goal.

use crate::support::{faults, mazec, moves, only};

#[test]
fn the_best_start_wins_and_in_a_tie_the_earliest() {
    let maze = only("start several\nstart (1, 2)\ngrid {\nS...\n#..G\n}");
    assert_eq!(
        (maze.start().to_string(), maze.moves().unwrap(), maze.starts().count()),
        ("(1, 2)".to_owned(), "R".to_owned(), 2)
    );
    let tied = "start several\ngrid { S.G.S }\n";
    assert_eq!(moves(tied), "RR");
}

#[test]
fn each_start_has_its_own_counters_and_key_and_the_walk_begins_at_the_answers() {
    let source = "legend { a..c = start value 0..2 }\nstart several\ngrid { a.G.c }\nrules { counter fuel = here.value; set fuel = fuel - 1 }\n";
    assert_eq!(faults(&format!("{source}walk {{ LL }}\nexpect shortest")), [""; 0]);
    assert_eq!(mazec("run - --search astar --print route", source).ok().out, "(0, 4)\n(0, 3)\n(0, 2)\n");
    assert_eq!(
        moves("legend { k = key, K = door }\nstart several\nstart (0, 0)\nstart (0, 3)\ngrid { .KGk }"),
        "L"
    );
}

#[test]
fn a_region_of_starts_survives_convert() {
    let source = "start edge\ngrid {\n#.###\n#..G#\n##.##\n##.##\n}";
    assert_eq!([source, &mazec("convert - --to maze", source).ok().out].map(moves), ["DRR"; 2]);
}

#[test]
fn with_no_goal_no_route_is_missed_and_no_start_is_needed() {
    let source = "goal none\ngrid { #..# }";
    assert_eq!((faults(source), mazec("run -", source).ok().out), (vec![], "-1\n".to_owned()));
    assert_eq!(mazec("convert - --to maze", source).ok().out, "grid {\n  #..#\n}\ngoal none\n");
    assert!(mazec("run - --print distances", source).err.contains("needs a start"));
}

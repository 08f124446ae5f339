//! `mazec new`.

use mazec::{CellKind, Position};

use crate::support::{faults, mazec, only};

fn new(flags: &str) -> String {
    mazec(&format!("new {flags}"), "").ok().out
}

#[test]
fn a_maze_has_its_size_and_a_route_that_is_unique_without_loops() {
    for (seed, (rows, cols)) in [(3, 5), (4, 6), (9, 8), (16, 21)].into_iter().enumerate() {
        for flags in [
            "",
            "--thin",
            "--algorithm wilson",
            "--algorithm wilson --thin",
            "--loops 50",
            "--algorithm scatter --walls 90",
            "--algorithm scatter --thin",
        ] {
            let source = new(&format!("--size {rows}x{cols} --seed {seed} {flags}"));
            let claims = if flags.contains("loops") || flags.contains("scatter") {
                ""
            } else {
                "expect unique\nexpect connected"
            };
            let maze = only(&format!("{source}{claims}"));
            assert_eq!((maze.rows(), maze.cols()), (rows, cols));
            assert!(source.ends_with(&format!("expect steps {}\n", maze.steps().unwrap())));
            assert_eq!(mazec::format(&source).unwrap(), source);
        }
    }
}

#[test]
fn the_first_line_makes_the_same_maze_again() {
    let source = new("--size 9x9 --loops 10");
    assert_eq!(new(source.lines().next().unwrap().strip_prefix("// mazec new").unwrap()), source);
}

#[test]
fn percentages_are_met() {
    let walls = |flags| only(&new(&format!("--size 41x41 --seed 2 {flags}"))).map().matches('*').count();
    assert_eq!(walls("") - walls("--loops 100"), 19 * 19);
    assert_eq!(walls("") - walls("--loops 10"), 37);
    assert!((280..390).contains(&walls("--algorithm scatter --walls 20")));
}

#[test]
fn min_steps_is_met_or_refused() {
    assert!(only(&new("--size 15x15 --seed 1 --min-steps 80")).steps() >= Some(80));
    mazec("new --size 5x5 --min-steps 25", "").fails(2, "cannot take 25 steps");
    mazec("new --size 5x5 --min-steps 20", "").fails(2, "the longest had 6");
    mazec("new --size 3x3", "").fails(2, "no room");
    mazec("new --size 99999x99999", "").fails(2, "past the limit");
}

#[test]
fn a_size_that_could_not_be_read_back_is_refused() {
    mazec("new --size 30000001x3", "").fails(2, "20,000,000 lines");
    mazec("new --size 8500x8500 --thin", "").fails(2, "512 MiB");
}

const RING: &str = "  ###\n ##.##\n ## ###\n  ####\n   #\n";

fn masked(flags: &str) -> String {
    mazec(&format!("new --mask - {flags}"), RING).ok().out
}

fn measures(source: &str, name: &str) -> Vec<i64> {
    let stats = mazec("run - --print stats", source).ok().out;
    stats.lines().filter_map(|line| line.strip_prefix(name)?.trim().parse().ok()).collect()
}

#[test]
fn a_set_has_every_maze_once_and_no_more() {
    let different = |flags: &str| {
        let mazes = mazec::compile(&new(&format!("--seed 5 {flags}"))).unwrap();
        mazes.iter().map(mazec::Maze::map).collect::<std::collections::HashSet<_>>().len()
    };
    // Of the 192 spanning trees of 3×3 rooms, 88 are depth-first trees from some room.
    assert_eq!(different("--size 7x7 --count 88"), 88);
    assert_eq!(different("--size 3x3 --thin --count 192 --algorithm wilson"), 192);
    assert_eq!(different("--size 7x7..7x7 --count 60"), 60);
    assert_eq!(different("--size 7x7 --count 60 --unsolvable 100"), 60);
    mazec("new --size 7x7 --count 1000 --seed 5", "").fails(2, "only 88 different mazes of 7x7");
    mazec("new --size 5x5..5x5 --count 5", "").fails(2, "only 4 different mazes");
}

#[test]
fn a_range_rises_in_size_and_in_difficulty() {
    let source = new("--size 5x5..12x9 --count 10 --seed 4 --thin");
    assert_eq!(mazec::compile(&source).unwrap()[8].name(), Some("09"));
    assert_eq!(measures(&source, "rows"), [5, 6, 7, 7, 8, 9, 10, 10, 11, 12]);
    assert!(measures(&source, "difficulty").is_sorted_by(|one, next| one < next));
    let crowded = measures(&new("--size 9x9..11x11 --count 30 --seed 4 --algorithm wilson"), "difficulty");
    assert!(crowded.is_sorted() && crowded[0] < crowded[29]);
    assert_eq!(new(source.lines().next().unwrap().strip_prefix("// mazec new").unwrap()), source);
    mazec("new --size 5x5..9x9", "").fails(2, "needs `--count`");
    mazec("new --size 9x5..5x9 --count 2", "").fails(2, "must both rise");
    mazec("new --size 999x999 --count 999", "").fails(2, "512 MiB");
}

#[test]
fn the_share_without_a_route_is_exact_and_claimed() {
    for flags in
        ["", "--thin --loops 60", "--algorithm scatter --walls 5", "--algorithm scatter --thin --openings"]
    {
        let source = new(&format!("--size 8x9 --count 10 --seed 2 --unsolvable 30 {flags}"));
        assert_eq!(measures(&source, "steps").iter().filter(|&&steps| steps < 0).count(), 3);
        assert_eq!(mazec::format(&source).unwrap(), source);
    }
    mazec("new --size 1x2 --algorithm scatter --unsolvable 100", "").fails(2, "no wall can part them");
}

#[test]
fn openings_alone_give_the_ends() {
    for seed in 0..6 {
        for flags in ["--thin", "--thin --min-steps 14", "", "--min-steps 24"] {
            let flags = format!("--size 14x{} --seed {seed} --openings {flags}", 15 + seed);
            for source in [new(&flags), masked(&flags)] {
                let unmarked = source.replace(['S', 'G'], if flags.contains("thin") { " " } else { "." });
                assert_eq!(
                    faults(&format!("{unmarked}expect unique\nexpect connected")),
                    [""; 0],
                    "{source}"
                );
            }
        }
    }
}

#[test]
fn a_mask_gives_its_shape_from_a_drawing_or_a_picture() {
    let shape = |source: &str| {
        let maze = only(source);
        let cell =
            |row, col| if maze.cell(Position::new(row, col)) == Some(CellKind::Outside) { ' ' } else { '#' };
        (0..maze.rows())
            .map(|row| (0..maze.cols()).map(|col| cell(row, col)).collect::<String>() + "|")
            .collect::<String>()
    };
    let expected = " ###  |## ## |## ###| #### |  #   |";
    assert_eq!([shape(&masked("--thin")), shape(&masked("--algorithm scatter"))], [expected; 2]);
    let drawn = format!(
        "legend {{ \" \" = outside, . = outside, # = floor }}\ngrid {{\n{RING}}}\nstart (0, 1)\ngoal (0, 1)"
    );
    for colours in ["--floor yellow", "--floor white --background transparent"] {
        let picture =
            mazec(&format!("render - -o - --cell 5 --hide marks,route {colours}"), &drawn).ok().bytes;
        assert_eq!(shape(&mazec("new --mask - --size 5x6 --thin", &picture).ok().out), expected);
        mazec("new --mask -", picture).fails(2, "needs `--size`");
    }
    assert!(
        mazec("run - --print reached", mazec("new --mask - --thin", "##  ##\n##  ##").ok().out).ok().out
            == "10\n"
    );
    mazec("new --mask - --size 9x9", "P1\n2 2\n11\n11").fails(2, "SVG");
    mazec("new --mask -", "...").fails(2, "no shape");
}

#[test]
fn the_ends_go_where_they_are_placed_and_the_openings_follow() {
    let ends = |flags: &str| {
        let maze = crate::support::only(&new(flags));
        [maze.start(), maze.goals().next().unwrap()].map(|end| (end.row, end.col))
    };
    assert_eq!(ends("--size 5x7 --thin --start bottom-right --goal centre"), [(4, 6), (2, 3)]);
    assert_eq!(ends("--size 9x9 --start 3,5 --goal top-left"), [(3, 5), (1, 1)]);
    assert_eq!(ends("--size 9x9 --start bottom-right"), [(7, 7), (1, 1)]);
    assert_eq!(ends("--size 9x9 --openings --start 3,0 --goal centre --algorithm prim")[0], (3, 0));
    for seed in 0..8 {
        let [start, goal] =
            ends(&format!("--size 11x11 --openings --start right --goal top --min-steps 6 --seed {seed}"));
        assert_eq!((start.1, goal.0), (10, 0));
        for board in ["hex", "triangle", "round"] {
            new(&format!(
                "--size 6 --thin --board {board} --start random --goal left --openings --seed {seed}"
            ));
        }
    }
    mazec("new --size 9x9 --start 2,2", "").fails(2, "lies in a wall");
    mazec("new --size 9x9 --goal 9,9", "").fails(2, "off the board");
    mazec("new --size 9x9 --start 1,1 --goal 1,1", "").fails(2, "same place");
}

#[test]
fn a_word_is_one_maze_and_a_mask_keeps_its_proportions() {
    let word = new("--text MIA --thin");
    let maze = crate::support::only(&format!("{word}expect regions 1"));
    assert!(maze.cols() > 2 * maze.rows() && word.contains('~'));
    let wide = crate::support::only(&mazec("new --mask - --size 20x20 --thin", "####\n####").ok().out);
    assert_eq!((wide.rows(), wide.cols()), (10, 20));
}

#[test]
fn json_holds_the_walls_and_a_route_through_them() {
    for line in new("--size 4x5 --thin --count 3 --print json").lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let (grid, route) = (
            &record["grid"],
            serde_json::from_value::<Vec<[usize; 2]>>(record["grid"]["route"].clone()).unwrap(),
        );
        assert!(route.iter().all(|&[row, col]| grid["walls"][row][col] == 0) && grid["walls"][0][0] == 1);
        assert!(
            route
                .windows(2)
                .all(|pair| pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1]) == 1)
        );
        assert!(grid["route"][0] == grid["start"] && record["steps"] == route.len() / 2);
    }
    assert!(mazec("run - --print json --with-grid", "S#\n.G").ok().out.contains(r#""walls":[[0,1],[0,0]]"#));
}

#[test]
fn a_column_of_triangles_is_refused_since_no_route_runs_down_it() {
    mazec("new --board triangle --size 5x1 --thin", "").fails(2, "two columns");
    mazec("check -", mazec("new --board triangle --size 5x2 --thin", "").ok().out).ok();
}

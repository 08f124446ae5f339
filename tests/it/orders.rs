//! Puzzles that are invented to a `fill` and its claims.

use crate::support::{Folder, Run, command, faults, mazec, run};

fn order(source: &str, flags: &str) -> Run {
    mazec(&format!("new --with - --seed 1 {flags}"), source)
}

fn grids(source: &str) -> Vec<&str> {
    source.split("grid {").skip(1).map(|grid| grid.split('}').next().unwrap()).collect()
}

const ICE: &str = "use ice\nfill { S = 1, G = 1, # = 6..8, _ = rest }\nexpect turns 7..\nexpect unique\nexpect traps 0\nstyle { stars = 2 }";

#[test]
fn each_puzzle_keeps_to_the_fill_meets_the_claims_and_stands_alone() {
    let made = order(ICE, "--size 7x7 --count 4").ok().out;
    assert_eq!(faults(&made), [""; 0]);
    assert_eq!([made.matches("expect turns 7..").count(), made.matches("stars = 2").count()], [4, 4]);
    let grids = grids(&made);
    assert_eq!(grids.iter().collect::<std::collections::HashSet<_>>().len(), 4);
    for grid in grids {
        let count = |symbol| grid.matches(symbol).count();
        assert!(
            count('S') == 1
                && count('G') == 1
                && (6..=8).contains(&count('#'))
                && count('#') + count('_') == 47,
            "{grid}"
        );
    }
    assert_eq!(
        faults(
            &order("use sokoban\nfill { @ = 1, $ = 1, . = 1, # = 2 }\nexpect steps 12..", "--size 4x4")
                .ok()
                .out
        ),
        [""; 0]
    );
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let on = |threads| {
        run(command("new --with - --seed 5 --size 6x6 --count 3").env("RAYON_NUM_THREADS", threads), ICE)
            .ok()
            .out
    };
    assert_eq!(on("1"), on("5"));
}

#[test]
fn only_the_question_marks_of_a_grid_are_filled() {
    let source =
        "legend { k = key, K = door }\ngrid {\nS???\n#???\nGK??\n}\nfill { k = 1, # = 2 }\nexpect steps 8..";
    assert_eq!(faults(source), [""; 0]);
    assert!(mazec::format(source).unwrap().contains("  GK??\n}\nfill { k = 1, # = 2 }\n"));
    let made = order(source, "").ok().out;
    let rows: Vec<_> = grids(&made)[0].split_whitespace().collect();
    assert!(
        rows[0].starts_with('S')
            && rows[1].starts_with('#')
            && rows[2].starts_with("GK")
            && rows.concat().matches('#').count() == 3,
        "{made}"
    );
    order(source, "--size 5x5").fails(1, "gives the board");
    mazec("run -", source).fails(1, "mazec new --with");
}

#[test]
fn every_board_can_be_ordered() {
    let source = "fill { S = 1, G = 1, # = 0..9 }\nexpect steps 7..";
    for flags in [
        "--size 4x4 --thin",
        "--size 5x5 --board hex",
        "--size 4 --board hex --outline hexagon --thin",
        "--size 4x7 --board triangle",
        "--size 4 --board round --thin",
        "--size 3x3 --levels 3",
        "--size 6x6 --wrap",
    ] {
        let made = order(source, flags).ok().out;
        assert!(faults(&made).is_empty() && crate::support::only(&made).steps() >= Some(7), "{made}");
    }
    let numbers = order(
        "use number-maze\nstart (0, 0)\nfill { G = 1, 9..11 = 1, 1..3 = rest }\nexpect steps 6..",
        "--size 4x4",
    )
    .ok()
    .out;
    assert!(faults(&numbers).is_empty() && numbers.contains(" 11"), "{numbers}");
}

#[test]
fn what_plainly_cannot_hold_is_refused_and_what_is_missed_is_named() {
    for (rest, mention) in [
        ("# = 20 }", "needs 22 cells"),
        ("# = 4 }\nexpect steps 5..", "at most 5 cells"),
        ("}\nexpect rows 4", "the board has 3"),
        ("}\nexpect unique\nexpect best-routes 2..", "cannot both hold"),
        ("}\nexpect unsolvable\nexpect turns 1", "cannot both hold"),
        ("}\nstart (0, 0)", "has an error"),
    ] {
        order(&format!("fill {{ S = 1, G = 1, {rest}"), "--size 3x3").fails(1, mention);
    }
    order("fill { S = 1, G = 1 }\nexpect steps 1", "--size 1x2 --count 3").fails(1, "only 2 different");
    order("fill { S = 1, G = 1 }\nexpect steps 5..", "--size 3x3")
        .fails(1, "`expect steps 5..` with the other claims; the nearest had steps 4");
    order("grid { SG }", "").fails(1, "no `fill`");
}

#[test]
fn the_puzzles_keep_the_look_of_the_files_that_the_order_uses() {
    let folder = Folder::with(&[
        ("order.maze", "use \"look/house.maze\"\nfill { S = 1, G = 1 }\nstyle { cell = 30 }"),
        (
            "look/house.maze",
            "use \"base.maze\"\nicon goal \"dot.svg\"\nicon dragon \"D\"\nstyle { cell = 20 }",
        ),
        ("look/base.maze", "style { margin = 0 }"),
        (
            "look/dot.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>",
        ),
    ]);
    let made = folder.mazec("new --with order.maze --size 3x3 --seed 1").ok().out;
    folder.write("made.maze", &made);
    assert!(made.contains("icon goal \"look/dot.svg\"") && !made.contains("use "), "{made}");
    let picture = folder.mazec("render made.maze -o - --format svg").ok();
    assert!(picture.out.contains("width=\"90\"") && picture.err.is_empty(), "{}{}", picture.out, picture.err);
}

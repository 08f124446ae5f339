//! Pieces that the player moves, and shapes.

use mazec::{Blocked, Move, Position};

use crate::support::{Folder, faults, mazec, moves, only};

const CARS: &str = "use rush-hour\ngrid {\noooo\nAABo\nooBo\noooo\n}\n";
const TRAY: &str = "use tilt\ngrid {\nG.#\n.O.\nB#.\n}\n";

#[test]
fn moves_name_a_piece_by_its_symbol_only_if_each_has_its_own() {
    assert_eq!(moves(CARS), "[B:D][A:R2]");
    assert_eq!(moves("use ricochet\ngrid {\nR..t.\nb...b\n}"), "[1,4:U][0,0:R]");
    assert_eq!(mazec("run -", CARS).ok().out, "[B:D][A:R2]\n");
}

#[test]
fn a_walk_can_name_a_piece_by_its_symbol_or_by_any_of_its_cells() {
    for walk in ["[B:D][A:R2]", "[1,2:D][1,0:R2]", "[2,2:D][A:R2]"] {
        assert_eq!(faults(&format!("{CARS}walk {{ {walk} }}\nexpect shortest")), [""; 0], "{walk}");
    }
}

#[test]
fn a_blocked_move_says_which_piece_was_stopped_and_by_what() {
    mazec("check - --walk [A:R]", CARS).fails(1, "the `red` at (1, 0) is stopped");
    mazec("check - --walk [A:R]", CARS).fails(1, "runs into a `car`");
    assert_eq!(faults(&format!("{CARS}walk {{ [0,0:R] }}")).len(), 1);
}

#[test]
fn a_tilt_moves_every_piece_and_the_wrong_one_loses() {
    assert_eq!(moves(TRAY), "DR");
    mazec("run -", "use tilt\ngrid { GBO }").fails(1, "no route");
}

#[test]
fn a_piece_captures_one_that_a_rule_takes() {
    let knights = "legend { n = floor with knight }\ngrid {\nn..\n..n\n}\n";
    let rules =
        "rules { play knight; leap 1 2; take knight when to has knight; finish when count(knight) = 1 }";
    assert_eq!(moves(&format!("{knights}{rules}")), "[0,0:DR2]");
}

#[test]
fn a_shape_needs_a_clear_way_for_every_cell() {
    let source = |grid: &str| {
        format!(
            "legend {{ L = shape ell }}\ngrid {{\n{grid}\n}}\nrules {{ play ell; stride 1..3; finish when cell(1, 4) has ell }}"
        )
    };
    assert_eq!(moves(&source("L....\nLL...")), "[L:R3]");
    mazec("run -", source("L.#..\nLL...")).fails(1, "no route");
}

#[test]
fn formatting_and_converting_keep_the_answer() {
    for source in [CARS, TRAY] {
        for command in ["fmt -", "convert - --to maze"] {
            assert_eq!(moves(&mazec(command, source).ok().out), moves(source), "{command}");
        }
    }
}

#[test]
fn the_librarys_walker_moves_pieces() {
    let maze = only(CARS);
    let mut walker = maze.walker();
    assert_eq!(
        walker.step(&Move::Piece(Position::new(1, 0), Move::Right.into())),
        Err(Blocked::Piece("car".into()))
    );
    assert_eq!(walker.step(&Move::Piece(Position::new(0, 0), Move::Right.into())), Err(Blocked::NoPiece));
    for next in maze.route_moves().unwrap() {
        assert!(walker.possible_moves().contains(&next));
        walker.step(&next).unwrap();
    }
    assert!(walker.has_arrived() && maze.route().is_none());
}

#[test]
fn what_needs_a_walker_is_an_error() {
    for rule in
        ["slide when to is floor", "break", "action wait", "forbid last is up", "lose when here is wall"]
    {
        mazec("check -", format!("{CARS}rules {{ {rule} }}")).fails(1, "`play`");
    }
    mazec("check -", "legend { a = floor with ball }\ngrid { a. }\nrules { play ball }").fails(1, "`finish");
}

#[test]
fn a_fill_places_pieces_of_one_cell_but_no_shape() {
    let folder = Folder::with(&[
        ("robots.maze", "use ricochet\nfill { R = 1, b = 1, t = 1, # = 3 }\nexpect steps 4.."),
        ("cars.maze", "use rush-hour\nfill { A = 2, o = rest }"),
    ]);
    assert!(only(&folder.mazec("new --with robots.maze --size 4x4 --seed 1").ok().out).steps().unwrap() >= 4);
    assert!(
        folder.mazec("check cars.maze --format short").out.contains("cannot place `A`, which is a shape")
    );
}

#[test]
fn a_claim_says_why_a_symbol_names_no_piece() {
    mazec("check -", "use ricochet\ngrid {\nR.t\nb.b\n}\nexpect moves [R:R]").fails(1, "names no piece");
}

#[test]
fn moves_of_two_pieces_in_one_direction_differ() {
    assert_eq!(
        mazec("run - --print turns", "use rush-hour\ngrid {\nooBC\nAABC\noooo\noooo\n}").ok().out,
        "2\n"
    );
}

#[test]
fn a_played_piece_is_shown_with_the_authors_symbol() {
    assert_eq!(
        mazec("show -", "use ricochet\ngrid {\nR.t\nb.b\n}\ncaption \"\"")
            .ok()
            .out
            .lines()
            .filter(|line| line.matches('b').count() == 2)
            .count(),
        1
    );
}

#[test]
fn a_missing_piece_or_target_is_named() {
    assert!(mazec("check -", "use ricochet\ngrid { b.t }").ok().err.contains("because it has no `red`"));
    assert!(mazec("check -", "use tilt\ngrid { B.O }").ok().err.contains("because it has no `green`"));
    mazec("check -", "use ricochet\ngrid { R.b }").fails(1, "add 1 target");
    assert!(!mazec("check -", "use ricochet\ngrid { R#t }").fails(1, "no route").err.contains("pushed"));
}

#[test]
fn every_form_that_follows_a_walker_is_refused_alike() {
    for form in ["route", "lurd", "map", "distances", "trace"] {
        mazec(&format!("run - --print {form}"), CARS).fails(2, "use `--print moves`");
    }
}

#[test]
fn advice_asks_only_for_what_an_author_can_change() {
    mazec("check -", format!("{CARS}rules {{ glide }}")).fails(1, "replace the `use`");
    mazec("check -", "grid { S.G }\nrules { prefer down, right, up, left }")
        .fails(1, "down, right, up, left` outside");
}

#[test]
fn the_cell_that_finish_names_is_a_target_and_a_hole_is_none() {
    assert!(mazec("show -", CARS).ok().out.contains('⊙'));
    assert!(!mazec("show -", TRAY).ok().out.contains('⊙'));
}

#[test]
fn an_answer_that_names_pieces_by_their_cells_has_axes() {
    let has_axes = |source: &str| mazec("render - -o - --format svg", source).ok().out.contains(">3</text>");
    assert!(has_axes("use ricochet\ngrid {\nR..t.\nb...b\n}") && !has_axes(CARS));
}

//! Answers that can be followed from the picture alone.

use crate::figures::{svg, texts};
use crate::pictures::png;
use crate::support::{files_in, mazec};

const SHED: &str = "use sokoban\ngrid {\n######\n#@   #\n# $  #\n#   .#\n######\n}";

/// The line of moves under the maze, with plain blanks.
fn moves_shown(flags: &str, source: &str) -> Option<String> {
    let picture = svg(&format!("--hide title --width 2000 --text-size 12 {flags}"), source);
    texts(&picture)
        .into_iter()
        .find(|text| text.contains('\u{2002}'))
        .map(|text| text.replace('\u{2002}', " "))
}

#[test]
fn the_moves_are_written_out_where_a_line_would_not_do() {
    let waiting = "grid { S.G }\nrules { action nap; counter n = 0; set n = min(n + 1, 2) when move is nap; forbid move is right and n < 2 }";
    let pacing = "grid { S..G }\nrules { counter n = 0; set n = min(n + 1, 30); finish when n > 8 }";
    assert_eq!(moves_shown("", waiting).unwrap(), "nap×2 →2");
    assert!(moves_shown("", pacing).is_some() && moves_shown("", SHED).is_some());
    assert_eq!(moves_shown("", "grid {\nS..\n##G\n}"), None);
    assert_eq!(moves_shown("--show moves", "grid {\nS..\n##G\n}").unwrap(), "→2 ↓");
    assert_eq!(
        moves_shown("--show moves", "use knight\ngrid {\nS...\n....\n....\n...G\n}").unwrap(),
        "⇓1⇒2 ⇓2⇒1"
    );
}

#[test]
fn the_written_moves_of_each_recipe_are_its_answer() {
    for file in files_in("examples/cookbook", "maze") {
        let source = std::fs::read_to_string(&file).unwrap();
        let source: String =
            source.lines().filter(|line| !line.starts_with("icon")).flat_map(|it| [it, "\n"]).collect();
        let count = |run: &str| match run.split_once('×') {
            Some((_, count)) => count.parse().unwrap(),
            None => run.strip_prefix(['←', '→', '↑', '↓']).and_then(|count| count.parse().ok()).unwrap_or(1),
        };
        let moves: usize = moves_shown("--show moves", &source).unwrap().split(' ').map(count).sum();
        assert_eq!(Some(moves), crate::support::only(&source).steps(), "{}", file.display());
    }
}

#[test]
fn leaps_are_numbered_and_the_cells_keep_their_numbers() {
    let picture = svg("--hide title", "use number-maze\ngrid { 3 7 8 2 9 0 }\nstart (0, 0); goal (0, 5)");
    assert_eq!(texts(&picture), ["7", "8", "2", "9", "0", "3", "G", "1", "2"]);
}

#[test]
fn a_question_gives_nothing_away_and_is_as_large_as_its_answer() {
    assert_eq!(png("--hide route", SHED).dimensions(), png("", SHED).dimensions());
    assert_eq!(moves_shown("--hide route", SHED), None);
    assert!(svg("", SHED).contains("dasharray") && !svg("--hide route", SHED).contains("dasharray"));
    let page = mazec("render - -o - --format html --show moves,stops,trails", SHED).ok().out;
    assert!(!page.contains('\u{2002}'));
    assert!(!mazec("show - --hide route", SHED).ok().out.contains('→'));
}

#[test]
fn no_line_runs_through_a_box_that_has_gone() {
    let has_line = |flags| {
        png(&format!("--route #ff00ff --hide stops {flags}"), SHED)
            .pixels()
            .any(|it| it.0 == [255, 0, 255, 255])
    };
    assert!(!has_line("") && has_line("--hide trails"));
}

#[test]
fn a_value_is_a_tint_only_where_it_cannot_be_read() {
    let corners = |flags: &str, quantity| {
        let picture = png(
            &format!("--margin 0 --hide route,marks {flags}"),
            &format!("legend {{ numbers = {quantity} }}\ngrid {{ 1 9 }}"),
        );
        picture[(3, 3)] == picture[(picture.width() - 4, 3)]
    };
    assert!(corners("", "value") && !corners("--cell 10", "value") && !corners("", "cost"));
}

#[test]
fn no_two_things_share_a_letter() {
    let source = "legend { a = key gold, A = door gold, s = key, b = floor with ghoul, c = floor with gnome, K = portal }
        grid { SasAGbcKK }";
    let picture = svg("", source);
    let mut letters = texts(&picture);
    letters.sort_unstable();
    assert_eq!(letters, ["@", "G", "H", "K", "K", "N", "O", "o", "s"]);
}

/// The numbers of the moves that the stills of a strip come after.
fn stills(flags: &str, source: &str) -> Vec<usize> {
    let number = |text: &&str| text.strip_prefix("move ")?.split(' ').next()?.parse().ok();
    texts(&svg(flags, source)).iter().filter_map(number).collect()
}

#[test]
fn a_strip_has_a_still_after_each_event() {
    for (source, expected) in [
        ("use sokoban; grid {\n#######\n#@    #\n# $#  #\n#    .#\n#######\n}", &[0, 2, 7][..]),
        ("legend { a = key A, A = door A }; grid { a.S.AG }", &[0, 2, 7]),
        ("grid { S..G }", &[0, 1, 3]),
        ("use coins; grid { S.o..o.G }", &[0, 2, 5, 7]),
    ] {
        assert_eq!(stills("--moments auto", source), expected, "{source}");
    }
    let recipe = |name| std::fs::read_to_string(format!("examples/cookbook/{name}.maze")).unwrap();
    assert_eq!(stills("--moments auto", &recipe("levers")), [0, 3, 11, 18, 23]);
    assert_eq!(stills("--moments auto", &recipe("minotaur")), [0, 5, 8, 11, 12]);
}

#[test]
fn a_strip_of_a_given_length_keeps_both_ends_and_one_title() {
    let source = "title \"Hall\"; use coins; grid { S.o..o......G }";
    assert_eq!(stills("--moments 2", source), [0, 12]);
    assert_eq!(stills("--moments 5", source), [0, 2, 5, 8, 12]);
    assert_eq!(stills("--moments 48", source), Vec::from_iter(0..=12));
    assert_eq!(texts(&svg("--moments 5", source)).iter().filter(|it| **it == "Hall").count(), 1);
    assert_eq!(mazec("show - --moments 5", source).ok().out.matches(" of 12\n").count(), 5);
    for one_picture in
        ["--moments 0", "--moments 4 --at 2", "--moments 4 --wave 2", "--moments 4 --hide route"]
    {
        assert!(stills(one_picture, source).is_empty());
    }
    mazec("show - --moments 1", source).fails(2, "from 2 to 48");
    assert!(mazec("show - --moments 3", "grid { S#G }; expect unsolvable").ok().err.contains("`moments`"));
}

#[test]
fn a_question_and_an_animation_have_no_strip() {
    let sources = ["", "style { moments = 4 }"].map(|style| format!("use coins; grid {{ S.o.G }}; {style}"));
    for flags in ["--format html", "--format gif", "--format pdf --paper a4"] {
        let [plain, strip] =
            sources.each_ref().map(|it| mazec(&format!("render - -o - {flags}"), it).ok().bytes);
        assert!(plain == strip, "{flags}");
    }
}

#[test]
fn boats_and_cars_have_shapes_in_place_of_letters() {
    let letters = |key: &str, piece: &str| {
        let source = format!("legend {{ k = key {key}, c = floor with {piece} }}; grid {{ SkG.c }}");
        texts(&svg("--hide marks", &source)).concat()
    };
    assert_eq!(letters("raft", "bus"), "rB");
    assert_eq!(letters("boat", "red_car"), "");
}

#[test]
fn the_moves_on_a_round_board_are_words() {
    let maze = mazec("new --board round --size 3 --seed 1", "").ok().out;
    let moves = texts(&svg("--show moves", &maze)).concat();
    assert!(moves.contains("outward") && !moves.contains('['), "{moves}");
}

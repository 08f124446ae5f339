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

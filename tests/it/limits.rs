//! Input at a limit works, and input past it is refused.

use std::fs::File;

use crate::support::{Folder, faults, mazec, only};

#[track_caller]
fn is_refused(source: &str) {
    let faults = faults(source);
    assert!(faults.len() == 1 && faults[0].ends_with("limit-exceeded"), "{faults:?}");
}

#[test]
fn moves_and_cells() {
    is_refused("R4000000000");
    is_refused("walk { R100000001 }");
    is_refused("walk { (((RL)999)999)999 }");
    is_refused("walk { (RD)20000 }");
    is_refused(&format!("S{}\n{}G", " ".repeat(20_000) + "#", "#\n".repeat(20_000)));
}

#[test]
fn nesting() {
    let nested = |depth| format!("walk {{ {}R{} }}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(only(&nested(64)).steps(), Some(1));
    is_refused(&nested(65));
    is_refused(&nested(200_000));
    is_refused(&"[".repeat(200_000));
    assert_eq!(faults(&format!("grid {{ SG }}\nblock {}", "{".repeat(200_000))), ["2:1 unknown-keyword"]);
    for (open, close) in [("(", ")"), ("abs(", ")"), ("if first then 1 else ", "")] {
        let rule =
            |depth| format!("grid {{ SG }}\nrules {{ cost {}1{} }}", open.repeat(depth), close.repeat(depth));
        assert_eq!(only(&rule(64)).steps(), Some(1));
        for depth in [65, 66, 67, 5000] {
            is_refused(&rule(depth));
        }
    }
}

#[test]
fn keys() {
    let corridor = |keys: &str| format!("legend {{ a..z = key, $ = key }}\ngrid {{ S{keys} }}\ngoal keys");
    let alphabet: String = ('a'..='z').collect();
    assert_eq!(only(&corridor(&alphabet)).steps(), Some(26));
    is_refused(&corridor(&(alphabet + "$")));
}

#[test]
fn source_size() {
    let folder = Folder::with(&[]);
    File::create(folder.path("huge.maze")).unwrap().set_len((512 << 20) + 1).unwrap();
    folder.mazec("run huge.maze").fails(1, "512 MiB");
}

#[test]
fn diagnostics() {
    let faults = faults(&format!("grid {{ SG }}\n{}", "label (9, 9) \"A\"\n".repeat(500)));
    assert_eq!(faults.len(), 51);
    assert!(faults[50].ends_with("too-many-diagnostics"));
}

#[test]
fn pixels() {
    mazec("render - -o -", "walk { R20000000 }").fails(1, "the maze is 20,000,003 cells long");
    mazec("render - -o - --cell 4000", "walk { R99 D99 }").fails(1, "past the limit of 4,294,967,296 pixels");
    mazec("render - -o - --format gif --cell 1", ".".repeat(70_000)).fails(1, "65535 pixels a side");
}

#[test]
fn expected_moves_are_compared_without_being_expanded() {
    let claim =
        |log: &str| faults(&format!("grid {{ S..G }}\n{}", format!("expect moves {log}\n").repeat(2)));
    assert_eq!(claim("R99999999"), ["2:14 wrong-moves", "3:14 wrong-moves"]);
    assert_eq!(claim("R2"), claim("R3 D"));
    assert_eq!(claim("R (R (LD)9999999)0 R2"), [""; 0]);
    assert_eq!(claim("(R9999)99999")[0], "2:21 limit-exceeded");
}

#[test]
fn a_large_shared_legend_serves_many_puzzles() {
    let symbols = || ('一'..).take(2000);
    let legend: String = symbols().map(|symbol| format!("{symbol} = wall\n")).collect();
    let puzzle =
        |(name, symbol)| format!("puzzle p{name} {{\nlegend {{ 一 = floor }}\ngrid {{ S一G{symbol} }}\n}}\n");
    let source = format!("legend {{\n{legend}}}\n{}", symbols().enumerate().map(puzzle).collect::<String>());
    let maps: Vec<_> =
        mazec::compile(&source).unwrap().iter().map(|maze| maze.map().matches('*').count()).collect();
    assert_eq!((maps[0], maps[1..].to_vec()), (0, vec![1; 1999]));
}

#[test]
fn shared_figures_fit_each_puzzle_that_they_serve() {
    let figures: String =
        (0..1000).map(|name| format!("figure f{name} {{ label (1, 1) \"n{name}\" }}\n")).collect();
    let puzzles: String =
        (0..1000).map(|name| format!("puzzle p{name} {{ walk {{ RD }} origin {} }}\n", name % 2)).collect();
    let mut options = mazec::PictureOptions::default();
    (options.format, options.figure) = (mazec::Format::Svg, Some("f999".to_owned()));
    let mazes = mazec::compile(&format!("{figures}{puzzles}")).unwrap();
    let [first, second, third] =
        [0, 1, 998].map(|index| String::from_utf8(mazes[index].picture(&options).unwrap()).unwrap());
    assert!(first.contains(">n999<") && first != second && first == third);

    let set = "figure f { label (0, 2) \"x\" }\npuzzle a { grid { S.G } }\npuzzle b { grid { SG } }";
    assert_eq!(faults(set), ["1:18 off-grid"]);
}

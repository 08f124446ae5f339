//! Figures, and how pictures are put together.

use crate::pictures::png;
use crate::support::{faults, mazec};

#[track_caller]
pub fn svg(flags: &str, source: &str) -> String {
    mazec(&format!("render - -o - --format svg {flags}"), source).ok().out
}

/// The texts of an SVG, in the order drawn.
pub fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

const GRID: &str = "grid {\nS..\n.#.\n..G\n}\n";

#[test]
fn a_figure_has_its_own_title_and_walk() {
    let source = format!(
        "title \"All\"\n{GRID}walk {{ D }}\nfigure own {{ title \"Own\" walk {{ RRD }} }}\nfigure plain {{ }}"
    );
    assert_eq!(texts(&svg("--figure own", &source)), ["S", "G", "Own"]);
    assert_eq!(svg("--figure own", &source), svg("", &format!("title \"Own\"\n{GRID}walk {{ RRD }}")));
    assert_eq!(svg("--figure plain", &source), svg("", &source));
    assert_eq!(faults(&format!("{GRID}figure f {{ walk {{ RQ }} }}")), ["6:20 unknown-move"]);
}

#[test]
fn a_shared_figures_walk_uses_each_puzzles_moves() {
    let puzzle = |name, action| format!("puzzle {name} {{ grid {{ SG }} rules {{ action {action} }} }}\n");
    let source = format!("figure f {{ walk {{ [rest] R }} }}\n{}", puzzle("a", "rest"));
    assert_eq!(faults(&source), [""; 0]);
    assert_eq!(faults(&(source + &puzzle("b", "dig"))), ["1:19 unknown-move"]);
}

#[test]
fn a_blocked_walk_is_drawn_up_to_the_wall_and_marked() {
    let is_marked = |flags, source: &str| {
        let [red, green, ..] = png(&format!("--cell 100 --margin 0 {flags}"), source)[(150, 85)].0;
        red > 200 && green < 50
    };
    let blocked = format!("{GRID}walk {{ RDD }}");
    assert!(is_marked("", &blocked) && !is_marked("--hide walk", &blocked));
    assert!(mazec("show -", &blocked).ok().err.starts_with("warning[blocked-walk]"));
    mazec("run -", &blocked).fails(1, "error[blocked-walk]");
    mazec("check -", &blocked).fails(1, "error[blocked-walk]");

    let illustrated = format!("{GRID}figure oops {{ walk {{ RDD }} }}");
    assert!(is_marked("--figure oops", &illustrated));
    assert_eq!(mazec("check - --deny-warnings", &illustrated).ok().err, "");
    assert!(mazec("render - -o - --figure oops", &illustrated).ok().err.contains("move 2 of the walk"));
}

#[test]
fn a_width_on_paper_and_the_dpi_decide_the_pixels() {
    let width = |flags, settings: &str| png(flags, &format!("{GRID}style {{ {settings} }}")).width();
    assert_eq!(width("", "width = 1.5in, dpi = 200"), 300);
    assert_eq!(width("--dpi 100", "width = 50.8 mm"), 200);
    assert_eq!(width("--width 2.54cm", "cell = 9px"), 300);
    assert!(svg("--width 72pt", GRID).contains("width=\"1.0000in\""));
    for wrong in ["width = 8.5", "width = 3em", "dpi = 3in", "cell = 0mm"] {
        assert!(faults(&format!("{GRID}style {{ {wrong} }}"))[0].ends_with("invalid-value"), "{wrong}");
    }
    mazec("render - -o - --cell 99in", GRID).fails(1, "4096 pixels");
}

#[test]
fn lines_walls_and_text_take_the_size_and_colour_that_are_set() {
    let room = "grid {\n+--+--+--+\n|S      G|\n+--+--+--+\n}\n";
    let picture = png("--cell 60 --line-width 8 --wall-width 3 --route red --wall black", room);
    let across = |color| (0..picture.height()).filter(|&y| picture[(100, y)].0 == color).count();
    assert_eq!([[255, 0, 0, 255], [0, 0, 0, 255]].map(across), [8, 6]);
    let styled =
        svg("--show axes --walk-color #123456", &format!("{GRID}walk {{ R }}\nstyle {{ text-size = 23 }}"));
    assert!(styled.contains("stroke=\"#123456\"") && styled.contains("font-size=\"23\" text-anchor=\"end\""));
}

//! Shades, outlines, arrows, notes and labels.

use proptest::prelude::*;
use resvg::usvg;

use crate::figures::svg;
use crate::pictures::png;
use crate::support::{Folder, faults, mazec, seeded};

const YARD: &str = "grid {\nS..#\n.#..\n...G\n}\n";
const BARE: &str = "--cell 40 --margin 0 --hide route,marks --floor white";

#[test]
fn a_condition_and_a_list_choose_the_same_cells() {
    let thin = "grid {\n+-+-+-+\n|S    |\n+ +-+ +\n|    G|\n+-+-+-+\n}\n";
    for (grid, listed, condition) in [
        (YARD, "(0, 2) (2, 0)", "here.distance = 2"),
        (YARD, "(1, 0)..(0, 1)", "here.row < 2 and here.col < 2"),
        (YARD, "(1, 1) (0, 3)", "here is wall"),
        (thin, "(1, 0)..(1, 2)", "here.row = 1"),
    ] {
        for mark in ["shade", "outline"] {
            let by_list = png(BARE, &format!("{grid}{mark} {listed} red"));
            assert!(by_list == png(BARE, &format!("{grid}{mark} red when {condition}")), "{mark} {listed}");
            assert!(by_list != png(BARE, grid));
        }
    }
}

#[test]
fn an_outline_goes_round_a_group_and_not_between_its_cells() {
    let picture = png(BARE, &format!("{YARD}outline (2, 0)..(2, 1) (0, 2) red"));
    let is_red = |x, y| picture[(x, y)].0 == [255, 0, 0, 255];
    assert!(is_red(20, 82) && is_red(77, 100) && is_red(82, 20));
    assert!((30..50).all(|x| !is_red(x, 100)));
}

#[test]
fn a_lone_quoted_word_is_an_arrows_text_and_a_keyword_is_no_colour() {
    assert!(svg("", &format!("{YARD}arrow (0, 0) (0, 2) \"red\"")).contains(">red<"));
    assert!(svg("", &format!("{YARD}arrow (0, 0) (0, 2) \"#123456\" \"red\"")).contains("#123456"));
    let source =
        format!("{YARD}label (0, 1) \"A\" wrap arrow (0, 0) (0, 2) note (0, 0) \"x\" expect steps 2");
    assert_eq!(faults(&source), [""; 0]);
    assert_eq!(faults(&format!("{YARD}{}", "arrow (0, 0) (0, 1) ".repeat(100))), [""; 0]);
}

#[test]
fn words_that_became_keywords_stay_an_authors_own() {
    let source = "moves { \"note\" = right, \"arrow\" = down }\ngrid {\nS.\n#G\n}\nwalk { note arrow }\nexpect arrives";
    assert_eq!(faults(source), [""; 0]);
    assert_eq!(mazec("run - --print moves", "Note (1, 2)\nS.G").ok().out, "RR\n");
}

#[test]
fn each_mistake_has_one_error() {
    for (line, code) in [
        ("note (9, 9) \"x\"", "off-grid"),
        ("note (0, 0) \"x\" top", "unknown-name"),
        ("arrow (0, 0)", "syntax"),
        ("arrow (0, 0) (0, 0)", "invalid-value"),
        ("arrow (0, 0) (0, 1) reed", "invalid-value"),
        ("outline (0, 0)", "syntax"),
        ("shade when here is wall", "syntax"),
        ("shade red when here is mud", "unknown-name"),
        ("figure f { outline red when here.row }", "wrong-type"),
    ] {
        let found = mazec::check(&format!("{YARD}{line}"));
        assert_eq!(found.iter().map(mazec::Diagnostic::code).collect::<Vec<_>>(), [code], "{line}");
    }
}

#[test]
fn a_label_that_is_too_long_becomes_a_note() {
    let source = format!("grid {{ SG }}\nlabel (0, 0) \"{}\" red", "word ".repeat(30));
    let mended = mazec::check(&source)[0].fix().unwrap().apply(&source).unwrap();
    assert_eq!(mazec("render - -o - --format svg", mended).ok().err, "");
}

#[test]
fn a_question_leaves_out_the_marks_that_read_the_answer() {
    let marks = "shade #010203 \"secret\" when here is route\noutline red \"rim\" when here is edge";
    let folder = Folder::with(&[("a.maze", &format!("{YARD}{marks}"))]);
    folder.mazec("render a.maze -o a.html").ok();
    let page = folder.read("a.html");
    assert!(page.contains(">rim<") && !page.contains("secret") && !page.contains("#010203"));
    folder.mazec("render a.maze --paper a5 --answers -o a.pdf").ok();
    let book = lopdf::Document::load(folder.path("a.pdf")).unwrap();
    assert_eq!([1, 2].map(|page| book.extract_text(&[page]).unwrap().contains("secret")), [false, true]);
}

#[test]
fn shared_marks_are_worked_out_for_each_puzzle() {
    let source = "outline red when here is route\nfigure f { shade red \"far\" when here.distance > 1 }
        puzzle a { grid { SG. } }\npuzzle b { grid { .SG } }";
    let shown = mazec("show - --figure f", source).ok().out;
    assert!(shown.contains("S┆G┆ ░") && shown.contains("  S┆G┆\n"), "{shown}");
}

#[test]
fn the_terminal_numbers_a_note_and_texts_stay_text() {
    let source = "grid { S.G }\nnote (0, 2) \"<b>&\x1b[2J\"\narrow (0, 0) (0, 1) \"</text>\"";
    let shown = mazec("show -", source).ok().out;
    assert!(shown.contains("G¹\n¹ (0, 2): <b>&␛[2J\n"), "{shown}");
    assert!(!svg("", source).contains("<b>") && svg("", source).contains("&lt;/text"));
}

/// The box of each text of an SVG that begins with `note`.
fn boxes(group: &usvg::Group, found: &mut Vec<usvg::Rect>) {
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => boxes(inner, found),
            usvg::Node::Text(text) if text.chunks()[0].text().starts_with("note") => {
                found.push(text.abs_bounding_box());
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn notes_keep_apart_and_inside_the_picture(
        notes in prop::collection::vec((0..3, 0..4, 1..6_usize, prop::sample::select(&["", "", "left", "right", "above", "below"][..])), 1..8),
        extra in prop::sample::select(&["", "board hex", "board triangle", "style { show = axes queue summary }"][..]),
    ) {
        let lines = notes.iter().map(|(row, col, words, side)| format!("note ({row}, {col}) \"{}\" {side}\n", "notebook ".repeat(*words)));
        let source = format!("{extra}\ngoal none\n{YARD}{}", lines.collect::<String>());
        prop_assert_eq!(mazec::format(&mazec::format(&source).unwrap()).unwrap(), mazec::format(&source).unwrap());
        let (tree, mut found) = (crate::pictures::parse_svg(&svg("", &source)), Vec::new());
        boxes(tree.root(), &mut found);
        prop_assert!(found.len() >= notes.len());
        for (index, one) in found.iter().enumerate() {
            let size = tree.size();
            prop_assert!(one.left() >= 0.0 && one.top() >= 0.0 && one.right() <= size.width() && one.bottom() <= size.height());
            prop_assert!(found[..index].iter().all(|other| one.intersect(other).is_none()), "{}", source);
        }
    }
}

#[test]
fn in_print_a_shade_is_lighter_than_the_route_and_the_walls() {
    let source = "grid { S..G }; shade (0, 1) navy; shade (0, 2) green";
    let picture = png("--theme print --cell 40 --margin 0", source);
    let [navy, green, route] = [(60, 6), (100, 6), (70, 20)].map(|at| picture[at].0[0]);
    assert!(route + 60 < navy && navy + 30 < green, "{route} {navy} {green}");
}

#[test]
fn the_terminal_prints_a_long_label_below() {
    let shown = mazec("show -", "grid { S..G }; label (0, 1) \"Library\"; label (0, 2) \"A\"").ok().out;
    assert!(shown.contains("(0, 1): Library") && !shown.contains("(0, 2):"), "{shown}");
}

//! The paragraph under the title.

use crate::support::{files_in, mazec, only};

const SOURCE: &str = "title \"Hall\"\ncaption \"Go <right> & never back.\"\ngrid { S.G }\n";
const IN_SVG: &str = "Go &lt;right&gt; &amp; never back.";

fn svg(flags: &str, source: &str) -> String {
    mazec(&format!("render - -o - --format svg {flags}"), source).ok().out
}

#[test]
fn it_is_drawn_and_displayed_and_hidden_with_the_title() {
    assert!(svg("", SOURCE).contains(IN_SVG));
    assert!(!svg("--hide title", SOURCE).contains("never"));
    assert!(svg("--hide title --show caption", SOURCE).contains(IN_SVG));
    assert!(mazec("show -", SOURCE).ok().out.starts_with("Hall\nGo <right> & never back.\n"));
}

#[test]
fn the_figures_of_a_sheet_share_it_unless_one_has_its_own() {
    let figures = format!("{SOURCE}figure a {{ }}\nfigure b {{ }}\n");
    assert_eq!(svg("--sheet 2 --cell 80", &figures).matches(IN_SVG).count(), 1);
    let third = svg("--sheet 3 --cell 80", &format!("{figures}figure c {{ caption \"Other\" }}"));
    assert_eq!([IN_SVG, ">Other<"].map(|text| third.matches(text).count()), [2, 1]);
}

#[test]
fn convert_keeps_it() {
    assert_eq!(
        only(&mazec("convert - --to maze", SOURCE).ok().out).caption(),
        Some("Go <right> & never back.")
    );
}

#[test]
fn that_of_each_rule_set_is_translated() {
    for set in files_in("src/language/sets", "maze") {
        let source = std::fs::read_to_string(&set).unwrap();
        let caption = source.lines().next().unwrap();
        let shown = mazec("show - --language de", format!("{caption}\ngrid {{ SG }}")).ok().out;
        assert!(!caption.contains(&shown[..12]), "{shown}");
    }
    assert!(
        mazec("show - --language fr", "use coins\nuse ice\ngrid { So_G }")
            .ok()
            .out
            .contains("l’arrivée. Sur la glace")
    );
}

//! The paragraph under the title.

use crate::support::{mazec, only};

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

//! Several mazes in one picture.

use crate::figures::{svg, texts};
use crate::pictures::{gif_frames, png};
use crate::support::{Folder, mazec};

const SET: &str = "puzzle a { grid { S.G } }\npuzzle b { grid {\nS.\n#G\n} }\npuzzle c { grid { SG } }";
const PLAIN: &str = "--hide title,marks,route --floor red --background white";

#[test]
fn mazes_stand_in_rows_at_one_scale() {
    let picture = png(&format!("--sheet 2 --cell 20 --margin 10 {PLAIN}"), SET);
    assert_eq!(picture.dimensions(), (80 + 60, 60 + 40));
    assert_eq!(picture.pixels().filter(|pixel| pixel.0 == [255, 0, 0, 255]).count(), (3 + 3 + 2) * 400);
    assert_eq!(png("--sheet 3 --width 501", SET).width(), 501);
    assert_eq!(png("--sheet 9", SET), png("--sheet 3", SET));
}

#[test]
fn each_has_a_caption_and_all_share_one_key() {
    let source =
        "title \"T\"\ngrid { S.G }\nfigure x { }\nfigure y { title \"Own\" }\nfigure z { walk { R } }";
    let words = |flags, source| {
        let picture = svg(&format!("--sheet 2 --hide marks {flags}"), source);
        texts(&picture).join("; ")
    };
    assert_eq!(words("--show key", source), "T · x; Own; T · z; shortest route; walk");
    assert_eq!(words("--figure z,y", source), "T · z; Own");
    assert_eq!(words("", SET), "a; b; c");
}

#[test]
fn a_sheet_takes_several_files_but_not_some_of_them() {
    let folder = Folder::with(&[("one.maze", "S.G"), ("two.maze", "SG"), ("bad.maze", "S?G")]);
    let sheet = folder.mazec("render one.maze two.maze --sheet 2 --hide marks -o - --format svg").ok().out;
    assert_eq!(texts(&sheet), ["one", "two"]);
    folder.mazec("render one.maze bad.maze --sheet 2 -o all.png").fails(1, "unknown-symbol");
    assert!(!folder.path("all.png").exists());
    folder.mazec("render one.maze two.maze --sheet 2 --out-dir out").ok();
    assert_eq!(folder.list("out"), ["one.png", "two.png"]);
}

#[test]
fn too_much_for_one_picture_is_refused() {
    let figures: String = (0..501).map(|number| format!("figure f{number} {{ }}\n")).collect();
    let source = format!("grid {{ SG }}\n{figures}");
    mazec("render - -o - --sheet 9", &source).fails(2, "at most 500");
    mazec("render - -o - --figure f1,f2", &source).fails(2, "`--sheet`");
    mazec("render - -o - --sheet 1 --cell 4000", SET).fails(1, "past the limit");
    mazec("render - -o - --sheet 0", SET).fails(2, "--sheet");
}

#[test]
fn searches_side_by_side_keep_one_pace() {
    let corridor = |length| format!("puzzle p{length} {{ grid {{ S{}G }} }}\n", ".".repeat(length));
    let frames =
        gif_frames(&format!("--sheet 1 --cell 6 --margin 10 {PLAIN}"), &(corridor(200) + &corridor(100)));
    let tinted = |y| {
        let row = (0..frames[0].width()).map(|x| frames[10][(x, y)].0);
        row.filter(|pixel| pixel[2] > 150 && pixel[0] < 230).count()
    };
    assert!(tinted(13) > 0);
    assert_eq!(tinted(13), tinted(frames[0].height() - 13));
}

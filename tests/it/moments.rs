//! Pictures of pieces, at the start and as they move.

use crate::support::mazec;

const STORE: &str = "use sokoban\ncaption \"\"\ngrid {\n######\n#@$ .#\n######\n}\n";

/// The middle row of a display.
fn row(flags: &str, source: &str) -> String {
    let shown = mazec(&format!("show - --hide route {flags}"), source).ok().out;
    shown.lines().nth(shown.lines().count() / 2 - 1).unwrap().replace(['█', ' '], "")
}

#[test]
fn a_still_shows_the_start_and_at_shows_a_later_moment() {
    assert_eq!(["", "--at 1", "--at 2"].map(|flags| row(flags, STORE)), ["S□⊙", "@□⊙", "@▣"]);
    assert_eq!(row("--at 2 --walk RL --hide walk", STORE), "@□⊙");
    assert!(mazec("show - --at 9", STORE).ok().err.contains("the last move is number 2"));
}

#[test]
fn keys_vanish_and_doors_and_gates_open() {
    let source = "legend { k = key, K = door, g = floor gate }\ngrid { Sk.KgG }\nrules { wall when here is gate and not holds k }";
    assert_eq!(["", "--at 2"].map(|flags| row(flags, source)), ["SkK╬G", "@∩∷G"]);
}

#[test]
fn a_gif_has_a_frame_for_each_move() {
    let long = STORE.replace("$ .", &format!("${}.", " ".repeat(99)));
    let bytes =
        mazec("render - -o - --format gif --cell 6", long.replace("######", &"#".repeat(104))).ok().bytes;
    assert_eq!(gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter().count(), 101);
}

#[test]
fn the_key_names_the_pieces_and_a_named_colour_is_toned() {
    let source = "legend { r = floor red with twin, $ = floor with box }\ngrid { Sr$G }\nallow idle-piece";
    let svg = mazec("render - -o - --format svg --show key", source).ok().out;
    assert!(
        [">twin<", ">box<", ">T<"].iter().all(|text| svg.contains(text)) && !svg.contains("#ff0000"),
        "{svg}"
    );
}

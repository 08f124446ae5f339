//! Where the author's intent is plain, the help shows their own line in the right spelling.

use crate::support::{Folder, faults};

/// The source has one fault, whose help shows `line`, and whose fix leaves no error.
#[track_caller]
fn is_respelled(source: &str, line: &str) {
    let diagnostics = mazec::check(source);
    let [fault] = &diagnostics[..] else { panic!("{source}: {:?}", faults(source)) };
    assert!(fault.help().contains(&format!("`{line}`")), "{source}: {}", fault.help());
    let mended = fault.fix().unwrap().apply(source).unwrap();
    assert!(mazec::compile(&mended).is_ok(), "{mended}: {:?}", faults(&mended));
}

#[test]
fn statements() {
    for (written, line) in [
        ("title: Great hall", "title \"Great hall\""),
        ("start: 0, 1", "start (0, 1)"),
        ("start = [0,1]", "start (0, 1)"),
        ("entrance 0 1", "start (0, 1)"),
        ("expect steps = 3", "expect steps 3"),
        ("expect: 3 steps", "expect steps 3"),
        ("assert solvable", "expect solvable"),
        ("name: Hall", "title \"Hall\""),
        ("wall %", "legend { % = wall }"),
        ("walk: RRR", "walk { RRR }"),
        ("style: wall = navy", "style { wall = navy }"),
        ("style { wall: navy }", "wall = navy"),
        ("style { route: #d33; }", "route = \"#d33\""),
    ] {
        is_respelled(&format!("grid {{ ...G }}\nallow guessed-endpoint\n{written}"), line);
    }
    for source in [
        "title \"Hall\"\ngrid:\n  S.#\n  ..G\nexpect steps 3",
        "grid:\nS.G",
        "grid [\n S.G\n]",
        "title \"a\"\nmap:\nS.G",
    ] {
        is_respelled(source, "grid {");
    }
    is_respelled("maze \"Hall\" {\nS.G\n}", "title \"Hall\"; grid {");
    is_respelled("puzzle \"Level 1\" {\ngrid { SG }\n}", "puzzle Level-1 {");
    is_respelled("title: Hall\nS.G", "title \"Hall\"");
}

#[test]
fn legend_entries() {
    for (written, line) in [
        ("w: wall", "w = wall"),
        ("w -> wall", "w = wall"),
        ("block = w", "w = wall"),
        ("w = wall; v = wall", "w = wall, v = wall"),
        ("wall: 'w'", "\"w\" = wall"),
    ] {
        is_respelled(&format!("legend {{ {written} }}\ngrid {{ SGw }}"), line);
    }
}

#[test]
fn rules() {
    for (written, line) in [
        ("forbid to == coin", "forbid to is coin"),
        ("forbid from != coin && n == 9", "forbid from is not coin and n = 9"),
        ("forbid to = coin", "to is coin"),
        ("health = 3; forbid health < 0", "counter health = 3"),
        ("set n += 2 when to is coin", "set n = n + 2 when to is coin"),
        ("n -= to.value - 0", "set n = n - (to.value - 0)"),
        ("n++ if to is coin", "set n = n + 1 when to is coin"),
        ("n = min(n, 3)", "set n = min(n, 3)"),
        ("if to == coin then n += 1", "set n = n + 1 when to is coin"),
        ("cost = 5", "cost 5"),
        ("forbid when !first", "forbid not first"),
    ] {
        is_respelled(
            &format!(
                "legend {{ c = floor coin }}\ngrid {{ SGc }}\nrules {{ counter n = 0; forbid n > 9; {written} }}"
            ),
            line,
        );
    }
}

#[test]
fn full_width_signs_get_a_safe_fix_that_spares_texts_and_symbols() {
    let typed = "title \"（一）｛\" // ｝\nlegend ｛ ＃ ＝ wall，w = wall ｝\ngrid ｛\n  ..G＃w\n｝\nstart （０，1）\n\
        rules { forbid （to.col ＞ 3） }\nwalk { （RL）２ }\n";
    let folder = Folder::with(&[("a.maze", typed)]);
    folder.mazec("check --fix a.maze").ok();
    let mended = "title \"（一）｛\" // ｝\nlegend { ＃ = wall,w = wall }\ngrid {\n  ..G＃w\n}\nstart (0,1)\n\
        rules { forbid (to.col > 3) }\nwalk { (RL)2 }\n";
    assert_eq!(folder.read("a.maze"), mended);
}

#[test]
fn meanings() {
    let source = |meaning: &str| format!("legend {{ ~ = {meaning} }}\ngrid {{ S~~G }}");
    is_respelled(&source("ice"), "~ = floor ice");
    is_respelled(&source("mud cost 3"), "~ = floor mud cost 3");
    is_respelled(&source("teleport"), "~ = portal");
    let tree = mazec::check(&source("tree")).remove(0);
    assert!(tree.fix().is_none() && tree.help().contains("`~ = wall tree`"));
}

#[test]
fn a_key_and_a_door_of_different_letters_are_told_to_share_a_name() {
    let fault = mazec::check("legend { y = key, H = door }\ngrid { SyHG }").remove(0);
    let entries: Vec<_> = fault.help().split('`').skip(1).step_by(2).collect();
    assert_eq!(faults(&format!("legend {{ {} }}\ngrid {{ SyHG }}", entries.join(", "))), [""; 0]);
}

#[test]
fn solvable_is_a_claim() {
    assert_eq!(faults("grid { S.G }\nexpect solvable"), [""; 0]);
    crate::support::mazec("check - --allow-unsolvable", "grid { S#G }\nexpect solvable").fails(1, "no-route");
}

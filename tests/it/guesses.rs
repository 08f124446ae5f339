//! Where the author's intent is plain, the help shows their own line in the right spelling.

use proptest::prelude::*;

use crate::support::{Folder, faults, seeded};

/// Each source follows a line `// --- NAME: STEPS`, with the steps of each of its puzzles.
const GUESSES: &str = include_str!("../guesses.maze");

fn guesses() -> impl Iterator<Item = (&'static str, &'static str)> {
    GUESSES.split("// --- ").skip(1).filter_map(|guess| guess.split_once('\n'))
}

/// Takes the fix of the first error until there is none, and checks that no text comes twice.
fn mended(source: &str) -> String {
    let mut texts = vec![source.to_owned()];
    loop {
        let text = &texts[texts.len() - 1];
        let error = mazec::check(text).into_iter().find(|it| it.severity() == mazec::Severity::Error);
        let is_about_spelling =
            |error: &mazec::Diagnostic| error.code() != "no-route" && !error.code().starts_with("wrong-");
        let Some(fix) = error.as_ref().filter(|it| is_about_spelling(it)).and_then(mazec::Diagnostic::fix)
        else {
            return text.clone();
        };
        let next = fix.apply(text).unwrap();
        assert!(!texts.contains(&next) && texts.len() < 20, "{texts:#?}");
        texts.push(next);
    }
}

#[test]
fn a_guess_becomes_right_by_taking_the_fixes() {
    for ((heading, source), line_break) in guesses().zip(["\n", "\r\n"].into_iter().cycle()) {
        let text = mended(&source.replace('\n', line_break));
        let steps = |maze: &mazec::Maze| maze.steps().map_or("none".into(), |steps| steps.to_string());
        let found = mazec::compile(&text)
            .map_or("stuck".into(), |it| it.iter().map(steps).collect::<Vec<_>>().join(" "));
        assert!(heading.ends_with(&format!(": {found}")), "{heading}, but {found}:\n{text}");
        assert_eq!(text.matches('\n').count(), text.matches(line_break).count(), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_fixes_of_a_damaged_guess_end(source in crate::damage::damaged(guesses().map(|guess| guess.1.to_owned()).collect())) {
        mended(&source);
    }
}

#[test]
fn a_line_moves_to_where_it_belongs() {
    for (before, after) in [
        ("rules { knight }", "use knight"),
        ("rules {\n  wrap\n  break\n}", "wrap\nrules {\n  break\n}"),
        ("assert length <= 10", "expect steps ..10"),
        ("theme dark", "style { theme = dark }"),
        ("theme dark\nstyle { cell = 9 }", "style { cell = 9, theme = dark }"),
        (
            "style {\n  cell = 9 // small\n}\nhide solution\n",
            "style {\n  cell = 9 // small\n  hide = route\n}\n",
        ),
        ("style { gridLines = true; cell: 9px }", "style { show = gridlines, cell = 9px }"),
        ("style { cell = 9, highlight G = red }", "shade (0, 2) red\nstyle { cell = 9 }"),
        ("rules { diagonals = false }\n", ""),
    ] {
        let grid = "grid {\nS.G\n...\n...\n}\n";
        assert_eq!(mended(&format!("{grid}{before}")), format!("{grid}{after}"));
    }
}

#[test]
fn a_rewrite_is_a_guess_and_says_what_it_drops() {
    let source = "legend { m = mud cost 3 color brown }\ngrid { SmG }\nhighlight (0, 1) red";
    let faults = mazec::check(source);
    assert!(faults.iter().all(|fault| !fault.fix().unwrap().is_safe()));
    assert!(faults[0].fix().unwrap().title().ends_with("without its colour"));
    let folder = Folder::with(&[("a.maze", source)]);
    folder.mazec("check --fix a.maze").fails(1, "shade (0, 1) red");
    assert_eq!(folder.read("a.maze"), source);
}

#[test]
fn a_word_that_no_reader_accounts_for_leaves_no_fix() {
    for line in [
        "rules { diagonals on sundays }",
        "rules { max_steps = 9 }",
        "expect unique ending",
        "pregger ice",
        "allow no-route",
        "legend { ~ = not a wall }",
        "legend { ~ = not walkable }",
        "legend { ~ = wall: false }",
        "shade (0, 0) gold when here is route",
    ] {
        let fault = mazec::check(&format!("grid {{ S.G }}\n{line}")).remove(0);
        assert_eq!(fault.fix(), None, "{line}");
    }
}

#[test]
fn a_rule_in_invented_words_gets_the_nearest_recipe() {
    for (rule, lines) in [
        ("each step burns 1 fuel", "set fuel = fuel - 1"),
        ("mana = 4", "`counter mana = 4`"),
        ("bombs smash walls", "break;"),
    ] {
        let fault = mazec::check(&format!("grid {{ S.G }}\nrules {{ {rule} }}")).remove(0);
        assert!(fault.fix().is_none() && fault.help().contains(lines), "{}", fault.help());
    }
}

#[test]
fn the_help_names_what_is_wrong() {
    for (line, help) in [
        ("legend { ~ = floor #ff6600 cost 5 }", "`~ = floor cost 5`, without its colour"),
        ("style { wall_color = \"dark green\" }", "`wall = darkgreen`"),
        ("author = \"Me\";", "keep it as a comment"),
        ("walk { forward 2, turn left }", "`F` for forward"),
        ("walk { 2 right left }", "`right2 left`"),
        ("note (0, 1) hello", "`note (0, 1) \"hello\"`"),
        ("shade gold if here is route", "begins with `when`"),
        ("shade gold when here is rout", "`route`?"),
        ("shade gold when here.distanse = 1", "`distance`?"),
        ("shade gold when distance = 1", "`here.distance`"),
        ("measure w = count here is wall", "`count when CONDITION`"),
        ("measure w = max here.distance", "`most`"),
        ("measure w = count when here is wall\nexpect w = 2", "`expect steps"),
    ] {
        let faults = mazec::check(&format!("grid {{ S.G }}\n{line}"));
        assert!(faults.len() == 1 && faults[0].help().contains(help), "{line}: {}", faults[0].help());
    }
}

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
        ("style { route: #d33; }", "route = #d33"),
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
    is_respelled("maze \"Hall\" {\nS.G\n}", "title \"Hall\"");
    is_respelled("puzzle \"Level 1\" {\ngrid { SG }\n}", "puzzle Level-1 {");
    is_respelled("title: Hall\nS.G", "title \"Hall\"");
}

#[test]
fn legend_entries() {
    for (written, line) in [
        ("w: wall", "w = wall"),
        ("w -> wall", "w = wall"),
        ("block = w", "w = wall"),
        ("w = wall; v = wall", "w = wall"),
        ("wall: 'w'", "w = wall"),
    ] {
        is_respelled(&format!("legend {{ {written} }}\ngrid {{ SGw }}"), line);
    }
}

#[test]
fn rules() {
    for (written, line) in [
        ("forbid to == coin", "forbid to is coin"),
        ("forbid from != coin && n == 9", "forbid from is not coin and n = 9"),
        ("forbid to = coin", "forbid to is coin"),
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
    let source = "legend { y = key, H = door }\ngrid { SyHG }";
    assert_eq!(faults(&mended(source)), [""; 0]);
    let fault = mazec::check(source).remove(1);
    assert_eq!(fault.code(), "no-route");
    let entries: Vec<_> = fault.help().split('`').skip(1).step_by(2).collect();
    assert_eq!(faults(&format!("legend {{ {} }}\ngrid {{ SyHG }}", entries.join(", "))), [""; 0]);
}

#[test]
fn solvable_is_a_claim() {
    assert_eq!(faults("grid { S.G }\nexpect solvable"), [""; 0]);
    crate::support::mazec("check - --allow-unsolvable", "grid { S#G }\nexpect solvable").fails(1, "no-route");
}

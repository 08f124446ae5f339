//! `mazec show`.

use crate::support::{POJ, RECALL, command, mazec, run};

#[test]
fn is_legible_without_colour() {
    let thin = "+--+--+--+\n|S |    G|\n+  +  +--+\n|        |\n+--+--+--+";
    let dungeon = include_str!("../../examples/dungeon.maze");
    let shown = [
        ("", POJ),
        ("", RECALL),
        ("--show axes", thin),
        ("--show distances,axes", POJ),
        ("--wave 3", POJ),
        ("--hide route", POJ),
        ("", dungeon),
        ("--show rival,key", "S..\n.#.\n..G"),
        ("", "grid {\nS.#\n..G\n}\nwalk { RR }"),
        ("--search astar --expanded 4 --show scores,queue", POJ),
        ("--expanded 6 --show parents,order,distances", POJ),
        ("--show distances", thin),
    ];
    insta::assert_snapshot!(
        shown.map(|(flags, source)| mazec(&format!("show - {flags}"), source).ok().out).join("\n")
    );
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    let has_colour = |flags: &str, variables: &[(&str, &str)]| {
        run(command(&format!("show - {flags}")).envs(variables.iter().copied()), POJ)
            .ok()
            .out
            .contains('\x1b')
    };
    assert!(!has_colour("", &[]), "a pipe");
    assert!(has_colour("", &[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour("", &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
    assert!(has_colour("--color always", &[("NO_COLOR", "1")]));
    assert!(!has_colour("--color never", &[("CLICOLOR_FORCE", "1")]));
}

#[test]
fn a_wide_maze_shrinks_and_then_gives_advice() {
    let source = "S.........#.........\n#########.#.#######.\n#########...#######G";
    let shown = |columns| run(command("show -").env("COLUMNS", columns), source).ok();
    assert_eq!(shown("40").out.lines().count(), 4);
    assert!(shown("39").out.starts_with("S˙˙˙˙˙˙˙˙:█:˙˙˙˙˙˙˙:\n▀▀▀▀▀▀▀▀▀˙˙˙▀▀▀▀▀▀▀G\n"));
    let too_wide = shown("19");
    assert_eq!(too_wide.out, "3×20 · 25 steps · unique\n");
    assert!(too_wide.err.contains("mazec render"));
}

#[test]
fn a_wrong_answer_is_shown_with_a_warning() {
    let run = mazec("show -", "S#G").ok();
    assert_eq!(run.out, "S ██G\n1×3 · no route\n");
    assert!(run.err.starts_with("warning[no-route]"));
    mazec("show -", "S?G").fails(1, "unknown-symbol");
}

#[test]
fn a_title_cannot_drive_the_terminal() {
    assert!(
        mazec("show -", "title \"\x1b[2J\"\ngrid { S.G }\nlabel (0, 1) \"\x07\"")
            .ok()
            .out
            .starts_with("␛[2J\nS━␇━G")
    );
}

#[test]
fn an_animation_into_a_pipe_is_its_last_picture() {
    assert_eq!(mazec("show - --animate search", POJ).ok().out, mazec("show -", POJ).out);
    mazec("show - --animate walk", POJ).fails(2, "needs a `walk`");
}

#[test]
fn terrain_broken_walls_leaps_and_actions_show_without_colour() {
    let legend = "legend { ~ = floor water, 7 = floor cost 7, t = floor trap }";
    let rules = "rules { break; leap 0 2; action rest; forbid first and move is not rest; cost 9 when move is leap and from.col < 2 }";
    let shown = mazec("show -", format!("{legend}\ngrid {{\nS#.#G\n~7t..\n}}\n{rules}")).ok().out;
    assert_eq!(shown.lines().take(2).collect::<Vec<_>>(), ["S━━━▒ ⇒  ███G", "≈   7  t"]);
    assert!(mazec("show -", format!("{legend}\ngrid {{ S7G }}")).out.contains("2 steps · cost 8 · unique"));
}

#[test]
fn half_blocks_say_which_layers_they_lose() {
    let warning = |flags: &str| run(command(&format!("show - {flags}")).env("COLUMNS", "8"), POJ).ok().err;
    assert_eq!(warning(""), "");
    assert!(
        warning("--show distances,axes").contains("without `axes` and `distances`; widen the terminal to 12")
    );
}

#[test]
fn the_route_colours_no_ground() {
    let flags = "show - --color always --route #010203";
    let shown = run(command(flags).env("COLORTERM", "truecolor"), POJ).ok().out;
    assert!(shown.contains("38;2;1;2;3m") && !shown.contains("48;2;1;2;3m"));
}

#[test]
fn a_number_maze_shows_the_number_of_its_start() {
    let source = "use number-maze\nstart (0, 0)\ngoal (0, 3)\ngrid { 3 1 1 1 }";
    assert!(mazec("show - --hide route", source).ok().out.contains("S3"));
    let svg = mazec("render - -o - --format svg --hide route", source).ok().out;
    assert!(svg.contains(r##"font-weight="bold" fill="#ffffff">3<"##) && !svg.contains(">S<"));
}

#[test]
fn a_cell_keeps_its_number_and_its_arrows_beside_the_route() {
    let first_line =
        |source| mazec("show - --hide title", source).ok().out.lines().next().unwrap().to_owned();
    assert_eq!(
        first_line("use number-maze; grid { 2 7 2 9 0 }; start (0, 0); goal (0, 4)"),
        "S2  7 ⇒2  9 G0"
    );
    let arrows = "legend { a = oneway up|right, b = oneway left|down }; grid { SGab }";
    assert!(first_line(arrows).ends_with(" ▲▶  ◀▼"));
}

#[test]
fn a_route_on_hexagons_is_unbroken() {
    let shown = mazec("show -", mazec("new --size 4x5 --thin --board hex --seed 2", "").ok().out).ok().out;
    let count = |signs: &str| shown.chars().filter(|&it| signs.contains(it)).count();
    assert!(count("↗↘↙↖") > 0 && count("↗↘↙↖") == count("╱╲"), "{shown}");
}

#[test]
fn ascii_has_no_other_character_and_is_what_a_dumb_terminal_gets() {
    let examples = ["examples", "examples/cookbook"].map(|folder| crate::support::files_in(folder, "maze"));
    for file in examples.concat().iter().filter(|file| std::fs::read(file).unwrap().is_ascii()) {
        let shown =
            crate::support::run(crate::support::command("show --ascii --show key").arg(file), "").ok().out;
        assert!(shown.is_ascii(), "{shown}");
    }
    let source = "title \"Café\"; grid { S.G }";
    let dumb = crate::support::run(crate::support::command("show -").env("TERM", "dumb"), source).ok().out;
    assert!(dumb == mazec("show - --ascii", source).ok().out && dumb.starts_with("Café\nS*>*G"), "{dumb}");
}

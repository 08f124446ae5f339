//! Which files `mazec render` writes.

use std::fs;
use std::process::Stdio;

use crate::figures::svg;
use crate::support::{Folder, POJ, command, eventually, mazec};

const SET: &str = "figure q { style { hide = route } }\npuzzle a { grid { S.G }\n figure more { } }\npuzzle b { walk { R } }";

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::with(&[("p.maze", POJ)]);
    for (file, magic) in
        [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg"), ("a.gif", b"GIF89a"), ("a.pdf", b"%PDF")]
    {
        folder.mazec(&format!("render p.maze -o {file}")).ok();
        assert!(fs::read(folder.path(file)).unwrap().starts_with(magic));
    }
    folder.mazec("render p.maze -o a.jpg").fails(2, "cannot tell the format");
    folder.mazec("render p.maze -o a.png --animate search").fails(2, "only a GIF");
    folder.mazec("render p.maze -o absent/a.png").fails(2, "cannot write");
}

#[test]
fn out_dir_gets_every_puzzle_and_figure() {
    let folder = Folder::with(&[("in/set.maze", SET), ("in/v1.2.maze", POJ), ("in/bad.maze", "S?G")]);
    folder.mazec("render in --out-dir out/deep --format svg").fails(1, "unknown-symbol");
    assert_eq!(folder.list("out/deep"), ["set-a-more.svg", "set-a-q.svg", "set-b-q.svg", "v1.2.svg"]);
    folder.mazec("render in/set.maze -o one.png").fails(2, "`--puzzle a`");
}

#[test]
fn nothing_is_written_over_another_picture_or_an_input() {
    let folder = Folder::with(&[("a/p.maze", POJ), ("b/P.maze", POJ)]);
    folder.mazec("render a b --out-dir out").fails(2, "would both write");
    assert_eq!(folder.list(""), ["a", "b"]);
    folder.mazec("render a/p.maze -o a/p.maze --format svg").fails(2, "also an input");
}

#[test]
fn a_failed_render_leaves_the_old_picture() {
    let folder = Folder::with(&[("bad.maze", "S?G"), ("big.maze", "R99 D99"), ("old.png", "old")]);
    folder.mazec("render bad.maze -o old.png").fails(1, "unknown-symbol");
    folder.mazec("render big.maze -o old.png --cell 4000").fails(1, "past the limit");
    assert_eq!(folder.read("old.png"), "old");
    assert_eq!(folder.list("").len(), 3);
}

#[test]
fn a_font_file_is_used() {
    let folder = Folder::with(&[("p.maze", "title \"Maze\"\ngrid { SG }")]);
    folder.write("serif.ttf", dejavu::serif::regular());
    assert!(
        folder.mazec("render p.maze -o - --font serif.ttf").ok().bytes
            != folder.mazec("render p.maze -o -").ok().bytes
    );
    assert!(
        folder
            .mazec("render p.maze -o - --format svg --font serif.ttf")
            .ok()
            .out
            .contains("'DejaVu Serif', 'DejaVu Sans'")
    );
    folder.mazec("render p.maze -o - --font p.maze").fails(2, "not a TrueType");
}

#[test]
fn watch_draws_again_on_each_save_and_survives_errors() {
    let folder = Folder::with(&[("p.maze", "title \"One\"\ngrid { SG }")]);
    let log = fs::File::create(folder.path("log")).unwrap();
    let mut child = command("render p.maze -o p.svg --watch")
        .current_dir(folder.path(""))
        .stderr(Stdio::from(log))
        .spawn()
        .unwrap();
    let shows = |file, text| {
        eventually(|| fs::read_to_string(folder.path(file)).is_ok_and(|content| content.contains(text)));
    };
    let save = |source| {
        folder.write("new", source);
        fs::rename(folder.path("new"), folder.path("p.maze")).unwrap();
    };
    shows("p.svg", "One");
    save("S?G");
    shows("log", "unknown symbol");
    save("title \"Two\"\ngrid { SG }");
    shows("p.svg", "Two");
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn no_attribute_of_an_svg_grows_with_the_maze() {
    let zigzag = "(R2 D2 R2 U2)10000";
    let svg = mazec("render - -o - --format svg --cell 8", format!("walk {{ {zigzag} }}")).ok().out;
    let data: Vec<_> = svg.lines().filter_map(|line| line.split_once(" d=\"")).collect();
    assert!(data.iter().all(|(_, data)| data.len() < 1_100_000));
    // The route goes on where it was cut.
    let strokes: Vec<_> = data.iter().filter(|path| path.0.contains("stroke")).map(|path| path.1).collect();
    let resumed = strokes[1][1..].split(['L', 'Q']).next().unwrap();
    assert!(strokes[0].ends_with(&format!("{resumed}\"/>")), "{resumed}");
}

#[test]
fn terrain_shows_unasked_and_a_fire_spreads_with_the_search() {
    let land = "legend { n = floor navy, 7 = floor cost 17 }\ngrid { Sn7G }";
    assert!(svg("", land).contains("#7171de") && svg("", land).contains(">17<"));
    assert!(
        !svg("--hide terrain", land).contains("#000080") && !svg("--theme print", land).contains("#000080")
    );

    let blaze = "legend { F = floor fire }\ngrid { F....S....G }\nrules { spread fire }";
    let burnt = |wave: u8| mazec(&format!("show - --wave {wave}"), blaze).ok().out.matches('^').count();
    assert_eq!([0, 1, 3].map(burnt), [1, 2, 4]);
}

#[test]
fn a_page_leaves_out_the_moves_from_positions_that_are_lost() {
    let states = |flags: &str| {
        let level = "use sokoban\ngrid {\n#######\n#@    #\n# $ $ #\n#  .. #\n#     #\n#######\n}";
        let html = mazec(&format!("render - -o - --format html {flags}"), level).ok().out;
        let data = html.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
        let data: serde_json::Value = serde_json::from_str(data).unwrap();
        (data["game"]["places"].as_array().unwrap().len(), html.contains("position is lost"))
    };
    let (pruned, whole) = (states(""), states("--fog"));
    assert!(pruned.1 && !whole.1 && pruned.0 * 3 < whole.0, "{pruned:?} {whole:?}");
}

#[test]
fn a_playable_page_keeps_the_route_back_and_has_limits() {
    let page = |flags: &str, source: &str| mazec(&format!("render - -o - --format html {flags}"), source);
    let html = page("--route #123456 --show distances", "S...G").ok().out;
    assert!(html.contains("<svg") && !html.contains("#123456") && html.len() < 50_000);
    page("", "grid { S.G }\nrules { counter n = 0; set n = n + 1 }")
        .fails(1, "100000 states")
        .fails(1, "`n` keeps growing");
    page("--sheet 2", "puzzle a { grid { SG } }\npuzzle b { grid { SG } }").fails(2, "one maze");
    mazec("render - -o a.png --fog", "SG").fails(2, "only a playable page");
}

//! The front end of the WebAssembly module, called natively.

use mazec::plugin::{Playground, run_errand, typeset};
use serde_json::{Value, json};

use crate::support::{files_in, only};

fn ask(request: &Value, source: impl AsRef<[u8]>) -> Result<(Value, Vec<u8>), String> {
    let (json, source) = (request.to_string().into_bytes(), source.as_ref());
    let reply = if request["ask"] == "open" || request["ask"] == "new" {
        run_errand(&json, source)
    } else {
        Playground::new([dejavu::sans::regular(), dejavu::sans::bold()]).answer(&json, source)
    }?;
    let (line, file) = reply.split_at(reply.iter().position(|&byte| byte == b'\n').unwrap());
    Ok((serde_json::from_slice(line).unwrap(), file[1..].to_vec()))
}

/// The grid after a click, with the point in cells from its corner.
fn clicked(grid: &str, row: f64, col: f64) -> Result<String, String> {
    let source = format!("grid {{\n{grid}\n}}\nstyle {{ margin = 0, cell = 40 }}");
    let maze = &mazec::inspect(&source, &mazec::Options::default()).mazes[0];
    let at = [col / maze.cols() as f64, row / maze.rows() as f64];
    let (edit, _) = ask(&json!({ "ask": "toggleWall", "view": {}, "at": at }), &source)?;
    let number = |end: &str, field: &str| edit["range"][end][field].as_u64().unwrap() as usize;
    let mut lines: Vec<Vec<_>> = grid.lines().map(|line| line.chars().collect()).collect();
    let replaced = number("start", "character")..number("end", "character");
    lines[number("start", "line") - 1].splice(replaced, edit["newText"].as_str().unwrap().chars());
    Ok(lines.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}

#[test]
fn a_click_turns_a_wall_on_and_off_in_each_notation() {
    for (open, closed, row, col) in [
        ("S..\n..G", "S#.\n..G", 0.5, 1.5),
        ("S . *\n. . G", "S . *\n* . G", 1.5, 0.5),
        ("0, 0, 0\n0, 0, 0", "0, 0, 1\n0, 0, 0", 0.5, 2.5),
        ("[[0, 1], [0, 0]]", "[[0, 1], [1, 0]]", 1.5, 0.5),
        ("#####\n#S  #\n#  G#\n#####", "#####\n#S ##\n#  G#\n#####", 1.5, 3.5),
        ("+---+---+\n| S   G |\n+---+---+", "+---+---+\n| S | G |\n+---+---+", 0.4, 0.9),
        ("+--+\n|S |\n+  +\n|G |\n+--+", "+--+\n|S |\n+--+\n|G |\n+--+", 1.2, 0.5),
        ("+--+--+\n S  G |\n+--+--+", "+--+--+\n|S  G |\n+--+--+", 0.5, 0.05),
    ] {
        assert_eq!(clicked(open, row, col).as_deref(), Ok(closed));
        assert_eq!(clicked(closed, row, col).as_deref(), Ok(open));
    }
    assert_eq!(clicked("#####\n#S G\n# #\n#####", 2.5, 4.5).as_deref(), Ok("#####\n#S G\n# # #\n#####"));
}

#[test]
fn a_click_that_would_lose_something_is_refused() {
    assert!(clicked("S.G", 0.5, 2.5).unwrap_err().contains("(0, 2) is more than floor"));
    let request = json!({ "ask": "toggleWall", "view": {}, "at": [0.5, 0.5] });
    assert!(ask(&request, "RRRRDDDD").unwrap_err().contains("no characters of its own"));
}

#[test]
fn a_view_picks_the_puzzle_and_steps_through_its_search() {
    let source = "puzzle a { grid { S.G } }\npuzzle b {\n  grid { S...G }\n  figure q {}\n}";
    let view = json!({ "puzzle": 1, "figure": "gone", "search": "dfs", "expanded": 2 });
    let (drawn, file) = ask(&json!({ "ask": "picture", "view": view }), source).unwrap();
    assert_eq!([&drawn["puzzles"], &drawn["figures"]], [&json!(["a", "b"]), &json!(["q"])]);
    assert_eq!(drawn["expanded"], 2);
    assert!(file.starts_with(b"<svg"));
    assert_eq!(ask(&json!({ "ask": "expansions", "view": view }), source).unwrap().0, 5);
}

#[test]
fn files_open_as_sources() {
    let open = |name: &str, file: &[u8]| {
        ask(&json!({ "ask": "open", "name": name }), file).map(|reply| reply.0["sources"].clone())
    };
    assert_eq!(open("a.txt", b"\xff\xfeS\0?\0G\0"), Ok(json!(["S?G"])));
    assert_eq!(open("a.MD", b"```maze\nSG\n```\n> ```maze\n> RR\n> ```"), Ok(json!(["SG\n", "RR\n"])));
    assert!(open("a.md", b"Prose").unwrap_err().contains("no `maze` fence"));
    assert!(open("a.png", b"\x89PNG\r\n\x1a\n").unwrap_err().contains("error["));
    assert!(open("a.bin", b"S\0G").unwrap_err().contains("a.bin"));
}

#[test]
fn typst_gets_each_figure_or_the_fault() {
    let draw = |settings: &str, source: &str| {
        let request = json!({ "settings": settings, "figures": [] }).to_string();
        typeset(request.as_bytes(), source.as_bytes())
            .map(|reply| serde_json::from_slice::<Value>(&reply).unwrap())
    };
    let reply = draw("cell = 5mm", "grid { S.G }\nfigure a {}\nfigure b { title \"B\" }").unwrap();
    assert_eq!(reply["pictures"][1]["title"], "B");
    assert!(draw("", "S#G").unwrap_err().contains("removing this wall"));
    assert!(draw("cel = 5", "S.G").unwrap_err().contains("`cell`"));
}

#[test]
fn a_click_turns_a_wall_on_and_off_on_every_board() {
    let click = |source: &str, at: [f64; 2]| {
        let request = json!({ "ask": "toggleWall", "view": {}, "at": at });
        let (edit, _) = ask(&request, format!("{source}\nstyle {{ margin = 0, cell = 40 }}")).unwrap();
        let offset = |end: &str| {
            let number = |field: &str| edit["range"][end][field].as_u64().unwrap() as usize;
            source.split_inclusive('\n').take(number("line")).map(str::len).sum::<usize>()
                + number("character")
        };
        format!(
            "{}{}{}",
            &source[..offset("start")],
            edit["newText"].as_str().unwrap(),
            &source[offset("end")..]
        )
    };
    for (template, open, closed, at) in [
        ("board hex\ngrid {\nS ? .\n . . G\n}", ".", "#", [0.43, 0.25]),
        (
            "board hex\ngrid {\n / \\ / \\\n| S     |\n \\ ? \\   \\\n  | G     |\n   \\ / \\ /\n}",
            " ",
            "/",
            [0.3, 0.5],
        ),
        ("board triangle\ngrid {\nS?..G\n}", ".", "#", [0.33, 0.3]),
        ("board round\ngrid {\n+-+\n|S|\n+ +-+-+\n?G|   ?\n+-+-+-+\n}", " ", "|", [0.5, 0.12]),
        ("wrap across\ngrid {\n+-+-+-+\n?S   G?\n+-+-+-+\n}", " ", "|", [0.01, 0.5]),
        ("level {\nS.\n}\nlevel {\n?G\n}", ".", "#", [0.7, 0.75]),
    ] {
        let [open, closed] = [open, closed].map(|symbol| template.replace('?', symbol));
        let trimmed = |source: String| source.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        assert_eq!(trimmed(click(&closed, at)), trimmed(open.clone()));
        assert_eq!(trimmed(click(&open, at)), closed);
    }
}

#[test]
fn a_click_keeps_to_plain_floor() {
    let click = |source: &str| {
        ask(&json!({ "ask": "toggleWall", "view": {}, "at": [0.5, 0.5] }), source)
            .map(|reply| reply.0["newText"].clone())
    };
    assert_eq!(click("legend { w = floor water cost 8 }\ngrid { Sw#wG }"), Ok(json!(".")));
    for source in
        ["legend { F = floor fire }\ngrid { S.F.G }", "use number-maze\nstart (0, 0)\ngrid { 1 1 2 1 G }"]
    {
        assert!(click(&format!("{source}\ncaption \"\"")).unwrap_err().contains("(0, 2) is more than floor"));
    }
}

#[test]
fn the_words_round_a_picture_are_about_the_search_that_it_shows() {
    let source = "grid {\nS.G\n...\n}\nfigure f { title \"Wavefront\"\nstyle { search = bfs } }";
    let draw = |view: Value| {
        let (drawn, file) = ask(&json!({ "ask": "picture", "view": view }), source).unwrap();
        (
            drawn["summary"].as_str().unwrap().to_owned(),
            String::from_utf8(file).unwrap().contains("Wavefront"),
        )
    };
    assert!(draw(json!({ "figure": "f" })).1 && draw(json!({ "figure": "f", "search": "bfs" })).1);
    assert_eq!(
        draw(json!({ "figure": "f", "search": "dfs" })),
        ("2×3 · 4 steps · 5 cells expanded".to_owned(), false)
    );
}

#[test]
fn the_slider_keeps_the_title_and_goes_past_a_wave() {
    let draw = |source: &str, view: Value| {
        let (drawn, file) = ask(&json!({ "ask": "picture", "view": view }), source).unwrap();
        (drawn["expanded"].as_u64(), String::from_utf8(file).unwrap().contains("Dijkstra at work"))
    };
    let plain = "title \"Dijkstra at work\"\ngrid { S.......G }";
    let early = format!("{plain}\nstyle {{ search = dijkstra, wave = 2 }}");
    assert_eq!(draw(&early, json!({ "expanded": 6 })), (Some(6), true));
    assert_eq!(ask(&json!({ "ask": "expansions", "view": {} }), &early).unwrap().0, 9);
    assert!(!draw(plain, json!({ "search": "dfs" })).1);
}

#[test]
fn a_new_maze_is_plain_or_made_to_order() {
    let new = |is_order: bool, source: &str| {
        let request = json!({ "ask": "new", "board": "hex", "size": [4, 5], "thin": false, "loops": 0, "seed": 1, "isOrder": is_order });
        ask(&request, source).map(|reply| crate::support::only(reply.0.as_str().unwrap()))
    };
    assert_eq!(new(false, "").unwrap().cols(), 5);
    assert_eq!(new(true, "fill { S = 1, G = 1, # = 3 }\nexpect steps 6").unwrap().steps(), Some(6));
}

/// The table that the Play tab gets after a walk.
fn table_after(walk: &[Value], source: &str) -> Value {
    let (_, table) =
        ask(&json!({ "ask": "table", "view": { "format": "html", "walks": [walk] } }), source).unwrap();
    serde_json::from_slice::<Value>(&table).unwrap()["game"].take()
}

#[test]
fn advice_leads_through_the_tables_to_the_end_of_every_recipe() {
    for file in files_in("examples/cookbook", "maze") {
        let source = std::fs::read_to_string(&file).unwrap();
        let advice = |walk: &[Value]| {
            ask(&json!({ "ask": "advice", "view": { "walks": [walk] } }), &source).unwrap().0
        };
        let mut walk = advice(&[])["moves"].as_array().unwrap().clone();
        assert_eq!(Some(walk.len()), only(&source).steps(), "{file:?}");
        walk.truncate(walk.len() / 2);
        walk.extend(advice(&walk)["moves"].as_array().unwrap().clone());
        assert_eq!(Some(walk.len()), only(&source).steps(), "{file:?}");

        let (game, mut state) = (table_after(&walk, &source), 0);
        let moves = game["moves"].as_array().unwrap();
        for letters in &walk {
            let index =
                state as usize * moves.len() + moves.iter().position(|it| it["log"] == *letters).unwrap();
            state += game["next"].get(index).unwrap_or(&game["next"][index.to_string()]).as_i64().unwrap();
        }
        assert!(game["finished"].as_array().unwrap().contains(&json!(state)), "{file:?}");
    }
}

#[test]
fn a_table_of_endless_states_ends_but_not_within_a_slide() {
    let source = format!(
        "use ice\nrules {{ counter n = 0; set n = n + 1; finish when n < 0 }}\ngrid {{ S{}.G }}",
        "_".repeat(700)
    );
    let game = table_after(&[], &source);
    let (unexplored, sliding) = (game["unexplored"].as_array().unwrap(), game["sliding"].as_array().unwrap());
    assert!(!unexplored.is_empty() && sliding.len() > 700);
    assert!(unexplored.iter().all(|state| !sliding.contains(state)));
}

#[test]
fn the_play_tab_shows_a_puzzle_that_no_search_could_finish() {
    let rows = ["@----------", "-$-$-$-$-$-", "-----------", "-$-$-$-$-$-", "-----------", "-.........."];
    let source =
        format!("use sokoban\ngrid {{\n{}\n}}\nstyle {{ show = key, moments = auto }}", rows.join("\n"));
    let request = json!({ "ask": "picture", "view": { "format": "html", "walks": [[]] } });
    assert_eq!(ask(&request, source).unwrap().0["format"], "html");
}

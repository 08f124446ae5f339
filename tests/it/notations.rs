//! Thin walls and Moving AI maps.

use crate::support::{faults, mazec, moves, only};

const ROOMS: &str = "+---+---+---+\n| S |     G |\n+   +   +---+\n|           |\n+---+---+---+\n";

#[test]
fn thin_walls_in_every_width_and_style() {
    for source in [
        ROOMS,
        &ROOMS.replace('+', "o").replace('\n', "\r\n"),
        &ROOMS.replace("S |", "S .").replace("+   +---+", "+   + . +"),
        "+-+-+-+\n|S|  G|\n+ + +-+\n|     |\n+-+-+-+",
        "2 3\n+--+--+--+\n|S |    G|\n+  +  +--+\n|        |\n+--------+",
        "┌─┬───┐\n│S│  G│\n│ ╵ ╶─┤\n│     │\n└─────┘",
        "grid {\n  ╔══╦═════╗\n  ║S ║   G ║\n  ║  ║  ═══╣\n  ║        ║\n  ╚════════╝\n}",
    ] {
        let maze = only(source);
        assert_eq!((maze.rows(), maze.cols(), maze.moves().unwrap().as_str()), (2, 3, "DRUR"), "{source}");
    }
}

#[test]
fn everything_counts_rooms() {
    assert_eq!(mazec("run - --print distances", ROOMS).ok().out, "0 3 4\n1 2 3\n");
    assert_eq!(mazec("run - --origin 1 --start 2,3 --goal 2,2", ROOMS).ok().out, "(2, 3)\n(2, 2)\n");
    let with = |statements| format!("grid {{\n{ROOMS}}}\n{statements}");
    assert_eq!(
        moves(&with(
            "walk { D R U R }\nexpect arrives\nexpect steps 4\nexpect connected\nlabel (1, 2) \"A\""
        )),
        "DRUR"
    );
}

#[test]
fn an_opening_makes_the_room_behind_it_a_gap() {
    let open = "+--+--+--+\n|  |\n+  +  +--+\n         |\n+--+--+--+";
    assert_eq!(moves(open), "LDL");
}

#[test]
fn moving_ai_letters_are_terrain() {
    let map = "type octile\r\nheight 3\r\nwidth 3\r\nmap\r\nGTW\r\nS.O\r\n@SS";
    assert_eq!(moves(map), "DRDR");
    assert_eq!(faults(&map.replace('O', "#")), ["6:3 unknown-symbol"]);
}

#[test]
fn a_mark_in_the_outer_wall_stands_for_its_room() {
    assert_eq!(moves("+ G +---+\n|       |\n+---+   +\n|       |\n+ S +---+"), "RUL");
    assert_eq!(moves("+-+-+\n|   S\n+ +-+\nG   |\n+-+-+"), "LD");
}

#[test]
fn the_legend_can_name_other_walls() {
    let source = format!(
        "legend {{ ! = wall, \"=\" = wall }}\ngrid {{\n{}}}",
        ROOMS.replace('|', "!").replace('-', "=")
    );
    assert_eq!((moves(&source).as_str(), faults(&source).len()), ("DRUR", 0));
}

#[test]
fn one_line_a_row_gives_the_same_rooms() {
    let usual = "+ +-+-+\n|   | |\n+-+ + +\n|   | |\n+ +-+ +\n|     |\n+-+-+ +";
    for source in [
        "   _ _\n|_  | |\n|  _| |\n|_ _  |",
        "_  ____\r\n|_  | |\r\n|  _| |\r\n|____ |\r\n",
        "3 3\n.  .__.__.\n|__.  |  |\n|  .__|  |\n|__.__.  |",
        " S _ _\n|_  | |\n|  _| |\n|_ _ G|",
        "grid {\n       _ _\n    |_  | |\n    |  _| |\n    |_ _  |\n}",
        "╷ ╶─┬─┐\n├─╴ │ │\n│ ╶─┘ │\n└───╴ ╵",
        "║  ═══╦══╗\n╠═══  ║  ║\n║  ═══╝  ║\n╚══════  ║",
        "grid {\n  ╷╶┬┐\n  ├╴││\n  │╶┘│\n  └─╴╵\n}",
    ] {
        for source in [source, &mazec::format(source).unwrap()] {
            let maze = only(source);
            assert_eq!((maze.map(), maze.moves()), (only(usual).map(), only(usual).moves()), "{source}");
        }
    }
}

#[test]
fn a_damaged_compact_drawing_is_refused() {
    let walled = mazec::check(" _ _\n|S|G|").remove(0);
    assert_eq!((walled.code(), walled.fix()), ("no-route", None));
}

#[test]
fn wide_cells_are_asked_for() {
    let wide = "########\nS     ##\n####  ##\n##     G\n########";
    assert_eq!(mazec("run - --from wide --print moves", wide).ok().out, "RRDDR\n");
    let bracketed = format!(
        "legend {{ [ = wall, ] = wall }}\ngrid {{\n..{}\n}}",
        wide.replace("##", "[]").replace('\n', "\n..")
    );
    assert_eq!(mazec("run - --from wide --print moves", bracketed).ok().out, "RRDDR\n");
    mazec("run -", wide.replace(['S', 'G'], " ")).fails(0, "`--from wide`");
    mazec("run - --from wide", wide.replace("####  ##", "###   ##")).fails(1, "mixed-spacing");
    mazec("run - --from wide", wide.replace("S ", " ?")).fails(1, "unknown symbol `?`");
}

#[test]
fn the_entry_that_is_offered_for_a_word_works() {
    for (source, meanings, steps) in [
        ("[[True, True, False],\n [False, True, True]]", &["floor", "wall"][..], "3\n"),
        ("0,inf,0\n0,0,0", &["wall"], "3\n"),
        ("1 1 1 1\n1 200 0 1\n1 0 201 1", &["start", "goal"], "2\n"),
        ("[[\"open\", \"open\"], [\"it's\", \"open\"]]", &["floor", "wall"], "2\n"),
    ] {
        let help = crate::advice::helps(source).remove(0);
        let entries =
            help.split("--legend '").nth(1).unwrap().split("'`").next().unwrap().replace(r"'\''", "'");
        let entries =
            meanings.iter().fold(entries, |entries, meaning| entries.replacen("<meaning>", meaning, 1));
        assert_eq!(
            mazec(&format!("run - --print steps --legend {entries}"), source).ok().out,
            steps,
            "{help}"
        );
    }
}

#[test]
fn another_programs_format_gets_one_error_that_names_it() {
    for (source, name) in [
        ("\u{feff}{\n  \"width\": 2,\n  \"cells\": [0, 1]\n}", "JSON object"),
        ("[{'x': 0, 'up': True}]", "JSON object"),
        ("<svg width=\"9\">\n<line x1=\"0\"/>\n</svg>", "XML"),
        ("<!DOCTYPE maze>\n<maze>\nstart here\n</maze>", "XML"),
        ("9 5 3\n10 13 6\n12 5 7", "table of numbers"),
        ("D53B\n9AE2\nC556", "table of numbers"),
        ("2713\n4958", "table of numbers"),
        (
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(2, 1)\",0,0,1,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,0,1,0\n",
            "list of cells",
        ),
        ("0 1 1 0 1 1\n0 2 0 1 0 1\n0 3 1 1 0 1\n0 4 1 1 0 1\n", "list of cells"),
    ] {
        let [fault] = &mazec::check(source)[..] else { panic!("{source}: {:?}", faults(source)) };
        assert!(fault.message().contains(name), "{source}: {fault}");
    }
    assert_eq!(faults("2 0\n0 3\n0 0").len(), 2);
}

fn moves_of_sheet(sheet: &str) -> crate::support::Run {
    let mut command = crate::support::command("run - --print moves --legend");
    crate::support::run(command.arg("\" \"=floor"), sheet)
}

#[test]
fn a_table_may_quote_some_of_its_cells() {
    assert_eq!(moves("\"S\",0,1\r\n1,0,\"G\"\r\n"), "RDR");
    assert_eq!(moves("legend { \"a, b\" = wall }\ngrid {\n\"S\";\"a, b\"\n0;\"G\"\n}"), "DR");
}

#[test]
fn the_legend_can_make_the_empty_cells_of_a_table_floor() {
    for sheet in [
        "S,#,G\n,#,\n,,\n#,#,#",
        "\"S\";\"#\";\"G\";\r\n\"\";\"#\";;\r\n;;;\r\n#;#;#;\r\n;;;\r\n",
        "S\t#\tG\n\t#\n\t\t.\n",
        "\"S\",\"#\",\"G\"\n\"\",\"#\",\"\"\n\"\",\"\",\"\"",
    ] {
        assert_eq!(moves_of_sheet(sheet).ok().out, "DDRRUU\n", "{sheet}");
    }
    moves_of_sheet("S,,#\n,\n#,,G").fails(1, "ragged-row");
    mazec("run -", "S,,G").fails(1, "--legend '\" \"=floor'");
    // A file that is read without empty cells keeps that meaning.
    assert_eq!(moves_of_sheet("S,#,\n.,G,").ok().out, "DR\n");
}

#[test]
fn a_header_row_and_an_index_column_are_named() {
    for (table, labels) in [
        ("\"X1\",\"X2\"\n0,1\n0,0", "has a header row,"),
        ("0,1,2\n0,1,0\n0,0,0", "has a header row,"),
        (",0,1,2\n0,0,1,0\n1,0,0,0", "a header row and an index column"),
        ("\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",0,0", "a header row and an index column"),
        ("\"V1\" \"V2\"\n\"1\" 0 1\n\"2\" 0 0\n\"3\" 0 0", "a header row and an index column"),
        ("0,0,1\n1,0,0\n2,1,0", "has an index column,"),
    ] {
        moves_of_sheet(table).fails(1, labels);
        mazec("run -", table).fails(1, labels);
    }
}

#[test]
fn a_grid_above_a_log_is_told_of_the_layout_that_reads_it() {
    for log in ["RD".to_owned(), "><\n".repeat(50) + ">v"] {
        let input = format!("S.#\n#G.\n\n{log}\n");
        mazec("run -", &input).fails(1, "`--layout 'grid walk'`");
        assert!(mazec("run - --layout grid,walk --print walk", input).ok().out.ends_with("(1, 1)\n"));
    }
}

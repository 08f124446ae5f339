//! Files as people type, paste and save them.

use crate::support::{faults, mazec, moves, only};

#[track_caller]
fn all_give(route: &str, sources: &[&str]) {
    for source in sources {
        assert_eq!(moves(source), route, "{source}");
    }
}

#[test]
fn rows_however_they_are_spaced() {
    all_give(
        "RDRR",
        &[
            "0011\n1000",
            "0 0 1 1\r\n1 0 0 0\r\n",
            "0 0 1 1\r1 0 0 0\r",
            "\u{feff}\n  0\t0\t1\t1  \n\n \n  1\t0\t0\t0\n",
            "0, 0, 1, 1,\n,,,\n1, 0, 0, 0,",
            "0，0，1，1\n1，0，0，0",
            "0;0;1;1\n1;0;0;0",
            "0\u{3000}0\u{a0}1  1\n1 0 0 0",
            "0.0 0. 1.00 1.0e+00\n1 0 0 0",
            "S.██ // the top\n// a note\n*..E",
        ],
    );
}

#[test]
fn size_headers() {
    all_give(
        "RDRR",
        &["2 4\n0011\n1000", "2,4\n0 0 1 1\n1 0 0 0", "grid {\n2 4\nS.##\n#..G\n}", "2x4\nS ##\n#  G"],
    );
    assert_eq!(moves("2\n00\n10"), "RD");
    assert_eq!(only(&format!("10 10\n{}", "0000000000\n".repeat(10))).rows(), 10);
    assert_eq!(only(&format!("11\n{}", "00000000000\n".repeat(11))).rows(), 11);
    assert_eq!(only("1 1\n0").rows(), 1);
}

#[test]
fn a_first_line_that_can_be_a_row_is_one() {
    assert_eq!(only("0 1\n0 0").rows(), 2);
    assert_eq!(only("grid {\n11\nSG\n}").rows(), 2);
}

#[test]
fn arrays_from_source_code() {
    all_give(
        "RDRR",
        &[
            "[[0,0,1,1],[1,0,0,0]]",
            "int a[2][4] = {0, 0, 1,\n 1, 1, 0, 0, 0};",
            "int a[][4] = {0, 0, 1, 1, 1, 0, 0, 0};",
            "int a[N][M] = {\n0, 0, 1, 1,\n1, 0, 0, 0\n};",
            "static const int a[105][105] = { /* top */ {0, 0, 1, 1}, // bottom\n {1, 0, 0, 0} };",
            "std::vector<std::vector<int>> a {{0, 0, 1, 1}, {1, 0, 0, 0}};",
            "int[][] a = new int[][] {{0, 0, 1, 1}, {1, 0, 0, 0}};",
            "char a[2][5] = {\"S.##\", \"#..G\"};",
            "char a[2][4] = {'S', '.', '#', '#', '#', '.', '.', 'G'};",
            "const a: string[][] = [['S', '.', '#', '#'], ['#', '.', '.', 'G']];",
            "grid = [\n  [0, 0, 1, 1],  # the top's row\n  [1, 0, 0, 0],\n]",
            "a = ((0, 0, 1, 1), (1, 0, 0, 0))",
            "np.array([[0., 0., 1.,\n 1.], [1., 0., 0., 0.]], dtype=np.float32)",
            "[[0 0 1 1]\n [1 0 0 0]]",
            "[0, 0, 1, 1]\n[1, 0, 0, 0]",
            "[\"S ##\", \"#  G\"]",
            "{{'S', ' ', '#', '#'}, {'#', ' ', ' ', 'G'}}",
            "\"S.##\",\n\"#..G\"",
            "grid {\n  int a[2][4] = {{0, 0, 1, 1}, {1, 0, 0, 0}};\n}\nexpect steps 4",
        ],
    );
    assert_eq!(only("[\"  S\", \" #G\"]").cols(), 3, "quoted rows are not trimmed");
}

#[test]
fn drawings() {
    all_give(
        "RDDL",
        &[
            "####\n#S #\n## #\n#G #\n####",
            "\t####\n\t#S\n\t## #\n\t#G #\n\t####",
            "# # # #\n# S   #\n# #   #\n# G   #\n# # # #",
            "legend { \" \" = floor }\ngrid {\n####\n#S #\n##.#\n#G #\n####\n}",
        ],
    );
    assert_eq!(only("grid {\n   S#\n  # G\n}").route().unwrap()[0].col, 1, "a blank before a row is a cell");
}

/// Eight rows of full width are stored at once, and the rest one by one.
#[test]
fn a_tall_drawing_may_be_trimmed_anywhere() {
    for trimmed in [3, 8, 15, 25] {
        let rows: String =
            (1..26).map(|row| if row == trimmed { "#########\n" } else { "######### #\n" }).collect();
        assert_eq!(moves(&format!("#########S#\n{rows}#########G#")), "D".repeat(26), "{trimmed}");
    }
}

#[test]
fn move_logs() {
    let expected = only("walk { RRDRDL }").map();
    for source in [
        "rrdrdl",
        "6\nRRD\nRDL\n",
        "6 RRDRDL",
        "R 2,D,R,D,L",
        ">>v>v<",
        "→2↓→↓←",
        "R(RD)2 L // back",
        "walk { E2 S E S W }",
        "walk {\n R\n 2 (D R U0) D L\n}",
    ] {
        assert_eq!(only(source).map(), expected, "{source}");
    }
}

#[test]
fn a_first_line_of_prose_is_the_title() {
    for (source, title) in [
        ("Round world\nS.G", "Round world"),
        ("Walk in the park\n2 2\n0 0\n1 0", "Walk in the park"),
        ("样例输入\n3\nRRD", "样例输入"),
        ("Puzzle 3\n[[0, 0]]", "Puzzle 3"),
        ("Two rooms\n+---+---+\n| S   G |\n+---+---+", "Two rooms"),
    ] {
        assert_eq!(only(source).title(), Some(title));
        assert_eq!(faults(source), ["1:1 implicit-title"]);
    }
}

#[test]
fn statements_in_any_order_and_case() {
    all_give(
        "RD",
        &[
            "PREFER r,d,l,u\nExpect Moves RD\nGrid\n{\n S.\n .G }",
            "grid { [[0,0],[0,0]] } prefer RDLU; origin 1; goal (2, 2) start (1,1)",
        ],
    );
    assert_eq!(only("title \"a \\\"b\\\" \\\\ // c\"\ngrid { SG }").title(), Some("a \"b\" \\ // c"));
}

#[test]
fn a_later_legend_entry_wins() {
    assert_eq!(moves("legend { 0 = wall, 1 = floor }\ngrid {\n11\n01\n}"), "RD");
    assert_eq!(moves("legend { a..c = wall\n b = floor, \",\" = floor }\ngrid {\nSaG\nb,b\n}"), "DRRU");
    assert_eq!(moves("legend { + = wall, - = wall, | = wall }\ngrid {\n+--+\n|SG|\n+--+\n}"), "R");
}

#[test]
fn default_endpoints() {
    assert_eq!(moves("###\n..#\n#.#"), "RD", "two gaps, in reading order");
    assert_eq!(moves("#.#\n#S#\n###"), "U", "the only other gap");
    assert_eq!(moves("..\nG."), "D", "the corner");
    assert_eq!(faults("grid {\n..\nG.\n}\nallow guessed-endpoint"), [""; 0]);
}

#[test]
fn utf_16_is_text_and_other_encodings_are_not() {
    let units = || "\u{feff}title \"é\"\r\ngrid { S.G }".encode_utf16();
    for bytes in
        [units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), units().flat_map(u16::to_be_bytes).collect()]
    {
        assert_eq!(mazec("run - --print moves", bytes).ok().out, "RR\n");
    }
    mazec("run -", b"// caf\xe9\nS.G").fails(1, "save the file as UTF-8");
    mazec("run -", b"S\0.\0G\0").fails(1, "save the file as UTF-8");
}

#[test]
fn cells_as_spreadsheets_save_them() {
    for table in [
        "\"S\",\"1\",\"G\"\r\n\"0\",\"0\",\"0\"\r\n",
        "\"S\";\"1.0\";\"G\"\n\"0.0\";\"0.0\";\"0.0\"",
        "['S', '1', 'G',\n '0', '0', '0']",
        "\"S1G\"\n\"000\"",
        "\"S1G\", \"000\"",
        "S,1E+00,\"G\"\n0e0,0.00E+00,0",
    ] {
        assert_eq!(moves(table), "DRRU", "{table}");
    }
    assert_eq!(moves("\"S\",\"0\",\"G\""), "RR");
    assert_eq!(moves("[\"S\", \"0\", \"G\"]"), "DD");
}

#[test]
fn a_first_row_with_a_word_in_it_is_no_title() {
    for first in ["NaN,0,0", "null;None;0", "wall,floor,0", "nan nan 0", "inf, 0, 0", "about 0,0,0"] {
        let row = ["0"; 3].join(first.matches([',', ';']).next().unwrap_or(" "));
        let found = faults(&format!("{first}\n{row}\n{row}"));
        assert_eq!(found[0], "1:1 unknown-symbol", "{first}");
    }
    assert!(!faults("S.G\nlabl \"x\"").contains(&"1:1 implicit-title".to_owned()));
}

#[test]
fn one_entry_may_name_several_symbols() {
    let source = "legend { t ,u,\"~\", a..c = floor bog cost 3, w = wall }\ngrid {\n  Stu~bG\n  wwwwww\n}\nexpect cost 13\n";
    assert_eq!(crate::support::faults(source), [""; 0]);
    assert!(
        mazec::format(source)
            .unwrap()
            .starts_with("legend { t, u, \"~\", a..c = floor bog cost 3, w = wall }")
    );
    let converted = crate::support::mazec("convert - --to maze", source).ok().out;
    assert_eq!(crate::support::mazec("run - --print cost", converted).ok().out, "13\n");
    assert_eq!(crate::support::faults("legend { t, u = flor }\ngrid { StuG }"), ["1:17 unknown-name"]);
    assert_eq!(crate::support::faults("legend { t, u }\ngrid { StuG }"), ["1:14 syntax"]);
}

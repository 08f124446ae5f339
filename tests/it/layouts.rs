//! Judges' files with several cases.

use crate::support::{Folder, Run, command, faults, mazec, run};

fn laid_out(arguments: &str, layout: &str, input: &str) -> Run {
    run(command(arguments).args(["-", "--layout", layout]), input)
}

fn steps(layout: &str, input: &str) -> String {
    let run = laid_out("run --print steps --allow-unsolvable", layout, input).ok();
    assert_eq!(run.err, "");
    run.out.trim().replace('\n', " ")
}

#[test]
fn cases_are_counted_or_run_to_a_zero_or_to_the_end() {
    let cases = "1 4\nS..G\n\n\n2, 2\nS#\n#G\n2\n3\n0 0 1\n1 0 0\n";
    assert_eq!(steps("cases rows cols grid", &format!("3\n{cases}")), "3 -1 3");
    for end in ["", "0", "0 0\n\n", "4 0"] {
        assert_eq!(steps("rows cols grid", &format!("{cases}{end}")), "3 -1 3");
    }
    assert_eq!(steps("Cols, Rows, Grid", "\u{feff}3 1\r\nS.G\r\n1 2\r\nS\r\nG\r\n"), "2 1");
    assert_eq!(steps("side grid", "1\n0\n2\n01\n00\n0\n"), "0 2");
    assert_eq!(steps("rows grid", "1\nS..G\n1\nSG"), "3 1");
}

#[test]
fn ends_count_from_the_origin() {
    assert_eq!(steps("rows cols start grid goal", "1 4 0 3\n....\n0 1\n1 2 0 0\nSG\n0 1"), "2 1");
    let route = laid_out("run --origin 1", "rows cols grid start goal", "1 3\n...\n1 3 1 2").ok().out;
    assert_eq!(route, "(1, 3)\n(1, 2)\n");
    let folder =
        Folder::with(&[("with.maze", "origin 1\nlayout { side start goal grid }"), ("a", "1 1 1 1 1\n.")]);
    assert_eq!(folder.mazec("run a --with with.maze --origin 0").ok().out, "(0, 0)\n");
}

#[test]
fn the_size_settles_how_blanks_and_thin_walls_are_read() {
    assert_eq!(steps("rows cols grid", "1 3\nS G\n1 2\nS G\n2 4\n S#G \n ##  \n"), "2 1 -1");
    assert_eq!(steps("rows cols grid", "3 4\n S# \n ## \n  G#\n"), "5");
    assert_eq!(steps("rows cols grid", "1 2\n+-+-+\n|S G|\n+-+-+\n1 2\nSG"), "1 1");
    assert_eq!(
        laid_out("run --print cost --legend numbers=cost", "rows cols grid", "2 1\n5\n12").ok().out,
        "12\n"
    );
}

#[test]
fn rules_read_the_other_numbers() {
    let problem = "layout { rows cols toll unused grid }\nrules { cost 5 + toll }\n";
    let folder = Folder::with(&[
        ("with.maze", problem),
        ("a.in", "1 2 -3 7\nSG\n1 3 10 0\nS.G\n0 0 0 0"),
        ("b.maze", "grid { SG }\nrules { let toll = 4 }"),
        ("c.maze", "grid { SG }"),
    ]);
    let cost = |input| folder.mazec(&format!("run {input} --with with.maze --print cost"));
    assert_eq!([cost("a.in").ok().out, cost("b.maze").ok().out], ["2\n30\n", "9\n"]);
    assert_eq!(cost("a.in --puzzle 2").ok().out, "30\n");
    cost("a.in --puzzle 3").fails(2, "the input has 2 cases");
    cost("c.maze").fails(1, "`let toll = 1`");
    let converted = folder.mazec("convert a.in --with with.maze --to maze").ok().out;
    assert_eq!(mazec("run - --print cost", converted).ok().out, "1:\n2\n2:\n30\n");
}

#[test]
fn input_that_breaks_its_layout_gets_one_error() {
    let counted = [
        "3\n1 2\nSG\n1 2\nSG",
        "1\n1 2\nSG\n1 2\nSG",
        "2\n3 2\nS.\n.G\n2 2\nS.\n.G",
        "2\n1 2\nS.\n.G\n1 2\nSG",
        "2\n2 3\n000\n010\n000\n1 1\n0",
        "1\n2 3\nS..\n.G",
        "1\n3 2\nS..\n..G\n...",
        "1\n9 2\nSG",
        "1\n1 2 5\nSG",
        "2\n1 2\nSG\n1",
        "2\n1 2\nSG\n0 0",
        "0",
        "S.G",
        "2\n1 3\nS?G\n1 3\nS?G",
    ];
    let said = counted.map(|input| {
        let said = laid_out("run", "cases rows cols grid", input).fails(1, "help:").err;
        assert_eq!(said.matches("error[").count(), 1, "{said}");
        said.lines().map(|line| line.trim_end().to_owned() + "\n").collect::<String>()
    });
    insta::assert_snapshot!(said.concat());
    laid_out("run", "rows cols grid", "1 3\n0 0 0\n0 0 1\n").fails(0, "unread-input");
}

#[test]
fn a_layout_is_checked_on_its_own() {
    let sound = "layout\n{\n  cases // T\n  rows cols k, start\n  grid }\nrules { cost k }\nexpect shortest";
    assert_eq!(faults(sound), [""; 0]);
    assert!(
        mazec::format(sound).unwrap().starts_with("layout {\n  cases // T\n  rows cols k start\n  grid\n}\n")
    );
    mazec("run -", sound).fails(1, "add `--with <stdin>`");
    laid_out("run", "row grid", "SG").fails(2, "did you mean `rows`?");
    laid_out("run", "", "SG").fails(2, "has no `grid`");
}

#[test]
fn a_layout_leaves_other_kinds_of_input_alone() {
    for input in
        ["grid { S.G }", "[[0, 0, 0]]", "layout\n{{0, 0, 0}}", "type octile\nheight 1\nwidth 3\nmap\n..."]
    {
        assert_eq!(steps("cases side grid", input), "2");
    }
}

#[test]
fn without_a_layout_cases_get_one_error_whose_advice_works() {
    for (input, expected) in [
        ("2\n1 3\nS.G\n2 2\nS.\n#G\n", "2 2"),
        ("2 2\n0 0\n1 0\n2 3\n0 0 1\n1 0 0\n0 0\n", "2 3"),
        ("2\n00\n10\n\n3\n000\n110\n110\n", "2 4"),
        ("3 1\nS.G\n1 2\nS\nG\n", "2 1"),
        ("2 3\n0 2 1 0\n...\n...\n", "3"),
        ("1\n1 4 9\nS..G\n", "3"),
    ] {
        let [help] = &crate::advice::helps(input)[..] else { panic!("{input}: {:?}", faults(input)) };
        assert_eq!(steps(help.split('\'').nth(1).unwrap(), input), expected, "{input}");
    }
}

#[test]
fn a_layout_shapes_the_output_which_it_reads_back() {
    let source = "legend { k = key, K = door, m = floor cost 3 }
        puzzle a { grid { kSKmG } rules { let t = 7 } }\npuzzle b { grid {\n#G\nS.\n}\nrules { let t = -1 } }";
    let written =
        |flags: &str, layout| laid_out(&format!("convert --to text {flags}"), layout, source).ok().out;
    assert_eq!(written("", "cases rows cols t grid"), "2\n1 5 7\nkSKmG\n2 2 -1\n#G\nS.\n");
    let layout = "cols rows\nstart grid goal";
    let text = written("--symbols 10 --separator , --origin 1", layout);
    assert_eq!(text, "5 1\n1 2\nk,0,K,m,0\n1 5\n2 2\n2 1\n1,0\n0,0\n1 2\n");
    let read = laid_out("run --print cost --origin 1 --legend k=key,K=door,m=floor", layout, &text);
    assert_eq!(read.ok().out, "5\n2\n");
    assert_eq!(
        mazec("convert - --to text", "layout { cases rows grid }\ngrid { SG }").ok().out,
        "1\n1\nSG\n"
    );
}

#[test]
fn a_puzzle_that_does_not_fit_the_layout_is_named() {
    let written = |flags: &str, layout| {
        laid_out(
            &format!("convert --to text {flags}"),
            layout,
            "puzzle a { grid { .GS } }\npuzzle b { grid { SGG } }",
        )
    };
    written("", "side grid").fails(1, "puzzle `a` does not fit the layout: it is 1×3");
    written("", "rows goal grid").fails(1, "puzzle `b` does not fit the layout: it has 2 goals");
    written("", "rows k grid").fails(1, "let k = 1");
    written("--header", "rows grid").fails(2, "leave `--header` out");
    assert_eq!(written("--symbols 10", "rows grid").ok().err.matches("are lost").count(), 1);
}

#[test]
fn inputs_and_answers_each_get_a_file() {
    let folder =
        Folder::with(&[("t.maze", "puzzle a { grid { SG } }\npuzzle b { grid { S.G } }"), ("bad.in", "S#G")]);
    folder.mazec("convert t.maze --to text --header --out-dir d").ok();
    folder.mazec("run d/t-a.in bad.in d/t-b.in --print steps --out-dir d").fails(1, "no-route");
    assert_eq!(folder.list("d"), ["t-a.in", "t-a.out", "t-b.in", "t-b.out"]);
    assert_eq!([folder.read("d/t-b.in"), folder.read("d/t-b.out")], ["1 3\nS.G\n", "2\n"]);
    assert!(folder.mazec("run d/t-a.in d/t-b.in").ok().out.contains("\nd/t-b.in:\n"));
    folder.mazec("run d/t-a.out --out-dir d").fails(2, "also an input");
}

#[test]
fn a_grid_with_no_size_runs_to_an_empty_line() {
    assert_eq!(steps("grid", "S.G\n\n \nS#\r\n.G\r\n\r\nSG"), "2 2 1");
    assert_eq!(steps("grid start goal", "...\n...\n\n0 0 1 2\n..\n\n0 1 0 0"), "3 1");
}

#[test]
fn a_size_with_no_grid_is_floor_apart_from_its_walls() {
    assert_eq!(steps("rows cols", "3 4\n2 2\n"), "5 2");
    assert_eq!(steps("side n walls(n) start goal", "3 2\n0 1\n1 1\n0 0 0 2\n2 0 0 0 0 1\n0"), "6 1");
    assert_eq!(steps("levels side n walls(n) start goal", "2 2 2\n0 0 1\n0 1 0\n0 0 0 0 1 1"), "4");
    laid_out("run", "side n walls(n)", "3 1 3 0").fails(1, "off-grid");
    laid_out("run", "side n walls(n)", "3 2 1 1").fails(1, "wrong-size");
    laid_out("run", "side n walls(n)", "3 -2").fails(1, "invalid-value");
    laid_out("run", "side n walls(n)", "3 99999999999").fails(1, "cannot list more than");
    laid_out("run", "rows cols", "9 9\n99999999999 99999999999").fails(1, "up to this one have more than");
}

#[test]
fn a_walk_is_replayed_on_its_case_or_rebuilds_it() {
    assert_eq!(steps("walk", "R2\nD2\n\nR D\n"), "4 2");
    assert_eq!(
        laid_out("run --print walk", "grid walk", "S.\n.G\n\nD\nR\n").ok().out,
        "(0, 0)\n(1, 0)\n(1, 1)\n"
    );
    laid_out("run", "rows cols grid walk", "2 2\nS#\n.G\nRD").fails(1, "<stdin>:4:1");
    let folder =
        Folder::with(&[("toll.maze", "layout { walk grid }\nrules { cost walk }"), ("case.in", "7\nS.G")]);
    assert_eq!(folder.mazec("run case.in --with toll.maze --print cost").ok().out, "14\n");
}

#[test]
fn walls_and_walks_are_written_as_they_are_read() {
    for (layout, input) in [
        ("rows cols n start goal walls(n)", "2 3 2 0 0 1 2\n0 1\n0 2\n"),
        ("grid walk", "S.\n#G\n\nR D\n\nSG\n\nR\n\n"),
    ] {
        assert_eq!(laid_out("convert --to text", layout, input).ok().out, input);
    }
    laid_out("convert --to text", "rows cols", "grid { S#\n.G }").fails(1, "add `grid` or `n walls(n)`");
}

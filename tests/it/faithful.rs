//! `convert --to maze` writes the same puzzle, whatever the flags.

use mazec::{Maze, Measure, Options, Position, Target, TextLayout};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{mazec, moves, only, seeded};

fn converted(flags: &str, source: &str) -> Maze {
    let written = mazec(&format!("convert - --to maze {flags}"), source).ok().out;
    mazec("check - --deny-warnings", &written).ok();
    only(&written)
}

#[test]
fn rules_that_read_coordinates_keep_their_origin() {
    let source = "grid {\nS..\n...\n..G\n}\nrules { forbid to.row = 1 and to.col = 0 }";
    assert_eq!(converted("--origin 1", source).moves(), only(source).moves());
    assert!(mazec("convert - --to maze --origin 1", source).err.contains("still counts from 0"));
    assert!(mazec("convert - --to maze --origin 1", "S.G").out.contains("origin 1"));
}

#[test]
fn a_mark_that_is_no_longer_an_end_keeps_its_name_and_cost() {
    let source =
        "legend { A = start mud cost 7, B = goal cost 4 }\ngrid { .AB. }\nrules { cost 9 when to is mud }";
    assert_eq!(converted("--start 0,0 --goal 0,3", source).cost().unwrap().to_string(), "14");
    let no_goal = "legend { B = goal cost 4 }\ngrid { SB. }\ngoal none";
    assert_eq!(
        converted("", no_goal).measure(Measure::named("farthest").unwrap()).unwrap().to_u64(),
        Some(5)
    );
}

#[test]
fn a_blank_gets_a_symbol_that_nothing_else_has() {
    let source = "legend { _ = floor ice }\ngrid {\n#####\n#S G#\n#####\n}\nrules { forbid to is \".\"|ice }";
    let written = mazec("convert - --to maze", source).ok().out;
    assert_eq!(only(&written).steps(), Some(2));
}

#[test]
fn the_measures_of_a_rebuilt_maze_that_change_are_named() {
    let run = mazec("convert - --to maze", "walk { R3 }\nexpect floor 4\nexpect steps 3").ok();
    assert!(run.err.contains("changes `floor` and `regions`; `expect floor 4` is not"), "{}", run.err);
    assert!(run.out.contains("expect steps 3"));
    mazec("check - --deny-warnings", run.out).ok();
    assert_eq!(mazec("convert - --to maze", "rebuild thin\nwalk { R3 D }").ok().err, "");
}

#[test]
fn what_would_change_is_refused() {
    // A blank that only a range defines has no entry that could be written with another symbol.
    let source = "legend { \" \"..\"!\" = floor cost 2..3 }\ngrid { S !G }";
    let refused = mazec("convert - --to maze", source).fails(1, "cannot be written as a `.maze` file");
    assert_eq!(refused.out, "");
}

const LEGENDS: [&str; 10] = [
    "S = start mud cost 3",
    "G = goal value 2 cost 4",
    "G = goal target with box",
    ". = floor ice",
    "\" \" = floor cost 2",
    "_ = wall",
    "m = portal",
    "m = outside",
    "m = oneway right|down",
    "k = floor with box",
];

const STATEMENTS: [&str; 19] = [
    "origin 1",
    "wrap",
    "diagonals",
    "board hex",
    "board triangle",
    "goal none",
    "goal edge",
    "goal anywhere",
    "start several",
    "start edge",
    "prefer U R L D",
    "rules { forbid to.row = 1 and to.col = 2 }",
    "rules { cost 2 when cell(1, 1) is wall }",
    "rules { cost 5 when to is \".\"|\"S\" }",
    "rules { cost 3 when from is \" \"|\"G\" }",
    "rules { counter fuel = 5 + here.col; set fuel = fuel - 1 when to is not mud }",
    "rules { forbid to is start|target and not holds k }",
    "rules { slide when to is ice }",
    "rules { push box }",
];

/// The answer and every measure.
fn described(maze: &Maze) -> String {
    let measures = Measure::all()
        .map(|it| format!("{} {:?}", it.name(), maze.measure(it).map(|it| it.to_string()).ok()));
    format!("{:?} {} {:?}", maze.moves(), maze.is_unique(), measures.collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 5000, ..seeded(300) })]

    #[test]
    fn answers_and_measures_stay_the_same_under_any_flags(
        cells in select(&["SG.....##mmk", "SGG.._.#mmkK", "SG    ## mmk", "SSG....#mm_K", "SG99...12#mm"])
            .prop_flat_map(|cells| Just(cells.chars().collect::<Vec<_>>()).prop_shuffle()),
        legend in subsequence(&LEGENDS, 0..4),
        statements in subsequence(&STATEMENTS, 0..4),
        origin in proptest::option::of(0..2_usize),
        ends in proptest::array::uniform2(proptest::option::of((0..3_usize, 0..4_usize))),
        extra_legend in proptest::option::weighted(0.2, select(&["K=goal", "S=floor,k=start cost 2", "numbers=cost"])),
    ) {
        let rows: Vec<String> = cells.chunks(4).map(String::from_iter).collect();
        let source = format!(
            "legend {{ m = floor mud cost 2, _ = floor ice, k = key, K = door, o = floor target with box, 9 = goal, 2 = floor\n{}\n}}\ngrid {{\n{}\n}}\n{}",
            legend.join("\n"), rows.join("\n"), statements.join("\n"),
        );
        let mut options = Options::default();
        let first = origin.unwrap_or(usize::from(statements.contains(&"origin 1")));
        let [start, goal] = ends.map(|end| end.map(|(row, col)| Position::new(row + first, col + first)));
        (options.origin, options.start, options.goals) = (origin, start, goal.into_iter().collect());
        (options.legend, options.allow_unsolvable) = (extra_legend.map(str::to_owned), true);
        let original = mazec::compile_with(&source, &options);
        prop_assume!(original.is_ok());

        let written = mazec::convert(source.as_bytes(), &options, Target::Maze, &TextLayout::default());
        let written = written.map_err(|error| TestCaseError::fail(format!("{source}\n{error}")))?.text;
        prop_assert_eq!(described(&only(&written)), described(&original.unwrap()[0]), "{}\n{}", source, written);
    }
}

#[test]
fn a_row_of_empty_cells_is_a_row() {
    for (table, steps) in
        [("#,S,#\n,,\n#,G,#", "2\n"), ("S,#,G\n,#,\n,,\n", "6\n"), ("S;#;G\r\n;;\r\n#;#;#", "4\n")]
    {
        let source = format!("legend {{ \" \" = floor }}\ngrid {{\n{table}\n}}");
        assert_eq!(mazec("run - --print steps", source).ok().out, steps, "{table}");
    }
    assert_eq!(moves("S,.\n\n#,G\n,,\n"), "RD");
}

#[test]
fn slips_above_and_below_bare_rows_get_advice_that_can_be_followed() {
    let misspelt = &mazec::check("use knigth\nS..\n..G")[0];
    assert!(misspelt.help().contains("`use knight`") && misspelt.fix().is_some_and(|fix| !fix.is_safe()));
    assert!(mazec::check("board hex\nne,ne,se")[0].help().contains("`walk { }`"));
}

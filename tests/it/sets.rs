//! `use`, with the rule sets and with the author's files.

use crate::support::{Folder, faults, files_in, mazec, moves, only};

#[test]
fn every_set_ships_with_a_caption_and_is_formatted_and_sound() {
    for file in files_in("src/language/sets", "maze") {
        let (name, source) =
            (file.file_stem().unwrap().to_str().unwrap(), std::fs::read_to_string(&file).unwrap());
        assert_eq!(mazec(&format!("explain {name}"), "").ok().out, source);
        assert_eq!(mazec("fmt -", &source).ok().out, source);
        assert_eq!(faults(&source), [""; 0]);
        assert!(
            include_str!("../../docs/cookbook.md").contains(&source),
            "the cookbook does not show {name}"
        );
        assert!(source.starts_with("caption"));
    }
}

#[test]
fn sets_combine_and_each_applies_once() {
    let source = "use ice; use COINS; use ice\ngrid {\nS__o\n#G##\n}\n";
    let maze = only(&source.replace("S__o", "S._o"));
    assert_eq!(maze.moves().unwrap(), "RRRLLD");
    assert_eq!(maze.caption().unwrap().matches("slide").count(), 1);
    assert!(maze.caption().unwrap().ends_with("then reach the goal."));
    assert!(mazec("check - --format short", source).out.starts_with("<stdin>:2:1: error[no-route]"));
}

#[test]
fn the_authors_statements_win_wherever_they_stand() {
    let maze = only("caption \"Mine\"\nlegend { o = wall }\nuse coins\ngrid {\nSoG\n...\n}");
    assert_eq!((maze.caption(), maze.steps()), (Some("Mine"), Some(4)));
}

#[test]
fn a_set_applies_to_one_puzzle_or_to_all_and_as_a_flag() {
    let source = "use coins\npuzzle a { grid { oSG } }\npuzzle b { use knight; grid {\nS..\n..G\n} }";
    assert_eq!(mazec("run - --print moves", source).ok().out, "a:\nLRR\nb:\n[DR2]\n");
    assert_eq!(mazec("run - --print moves --use coins", "oSG").ok().out, "LRR\n");
    mazec("run - --use coin", "SG").fails(2, "coins");
}

#[test]
fn a_file_is_found_beside_the_one_that_names_it() {
    let folder = Folder::with(&[
        ("a/maze.maze", "use \"rules/mine.maze\"\ngrid { oS#G }"),
        ("a/rules/mine.maze", "\u{feff}use \"more.maze\"\r\nuse coins\r\n"),
        ("a/rules/more.maze", "rules { break }"),
        ("a/article.md", "```maze\nuse \"rules/more.maze\"\ngrid { S#G }\n```"),
        ("bare.txt", "oS#G"),
    ]);
    assert_eq!(folder.mazec("run a/maze.maze --print moves").ok().out, "LRRR\n");
    assert_eq!(folder.mazec("run bare.txt --with a/rules/mine.maze --print moves").ok().out, "LRRR\n");
    folder.mazec("markdown a/article.md").ok();
    folder.mazec("convert a/maze.maze --to maze -o a/rules/more.maze").fails(2, "also an input");
    assert_eq!(moves(&folder.mazec("convert a/maze.maze --to maze").ok().out), "LRRR");
    folder.write("a/rules/more.maze", "\nrules { braek }");
    assert!(folder.mazec("check a/maze.maze --format short").out.starts_with("a/rules/more.maze:2:9: error"));
}

#[test]
fn a_file_that_cannot_be_used_is_one_error() {
    let folder = Folder::with(&[
        ("in/one.maze", "use \"two.maze\""),
        ("in/two.maze", "use \"one.maze\""),
        ("in/secret", "password hunter2\nmore"),
        ("out.maze", "diagonals"),
    ]);
    let mut cases = vec![
        ("one.maze", "cycle"),
        ("main.maze", "cycle"),
        ("../out.maze", "outside this file's folder"),
        ("none.maze", "there is no such file"),
        ("secret", "has no statements"),
        ("ice", "without quotes"),
    ];
    #[cfg(unix)]
    cases.extend(
        std::os::unix::fs::symlink("../out.maze", folder.path("in/link.maze"))
            .map(|()| ("link.maze", "outside")),
    );
    for (name, cause) in cases {
        folder.write("in/main.maze", format!("use \"{name}\"\ngrid {{ S$G }}\nrules {{ cost n }}"));
        let said = folder.mazec("check in/main.maze").fails(1, cause).err;
        assert!(said.contains("1 error and") && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn a_used_file_that_is_no_maze_file_is_never_quoted() {
    let secrets = [
        "start=1\nKEY=hunter2",
        "expect hunter2",
        "title \"hunter2\"\ntitle \"hunter2\"",
        "use \"hunter2\"",
        "rules { let hunter2 = 1; forbid to is goal }",
    ];
    for secret in secrets {
        let source = "use \".env\"\ngrid { S.G }\nrules { cost 1 }";
        let folder = Folder::with(&[
            (".env", secret),
            ("a.maze", source),
            ("b.maze", "use \"link.maze\"\ngrid { SG }"),
        ]);
        #[cfg(unix)]
        std::os::unix::fs::symlink(".env", folder.path("link.maze")).unwrap();
        for arguments in ["check a.maze", "check --format json a.maze b.maze", "run a.maze"] {
            let run = folder.mazec(arguments);
            let said = run.out + &run.err;
            assert!(run.status == 1 && said.contains(" of `.env`") && !said.contains("hunter2"), "{said}");
        }
    }
    let folder =
        Folder::with(&[("rules.txt", "diagonals"), ("a.maze", "use \"rules.txt\"\ngrid {\nS.\n.G\n}")]);
    assert_eq!(folder.mazec("run a.maze --print steps").ok().out, "1\n");
}

#[test]
fn the_library_reads_files_only_in_a_folder_that_it_is_given() {
    let (folder, source) = (Folder::with(&[("r.maze", "rules { break }")]), "use \"r.maze\"\ngrid { S#G }");
    assert!(mazec::check(source)[0].message().contains("there are no files here"));
    let mut options = mazec::Options::default();
    options.set_folder(folder.path(""));
    assert_eq!(mazec::compile_with(source, &options).unwrap()[0].steps(), Some(2));
}

#[test]
fn a_statement_above_bare_rows_is_never_a_title_and_the_fix_wraps_the_rows() {
    let folder = Folder::with(&[("a.maze", "use knight\nS..\n..G\n")]);
    folder.mazec("check --fix a.maze").ok();
    assert_eq!(moves(&folder.read("a.maze")), "[DR2]");
}

#[test]
fn prose_in_the_shape_of_a_statement_is_still_a_title() {
    for title in ["Use caution", "Rebuild me", "Board games", "Wrap party", "Prefer left"] {
        assert_eq!(only(&format!("{title}\nS..\n..G\n")).title(), Some(title));
    }
}

#[test]
fn a_line_that_opens_a_block_is_never_a_title() {
    mazec("run -", "grid triangle {\nS.\n.G\n}").fails(1, "write `board triangle` and `grid {`");
    for source in ["My maze {\nS .\n. G\n}", "hex maze {\n0,0\n0,0\n}", "Level 1: {\nS.\n.G"] {
        assert_eq!(mazec("run -", source).status, 1, "{source}");
    }
    assert_eq!(moves("Grid maze {\n{0, 1},\n{0, 0}\n};"), "DR");
}

#[test]
fn fmt_knows_from_what_is_used_that_blanks_are_cells() {
    let source = "use \"r.maze\"\ngrid {\n    ###\n  ###@$ .#\n}\n";
    let folder = Folder::with(&[("r.maze", "use sokoban"), ("a.maze", &source.replace("\n  ", "\n     "))]);
    folder.mazec("fmt a.maze").ok();
    assert_eq!(folder.read("a.maze"), source);
    mazec("fmt -", "use sokobam\ngrid {\n    # #\n  # @ #\n}").fails(1, "sokoban");
}

#[test]
fn a_shared_rule_that_blocks_a_level_is_reported_in_that_level() {
    let levels = "puzzle a { grid { S.G } }\npuzzle b { grid { G.S } }\npuzzle c { grid { G..S } }";
    let found = mazec::check(&format!("rules {{ forbid move is left }}\n{levels}"));
    let lines =
        |fault: &mazec::Diagnostic| fault.labels().map(|label| label.start().line).collect::<Vec<_>>();
    assert_eq!(found.iter().map(lines).collect::<Vec<_>>(), [[3, 1, 3], [4, 1, 4]]);
}

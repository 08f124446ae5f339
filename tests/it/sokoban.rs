//! Collections of Sokoban levels, and their solutions.

use crate::support::{Folder, Run, mazec};

const LEVELS: &str = "; My levels (#1 to #3)

; 1
'First'
  ####
###  #
#@$ .#
######
Title: one
Level 2
--#####
--#.$@# ; a remark
--#####

3
#####
#+$ #
# * #
#   #
#####
";

#[test]
fn a_collection_of_levels_is_read_as_people_keep_them() {
    for levels in [LEVELS.to_owned(), format!("\u{feff}{}", LEVELS.replace('\n', " \r\n"))] {
        assert_eq!(mazec("run - --use sokoban --print moves", &levels).ok().out, "RR\nL\nDDRRUUL\n");
    }
    assert_eq!(mazec("run - --use sokoban --print steps --puzzle 2", LEVELS).ok().out, "1\n");
    mazec("run - --use sokoban", LEVELS.replace("#@$ .#", "#@$?.#")).fails(1, "unknown symbol `?`");
}

#[test]
fn a_level_without_the_set_is_named() {
    mazec("run -", LEVELS).fails(1, "pass `--use sokoban`");
}

const ONE: &str = "#######\n#@  $.#\n#######\n";
const TWO: &str = "#####\n#.$@#\n#####\n";

fn solved(collection: impl AsRef<[u8]>) -> Run {
    mazec("run - --use sokoban --print lurd", collection)
}

#[test]
fn notes_may_hold_anything() {
    let notes = [
        "#1",
        "#10",
        "1.",
        "B",
        "TEST",
        "Start here",
        "Goal: none at all",
        "Expect trouble",
        "Bumps",
        "Title \"x\"",
        "-------",
        "+-----+",
        "*****",
        "### 12 ###",
        "## Level one ##",
        "me@example.org",
        "#########\nHard ones",
        "Solution\n3rU2l",
        "{odd}",
        "\u{ff5b}",
        "Level 3 {hard}",
    ];
    for note in notes {
        for collection in [format!("{note}\n{ONE}{note}\n{TWO}"), format!("{ONE}\n{note}\n\n{TWO}\n{note}")] {
            let run = solved(&collection);
            assert_eq!((run.out.as_str(), run.err.as_str()), ("rrR\nL\n", ""), "{collection}");
        }
    }
    let after_banner = format!("*****\nHard ones\n*****\n\n{ONE}\n{TWO}");
    assert_eq!(mazec("run - --use sokoban --print lurd --puzzle 2", after_banner).ok().out, "L\n");
}

#[test]
fn a_foreign_line_inside_a_level_is_an_error() {
    solved("#####\n#@$.#\n#   #\noops\n#####\n").fails(1, "[syntax]");
    solved(format!("{TWO}\n#####\n#$  #\n#@ .#x\n#####\n")).fails(1, "[syntax]");
    solved("#####\n#@o.#\n#####\n").fails(1, "`floor with box`");
}

#[test]
fn a_level_needs_a_box_and_rows_without_a_walker_get_a_warning() {
    solved("####\n#@.#\n####\n").fails(1, "no-maze");
    let run = solved(format!("{}\n{TWO}", ONE.replace('@', " "))).ok();
    assert!(run.out == "L\n" && run.err.contains("no walker"), "{}", run.err);
}

#[test]
fn rows_may_have_counts_letters_and_empty_rows() {
    for level in
        ["7#|#@2-$.#|7#", "7#|\n#p2(-)b.#|\n#######", "2(3#)#\n#@  $.#\n7#", "##\n-\n7#\n#@__$.#\n7#"]
    {
        assert_eq!(solved(format!("{level}\n\n{TWO}")).ok().out, "rrR\nL\n", "{level}");
    }
    assert_eq!(mazec("run - --use sokoban", "2-3#|3#@#|#.$-#|5#").ok().out, "(1, 3)\n(2, 3)\n(2, 2)\n");
    solved("#@$.99999999999999999999#").fails(1, "limit-exceeded");
}

#[test]
fn the_authors_legend_makes_rows_too() {
    let flags = "run - --use sokoban --print lurd --legend W=wall,b=floor";
    assert_eq!(mazec(flags, "WWWWWW\nW@b$.W\nWWWWWW\nNext\nWWWWW\nW.$@W\nWWWWW").ok().out, "rR\nL\n");
}

#[test]
fn its_name_says_what_a_file_is() {
    let rules = "legend { @ = start, $ = floor with box, . = floor target }\ngoal anywhere\nrules { push box; cost 2; finish when all box on target }";
    let folder =
        Folder::with(&[("a.xsb", ONE), ("b.SOK", TWO), ("plain.maze", "origin 1"), ("own.maze", rules)]);
    assert_eq!(folder.mazec("run a.xsb --print lurd").ok().out, "rrR\n");
    assert_eq!(folder.mazec("run b.SOK --with plain.maze").ok().out, "(2, 4)\n(2, 3)\n");
    assert_eq!(folder.mazec("run b.SOK --with own.maze --print cost").ok().out, "2\n");
}

#[test]
fn the_flag_is_advised_unless_it_was_passed() {
    for collection in [format!("Start here\n{ONE}"), "5#|#.$@#|5#".to_owned()] {
        mazec("run -", collection).fails(1, "pass `--use sokoban`");
    }
    let said = solved(format!("{ONE}\n#####\n#.$@#\n# ? #\n#####")).fails(1, "unknown symbol `?`").err;
    assert!(!said.contains("--use"), "{said}");
}

#[test]
fn notes_may_be_in_any_encoding_and_such_a_file_is_never_rewritten() {
    let collection = [b"Caf\xe9\n\n\n".as_slice(), "#####\n#.$\u{200b}@#\n#####".as_bytes()].concat();
    let folder = Folder::with(&[]);
    folder.write("a.xsb", &collection);
    folder.mazec("check --fix a.xsb").fails(1, "U+200B");
    folder.mazec("fmt a.xsb");
    assert_eq!(std::fs::read(folder.path("a.xsb")).unwrap(), collection);
    let sound = [b"Caf\xe9\n", TWO.as_bytes()].concat();
    assert_eq!(solved(&sound).ok().out, "L\n");
    mazec("run -", sound).fails(1, "pass `--use sokoban`");
    solved(b"grid { @$. } // \xe9").fails(1, "not-text");
}

#[test]
fn fmt_leaves_a_collection_alone() {
    let folder = Folder::with(&[("a.xsb", LEVELS)]);
    folder.mazec("fmt a.xsb").ok();
    assert_eq!(folder.read("a.xsb"), LEVELS);
}

#[test]
fn a_walk_on_a_collection_has_its_counts_first() {
    let end = |walk: &str| mazec(&format!("run - --use sokoban --print walk --walk {walk}"), ONE);
    assert_eq!(end("2rR").ok().out, end("rrR").ok().out);
    assert_eq!(end("2(rl)2rl").ok().out, end("rlrlrrl").ok().out);
    assert_eq!(end("r2R").ok().out, end("rrR").ok().out);
    end("r2").fails(1, "misplaced-count");
    end("r9r").fails(1, "move 4 of the walk");
}

#[test]
fn the_other_levels_are_answered_when_one_gives_up() {
    let hard = "########\n#@     #\n# $ $ $#\n#  $   #\n# ..  ..#\n#########\n".replace("$#", "$ #");
    let collection = format!("{TWO}\n{hard}\n{ONE}");
    let run = |form| mazec(&format!("run - --use sokoban --max-states 200 --print {form}"), &collection);
    assert_eq!(run("steps").fails(1, "limit-exceeded").out, "1\n?\n3\n");
    assert_eq!(run("json").out.lines().nth(1), Some(r#"{"gave_up":true,"name":null,"title":null}"#));
}

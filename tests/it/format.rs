//! `mazec fmt`. Its promises are property-tested in `damage.rs`.

use crate::support::{Folder, mazec};

const UNTIDY: &str = "\n\n// A set.\nLEGEND{w=WALL\n}\n\n\n\npuzzle a{Title  \"A  b\" // named\r\n      GRID { // rows\n\tS w   // top\n\n . G\n}\n\
    Expect  Steps 1 .. 9;walk{\nD R\n}\nfigure f {\nstyle{show=axes,heat}\n}\nshade(0,0)..( 1,1 )gold}";
const TIDY: &str = r#"// A set.
legend { w = wall }

puzzle a {
  title "A  b" // named
  grid { // rows
    S w   // top
    . G
  }
  expect steps 1..9
  walk { D R }
  figure f { style { show = axes heat } }
  shade (0, 0)..(1, 1) gold
}
"#;

#[test]
fn gives_one_layout() {
    assert_eq!(mazec("fmt -", UNTIDY).ok().out, TIDY);
}

#[test]
fn keeps_the_blanks_of_a_drawing_and_leaves_a_bare_file_bare() {
    assert_eq!(mazec("fmt -", "grid {\n       S#\n      # G\n}").ok().out, "grid {\n   S#\n  # G\n}\n");
    assert_eq!(mazec("fmt -", "\n  0 1 \r\n\r\n  0 0").ok().out, "0 1\n0 0\n");
}

#[test]
fn keeps_the_line_ends_of_the_first_line() {
    for line_end in ["\r\n", "\r"] {
        let tidy = TIDY.replace('\n', line_end);
        mazec("fmt --check -", &tidy).ok();
        assert_eq!(
            mazec("fmt -", format!("{line_end}// mixed\n{TIDY}")).ok().out,
            format!("// mixed{line_end}{tidy}")
        );
    }
}

#[test]
fn formats_a_puzzle_whose_answer_is_wrong() {
    assert_eq!(mazec("fmt -", "grid{S#G}expect steps 9").ok().out, "grid {\n  S#G\n}\nexpect steps 9\n");
}

#[test]
fn check_shows_the_change_and_makes_none() {
    let folder = Folder::with(&[("a.maze", "walk{R}\n"), ("b.maze", TIDY)]);
    let run = folder.mazec("fmt --check a.maze b.maze");
    assert_eq!(
        (run.status, run.out.as_str()),
        (1, "--- a.maze\n+++ a.maze\n@@ -1,1 +1,1 @@\n-walk{R}\n+walk { R }\n")
    );
    assert_eq!(folder.read("a.maze"), "walk{R}\n");
    folder.mazec("fmt .").ok();
    assert_eq!(folder.read("a.maze"), "walk { R }\n");
    folder.mazec("fmt --check .").ok();
}

#[test]
fn refuses_what_it_cannot_read() {
    let folder = Folder::with(&[("a.maze", "grid{SG}\ntitle oops"), ("a.md", "  # Notes")]);
    folder.write("latin.maze", b"// \xe9\n  SG");
    folder.mazec("fmt a.maze").fails(1, "[syntax]");
    folder.mazec("fmt latin.maze").fails(1, "not-text");
    folder.mazec("fmt a.md").fails(2, "not a puzzle's source");
    assert_eq!(
        (folder.read("a.maze").as_str(), folder.read("a.md").as_str()),
        ("grid{SG}\ntitle oops", "  # Notes")
    );
}

#[test]
fn keeps_a_comment_before_a_brace() {
    let tidy =
        "puzzle a // one\n// two\n{\n  grid // rows\n  {\n    S.G\n  }\n  walk // moves\n  { R2 }\n}\n";
    assert_eq!(
        mazec("fmt -", "puzzle a// one\n\n// two\n{ grid // rows\n{S.G} walk // moves\n{R2}}").ok().out,
        tidy
    );
    assert_eq!(mazec("run - --print steps", tidy).ok().out, "2\n");
}

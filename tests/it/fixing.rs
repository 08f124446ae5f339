//! `check --fix` on damaged files: it never loses a row, a move or a word of an article.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Folder, seeded};

/// Each has a fault with a safe fix.
const SOURCES: [&str; 7] = [
    "3R 2D\n",
    "walk {\n  2R 3(DR)\n  4D\n}\n",
    "title: 'Hall'\ngrid {\nS.#\n#.G\n}\n",
    "S.#\n#.G\nexpect steps 3\n",
    "Hall\nS.#\n#.G\n",
    "3 2\nS.#\n#.G\n",
    "grid {\nS.＃\n#.\u{200b}G\n}\nstyle { route = #a33 }\n",
];
const SLIPS: [&str; 14] =
    ["\n", " ", "'", "\"", "{", "}", "2", "R", "#", "=", ":", "\u{a0}", "\ntitel \"x\"\n", "// note"];

fn damaged() -> impl Strategy<Value = String> {
    let slip = (any::<Index>(), 0..2_usize, prop::option::weighted(0.8, select(&SLIPS[..])));
    (select(&SOURCES[..]), prop::collection::vec(slip, 0..3)).prop_map(|(source, slips)| {
        let mut source = source.to_owned();
        for (at, removed, inserted) in slips {
            let start = source.floor_char_boundary(at.index(source.len()));
            source.replace_range(start..source.ceil_char_boundary(start + removed), inserted.unwrap_or(""));
        }
        source.trim_end().to_owned() + "\n"
    })
}

fn fixed(name: &str, text: &str) -> String {
    let folder = Folder::with(&[(name, text)]);
    assert!(folder.mazec(&format!("check --fix {name}")).status < 2);
    folder.read(name)
}

/// The cells and moves in their order, and the digits in any. No keyword has one of them.
fn substance(text: &str) -> (String, Vec<char>) {
    let mut digits: Vec<_> = text.chars().filter(char::is_ascii_digit).collect();
    digits.sort_unstable();
    let kept = |line: &str| line.replace('＃', "#").replace(|it| !"SG#.RD()".contains(it), "");
    (kept(text), digits)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn rows_moves_and_prose_survive_in_every_kind_of_file(source in damaged()) {
        let mended = fixed("a.maze", &source);
        prop_assert_eq!(substance(&mended), substance(&source));
        let is_row = |line: &&str| !line.is_empty() && line.chars().all(|it| "SG#.".contains(it));
        for row in source.lines().filter(is_row) {
            prop_assert!(mended.lines().any(|line| line == row), "{row} is gone from\n{mended}");
        }

        let article = |fence: &str| format!("# 3R 'Notes'\n\n```maze\n{fence}```\n\n2D, and so on.\n");
        let crlf = |text: &str| text.replace('\n', "\r\n");
        prop_assert_eq!(fixed("a.maze", &crlf(&source)), crlf(&mended));
        prop_assert_eq!(fixed("a.md", &article(&source)), article(&mended));
        prop_assert_eq!(fixed("a.md", &crlf(&article(&source))), crlf(&article(&mended)));
    }
}

#[test]
fn every_undamaged_source_is_mended() {
    for source in SOURCES {
        assert_eq!(mazec::check(&fixed("a.maze", source)), [], "{source}");
    }
}

#[test]
fn a_fix_that_leads_to_another_is_followed() {
    assert_eq!(fixed("a.maze", "3R 2D\nexpect steps 5\n"), "walk {\nR3 D2\n}\nexpect steps 5\n");
}

#[test]
fn a_fix_that_brings_a_new_error_is_neither_applied_nor_called_safe() {
    let source = "origin 1\ntitle 'A'\nS?G\n";
    assert_eq!(fixed("a.maze", source), "origin 1\ntitle \"A\"\nS?G\n");
    let said = Folder::with(&[("a.maze", source)]).mazec("check a.maze").fails(1, "2 errors").err;
    assert!(said.contains("mends 1"), "{said}");
}

#[test]
fn an_array_beside_statements_is_wrapped_as_a_grid() {
    let array = "LURD = [[0, 0]]\n";
    assert_eq!(fixed("a.maze", &format!("{array}origin 1\n")), format!("grid {{\n{array}}}\norigin 1\n"));
}

//! Valid files, damaged at random: nothing panics, and the formatter keeps its promises.

use std::fs;

use mazec::{Format, PictureOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{files_in, seeded};

const SEEDS: [&str; 11] = [
    "grid { S.G }\nshade red \"a\" when (here is route // c\n or here.row = 1)\noutline (0,0)..(0,1) (0,2) tan\narrow (0,0) (0,2) \"b\"; note (0,1) \"c\" left\nmeasure m = sum here.col\nexpect m -1..\n",
    "legend { ~ = floor ice cost 2, numbers = value }\ngrid { S~3G }\nrules { counter n = (2 + // c\n 1); leap 0 2\nset n = n - 1 when to is ice|\"3\"\n}\nwalk { [R2] R }\n",
    "int maze[2][3] = { // top\n  0, 0, 1,\n  1, 0, 0 };\n",
    "a = np.array([['S', '.'],  # one\n ['#', 'G']], dtype=str)\n",
    "Sample\n2 3\n0,0,1\n1,0,0\n",
    "  #####\n  #S  # // here\n  ###G\n",
    "┌───┬───┐\n│ S │ G │\n│   ╵   │\n└───────┘\n",
    "type octile\nheight 2\nwidth 2\nmap\n..\n@.\n",
    "↑2 (→↓)3 // on\n←\n",
    "legend { \" \" = floor, // blank\n é = wall }\npuzzle a { grid { SéG\n... } // end\n}\n\npuzzle b { walk { // go\n R2 } }\n",
    "origin 1 prefer R D L U\ngrid { ...\n... } start (1,1); goal (2,3)\nexpect steps 1..9\nexpect moves R2 D\nfigure f { label (1,2) \"é\" // c\n}\n",
];
const INSERTS: [&str; 36] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "'",
    ",",
    ";",
    "=",
    "..",
    "//",
    "/*",
    "\n",
    "\r",
    "\r\n",
    "\n\n",
    " ",
    "  ",
    "\t",
    "\u{a0}",
    "\u{feff}",
    "\u{301}",
    "😀",
    "\0",
    "0",
    "99",
    "S",
    "#",
    "+",
    "|",
    "J",
    "grid {",
    "\nstart ",
    "// note\n",
];

fn damaged_example() -> impl Strategy<Value = String> {
    let examples = files_in("examples", "maze").into_iter().map(|file| fs::read_to_string(file).unwrap());
    damaged(examples.filter(|source| source.len() < 600).chain(SEEDS.map(str::to_owned)).collect())
}

pub fn damaged(sources: Vec<String>) -> impl Strategy<Value = String> {
    let edit = (
        any::<Index>(),
        prop_oneof![4 => Just(0), 3 => Just(1), 1 => 2..30_usize],
        prop::option::weighted(0.8, select(&INSERTS[..])),
    );
    (select(sources), prop::collection::vec(edit, 0..4)).prop_map(|(mut source, edits)| {
        for (at, removed, inserted) in edits {
            let start = source.floor_char_boundary(at.index(source.len() + 1));
            source.replace_range(
                start..source.ceil_char_boundary(start + removed),
                inserted.unwrap_or_default(),
            );
        }
        source
    })
}

/// All that a source means: its faults, or its answers and pictures.
fn meaning(source: &str) -> Vec<String> {
    let mut options = PictureOptions::default();
    options.format = Format::Svg;
    let (faults, mazes) = match mazec::compile(source) {
        Ok(mazes) => (mazec::check(source), mazes),
        Err(error) => (error.diagnostics().to_vec(), Vec::new()),
    };
    let codes = faults.into_iter().map(|diagnostic| diagnostic.code().to_owned());
    let answers = mazes.into_iter().map(|maze| {
        let picture = maze.picture(&options).map(String::from_utf8).ok();
        format!("{:?}", (maze.name(), maze.map(), maze.route(), maze.display(true).ok(), picture))
    });
    codes.chain(answers).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_source_gives_answers_or_a_located_error(source in damaged_example()) {
        for diagnostic in mazec::check(&source) {
            prop_assert!(source.get(diagnostic.span()).is_some());
            prop_assert!(!diagnostic.help().is_empty());
            prop_assert!(!diagnostic.message().contains(char::is_control));
        }
        match mazec::compile(&source) {
            Ok(mazes) => prop_assert!(!mazes.is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("help:")),
        }
    }

    #[test]
    fn formatting_keeps_meaning_and_comments_and_is_stable(source in damaged_example()) {
        let formatted = mazec::format(&source);
        prop_assert!(formatted.is_ok() || mazec::compile(&source).is_err(), "a sound source is refused");
        if let Some(formatted) = formatted.ok().filter(|formatted| *formatted != source) {
            prop_assert_eq!(&mazec::format(&formatted).unwrap(), &formatted);
            prop_assert_eq!(meaning(&formatted), meaning(&source));
            // Only blanks, separators and the case of keywords may change.
            let substance = |text: &str| text.to_lowercase().replace(|symbol: char| symbol.is_whitespace() || ",;\u{feff}".contains(symbol), "");
            prop_assert_eq!(substance(&formatted), substance(&source));
        }
    }
}

//! Any bytes give diagnostics or answers. Formatting a text changes neither, and a picture becomes a sound text.
#![no_main]

use mazec::{Format, PictureOptions};

/// Larger mazes, which a few counts can ask for, only slow the search for faults down.
const DRAWN_CELLS: usize = 2000;

/// A counter without end would otherwise take seconds each time.
fn inspect(source: &str) -> mazec::Inspection {
    let mut options = mazec::Options::default();
    options.budget.states = 2000;
    mazec::inspect(source, &options)
}

fn codes(source: &str) -> Vec<&'static str> {
    inspect(source).diagnostics.iter().map(mazec::Diagnostic::code).collect()
}

/// Opens the bytes as the playground does, which reaches the picture reader and UTF-16.
fn check_file(bytes: &[u8]) {
    let Ok(reply) = mazec::plugin::run_errand(br#"{"ask":"open","name":"file"}"#, bytes) else { return };
    let reply: serde_json::Value = serde_json::from_slice(&reply).expect("the reply is JSON");
    let source = reply["sources"][0].as_str().expect("a file that opens has a source");
    if bytes.starts_with(b"\x89PNG") || bytes.contains(&0) && bytes.starts_with(b"BM") {
        let about_ends = ["endpoint-in-wall", "guessed-endpoint", "doubled-columns"];
        assert!(codes(source).iter().all(|code| about_ends.contains(code)), "{source}");
    } else {
        check_text(source);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_file(bytes));

fn check_text(source: &str) {
    for maze in inspect(source).mazes.iter().filter(|maze| maze.rows() * maze.cols() <= DRAWN_CELLS) {
        assert_eq!(maze.route_moves().map(|moves| moves.len()), maze.steps());
        assert!(maze.route().is_none_or(|cells| Some(cells.len() - 1) == maze.steps()));
        let mut options = PictureOptions::default();
        options.format = Format::Svg;
        let _ = (maze.map(), maze.display(false), maze.picture(&options));
    }
    if let Ok(formatted) = mazec::format(source) {
        assert_eq!(mazec::format(&formatted).ok().as_ref(), Some(&formatted));
        assert_eq!(codes(&formatted), codes(source));
    }
}

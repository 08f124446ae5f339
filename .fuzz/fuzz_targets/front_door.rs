//! Any text gives diagnostics or answers, and formatting it changes neither.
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

libfuzzer_sys::fuzz_target!(|source: &str| {
    for maze in inspect(source).mazes.iter().filter(|maze| maze.rows() * maze.cols() <= DRAWN_CELLS) {
        assert_eq!(maze.route().map(|cells| cells.len() - 1), maze.steps());
        let mut options = PictureOptions::default();
        options.format = Format::Svg;
        let _ = (maze.map(), maze.display(false), maze.picture(&options));
    }
    if let Ok(formatted) = mazec::format(source) {
        assert_eq!(mazec::format(&formatted).ok().as_ref(), Some(&formatted));
        assert_eq!(codes(&formatted), codes(source));
    }
});

//! Checks a document, without letting a slow search hold back what needs none.

use std::thread;
use std::time::{Duration, Instant};

use super::output;
use super::workers::spawner;
use crate::editor::{Client, Document, diagnostics};

/// An analysis that ends within this time is shown whole, so that its faults do not flicker.
const PATIENCE: Duration = Duration::from_millis(400);

/// The requests that have an answer before the search ends.
pub const IMPATIENT: [&str; 4] = [
    "textDocument/semanticTokens/full",
    "textDocument/semanticTokens/range",
    "textDocument/codeAction",
    "textDocument/hover",
];

pub fn wait_briefly(document: &Document) {
    let deadline = Instant::now() + PATIENCE;
    while !document.is_analyzed() && Instant::now() < deadline {
        thread::sleep(Duration::from_micros(200));
    }
}

/// With `has_old_faults`, the editor may still be showing those of an earlier version.
pub fn check(document: &Document, has_old_faults: bool, client: Client) {
    let mut was_slow = false;
    thread::scope(|scope| {
        let _ = spawner().spawn_scoped(scope, || document.analysis());
        wait_briefly(document);
        was_slow = !document.is_analyzed() && !document.is_retired();
        if was_slow && (has_old_faults || !document.known().diagnostics.is_empty()) {
            output::publish(diagnostics::report(document), || !document.is_retired());
        }
    });
    document.analysis();
    output::publish(diagnostics::report(document), || !document.is_retired());
    // Tokens that were sent during a search lack its route.
    if was_slow && client.refreshes_tokens && !document.is_retired() {
        output::ask_to_refresh_tokens();
    }
}

//! The front end that `web/wasm/` exports: requests in JSON about a source's bytes.
//!
//! It may use `api`, `editor` and the folders under them.

mod advice;
mod attachments;
mod errands;
mod playground;
mod preview;
mod typst;
mod walls;

pub use errands::run_errand;
pub use playground::Playground;
pub use typst::typeset;

use crate::base::diagnostic::{self, Coloring, Diagnostic, Files};
use crate::base::limits;
use crate::engine::budget::Budget;
use crate::language::options::Options;

/// WebAssembly has four gibibytes in all, and a phone allows fewer.
const SEARCH_BYTES: u64 = 1 << 30;

fn budget() -> Budget {
    Budget { states: limits::EDITOR_STATES, memory: Some(SEARCH_BYTES), ..Budget::default() }
}

fn options() -> Options {
    Options { budget: budget(), ..Options::default() }
}

/// What `web/playground/requests.ts` reads: one line of JSON, and then any picture.
fn packed(reply: &serde_json::Value, file: &[u8]) -> Vec<u8> {
    [reply.to_string().as_bytes(), b"\n", file].concat()
}

/// The diagnostics as the command prints them, if any is an error.
fn refusal(diagnostics: &[Diagnostic], name: &str, text: &str) -> Result<(), String> {
    let files = Files::new(name, text);
    let printed =
        || diagnostics.iter().map(|it| diagnostic::pretty(it, &files, Coloring::Plain)).collect::<String>();
    if diagnostics.iter().any(Diagnostic::is_error) { Err(printed().trim_end().to_owned()) } else { Ok(()) }
}

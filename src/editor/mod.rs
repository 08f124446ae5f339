//! What an editor asks about a document, in the language server protocol's terms: one file a feature.
//!
//! It may use `driver` and the folders under it.

mod client;
mod completion;
pub mod diagnostics;
mod document;
pub mod features;
mod hover;
mod outline;
mod positions;
#[cfg(feature = "cli")]
mod preview;
mod rule_words;
mod tokens;
mod words;

pub use client::Client;
pub use document::Document;

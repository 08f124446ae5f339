//! What an editor asks about a document, in the language server protocol's terms: one file a feature.
//!
//! It may use `driver` and the folders under it.

mod client;
#[cfg(feature = "cli")]
mod colors;
mod completion;
pub mod diagnostics;
mod document;
pub mod features;
mod hover;
mod locations;
#[cfg(feature = "cli")]
mod names;
#[cfg(feature = "cli")]
mod navigation;
mod outline;
mod positions;
#[cfg(feature = "cli")]
mod preview;
#[cfg(feature = "cli")]
mod rename;
mod rule_words;
mod tokens;
mod words;

pub use client::Client;
pub use document::Document;

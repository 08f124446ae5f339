//! From text to a puzzle, and back. It may use `base`, `model` and `engine`.

pub mod compile;
pub mod convert;
pub mod glossary;
pub mod host;
pub mod import;
pub mod legend;
pub mod options;
pub mod rewrite;
pub mod sets;
pub mod sources;
pub mod syntax;
pub mod verify;

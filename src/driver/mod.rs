//! What the command, the library, the language server, the playground and Typst all do with a file.
//!
//! A host brings the bytes, the font and the settings, and takes bytes away. Nothing here does I/O.

mod analysis;
mod pictures;
mod source;

pub use analysis::{Analysis, AnalyzedPuzzle, analyze, parse};
pub use pictures::{PictureFile, PictureJob};
pub use source::Source;

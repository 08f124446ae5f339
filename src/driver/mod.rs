//! What the command, the library, the language server, the playground and Typst all do with a file.
//!
//! It may use `render` and the folders under it. A host brings the bytes, the fonts and the settings, and
//! takes bytes away. The files that a source names come through [`Host`](crate::language::host::Host).

mod analysis;
mod conversion;
pub mod format;
pub mod generate;
mod lessons;
mod levels;
pub mod markdown;
pub mod messages;
mod pictures;
mod source;
mod uses;

#[cfg(feature = "plugin")]
pub use analysis::AnalyzedPuzzle;
#[cfg(feature = "plugin")]
pub use analysis::read;
pub use analysis::{Analysis, analyze, compile_one, parse};
pub use conversion::convert;
pub use levels::with_implied_set;
#[cfg(feature = "plugin")]
pub use pictures::PictureFile;
pub use pictures::PictureJob;
pub use source::Source;
#[cfg(feature = "plugin")]
pub use uses::Used;
pub use uses::sources_of;

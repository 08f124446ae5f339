//! What mazec asks of the program that runs it. The stages reach files and installed fonts in no other way.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use crate::model::image::Image;

pub trait Host: Debug + Send + Sync {
    /// The real path of the file that a source in `folder` calls `name`. A source that is no file has no folder.
    fn find(&self, folder: Option<&Path>, name: &str) -> Result<PathBuf, FileFault>;

    /// The text of a file that [`find`](Self::find) has given. The host decodes it, since the tables of a
    /// decoder would add a tenth to the download of a playground that has no files.
    fn text(&self, file: &Path, most_bytes: usize) -> Result<String, FileFault>;

    /// The picture in such a file. The host decodes it, so that a program without files links no codec.
    fn icon(&self, file: &Path) -> Result<Image, FileFault>;

    /// The fonts that text can fall back on. They are asked for only when a text needs one.
    fn installed_fonts(&self) -> fontdb::Database;
}

/// Why a file cannot be used.
#[derive(Clone)]
pub enum FileFault {
    NoFiles,
    Outside,
    Missing,
    Unreadable(String),
    TooLarge,
    NoStatements,
    Cycle,
    TooMany,
}

/// A path as diagnostics give it. Tools such as GitHub's annotations expect `/` on every system.
pub fn name_of(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

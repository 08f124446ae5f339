use std::path::PathBuf;
use std::sync::Arc;

use crate::disk::Disk;
use crate::language::options::Options;

impl Options {
    /// Lets `use "FILE"` and `icon` read the files in and below this folder. Without it, no file is ever read.
    pub fn set_folder(&mut self, folder: impl Into<PathBuf>) {
        self.folder = Some(folder.into());
        self.host = Some(Arc::new(Disk::default()));
    }
}

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::disk::Disk;
use crate::language::options::Options;

impl Options {
    /// Lets `use "FILE"` and `icon` read the files in and below this folder. Without it, no file is ever read.
    pub fn set_folder(&mut self, folder: impl Into<PathBuf>) {
        self.folder = Some(folder.into());
        self.host = Some(Arc::new(Disk::default()));
    }

    /// Treats the source as the command would treat this file. It can use the files in and below its folder, and a
    /// name that ends in `.xsb` or `.sok` makes it a Sokoban collection.
    ///
    /// ```
    /// let mut options = mazec::Options::default();
    /// options.set_path("levels.xsb");
    /// assert_eq!(mazec::compile_with("#####\n#@$.#\n#####", &options)?[0].steps(), Some(1));
    /// # Ok::<(), mazec::Error>(())
    /// ```
    pub fn set_path(&mut self, file: impl AsRef<Path>) {
        *self = Self { host: Some(Arc::new(Disk::default())), ..self.beside(file.as_ref()) };
    }
}

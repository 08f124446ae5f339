//! The host that is this machine: its files and its fonts. It may use `language` and the folders under it.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use crate::base::{limits, text};
use crate::language::host::{FileFault, Host};
use crate::model::image::Image;

/// Gives a source the files in and below its own folder, and no others.
#[derive(Debug, Default)]
pub struct Disk {
    asked_for: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    /// The files that sources have named so far, so that a command can watch them and write over none.
    #[cfg(feature = "cli")]
    pub fn used_files(&self) -> BTreeSet<PathBuf> {
        self.asked_for.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Host for Disk {
    fn find(&self, folder: Option<&Path>, name: &str) -> Result<PathBuf, FileFault> {
        let folder = folder.ok_or(FileFault::NoFiles)?;
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(FileFault::Outside);
        }
        self.asked_for.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.join(name));
        let file = fs::canonicalize(folder.join(name))?;
        // A link may lead anywhere.
        if file.starts_with(fs::canonicalize(folder.join("."))?) { Ok(file) } else { Err(FileFault::Outside) }
    }

    fn text(&self, file: &Path, most_bytes: usize) -> Result<String, FileFault> {
        match text::decode(&read(file, most_bytes)?) {
            (text, None) => Ok(text.into_owned()),
            _ => Err(FileFault::NoStatements),
        }
    }

    fn icon(&self, file: &Path) -> Result<Image, FileFault> {
        Image::read(&read(file, limits::ICON_BYTES)?).map_err(FileFault::Unreadable)
    }

    fn installed_fonts(&self) -> fontdb::Database {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    }
}

fn read(file: &Path, most_bytes: usize) -> Result<Vec<u8>, FileFault> {
    match fs::metadata(file)? {
        // Reading a pipe might never end.
        found if !found.is_file() => Err(FileFault::Unreadable("it is not a file".to_owned())),
        found if found.len() > most_bytes as u64 => Err(FileFault::TooLarge),
        _ => Ok(fs::read(file)?),
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            other => Self::Unreadable(other.to_string()),
        }
    }
}

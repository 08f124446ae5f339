//! Reads the files that `use "FILE"` names, and no others.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// Why a file cannot be used.
pub enum UseFault {
    NoFiles,
    Outside,
    Unreadable(String),
    TooLarge,
    NoStatements,
    Cycle,
    TooMany,
}

/// The files that compilations have asked for, so that a host can watch them and write over none. Clones share the list.
#[derive(Clone, Debug, Default)]
pub struct UsedFiles(Arc<Mutex<BTreeSet<PathBuf>>>);

impl UsedFiles {
    /// The real path of a file in or below a folder.
    pub fn find(&self, folder: &Path, name: &str) -> Result<PathBuf, UseFault> {
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(UseFault::Outside);
        }
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.join(name));
        let real = |name: &str| fs::canonicalize(folder.join(name)).map_err(|error| unreadable(&error));
        let file = real(name)?;
        // A link may lead anywhere.
        if file.starts_with(real(".")?) { Ok(file) } else { Err(UseFault::Outside) }
    }

    #[cfg(feature = "cli")]
    pub fn paths(&self) -> BTreeSet<PathBuf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

pub fn read(file: &Path, most_bytes: usize) -> Result<Vec<u8>, UseFault> {
    match fs::metadata(file).map_err(|error| unreadable(&error))? {
        // Reading a pipe might never end.
        found if !found.is_file() => Err(UseFault::Unreadable("it is not a file".to_owned())),
        found if found.len() > most_bytes as u64 => Err(UseFault::TooLarge),
        _ => fs::read(file).map_err(|error| unreadable(&error)),
    }
}

fn unreadable(error: &std::io::Error) -> UseFault {
    UseFault::Unreadable(error.kind().to_string().replace("entity not found", "there is no such file"))
}

/// A path as diagnostics give it. Tools such as GitHub's annotations expect `/` on every system.
pub fn name_of(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

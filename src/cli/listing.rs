//! The files that a command's paths stand for.

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::console::Console;
use super::files::{self, InputFile};
use super::{Failure, Status};
use crate::driver::markdown;

/// What to do with a folder's articles that have `maze` fences.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Articles {
    Ignore,
    Mention,
    Take,
}

#[derive(Default)]
pub struct Listing {
    /// The named files, and those under the named folders in order of name. None comes twice.
    pub files: Vec<PathBuf>,
    /// The named folders that gave no file.
    pub barren: Vec<PathBuf>,
    pub passed_over: Vec<PathBuf>,
    failures: Vec<Failure>,
}

impl Listing {
    pub fn of(paths: &[PathBuf], articles: Articles) -> Self {
        let mut listing = Self::default();
        for path in paths {
            if path.is_dir() && !files::is_standard_stream(path) {
                listing.search(path, articles);
            } else {
                listing.files.push(path.clone());
            }
        }
        let mut seen = HashSet::new();
        listing.files.retain(|file| seen.insert(files::resolved(file)));
        listing.passed_over.retain(|file| seen.insert(files::resolved(file)));
        listing
    }

    fn search(&mut self, folder: &Path, articles: Articles) {
        let before = (self.files.len(), self.failures.len());
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
            match entry {
                Ok(entry) => self.consider(entry.into_path(), articles),
                Err(error) => {
                    let cause = error.source().unwrap_or(&error);
                    self.failures.push(Failure::file("search", error.path().unwrap_or(folder), cause));
                }
            }
        }
        if before == (self.files.len(), self.failures.len()) {
            self.barren.push(folder.to_owned());
        }
    }

    fn consider(&mut self, path: PathBuf, articles: Articles) {
        // A dangling link is taken, so that it is reported. A pipe could block for ever.
        let is_file = || path.is_file() || !path.exists();
        if files::has_extension(&path, &["maze"]) && is_file() {
            self.files.push(path);
        } else if articles != Articles::Ignore && crate::driver::markdown::is_article(&path) && is_file() {
            match (InputFile::read(&path).map(|input| markdown::has_fences(&input.source().text)), articles) {
                (Ok(true) | Err(_), Articles::Take) => self.files.push(path),
                (Ok(true), _) => self.passed_over.push(path),
                _ => {}
            }
        }
    }

    /// Tells of the folders that could not be read.
    pub fn conclude(&mut self, console: Console) -> Status {
        self.failures.drain(..).map(|failure| console.conclude(Err(failure))).max().unwrap_or_default()
    }
}

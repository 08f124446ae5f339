//! Reading files.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::engine::pages::{HUGE_PAGE, Pages};
use crate::language::options::Options;

use super::Failure;
use crate::base::limits;
use crate::driver::Source;
use crate::driver::markdown::is_article;

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// A file that has been read.
pub struct InputFile {
    pub name: String,
    /// Missing if its size alone rules it out.
    bytes: Option<Pages<u8>>,
    pub is_markdown: bool,
}

impl InputFile {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let name = if is_standard_stream(path) {
            "<stdin>".to_owned()
        } else {
            crate::language::host::name_of(path)
        };
        let bytes = read_within_limit(path).map_err(|error| Failure::file("read", path, error))?;
        Ok(Self { name, bytes, is_markdown: is_article(path) })
    }

    pub fn source(&self) -> Source<'_> {
        self.bytes
            .as_deref()
            .map_or_else(Source::too_large, if self.is_markdown { Source::of_article } else { Source::new })
    }

    /// Returns `None` if it is too large.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }

    pub fn holds(&self, text: &str) -> bool {
        self.bytes.as_deref() == Some(text.as_bytes())
    }
}

fn read_within_limit(path: &Path) -> io::Result<Option<Pages<u8>>> {
    let limit = limits::SOURCE_BYTES as u64;
    let (mut reader, size): (Box<dyn Read>, _) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    if size > limit {
        return Ok(None);
    }
    if size as usize >= HUGE_PAGE {
        let mut pages = Pages::zeroed(size as usize);
        reader.read_exact(&mut pages)?;
        return Ok(Some(pages));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(Pages::Small(bytes)))
}

/// The file itself, through any links.
pub fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub fn stem(input: &Path) -> &OsStr {
    input.file_stem().filter(|_| !is_standard_stream(input)).unwrap_or("stdin".as_ref())
}

/// The name `STEM-PART-PART.EXTENSION`.
pub fn named_after(input: &Path, parts: &[Option<&str>], extension: &str) -> PathBuf {
    let mut name = stem(input).to_owned();
    for part in parts.iter().flatten() {
        name.push(format!("-{part}"));
    }
    name.push(format!(".{extension}"));
    name.into()
}

/// The default options, for a source that is this file.
pub fn options_beside(file: &Path) -> Options {
    let mut options = Options::default();
    options.set_path(file);
    options
}

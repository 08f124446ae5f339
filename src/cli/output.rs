//! Writing to a path that the user named.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Failure, files};

/// As many as Linux follows.
const LINKS: usize = 40;

enum Target {
    /// A regular file, or a name that is free.
    File(PathBuf),
    /// Written through the handle that we were given, which shares its position with the caller's.
    StandardOutput,
    StandardError,
    /// A device, a pipe or another open descriptor, which is added to and never replaced.
    Stream,
}

/// Writes a file whole or not at all. A link stays, and its target is written.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let attempt = || {
        let stream: Box<dyn Write> = match target(path)? {
            Target::File(file) => return replace(&file, content),
            Target::StandardOutput => Box::new(io::stdout().lock()),
            Target::StandardError => Box::new(io::stderr().lock()),
            Target::Stream => Box::new(File::options().append(true).open(path)?),
        };
        let mut out = BufWriter::new(stream);
        content(&mut out).and_then(|()| out.flush())
    };
    attempt().map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => error.into(),
        _ => Failure::file("write", path, error),
    })
}

/// Refuses, before anything is written, an output that would replace another or an input.
/// Each comes after the input that it is made from.
pub fn check_distinct<'a>(
    outputs: impl IntoIterator<Item = (&'a Path, &'a Path)>,
    inputs: &[PathBuf],
) -> Result<(), Failure> {
    let inputs: HashSet<_> = inputs.iter().map(|input| files::resolved(input)).collect();
    let mut writers = HashMap::new();
    for (origin, output) in outputs.into_iter().filter(|(_, output)| !files::is_standard_stream(output)) {
        // Many file systems ignore case.
        if let Some(earlier) = writers.insert(output.to_string_lossy().to_lowercase(), origin) {
            let (one, other, output) = (earlier.display(), origin.display(), output.display());
            return Err(Failure::usage(format!(
                "`{one}` and `{other}` would both write `{output}`; rename one of them"
            )));
        }
        if inputs.contains(&files::resolved(output)) {
            return Err(Failure::file("write", output, "it is also an input"));
        }
    }
    Ok(())
}

pub fn create_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))
}

/// Follows links one by one: `canonicalize` fails on a dangling one, and sees through a descriptor.
fn target(path: &Path) -> io::Result<Target> {
    let descriptors = fs::canonicalize("/dev/fd").ok();
    let mut path = std::path::absolute(path)?;
    for _ in 0..LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if Some(&folder) == descriptors.as_ref() {
            return Ok(match path.file_name().and_then(|name| name.to_str()) {
                Some("1") => Target::StandardOutput,
                Some("2") => Target::StandardError,
                _ => Target::Stream,
            });
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) if path.exists() && !path.is_file() => return Ok(Target::Stream),
            Err(_) => return Ok(Target::File(path)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn replace(file: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if fs::metadata(file).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    let mut out = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(file)?);
    content(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.commit()
}

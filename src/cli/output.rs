//! Writing to a path that the user named.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Failure, files};

/// As many as Linux follows.
const LINKS: usize = 40;

enum Destination {
    /// A regular file, or a name that is free.
    File(PathBuf),
    /// Written through the handle that we were given, which shares its position with the caller's.
    StandardOutput,
    StandardError,
    /// A device, a pipe or another open descriptor, which is added to and never replaced.
    Stream,
}

/// The only way to write a file. It knows the command's inputs, and replaces none of them.
pub struct Outputs {
    inputs: HashSet<PathBuf>,
}

impl Outputs {
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        // Standard input may have been redirected from a file.
        let file = |input: &PathBuf| {
            files::resolved(if files::is_standard_stream(input) { Path::new("/dev/stdin") } else { input })
        };
        Self { inputs: inputs.into_iter().map(file).filter(|input| input.is_file()).collect() }
    }

    fn check(&self, output: &Path) -> Result<(), Failure> {
        if self.inputs.contains(&files::resolved(output)) {
            return Err(Failure::file("write", output, "it is also an input; choose another name"));
        }
        Ok(())
    }

    /// Refuses, before anything is written, an output that would replace another output or an input.
    /// Each pair is an input and an output that is made from it.
    pub fn check_all<'a>(
        &self,
        pairs: impl IntoIterator<Item = (&'a Path, &'a Path)>,
    ) -> Result<(), Failure> {
        let mut writers = HashMap::new();
        for (origin, output) in pairs.into_iter().filter(|(_, output)| !files::is_standard_stream(output)) {
            // Many file systems ignore case.
            if let Some(earlier) = writers.insert(output.to_string_lossy().to_lowercase(), origin) {
                let (one, other, output) = (earlier.display(), origin.display(), output.display());
                return Err(Failure::usage(format!(
                    "`{one}` and `{other}` would both write `{output}`; rename one of them"
                )));
            }
            self.check(output)?;
        }
        Ok(())
    }

    /// Writes a file whole or not at all. A link stays, and its target is written.
    pub fn write(
        &self,
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.check(path)?;
        let attempt = || {
            let stream: Box<dyn Write> = match target(path)? {
                Destination::File(file) => return replace(&file, content),
                Destination::StandardOutput => Box::new(io::stdout().lock()),
                Destination::StandardError => Box::new(io::stderr().lock()),
                Destination::Stream => Box::new(File::options().append(true).open(path)?),
            };
            let mut out = BufWriter::new(stream);
            content(&mut out).and_then(|()| out.flush())
        };
        attempt().map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => error.into(),
            _ => Failure::file("write", path, error),
        })
    }

    pub fn write_bytes(&self, path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.write(path, |out| out.write_all(content.as_ref()))
    }
}

pub fn create_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::file("create", folder, error))
}

/// Follows links one by one: `canonicalize` fails on a dangling one, and sees through a descriptor.
fn target(path: &Path) -> io::Result<Destination> {
    let descriptors = fs::canonicalize("/dev/fd").ok();
    let mut path = std::path::absolute(path)?;
    for _ in 0..LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if Some(&folder) == descriptors.as_ref() {
            return Ok(match path.file_name().and_then(|name| name.to_str()) {
                Some("1") => Destination::StandardOutput,
                Some("2") => Destination::StandardError,
                _ => Destination::Stream,
            });
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) if path.exists() && !path.is_file() => return Ok(Destination::Stream),
            Err(_) => return Ok(Destination::File(path)),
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

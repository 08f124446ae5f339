use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const POJ: &str = include_str!("../../examples/poj-3984.maze");
pub const RECALL: &str = include_str!("../../examples/recall.maze");

/// Property tests that run the same cases every time and write no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3984), failure_persistence: None, ..Config::default() }
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The files of one of the project's folders that have an extension, in order of name.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    files.sort();
    assert!(!files.is_empty(), "no .{extension} in {folder}");
    files
}

pub struct Run {
    pub status: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, mention: &str) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(mention), "no `{mention}` in:\n{}", self.err);
        self
    }
}

/// The binary, with arguments separated by blanks, and none of the caller's terminal settings.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazec"));
    command.args(arguments.split_whitespace());
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "COLUMNS", "TERM"] {
        command.env_remove(name);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    // A usage error ends the command before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout.clone(),
    }
}

pub fn mazec(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input)
}

/// The shortest route of a source's only puzzle.
#[track_caller]
pub fn moves(source: &str) -> String {
    only(source).moves().unwrap()
}

#[track_caller]
pub fn only(source: &str) -> mazec::Maze {
    let mut mazes = mazec::compile(source).unwrap_or_else(|error| panic!("{source}\n{error}"));
    assert_eq!(mazes.len(), 1);
    mazes.remove(0)
}

/// Each diagnostic as `line:column code`.
pub fn faults(source: &str) -> Vec<String> {
    let located = |diagnostic: mazec::Diagnostic| {
        let before = &source[..diagnostic.span().start];
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        format!("{}:{column} {}", before.matches('\n').count() + 1, diagnostic.code())
    };
    mazec::check(source).into_iter().map(located).collect()
}

/// A temporary folder to run in.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            folder.write(name, content);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn mazec(&self, arguments: &str) -> Run {
        run(command(arguments).current_dir(self.0.path()), "")
    }
}

/// Waits for something that another process does. It only ends a test that would otherwise hang.
#[track_caller]
pub fn eventually(condition: impl Fn() -> bool) {
    let happened = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    });
    assert!(happened, "it never happened");
}

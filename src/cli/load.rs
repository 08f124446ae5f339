//! From a path to its puzzles, for the commands that go on to use them.

use std::path::{Path, PathBuf};

use super::console::{Console, tell};
use super::files::InputFile;
use super::progress::while_searching;
use super::{Failure, Status};
use crate::base::diagnostic::{Code, Diagnostic, Files};
use crate::base::parallel;
use crate::engine::solve::Outcome;
use crate::language::options::Options;
use crate::language::syntax::{self, Keyword, Statement};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrongAnswer {
    IsError,
    /// A maze with no route, a blocked walk or a failed `expect`, can still be looked at.
    IsWarning,
}

/// What a file has to say, and its puzzles unless it has errors.
pub struct Loaded {
    pub messages: String,
    pub outcomes: Result<Vec<Outcome>, Failure>,
    /// The puzzles of a file that has several, if its only errors are searches that gave up.
    pub partly_solved: Vec<Outcome>,
    /// Whether it has only rules, a layout or an order, for other files to use.
    pub is_for_others: bool,
}

impl Loaded {
    /// Whether it is a file of rules that only a folder has brought in, and so is passed over.
    pub fn is_bystander(&self, file: &Path, named: &[PathBuf]) -> bool {
        self.is_for_others && !named.iter().any(|path| path == file)
    }

    /// The puzzles that have answers to print.
    pub fn solved(&self) -> &[Outcome] {
        self.outcomes.as_ref().unwrap_or(&self.partly_solved)
    }

    pub fn told(self) -> Result<Vec<Outcome>, Failure> {
        tell(&self.messages);
        self.outcomes
    }
}

pub fn status_of(diagnostics: &[Diagnostic]) -> Status {
    let status = |diagnostic: &Diagnostic| match diagnostic.code {
        Code::InvalidFlag => Status::Usage,
        _ if diagnostic.is_error() => Status::Faulty,
        _ => Status::Fine,
    };
    diagnostics.iter().map(status).max().unwrap_or_default()
}

pub fn load(path: &Path, options: &Options, wrong_answer: WrongAnswer, console: Console) -> Loaded {
    // The spinner must not run while standard input is being typed.
    let input = InputFile::read(path);
    while_searching(&options.budget, || load_read(input, path, options, wrong_answer, console))
}

/// Several at once, under one spinner.
pub fn load_all(
    paths: &[PathBuf],
    options: &Options,
    wrong_answer: WrongAnswer,
    console: Console,
) -> Vec<Loaded> {
    match paths {
        [path] => vec![load(path, options, wrong_answer, console)],
        _ => while_searching(&options.budget, || {
            parallel::map(paths, |path| {
                load_read(InputFile::read(path), path, options, wrong_answer, console)
            })
        }),
    }
}

/// Splits files into runs that keep every core busy, and are small enough to be held at once.
pub fn batches(paths: &[PathBuf]) -> impl Iterator<Item = &[PathBuf]> {
    const FILES: usize = 64;
    const BYTES: u64 = 8 << 20;
    let size = |path: &PathBuf| path.metadata().map_or(0, |file| file.len());
    let (mut files, mut bytes) = (0, 0);
    paths.chunk_by(move |one, next| {
        (files, bytes) = (files + 1, bytes + size(one));
        let has_room = files < FILES && bytes + size(next) <= BYTES;
        if !has_room {
            (files, bytes) = (0, 0);
        }
        has_room
    })
}

fn load_read(
    input: Result<InputFile, Failure>,
    path: &Path,
    options: &Options,
    wrong_answer: WrongAnswer,
    console: Console,
) -> Loaded {
    let input = match input {
        Ok(input) => input,
        Err(failure) => {
            let (messages, partly_solved) = Default::default();
            return Loaded { messages, outcomes: Err(failure), partly_solved, is_for_others: false };
        }
    };
    let source = input.source();
    let mut analysis = source.analyze(&options.beside(path));
    analysis.diagnostics = for_command(analysis.diagnostics);
    if wrong_answer == WrongAnswer::IsWarning {
        analysis.forgive_answers();
    }
    let files = Files::new(&input.name, &source.text);
    let messages = console.diagnostics(&analysis.diagnostics, &files);
    let mut partly_solved = Vec::new();
    let status = status_of(&analysis.diagnostics);
    let is_for_others = match &analysis.diagnostics[..] {
        [fault] if fault.code == Code::NoMaze => begins_no_puzzle(&source.text),
        _ => status == Status::Fine && analysis.entries.is_empty(),
    };
    let outcomes = match status {
        Status::Fine if is_for_others => Err(Failure {
            status: Status::Faulty,
            message: Some(if analysis.order.is_some() {
                format!(
                    "`{0}` orders puzzles, and is none itself; make some with `mazec new --with {0}`",
                    input.name
                )
            } else if input.is_markdown {
                format!("`{}` has no `maze` fence", input.name)
            } else {
                format!(
                    "`{0}` has rules or a layout, and no maze; name an input, and add `--with {0}`",
                    input.name
                )
            }),
        }),
        Status::Faulty if analysis.has_only_given_up && analysis.entries.len() > 1 => {
            partly_solved = analysis.into_outcomes();
            Err(Failure::reported(Status::Faulty))
        }
        status => status.into_result().map(|()| analysis.into_outcomes()),
    };
    Loaded { messages, outcomes, partly_solved, is_for_others }
}

fn begins_no_puzzle(text: &str) -> bool {
    let keywords: Vec<_> = syntax::statements_of(text).iter().filter_map(Statement::keyword).collect();
    let of_puzzles = [Keyword::Title, Keyword::Puzzle, Keyword::Grid, Keyword::Level, Keyword::Walk];
    !keywords.is_empty() && !keywords.iter().any(|keyword| of_puzzles.contains(keyword))
}

/// The one puzzle of a file, for a command that can write only one.
pub fn only<'a>(outcomes: &'a [Outcome], otherwise: &str) -> Result<&'a Outcome, Failure> {
    if let [outcome] = outcomes { Ok(outcome) } else { Err(too_many(outcomes, otherwise)) }
}

pub fn too_many(outcomes: &[Outcome], otherwise: &str) -> Failure {
    let example = outcomes.first().and_then(|first| first.puzzle.name.as_deref()).unwrap_or("1");
    Failure::usage(format!(
        "the file has {} puzzles; pick one, as in `--puzzle {example}`{otherwise}",
        outcomes.len()
    ))
}

/// Lets the diagnostics' advice name flags.
pub fn for_command(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    for diagnostic in &mut diagnostics {
        diagnostic.address_to_command();
    }
    diagnostics
}

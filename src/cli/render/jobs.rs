//! Which pictures to draw, and under which names.

use std::path::{Path, PathBuf};

use super::Args;
use crate::base::limits;
use crate::cli::Failure;
use crate::cli::files::named_after;
use crate::cli::load::only;
use crate::engine::solve::{Outcome, names};
use crate::render::{Format, RenderError, Subject};

/// One picture to draw.
pub struct Job<'a> {
    /// Several only on a sheet or in a book.
    pub entries: Vec<Entry<'a>>,
    pub output: PathBuf,
}

/// One maze in a picture.
pub struct Entry<'a> {
    pub input: &'a Path,
    pub outcome: &'a Outcome,
    /// The puzzle's name, or else its number if the file has several.
    pub name: Option<String>,
    pub figure: Option<&'a str>,
}

pub type LoadedFile<'a> = (&'a Path, &'a [Outcome]);

impl<'a> Entry<'a> {
    pub fn subject(&self) -> Subject<'a> {
        Subject { outcome: self.outcome, figure: self.figure }
    }
}

impl Job<'_> {
    pub fn spans_files(&self) -> bool {
        self.entries.iter().any(|subject| subject.input != self.entries[0].input)
    }

    /// The file that a message is about.
    pub fn origin(&self) -> &Path {
        if self.spans_files() { &self.output } else { self.entries[0].input }
    }
}

impl Args {
    pub(super) fn jobs<'a>(
        &'a self,
        files: &[LoadedFile<'a>],
        format: Format,
    ) -> Result<Vec<Job<'a>>, Failure> {
        let in_folder = |input: &Path, parts: &[Option<&str>]| {
            self.out_dir.clone().unwrap_or_default().join(named_after(input, parts, &format.to_string()))
        };
        let alone = |subject: Entry<'a>| Job {
            output: in_folder(subject.input, &[subject.name.as_deref(), subject.figure]),
            entries: vec![subject],
        };
        match (&self.output, self.gathers(), files) {
            (_, _, []) => Ok(Vec::new()),
            (Some(output), true, _) => Ok(vec![self.sheet_of(files, output.clone())?]),
            (None, true, _) => {
                files.iter().map(|&file| self.sheet_of(&[file], in_folder(file.0, &[]))).collect()
            }
            (None, false, _) => Ok(self.entries(files).map(alone).collect()),
            (Some(output), false, &[(input, outcomes), ..]) => {
                let outcome = only(outcomes, ", or use `--out-dir`, `--sheet` or `--paper`")?;
                if self.style.figures.len() > 1 {
                    return Err(Failure::usage(
                        "`-o` writes one figure; use `--out-dir` or `--sheet` for several",
                    ));
                }
                let figure = self.style.figures.first().map(String::as_str);
                Ok(vec![Job {
                    entries: vec![Entry { input, outcome, name: None, figure }],
                    output: output.clone(),
                }])
            }
        }
    }

    fn sheet_of<'a>(&'a self, files: &[LoadedFile<'a>], output: PathBuf) -> Result<Job<'a>, Failure> {
        let (whole, most) = if self.book.paper.is_some() {
            ("book", limits::BOOK_MAZES)
        } else {
            ("sheet", limits::SHEET_MAZES)
        };
        let mut entries: Vec<_> = self.entries(files).take(most + 1).collect();
        if entries.len() > most {
            return Err(Failure::usage(format!(
                "a {whole} holds at most {most} mazes; pick some with `--puzzle` or `--figure`"
            )));
        }
        if self.sort.is_some() {
            for entry in &entries {
                entry
                    .outcome
                    .difficulty()
                    .map_err(|cause| Failure::from(RenderError::from(cause)).about(entry.input.display()))?;
            }
            // A puzzle with no route has no difficulty, and comes last.
            entries.sort_by_key(|entry| {
                entry.outcome.difficulty().ok().flatten().map_or(u64::MAX, |it| it.score)
            });
        }
        Ok(Job { entries, output })
    }

    /// Each puzzle, once for each figure that is chosen, or else, outside a book, for each that it has.
    fn entries<'a>(&'a self, files: &[LoadedFile<'a>]) -> impl Iterator<Item = Entry<'a>> {
        let puzzles = files.iter().flat_map(|&(input, outcomes)| {
            outcomes.iter().zip(names(outcomes)).map(move |(outcome, name)| (input, outcome, name))
        });
        puzzles.flat_map(|(input, outcome, name)| {
            let figures = if self.style.figures.is_empty()
                && self.book.paper.is_none()
                && !outcome.puzzle.figures.is_empty()
            {
                outcome.puzzle.figures.names().map(Some).collect()
            } else {
                self.style.chosen_figures()
            };
            figures.into_iter().map(move |figure| Entry { input, outcome, name: name.clone(), figure })
        })
    }
}

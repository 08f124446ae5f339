//! Which pictures to draw, and under which names.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::Args;
use crate::cli::load::only;
use crate::cli::{Failure, files};
use crate::render::Format;
use crate::solve::Outcome;

/// One picture to draw.
pub struct Job<'a> {
    pub input: &'a Path,
    pub outcome: &'a Outcome,
    pub figure: Option<&'a str>,
    pub output: PathBuf,
}

impl Args {
    pub(super) fn jobs<'a>(
        &'a self,
        input: &'a Path,
        outcomes: &'a [Outcome],
        format: Format,
    ) -> Result<Vec<Job<'a>>, Failure> {
        let chosen = self.style.figure.as_deref();
        if let Some(output) = &self.output {
            return Ok(vec![Job {
                input,
                outcome: only(outcomes, ", or use `--out-dir`")?,
                figure: chosen,
                output: output.clone(),
            }]);
        }
        let stem =
            input.file_stem().filter(|_| !files::is_standard_stream(input)).unwrap_or("stdin".as_ref());
        let mut jobs = Vec::new();
        for (index, outcome) in outcomes.iter().enumerate() {
            let name =
                outcome.puzzle.name.clone().or_else(|| (outcomes.len() > 1).then(|| (index + 1).to_string()));
            let all: Vec<_> = outcome.puzzle.figures.names().map(Some).collect();
            for figure in if chosen.is_some() || all.is_empty() { vec![chosen] } else { all } {
                let mut file = stem.to_owned();
                [name.as_deref(), figure]
                    .into_iter()
                    .flatten()
                    .for_each(|part| file.push(format!("-{part}")));
                file.push(format!(".{format}"));
                jobs.push(Job {
                    input,
                    outcome,
                    figure,
                    output: self.out_dir.clone().unwrap_or_default().join(file),
                });
            }
        }
        Ok(jobs)
    }
}

/// Refuses, before anything is written, a picture that would replace another or an input.
pub fn check_outputs(jobs: &[Job], inputs: &[PathBuf]) -> Result<(), Failure> {
    let inputs: HashSet<_> = inputs.iter().map(|input| files::resolved(input)).collect();
    let mut writers = HashMap::new();
    for job in jobs.iter().filter(|job| !files::is_standard_stream(&job.output)) {
        // Many file systems ignore case.
        if let Some(earlier) = writers.insert(job.output.to_string_lossy().to_lowercase(), job.input) {
            let (one, other, output) = (earlier.display(), job.input.display(), job.output.display());
            return Err(Failure::usage(format!(
                "`{one}` and `{other}` would both write `{output}`; rename one of them"
            )));
        }
        if inputs.contains(&files::resolved(&job.output)) {
            return Err(Failure::file("write", &job.output, "it is also an input"));
        }
    }
    Ok(())
}

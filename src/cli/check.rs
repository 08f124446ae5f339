use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::console::{Console, print, tell};
use super::files::{self, Input};
use super::load::status_of;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status};
use crate::Options;
use crate::diagnostic::{self, Diagnostic, LineIndex, apply_safe_fixes, count};

/// One fix can bring the next fault to light, but not without end.
const FIX_ROUNDS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Puzzle files, folders of them, or Markdown files with `maze` fences
    #[arg(required = true)]
    paths: Vec<PathBuf>,

    /// How to print the diagnostics
    #[arg(long, default_value = "pretty")]
    format: Format,

    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,

    /// Apply the fixes that keep the author's meaning
    #[arg(long, conflicts_with = "from")]
    fix: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Beside the source, on standard error
    Pretty,
    /// file:line:column: severity[code]: message
    Short,
    /// One object a line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// What one file has to say.
#[derive(Default)]
struct Checked {
    output: String,
    messages: String,
    diagnostics: Vec<Diagnostic>,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if args.fix && args.paths.iter().any(|path| files::is_standard_stream(path)) {
        return Err(Failure::usage("`--fix` needs a file, not standard input"));
    }
    let (paths, options) = (files::expand(&args.paths)?, args.puzzle.options());
    let check = |path: &PathBuf| check(path, args, &options, console);
    // Starting threads takes longer than checking one small file.
    let results: Vec<_> = if paths.len() == 1 {
        paths.iter().map(check).collect()
    } else {
        paths.par_iter().map(check).collect()
    };

    let (mut status, mut all) = (Status::Fine, Vec::new());
    for result in results {
        let printed = result.and_then(|checked| {
            tell(&checked.messages);
            all.extend(checked.diagnostics);
            print(checked.output)
        });
        status = status.max(console.conclude(printed));
    }
    if paths.is_empty() {
        tell(&console.warning("there is no `.maze` file to check"));
    } else if args.format == Format::Pretty && !all.is_empty() {
        tell(&summary(&all, paths.len()));
    }
    let denied = if args.deny_warnings && !all.is_empty() { Status::Faulty } else { Status::Fine };
    status.max(status_of(&all)).max(denied).into_result()
}

fn check(path: &Path, args: &Args, options: &Options, console: Console) -> Result<Checked, Failure> {
    let mut checked = Checked::default();
    let mut input = Input::read(path)?;
    if args.fix {
        let fixes;
        (input, fixes) = fixed(input, options);
        if fixes > 0 {
            files::replace(path, |out| out.write_all(input.source().text.as_bytes()))?;
            checked.messages = console.note(&format!("mended {} in {}", count(fixes, "fault"), input.name));
        }
    }
    let source = input.source();
    checked.diagnostics = source.analyze(options).diagnostics;
    let line = match args.format {
        Format::Short => diagnostic::short,
        Format::Json => diagnostic::json,
        Format::Github => diagnostic::github,
        Format::Pretty => {
            checked.messages += &console.diagnostics(&checked.diagnostics, &input.name, &source.text);
            return Ok(checked);
        }
    };
    if !checked.diagnostics.is_empty() {
        let index = LineIndex::new(&source.text);
        checked.output =
            checked.diagnostics.iter().map(|diagnostic| line(diagnostic, &input.name, &index)).collect();
    }
    Ok(checked)
}

/// The input with its safe fixes applied, and their number.
fn fixed(mut input: Input, options: &Options) -> (Input, usize) {
    let mut total = 0;
    for _ in 0..FIX_ROUNDS {
        let source = input.source();
        let (text, applied) = apply_safe_fixes(&source.text, &source.analyze(options).diagnostics);
        if applied == 0 {
            break;
        }
        input = input.with_text(text);
        total += applied;
    }
    (input, total)
}

fn summary(diagnostics: &[Diagnostic], files: usize) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let mendable =
        diagnostics.iter().filter(|diagnostic| diagnostic.fix.as_ref().is_some_and(|fix| fix.safe)).count();
    let fix = if mendable > 0 { format!("; `mazec check --fix` mends {mendable}") } else { String::new() };
    let (errors, warnings) = (count(errors, "error"), count(diagnostics.len() - errors, "warning"));
    format!(
        "{errors} and {warnings} in {}{fix}\nfor more, try `mazec explain {}`\n",
        count(files, "file"),
        diagnostics[0].code()
    )
}

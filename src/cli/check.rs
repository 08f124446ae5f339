use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::console::{Console, print, tell};
use super::files::{self, InputFile};
use super::help::Introduced;
use super::listing::{Articles, Listing};
use super::load::{for_command, status_of};
use super::output::Outputs;
use super::progress::while_searching;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status};
use crate::base::diagnostic::{self, Diagnostic, Files, count, mend};
use crate::base::parallel;
use crate::language::options::Options;

/// One fix can bring the next fault to light, but not without end.
const FIX_ROUNDS: usize = 10;

const EXAMPLES: &[&str] = &["check a.maze", "check levels --deny-warnings", "check a.maze --fix"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["format", "deny-warnings", "markdown", "fix", "with"]))]
pub struct Args {
    /// Puzzle files, folders of them, or Markdown files with `maze` fences
    #[arg(required = true)]
    paths: Vec<PathBuf>,

    /// How to print the diagnostics
    #[arg(long, default_value = "pretty")]
    format: Presentation,

    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,

    /// Also check the Markdown files in folders
    #[arg(long)]
    markdown: bool,

    /// Apply the fixes that keep the author's meaning
    #[arg(long, conflicts_with = "from")]
    fix: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Presentation {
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
struct Checked {
    note: String,
    /// Each with how it is printed.
    diagnostics: Vec<(Diagnostic, String)>,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if args.fix && args.paths.iter().any(|path| files::is_standard_stream(path)) {
        return Err(Failure::usage("`--fix` needs a file, not standard input"));
    }
    let mut listing =
        Listing::of(&args.paths, if args.markdown { Articles::Take } else { Articles::Mention });
    let mut status = listing.conclude(console);
    let (paths, options) = (&listing.files, args.puzzle.options()?);
    let check =
        |input: Result<InputFile, Failure>, path: &Path| check(&input?, path, args, &options, console);
    // The spinner must not run while standard input is being typed.
    let results = match &paths[..] {
        [path] => {
            let input = InputFile::read(path);
            vec![while_searching(&options.budget, || check(input, path))]
        }
        _ => while_searching(&options.budget, || {
            parallel::map(paths, |path| check(InputFile::read(path), path))
        }),
    };

    let (mut all, mut of_supplements) = (Vec::new(), HashSet::new());
    for result in results {
        let printed = result.and_then(|mut checked| {
            tell(&checked.note);
            checked
                .diagnostics
                .retain(|(it, text)| !it.is_about_supplement() || of_supplements.insert(text.clone()));
            let text: String = checked.diagnostics.iter().map(|(_, text)| text.as_str()).collect();
            all.extend(checked.diagnostics.into_iter().map(|(diagnostic, _)| diagnostic));
            if args.format == Presentation::Pretty {
                tell(&text);
                return Ok(());
            }
            print(text)
        });
        status = status.max(console.conclude(printed));
    }
    tell(&what_was_not_checked(&listing, console));
    if args.format == Presentation::Pretty && !all.is_empty() {
        tell(&summary(&all, paths.len()));
    }
    let has_warned = !all.is_empty() || !listing.barren.is_empty();
    let denied = if args.deny_warnings && has_warned { Status::Faulty } else { Status::Fine };
    status.max(status_of(&all)).max(denied).into_result()
}

fn check(
    input: &InputFile,
    path: &Path,
    args: &Args,
    options: &Options,
    console: Console,
) -> Result<Checked, Failure> {
    let (source, options) = (input.source(), &options.beside(path));
    let analyze = |text: &str| for_command(source.analyze_edited(text, options).diagnostics);
    let (mut text, mut fixes) = (Cow::Borrowed(&*source.text), 0);
    let (mut diagnostics, mut note) = (analyze(&text), String::new());
    for _ in 0..FIX_ROUNDS {
        // The fixes are tried even without `--fix`, so that none is called safe that would not be applied.
        let Some(mended) = mend(&text, &mut diagnostics, analyze).filter(|_| args.fix) else { break };
        (text, fixes, diagnostics) = (mended.text.into(), fixes + mended.fixes, mended.diagnostics);
    }
    if fixes > 0 {
        Outputs::sparing(args.puzzle.with_file()).write_bytes(path, &*text)?;
        note = console.note(&format!("mended {} in {}", count(fixes, "fault"), input.name));
    }
    let files = Files::new(&input.name, &text);
    let printed = |it: &Diagnostic| match args.format {
        Presentation::Short => diagnostic::short(it, &files),
        Presentation::Json => super::machine_formats::json(it, &files),
        Presentation::Github => super::machine_formats::github(it, &files),
        Presentation::Pretty => console.diagnostics(std::slice::from_ref(it), &files),
    };
    let texts: Vec<_> = diagnostics.iter().map(printed).collect();
    Ok(Checked { note, diagnostics: diagnostics.into_iter().zip(texts).collect() })
}

fn what_was_not_checked(listing: &Listing, console: Console) -> String {
    let barren = (listing.barren.iter()).map(|folder| {
        console.warning(&format!("there is no `.maze` file to check in `{}`", folder.display()))
    });
    let passed_over = listing.passed_over.first().map(|first| {
        let (articles, first) = (count(listing.passed_over.len(), "article"), first.display());
        console.note(&format!(
            "passed over {articles} with `maze` fences, such as `{first}`; add `--markdown` to check them"
        ))
    });
    barren.chain(passed_over).collect()
}

fn summary(diagnostics: &[Diagnostic], files: usize) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let mendable = diagnostics.iter().filter_map(Diagnostic::safe_fix).count();
    let fix = if mendable > 0 { format!("; `mazec check --fix` mends {mendable}") } else { String::new() };
    let (errors, warnings) = (count(errors, "error"), count(diagnostics.len() - errors, "warning"));
    format!(
        "{errors} and {warnings} in {}{fix}\nfor more, try `mazec explain {}`\n",
        count(files, "file"),
        diagnostics[0].code()
    )
}

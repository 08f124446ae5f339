use std::path::{Path, PathBuf};

use imara_diff::{Algorithm, BasicLineDiffPrinter, Diff, InternedInput, UnifiedDiffConfig};

use super::console::{Console, print, print_document, tell};
use super::files::{self, InputFile};
use super::help::Introduced;
use super::listing::{Articles, Listing};
use super::output::Outputs;
use super::{Failure, Status};
use crate::base::diagnostic::{Code, Files, printable};
use crate::driver::format;
use crate::language::options::Options;

const EXAMPLES: &[&str] = &["fmt a.maze", "fmt levels --check"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["check"]))]
pub struct Args {
    /// Puzzle files or folders of them; `-` filters standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,

    /// Change nothing; show what would change, and fail if anything would
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let mut listing = Listing::of(&args.paths, Articles::Ignore);
    let unsearched = listing.conclude(console);
    let statuses = listing.files.iter().map(|path| console.conclude(format_file(path, args.check, console)));
    statuses.fold(unsearched, Status::max).into_result()
}

fn format_file(path: &Path, is_check: bool, console: Console) -> Result<(), Failure> {
    let input = InputFile::read(path)?;
    let source = input.source();
    let formatted = if source.is_maze_text() {
        format::format(&source.text, &files::options_beside(path))
    } else {
        let mut diagnostics = source.analyze(&Options::default()).diagnostics;
        diagnostics.retain(|diagnostic| {
            !input.is_markdown && matches!(diagnostic.code, Code::NotText | Code::LimitExceeded)
        });
        if diagnostics.is_empty() {
            return Err(Failure::file("format", path, "it is not a puzzle's source"));
        }
        Err(diagnostics)
    };
    let formatted = formatted.map_err(|errors| {
        tell(&console.diagnostics(&errors, &Files::new(&input.name, &source.text)));
        Failure {
            status: Status::Faulty,
            message: Some(format!("`{}` is not formatted, because of the errors above", input.name)),
        }
    })?;
    match (is_check, input.holds(&formatted)) {
        (false, _) if files::is_standard_stream(path) => print_document(&formatted),
        (_, true) => Ok(()),
        (false, false) => Outputs::sparing([]).write_bytes(path, formatted),
        (true, false) => {
            console.conclude(print(difference(&input.name, &source.text, &formatted)));
            Status::Faulty.into_result()
        }
    }
}

fn difference(name: &str, before: &str, after: &str) -> String {
    let name = &name.chars().map(printable).collect::<String>();
    let diff = if before == after {
        format!("{name}: would be saved as UTF-8 without a byte order mark\n")
    } else {
        let lines = InternedInput::new(before, after);
        let mut changes = Diff::compute(Algorithm::Myers, &lines);
        changes.postprocess_lines(&lines);
        let printer = BasicLineDiffPrinter(&lines.interner);
        format!(
            "--- {name}\n+++ {name}\n{}",
            changes.unified_diff(&printer, UnifiedDiffConfig::default(), &lines)
        )
    };
    diff.chars()
        .map(|symbol| if matches!(symbol, '\n' | '\t') { symbol } else { printable(symbol) })
        .collect()
}

use std::collections::HashSet;
use std::path::PathBuf;

use super::console::{Console, print_document, tell};
use super::help::Introduced;
use super::load::{WrongAnswer, load, too_many};
use super::output::{self, Outputs};
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, files};
use crate::driver::convert;
use crate::engine::solve::{Outcome, names};
use crate::language::convert::messages::Unconvertible;
use crate::language::convert::{Converted, Target, TextLayout};
use crate::language::options::Options;

const EXAMPLES: &[&str] = &["convert a.maze --to c", "convert a.maze --to text --header -o a.in"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["to", "output", "out-dir", "header", "puzzle"]))]
pub struct Args {
    /// The puzzle file, in any notation
    file: PathBuf,

    /// The notation to write
    #[arg(long, value_name = "FORMAT", value_parser = super::choices::target())]
    to: Target,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write each puzzle to a file of its own here, as STEM-PUZZLE.in for text
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,

    /// For text: wall and floor, then start and goal if they are to be marked [default: #.SG]
    #[arg(long, value_parser = symbols, allow_hyphen_values = true)]
    symbols: Option<Symbols>,

    /// For text: what stands between cells; a blank, \t, a comma or a semicolon
    #[arg(long, value_name = "TEXT")]
    separator: Option<String>,

    /// For text: begin with a line that gives the rows and the columns
    #[arg(long)]
    header: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// Wall, floor and the marks.
type Symbols = (char, char, Option<[char; 2]>);

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    if args.to != Target::Text && (args.symbols.is_some() || args.separator.is_some() || args.header) {
        return Err(Failure::usage("`--symbols`, `--separator` and `--header` are only for `--to text`"));
    }
    let options = Options { allow_no_ends: true, ..args.puzzle.options()? };
    let outcomes = load(&args.file, &options, WrongAnswer::IsWarning, console).told()?;
    let outputs = Outputs::sparing([&args.file].into_iter().chain(&args.puzzle.files()));
    let mut told = HashSet::new();
    let mut text_of = |outcomes: &[Outcome]| {
        let converted = args.convert(outcomes, &options)?;
        let warnings = converted.warnings.iter().map(|warning| console.warning(&warning.to_string()));
        for warning in warnings.filter(|warning| told.insert(warning.clone())) {
            tell(&warning);
        }
        Ok::<_, Failure>(converted.text)
    };
    let Some(folder) = &args.out_dir else {
        let text = text_of(&outcomes)?;
        return match args.output.as_ref().filter(|output| !files::is_standard_stream(output)) {
            Some(output) => outputs.write_bytes(output, text),
            None => print_document(&text),
        };
    };
    let texts = outcomes.chunks(1).map(text_of).collect::<Result<Vec<_>, _>>()?;
    let name = |name: Option<String>| files::named_after(&args.file, &[name.as_deref()], args.to.extension());
    let paths: Vec<_> = names(&outcomes).map(|it| folder.join(name(it))).collect();
    outputs.check_all(paths.iter().map(|path| (&*args.file, &**path)))?;
    output::create_folder(folder)?;
    for (path, text) in paths.iter().zip(texts) {
        outputs.write_bytes(path, text)?;
    }
    Ok(())
}

impl Args {
    fn convert(&self, outcomes: &[Outcome], options: &Options) -> Result<Converted, Failure> {
        let usual = TextLayout::default();
        let (wall, floor, marks) = self.symbols.unwrap_or((usual.wall, usual.floor, usual.marks));
        let separator = self.separator.as_ref().map_or(usual.separator, |it| it.replace("\\t", "\t"));
        let layout = TextLayout { wall, floor, marks, separator, header: self.header };
        convert(outcomes, self.to, &layout, options.has_with_file()).map_err(|cause| match cause {
            Unconvertible::NotOne(_) if self.to == Target::Text => {
                too_many(outcomes, ", or use `--layout` or `--out-dir`")
            }
            Unconvertible::NotOne(_) => too_many(outcomes, ", or use `--out-dir`"),
            Unconvertible::LargeLevel(..)
            | Unconvertible::Unsolved(_)
            | Unconvertible::Misfit { .. }
            | Unconvertible::Changed { .. }
            | Unconvertible::Unreadable(_) => {
                Failure { status: Status::Faulty, message: Some(cause.to_string()) }
            }
            _ => Failure::usage(cause),
        })
    }
}

fn symbols(written: &str) -> Result<Symbols, &'static str> {
    match written.chars().collect::<Vec<_>>()[..] {
        [wall, floor] => Ok((wall, floor, None)),
        [wall, floor, start, goal] => Ok((wall, floor, Some([start, goal]))),
        _ => Err("give two symbols or four, as in 10 or #.SG"),
    }
}

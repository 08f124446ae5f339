use std::path::PathBuf;

use super::console::{Console, print, tell};
use super::load::{WrongAnswer, load, only};
use super::puzzle_args::PuzzleArgs;
use super::{Failure, files, output};
use crate::convert::{Target, TextLayout, convert, write_maze};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle file, in any notation
    file: PathBuf,

    /// The notation to write
    #[arg(long, value_name = "FORMAT", value_parser = super::choices::target())]
    to: Target,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// For text: wall and floor, then start and goal if they are to be marked [default: #.SG]
    #[arg(long, value_parser = symbols, allow_hyphen_values = true)]
    symbols: Option<Symbols>,

    /// For text: what stands between cells; a blank, \t, a comma or a semicolon
    #[arg(long, value_name = "TEXT", value_parser = separator)]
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
    let (wall, floor, marks) = args.symbols.unwrap_or(('#', '.', Some(['S', 'G'])));
    let layout = TextLayout {
        wall,
        floor,
        marks,
        separator: args.separator.clone().unwrap_or_default(),
        header: args.header,
    };
    let outcomes = load(&args.file, &args.puzzle.options()?, WrongAnswer::IsWarning, console).told()?;
    let converted = if args.to == Target::Maze {
        write_maze(&outcomes)
    } else {
        convert(only(&outcomes, "")?, args.to, &layout)
    };
    converted.warnings.iter().for_each(|warning| tell(&console.warning(&warning.to_string())));
    match args.output.as_ref().filter(|output| !files::is_standard_stream(output)) {
        Some(output) => output::write(output, |out| out.write_all(converted.text.as_bytes())),
        None => print(converted.text),
    }
}

fn symbols(written: &str) -> Result<Symbols, &'static str> {
    match written.chars().collect::<Vec<_>>()[..] {
        _ if written.contains(char::is_control) => Err("a symbol cannot be a control character"),
        [wall, ref others @ ..] if others.contains(&wall) => Err("the wall needs a symbol of its own"),
        [wall, floor] => Ok((wall, floor, None)),
        [wall, floor, start, goal] => Ok((wall, floor, Some([start, goal]))),
        _ => Err("give two symbols or four, as in 10 or #.SG"),
    }
}

/// Only what can be read back.
fn separator(written: &str) -> Result<String, &'static str> {
    let separator = written.replace("\\t", "\t");
    let is_readable = matches!(separator.as_str(), "" | " " | "\t")
        || matches!(separator.trim_matches(' '), "," | ";" | "，");
    is_readable.then_some(separator).ok_or("use one blank, \\t, a comma or a semicolon")
}

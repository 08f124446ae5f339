use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::console::{self, Console};
use super::load::{WrongAnswer, load};
use super::puzzle_args::PuzzleArgs;
use crate::diagnostic::printable;
use crate::render::{RenderError, text};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle file
    file: PathBuf,

    /// What to print [default: route for a grid, map for a walk]
    #[arg(long, value_name = "FORM")]
    print: Option<Form>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    /// The cells of the shortest route, one (row, column) a line
    Route,
    /// The shortest route as moves, such as DDRR
    Moves,
    /// The length of the shortest route
    Steps,
    /// What the cheapest route costs
    Cost,
    /// The walls as `*`
    Map,
    /// Each cell's distance from the start, or -1
    Distances,
    /// One object a puzzle, one a line
    Json,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let outcomes = load(&args.file, &args.puzzle.options(), WrongAnswer::IsError, console).told()?;
    let mut out = console::stdout();
    for outcome in &outcomes {
        let form = args.print.unwrap_or(if outcome.puzzle.rebuilt { Form::Map } else { Form::Route });
        if let Some(name) = outcome.puzzle.name.as_ref().filter(|_| outcomes.len() > 1 && form != Form::Json)
        {
            writeln!(out, "{}:", name.chars().map(printable).collect::<String>())?;
        }
        match form {
            Form::Route => text::route(outcome, &mut out),
            Form::Moves => text::moves(outcome, &mut out),
            Form::Steps => text::steps(outcome, &mut out),
            Form::Cost => text::cost(outcome, &mut out),
            Form::Map => text::map(outcome, &mut out),
            Form::Distances => {
                text::distances(outcome.distances().map_err(RenderError::from)?, outcome.grid(), &mut out)
            }
            Form::Json => text::json(outcome, &mut out),
        }?;
    }
    Ok(out.flush()?)
}

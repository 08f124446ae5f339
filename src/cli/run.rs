use std::io::Write;
use std::path::PathBuf;

use super::Failure;
use super::choices::named;
use super::console::{self, Console};
use super::load::{WrongAnswer, load};
use super::puzzle_args::PuzzleArgs;
use crate::diagnostic::printable;
use crate::maze::Strategy;
use crate::render::{RenderError, text};
use crate::solve::{Halt, Outcome, Trace};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle file
    file: PathBuf,

    /// What to print [default: route for a grid, map for a walk]
    #[arg(long, value_name = "FORM")]
    print: Option<Form>,

    /// Print the route that this search finds, in place of the answer
    #[arg(long, value_name = "NAME", value_parser = named::<Strategy>())]
    search: Option<Strategy>,

    /// Stop that search after this many cells
    #[arg(long, value_name = "N")]
    expanded: Option<usize>,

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
    /// The cells that a search expands, one (row, column) a line
    Trace,
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let outcomes = load(&args.file, &args.puzzle.options()?, WrongAnswer::IsError, console).told()?;
    let mut out = console::stdout();
    for outcome in &outcomes {
        let (grid, trace) = (outcome.grid(), args.trace(outcome)?);
        let route = || trace.as_ref().map_or_else(|| outcome.route(), Trace::route);
        let form = args.print.unwrap_or(if outcome.puzzle.rebuilt && trace.is_none() {
            Form::Map
        } else {
            Form::Route
        });
        if let Some(name) = outcome.puzzle.name.as_ref().filter(|_| outcomes.len() > 1 && form != Form::Json)
        {
            writeln!(out, "{}:", name.chars().map(printable).collect::<String>())?;
        }
        match form {
            Form::Route => text::route(route(), grid, &mut out),
            Form::Moves => text::moves(route(), grid, &mut out),
            Form::Steps => text::steps(route(), &mut out),
            Form::Cost => text::cost(route(), grid, &mut out),
            Form::Trace => text::cells(trace.iter().flat_map(Trace::cells), grid, &mut out),
            Form::Map => text::map(outcome, &mut out),
            Form::Distances => {
                text::distances(outcome.distances().map_err(RenderError::from)?, grid, &mut out)
            }
            Form::Json => text::json(outcome, trace.as_ref(), &mut out),
        }?;
    }
    Ok(out.flush()?)
}

impl Args {
    fn trace(&self, outcome: &Outcome) -> Result<Option<Trace>, RenderError> {
        let is_implied = self.expanded.is_some() || self.print == Some(Form::Trace);
        let strategy = self.search.or(is_implied.then(|| Strategy::usual(&outcome.grid().rules)));
        let halt = Halt { expanded: self.expanded, cost: None };
        Ok(strategy.map(|strategy| Trace::of(outcome.grid(), strategy, halt, &outcome.budget)).transpose()?)
    }
}

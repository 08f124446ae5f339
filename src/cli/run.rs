use std::io::Write;
use std::path::{Path, PathBuf};

use super::choices::named;
use super::console::{self, Console, tell};
use super::load::{WrongAnswer, load};
use super::output::Outputs;
use super::progress::while_searching;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, answers, choices, files, output};
use crate::Measure;
use crate::diagnostic::printable;
use crate::puzzle::Strategy;
use crate::render::{RenderError, text};
use crate::solve::{Halt, Outcome, Trace};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle file; or several, with --out-dir
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Write each file's answers here, as STEM.out
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    /// What to print [default: route for a grid, map for a walk]
    #[arg(long, value_name = "FORM", value_parser = choices::print_form())]
    print: Option<PrintForm>,

    /// Add the walls and the route's cells to `--print json`
    #[arg(long, requires = "print")]
    with_grid: bool,
    /// Print the route that this search finds, in place of the answer
    #[arg(long, value_name = "NAME", value_parser = named::<Strategy>())]
    search: Option<Strategy>,

    /// Stop that search after this many cells
    #[arg(long, value_name = "N")]
    expanded: Option<usize>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy)]
pub enum PrintForm {
    Route,
    Moves,
    Map,
    Distances,
    Json,
    Walk,
    Trace,
    Stats,
    Measure(&'static Measure),
}

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let options = args.puzzle.options()?;
    let solve = |file| load(file, &options, WrongAnswer::IsError, console).told();
    let folder = match (&args.out_dir, &args.files[..]) {
        (Some(folder), _) => folder,
        (None, [file]) => return write_answers(&solve(file)?, args, &mut console::stdout()),
        (None, _) => {
            return Err(Failure::usage("`run` prints the answers of one file; use `--out-dir` for several"));
        }
    };
    let paths: Vec<_> =
        args.files.iter().map(|file| folder.join(files::named_after(file, &[], "out"))).collect();
    let pairs = || args.files.iter().zip(&paths).map(|(file, path)| (&**file, &**path));
    let outputs = Outputs::sparing(args.files.iter().chain(args.puzzle.with_file()));
    outputs.check_all(pairs())?;
    // A faulty file does not keep the others from being solved.
    let answer = |(file, path): (_, &Path)| {
        let mut answers = Vec::new();
        if let Err(failure) = solve(file).and_then(|outcomes| write_answers(&outcomes, args, &mut answers)) {
            let status = console.conclude(Err(failure));
            withdraw_earlier_answer(path, status, &outputs, console)?;
            return status.into_result();
        }
        output::create_folder(folder)?;
        outputs.write_bytes(path, answers)
    };
    pairs().map(|pair| console.conclude(answer(pair))).max().unwrap_or_default().into_result()
}

/// An earlier run's answer would pass for that of an input that is now faulty.
fn withdraw_earlier_answer(
    path: &Path,
    status: Status,
    outputs: &Outputs,
    console: Console,
) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    // A mistyped flag or file name says nothing about the input, so it must not cost the answer.
    let message = if status == Status::Faulty {
        outputs.remove(path)?;
        format!(
            "removed `{}`, which an earlier run wrote, because its input now has no answer",
            path.display()
        )
    } else {
        format!("`{}` is still that of an earlier run", path.display())
    };
    tell(&console.warning(&message));
    Ok(())
}

fn write_answers(outcomes: &[Outcome], args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    for outcome in outcomes {
        let (grid, trace) = (outcome.grid(), args.trace(outcome)?);
        let route = || trace.as_ref().map_or_else(|| outcome.route(), Trace::route);
        let form = args.print.unwrap_or(if outcome.puzzle.rebuilt && trace.is_none() {
            PrintForm::Map
        } else {
            PrintForm::Route
        });
        if let Some(name) =
            outcome.puzzle.name.as_ref().filter(|_| outcomes.len() > 1 && !matches!(form, PrintForm::Json))
        {
            writeln!(out, "{}:", name.chars().map(printable).collect::<String>())?;
        }
        match form {
            PrintForm::Route => answers::route(route(), grid, out),
            PrintForm::Moves => answers::moves(route(), grid, out),
            PrintForm::Measure(measure) => {
                writeln!(
                    out,
                    "{}",
                    while_searching(&outcome.budget, || measure.along(outcome, route))
                        .map_err(RenderError::from)?
                )
            }
            PrintForm::Trace => answers::cells(trace.iter().flat_map(Trace::cells), grid, out),
            PrintForm::Walk => {
                let walk = outcome.walk().ok_or_else(|| {
                    Failure::usage("`--print walk` needs a `walk` in the file, or `--walk`")
                })?;
                answers::cells(walk.cells(), grid, out)
            }
            PrintForm::Map => text::map(outcome, out),
            PrintForm::Distances => answers::distances(
                while_searching(&outcome.budget, || outcome.distances()).map_err(RenderError::from)?,
                grid,
                out,
            ),
            PrintForm::Stats => {
                let lines = Measure::stats(grid)
                    .map(|measure| measure.of(outcome).map(|value| format!("{} {value}\n", measure.name())));
                out.write_all(
                    while_searching(&outcome.budget, || lines.collect::<Result<String, _>>())
                        .map_err(RenderError::from)?
                        .as_bytes(),
                )
            }
            PrintForm::Json => answers::json(outcome, trace.as_ref(), args.with_grid, out),
        }?;
    }
    Ok(out.flush()?)
}

impl Args {
    fn trace(&self, outcome: &Outcome) -> Result<Option<Trace>, RenderError> {
        let is_implied = self.expanded.is_some() || matches!(self.print, Some(PrintForm::Trace));
        let strategy = self.search.or(is_implied.then(|| Strategy::usual(&outcome.grid().rules)));
        let halt = Halt { expanded: self.expanded, cost: None };
        Ok(strategy.map(|strategy| Trace::of(outcome.grid(), strategy, halt, &outcome.budget)).transpose()?)
    }
}

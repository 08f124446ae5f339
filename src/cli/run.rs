use std::io::Write;
use std::path::{Path, PathBuf};

use super::choices::{self, PrintForm, named};
use super::console::{self, Console, tell};
use super::help::Introduced;
use super::listing::{Articles, Listing};
use super::load::{Loaded, WrongAnswer, load};
use super::output::{self, Outputs};
use super::progress::while_searching;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, answers, files};
use crate::base::diagnostic::printable;
use crate::engine::measure::{Measure, Surveyor};
use crate::engine::solve::{Halt, Outcome, Trace, names};
use crate::language::host::name_of;
use crate::language::verify::messages::{FARTHEST_IS_ZERO, NAME_ONE_START};
use crate::model::puzzle::Strategy;
use crate::render::{RenderError, text};

const EXAMPLES: &[&str] = &["run a.maze", "run a.maze --print moves", "run levels --print steps"];

#[derive(clap::Args)]
#[command(introduced(EXAMPLES, &["print", "out-dir", "puzzle"]))]
pub struct Args {
    /// Puzzle files, or folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,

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

pub fn run(args: &Args, console: Console) -> Result<(), Failure> {
    let options = args.puzzle.options()?;
    let mut listing = Listing::of(&args.paths, Articles::Ignore);
    let unsearched = listing.conclude(console);
    if let Some(folder) = listing.barren.first() {
        return Err(Failure::usage(format!("there is no `.maze` file to solve in `{}`", folder.display())));
    }
    let load = |file: &Path| {
        Some(load(file, &options, WrongAnswer::IsError, console))
            .filter(|it| !it.is_bystander(file, &args.paths))
    };
    let status = match &args.out_dir {
        Some(folder) => write_into(folder, &listing.files, load, args, console)?,
        None => print_all(&listing.files, load, args, console)?,
    };
    status.max(unsearched).into_result()
}

/// A faulty file does not keep the others from being solved.
fn print_all(
    files: &[PathBuf],
    load: impl Fn(&Path) -> Option<Loaded>,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let is_alone = files.len() == 1 && args.paths == files;
    let mut status = Status::Fine;
    let mut puzzles = files.iter().filter_map(|file| Some((file, load(file)?))).peekable();
    if puzzles.peek().is_none() && !files.is_empty() {
        return Err(Failure::usage(
            "there is nothing to solve, since these files only hold what others `use`",
        ));
    }
    for (file, loaded) in puzzles {
        let name = (!is_alone).then(|| name_of(file));
        match answer_file(loaded, name.as_deref(), args, console, &mut console::stdout()) {
            Err(failure) if is_alone || failure.status == Status::Fine => return Err(failure),
            answered => status = status.max(console.conclude(answered)),
        }
    }
    Ok(status)
}

fn write_into(
    folder: &Path,
    files: &[PathBuf],
    load: impl Fn(&Path) -> Option<Loaded>,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let paths: Vec<_> = files.iter().map(|file| folder.join(files::named_after(file, &[], "out"))).collect();
    let spare_inputs = || {
        let outputs = Outputs::sparing(files.iter().chain(&args.puzzle.files()));
        outputs.check_all(files.iter().zip(&paths).map(|(file, path)| (&**file, &**path)))?;
        Ok::<_, Failure>(outputs)
    };
    spare_inputs()?;
    let (mut status, mut answered) = (Status::Fine, Vec::new());
    for (file, path) in files.iter().zip(&paths) {
        let Some(loaded) = load(file) else { continue };
        let mut answers = Vec::new();
        match answer_file(loaded, None, args, console, &mut answers) {
            Ok(()) => answered.push((path, answers)),
            Err(failure) => {
                status = status.max(console.conclude(Err(failure)));
                if path.is_file() {
                    let (path, file) = (path.display(), file.display());
                    tell(&console.warning(&format!(
                        "`{path}` is stale: it is left from an earlier run, and `{file}` now has no answer"
                    )));
                }
            }
        }
    }
    // Only now is it known which files the inputs use.
    let outputs = spare_inputs()?;
    for (path, answers) in answered {
        let written = output::create_folder(folder).and_then(|()| outputs.write_bytes(path, answers));
        status = status.max(console.conclude(written));
    }
    Ok(status)
}

/// A puzzle that gives up keeps its place among the answers, so that none passes for another's.
fn answer_file(
    Loaded { messages, outcomes, partly_solved, .. }: Loaded,
    file: Option<&str>,
    args: &Args,
    console: Console,
    out: &mut impl Write,
) -> Result<(), Failure> {
    tell(&messages);
    let (outcomes, mut status) = match outcomes {
        Err(failure) if partly_solved.is_empty() => return Err(failure),
        Err(failure) => (partly_solved, failure.status),
        Ok(outcomes) => (outcomes, Status::Fine),
    };
    if let Some(PrintForm::Measure(measure)) = args.print
        && outcomes.iter().any(|outcome| measure.is_always_zero(outcome.problem()))
    {
        tell(&console.warning(&format!("{FARTHEST_IS_ZERO}; {NAME_ONE_START}, or pass `--start R,C`")));
    }
    let is_json = matches!(args.print, Some(PrintForm::Json));
    if let Some(file) = file.filter(|_| !is_json) {
        writeln!(out, "{}:", file.chars().map(printable).collect::<String>())?;
    }
    if let [outcome] = &outcomes[..] {
        write_answer(outcome, file, args, out)?;
        return Ok(out.flush()?);
    }
    for (outcome, name) in outcomes.iter().zip(names(&outcomes)) {
        if let Some(name) = outcome.puzzle.name.as_ref().filter(|_| !is_json) {
            writeln!(out, "{}:", name.chars().map(printable).collect::<String>())?;
        }
        let has_given_up = status == Status::Faulty && outcome.search().is_err();
        let written = if has_given_up {
            Err(Failure::reported(status))
        } else {
            write_answer(outcome, file, args, out)
        };
        match written {
            Err(failure) if failure.status == Status::Faulty => {
                status = console.conclude(Err(failure.about(format!("puzzle {}", name.unwrap_or_default()))));
                if is_json {
                    answers::json_of_none(outcome, file, out)
                } else {
                    out.write_all(answers::GAVE_UP)
                }?;
            }
            written => written?,
        }
    }
    out.flush()?;
    status.into_result()
}

fn write_answer(
    outcome: &Outcome,
    file: Option<&str>,
    args: &Args,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (problem, trace) = (outcome.problem(), args.trace(outcome)?);
    let route = || trace.as_ref().map_or_else(|| outcome.route(), Trace::route);
    let usual = if outcome.puzzle.rebuilt && trace.is_none() { PrintForm::Map } else { PrintForm::Route };
    match args.print.clone().unwrap_or(usual) {
        PrintForm::Route => answers::route(route(), problem, out),
        PrintForm::Moves => answers::moves(route(), problem, out),
        PrintForm::Lurd => {
            if route().is_some_and(|route| !route.steps().iter().all(|step| step.is_straight())) {
                return Err(Failure::usage("LURD has only the four straight moves; use `--print moves`"));
            }
            answers::lurd(route(), problem, out)
        }
        PrintForm::Measure(measure) => {
            let value = while_searching(&outcome.budget, || measure.along(outcome, route));
            writeln!(out, "{}", value.map_err(RenderError::from)?)
        }
        PrintForm::OwnMeasure(name) => {
            let value = while_searching(&outcome.budget, || Surveyor::measure(outcome, &name));
            let own = outcome.puzzle.survey.iter().flat_map(|it| &it.measures).map(|it| it.name.as_str());
            let unknown = || Failure::usage(choices::unknown_form(&name, &own.collect::<Vec<_>>()));
            writeln!(out, "{}", value.map_err(RenderError::from)?.ok_or_else(unknown)?)
        }
        PrintForm::Trace => answers::cells(trace.iter().flat_map(Trace::cells), problem, out),
        PrintForm::Walk => {
            let walk = outcome
                .walk()
                .ok_or_else(|| Failure::usage("`--print walk` needs a `walk` in the file, or `--walk`"))?;
            answers::cells(walk.cells(), problem, out)
        }
        PrintForm::Map => text::map(outcome, out),
        PrintForm::Distances => {
            let distances = while_searching(&outcome.budget, || outcome.distances());
            answers::distances(distances.map_err(RenderError::from)?, problem, out)
        }
        PrintForm::Stats => {
            let lines = Measure::stats(problem)
                .map(|measure| measure.of(outcome).map(|value| format!("{} {value}\n", measure.name())));
            let lines = while_searching(&outcome.budget, || lines.collect::<Result<String, _>>());
            out.write_all(lines.map_err(RenderError::from)?.as_bytes())
        }
        PrintForm::Json => answers::json(outcome, file, trace.as_ref(), args.with_grid, out),
    }?;
    Ok(())
}

impl Args {
    fn trace(&self, outcome: &Outcome) -> Result<Option<Trace>, RenderError> {
        let is_implied = self.expanded.is_some() || matches!(self.print, Some(PrintForm::Trace));
        let strategy = self.search.or(is_implied.then(|| Strategy::usual(&outcome.problem().rules)));
        let halt = Halt { expanded: self.expanded, cost: None };
        Ok(strategy
            .map(|strategy| Trace::of(outcome.problem(), strategy, halt, &outcome.budget))
            .transpose()?)
    }
}

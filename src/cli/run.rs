use std::io::Write;
use std::path::{Path, PathBuf};

use super::choices::{self, PrintForm, named};
use super::console::{self, Console, tell};
use super::help::Introduced;
use super::listing::{Articles, Listing};
use super::load::{Loaded, WrongAnswer, batches, load_all};
use super::output::{self, Outputs};
use super::progress::while_searching;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, answers, files};
use crate::base::diagnostic::printable;
use crate::base::parallel;
use crate::engine::measure::{Measure, Surveyor};
use crate::engine::solve::{Halt, Outcome, Trace, names};
use crate::language::host::name_of;
use crate::language::options::Options;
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
    let mut options = args.puzzle.options()?;
    if let Some(PrintForm::Measure(measure)) = args.print {
        options.only_measure = Some(measure);
    }
    let mut listing = Listing::of(&args.paths, Articles::Ignore);
    let unsearched = listing.conclude(console);
    if let Some(folder) = listing.barren.first() {
        return Err(Failure::usage(format!("there is no `.maze` file to solve in `{}`", folder.display())));
    }
    let solved = batches(&listing.files).flat_map(|files| solve(files, &options, args, console));
    let status = match &args.out_dir {
        Some(folder) => write_into(folder, &listing.files, solved, args, console)?,
        None => print_all(&listing.files, solved, args, console)?,
    };
    status.max(unsearched).into_result()
}

/// A file whose searches are done.
struct Solved<'a> {
    file: &'a Path,
    loaded: Loaded,
    /// For each puzzle, what is to be printed if that is a measure.
    measures: Vec<Option<Result<String, Failure>>>,
}

/// Searches on all cores.
fn solve<'a>(files: &'a [PathBuf], options: &Options, args: &Args, console: Console) -> Vec<Solved<'a>> {
    let loaded = files.iter().zip(load_all(files, options, WrongAnswer::IsError, console));
    let loaded: Vec<_> = loaded.filter(|(file, loaded)| !loaded.is_bystander(file, &args.paths)).collect();
    let measure =
        |(_, loaded): &(_, Loaded)| parallel::map(loaded.solved(), |outcome| args.measured(outcome));
    let measures = while_searching(&options.budget, || parallel::map(&loaded, measure));
    loaded
        .into_iter()
        .zip(measures)
        .map(|((file, loaded), measures)| Solved { file, loaded, measures })
        .collect()
}

/// A faulty file does not keep the others from being solved.
fn print_all<'a>(
    files: &[PathBuf],
    solved: impl Iterator<Item = Solved<'a>>,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let is_alone = files.len() == 1 && args.paths == files;
    let mut status = Status::Fine;
    let mut puzzles = solved.peekable();
    if puzzles.peek().is_none() && !files.is_empty() {
        return Err(Failure::usage(
            "there is nothing to solve, since these files only hold what others `use`",
        ));
    }
    for solved in puzzles {
        let name = (!is_alone).then(|| name_of(solved.file));
        match answer_file(solved, name.as_deref(), args, console, &mut console::stdout()) {
            Err(failure) if is_alone || failure.status == Status::Fine => return Err(failure),
            answered => status = status.max(console.conclude(answered)),
        }
    }
    Ok(status)
}

fn write_into<'a>(
    folder: &Path,
    files: &[PathBuf],
    solved: impl Iterator<Item = Solved<'a>>,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let path_for = |file: &Path| folder.join(files::named_after(file, &[], "out"));
    let paths: Vec<_> = files.iter().map(|file| path_for(file)).collect();
    let spare_inputs = || {
        let outputs = Outputs::sparing(files.iter().chain(&args.puzzle.files()));
        outputs.check_all(files.iter().zip(&paths).map(|(file, path)| (&**file, &**path)))?;
        Ok::<_, Failure>(outputs)
    };
    spare_inputs()?;
    let (mut status, mut answered) = (Status::Fine, Vec::new());
    for solved in solved {
        let (file, path, mut answers) = (solved.file, path_for(solved.file), Vec::new());
        match answer_file(solved, None, args, console, &mut answers) {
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
        let written = output::create_folder(folder).and_then(|()| outputs.write_bytes(&path, answers));
        status = status.max(console.conclude(written));
    }
    Ok(status)
}

/// A puzzle that gives up keeps its place among the answers, so that none passes for another's.
fn answer_file(
    Solved { loaded, mut measures, .. }: Solved,
    file: Option<&str>,
    args: &Args,
    console: Console,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Loaded { messages, outcomes, partly_solved, .. } = loaded;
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
        write_answer(outcome, measures.pop().flatten(), file, args, out)?;
        return Ok(out.flush()?);
    }
    for ((outcome, name), measured) in outcomes.iter().zip(names(&outcomes)).zip(measures) {
        if let Some(name) = outcome.puzzle.name.as_ref().filter(|_| !is_json) {
            writeln!(out, "{}:", name.chars().map(printable).collect::<String>())?;
        }
        let has_given_up = status == Status::Faulty && outcome.least_cost().is_err();
        let written = if has_given_up {
            Err(Failure::reported(status))
        } else {
            write_answer(outcome, measured, file, args, out)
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
    measured: Option<Result<String, Failure>>,
    file: Option<&str>,
    args: &Args,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if let Some(measured) = measured {
        return Ok(out.write_all(measured?.as_bytes())?);
    }
    let problem = outcome.problem();
    if !problem.has_walker() && !matches!(args.print, None | Some(PrintForm::Moves | PrintForm::Json)) {
        return Err(Failure::usage(
            "that follows a walker, and under `play` there is none; use `--print moves`",
        ));
    }
    let trace = args.trace(outcome)?;
    let route = || trace.as_ref().map_or_else(|| outcome.route(), Trace::route);
    let usual = if outcome.puzzle.rebuilt && trace.is_none() {
        PrintForm::Map
    } else if problem.has_walker() {
        PrintForm::Route
    } else {
        PrintForm::Moves
    };
    match args.print.clone().unwrap_or(usual) {
        PrintForm::Route => answers::route(route(), problem, out),
        PrintForm::Moves => answers::moves(route(), problem, out),
        PrintForm::Lurd => {
            if route().is_some_and(|route| !route.steps().iter().all(|step| step.is_straight())) {
                return Err(Failure::usage("LURD has only the four straight moves; use `--print moves`"));
            }
            answers::lurd(route(), problem, out)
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
        // These were worked out beforehand, and are written above.
        PrintForm::Measure(_) | PrintForm::OwnMeasure(_) | PrintForm::Stats => Ok(()),
        PrintForm::Json => answers::json(outcome, file, trace.as_ref(), args.with_grid, out),
    }?;
    Ok(())
}

fn own_measure(name: &str, outcome: &Outcome) -> Result<String, Failure> {
    let value = Surveyor::measure(outcome, name).map_err(RenderError::from)?;
    let own = outcome.puzzle.survey.iter().flat_map(|it| &it.measures).map(|it| it.name.as_str());
    let unknown = || Failure::usage(choices::unknown_form(name, &own.collect::<Vec<_>>()));
    Ok(format!("{}\n", value.ok_or_else(unknown)?))
}

fn stats(outcome: &Outcome) -> Result<String, RenderError> {
    let line = |measure: &Measure| Ok(format!("{} {}\n", measure.name(), measure.of(outcome)?));
    Measure::stats(outcome.problem()).map(line).collect()
}

impl Args {
    /// Returns `None` unless measures are to be printed.
    fn measured(&self, outcome: &Outcome) -> Option<Result<String, Failure>> {
        Some(match self.print.as_ref()? {
            PrintForm::Measure(measure) => self.measure(measure, outcome).map_err(Failure::from),
            PrintForm::OwnMeasure(name) => own_measure(name, outcome),
            PrintForm::Stats => stats(outcome).map_err(Failure::from),
            _ => return None,
        })
    }

    fn measure(&self, measure: &Measure, outcome: &Outcome) -> Result<String, RenderError> {
        let value = match self.trace(outcome)? {
            Some(trace) => measure.along(outcome, || trace.route()),
            None => measure.of(outcome),
        };
        Ok(format!("{}\n", value?))
    }

    fn trace(&self, outcome: &Outcome) -> Result<Option<Trace>, RenderError> {
        let is_implied = self.expanded.is_some() || matches!(self.print, Some(PrintForm::Trace));
        let strategy = self.search.or(is_implied.then(|| Strategy::usual(&outcome.problem().rules)));
        let halt = Halt { expanded: self.expanded, cost: None };
        Ok(strategy
            .map(|strategy| Trace::of(outcome.problem(), strategy, halt, &outcome.budget))
            .transpose()?)
    }
}

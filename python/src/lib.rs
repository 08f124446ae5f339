//! The compiled half of the Python package. `mazec/_mazec.pyi` declares its types.

mod errors;
mod maze;
mod walker;
mod work;

use std::ffi::OsString;
use std::path::PathBuf;

use mazec::{Options, Position, Recipe};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use self::errors::{Blocked, Error, raised};
use self::maze::Maze;
use self::work::interruptibly;

fn position(place: &[usize]) -> PyResult<Position> {
    match *place {
        [row, col] => Ok(Position::new(row, col)),
        [level, row, col] => {
            let mut position = Position::new(row, col);
            position.level = Some(level);
            Ok(position)
        }
        _ => Err(PyValueError::new_err("a place is (row, column), or (level, row, column)")),
    }
}

fn place(py: Python<'_>, position: Position) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, Vec::from_iter(position.level.into_iter().chain([position.row, position.col])))
}

/// One of the words that an argument can be.
fn word<T: std::str::FromStr>(argument: &str, written: &str) -> PyResult<T> {
    written.parse().map_err(|_| PyValueError::new_err(format!("unknown {argument} {written:?}")))
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python function")]
fn compile(
    py: Python<'_>,
    file: Vec<u8>,
    path: Option<PathBuf>,
    puzzle: Option<String>,
    start: Option<Vec<usize>>,
    goal: Option<Vec<usize>>,
    statements: Option<&str>,
    sets: Vec<String>,
    allow_unsolvable: bool,
    max_states: Option<usize>,
) -> PyResult<Vec<Maze>> {
    let mut options = Options::default();
    (options.puzzle, options.allow_unsolvable) = (puzzle, allow_unsolvable);
    options.start = start.as_deref().map(position).transpose()?;
    options.goals.extend(goal.as_deref().map(position).transpose()?);
    options.budget.states = max_states.unwrap_or(options.budget.states);
    if let Some(path) = path {
        options.set_path(path);
    }
    if let Some(statements) = statements {
        options.set_with_file("statements", statements);
    }
    for set in sets {
        options.use_set(&set);
    }
    let cancel = options.budget.cancel.clone();
    let inspection = interruptibly(py, &cancel, move || mazec::inspect_file(&file, &options))?;
    match inspection.error {
        Some(error) => Err(raised(error)),
        None => Ok(inspection.mazes.into_iter().map(|maze| Maze::new(maze, cancel.clone())).collect()),
    }
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python function")]
fn generate(
    py: Python<'_>,
    size: (usize, usize),
    seed: u64,
    board: &str,
    algorithm: &str,
    thin: bool,
    levels: Option<usize>,
    percentages: (u8, u8, u8),
    min_steps: usize,
    openings: bool,
) -> PyResult<String> {
    let mut recipe = Recipe::default();
    (recipe.size, recipe.seed, recipe.levels) = (Some(size), seed, levels);
    (recipe.board, recipe.algorithm) = (word("board", board)?, word("algorithm", algorithm)?);
    (recipe.loops, recipe.weave, recipe.walls) = percentages;
    (recipe.thin, recipe.min_steps, recipe.openings) = (thin, min_steps, openings);
    interruptibly(py, &Default::default(), move || mazec::generate(&recipe))?.map_err(raised)
}

/// Runs the `mazec` command, and returns its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| mazec::cli::run(&arguments))
}

#[pymodule]
fn _mazec(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("Error", module.py().get_type::<Error>())?;
    module.add("Blocked", module.py().get_type::<Blocked>())?;
    module.add_class::<Maze>()?;
    module.add_class::<walker::Walker>()?;
    module.add_function(wrap_pyfunction!(compile, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}

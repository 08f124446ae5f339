//! `mazec.Maze`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use atomic_write_file::AtomicWriteFile;
use mazec::{Format, Measure, PictureOptions, Position, Target};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyTuple};

use crate::errors::raised;
use crate::walker::Walker;
use crate::work::interruptibly;
use crate::{place, position, word};

/// A notebook gets pixels for a larger maze, since its SVG would slow the browser down.
const MOST_CELLS_AS_SVG: usize = 10_000;

/// One puzzle with its answer.
#[pyclass(frozen, module = "mazec")]
pub struct Maze {
    maze: mazec::Maze,
    cancel: Arc<AtomicBool>,
}

impl Maze {
    pub fn new(maze: mazec::Maze, cancel: Arc<AtomicBool>) -> Self {
        Self { maze, cancel }
    }

    /// For anything that may search or draw.
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&mazec::Maze) -> Result<T, mazec::Error> + Send + 'static,
    ) -> PyResult<T> {
        let maze = self.maze.clone();
        interruptibly(py, &self.cancel, move || question(&maze))?.map_err(raised)
    }

    fn is_small(&self) -> bool {
        self.maze.rows() * self.maze.cols() * self.maze.levels().unwrap_or(1) <= MOST_CELLS_AS_SVG
    }
}

fn places(
    py: Python<'_>,
    positions: impl IntoIterator<Item = Position>,
) -> PyResult<Vec<Bound<'_, PyTuple>>> {
    positions.into_iter().map(|position| place(py, position)).collect()
}

/// A cost is an `int` if it is whole.
pub fn number(py: Python<'_>, cost: mazec::Cost) -> PyResult<Bound<'_, PyAny>> {
    if cost.to_f64().fract() == 0.0 {
        cost.rounded_down().into_bound_py_any(py)
    } else {
        cost.to_f64().into_bound_py_any(py)
    }
}

/// Keywords as the lines of a `style` block.
fn style_lines(settings: &Bound<'_, PyDict>) -> String {
    let line = |(name, value): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
        let value =
            value.extract::<Vec<String>>().map_or_else(|_| value.to_string(), |words| words.join(" "));
        format!("{} = {value}\n", name.to_string().replace('_', "-"))
    };
    let is_given =
        |(_, value): &(_, Bound<'_, PyAny>)| !value.is_none() && !value.is_empty().unwrap_or(false);
    settings.iter().filter(is_given).map(line).collect()
}

#[pymethods]
impl Maze {
    /// Its name in a file of several puzzles.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.maze.name()
    }

    #[getter]
    fn title(&self) -> Option<&str> {
        self.maze.title()
    }

    #[getter]
    fn rows(&self) -> usize {
        self.maze.rows()
    }

    #[getter]
    fn cols(&self) -> usize {
        self.maze.cols()
    }

    /// Where the answer begins.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        place(py, self.maze.start())
    }

    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        places(py, self.maze.goals())
    }

    /// The number of moves in the answer, or None if there is no route.
    #[getter]
    fn steps(&self) -> Option<usize> {
        self.maze.steps()
    }

    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.maze.cost().map(|cost| number(py, cost)).transpose()
    }

    /// The answer as a move log.
    #[getter]
    fn moves(&self) -> Option<String> {
        self.maze.moves()
    }

    /// The answer's moves one by one, as a walker takes them.
    #[getter]
    fn route_moves(&self) -> Option<Vec<String>> {
        Some(self.maze.route_moves()?.iter().map(ToString::to_string).collect())
    }

    /// The answer's cells, with both ends. It is None if there is no route, or no walker.
    #[getter]
    fn route<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyTuple>>>> {
        self.maze.route().map(|route| places(py, route)).transpose()
    }

    /// Rows of True for wall. A thin wall has a place there just as a room does.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.maze.walls())
    }

    /// The puzzle as a `.maze` file that stands alone.
    #[getter]
    fn source(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |maze| maze.convert(Target::Maze).map(|converted| converted.text))
    }

    /// The whole puzzle and its answer, as `convert --to level` gives them.
    fn level<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let level = self.ask(py, |maze| maze.convert(Target::Level))?;
        py.import("json")?.call_method1("loads", (level.text,))
    }

    /// A measure such as "dead-ends", or one of the puzzle's own. It is None if it needs a route, and there is none.
    fn measure<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let own = name.to_owned();
        if let Some(value) = self.ask(py, move |maze| maze.own_measure(&own))? {
            return value.into_bound_py_any(py).map(Some);
        }
        let Some(measure) = Measure::named(&name.replace('_', "-")) else {
            let known = Vec::from_iter(Measure::all().map(Measure::name)).join(", ");
            return Err(PyValueError::new_err(format!("unknown measure {name:?}; use one of {known}")));
        };
        let value = self.ask(py, |maze| maze.measure(measure))?;
        // A count of routes can have hundreds of digits.
        match value.to_string() {
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                py.get_type::<PyInt>().call1((digits,)).map(Some)
            }
            _ => value.to_f64().map(|value| value.into_bound_py_any(py)).transpose(),
        }
    }

    /// The least cost from the start to a cell, or None if no walk comes there.
    fn distance<'py>(&self, py: Python<'py>, place: Vec<usize>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let position = position(&place)?;
        self.ask(py, move |maze| maze.distance(position))?.map(|cost| number(py, cost)).transpose()
    }

    /// The bytes of a picture. The keywords are the settings of a `style` block.
    #[pyo3(signature = (format = "png", *, figure = None, **settings))]
    fn picture(
        &self,
        py: Python<'_>,
        format: &str,
        figure: Option<String>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<u8>> {
        let mut options = PictureOptions::default();
        (options.format, options.figure) = (word::<Format>("format", format)?, figure);
        options.settings = settings.map(style_lines).unwrap_or_default();
        self.ask(py, move |maze| maze.picture(&options))
    }

    /// Writes a picture, in the format that the file's name ends in.
    #[pyo3(signature = (path, *, figure = None, **settings))]
    fn save(
        &self,
        py: Python<'_>,
        path: PathBuf,
        figure: Option<String>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        let picture =
            self.picture(py, &path.extension().unwrap_or_default().to_string_lossy(), figure, settings)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&picture)?;
        Ok(file.commit()?)
    }

    /// A walker on the start.
    fn walker(&self) -> Walker {
        Walker::of(self.maze.clone())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let svg = self.is_small().then(|| self.picture(py, "svg", None, None)).transpose()?;
        Ok(svg.map(|svg| String::from_utf8_lossy(&svg).into_owned()))
    }

    fn _repr_png_(&self, py: Python<'_>) -> PyResult<Option<Vec<u8>>> {
        (!self.is_small()).then(|| self.picture(py, "png", None, None)).transpose()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |maze| maze.display(false))
    }

    fn __repr__(&self) -> String {
        let answer = self.maze.steps().map_or("no route".to_owned(), |steps| format!("steps={steps}"));
        format!("<mazec.Maze {}x{}, {answer}>", self.maze.rows(), self.maze.cols())
    }
}

//! `mazec.Walker`.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use mazec::{Move, Position};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use self_cell::self_cell;

use crate::errors::{Blocked, with_place};
use crate::maze::number;
use crate::place;

type Borrowing<'a> = mazec::Walker<'a>;

self_cell!(
    struct WithMaze {
        owner: mazec::Maze,
        #[not_covariant]
        dependent: Borrowing,
    }
);

/// The moves that any puzzle can say a reason against.
const USUAL_MOVES: [Move; 7] =
    [Move::Up, Move::Down, Move::Left, Move::Right, Move::Jump, Move::Above, Move::Below];

/// Walks a maze under its rules, one move at a time.
#[pyclass(frozen, module = "mazec")]
pub struct Walker {
    walker: Mutex<WithMaze>,
    /// A copy makes these again, since a walker cannot change the maze that it borrows.
    made: Mutex<Vec<Move>>,
}

impl Walker {
    pub fn of(maze: mazec::Maze) -> Self {
        Self { walker: WithMaze::new(maze, |maze| maze.walker()).into(), made: Mutex::default() }
    }

    fn with<T>(&self, action: impl FnOnce(&mut Borrowing) -> T) -> T {
        locked(&self.walker).with_dependent_mut(|_, walker| action(walker))
    }

    fn make(&self, next: Move) -> Result<Position, mazec::Blocked> {
        self.with(|walker| walker.step(&next).inspect(|_| locked(&self.made).push(next)))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pymethods]
impl Walker {
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        place(py, self.with(|walker| walker.position()))
    }

    /// What the moves so far have cost.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        number(py, self.with(|walker| walker.cost()))
    }

    /// The way that it faces, if it steers.
    #[getter]
    fn heading(&self) -> Option<String> {
        self.with(|walker| walker.heading()).map(|way| way.to_string())
    }

    #[getter]
    fn keys(&self) -> Vec<String> {
        self.with(|walker| walker.keys().map(str::to_owned).collect())
    }

    #[getter]
    fn counters(&self) -> BTreeMap<String, i64> {
        self.with(|walker| walker.counters().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// Each piece's name and place.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyTuple>)>> {
        let pieces: Vec<_> =
            self.with(|walker| walker.pieces().map(|(name, at)| (name.to_owned(), at)).collect());
        pieces.into_iter().map(|(name, at)| Ok((name, place(py, at)?))).collect()
    }

    /// Whether the puzzle is solved.
    #[getter]
    fn has_arrived(&self) -> bool {
        self.with(|walker| walker.has_arrived())
    }

    /// The moves that can be made now, each as a log writes it.
    fn possible_moves(&self) -> Vec<String> {
        self.with(|walker| walker.possible_moves()).iter().map(ToString::to_string).collect()
    }

    /// Makes a move, and returns where it lands. If that raises Blocked, nothing has changed.
    fn step<'py>(&self, py: Python<'py>, r#move: &str) -> PyResult<Bound<'py, PyTuple>> {
        let mut known = self.with(|walker| walker.possible_moves()).into_iter().chain(USUAL_MOVES);
        let landing = match known.find(|it| it.to_string().eq_ignore_ascii_case(r#move)) {
            Some(known) => self.make(known).map_err(|cause| cause.to_string()),
            None => Err(format!("{move:?} is not one of `possible_moves()`")),
        };
        place(py, landing.map_err(|cause| with_place(Blocked::new_err(cause), None))?)
    }

    /// Another walker in the same state.
    fn copy(&self) -> Self {
        let copy = Self::of(locked(&self.walker).borrow_owner().clone());
        let made = locked(&self.made).clone();
        for next in made {
            copy.make(next).expect("the same moves can be made again");
        }
        copy
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }
}

//! Answers what a source asks about its cells. It searches only for a question that reads a search.

use std::cell::OnceCell;

use strum::IntoEnumIterator;

use crate::base::span::Span;
use crate::engine::budget::GaveUp;
use crate::engine::solve::Outcome;
use crate::engine::space::Route;
use crate::model::board::{Cell, CellSet};
use crate::model::problem::{Load, Problem, Situation, Terrain};
use crate::model::puzzle::{Finding, OwnMeasure, Question, Survey, Total};

pub struct Surveyor<'a> {
    outcome: &'a Outcome,
    survey: &'a Survey,
    /// The puzzle's problem, bound to the survey's program.
    problem: Problem,
    /// The cells of the answer, and those of the walk.
    lines: [OnceCell<CellSet>; 2],
}

impl<'a> Surveyor<'a> {
    /// Returns `None` if the puzzle asks nothing.
    pub fn of(outcome: &'a Outcome) -> Result<Option<Self>, GaveUp> {
        let Some(survey) = outcome.puzzle.survey.as_deref() else { return Ok(None) };
        let mut problem = outcome.problem().clone();
        if problem.rules.terrain.is_none() {
            outcome.budget.fits(problem.board.geometry.cell_count() as u64)?;
            let spare = outcome.puzzle.symbols.terrain(outcome.problem()).cloned();
            problem.rules.terrain = spare.or_else(|| Some(Terrain::of_walls(&problem.board).into()));
        }
        problem.rules.program = survey.program.clone();
        problem.bind().map_err(|(fault, cell)| GaveUp::Fault(fault, cell, None))?;
        Ok(Some(Self { outcome, survey, problem, lines: Default::default() }))
    }

    /// The value of the puzzle's own measure of this name, if it has one.
    pub fn measure(outcome: &Outcome, name: &str) -> Result<Option<i128>, GaveUp> {
        let Some(measure) = outcome.puzzle.own_measure(name) else { return Ok(None) };
        Surveyor::of(outcome)?.map(|surveyor| surveyor.total(measure)).transpose()
    }

    /// The cells that meet the condition of a question.
    pub fn cells(&self, question: Span) -> Result<CellSet, GaveUp> {
        let mut cells = self.problem.board.geometry.no_cells();
        self.visit(question, |cell, _| cells.insert(cell))?;
        Ok(cells)
    }

    pub fn reads_any(&self, question: Span, findings: &[Finding]) -> bool {
        let question = self.survey.questions.get(&question);
        question.is_some_and(|question| findings.iter().any(|&it| self.survey.reads(question, it)))
    }

    fn total(&self, measure: &OwnMeasure) -> Result<i128, GaveUp> {
        let mut so_far: Option<i128> = None;
        self.visit(measure.question, |_, amount| {
            let amount = i128::from(amount);
            so_far = Some(so_far.map_or(amount, |so_far| match measure.total {
                Total::Count | Total::Sum => so_far + amount,
                Total::Least => so_far.min(amount),
                Total::Most => so_far.max(amount),
            }));
        })?;
        Ok(so_far.unwrap_or(if matches!(measure.total, Total::Count | Total::Sum) { 0 } else { -1 }))
    }

    /// Gives each cell that meets the condition, with its amount, which is 1 if none is stated.
    fn visit(&self, question: Span, mut visit: impl FnMut(Cell, i64)) -> Result<(), GaveUp> {
        let Some(question @ Question { amount, condition }) = self.survey.questions.get(&question) else {
            return Ok(());
        };
        let (board, binding) = (&self.problem.board, &self.problem.rules.binding);
        let findings: Vec<_> = Finding::iter().filter(|&it| self.survey.reads(question, it)).collect();
        let counters = binding.counters.iter().copied().chain(Finding::iter().map(|_| 0)).collect();
        let mut load = Load { counters, pieces: binding.pieces.at_start.clone(), ..Load::default() };
        let walls = self.outcome.walls();
        for cell in board.geometry.cells() {
            if cell.col == 0 {
                self.outcome.budget.allows(0)?;
            }
            if !board.is_floor(cell) && !walls.contains(board.geometry.spot(cell)) {
                continue;
            }
            for &finding in &findings {
                load.counters[binding.counters.len() + finding as usize] = self.find(finding, cell)?;
            }
            let (situation, located) =
                (Situation::at(&self.problem, &load, cell), |fault| GaveUp::Fault(fault, cell, None));
            if situation.holds(condition).map_err(located)? {
                visit(cell, situation.number(amount).map_err(located)?);
            }
        }
        Ok(())
    }

    fn find(&self, finding: Finding, cell: Cell) -> Result<i64, GaveUp> {
        let (outcome, board) = (self.outcome, &self.problem.board);
        let is_on = |line: &OnceCell<CellSet>, route: Option<&Route>| {
            let cells = line.get_or_init(|| {
                let mut cells = board.geometry.no_cells();
                for cell in route.into_iter().flat_map(Route::cells) {
                    cells.insert(cell);
                }
                cells
            });
            cells.contains(cell).into()
        };
        Ok(match finding {
            Finding::Distance => match outcome.distances()?.at(cell) {
                Some(cost) => cost.rounded_down().try_into().map_err(|_| GaveUp::CostOverflow)?,
                None => -1,
            },
            Finding::Reached => outcome.distances()?.at(cell).is_some().into(),
            Finding::Route => is_on(&self.lines[0], outcome.search()?.map(|answer| &answer.route)),
            Finding::Walked => is_on(&self.lines[1], outcome.replay().map(|replay| &replay.route)),
            Finding::Enclosed => {
                let beside =
                    board.geometry.sides(cell).filter_map(|side| board.geometry.neighbour(cell, side));
                (outcome.puzzle.rebuilt && !beside.chain([cell]).any(|it| board.is_floor(it))).into()
            }
        })
    }
}

//! The forms of `mazec run --print`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::engine::solve::{Distances, Outcome, Trace};
use crate::engine::space::{Leg, Replay, Replayer, Route};
use crate::model::board::{Cell, Spot, Step};
use crate::model::problem::Problem;
use crate::model::walk::Walk;

const NO_ROUTE: &[u8] = b"-1\n";
/// In place of the answer of one puzzle among several.
pub const GAVE_UP: &[u8] = b"?\n";

pub fn route(route: Option<&Route>, problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    match route {
        Some(route) => cells(route.cells(), problem, out),
        None => out.write_all(NO_ROUTE),
    }
}

pub fn cells(cells: impl Iterator<Item = Cell>, problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    // A route can have millions of cells, and `write!` takes several times as long.
    let (mut row, mut col) = (itoa::Buffer::new(), itoa::Buffer::new());
    cells.map(|cell| problem.board.geometry.position(cell)).try_for_each(|position| {
        if position.level.is_some() {
            return writeln!(out, "{position}");
        }
        ["(", row.format(position.row), ", ", col.format(position.col), ")\n"]
            .iter()
            .try_for_each(|part| out.write_all(part.as_bytes()))
    })
}

pub fn moves(route: Option<&Route>, problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    match route {
        Some(route) => writeln!(out, "{}", route.spelled(problem)),
        None => out.write_all(NO_ROUTE),
    }
}

/// The route's moves must all be straight.
pub fn lurd(route: Option<&Route>, problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    let Some(route) = route else { return out.write_all(NO_ROUTE) };
    let (walk, pieces) = (Walk::of_steps(route.steps().to_vec().into(), None), &problem.rules.binding.pieces);
    let mut replayer = Replayer::new(problem, route.start(), &walk);
    for (index, leg) in route.legs().enumerate() {
        replayer.go_to(index);
        let is_pushed =
            |piece: usize| pieces.list[piece].is_solid && pieces.has(&replayer.load().pieces, piece, leg.to);
        let capital = leg.step.letters().as_bytes()[0];
        out.write_all(&[if (0..pieces.list.len()).any(is_pushed) {
            capital
        } else {
            capital.to_ascii_lowercase()
        }])?;
    }
    out.write_all(b"\n")
}

pub fn distances(distances: &Distances, problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    let (geometry, has_costs, mut digits) =
        (problem.board.geometry, problem.rules.has_costs(), itoa::Buffer::new());
    for row in 0..geometry.rows {
        // An empty line parts two levels.
        let length = geometry.row_length(row);
        if length == 0 {
            writeln!(out)?;
        }
        for col in 0..length {
            match distances.at(Cell::new(row, col)) {
                Some(cost) if has_costs => out.write_all(problem.rules.spell_cost(cost).as_bytes()),
                steps => {
                    out.write_all(steps.map_or("-1", |steps| digits.format(steps.rounded_down())).as_bytes())
                }
            }?;
            out.write_all(if col + 1 == length { b"\n" } else { b" " })?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct AnswerRecord<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    name: Option<&'a str>,
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<usize>,
    rows: usize,
    cols: usize,
    /// Under `play` there is none.
    start: Option<Vec<usize>>,
    /// Where the route ends, or else the first goal.
    goal: Option<Vec<usize>>,
    steps: Option<usize>,
    moves: Option<String>,
    unique: Option<bool>,
    cost: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expanded: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<WalkRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<GridRecord>,
}

/// Every point is a row and a column of `walls`, counted from 0. A thin wall has a place there as a room does.
#[derive(Serialize)]
struct GridRecord {
    walls: Vec<Vec<u8>>,
    start: [usize; 2],
    goal: Option<[usize; 2]>,
    route: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bridges: Vec<[usize; 2]>,
}

fn grid_record(problem: &Problem, route: Option<&Route>) -> GridRecord {
    let (geometry, point) = (problem.board.geometry, |spot: Spot| [spot.row, spot.col]);
    let passage = |leg: &Leg| {
        geometry
            .side_spot(leg.from, leg.step)
            .filter(|_| geometry.neighbour(leg.from, leg.step) == Some(leg.to))
    };
    let spots = |route: &Route| {
        [geometry.spot(route.start())]
            .into_iter()
            .chain(route.legs().flat_map(|leg| passage(&leg).into_iter().chain([geometry.spot(leg.to)])))
            .map(point)
            .collect()
    };
    GridRecord {
        walls: problem.board.wall_rows(),
        start: point(geometry.spot(route.map_or(problem.start, Route::start))),
        goal: route.map(Route::end).or(problem.goals.first().copied()).map(|goal| point(geometry.spot(goal))),
        route: route.map(spots),
        bridges: problem
            .rules
            .specials()
            .iter()
            .filter(|it| problem.rules.bridge(it.cell).is_some())
            .map(|it| point(geometry.spot(it.cell)))
            .collect(),
    }
}

#[derive(Serialize)]
struct WalkRecord<'a> {
    end: Option<Vec<usize>>,
    facing: Option<&'static str>,
    steps: usize,
    bumps: usize,
    visited: usize,
    pieces: BTreeMap<&'a str, Vec<Vec<usize>>>,
}

fn walk_record(outcome: &Outcome) -> Option<WalkRecord<'_>> {
    let (Replay { route, bumps, last_load, .. }, problem) = (outcome.replay()?, outcome.problem());
    let (geometry, pieces) = (problem.board.geometry, &problem.rules.binding.pieces);
    let numbers = |cell: Cell| geometry.position(cell).numbers().collect();
    let mut visited = geometry.no_cells();
    for cell in route.cells().filter(|_| problem.has_walker()) {
        visited.insert(cell);
    }
    let walk = outcome.puzzle.walk.as_ref()?;
    let placed = |index| pieces.cells(&last_load.pieces, index).map(numbers).collect();
    Some(WalkRecord {
        end: problem.has_walker().then(|| numbers(route.end())),
        facing: problem
            .rules
            .repertoire
            .forward()
            .map_or(walk.last_heading(), |_| last_load.heading)
            .map(Step::word),
        steps: route.steps().len(),
        bumps: *bumps,
        visited: visited.iter().count(),
        pieces: pieces
            .list
            .iter()
            .enumerate()
            .map(|(index, piece)| (piece.name.as_str(), placed(index)))
            .collect(),
    })
}

/// With a trace, the route is the one that it found. `file` is given where several files' answers run together.
pub fn json(
    outcome: &Outcome,
    file: Option<&str>,
    trace: Option<&Trace>,
    has_grid: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (problem, route) = (outcome.problem(), trace.map_or_else(|| outcome.route(), Trace::route));
    let geometry = problem.board.geometry;
    let numbers = |cell: Cell| geometry.position(cell).numbers().collect();
    let answer = AnswerRecord {
        file,
        name: outcome.puzzle.name.as_deref(),
        title: outcome.puzzle.title.as_deref(),
        levels: geometry.has_levels().then(|| geometry.levels()),
        rows: geometry.level_rows(),
        cols: geometry.cols,
        start: problem.has_walker().then(|| numbers(route.map_or(problem.start, Route::start))),
        goal: route
            .map(|route| route.end())
            .or(problem.goals.first().copied())
            .filter(|_| problem.has_walker())
            .map(numbers),
        steps: route.map(|route| route.steps().len()),
        moves: route.map(|route| route.spelled(problem)),
        unique: route.map(|_| outcome.is_unique()),
        cost: route.and_then(|route| route.cost().to_string().parse().ok()),
        expanded: trace.map(Trace::len),
        walk: walk_record(outcome),
        grid: has_grid.then(|| grid_record(problem, route.filter(|_| problem.has_walker()))),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    out.write_all(b"\n")
}

/// For a puzzle that gave up. It has none of an answer's fields, whose `null` would say that there is no route.
pub fn json_of_none(outcome: &Outcome, file: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    let puzzle = &outcome.puzzle;
    let mut record = serde_json::json!({ "name": puzzle.name, "title": puzzle.title, "gave_up": true });
    if let Some(file) = file {
        record["file"] = file.into();
    }
    writeln!(out, "{record}")
}

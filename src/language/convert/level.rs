//! A whole puzzle with its answer, as JSON for a game. `docs/level.schema.json` describes it.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::sameness::unsteady_measures;
use super::write_maze_without;
use crate::base::limits;
use crate::engine::messages::why_it_gave_up;
use crate::engine::solve::Outcome;
use crate::engine::space::{Space, State};
use crate::language::convert::messages::Unconvertible;
use crate::model::board::{Cell, Step};
use crate::model::problem::{Feature, Piece, Placement, Problem, Starts};
use crate::model::rules::{Cost, Role};

pub fn level(outcome: &Outcome) -> Result<String, Unconvertible> {
    let (puzzle, problem, geometry) = (&outcome.puzzle, outcome.problem(), outcome.problem().board.geometry);
    if geometry.cell_count() > limits::PLAYABLE_CELLS {
        return Err(Unconvertible::LargeLevel(limits::PLAYABLE_CELLS, "cells"));
    }
    let mut kinds = IndexSet::new();
    let taken = problem.rules.specials().iter().map(|special| special.symbol).collect();
    let cells: Vec<_> = geometry
        .cells()
        .map(|it| cell(problem, it, kinds.insert_full(kind(problem, it, &taken)).0))
        .collect();
    let places =
        |cells: &mut dyn Iterator<Item = Cell>| cells.map(|it| place(problem, it)).collect::<Vec<_>>();
    let level = json!({
        "version": 1,
        "name": puzzle.name,
        "title": puzzle.title,
        "caption": puzzle.caption,
        "board": {
            "tiling": geometry.tiling().to_string(),
            "levels": geometry.levels(),
            "rows": geometry.level_rows(),
            "cols": geometry.cols,
            "origin": geometry.origin,
            "thin": geometry.has_thin_walls(),
            "wrap": { "across": geometry.wrap().across, "down": geometry.wrap().down },
        },
        "kinds": Vec::from_iter(kinds),
        "cells": cells,
        "starts": places(&mut problem.start_cells().filter(|_| problem.starts != Starts::Unstated)),
        "goals": places(&mut geometry.cells().filter(|&it| problem.is_goal(it) && problem.board.is_floor(it) && problem.has_walker())),
        "pieces": pieces(problem),
        "source": write_maze_without(std::slice::from_ref(outcome), &[unsteady_measures(outcome)]).text,
        "answer": answer(outcome)?,
    });
    Ok(format!("{level}\n"))
}

fn place(problem: &Problem, cell: Cell) -> Vec<usize> {
    let position = problem.board.geometry.position(cell);
    position.level.into_iter().chain([position.row, position.col]).collect()
}

fn number(cost: Cost) -> Value {
    if cost == Cost::whole(cost.rounded_down()) { cost.rounded_down().into() } else { cost.to_f64().into() }
}

/// A cell's symbol and what it means. Without rules or terrain, plain cells have the usual symbols, unless
/// special cells have `taken` those.
fn kind(problem: &Problem, cell: Cell, taken: &IndexSet<char>) -> Value {
    let (rules, board) = (&problem.rules, &problem.board);
    let (terrain, feature) = (rules.terrain.as_ref().map(|terrain| terrain.at(cell)), rules.feature(cell));
    let (role, usual) = match feature {
        Some(Feature::Key { .. }) => ("key", '?'),
        Some(Feature::Door { .. }) => ("door", '?'),
        Some(Feature::Portal { .. }) => ("portal", '?'),
        Some(Feature::Bridge { .. }) => ("bridge", '?'),
        Some(Feature::OneWay(_)) => ("oneway", '?'),
        None if board.is_outside(cell) => ("outside", ' '),
        None if !board.is_floor(cell) => ("wall", '#'),
        None if board.stairs.as_ref().is_some_and(|stairs| stairs.contains(cell)) => ("stairs", 'H'),
        None if terrain.map_or(problem.is_start(cell), |kind| kind.role == Role::Start) => ("start", 'S'),
        None if terrain.map_or(problem.goal_region.is_none() && problem.is_goal(cell), |kind| {
            kind.role == Role::Goal
        }) =>
        {
            ("goal", 'G')
        }
        None => ("floor", '.'),
    };
    let special = rules.special(cell).filter(|it| !it.is_written_as_word()).map(|it| it.symbol);
    let symbol = match (terrain, special) {
        (Some(kind), _) => kind.symbol.clone(),
        (None, Some(symbol)) => symbol.to_string(),
        (None, None) if feature.is_some() || taken.contains(&usual) => role.to_owned(),
        (None, None) => usual.to_string(),
    };
    let mut kind = json!({ "symbol": symbol, "role": role });
    let mut add = |name: &str, value: Option<Value>| value.map(|value| kind[name] = value);
    add("name", terrain.and_then(|kind| kind.ground_name()).map(Value::from));
    add("piece", terrain.and_then(|kind| kind.piece.as_deref()).map(Value::from));
    add("cost", terrain.filter(|kind| kind.has_cost).map(|kind| kind.cost.into()));
    add("value", terrain.filter(|kind| kind.has_value).map(|kind| kind.value.into()));
    match feature {
        Some(Feature::Key { lock } | Feature::Door { lock }) => kind["lock"] = json!(rules.locks[lock].name),
        Some(Feature::Bridge { top }) => kind["top"] = json!(top.to_string()),
        Some(Feature::OneWay(ways)) => kind["ways"] = ways.steps().map(Step::letters).collect(),
        Some(Feature::Portal { .. }) | None => {}
    }
    kind
}

fn cell(problem: &Problem, cell: Cell, kind: usize) -> Value {
    let (board, spell) = (&problem.board, |step| problem.rules.repertoire.spell(&[step]));
    let open: Vec<_> = board.passages(cell).filter(|_| board.is_floor(cell)).collect();
    let is_wall = |&side: &Step| board.is_floor(cell) && open.iter().all(|way| way.0 != side);
    let mut record = json!({
        "at": place(problem, cell),
        "kind": kind,
        "center": board.geometry.center(cell).map(|length| (length * 1000.0).round() / 1000.0),
        "walls": board.geometry.sides(cell).filter(is_wall).map(spell).collect::<Vec<_>>(),
        "open": open.iter().map(|&(side, to)| (spell(side), place(problem, to))).collect::<Value>(),
    });
    if let Some(Feature::Portal { twin, .. }) = problem.rules.feature(cell) {
        record["twin"] = place(problem, twin).into();
    }
    record
}

fn pieces(problem: &Problem) -> Vec<Value> {
    let (pieces, program) = (&problem.rules.binding.pieces, &problem.rules.program);
    let record = |(index, piece): (usize, &Piece)| {
        json!({
            "name": piece.name,
            "solid": piece.is_solid,
            "played": program.plays(index),
            "bodies": bodies(problem, &pieces.at_start, index),
        })
    };
    pieces.list.iter().enumerate().map(record).collect()
}

/// The cells of each piece of one name.
fn bodies(problem: &Problem, placement: &Placement, piece: usize) -> Value {
    let pieces = &problem.rules.binding.pieces;
    let cells = |body| pieces.cells_of(body).map(|cell| place(problem, cell)).collect::<Value>();
    pieces.bodies(placement, piece).map(cells).collect()
}

fn answer(outcome: &Outcome) -> Result<Value, Unconvertible> {
    let problem = outcome.problem();
    if !problem.has_ends() || problem.has_no_goal() {
        return Ok(Value::Null);
    }
    // A `null` would say that there is no route.
    outcome.search().map_err(|cause| Unconvertible::Unsolved(why_it_gave_up(cause)))?;
    let Some(route) = outcome.route() else { return Ok(Value::Null) };
    let pieces = &problem.rules.binding.pieces;
    if route.steps().len().saturating_mul(1 + pieces.all(&pieces.at_start).count()) > limits::LEVEL_PLACES {
        return Err(Unconvertible::LargeLevel(limits::LEVEL_PLACES, "places in the states of its answer"));
    }
    let (repertoire, mut space) = (&problem.rules.repertoire, Space::new(problem));
    let (mut now, mut spent) = (space.start_at(route.start()), Cost::ZERO);
    let (start, mut legs) = (state(&space, now, spent), Vec::new());
    for leg in route.legs() {
        let choice = leg.choice(problem);
        (now, spent) = (space.make(now, choice).expect("the answer can be walked").0, spent + leg.cost);
        let moves_one = problem.has_walker() || repertoire.picks_pieces;
        legs.push(json!({
            "move": repertoire.spell(&[leg.step]),
            "from": moves_one.then(|| place(problem, leg.from)),
            "to": moves_one.then(|| place(problem, leg.to)),
            "state": state(&space, now, spent),
        }));
    }
    Ok(
        json!({ "moves": route.spelled(problem), "cost": number(route.cost()), "start": start, "steps": legs }),
    )
}

fn state(space: &Space, state: State, spent: Cost) -> Value {
    let (problem, load) = (space.problem, &space.loads()[state.load]);
    let rules = &problem.rules;
    let held = rules.locks.iter().enumerate().filter(|&(lock, _)| load.keys.opens(lock));
    let counters =
        rules.program.counters.iter().map(|it| it.name.as_str()).zip(load.counters.iter().copied());
    let pieces = rules.binding.pieces.list.iter().enumerate();
    json!({
        "at": problem.has_walker().then(|| place(problem, state.cell)),
        "heading": load.heading.filter(|_| rules.program.facing.is_some()).map(Step::letters),
        "cost": number(spent),
        "keys": held.map(|(_, lock)| lock.name.as_str()).collect::<Value>(),
        "counters": counters.collect::<Value>(),
        "pieces": pieces.map(|(index, it)| (it.name.as_str(), bodies(problem, &load.pieces, index))).collect::<Value>(),
    })
}

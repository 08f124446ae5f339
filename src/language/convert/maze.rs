//! The language's own notation.

use std::collections::BTreeMap;

use super::{Converted, DrawnGrid, boards, has_artwork, terrain};
use crate::base::diagnostic::printable;
use crate::engine::solve::Outcome;
use crate::language::convert::messages::Loss;
use crate::model::board::{Cell, Step, Tiling};
use crate::model::problem::{Diagonals, Feature, Problem, Starts};
use crate::model::puzzle::ClaimSubject;

const MOVES_A_LINE: usize = 80;
const OUTSIDE: char = '~';

pub fn write_maze(outcomes: &[Outcome]) -> Converted {
    write_maze_without(outcomes, &[])
}

/// `lost` names, for each puzzle, the measures whose claims are left out.
pub fn write_maze_without(outcomes: &[Outcome], lost: &[Vec<&str>]) -> Converted {
    write(outcomes, outcomes.len() > 1, &[], lost)
}

/// Only one puzzle can do without a block.
pub fn write_puzzles(outcomes: &[Outcome], in_blocks: bool) -> Converted {
    write_puzzles_with(outcomes, in_blocks, &[])
}

/// Each puzzle also gets the statements `more`.
pub fn write_puzzles_with(outcomes: &[Outcome], in_blocks: bool, more: &[String]) -> Converted {
    write(outcomes, in_blocks, more, &[])
}

fn write(outcomes: &[Outcome], in_blocks: bool, more: &[String], lost: &[Vec<&str>]) -> Converted {
    let puzzles = outcomes.iter().enumerate().map(|(index, outcome)| {
        let mut lines = statements(outcome, lost.get(index).map_or(&[], Vec::as_slice));
        lines.extend(more.iter().flat_map(|statement| statement.lines()).map(str::to_owned));
        if !in_blocks {
            return lines.join("\n") + "\n";
        }
        let name = outcome.puzzle.name.clone().unwrap_or_else(|| (index + 1).to_string());
        block(&format!("puzzle {name}"), lines).join("\n") + "\n"
    });
    let losses = [
        outcomes.iter().any(|it| !it.problem().has_ends()).then_some(Loss::NoEnds),
        outcomes.iter().any(has_artwork).then_some(Loss::Artwork),
        outcomes
            .iter()
            .flat_map(|it| &it.puzzle.survey)
            .any(|it| !it.measures.is_empty())
            .then_some(Loss::OwnMeasures),
        outcomes
            .iter()
            .flat_map(|it| it.puzzle.title.iter().chain(&it.puzzle.caption))
            .any(|it| it.contains(is_code))
            .then_some(Loss::TitleCodes),
        outcomes
            .iter()
            .find(|it| origin(it.problem()) != it.problem().board.geometry.origin)
            .map(|it| Loss::Origin(origin(it.problem()))),
    ];
    let warnings = losses.into_iter().flatten().collect();
    Converted { text: puzzles.collect::<Vec<_>>().join("\n"), warnings }
}

/// A title is only ever shown, and whatever shows the file would obey such a character.
fn is_code(symbol: char) -> bool {
    symbol.is_control() && symbol != '\t'
}

fn block(opening: &str, lines: Vec<String>) -> Vec<String> {
    let inner = lines.into_iter().map(|line| format!("  {line}"));
    [format!("{opening} {{")].into_iter().chain(inner).chain(["}".to_owned()]).collect()
}

fn with_own_symbols(outcome: &Outcome) -> DrawnGrid {
    let problem = outcome.problem();
    let (symbols, goals) = (rule_symbols(problem), problem.own_goals().collect::<Vec<_>>());
    // A cell shows one thing, so an endpoint that shares its cell needs a statement.
    let stairs = if symbols.contains_key(&'H') { '≡' } else { 'H' };
    let is_stairs = |cell: &Cell| problem.board.stairs.as_ref().is_some_and(|stairs| stairs.contains(*cell));
    let is_plain = |cell: &Cell| problem.rules.special(*cell).is_none() && !is_stairs(cell);
    let marks_start = problem.own_starts().all(|start| is_plain(&start));
    let marks_goals = goals.iter().all(is_plain) && !goals.iter().any(|&goal| problem.is_own_start(goal));
    let mark = |cell| match problem.rules.special(cell) {
        Some(special) => Some(symbols[&special.symbol].0),
        None if problem.board.is_outside(cell) => Some(OUTSIDE),
        None if !problem.board.is_floor(cell) => None,
        None if is_stairs(&cell) => Some(stairs),
        None if marks_start && problem.is_own_start(cell) => Some('S'),
        None => (marks_goals && goals.binary_search(&cell).is_ok()).then_some('G'),
    };
    let entries = symbols.values().map(|(symbol, meaning)| format!("{symbol} = {meaning}"));
    let geometry = problem.board.geometry;
    let levels = if geometry.has_thin_walls() || geometry.tiling() != Tiling::Square {
        boards::levels(&problem.board, &|cell| mark(cell).map(String::from))
    } else {
        (0..geometry.levels()).map(|level| rows(outcome, level, mark)).collect()
    };
    let has_outside =
        problem.board.outside.is_some() && levels.iter().flatten().any(|line| line.contains(OUTSIDE));
    let others = [
        has_outside.then(|| format!("{OUTSIDE} = outside")),
        problem.board.stairs.as_ref().map(|_| format!("{stairs} = stairs")),
    ];
    DrawnGrid {
        legend: entries.chain(others.into_iter().flatten()).collect(),
        rules: Vec::new(),
        levels,
        marks_start,
        marks_goals,
    }
}

fn statements(outcome: &Outcome, lost: &[&str]) -> Vec<String> {
    let (puzzle, problem) = (&outcome.puzzle, outcome.problem());
    let DrawnGrid { legend, rules, levels, marks_start, marks_goals } = match &problem.rules.terrain {
        Some(terrain) => terrain::with_written_symbols(puzzle, terrain),
        None => with_own_symbols(outcome),
    };
    let mut lines = Vec::new();
    for (keyword, text) in [("title", &puzzle.title), ("caption", &puzzle.caption)] {
        let harmless = |text: &str| {
            text.chars().map(|it| if is_code(it) { printable(it) } else { it }).collect::<String>()
        };
        lines.extend(
            text.as_deref()
                .map(|text| format!("{keyword} {}", crate::model::puzzle::quoted(&harmless(text)))),
        );
    }
    let geometry = problem.board.geometry.with_origin(origin(problem));
    lines.extend((geometry.tiling() != Tiling::Square).then(|| format!("board {}", geometry.tiling())));
    lines.extend(geometry.wrap().statement().map(str::to_owned));
    if !legend.is_empty() {
        lines.extend(block("legend", legend));
    }
    lines.extend(
        levels.into_iter().flat_map(|rows| block(if geometry.has_levels() { "level" } else { "grid" }, rows)),
    );
    lines.extend((geometry.origin == 1).then(|| "origin 1".to_owned()));
    let is_floor = |cell: Cell| problem.board.is_floor(cell);
    if let Starts::Several(_, region) = problem.starts {
        lines.extend(problem.own_starts().nth(1).map(|_| "start several".to_owned()));
        lines.extend(region.map(|region| format!("start {region}")));
    }
    lines.extend(
        problem
            .own_starts()
            .filter(|_| !marks_start)
            .map(|start| format!("start {}", geometry.position(start))),
    );
    lines.extend(
        problem
            .own_goals()
            .filter(|&goal| !marks_goals && is_floor(goal))
            .map(|goal| format!("goal {}", geometry.position(goal))),
    );
    lines.extend(problem.goal_region.map(|region| format!("goal {region}")));
    lines.extend(problem.rules.collect_keys.then(|| "goal keys".to_owned()));
    lines.extend(problem.rules.diagonals.map(|kind| {
        if kind == Diagonals::CutCorners { "diagonals cut-corners" } else { "diagonals" }.to_owned()
    }));
    lines.extend(
        (problem.order != Step::STRAIGHT)
            .then(|| format!("prefer {}", problem.order.map(Step::letters).join(" "))),
    );
    if !rules.is_empty() {
        lines.extend(block("rules", rules));
    }
    if let Some(walk) = puzzle.walk.as_ref().filter(|_| !puzzle.rebuilt) {
        let line = |first| {
            walk.spelled(first..walk.steps.len().min(first + MOVES_A_LINE), &problem.rules.repertoire)
        };
        lines.extend(walk.skips_bumps.then(|| "bumps".to_owned()));
        lines.extend(block("walk", (0..walk.steps.len()).step_by(MOVES_A_LINE).map(line).collect()));
    }
    let claims = puzzle.claims.iter().filter(|claim| match claim.subject {
        ClaimSubject::Walk => puzzle.walk.is_some(),
        ClaimSubject::Measure(name) => !lost.contains(&name),
        subject => subject != ClaimSubject::OwnMeasure,
    });
    lines.extend(claims.map(|claim| format!("expect {}", claim.text)));
    let is_unclaimed = !puzzle.claims.iter().any(|claim| claim.subject == ClaimSubject::NoRoute);
    let is_unsolvable =
        !puzzle.rebuilt && problem.has_ends() && !problem.has_no_goal() && outcome.route().is_none();
    lines.extend((is_unsolvable && is_unclaimed).then(|| "expect unsolvable".to_owned()));
    lines
}

/// The caller's origin, unless the rules count from another.
fn origin(problem: &Problem) -> usize {
    let program = &problem.rules.program;
    if program.reads_coordinates() { program.origin } else { problem.board.geometry.origin }
}

fn rows(outcome: &Outcome, level: usize, mark: impl Fn(Cell) -> Option<char>) -> Vec<String> {
    let (walls, geometry) = (outcome.walls(), outcome.problem().board.geometry);
    let symbol = |cell| if walls.contains(geometry.spot(cell)) { '#' } else { mark(cell).unwrap_or('.') };
    (0..geometry.level_rows())
        .map(|row| {
            super::rows::row((0..walls.cols()).map(|col| symbol(geometry.on_level(level, row, col))), "")
        })
        .collect()
}

/// For each symbol that has a rule: what it is written as, and its meaning in a legend.
fn rule_symbols(problem: &Problem) -> BTreeMap<char, (char, String)> {
    let features: BTreeMap<_, _> =
        problem.rules.specials().iter().map(|special| (special.symbol, special.feature)).collect();
    // The plain cells' symbols are taken, and some punctuation would be read as syntax.
    let is_usable = |symbol: char| {
        let is_taken = "#.SG".contains(symbol) || symbol == OUTSIDE && problem.board.outside.is_some();
        !is_taken && (symbol.is_alphanumeric() || "<>^@$%&!?~↑↓←→".contains(symbol))
    };
    let mut spare = ('α'..='ω').chain('一'..).filter(|symbol| !features.contains_key(symbol));
    let name = |lock: usize| {
        let name = &problem.rules.locks[lock].name;
        let is_name = name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        if is_name { name.clone() } else { format!("lock-{lock}") }
    };
    let specials = features.iter().map(|(&symbol, feature)| {
        let meaning = match *feature {
            Feature::Key { lock } => format!("key {}", name(lock)),
            Feature::Door { lock } => format!("door {}", name(lock)),
            Feature::Portal { .. } => "portal".to_owned(),
            Feature::Bridge { top } => format!("bridge {top}"),
            Feature::OneWay(direction) => format!("oneway {}", direction.words().join("|")),
        };
        (symbol, (if is_usable(symbol) { symbol } else { spare.next().unwrap_or(symbol) }, meaning))
    });
    specials.collect()
}

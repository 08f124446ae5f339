//! Puzzles as the cases of one judge's file.

use std::collections::HashSet;
use std::fmt::{self, Write};

use super::{Converted, TextLayout, blocks, lost_parts, rows};
use crate::engine::solve::Outcome;
use crate::language::convert::blocks::Marks;
use crate::language::convert::messages::{Loss, PuzzlePart, Unwritable};
use crate::model::board::Cell;
use crate::model::problem::Problem;
use crate::model::puzzle::{CaseLayout, Holds};
use crate::model::rules::Role;

/// Those that `--symbols` replaces. Any other is the problem's own, and stays.
const PLAIN_SYMBOLS: &str = " #1*X█.0SGET";

/// With `are_rules_kept`, they stand in a file of their own, so it is no loss that these do not hold them.
pub fn write_cases(
    outcomes: &[Outcome],
    layout: &CaseLayout,
    style: &TextLayout,
    are_rules_kept: bool,
) -> Result<Converted, (usize, Unwritable)> {
    let mut text = if layout.is_counted { format!("{}\n", outcomes.len()) } else { String::new() };
    let mut warnings = Vec::new();
    for (index, outcome) in outcomes.iter().enumerate() {
        write_case(outcome, layout, style, &mut text).map_err(|cause| (index, cause))?;
        warnings.extend(losses(outcome, layout, style, are_rules_kept));
    }
    // The ends differ from case to case, and one such warning is enough.
    let mut kinds = HashSet::new();
    warnings.retain(|loss| kinds.insert(std::mem::discriminant(loss)));
    Ok(Converted { text, warnings })
}

fn write_case(
    outcome: &Outcome,
    layout: &CaseLayout,
    style: &TextLayout,
    text: &mut String,
) -> Result<(), Unwritable> {
    let (problem, mut numbers) = (outcome.problem(), outcome.puzzle.declarations.numbers.iter());
    let (rows, cols) = problem.board.geometry.lattice_size();
    let point = |cell: Cell| {
        let (geometry, spot) = (problem.board.geometry, problem.board.geometry.spot(cell));
        format!("{} {}", geometry.number(spot.row), geometry.number(spot.col))
    };
    let walls = listed_walls(outcome, layout)?;
    let mut line: Vec<String> = Vec::new();
    for part in &layout.parts {
        if part.begins_line || matches!(part.holds, Holds::Grid | Holds::Walk | Holds::Walls(_)) {
            end_line(&mut line, text);
        }
        match &part.holds {
            Holds::Grid => {
                write_grid(outcome, layout, style, text);
                text.push_str(if layout.is_sized() { "" } else { "\n" });
            }
            Holds::Walk => {
                let log = outcome.puzzle.declarations.log.as_ref().ok_or(Unwritable::NoWalk)?;
                text.extend(
                    log.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]),
                );
                text.push('\n');
            }
            Holds::Walls(_) => text.extend(walls.iter().map(|&wall| point(wall) + "\n")),
            Holds::Number(name) if layout.has(&Holds::Walls(name.clone())) => {
                numbers.next();
                line.push(walls.len().to_string());
            }
            Holds::Side if rows != cols => return Err(Unwritable::NotSquare { rows, cols }),
            Holds::Rows | Holds::Side => line.push(rows.to_string()),
            Holds::Cols => line.push(cols.to_string()),
            Holds::Start | Holds::Goal if !problem.has_ends() => return Err(Unwritable::NoEnds),
            Holds::Start => line.push(point(problem.start)),
            Holds::Goal => match problem.own_goals().collect::<Vec<_>>()[..] {
                [goal] => line.push(point(goal)),
                ref goals => return Err(Unwritable::NotOneGoal(goals.len())),
            },
            Holds::Number(name) => {
                let value =
                    numbers.next().copied().flatten().ok_or_else(|| Unwritable::NoValue(name.clone()))?;
                line.push(value.to_string());
            }
            Holds::Cases => {}
        }
    }
    end_line(&mut line, text);
    Ok(())
}

/// The walls that a layout with a size and no grid has to list.
fn listed_walls(outcome: &Outcome, layout: &CaseLayout) -> Result<Vec<Cell>, Unwritable> {
    let (problem, geometry) = (outcome.problem(), outcome.problem().board.geometry);
    if layout.has(&Holds::Grid) || !layout.is_sized() && outcome.puzzle.rebuilt {
        return Ok(Vec::new());
    }
    let has_symbols = !problem.rules.specials().is_empty()
        || geometry.cells().any(|cell| own_symbol(problem, cell).is_some());
    if has_symbols || geometry.has_thin_walls() || !layout.is_sized() {
        return Err(Unwritable::NeedsGrid);
    }
    let walls: Vec<_> = geometry.cells().filter(|&cell| !problem.board.is_floor(cell)).collect();
    if walls.is_empty() || layout.parts.iter().any(|part| part.holds.is_walls()) {
        Ok(walls)
    } else {
        Err(Unwritable::HasWalls)
    }
}

fn end_line(numbers: &mut Vec<String>, text: &mut String) {
    if !numbers.is_empty() {
        *text += &(std::mem::take(numbers).join(" ") + "\n");
    }
}

fn write_grid(outcome: &Outcome, layout: &CaseLayout, style: &TextLayout, text: &mut String) {
    let (problem, walls) = (outcome.problem(), outcome.walls());
    let start = style.marks.filter(|_| !layout.has(&Holds::Start)).map(|marks| marks[0]);
    let goal = style.marks.filter(|_| !layout.has(&Holds::Goal)).map(|marks| marks[1]);
    let goals: Vec<_> = problem.own_goals().collect();
    let plain = |spot, cell: Option<Cell>| match (start, goal) {
        _ if walls.contains(spot) || problem.board.is_outside(spot) => style.wall,
        (Some(start), _) if cell.is_some_and(|cell| problem.is_own_start(cell)) => start,
        (_, Some(goal)) if cell.is_some_and(|cell| goals.binary_search(&cell).is_ok()) => goal,
        _ => style.floor,
    };
    let mut kinds = problem.rules.terrain.iter().flat_map(|terrain| terrain.drawn_kinds());
    let has_words = kinds.any(|kind| kind.symbol.chars().count() > 1);
    let separator = if style.separator.is_empty() && has_words { " " } else { &style.separator };
    let symbol = |spot| {
        let cell = problem.board.geometry.cell_on(spot);
        let special = cell.and_then(|cell| problem.rules.special(cell)).filter(|it| !it.is_written_as_word());
        let letter = special.map_or_else(|| plain(spot, cell), |special| special.symbol);
        let own = cell.and_then(|cell| own_symbol(problem, cell));
        fmt::from_fn(move |out| match own {
            Some(symbol) => out.write_str(symbol),
            None => out.write_char(letter),
        })
    };
    for line in rows::of_lattice(walls, separator, symbol) {
        text.push_str(&line);
        text.push('\n');
    }
}

/// How a place is written, if its symbol says more than wall, floor or mark.
fn own_symbol(problem: &Problem, cell: Cell) -> Option<&str> {
    let kind = problem.rules.terrain.as_ref()?.at(cell);
    let is_plain = kind.number().is_none()
        && kind.name.is_none()
        && kind.piece.is_none()
        && matches!(kind.role, Role::Wall | Role::Floor | Role::Start | Role::Goal)
        && kind.symbol.parse().is_ok_and(|symbol: char| PLAIN_SYMBOLS.contains(symbol));
    (!is_plain).then_some(&kind.symbol)
}

fn losses(outcome: &Outcome, layout: &CaseLayout, style: &TextLayout, are_rules_kept: bool) -> Vec<Loss> {
    let problem = outcome.problem();
    if !layout.has_board() {
        return Vec::new();
    }
    let is_marked = |cell, role| {
        let kind = own_symbol(problem, cell)
            .and(problem.rules.terrain.as_ref())
            .map(|terrain| terrain.at(cell).role);
        kind.map_or(
            layout.has(&Holds::Grid) && style.marks.is_some() && problem.rules.special(cell).is_none(),
            |kind| kind == role,
        )
    };
    let has_start = layout.has(&Holds::Start) || is_marked(problem.start, Role::Start);
    let has_goals = layout.has(&Holds::Goal)
        || problem
            .own_goals()
            .all(|goal| is_marked(goal, Role::Goal) && (goal != problem.start || layout.has(&Holds::Start)));
    let mut losses = blocks::warnings(outcome, Marks::Unwritten);
    losses.retain(|loss| !(has_start && has_goals && matches!(loss, Loss::Ends { .. })));

    let has_words =
        problem.rules.terrain.is_none() && problem.rules.specials().iter().any(|it| it.is_written_as_word());
    let mut parts = lost_parts(outcome);
    parts.retain(|part| match part {
        PuzzlePart::Specials => has_words,
        PuzzlePart::Walk if layout.has(&Holds::Walk) => false,
        PuzzlePart::Outside => problem.rules.terrain.is_none(),
        _ => !are_rules_kept,
    });
    losses.extend((!parts.is_empty()).then_some(Loss::Parts(parts)));
    losses
}

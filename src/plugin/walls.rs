//! Turns a wall on or off in the source, in whatever notation that has.

use std::sync::atomic::Ordering;

use gen_lsp_types as lsp;

use super::options;
use super::preview::View;
use crate::board::{Cell, Spot};
use crate::driver;
use crate::editor::Document;
use crate::solve::Outcome;

const UNWRITTEN: &str =
    "this wall has no characters of its own to change; `mazec convert --to maze` writes it out";

/// Returns `None` if the point is beside the maze.
pub fn toggle(document: &Document, view: &View, at: [f64; 2]) -> Result<Option<lsp::TextEdit>, String> {
    let (text, Some((entry, outcome))) = (document.text(), view.puzzle(document.analysis())) else {
        return Ok(None);
    };
    let Some(wall) = view.wall_at(outcome, at) else { return Ok(None) };
    let (grid, spot) = (outcome.grid(), outcome.grid().board.geometry.spot(wall));
    let is_marked = |&cell: &Cell| {
        cell == grid.start
            || grid.rules.feature(cell).is_some()
            || grid.goal_region.is_none() && grid.is_goal(cell)
    };
    if let Some(cell) = wall.block().filter(is_marked) {
        return Err(format!(
            "{} is more than floor; change it in the source",
            grid.board.geometry.position(cell)
        ));
    }
    let edit = if outcome.walls().contains(spot) {
        entry.map.cell_span(text, wall).and_then(|span| entry.map.opening(text, span))
    } else {
        entry.map.closing(text, wall, outcome.walls())
    };
    let edit = edit.ok_or(UNWRITTEN)?;
    let mut edited = text.to_owned();
    edited.replace_range(edit.span(), edit.replacement());
    check_alone(&edited, view, outcome, spot)?;
    Ok(Some(lsp::TextEdit { range: document.positions().range(edit.span), new_text: edit.replacement }))
}

/// One character can change how a whole grid is read.
fn check_alone(edited: &str, view: &View, before: &Outcome, cell: Spot) -> Result<(), String> {
    let without_search = options();
    without_search.budget.cancel.store(true, Ordering::Relaxed);
    let analysis = driver::analyze(edited, &without_search);
    let Some((_, after)) = view.puzzle(&analysis) else {
        let cause = analysis.diagnostics.iter().find(|it| it.is_error()).map_or("", |it| &it.message);
        return Err(format!("that would leave a fault: {cause}"));
    };
    let mut expected = before.walls().clone();
    if expected.contains(cell) {
        expected.remove(cell);
    } else {
        expected.insert(cell);
    }
    let others = "that would change how other cells are read; edit the source";
    if *after.walls() == expected { Ok(()) } else { Err(others.to_owned()) }
}

//! Turns a wall on or off in the source, in whatever notation that has.

use gen_lsp_types as lsp;

use super::options;
use super::preview::View;
use crate::driver;
use crate::editor::Document;
use crate::model::board::{Bitmap, Cell};
use crate::render::Fonts;

const UNWRITTEN: &str =
    "this wall has no characters of its own to change; `mazec convert --to maze` writes it out";

/// Returns `None` if the point is beside the maze.
pub fn toggle(
    document: &Document,
    view: &View,
    fonts: &Fonts,
    at: [f64; 2],
) -> Result<Option<lsp::TextEdit>, String> {
    let (text, Some((entry, outcome))) = (document.text(), view.puzzle(document.analysis())) else {
        return Ok(None);
    };
    let Some(wall) = view.wall_at(outcome, fonts, at) else { return Ok(None) };
    let (problem, spot) = (outcome.problem(), outcome.problem().board.geometry.spot(wall));
    let is_marked = |&cell: &Cell| {
        problem.is_own_start(cell)
            || problem.rules.feature(cell).is_some()
            || problem.rules.terrain.as_ref().is_some_and(|terrain| !terrain.at(cell).is_plain())
            || problem.goal_region.is_none() && problem.is_goal(cell)
    };
    if let Some(cell) = wall.block().filter(is_marked) {
        return Err(format!(
            "{} is more than floor or wall; change it in the source",
            problem.board.geometry.position(cell)
        ));
    }
    // Where sides are joined, a wall is written twice. One edit covers both faces and what lies between.
    let (mut expected, is_wall) = (outcome.walls().clone(), outcome.walls().contains(spot));
    let mut edits = Vec::new();
    for face in problem
        .board
        .faces(wall)
        .filter(|&face| outcome.walls().contains(problem.board.geometry.spot(face)) == is_wall)
    {
        let edit = if is_wall {
            expected.remove(problem.board.geometry.spot(face));
            entry.map.cell_span(text, face).and_then(|span| entry.map.opening(text, span))
        } else {
            expected.insert(problem.board.geometry.spot(face));
            entry.map.closing(text, face, outcome.walls())
        };
        edits.push(edit.ok_or(UNWRITTEN)?);
    }
    edits.sort_by_key(|edit| edit.span);
    let mut edited = text.to_owned();
    for edit in edits.iter().rev() {
        edited.replace_range(edit.span(), edit.replacement());
    }
    check_alone(&edited, view, &expected)?;
    let whole = edits[0].span.to(edits[edits.len() - 1].span);
    let new_text = edited[whole.start..edited.len() - (text.len() - whole.end)].to_owned();
    Ok(Some(lsp::TextEdit { range: document.positions().range(whole), new_text }))
}

/// One character can change how a whole grid is read.
fn check_alone(edited: &str, view: &View, expected: &Bitmap) -> Result<(), String> {
    let analysis = driver::read(edited, &options());
    let Some((_, after)) = view.puzzle(&analysis) else {
        let cause = analysis.diagnostics.iter().find(|it| it.is_error()).map_or("", |it| &it.message);
        return Err(format!("that would leave a fault: {cause}"));
    };
    let others = "that would change how other cells are read; edit the source";
    if after.walls() == expected { Ok(()) } else { Err(others.to_owned()) }
}

//! Notes, arrows and outlines: a sign in each of their cells, and their texts below the maze.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::line::pointing_at;
use super::signs;
use crate::model::board::{Cell, Edge};
use crate::model::puzzle::Color;
use crate::render::Scene;

/// A note past these has `⁺`. The list below the maze gives each one's cell all the same.
const NUMBERS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

fn number(index: usize) -> char {
    NUMBERS.get(index).copied().unwrap_or('⁺')
}

/// The sign that each marked cell has after its own. A note's covers an arrow's, which covers an outline's.
pub fn signs(scene: &Scene, has_color: bool) -> BTreeMap<Cell, (char, Option<Color>)> {
    let (marks, geometry, mut found) = (&scene.marks, scene.board.geometry, BTreeMap::new());
    for shade in marks.shades.iter().filter(|shade| shade.name.is_some() && !has_color) {
        found.extend(shade.area.to_set(geometry).iter().map(|cell| (cell, (signs::SHADED, None))));
    }
    for outline in &marks.outlines {
        let sign = (signs::OUTLINED, Some(scene.palette.ink(outline.color)));
        found.extend(outline.area.to_set(geometry).iter().map(|cell| (cell, sign)));
    }
    for (cells, arrow) in &marks.arrows {
        for ends in cells.windows(2).map(|ends| [geometry.center(ends[0]), geometry.center(ends[1])]) {
            let (line, color) = (Edge::Line(ends), arrow.color.map(|color| scene.palette.ink(color)));
            let (sign, parts) =
                (pointing_at(line.tangent(0.0), signs::OWN_ARROWS), line.length().ceil() as u32);
            let passed =
                (0..=parts).filter_map(|part| geometry.cell_at(line.at(f64::from(part) / f64::from(parts))));
            found.extend(passed.map(|cell| (cell, (sign, color))));
        }
    }
    found.extend(marks.notes.iter().enumerate().map(|(index, note)| (note.0, (number(index), None))));
    found
}

/// A paragraph for each note, each arrow that has a text, and each label that is too long for its cell.
pub fn texts(scene: &Scene, cell_width: usize) -> Vec<String> {
    let position = |cell: &Cell| scene.board.geometry.position(*cell).to_string();
    let notes = scene.marks.notes.iter().enumerate();
    let notes =
        notes.map(|(index, (cell, note))| format!("{} {}: {}", number(index), position(cell), note.text));
    let arrows = scene.marks.arrows.iter().filter_map(|(cells, arrow)| {
        Some(format!(
            "{}: {}",
            cells.iter().map(position).collect::<Vec<_>>().join(" ⇢ "),
            arrow.text.as_ref()?
        ))
    });
    let labels = scene.labels.iter().filter(|(_, text)| text.width() > cell_width);
    notes.chain(arrows).chain(labels.map(|(cell, text)| format!("{}: {text}", position(cell)))).collect()
}

//! A maze and its answer in a few words, or as a map.

use std::io::{self, Write};

use crate::base::diagnostic::count;
use crate::engine::messages::why_it_gave_up;
use crate::engine::solve::Outcome;
use crate::engine::space::Route;
use crate::model::board::{Geometry, Tiling};
use crate::model::problem::Problem;
use crate::model::puzzle::Style;
use crate::model::rules::Cost;
use crate::model::words::Words;

pub fn map(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let board = &outcome.problem().board;
    if !board.geometry.is_drawn_as_grid() {
        return out.write_all(crate::language::convert::map_of(board).as_bytes());
    }
    let symbols: [[u8; 8]; 256] =
        std::array::from_fn(|octet| std::array::from_fn(|bit| b" *"[octet >> bit & 1]));
    let walls = outcome.walls();
    let mut line: Vec<[u8; 8]> = Vec::new();
    for row in 0..walls.rows() {
        let used = walls.octets(row).rposition(|octet| octet != 0).map_or(0, |last| last + 1);
        line.clear();
        line.extend(walls.octets(row).take(used).map(|octet| symbols[usize::from(octet)]));
        out.write_all(line.as_flattened().trim_ascii_end())?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

pub fn size(geometry: Geometry) -> String {
    let (rows, cols) = (geometry.level_rows(), geometry.cols);
    let level = match geometry.tiling() {
        Tiling::Square => format!("{rows}×{cols}{}", if geometry.has_thin_walls() { " rooms" } else { "" }),
        Tiling::Hex => format!("{rows}×{cols} hexagons"),
        Tiling::Triangle => format!("{rows}×{cols} triangles"),
        Tiling::Round => count(rows, "ring"),
    };
    if geometry.has_levels() { format!("{} of {level}", count(geometry.levels(), "level")) } else { level }
}

/// A route's steps, and its cost where that differs.
pub fn length(route: &Route, problem: &Problem, words: Words) -> Vec<String> {
    let (steps, cost) = (route.steps().len(), route.cost());
    let cost =
        (cost != Cost::whole(steps as u64)).then(|| words.fill("cost", &[&problem.rules.spell_cost(cost)]));
    [words.fill("steps", &[&steps])].into_iter().chain(cost).collect()
}

/// The size and the answer in one line, such as `5×5 · 8 steps · unique`.
pub fn summary(outcome: &Outcome) -> String {
    let size = size(outcome.problem().board.geometry);
    match outcome.search() {
        Ok(Some(answer)) => {
            let uniqueness = if answer.is_unique { "unique" } else { "not unique" };
            format!(
                "{size} · {} · {uniqueness}",
                length(&answer.route, outcome.problem(), Words::of(&Style::default())).join(" · ")
            )
        }
        Ok(None) if outcome.problem().has_no_goal() => size,
        Ok(None) => format!("{size} · no route"),
        Err(cause) => format!("{size} · {}", why_it_gave_up(cause)),
    }
}

//! The hints of the Play tab, for a puzzle whose page does not hold every state.

use serde::Serialize;

use super::preview::View;
use crate::driver::Analysis;
use crate::engine::solve::{StateTable, onward};

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub enum Advice {
    /// The log of each move of a cheapest way on.
    Way {
        moves: Vec<String>,
        cost: f64,
    },
    Hopeless,
    TooHard,
}

pub fn advice(analysis: &Analysis, view: &View) -> Advice {
    let Some((_, outcome)) = view.puzzle(analysis) else { return Advice::Hopeless };
    let (problem, walks) = (outcome.problem(), view.walks.as_deref().unwrap_or_default());
    let found =
        StateTable::around(problem, outcome.start(), walks, 0, &outcome.budget).and_then(|(table, end)| {
            let state = table.states[end];
            let route = match end {
                0 => outcome.search()?.map(|answer| answer.route.clone()),
                _ => onward(problem, state.cell, &table.space.loads()[state.load], &outcome.budget)?,
            };
            let Some(route) = route else { return Ok(Advice::Hopeless) };
            let moves = route.legs().map(|leg| table.log(leg.choice(problem))).collect();
            Ok(Advice::Way { moves, cost: route.cost().to_f64() })
        });
    found.unwrap_or(Advice::TooHard)
}

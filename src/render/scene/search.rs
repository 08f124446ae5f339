//! What a scene shows of a search, be it one by name or the plain waves.

use std::borrow::Cow;
use std::sync::Arc;
use unicode_width::UnicodeWidthStr;

use super::{Scene, Track};
use crate::engine::budget::GaveUp;
use crate::engine::solve::{Halt, Outcome, Progress, Sighting, Trace};
use crate::model::board::Cell;
use crate::model::problem::Problem;
use crate::model::puzzle::{Layer, Quantity, Strategy, Style};
use crate::model::rules::Cost;

const SEARCH_LAYERS: [Layer; 4] = [Layer::Parents, Layer::Order, Layer::Scores, Layer::Queue];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reached {
    Expanded,
    Frontier,
}

/// The search that a style names, or needs for its layers.
pub fn progress(outcome: &Outcome, style: &Style) -> Result<Option<Arc<Progress>>, GaveUp> {
    let halt = Halt {
        expanded: style.quantity(Quantity::Expanded).map(|cells| cells as usize),
        cost: style.quantity(Quantity::Wave).map(u64::from),
    };
    // Where costs differ, the frontier is no ring of one distance, and only a search can tell it.
    let is_needed = halt.expanded.is_some()
        || halt.cost.is_some() && outcome.problem().rules.has_costs()
        || SEARCH_LAYERS.into_iter().any(|layer| style.shows(layer));
    let Some(strategy) = style.search.or(is_needed.then(|| Strategy::usual(&outcome.problem().rules))) else {
        return Ok(None);
    };
    let trace = Trace::of(outcome.problem(), strategy, halt, &outcome.budget)?;
    Ok(Some(Arc::new(Progress::at_end(trace))))
}

pub fn trail<'a>(problem: &'a Problem, search: &Progress) -> Option<Track<'a>> {
    Some(Track::new(problem, Cow::Owned(search.trace.trail.clone()?)))
}

impl Scene<'_> {
    /// For a question, whose answer a search would give away.
    pub fn without_search(mut self) -> Self {
        self.style.set_layers(&[], &SEARCH_LAYERS);
        self.explored.search = None;
        self.explored.wave = None;
        self.now.time = 0;
        self
    }

    pub fn sighting(&self, place: Cell) -> Option<Sighting> {
        self.explored.search.as_ref()?.at(place)
    }

    /// What it costs to come to a place, by the search as far as it is shown.
    pub fn distance(&self, place: Cell) -> Option<Cost> {
        if self.explored.search.is_some() {
            return Some(self.sighting(place)?.cost);
        }
        self.explored
            .distances?
            .at(place)
            .filter(|cost| self.explored.wave.is_none_or(|wave| cost.rounded_up() <= wave))
    }

    pub fn farthest(&self) -> Cost {
        let searched = self.explored.search.as_ref().map(|search| search.highest[0]);
        searched.or(self.explored.distances.map(|distances| distances.farthest())).unwrap_or_default()
    }

    pub fn shows_search(&self) -> bool {
        self.explored.search.is_some() || self.explored.wave.is_some()
    }

    pub fn follows_wall(&self) -> bool {
        self.explored.search.as_ref().is_some_and(|search| search.trace.strategy.follows_wall())
    }

    pub fn reached(&self, place: Cell) -> Option<Reached> {
        let is_frontier = match self.explored.wave {
            Some(wave) => self.distance(place)?.rounded_up() == wave,
            None => self.sighting(place)?.order.is_none(),
        };
        Some(if is_frontier { Reached::Frontier } else { Reached::Expanded })
    }

    pub fn parent(&self, place: Cell) -> Option<Cell> {
        self.sighting(place)?.parent.filter(|&parent| self.shows(Layer::Parents) && parent != place)
    }

    /// The frontier as a table: its headings, then each cell with the score that decides its turn.
    pub fn queue(&self) -> Option<([String; 2], impl ExactSizeIterator<Item = [String; 2]>)> {
        let search = self.explored.search.as_ref().filter(|_| self.shows(Layer::Queue))?;
        let strategy = search.trace.strategy;
        let headings = match strategy {
            Strategy::Dfs => ["stack", ""],
            Strategy::Dijkstra => ["queue", "g"],
            Strategy::Astar => ["queue", "g+h"],
            Strategy::Greedy => ["queue", "h"],
            Strategy::Bfs => ["queue", ""],
            Strategy::LeftHand | Strategy::RightHand => return None,
        };
        let row = move |Sighting { place, cost, estimate, .. }| {
            let score = match strategy {
                Strategy::Dijkstra | Strategy::Astar => Some(cost + estimate.unwrap_or_default()),
                _ => estimate,
            };
            [
                self.problem.board.geometry.position(place).to_string(),
                score.map(Cost::briefly).unwrap_or_default(),
            ]
        };
        Some(([self.words().get(headings[0]), headings[1].to_owned()], search.queue().map(row)))
    }

    /// The characters of the widest row that the queue could ever have.
    pub fn queue_characters(&self) -> Option<usize> {
        let ([name, score], _) = self.queue()?;
        let [cost, estimate] = self.explored.search.as_ref()?.highest;
        let cell = self
            .problem
            .board
            .geometry
            .position(self.problem.board.usual_ends()[1])
            .to_string()
            .len()
            .max(name.width());
        Some(cell + if score.is_empty() { 0 } else { self.digits_up_to(cost + estimate).max(score.len()) })
    }
}

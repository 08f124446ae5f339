//! A scene's figures in words.

use super::Scene;
use crate::engine::solve::Ending;
use crate::engine::space::Route;
use crate::model::puzzle::Layer;
use crate::render::text;

impl Scene<'_> {
    /// The layer `summary`: phrases about the route, the search and the walk.
    pub fn summary(&self) -> Vec<String> {
        let mut phrases = Vec::from_iter(self.counted_move());
        if self.shows(Layer::Summary) {
            phrases.extend(self.findings().into_iter().chain(self.walk_length()));
        }
        phrases
    }

    pub fn has_summary(&self) -> bool {
        self.shows(Layer::Summary) || self.now.move_count.is_some()
    }

    pub fn counted_move(&self) -> Option<String> {
        self.now.move_count.map(|[moves, all]| self.words().fill("move-count", &[&moves, &all]))
    }

    /// The line below a display. With the route hidden that is a question, so it keeps the answer back.
    pub fn footer(&self) -> String {
        let geometry = self.problem.board.geometry;
        let ends = |route: &Route| {
            format!("{} to {}", geometry.position(route.start()), geometry.position(route.end()))
        };
        let mut phrases = match &self.explored.search {
            _ if !self.shows(Layer::Route) && !self.shows(Layer::Summary) => vec![text::size(geometry)],
            Some(search) => {
                [vec![text::size(geometry), search.trace.strategy.to_string()], self.findings()].concat()
            }
            None => {
                let route = self.outcome.route().filter(|_| self.problem.has_walker());
                [text::summary(self.outcome)].into_iter().chain(route.map(ends)).collect()
            }
        };
        phrases.extend(
            self.walk_length().filter(|_| self.shows(Layer::Summary)).into_iter().chain(self.counted_move()),
        );
        phrases.join(" · ")
    }

    /// The size, and the lengths of the lines that are drawn, for the playground.
    #[cfg(feature = "plugin")]
    pub fn account(&self) -> String {
        let answer = match &self.explored.search {
            Some(_) => [vec![text::size(self.problem.board.geometry)], self.findings()].concat(),
            None => vec![text::summary(self.outcome)],
        };
        answer
            .into_iter()
            .chain(self.walk_length())
            .chain(self.counted_move())
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn word_for_distance(&self) -> &'static str {
        if self.problem.rules.has_costs() { "cost-from-start" } else { "steps-from-start" }
    }

    pub(super) fn word_for_expanded(&self) -> &'static str {
        if self.follows_wall() { "visited" } else { "expanded" }
    }

    fn findings(&self) -> Vec<String> {
        let about = |route: Option<&Route>, otherwise: &str| {
            route.map_or_else(
                || vec![self.words().get(otherwise)],
                |route| text::length(route, self.problem, self.words()),
            )
        };
        let Some(search) = &self.explored.search else { return about(self.outcome.route(), "no-route") };
        let mut phrases = match search.ending() {
            Ending::Halted => Vec::new(),
            _ => about(search.trace.route(), if self.follows_wall() { "gives-up" } else { "no-route" }),
        };
        phrases.push(self.words().fill(&format!("cells-{}", self.word_for_expanded()), &[&search.expanded]));
        phrases
    }

    fn walk_length(&self) -> Option<String> {
        let walk = self.walked.as_ref().filter(|_| self.shows(Layer::Walk))?;
        let event = if walk.collision.is_some() { "walk-blocked" } else { "walk-of" };
        Some(
            self.words()
                .fill(event, &[&text::length(walk.track.whole(), self.problem, self.words()).join(", ")]),
        )
    }
}

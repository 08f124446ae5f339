//! What is written in the cells.

use std::borrow::Cow;

use super::Scene;
use crate::model::board::Cell;
use crate::model::puzzle::Layer;
use crate::model::rules::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// g.
    TopLeft,
    /// h.
    BottomRight,
    /// The order, if the distance has the middle.
    BottomLeft,
}

impl Scene<'_> {
    /// What stands in the middle of a place: its label, or else its number.
    pub fn caption(&self, place: Cell) -> Option<Cow<'_, str>> {
        self.labels.get(&place).map(Cow::from).or_else(|| self.number(place).map(Cow::from))
    }

    /// A cell's symbol if those are shown, or else what its terrain writes in it.
    pub fn ground_text(&self, place: Cell) -> Option<Cow<'_, str>> {
        if !self.shows(Layer::Symbols) {
            return self.look(place)?.text.as_deref().map(Cow::from);
        }
        let is_drawn = self.is_floor(place) || self.is_wall(self.board.geometry.spot(place));
        let symbol = is_drawn.then(|| super::clean(&self.outcome.puzzle.symbols.at(self.problem, place)));
        symbol.filter(|symbol| !symbol.is_empty()).map(Cow::from)
    }

    /// The characters of the longest symbol, if those are shown.
    pub fn symbol_length(&self) -> Option<usize> {
        self.shows(Layer::Symbols).then(|| self.outcome.puzzle.symbols.longest(self.problem))
    }

    /// Whether the key gives a cell's cost or value, beside the name of its terrain.
    pub fn has_number_in_key(&self, place: Cell) -> bool {
        let terrain = self.problem.rules.terrain.as_ref().filter(|_| self.shows(Layer::Key));
        terrain.is_some_and(|terrain| terrain.at(place).ground_name().is_some())
    }

    /// The number of a start's own cell, which a number maze cannot be begun without.
    pub fn start_number(&self, place: Cell) -> Option<&str> {
        self.look(place)?.text.as_deref().filter(|_| {
            self.problem.rules.terrain.as_ref().is_some_and(|terrain| terrain.at(place).has_value)
        })
    }

    /// Its distance, or else its order.
    pub fn number(&self, place: Cell) -> Option<String> {
        if self.shows(Layer::Distances) { self.distance(place).map(Cost::briefly) } else { self.order(place) }
    }

    fn order(&self, place: Cell) -> Option<String> {
        self.sighting(place)?.order.filter(|_| self.shows(Layer::Order)).map(|order| order.to_string())
    }

    pub fn corner_numbers(&self, place: Cell) -> impl Iterator<Item = (Corner, String)> + use<> {
        let scored = self.sighting(place).filter(|_| self.shows(Layer::Scores));
        let numbers = [
            (Corner::TopLeft, scored.map(|it| it.cost.briefly())),
            (Corner::BottomRight, scored.and_then(|it| it.estimate).map(Cost::briefly)),
            (Corner::BottomLeft, self.order(place).filter(|_| self.shows(Layer::Distances))),
        ];
        numbers.into_iter().filter_map(|(corner, number)| Some((corner, number?)))
    }

    pub(super) fn digits_up_to(&self, most: Cost) -> usize {
        let decimals = if self.problem.rules.is_euclidean() && most.is_whole() { 2 } else { 0 };
        most.briefly().len() + decimals
    }

    fn order_digits(&self) -> Option<usize> {
        Some(
            self.explored.search.as_ref().filter(|_| self.shows(Layer::Order))?.trace.len().to_string().len(),
        )
    }

    /// Of the longest number in the middle of a cell, if there are any.
    pub fn middle_digits(&self) -> Option<usize> {
        if self.shows(Layer::Distances) {
            Some(self.digits_up_to(self.farthest()))
        } else {
            self.order_digits()
        }
    }

    pub fn corner_digits(&self) -> Option<usize> {
        let scores = self.explored.search.as_ref().filter(|_| self.shows(Layer::Scores));
        let scores = scores.map(|search| self.digits_up_to(search.highest[0].max(search.highest[1])));
        scores.max(self.order_digits().filter(|_| self.shows(Layer::Distances)))
    }
}

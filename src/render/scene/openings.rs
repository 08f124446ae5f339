//! The ends of a maze that lie at an opening in its outer wall.

use super::things::wanted_cells;
use super::{Scene, Track};
use crate::model::board::{Cell, Gateway, Step, Tiling};
use crate::model::puzzle::{Icon, Layer};

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub place: Cell,
    pub outward: Step,
    pub gateway: Gateway,
}

impl Scene<'_> {
    fn opening(&self, place: Cell, gateway: Gateway) -> Option<Opening> {
        let (problem, geometry) = (self.problem, self.problem.board.geometry);
        let is_floor = |side| problem.board.is_open(place, side);
        let leads_out = |&side: &Step| {
            let is_open = if geometry.has_thin_walls() {
                is_floor(side)
            } else if geometry.tiling() == Tiling::Square {
                geometry.sides(place).all(|other| is_floor(other) == (other == side.reversed()))
            } else {
                geometry.sides(place).filter(|&other| is_floor(other)).count() == 1
            };
            is_open
                && geometry.has_side(place, side)
                && problem.board.neighbour(place, side).is_none_or(|beyond| problem.board.is_outside(beyond))
        };
        let mut sides = Step::WAYS_IN.into_iter();
        let outward =
            if gateway == Gateway::Entrance { sides.find(leads_out) } else { sides.rfind(leads_out) };
        Some(Opening { place, outward: outward?, gateway })
    }

    /// Whether it is cut in an outer wall, and is not just a dead end at the side of an open grid.
    fn is_in_outer_wall(&self, opening: Opening) -> bool {
        let (problem, geometry) = (self.problem, self.problem.board.geometry);
        let is_block = |side| {
            problem.board.neighbour(opening.place, side).is_some_and(|it| self.is_wall(geometry.spot(it)))
        };
        let flanks = if geometry.tiling() == Tiling::Triangle { 1 } else { 2 };
        let most_gaps = problem.own_goals().count() + problem.own_starts().count() + 1;
        geometry.has_thin_walls()
            || geometry.sides(opening.place).filter(|&side| is_block(side)).count() >= flanks
                && problem.board.gaps(most_gaps + 1).len() <= most_gaps
    }

    /// The icon that stands outside an opening, in place of the mark in its cell.
    pub fn icon_outside(&self, opening: Opening) -> Option<&Icon> {
        self.end_icon(opening.gateway).filter(|_| self.is_in_outer_wall(opening))
    }

    /// Whether openings get arrows. A played piece's exit does, since another piece may hide its target.
    pub fn has_arrows(&self) -> bool {
        self.shows(Layer::Arrows) || !self.problem.has_walker() && self.shows(Layer::Marks)
    }

    /// The side of the board at the one cell on which `finish` wants a played piece.
    fn exit_of_piece(&self) -> Option<Opening> {
        let [place] = wanted_cells(self.problem).collect::<Vec<_>>()[..] else { return None };
        let sides = Step::STRAIGHT.into_iter().filter(|&side| self.board.neighbour(place, side).is_none());
        let [outward] = sides.collect::<Vec<_>>()[..] else { return None };
        self.has_arrows().then_some(Opening { place, outward, gateway: Gateway::Exit })
    }

    /// Those that get an arrow, or an icon outside.
    pub fn arrows(&self) -> Vec<Opening> {
        let is_shown = |gateway: Gateway| self.shows(Layer::Arrows) || self.end_icon(gateway).is_some();
        let exits = is_shown(Gateway::Exit)
            .then(|| self.marked_goals().filter_map(|goal| self.opening(goal, Gateway::Exit)));
        let entrances = is_shown(Gateway::Entrance)
            .then(|| self.marked_starts().filter_map(|start| self.opening(start, Gateway::Entrance)));
        let openings = entrances.into_iter().flatten().chain(exits.into_iter().flatten());
        openings
            .filter(|&opening| self.shows(Layer::Arrows) || self.icon_outside(opening).is_some())
            .chain(self.exit_of_piece())
            .collect()
    }

    /// The entrance and the exit that a route runs through. Among blocks it does so only to meet an arrow.
    pub fn passed_openings(&self, route: &Track) -> [Option<Opening>; 2] {
        if !self.problem.board.geometry.has_thin_walls() && !self.shows(Layer::Arrows) {
            return [None; 2];
        }
        let end = Some(route.whole().end());
        let end =
            end.filter(|&end| route.steps() == route.whole().steps().len() && self.problem.is_goal(end));
        [
            self.opening(route.whole().start(), Gateway::Entrance),
            end.and_then(|end| self.opening(end, Gateway::Exit)),
        ]
    }
}

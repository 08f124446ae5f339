//! A route as a log. The move of a played piece names that piece.

use std::ops::Range;

use super::{Leg, Route};
use crate::model::problem::{Cast, Problem};
use crate::model::walk::{Pick, Walk};

impl Route {
    /// Each leg with the name of its piece, if the player picks one.
    pub fn picked_legs(&self, problem: &Problem) -> impl Iterator<Item = (Option<Pick>, Leg)> {
        let mut cast = Cast::at_start(problem);
        self.legs().map(move |leg| {
            let by_cell = || Pick::Cell(problem.board.geometry.position(leg.from));
            let pick = cast.symbol_at(leg.from).map_or_else(by_cell, Pick::Symbol);
            cast.follow(leg.from, leg.to);
            (problem.rules.repertoire.picks_pieces.then_some(pick), leg)
        })
    }

    pub fn spelled(&self, problem: &Problem) -> String {
        self.spelled_part(problem, 0..self.steps().len())
    }

    pub fn spelled_part(&self, problem: &Problem, part: Range<usize>) -> String {
        let repertoire = &problem.rules.repertoire;
        if !repertoire.picks_pieces {
            return repertoire.spell(&self.steps()[part]);
        }
        let legs = self.picked_legs(problem).take(part.end).skip(part.start);
        legs.filter_map(|(pick, leg)| Some(pick?.spelled(leg.step, repertoire))).collect()
    }

    /// One of its moves in a sentence.
    pub fn word(&self, problem: &Problem, index: usize) -> String {
        if problem.rules.repertoire.picks_pieces {
            format!("`{}`", self.spelled_part(problem, index..index + 1))
        } else {
            problem.rules.repertoire.word(self.steps()[index]).into()
        }
    }

    /// The walk that makes these moves again.
    pub fn as_walk(&self, problem: &Problem) -> Walk {
        let geometry = problem.board.geometry.with_origin(problem.rules.program.origin);
        let picked = self.legs().take_while(|_| problem.rules.repertoire.picks_pieces);
        let mut walk = Walk::of_steps(self.steps().to_vec().into(), None);
        walk.picks = picked.map(|leg| Pick::Cell(geometry.position(leg.from))).collect();
        walk
    }
}

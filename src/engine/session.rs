//! A puzzle that someone is playing: the moves so far, which can be taken back.

use super::budget::{Budget, GaveUp};
use super::solve::onward;
use super::space::{Leg, Obstacle, Route, Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::{Body, Cast, Load, Problem};

/// A step, with the cell of its piece if the player picks one.
pub type Choice = (Option<Cell>, Step);

/// Round joined sides, a slide may never end.
const LONGEST_SLIDE: usize = 100_000;

/// What one key does: a move, and any slide that follows from it.
#[derive(Clone)]
struct Turn {
    legs: Vec<Leg>,
    state: State,
    cast: Cast,
}

pub struct Session<'a> {
    space: Space<'a>,
    /// The first has no legs, and is the start.
    turns: Vec<Turn>,
    /// The turns that a restart has put aside, which an undo brings back.
    restarted: Vec<Vec<Turn>>,
    /// A cheapest way on, as the move from each of its states.
    advice: Vec<(State, Choice)>,
}

impl<'a> Session<'a> {
    pub fn new(problem: &'a Problem, start: Cell) -> Self {
        let mut space = Space::new(problem);
        let first = Turn { legs: Vec::new(), state: space.start_at(start), cast: Cast::at_start(problem) };
        Self { space, turns: vec![first], restarted: Vec::new(), advice: Vec::new() }
    }

    fn now(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    pub fn cell(&self) -> Cell {
        self.now().state.cell
    }

    pub fn load(&self) -> &Load {
        &self.space.loads()[self.now().state.load]
    }

    pub fn cast(&self) -> &Cast {
        &self.now().cast
    }

    /// The pieces that the player can pick, in reading order.
    pub fn pieces(&self) -> Vec<Body> {
        let picks = self.space.problem.rules.repertoire.picks_pieces;
        self.space.played(self.now().state).into_iter().filter(|_| picks).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.space.is_finished(self.now().state) == Ok(true)
    }

    pub fn route(&self) -> Route {
        Route::of_legs(self.turns[0].state.cell, self.turns.iter().flat_map(|turn| turn.legs.iter().copied()))
    }

    /// The moves that can be made, with those that lose, in the order that breaks ties.
    pub fn offers(&mut self) -> Vec<Choice> {
        let from = self.now().state;
        let mut choices = if self.is_finished() { Vec::new() } else { self.space.choices(from) };
        choices.retain(|&choice| matches!(self.space.make(from, choice), Ok(_) | Err(Obstacle::Lost { .. })));
        choices
    }

    /// Returns the move's first leg. If it is refused or loses, nothing changes.
    pub fn go(&mut self, choice @ (_, step): Choice) -> Result<Leg, Obstacle> {
        let mut turn = self.turn_after(self.turns.len() - 1, choice)?;
        let first = turn.legs[0];
        // Two moves of a piece in one direction are one, if the rules have such a stride.
        if let (Some(_), &[earlier]) = (choice.0, &self.now().legs[..])
            && (earlier.to, earlier.step.short()) == (first.from, step.short())
            && step.short().has_direction()
            && let Some(long) = step.short().long(earlier.step.length() + step.length())
            && self.space.strides.most.is_some()
            && let Ok(whole) = self.turn_after(self.turns.len() - 2, (Some(earlier.from), long))
            && whole.state == turn.state
            && whole.legs[0].cost <= earlier.cost + first.cost
        {
            self.turns.pop();
            turn = whole;
        }
        self.turns.push(turn);
        Ok(first)
    }

    fn turn_after(&mut self, index: usize, mut choice: Choice) -> Result<Turn, Obstacle> {
        let mut turn = Turn { legs: Vec::new(), ..self.turns[index].clone() };
        loop {
            let (state, leg) = self.space.make(turn.state, choice)?;
            for &(body, to) in &self.space.shifts {
                turn.cast.follow(body.cell, to);
            }
            turn.legs.push(leg);
            turn.state = state;
            match self.space.loads()[state.load].slide {
                Some(step)
                    if turn.legs.len() < LONGEST_SLIDE && self.space.is_finished(state) != Ok(true) =>
                {
                    choice = (None, step);
                }
                _ => return Ok(turn),
            }
        }
    }

    /// Returns the first leg of the turn that it takes back.
    pub fn undo(&mut self) -> Option<Leg> {
        if self.turns.len() > 1 {
            return self.turns.pop()?.legs.first().copied();
        }
        self.turns.extend(self.restarted.pop()?);
        None
    }

    pub fn restart(&mut self) {
        if self.turns.len() > 1 {
            self.restarted.push(self.turns.split_off(1));
        }
    }

    /// The next move of a cheapest way on. Returns `None` if there is no way.
    pub fn hint(&mut self, budget: &Budget) -> Result<Option<Choice>, GaveUp> {
        let (problem, mut state) = (self.space.problem, self.now().state);
        if self.advice.iter().all(|known| known.0 != state) {
            self.advice.clear();
            for leg in onward(problem, state.cell, self.load(), budget)?.iter().flat_map(Route::legs) {
                let choice = leg.choice(problem);
                self.advice.push((state, choice));
                state = self.space.make(state, choice).map_or(state, |made| made.0);
            }
        }
        Ok(self.advice.iter().find(|known| known.0 == self.now().state).map(|known| known.1))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::mixtures;
    use crate::engine::solve::answer;

    #[test]
    fn a_fresh_hint_at_every_move_finds_a_cheapest_route() {
        let played = std::cell::Cell::new(0);
        proptest!(crate::seeded(250), |(source in mixtures::source(mixtures::FEATURES))| {
            let budget = Budget { states: 3000, ..Budget::default() };
            if let Ok(puzzle) = crate::driver::compile_one(&source, &crate::language::options::Options::default())
                && let Ok(Some(best)) = answer(&puzzle.problem, &budget)
            {
                let mut session = Session::new(&puzzle.problem, best.route.start());
                while !session.is_finished() && let Ok(hint) = session.hint(&budget) {
                    session.advice.clear();
                    prop_assert!(session.go(hint.unwrap()).is_ok() && session.route().steps().len() <= best.route.steps().len());
                }
                prop_assert!(!session.is_finished() || session.route().cost() == best.route.cost(), "{}", source);
                played.update(|played| played + usize::from(session.turns.len() > 3));
            }
        });
        assert!(played.get() > 40, "only {played:?} puzzles were played");
    }
}

use std::sync::Arc;

use crate::model::board::{Cell, Geometry, Step};
use crate::model::problem::Problem;
use crate::model::rules::Cost;

/// One move, as the rules resolved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub step: Step,
    pub from: Cell,
    pub to: Cell,
    pub cost: Cost,
}

impl Leg {
    /// What a player chooses to make this move: its step, and the cell of its piece if pieces are picked.
    pub fn choice(&self, problem: &Problem) -> (Option<Cell>, Step) {
        (problem.rules.repertoire.picks_pieces.then_some(self.from), self.step)
    }
}

/// Moves from the start, with where each lands. Whatever draws or prints one needs no rule.
///
/// An ordinary leg, which goes next door and costs 1, takes only its step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Cell,
    end: Cell,
    /// Shared, since a walk's are the puzzle's own.
    steps: Arc<Vec<Step>>,
    /// The other legs, by index.
    unusual: Vec<(usize, Leg)>,
}

impl Route {
    /// A route whose legs are all ordinary.
    pub fn ordinary(problem: &Problem, steps: Arc<Vec<Step>>, end: Cell) -> Self {
        Self { start: problem.start, end, steps, unusual: Vec::new() }
    }

    /// `legs` resolves the steps, or as many of the first as can be made.
    pub fn resolved(start: Cell, steps: Arc<Vec<Step>>, legs: impl Iterator<Item = Leg>) -> Self {
        let mut route = Self { start, end: start, steps, unusual: Vec::new() };
        let mut length = 0;
        for leg in legs {
            route.note(length, leg);
            length += 1;
        }
        if length < route.steps.len() {
            route.steps = Arc::new(route.steps[..length].to_vec());
        }
        route
    }

    pub fn of_legs(start: Cell, legs: impl Iterator<Item = Leg>) -> Self {
        let mut route = Self { start, end: start, steps: Arc::default(), unusual: Vec::new() };
        let steps = legs.enumerate().map(|(index, leg)| {
            route.note(index, leg);
            leg.step
        });
        route.steps = Arc::new(steps.collect());
        route
    }

    /// After an empty last branch, a walk ends at the fork and not where its last leg does.
    pub fn ending_at(self, end: Cell) -> Self {
        Self { end, ..self }
    }

    fn note(&mut self, index: usize, leg: Leg) {
        if leg != Self::ordinary_leg(self.end, leg.step) {
            self.unusual.push((index, leg));
        }
        self.end = leg.to;
    }

    #[inline]
    fn ordinary_leg(from: Cell, step: Step) -> Leg {
        Leg { step, from, to: Geometry::beside(from, step), cost: Cost::ONE }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn end(&self) -> Cell {
        self.end
    }

    pub fn cost(&self) -> Cost {
        let ordinary = Cost::whole((self.steps.len() - self.unusual.len()) as u64);
        self.unusual.iter().fold(ordinary, |sum, (_, leg)| sum + leg.cost)
    }

    pub fn legs(&self) -> impl Iterator<Item = Leg> + Clone {
        let (mut at, mut unusual) = (self.start, &self.unusual[..]);
        self.steps.iter().enumerate().map(move |(index, &step)| {
            let leg = match unusual {
                [(next, leg), rest @ ..] if *next == index => {
                    unusual = rest;
                    *leg
                }
                _ => Self::ordinary_leg(at, step),
            };
            at = leg.to;
            leg
        })
    }

    /// The start, then where each leg lands.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.legs().map(|leg| leg.to))
    }
}

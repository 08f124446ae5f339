//! The walk that a picture illustrates.

use std::borrow::Cow;
use std::sync::Arc;

use super::Track;
use crate::board::{Cell, Step};
use crate::solve::Outcome;
use crate::space::replay;

#[derive(Clone)]
pub struct Walked<'a> {
    /// As far as it goes.
    pub track: Track<'a>,
    pub collision: Option<Collision>,
}

/// The move that cannot be made.
#[derive(Clone, Copy)]
pub struct Collision {
    pub from: Cell,
    pub step: Step,
}

impl<'a> Walked<'a> {
    /// A figure's walk, or else the puzzle's.
    pub fn of(outcome: &'a Outcome, in_figure: Option<&Arc<Vec<Step>>>) -> Option<Self> {
        let (steps, route) = match in_figure {
            Some(steps) => (steps, Cow::Owned(replay(outcome.grid(), steps).route)),
            None => (outcome.puzzle.walk.as_ref()?, Cow::Borrowed(outcome.walk()?)),
        };
        let collision = steps.get(route.steps().len()).map(|&step| Collision { from: route.end(), step });
        Some(Self { track: Track::new(outcome.grid(), route), collision })
    }
}

//! The walk that a picture illustrates.

use std::borrow::Cow;
use std::sync::Arc;

use super::Track;
use crate::engine::solve::Outcome;
use crate::engine::space::{Replay, Route, replay};
use crate::model::board::{Cell, Step};
use crate::model::walk::Walk;

#[derive(Clone)]
pub struct Walked<'a> {
    pub walk: Arc<Walk>,
    /// The moves that are made.
    pub track: Track<'a>,
    /// How many of the walk's moves are made or skipped, before any stops it.
    pub length: usize,
    pub collision: Option<Collision>,
    /// Each with how many of the walk's moves come before it.
    pub bumps: Arc<[(Collision, usize)]>,
}

/// A move that cannot be made.
#[derive(Clone, Copy)]
pub struct Collision {
    pub from: Cell,
    pub step: Step,
}

impl<'a> Walked<'a> {
    /// A figure's walk, or else the puzzle's.
    pub fn of(outcome: &'a Outcome, in_figure: Option<&Arc<Walk>>) -> Option<Self> {
        let problem = outcome.problem();
        let of = |walk: &Arc<Walk>, replay: &Replay, route| Self {
            walk: walk.clone(),
            track: Track::new(problem, route),
            length: replay.route.steps().len() + replay.bumps,
            collision: replay.obstacle.filter(|_| problem.has_walker() || replay.picked.is_some()).map(
                |(_, index)| Collision {
                    from: replay.picked.unwrap_or(replay.route.end()),
                    step: match walk.steps[index] {
                        step if Some(step) == problem.rules.repertoire.forward() => {
                            replay.last_load.heading.unwrap_or(step)
                        }
                        step => step,
                    },
                },
            ),
            bumps: replay
                .bumped
                .iter()
                .filter(|_| problem.has_walker())
                .map(|(&(from, step), &before)| (Collision { from, step }, before))
                .collect(),
        };
        Some(if let Some(walk) = in_figure {
            let replay = replay(problem, outcome.start(), walk);
            of(walk, &replay, Cow::Owned(replay.route.clone()))
        } else {
            let replay = outcome.replay()?;
            of(outcome.puzzle.walk.as_ref()?, replay, Cow::Borrowed(&replay.route))
        })
    }

    pub fn along(outcome: &'a Outcome, route: Cow<'a, Route>) -> Self {
        let walk = route.as_walk(outcome.problem()).into();
        Self {
            walk,
            length: route.steps().len(),
            track: Track::new(outcome.problem(), route),
            collision: None,
            bumps: [].into(),
        }
    }
}

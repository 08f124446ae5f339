//! A scene part of the way through its walk or its route.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Scene, Track};
use crate::board::Cell;
use crate::diagnostic::catalog;
use crate::problem::Load;
use crate::puzzle::Layer;
use crate::space::standings;

/// Where the walker stands after so many moves, and what the pieces and its keys are then.
#[derive(Clone)]
pub struct Standing {
    pub moves: usize,
    pub cell: Cell,
    pub load: Arc<Load>,
}

impl<'a> Scene<'a> {
    /// The walk, or else the answer, whether or not it is shown.
    pub(super) fn played(&self) -> Option<Track<'a>> {
        let answer = || Some(Track::new(self.grid, Cow::Borrowed(self.outcome.route()?)));
        self.walked.as_ref().map(|walked| walked.track.clone()).or_else(answer)
    }

    /// `moves` must be in order.
    pub(super) fn standings(&self, track: &Track, moves: impl Iterator<Item = usize>) -> Vec<Standing> {
        let standing = |(moves, cell, load): (usize, Cell, Load)| Standing { moves, cell, load: load.into() };
        standings(self.grid, track.whole().steps(), moves).map(standing).collect()
    }

    /// The setting `at`.
    pub(super) fn stopped_at(mut self, moves: usize) -> Self {
        let played = self.played();
        let length = played.as_ref().map(Track::steps);
        self.warnings
            .extend((moves > length.unwrap_or(0)).then(|| catalog::past_the_last_move(moves, length)));
        let Some(track) = played else { return self };
        let standing = self.standings(&track, [moves.min(track.steps())].into_iter()).remove(0);
        self.playing(&track, &standing)
    }

    /// With only as much of the line as has been walked. `track` is the one that is [played](Self::played).
    pub(super) fn playing(&self, track: &Track<'a>, standing: &Standing) -> Self {
        let (so_far, is_walk) = (Some(track.first(standing.moves)), self.walked.is_some());
        Self {
            route: so_far.clone().filter(|_| !is_walk && self.shows(Layer::Route)),
            walk: so_far.filter(|_| is_walk && self.shows(Layer::Walk)),
            rival: None,
            collision: self.collision.filter(|_| standing.moves == track.steps()),
            ..self.with_standing(standing)
        }
    }

    pub(super) fn with_standing(&self, standing: &Standing) -> Self {
        Self {
            walker: Some(standing.cell),
            load: standing.load.clone(),
            time: standing.moves as u32,
            ..self.clone()
        }
    }
}

//! The parts of a scene that change together.

use std::sync::Arc;

use super::{Collision, Track};
use crate::engine::solve::{Distances, Progress};
use crate::model::board::{Cell, Step};
use crate::model::problem::{Cast, Load};

/// What is written above the maze.
#[derive(Clone, Default)]
pub struct Header {
    pub title: Option<String>,
    /// The text of the `caption` statement.
    pub paragraph: Option<String>,
    /// The difficulty, as a row of stars.
    pub stars: Option<String>,
}

impl Header {
    /// Takes from several headers whatever they all have, so that it can stand once above them.
    pub fn take_common(headers: &mut [&mut Self]) -> Self {
        let mut take = |part: fn(&mut Self) -> &mut Option<String>| {
            let first = part(headers[0]).clone();
            let is_common = headers.len() > 1 && headers.iter_mut().all(|it| *part(it) == first);
            for header in headers.iter_mut().filter(|_| is_common) {
                *part(header) = None;
            }
            first.filter(|_| is_common)
        };
        let title = take(|it| &mut it.title);
        // Stars belong under their title.
        let stars = title.as_ref().and_then(|_| take(|it| &mut it.stars));
        Self { title, stars, paragraph: take(|it| &mut it.paragraph) }
    }
}

/// The routes and the walk that are drawn. A question has none.
#[derive(Clone, Default)]
pub struct Lines<'a> {
    pub route: Option<Track<'a>>,
    pub rival: Option<Track<'a>>,
    pub walk: Option<Track<'a>>,
    pub collision: Option<Collision>,
    /// The moves that are skipped, each with how many come before it.
    pub bumps: Vec<(Collision, usize)>,
}

/// How things stand at the moment that is shown.
#[derive(Clone)]
pub struct Now {
    /// Where an animated walker stands.
    pub walker: Option<Cell>,
    /// Where a turtle stands, and which way it faces.
    pub heading: Option<(Cell, Step)>,
    /// In a strip, or an animation that counts the moves: those so far, and all.
    pub move_count: Option<[usize; 2]>,
    /// The keys, counters and pieces.
    pub load: Arc<Load>,
    pub cast: Arc<Cast>,
    /// The steps for which things have spread.
    pub time: u32,
}

/// What is shown of a search.
#[derive(Clone, Default)]
pub struct Explored<'a> {
    /// The progress of a search that is asked for by name.
    pub search: Option<Arc<Progress>>,
    /// Without such a search: the cost that the waves have come to, if they are shown stopped.
    pub wave: Option<u64>,
    /// The distances are worked out only if something shown needs them.
    pub distances: Option<&'a Distances>,
}

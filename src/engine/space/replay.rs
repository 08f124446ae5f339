//! A walk, followed under the puzzle's rules.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Leg, Obstacle, Route, Space, State};
use crate::base::span::Span;
use crate::model::board::{Cell, Step};
use crate::model::problem::{Body, Cast, Fault, Load, Problem};
use crate::model::walk::{Cue, Pick, Walk};

/// A picture has no room for more different bumps than these.
const KEPT_BUMPS: usize = 100_000;

/// What comes of a walk from the start.
#[derive(Debug)]
pub struct Replay {
    /// The moves that were made.
    pub route: Route,
    /// What stops the move after those, with its index in the walk.
    pub obstacle: Option<(Obstacle, usize)>,
    /// The cell of the piece that this stops.
    pub picked: Option<Cell>,
    /// How many moves were skipped.
    pub bumps: usize,
    /// Where each was tried, with how many of the walk's moves come before the first such.
    pub bumped: IndexMap<(Cell, Step), usize, FxBuildHasher>,
    pub last_load: Load,
    pub has_arrived: Result<bool, Fault>,
    pub lacking_key: Option<usize>,
    pub unmet_finish: Option<Span>,
}

/// Goes through a walk one move at a time.
pub struct Replayer<'a> {
    space: Space<'a>,
    walk: &'a Walk,
    state: State,
    /// The moves of the walk that are behind it, and how many of those were made.
    pub tried: usize,
    pub made: usize,
    /// The cues that are still to come, and the cell of each fork that is open.
    cues: &'a [(usize, Cue)],
    forks: Vec<Cell>,
    pub cast: Cast,
}

impl<'a> Replayer<'a> {
    pub fn new(problem: &'a Problem, start: Cell, walk: &'a Walk) -> Self {
        let mut space = Space::new(problem);
        let state = space.start_at(start);
        Self {
            space,
            walk,
            state,
            tried: 0,
            made: 0,
            cues: &walk.forks,
            forks: Vec::new(),
            cast: Cast::at_start(problem),
        }
    }

    pub fn cell(&self) -> Cell {
        self.state.cell
    }

    pub fn load(&self) -> &Load {
        &self.space.loads()[self.state.load]
    }

    /// Only a rebuilt maze has branches, and its walker carries nothing.
    fn pass_cues(&mut self) {
        while let [(moves, cue), later @ ..] = self.cues
            && *moves == self.tried
        {
            match cue {
                Cue::Fork => self.forks.push(self.state.cell),
                Cue::Return => self.state.cell = self.forks.last().copied().unwrap_or(self.state.cell),
                _ => _ = self.forks.pop(),
            }
            self.cues = later;
        }
    }

    /// Tries the next move, if there is one. After the last, the walker goes to where the walk ends.
    #[inline]
    fn try_next(&mut self) -> Option<Result<Leg, Obstacle>> {
        self.pass_cues();
        let (from, step) = (self.state, *self.walk.steps.get(self.tried)?);
        self.tried += 1;
        let piece = self.walk.picks.get(self.tried - 1).and_then(|&pick| self.picked_cell(pick));
        let made = self.space.make(from, (piece, step));
        Some(made.map(|(next, leg)| {
            (self.state, self.made) =
                (if next.load == from.load { next } else { self.space.keep_only(next) }, self.made + 1);
            for &(body, to) in &self.space.shifts {
                self.cast.follow(body.cell, to);
            }
            leg
        }))
    }

    pub fn picked_cell(&self, pick: Pick) -> Option<Cell> {
        let problem = self.space.problem;
        match pick {
            Pick::Cell(position) => {
                problem.board.geometry.with_origin(problem.rules.program.origin).cell(position)
            }
            // A piece that has been taken may lie under another by now.
            Pick::Symbol(symbol) => self
                .cast
                .cell_of(symbol)
                .filter(|&cell| self.space.played(self.state).iter().any(|it| it.cell == cell)),
        }
    }

    /// The played pieces that the latest move has shifted, each with where it landed.
    pub fn shifts(&self) -> &[(Body, Cell)] {
        &self.space.shifts
    }

    fn is_skipped(&self, obstacle: Obstacle) -> bool {
        self.walk.skips_bumps && !matches!(obstacle, Obstacle::Fault(_))
    }

    /// The same for so many of the moves and cues, as they are written.
    #[cfg(feature = "plugin")]
    pub fn go_to_written(&mut self, written: usize) {
        let (moves, cues) = self.walk.among_first(written);
        self.cues = &self.cues[..cues];
        self.go_to(moves);
        self.pass_cues();
    }

    /// Goes on until so many moves are behind it, all of which must be made or skipped.
    pub fn go_to(&mut self, moves: usize) {
        while self.tried < moves && self.try_next().is_some() {}
        if self.tried == self.walk.steps.len() {
            self.pass_cues();
        }
    }
}

pub fn replay(problem: &Problem, start: Cell, walk: &Walk) -> Replay {
    let (mut replayer, mut obstacle, mut bumped) =
        (Replayer::new(problem, start, walk), None, IndexMap::default());
    let legs = std::iter::from_fn(|| {
        loop {
            match replayer.try_next()? {
                Ok(leg) => return Some(leg),
                Err(found) if !replayer.is_skipped(found) => {
                    replayer.tried -= 1;
                    obstacle = Some((found, replayer.tried));
                    return None;
                }
                Err(_) if bumped.len() < KEPT_BUMPS => {
                    let step = replayer.space.resolved(replayer.state, walk.steps[replayer.tried - 1]);
                    bumped.entry((replayer.cell(), step)).or_insert(replayer.tried - 1);
                }
                Err(_) => {}
            }
        }
    });
    let route = if walk.skips_bumps || problem.rules.repertoire.steers() {
        Route::of_legs(start, legs)
    } else {
        Route::resolved(start, walk.steps.clone(), legs)
    };
    let Replayer { space, state, tried, made, .. } = &replayer;
    Replay {
        route: if problem.has_walker() { route.ending_at(state.cell) } else { route },
        picked: obstacle.and_then(|(_, index)| replayer.picked_cell(*walk.picks.get(index)?)),
        obstacle,
        bumps: tried - made,
        bumped,
        last_load: replayer.load().clone(),
        has_arrived: space.is_finished(*state),
        lacking_key: space.lacking_key(state.load),
        unmet_finish: space.unmet_finish(*state).ok().flatten(),
    }
}

use std::sync::Arc;

use super::{Leg, Obstacle, Route, Space};
use crate::board::{Cell, Step};
use crate::problem::{Fault, Load, Problem};
use crate::span::Span;

/// What comes of a walk from the start.
#[derive(Debug)]
pub struct Replay {
    /// As far as it goes.
    pub route: Route,
    /// What stops the move after those.
    pub obstacle: Option<Obstacle>,
    pub has_arrived: Result<bool, Fault>,
    pub lacking_key: Option<usize>,
    pub unmet_finish: Option<Span>,
}

pub fn replay(grid: &Problem, steps: &Arc<Vec<Step>>) -> Replay {
    let mut space = Space::new(grid);
    let (mut state, mut obstacle) = (space.start(), None);
    let legs = steps.iter().map_while(|&step| {
        let (next, cost) = space.advance(state, step).map_err(|found| obstacle = Some(found)).ok()?;
        let next = if next.load == state.load { next } else { space.keep_only(next) };
        Some(Leg { step, from: std::mem::replace(&mut state, next).cell, to: next.cell, cost })
    });
    let route = Route::resolved(grid, steps.clone(), legs);
    Replay {
        route,
        obstacle,
        has_arrived: space.is_finished(state),
        lacking_key: space.lacking_key(state.load),
        unmet_finish: space.unmet_finish(state).ok().flatten(),
    }
}

/// The walker's cell and load after each of some numbers of moves, which must be in order and can all be made.
pub fn standings(
    grid: &Problem,
    steps: &[Step],
    wanted: impl Iterator<Item = usize>,
) -> impl Iterator<Item = (usize, Cell, Load)> {
    let (mut space, mut made) = (Space::new(grid), 0);
    let mut state = space.start();
    wanted.map(move |moves| {
        for &step in &steps[std::mem::replace(&mut made, moves)..moves] {
            state = match space.advance(state, step) {
                Ok((next, _)) if next.load == state.load => next,
                Ok((next, _)) => space.keep_only(next),
                Err(_) => state,
            };
        }
        (moves, state.cell, space.loads()[state.load].clone())
    })
}

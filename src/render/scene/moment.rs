//! A scene part of the way through its walk or its route.

use std::borrow::Cow;
use std::sync::Arc;

use super::Scene;
use super::parts::Now;
use super::walk::Walked;
use crate::engine::space::{Replayer, Space};
use crate::model::board::{Cell, Step, walls_around};
use crate::model::problem::{Body, Cast, Load};
use crate::model::puzzle::{Layer, Quantity};
use crate::render::messages;

/// Where the walker stands after so many moves, and what the pieces and its keys are then.
#[derive(Clone)]
pub struct Standing {
    pub moves: usize,
    /// Without those that were skipped.
    pub made: usize,
    pub cell: Cell,
    /// Only a turtle's is shown.
    pub heading: Option<Step>,
    pub load: Arc<Load>,
    pub cast: Arc<Cast>,
    /// The played pieces that the latest move has shifted, each with where it landed.
    pub shifts: Vec<(Body, Cell)>,
}

impl<'a> Scene<'a> {
    /// The walk, or else the answer, whether or not it is shown.
    pub(super) fn played(&self) -> Option<Walked<'a>> {
        self.walked
            .clone()
            .or_else(|| Some(Walked::along(self.outcome, Cow::Borrowed(self.outcome.route()?))))
    }

    /// `moves` must rise.
    pub(super) fn standings(&self, played: &Walked, moves: impl Iterator<Item = usize>) -> Vec<Standing> {
        let mut replayer = Replayer::new(self.problem, played.track.whole().start(), &played.walk);
        let mut headings =
            played.walk.is_turtle().then(|| played.walk.headings().enumerate()).into_iter().flatten();
        let standing = |moves| {
            replayer.go_to(moves);
            let steered = replayer.load().heading.filter(|_| self.steers());
            let heading = steered.or_else(|| headings.find(|it| it.0 == moves).and_then(|it| it.1));
            Standing {
                moves,
                made: replayer.made,
                cell: replayer.cell(),
                heading,
                load: replayer.load().clone().into(),
                cast: replayer.cast.clone().into(),
                shifts: replayer.shifts().to_vec(),
            }
        };
        moves.map(standing).collect()
    }

    /// How things stand at each cell that played pieces pass, on their way from one standing to the next.
    pub(super) fn on_the_way(&self, played: &Walked, [before, after]: [&Standing; 2]) -> Vec<Standing> {
        let (pieces, step) = (&self.problem.rules.binding.pieces, played.walk.steps[before.moves].short());
        let (mut now, mut going, mut standings) = (before.clone(), after.shifts.clone(), Vec::new());
        let is_one_move = after.moves == before.moves + 1 && after.made > before.made && step.has_direction();
        let next = |body: Body| self.board.neighbour(body.cell, step);
        while is_one_move && going.iter().any(|&(body, to)| body.cell != to && next(body) != Some(to)) {
            for (body, _) in going.iter_mut().filter(|(body, to)| body.cell != *to) {
                let (Some(cell), placement) = (next(*body), &mut Arc::make_mut(&mut now.load).pieces) else {
                    return standings;
                };
                // A piece that passes over one of its own name would wipe that out.
                if pieces.holds(placement, Body { cell, ..*body }) {
                    return standings;
                }
                pieces.lift(placement, *body);
                Arc::make_mut(&mut now.cast).follow(std::mem::replace(&mut body.cell, cell), cell);
                pieces.put(placement, *body);
            }
            standings.push(now.clone());
        }
        standings
    }

    /// The setting `at`.
    pub fn stopped_at(mut self, moves: usize) -> Self {
        let played = self.played();
        let length = played.as_ref().map(|played| played.length);
        self.warnings
            .extend((moves > length.unwrap_or(0)).then(|| messages::past_the_last_move(moves, length)));
        let Some(played) = played else { return self };
        let standing = self.standings(&played, [moves.min(played.length)].into_iter()).remove(0);
        self.playing(&played, &standing)
    }

    /// The start, with the way that a walker that steers faces there.
    pub(super) fn first_heading(&self) -> Option<(Cell, Step)> {
        let facing = self.problem.rules.program.facing.filter(|_| self.steers())?;
        Some((self.outcome.start(), facing.0))
    }

    /// The puzzle as it is posed, whatever moment the setting `at` asks for.
    pub fn before_any_move(mut self) -> Self {
        self.style.quantities.remove(&Quantity::At);
        (self.style.stage, self.style.moments) = (None, None);
        if self.outcome.puzzle.rebuilt {
            self.floor = Cow::Borrowed(&self.problem.board.open);
            self.walls = Some(Cow::Borrowed(self.outcome.walls()));
        }
        let load = Space::new(self.problem).first_load().clone().into();
        let cast = Cast::at_start(self.problem).into();
        Self {
            now: Now {
                load,
                cast,
                walker: None,
                heading: self.first_heading().filter(|_| !self.is_stage),
                time: 0,
                ..self.now
            },
            ..self
        }
    }

    /// With only as much of the line as has been walked, and of a rebuilt maze only what that has revealed.
    pub(super) fn playing(&self, played: &Walked<'a>, standing: &Standing) -> Self {
        let (so_far, is_walk) = (played.track.first(standing.made), self.walked.is_some());
        let mut scene = self.with_standing(standing);
        scene.lines.route = Some(so_far.clone()).filter(|_| !is_walk && self.shows(Layer::Route));
        scene.lines.walk = Some(so_far.clone()).filter(|_| is_walk && self.shows(Layer::Walk));
        scene.lines.rival = None;
        scene.lines.collision = self.lines.collision.filter(|_| standing.moves == played.length);
        scene.now.move_count = self.now.move_count.map(|[_, all]| [standing.moves, all]);
        scene.lines.bumps.retain(|&(_, before)| before < standing.moves);
        if let Some(walls) = self.walls.as_ref().filter(|_| self.outcome.puzzle.rebuilt) {
            // Only what stays a wall is shown as one.
            let known = if self.board.geometry.is_grid() && !self.board.geometry.has_thin_walls() {
                walls_around(&so_far.footprint()).and(walls)
            } else if so_far.steps() == so_far.whole().steps().len() {
                (**walls).clone()
            } else {
                self.beside(&so_far.footprint()).and(walls)
            };
            (scene.floor, scene.walls) = (Cow::Owned(so_far.footprint()), Some(Cow::Owned(known)));
        }
        scene
    }

    pub(super) fn with_standing(&self, standing: &Standing) -> Self {
        let now = Now {
            walker: Some(standing.cell).filter(|_| self.problem.has_walker()),
            cast: standing.cast.clone(),
            heading: standing.heading.map(|heading| (standing.cell, heading)),
            load: standing.load.clone(),
            time: standing.made as u32,
            move_count: self.now.move_count,
        };
        Self { now, ..self.clone() }
    }
}

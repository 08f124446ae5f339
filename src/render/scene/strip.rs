//! The setting `moments`: a strip of stills in place of one picture.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::moment::Standing;
use super::things::Fixture;
use super::walk::Walked;
use super::{Scene, Track};
use crate::engine::space::{Replayer, Route};
use crate::model::board::{Cell, Step};
use crate::model::problem::Load;
use crate::model::puzzle::{Layer, Moments, Quantity};
use crate::render::messages;

/// How many stills `auto` gives.
const FEWEST_STILLS: usize = 3;
const MOST_STILLS: usize = 12;

/// What a move brings about. A run of moves that bring about the same ends in a still.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    /// A key, a lever or the move of a played piece, which is never part of a run.
    Unlocks { at_move: usize },
    /// A piece is pushed, taken or dropped by a move this way.
    Handles(Step),
    /// The walker stands next to a piece that moves by itself.
    Escapes,
}

impl<'a> Scene<'a> {
    /// The stills that the style asks for, or else the scene alone.
    pub fn into_strip(mut self) -> Vec<Self> {
        let is_one_moment = self.style.quantity(Quantity::At).is_some()
            || self.style.stage.is_some()
            || self.explored.wave.is_some()
            || self.explored.search.is_some();
        let is_question = self.walked.is_none() && !self.shows(Layer::Route);
        let Some(moments) =
            self.style.moments.take().filter(|&it| !is_one_moment && !is_question && it != Moments::Given(0))
        else {
            return vec![self];
        };
        let Some(played) = self.played() else {
            self.warnings.push(messages::NO_MOMENTS.to_owned());
            return vec![self];
        };
        let events = self.ends_of_events(&played);
        let count = match moments {
            Moments::Given(count) => count.into(),
            Moments::ByEvents => events.len().clamp(FEWEST_STILLS, MOST_STILLS),
        };
        let standings = self.standings(&played, chosen_among(&events, count).into_iter());
        let shows_moves = self.shows(Layer::Moves);
        // Each still has a line, so stops need not stand in for one.
        if self.answer.hides_line && !self.has_chosen(Layer::Stops) {
            self.style.layers.insert(Layer::Stops, false);
        }
        self.leave_answer_to_motion();
        self.now.move_count = Some([played.length; 2]);
        let since = [0].into_iter().chain(standings.iter().map(|standing| standing.made));
        let still = |(standing, since)| self.still(&played, standing, since, shows_moves);
        standings.iter().zip(since).map(still).collect()
    }

    /// Of an answer, it has only the moves `since` the still before.
    fn still(&self, played: &Walked<'a>, standing: &Standing, since: usize, shows_moves: bool) -> Self {
        let mut still = self.playing(played, standing);
        if self.walked.is_none() {
            let mut legs = played.track.whole().legs().take(standing.made).skip(since).peekable();
            let part = Route::of_legs(legs.peek().map_or(standing.cell, |leg| leg.from), legs);
            let moves = || self.spelled(played.track.whole(), since..standing.made);
            still.answer.moves = (shows_moves && standing.made > since).then(moves);
            still.lines.route = still.lines.route.map(|_| Track::new(self.problem, Cow::Owned(part)));
        }
        still
    }

    /// The numbers of the moves that deserve a still, from 0 to the last.
    fn ends_of_events(&self, played: &Walked) -> Vec<usize> {
        let mut replayer = Replayer::new(self.problem, played.track.whole().start(), &played.walk);
        let (mut ends, mut running) = (vec![0], None);
        for moves in 1..=played.length {
            let before = replayer.load().clone();
            replayer.go_to(moves);
            let event =
                self.event(moves, played.walk.steps[moves - 1], replayer.cell(), [&before, replayer.load()]);
            if running.is_some() && running != event {
                ends.push(moves - 1);
            }
            running = event;
        }
        ends.extend((played.length > 0).then_some(played.length));
        ends
    }

    fn event(&self, at_move: usize, step: Step, cell: Cell, [before, after]: [&Load; 2]) -> Option<Event> {
        let (pieces, program) = (&self.problem.rules.binding.pieces, &self.problem.rules.program);
        let kinds =
            |by_itself| (0..pieces.list.len()).filter(move |&it| program.moves_by_itself(it) == by_itself);
        let has_changed = |piece| !pieces.cells(&before.pieces, piece).eq(pieces.cells(&after.pieces, piece));
        let is_near = |piece| {
            let geometry = self.board.geometry;
            let mut around = geometry.sides(cell).filter_map(|side| geometry.neighbour(cell, side));
            around.any(|it| pieces.has(&after.pieces, piece, it))
        };
        let throws_lever = before.counters != after.counters && self.fixture_at(cell) == Some(Fixture::Lever);
        if before.keys != after.keys || throws_lever || !self.problem.has_walker() {
            Some(Event::Unlocks { at_move })
        } else if before.pieces != after.pieces && kinds(false).any(has_changed) {
            Some(Event::Handles(step))
        } else {
            kinds(true).any(is_near).then_some(Event::Escapes)
        }
    }
}

/// So many of the rising `events`, with the first and the last. If they are too few, the longest gaps are divided.
fn chosen_among(events: &[usize], count: usize) -> Vec<usize> {
    if events.len() >= count {
        return (0..count).map(|index| events[index * (events.len() - 1) / (count - 1)]).collect();
    }
    let gaps: Vec<_> = events.windows(2).map(|ends| ends[1] - ends[0]).collect();
    let mut parts = vec![1; gaps.len()];
    for _ in events.len()..count {
        let divisible = (0..gaps.len()).filter(|&gap| parts[gap] < gaps[gap]);
        if let Some(gap) = divisible.min_by_key(|&gap| Reverse(gaps[gap].div_ceil(parts[gap]))) {
            parts[gap] += 1;
        }
    }
    let mut chosen = vec![0];
    for ((start, gap), parts) in events.iter().zip(gaps).zip(parts) {
        chosen.extend((1..=parts).map(|part| start + gap * part / parts));
    }
    chosen
}

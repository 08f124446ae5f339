//! What makes an answer one that a reader can follow with a finger: its moves in words, its stops, and the pieces' trails.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::trails::Trails;
use super::{Gait, Scene, Track};
use crate::engine::space::{Leg, Route};
use crate::model::board::{Cell, Tiling};
use crate::model::puzzle::{Layer, Quantity};
use crate::model::rules::{AddedMove, Effect};
use crate::model::walk::Pick;

/// No one follows a longer answer, or counts the cells of a larger board.
const MOST_MOVES: usize = 2000;
const MOST_CELLS: usize = 10_000;
/// A walker whose line is left out has its stops numbered, if they are no more than these.
const FEW_STOPS: usize = 12;
/// A cell's tag has room for this many numbers.
const STOPS_A_CELL: usize = 3;

#[derive(Clone, Default)]
pub struct Answer<'a> {
    /// The moves as text, if they are shown or have their room kept.
    pub moves: Option<String>,
    pub trails: Option<Arc<Trails<'a>>>,
    /// Whether the walker's line would be a tangle, or run through pieces that have gone by then.
    pub hides_line: bool,
    /// The layers that the style had shown or hidden before any was turned on here.
    chosen: Vec<Layer>,
}

impl<'a> Scene<'a> {
    /// Turns on the layers that this answer needs, unless the style has chosen.
    pub(super) fn make_answer_readable(&mut self) {
        self.answer.chosen = self.style.layers.keys().copied().collect();
        let is_small = self.board.geometry.cell_count() <= MOST_CELLS;
        if is_small && self.has_cells_to_count() {
            self.style.layers.entry(Layer::Gridlines).or_insert(true);
        }
        let shows_answer =
            [Layer::Route, Layer::Stops, Layer::Trails].into_iter().any(|layer| self.shows(layer));
        if !shows_answer && self.style.layers.get(&Layer::Moves) == Some(&false) {
            return;
        }
        let is_at_start = self.style.quantity(Quantity::At).is_none() && self.explored.wave.is_none();
        let route = match &self.explored.search {
            None if is_small => self.outcome.route().map(|it| Track::new(self.problem, Cow::Borrowed(it))),
            _ => self.lines.route.clone(),
        };
        let Some(route) = route.filter(|_| is_at_start) else { return };
        if is_small && self.explored.search.is_none() && route.steps() <= MOST_MOVES {
            self.choose_layers(&route);
        }
        if self.shows(Layer::Trails) && route.steps() <= MOST_MOVES {
            self.answer.trails = Some(Trails::of(self.problem, route.whole()).into());
        }
        if self.shows(Layer::Moves) || self.shows(Layer::Stops) {
            self.answer.moves = Some(self.spelled(route.whole(), 0..route.whole().steps().len()));
        }
    }

    /// The text that a picture has room for, even if it is a question and leaves that room empty.
    pub fn moves_under_maze(&self) -> Option<&str> {
        self.answer.moves.as_deref().filter(|_| self.style.layers.get(&Layer::Moves) != Some(&false))
    }

    pub fn has_chosen(&self, layer: Layer) -> bool {
        self.answer.chosen.contains(&layer)
    }

    pub fn steers(&self) -> bool {
        self.problem.rules.repertoire.steers()
    }

    fn has_cells_to_count(&self) -> bool {
        let rules = &self.problem.rules;
        let has_values = rules.terrain.iter().flat_map(|it| it.drawn_kinds()).any(|kind| kind.has_value);
        has_values
            || self.steers()
            || rules.binding.pieces.can_change()
            || rules.program.has(Effect::Slide)
            || rules.program.has(Effect::Glide)
            || self.has_leaps()
    }

    /// Whether a move can pass over cells.
    pub fn has_leaps(&self) -> bool {
        let rules = &self.problem.rules;
        rules.program.has(Effect::Stride)
            || rules.repertoire.moves().any(|(_, added)| matches!(added, AddedMove::Leap { .. }))
    }

    fn choose_layers(&mut self, route: &Track) {
        let has = |is_wanted: fn(Gait) -> bool| route.passes().iter().any(|pass| is_wanted(pass.gait));
        let moving: Vec<_> =
            Trails::moving_pieces(self.problem).flat_map(|it| it.1.first_cells.iter()).collect();
        let (has_trails, busiest) = (!moving.is_empty(), route.traffic().busiest());
        let has_moves = has_trails
            || busiest > 2
            || has(|gait| gait == Gait::Action)
            || self.steers()
            || !self.problem.has_walker();
        if !self.shows(Layer::Route) {
            // A question is as large as its answer.
            let keeps_room = has_moves && !self.style.layers.contains_key(&Layer::Moves);
            self.answer.moves =
                keeps_room.then(|| self.spelled(route.whole(), 0..route.whole().steps().len()));
            return;
        }
        let (layers, passed) = (&mut self.style.layers, route.cells());
        let shows_trails = *layers.entry(Layer::Trails).or_insert(has_trails) && has_trails;
        self.answer.hides_line =
            shows_trails && (busiest > 1 || moving.iter().any(|&&cell| passed.contains(cell)));
        let has_stops = self.problem.rules.program.has(Effect::Glide)
            || has(|gait| matches!(gait, Gait::Leap(_)))
            || self.answer.hides_line && route.steps() <= FEW_STOPS;
        let shows_moves = *layers.entry(Layer::Moves).or_insert(has_moves);
        // A move that names its piece by a cell cannot be followed without the numbers.
        let mut picks = route.whole().picked_legs(self.problem).map_while(|leg| leg.0);
        if shows_moves && picks.any(|pick| matches!(pick, Pick::Cell(_))) {
            layers.entry(Layer::Axes).or_insert(true);
        }
        layers.entry(Layer::Stops).or_insert(has_stops && self.problem.has_walker());
    }

    /// For an animation or a strip, which shows the answer by playing it.
    pub(super) fn leave_answer_to_motion(&mut self) {
        (self.answer.moves, self.answer.trails, self.answer.hides_line) = Default::default();
    }

    /// Runs of one move, such as `→3`, with an en space between them.
    pub(super) fn spelled(&self, route: &Route, part: Range<usize>) -> String {
        let mut runs: Vec<(String, usize)> = Vec::new();
        for (pick, leg) in route.picked_legs(self.problem).take(part.end).skip(part.start) {
            let piece = pick.map_or(String::new(), |pick| match pick {
                Pick::Symbol(symbol) => symbol.into(),
                Pick::Cell(position) => format!("({},{})", position.row, position.col),
            });
            let spelled = piece + &self.spelled_move(leg);
            match &mut runs[..] {
                [.., (same, count)] if *same == spelled => *count += 1,
                earlier if earlier.len() < MOST_MOVES => runs.push((spelled, 1)),
                _ => {
                    runs.push(("…".to_owned(), 1));
                    break;
                }
            }
        }
        let run = |(one, count): (String, usize)| match count {
            1 => one,
            _ if one.chars().count() == 1 => format!("{one}{count}"),
            _ => format!("{one}×{count}"),
        };
        runs.into_iter().map(run).collect::<Vec<_>>().join("\u{2002}")
    }

    fn spelled_move(&self, leg: Leg) -> String {
        let (step, tiling) = (leg.step, self.board.geometry.tiling());
        let long =
            |length: isize, arrows: [char; 2]| format!("{}{}", arrows[usize::from(length > 0)], length.abs());
        match Gait::of(leg, self.problem) {
            _ if let Some((_, sign, _)) = self.turtles_move(step) => sign.into(),
            _ if !self.problem.has_walker() && step.short().has_direction() => match step.length() {
                1 => step.arrow().into(),
                length => format!("{}{length}", step.short().arrow()),
            },
            // A diagonal of hexagons goes a whole row for each half column.
            Gait::Leap([down, right])
                if down != 0 && (down.abs() == right.abs() || tiling == Tiling::Hex) =>
            {
                let is_rightward = if tiling == Tiling::Hex { step.short().delta().1 > 0 } else { right > 0 };
                long(down, if is_rightward { ['⇗', '⇘'] } else { ['⇖', '⇙'] })
            }
            Gait::Leap([down, right]) => {
                let parts = [(down, ['⇑', '⇓']), (right, ['⇐', '⇒'])].into_iter().filter(|part| part.0 != 0);
                parts.map(|(length, arrows)| long(length, arrows)).collect()
            }
            Gait::Action => self.name_of_action(step).unwrap_or_default(),
            Gait::Jump => self.words().get("jump"),
            Gait::Climb => if leg.to > leg.from { "⇧" } else { "⇩" }.to_owned(),
            // Round a ring, no arrow would be true for long.
            Gait::Walk | Gait::Wrap if tiling == Tiling::Round => {
                self.word_for_move(step).replace(' ', "\u{a0}")
            }
            Gait::Walk | Gait::Wrap => step.arrow().into(),
        }
    }

    /// The layer `stops`: the numbers of the moves that land on each cell.
    pub fn stops(&self) -> BTreeMap<Cell, String> {
        let mut stops: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        let shown = self.lines.route.iter().filter(|_| self.shows(Layer::Stops));
        let legs = shown.flat_map(|track| track.whole().legs().take(track.steps().min(MOST_MOVES)));
        // A still of a strip has only the last of the moves so far.
        let earlier = self.now.move_count.zip(self.lines.route.as_ref());
        let earlier = earlier.map_or(0, |([moves, _], track)| moves.saturating_sub(track.steps()));
        for (leg, number) in legs.zip(earlier + 1..) {
            let numbers = stops.entry(leg.to).or_default();
            match numbers.len() {
                ..STOPS_A_CELL => numbers.push(number.to_string()),
                STOPS_A_CELL => numbers.push("…".to_owned()),
                _ => {}
            }
        }
        stops.into_iter().map(|(cell, numbers)| (cell, numbers.join(","))).collect()
    }
}

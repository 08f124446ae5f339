//! A scene as a puzzle to be played: all that `web/player/player.js` is told.

use indexmap::IndexSet;
use serde::Serialize;

use super::{Scene, clean};
use crate::board::{Exit, Step};
use crate::problem::Spread;
use crate::puzzle::{Layer, Theme};
use crate::render::RenderError;
use crate::rules::Cost;
use crate::solve::StateTable;
use crate::space::{Space, State};
use crate::{Tiling, limits};

/// A place is its index in reading order.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    has_fog: bool,
    moves: Vec<GameMove>,
    /// These three have one for each state.
    places: Vec<usize>,
    holdings: Vec<usize>,
    hints: Vec<Option<usize>>,
    holding_names: Vec<String>,
    finished: Vec<usize>,
    /// The states from which the walker slides on by itself.
    sliding: Vec<usize>,
    /// For each state and then each move: how far on the next state is, which keeps the numbers short.
    next: Vec<Option<isize>>,
    /// The same way, unless every move costs 1.
    costs: Option<Vec<f64>>,
    best: Option<f64>,
    /// For each place, the step at which something spreads to it, or 0.
    spread: Option<Vec<u32>>,
}

#[derive(Serialize)]
struct GameMove {
    log: String,
    word: String,
    arrow: Option<char>,
    /// Where it points on the page, if it goes through a side.
    direction: Option<[f64; 2]>,
    /// Whether the walker's trail breaks off.
    jumps: bool,
}

impl Scene<'_> {
    /// Without what would give the answer away, and in the reader's theme unless it has its own look.
    pub fn as_question(&self) -> Self {
        let has_look = self.style.theme.is_some() || !self.style.colors.is_empty();
        let mut scene = if has_look { self.clone() } else { self.in_theme(Theme::Auto) };
        scene.style.set_layers(&[], &Layer::GIVEAWAYS);
        if self.style.has_fog {
            // These lie outside the cells, where no fog hides what they tell.
            scene.style.set_layers(&[], &[Layer::Arrows, Layer::Key]);
        }
        let (route, rival, walk, collision, distances) = Default::default();
        Self { route, rival, walk, collision, distances, ..scene.without_search() }
    }

    pub fn game(&self) -> Result<Game, RenderError> {
        let (grid, geometry, rules) = (self.grid, self.grid.board.geometry, &self.grid.rules);
        if geometry.cell_count() > limits::PLAYABLE_CELLS {
            return Err(RenderError::TooLargeToPlay);
        }
        let table = StateTable::of(grid, limits::PLAYABLE_MOVES, &self.outcome.budget)?;
        let kinds = || Space::new(grid).steps().len();
        let table = table
            .ok_or_else(|| RenderError::TooManyStatesToPlay { limit: limits::PLAYABLE_MOVES / kinds() })?;
        let (space, steps) = (&table.space, &table.steps);
        let moves = || {
            let row = |state| (0..steps.len()).map(move |step| (state, step));
            (0..table.states.len())
                .flat_map(row)
                .map(|(state, step)| (state, table.outcome(state, step).and_then(Result::ok)))
        };

        let holding = |state: &State| {
            let keys = rules.locks.iter().enumerate().filter(|&(lock, _)| space.keys(state.load).opens(lock));
            let counters = rules.program.counters.iter().zip(space.counters(state.load));
            let held = keys.map(|(_, lock)| format!("key {}", lock.name));
            clean(
                &held
                    .chain(counters.map(|(counter, value)| format!("{} {value}", counter.name)))
                    .collect::<Vec<_>>()
                    .join(" · "),
            )
        };
        let mut names = IndexSet::new();
        let holdings = table.states.iter().map(|state| names.insert_full(holding(state)).0).collect();
        let states = || 0..table.states.len();
        let spreads = rules.binding.spreads.iter();
        let arrival = |place| {
            spreads
                .clone()
                .map(|it| it.arrivals[geometry.tiled_index(place)])
                .min()
                .filter(|&time| time != Spread::NEVER)
        };
        let game_move = |&step| GameMove {
            log: rules.repertoire.spell(&[step]),
            word: match (geometry.tiling(), step, geometry.exit(step)) {
                (_, _, Some(Exit::Above)) => "upstairs".to_owned(),
                (_, _, Some(Exit::Below)) => "downstairs".to_owned(),
                (_, _, Some(Exit::Outward(later))) => format!("outward {}", later + 1),
                (Tiling::Round, Step::DOWN, _) => "outward".to_owned(),
                (Tiling::Round, Step::UP, _) => "inward".to_owned(),
                (Tiling::Round, Step::RIGHT, _) => "clockwise".to_owned(),
                (Tiling::Round, Step::LEFT, _) => "anticlockwise".to_owned(),
                _ => clean(&rules.repertoire.word(step)),
            },
            arrow: (step.has_direction() && geometry.tiling() != Tiling::Round).then(|| step.arrow()),
            direction: (geometry.tiling().has_straight_lines() && geometry.has_side(grid.start, step))
                .then(|| geometry.direction(grid.start, step)),
            jumps: step == Step::JUMP || geometry.is_upright(step),
        };
        let rank = geometry.ranks();
        Ok(Game {
            has_fog: self.style.has_fog,
            moves: steps.iter().map(game_move).collect(),
            places: table.states.iter().map(|state| rank(state.cell)).collect(),
            holdings,
            hints: table.hints(),
            holding_names: names.into_iter().collect(),
            finished: states().filter(|&state| table.is_finished[state]).collect(),
            sliding: states()
                .filter(|&state| space.loads()[table.states[state].load].slide.is_some())
                .collect(),
            next: moves().map(|(from, it)| it.map(|(to, _)| to as isize - from as isize)).collect(),
            costs: rules
                .has_costs()
                .then(|| moves().map(|(_, it)| it.map_or(Cost::ZERO, |it| it.1).to_f64()).collect()),
            best: self.outcome.route().map(|route| route.cost().to_f64()),
            spread: (spreads.clone().next())
                .map(|_| geometry.cells().map(|place| arrival(place).unwrap_or(0)).collect()),
        })
    }
}

//! A scene as a puzzle to be played: all that `web/player/player.js` is told.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::Scene;
use super::parts::{Explored, Lines};
use crate::base::limits;
use crate::engine::budget::Growth;
use crate::engine::solve::{StateTable, Try};
use crate::engine::space::{Obstacle, Space, State};
use crate::model::board::{Cell, Step};
use crate::model::problem::Spread;
use crate::model::puzzle::{Layer, Theme};
use crate::model::rules::Effect;
use crate::render::RenderError;
use crate::render::scene::{Token, TokenShape};

/// A place is its index in reading order.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    has_fog: bool,
    has_walker: bool,
    /// Whether the cells have writing that the walker must not hide.
    has_numbers: bool,
    /// Where the goal lies, for a screen reader, if there is just one and no fog.
    goal: Option<String>,
    aim: String,
    words: BTreeMap<&'static str, String>,
    /// The walker's sprite, if it has an icon.
    walker: Option<usize>,
    moves: Vec<GameMove>,
    /// These four have one for each state.
    places: Vec<usize>,
    views: Vec<usize>,
    holdings: Vec<usize>,
    hints: Vec<Option<usize>>,
    holding_names: Vec<String>,
    finished: Vec<usize>,
    /// The states whose moves the page must ask its host for.
    unexplored: Vec<usize>,
    /// The states from which the walker slides on by itself.
    sliding: Vec<usize>,
    /// For each state, the way that the walker faces, if it steers.
    headings: Option<Vec<[f64; 2]>>,
    /// For each view: each token that can change, as its sprite and then its place.
    view_tokens: Vec<Vec<usize>>,
    /// The page draws these, and gives the script their markup.
    #[serde(skip)]
    pub sprites: IndexSet<Token>,
    reasons: Vec<String>,
    /// The reasons that a piece may be behind. Under fog, a move is offered in spite of them.
    veiled: Vec<usize>,
    next: ForEachTry<Next>,
    /// Unless every move costs 1.
    costs: Option<ForEachTry<f64>>,
    /// The place where a picked piece lands.
    landings: Option<ForEachTry<usize>>,
    /// For each sprite of a piece that can be picked, its cells as they lie right of and below its place.
    bodies: BTreeMap<usize, Vec<[isize; 2]>>,
    best: Option<f64>,
    /// For each place, the step at which something spreads to it, or 0.
    spread: Option<Vec<u32>>,
}

impl Game {
    /// Tells this maze from another at the same address, but not from itself in another look.
    pub fn fingerprint(&self) -> String {
        format!("{:x}", FxBuildHasher.hash_one((&self.places, &self.next, &self.finished)))
    }
}

/// Its index counts through the states, and within each through the moves.
#[derive(Hash, Serialize)]
#[serde(untagged)]
enum ForEachTry<T> {
    Dense(Vec<Option<T>>),
    /// A state tries few of the moves of picked pieces, since each is for one cell. An unexplored state tries none.
    Sparse(BTreeMap<usize, T>),
}

impl<T> ForEachTry<T> {
    fn of(table: &StateTable, mut value: impl FnMut(usize, &Try) -> Option<T>) -> Self {
        let tries =
            table.tries.iter().enumerate().flat_map(|(state, row)| row.iter().map(move |it| (state, it)));
        let values =
            tries.filter_map(|(state, it)| Some((state * table.steps.len() + it.step, value(state, it)?)));
        if table.space.problem.rules.repertoire.picks_pieces || !table.unexplored.is_empty() {
            return Self::Sparse(values.collect());
        }
        let mut all = Vec::new();
        all.resize_with(table.states.len() * table.steps.len(), || None);
        for (index, value) in values {
            all[index] = Some(value);
        }
        Self::Dense(all)
    }
}

/// A state is given by how far on it is, which keeps the numbers short, and a reason by its index.
#[derive(Hash, Serialize)]
#[serde(untagged)]
enum Next {
    Made(isize),
    Refused([usize; 1]),
    Lost(usize, isize),
}

#[derive(Serialize)]
struct GameMove {
    log: String,
    word: String,
    /// What its button shows, if not the word.
    arrow: Option<String>,
    /// Whether the rules forbid it everywhere.
    lacking: bool,
    /// Where it points on the page, if it goes through a side.
    direction: Option<[f64; 2]>,
    /// Whether the walker's trail breaks off.
    jumps: bool,
    /// For a long move or a picked piece's: the plain move of one cell in its direction, and its length.
    long: Option<[usize; 2]>,
    /// The place of the piece that it is for.
    piece: Option<usize>,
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
        // The page tells the aim in its own text, and puts in the walker and whatever can change.
        scene.header.paragraph = None;
        Self {
            lines: Lines::default(),
            answer: super::Answer::default(),
            explored: Explored::default(),
            ..Self { is_stage: true, ..scene }.without_search().without_telling_marks().before_any_move()
        }
    }

    /// `stage` is the scene [as a question](Self::as_question).
    pub fn game(&self, stage: &Self) -> Result<Game, RenderError> {
        let (problem, geometry, rules) = (self.problem, self.problem.board.geometry, &self.problem.rules);
        if self.style.has_fog && !problem.has_walker() {
            return Err(RenderError::NoWalkerForFog);
        } else if geometry.cell_count() > limits::PLAYABLE_CELLS {
            return Err(RenderError::TooLargeToPlay);
        }
        let table = self.table()?;
        let hints = table.hints();
        let (space, steps, words) = (&table.space, &table.steps, self.words());
        let rank = geometry.ranks();

        let holding = |state: &State| self.holdings(&space.loads()[state.load]);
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
        let game_move = |&(piece, step): &(Option<Cell>, Step)| GameMove {
            log: table.log((piece, step)),
            piece: piece.map(&rank),
            word: self.word_for_move(step),
            arrow: self.arrows_for_move(step),
            lacking: problem.always_forbids(step.short()),
            direction: Some(self.turtles_move(step).map_or(step, |it| it.2))
                .filter(|&way| {
                    geometry.tiling().has_straight_lines() && geometry.has_side(problem.start, way)
                })
                .map(|way| geometry.direction(problem.start, way)),
            jumps: step == Step::JUMP || geometry.is_upright(step),
            long: steps
                .get_index_of(&(None, step.short()))
                .filter(|_| step.length() > 1 || piece.is_some())
                .map(|short| [short, step.length()]),
        };
        let (mut reasons, mut veiled) = (IndexSet::new(), IndexSet::new());
        let has_pieces = !rules.binding.pieces.list.is_empty();
        let next = ForEachTry::of(&table, |from, tried| {
            let ahead = |to: usize| to as isize - from as isize;
            let mut reason = |obstacle| reasons.insert_full(self.why_not(obstacle)).0;
            Some(match tried.outcome {
                Ok((to, _)) if table.doomed.contains(&to) => {
                    Next::Lost(reasons.insert_full(words.get("doomed")).0, ahead(to))
                }
                Ok((to, _)) => Next::Made(ahead(to)),
                Err(lost @ Obstacle::Lost { state, .. }) => {
                    Next::Lost(reason(lost), ahead(table.states.get_index_of(&state)?))
                }
                Err(obstacle @ (Obstacle::Piece { .. } | Obstacle::Rule(..))) if has_pieces => {
                    let reason = reason(obstacle);
                    veiled.insert(reason);
                    Next::Refused([reason])
                }
                Err(obstacle) => Next::Refused([reason(obstacle)]),
            })
        });
        let Views { of_states, tokens, mut sprites } = stage.views(&table)?;
        let walker = Some(stage.walker_token())
            .filter(|token| token.icon.is_some() && problem.has_walker())
            .map(|token| sprites.insert_full(token).0);
        let body = |(sprite, token): (usize, &Token)| match token.shape {
            TokenShape::Body { piece, outline, .. }
                if rules.repertoire.picks_pieces && rules.program.plays(piece) =>
            {
                Some((
                    sprite,
                    self.offsets(piece, outline).iter().map(|&[down, right]| [right, down]).collect(),
                ))
            }
            _ => None,
        };
        Ok(Game {
            bodies: sprites.iter().enumerate().filter_map(body).collect(),
            landings: rules
                .repertoire
                .picks_pieces
                .then(|| ForEachTry::of(&table, |_, it| it.landing.map(&rank))),
            has_walker: problem.has_walker(),
            words: words.for_player().into_iter().chain([("wall", words.get("at-wall"))]).collect(),
            walker,
            aim: self.aim(),
            views: of_states,
            view_tokens: tokens,
            sprites,
            reasons: reasons.into_iter().collect(),
            veiled: veiled.into_iter().collect(),
            has_fog: self.style.has_fog,
            has_numbers: !self.style.has_fog && !stage.labels.is_empty()
                || rules
                    .terrain
                    .iter()
                    .flat_map(|terrain| terrain.drawn_kinds())
                    .any(|kind| kind.has_value || kind.has_cost && !self.style.has_fog),
            goal: problem
                .goals
                .first()
                .filter(|_| problem.goals.len() == 1 && !self.style.has_fog && problem.has_walker())
                .map(|&goal| geometry.position(goal).to_string()),
            moves: steps.iter().map(game_move).collect(),
            places: table.states.iter().map(|state| rank(state.cell)).collect(),
            holdings,
            hints: hints.iter().map(|hint| hint.and_then(|hint| hint.1)).collect(),
            unexplored: states().filter(|state| table.unexplored.contains(state)).collect(),
            holding_names: names.into_iter().collect(),
            finished: states().filter(|&state| table.is_finished[state]).collect(),
            headings: self.steers().then(|| {
                let heading = |state: &State| space.loads()[state.load].heading.unwrap_or(Step::UP);
                table.states.iter().map(|state| geometry.direction(state.cell, heading(state))).collect()
            }),
            sliding: states()
                .filter(|&state| space.loads()[table.states[state].load].slide.is_some())
                .collect(),
            next,
            costs: rules
                .has_costs()
                .then(|| ForEachTry::of(&table, |_, it| Some(it.outcome.ok()?.1.to_f64()))),
            best: hints[0].map(|hint| hint.0.to_f64()),
            spread: (spreads.clone().next())
                .map(|_| geometry.cells().map(|place| arrival(place).unwrap_or(0)).collect()),
        })
    }
}

/// What the tokens that can change look like in each state.
#[derive(Default)]
struct Views {
    of_states: Vec<usize>,
    tokens: Vec<Vec<usize>>,
    sprites: IndexSet<Token>,
}

impl Scene<'_> {
    fn table(&self) -> Result<StateTable<'_>, RenderError> {
        let (problem, start, budget) = (self.problem, self.outcome.start(), &self.outcome.budget);
        if let Some(walks) = self.hosted_walks {
            return Ok(StateTable::around(problem, start, walks, limits::HOSTED_TRIES, budget)?.0);
        }
        // Under fog, to say that a position is lost would tell of what is unseen.
        let may_prune = !self.style.has_fog && self.outcome.route().is_some();
        StateTable::of(problem, start, may_prune, budget)?.map_err(|grew| {
            let mut space = Space::new(problem);
            let first = space.start_at(start);
            let pieces =
                if problem.rules.repertoire.picks_pieces { space.played(first).len().max(1) } else { 1 };
            self.too_many_states(limits::PLAYABLE_MOVES / (space.steps().len() * pieces), grew)
        })
    }

    fn too_many_states(&self, limit: usize, grew: Growth) -> RenderError {
        let rules = &self.problem.rules;
        let cause = match grew {
            Growth::Keys => "there are too many sets of keys; use fewer keys".to_owned(),
            Growth::Counter { index, is_rising } => {
                let name = &rules.program.counters[index].name;
                let fault = if is_rising { "keeps growing" } else { "takes too many values" };
                format!("the counter `{name}` {fault}; bound it with a `forbid` rule")
            }
            Growth::Counters => {
                "the counters take too many values; bound them with `forbid` rules".to_owned()
            }
            Growth::Piece(piece) => {
                format!(
                    "the `{}` pieces can lie in too many ways; use fewer pieces",
                    rules.binding.pieces.list[piece].name
                )
            }
            Growth::Clock => "each step of a `spread` makes new ones; use a smaller grid".to_owned(),
            Growth::Cells => "it has too many cells; use a smaller grid".to_owned(),
        };
        RenderError::TooManyStatesToPlay { limit, cause }
    }

    fn views(&self, table: &StateTable) -> Result<Views, RenderError> {
        let (geometry, rules) = (self.problem.board.geometry, &self.problem.rules);
        let (mut sprites, mut views, mut seen, mut work) =
            (IndexSet::new(), IndexSet::new(), FxHashMap::default(), 0);
        let (rank, has_walls) = (geometry.ranks(), rules.program.has(Effect::Wall));
        let mut of_states = Vec::new();
        for state in &table.states {
            let load = &table.space.loads()[state.load];
            let counters = if has_walls || !self.fixtures.is_empty() { &load.counters[..] } else { &[] };
            let key = (load.keys, &load.pieces, counters);
            if let Entry::Vacant(entry) = seen.entry(key) {
                let stacked = self.stacked_tokens(load);
                // To find the walls that rules make, every cell is looked at.
                work += stacked.len() + if has_walls { geometry.cell_count() / 16 } else { 0 };
                if work > limits::PLAYABLE_TOKENS && self.hosted_walks.is_none() {
                    return Err(self.too_many_states(of_states.len(), table.what_grew()));
                }
                let changing = stacked.into_iter().filter(|(_, token)| token.shape.can_change());
                let view: Vec<_> =
                    changing.flat_map(|(cell, token)| [sprites.insert_full(token).0, rank(cell)]).collect();
                entry.insert(views.insert_full(view).0);
            }
            of_states.push(seen[&key]);
        }
        Ok(Views { of_states, tokens: views.into_iter().collect(), sprites })
    }
}

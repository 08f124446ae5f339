//! What a picture shows, decided once for every back end.

mod animation;
mod cell_colors;
mod greys;
mod looks;
mod tokens;
mod track;
mod walk;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub use animation::{Animation, Film};
pub use cell_colors::{CellColors, Paint};
pub use looks::{Look, Pattern};
pub use tokens::{Shape, Token};
pub use track::{Gait, Pass, Track};
pub use walk::Collision;

use self::walk::Walked;
use super::palette::Palette;
use super::{RenderError, text};
use crate::diagnostic::{catalog, printable};
use crate::limits;
use crate::maze::{Bitmap, Cell, Color, Cost, Grid, Layer, Measure, Shade, Style, Theme};
use crate::solve::{Distances, Outcome};
use crate::space::Route;

/// It refers to the grid, and holds nothing for each cell.
#[derive(Clone)]
pub struct Scene<'a> {
    /// Private, so that a back end can paint only what the scene has decided.
    outcome: &'a Outcome,
    pub grid: &'a Grid,
    pub style: Style,
    pub palette: Palette,
    pub title: Option<String>,
    pub floor: Cow<'a, Bitmap>,
    /// Only for a rebuilt maze, in which some cells are neither floor nor wall.
    pub walls: Option<Cow<'a, Bitmap>>,
    pub route: Option<Track<'a>>,
    pub walk: Option<Track<'a>>,
    pub collision: Option<Collision>,
    /// The walk, even where it is hidden.
    walked: Option<Walked<'a>>,
    /// Where an animated walker stands.
    pub walker: Option<Cell>,
    /// The cost that the search has come to, if it is shown stopped.
    pub wave: Option<u64>,
    /// Only if something shown needs them.
    pub distances: Option<&'a Distances>,
    /// By kind of terrain, and empty if that is hidden.
    pub looks: Arc<[Look]>,
    /// The steps for which things have spread.
    pub time: u32,
    pub labels: BTreeMap<Cell, String>,
    pub shades: Vec<Shade>,
    pub warnings: Vec<String>,
}

impl<'a> Scene<'a> {
    /// Refuses a maze that no picture could hold, before its walls and route are worked out.
    pub fn for_picture(
        outcome: &'a Outcome,
        figure: Option<&str>,
        on_top: &Style,
    ) -> Result<Self, RenderError> {
        let geometry = outcome.grid().geometry;
        let side = geometry.rows.max(geometry.cols);
        if side as u64 > limits::PICTURE_SIDE {
            return Err(RenderError::MazeTooLong { side });
        }
        Self::new(outcome, figure, on_top)
    }

    /// `on_top` is the caller's style, which wins over the puzzle's and the figure's.
    pub fn new(outcome: &'a Outcome, figure: Option<&str>, on_top: &Style) -> Result<Self, RenderError> {
        let puzzle = &outcome.puzzle;
        let mut artwork = puzzle.artwork.clone();
        if let Some(name) = figure {
            let found = puzzle.figures.named(name).ok_or_else(|| {
                let names: Vec<_> = puzzle.figures.names().collect();
                RenderError::UnknownFigure {
                    name: name.to_owned(),
                    advice: catalog::choose_among(name, &names, "figure"),
                }
            })?;
            artwork.overlay(&found);
        }
        artwork.style.overlay(on_top);
        let style = artwork.style;
        let is_out_of_range =
            |&&measure: &&Measure| style.measure(measure).is_some_and(|it| !measure.range().contains(&it));
        if let Some(&measure) = style.measures.keys().find(is_out_of_range) {
            return Err(RenderError::OutOfRange(measure));
        }

        let wave = style.measure(Measure::Wave).map(u64::from);
        let needs_distances = wave.is_some() || style.shows(Layer::Heat) || style.shows(Layer::Distances);
        let route = (style.shows(Layer::Route) && wave.is_none()).then(|| outcome.search()).transpose()?;
        let route = route.flatten().map(|answer| &answer.route);
        // Where a rebuilt maze's ends are adjacent, its one step would only lie on top of the walk.
        let is_covered =
            puzzle.rebuilt && style.shows(Layer::Walk) && !style.layers.contains_key(&Layer::Route);
        let route = route.filter(|route| !is_covered || route.steps().len() > 1);
        let walked = Walked::of(outcome, artwork.walk.as_ref());
        // A walk that is the route would only draw it twice.
        let walk = (walked.as_ref().filter(|_| style.shows(Layer::Walk))).filter(|walk| {
            walk.collision.is_some() || Some(walk.track.whole().steps()) != route.map(Route::steps)
        });
        let blocked = walk.filter(|walk| walk.collision.is_some() && artwork.walk.is_some());
        let palette = Palette::new(&style, puzzle);
        let terrain = puzzle.grid.rules.terrain.as_ref().filter(|_| style.shows(Layer::Terrain));
        let labels = artwork.labels.iter().filter(|_| style.shows(Layer::Labels));
        if palette.is_grey() {
            greys::spread(&mut artwork.shades);
        }
        Ok(Self {
            outcome,
            grid: &puzzle.grid,
            looks: terrain.map(|terrain| looks::looks(terrain, &palette)).unwrap_or_default().into(),
            time: time_of(&puzzle.grid, wave).unwrap_or(route.map_or(0, |route| route.steps().len() as u32)),
            palette,
            title: (artwork.title.as_deref().or(puzzle.title.as_deref()))
                .filter(|_| style.shows(Layer::Title))
                .map(clean)
                .filter(|title| !title.is_empty()),
            floor: Cow::Borrowed(&puzzle.grid.floor),
            walls: puzzle.rebuilt.then(|| Cow::Borrowed(outcome.walls())),
            route: route.map(|route| Track::new(&puzzle.grid, Cow::Borrowed(route))),
            walk: walk.map(|walk| walk.track.clone()),
            collision: walk.and_then(|walk| walk.collision),
            warnings: blocked
                .map(|walk| catalog::figure_walk_blocked(figure.unwrap_or_default(), walk.track.steps()))
                .into_iter()
                .collect(),
            walked,
            walker: None,
            wave,
            distances: needs_distances.then(|| outcome.distances()).transpose()?,
            labels: labels.map(|label| (label.cell, clean(&label.text))).collect(),
            shades: if style.shows(Layer::Shades) { artwork.shades } else { Vec::new() },
            style,
        })
    }

    /// With the route hidden, a display is a question, so its summary keeps the answer back.
    pub fn summary(&self) -> String {
        let geometry = self.grid.geometry;
        if !self.shows(Layer::Route) {
            return text::size(geometry);
        }
        let ends = |route: &Route| {
            format!(" · {} to {}", geometry.position(self.grid.start), geometry.position(route.end()))
        };
        text::summary(self.outcome) + &self.outcome.route().map(ends).unwrap_or_default()
    }

    pub fn usual_animation(&self) -> Animation {
        if self.outcome.puzzle.rebuilt { Animation::Walk } else { Animation::Search }
    }

    /// The colour that shows where the maze ends, if what reaches its edge is close to the page's.
    pub fn outline(&self) -> Option<Color> {
        match self.palette.theme {
            _ if self.walls.is_some() => None,
            Theme::Dark => Some(self.palette.floor),
            _ => (self.grid.gaps(3).len() == 3).then_some(self.palette.wall),
        }
    }

    /// In a cell, in pixels.
    pub fn largest_text(&self) -> f32 {
        self.style.measure(Measure::TextSize).map_or(f32::MAX, |size| size as f32)
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.style.shows(layer)
    }

    /// A place's distance from the start, if the search as shown has reached it.
    pub fn distance(&self, place: Cell) -> Option<Cost> {
        self.distances?.at(place).filter(|cost| self.wave.is_none_or(|wave| cost.rounded_up() <= wave))
    }

    /// What is written in a place: its label, or else its distance.
    pub fn caption(&self, place: Cell) -> Option<Cow<'_, str>> {
        let number = || {
            self.distance(place).filter(|_| self.shows(Layer::Distances)).map(|cost| cost.briefly().into())
        };
        self.labels.get(&place).map(Cow::from).or_else(number)
    }

    /// How many digits the longest distance has, if distances are written.
    pub fn distance_digits(&self) -> Option<usize> {
        Some(self.distances.filter(|_| self.shows(Layer::Distances))?.farthest().briefly().len())
    }
}

/// A search's wave is a time only where every move costs 1.
fn time_of(grid: &Grid, wave: Option<u64>) -> Option<u32> {
    wave.filter(|_| !grid.rules.has_costs()).map(|wave| wave as u32)
}

/// A user's text as one line of composed, harmless characters.
fn clean(text: &str) -> String {
    text.trim().nfc().map(|symbol| if symbol == '\t' { ' ' } else { printable(symbol) }).collect()
}

//! What a picture shows, decided once for every back end.

mod animation;
mod answer;
mod cell_colors;
mod game;
mod greys;
mod highlights;
mod icons;
mod key;
mod letters;
mod looks;
mod marks;
mod moment;
mod narration;
mod numbers;
mod openings;
mod parts;
#[cfg(feature = "cli")]
mod played;
mod search;
mod stages;
mod strip;
mod summary;
mod things;
mod tokens;
mod topics;
mod track;
mod trails;
mod walk;
mod walls;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

pub use animation::{Animation, Films};
pub use cell_colors::{CellColors, Paint};
pub use game::Game;
pub use key::{KeyEntry, Sample, key};
pub use looks::{Look, Pattern, USUAL_SIDE};
pub use marks::Area;
pub use numbers::Corner;
pub use openings::Opening;
pub use search::Reached;
pub use tokens::{Flight, Token, TokenShape};
pub use track::{Gait, Pass, Track};
use unicode_normalization::UnicodeNormalization;
pub use walk::Collision;

use self::answer::Answer;
use self::marks::SceneMarks;
pub use self::parts::Header;
use self::parts::{Explored, Lines, Now};
use self::walk::Walked;
use super::RenderError;
use super::fonts::{Fonts, Typeface};
use crate::base::diagnostic::printable;
use crate::base::limits;
use crate::engine::solve::{self, Outcome};
use crate::engine::space::Space;
use crate::language::compile::messages::choose_among;
use crate::model::board::{Bitmap, Board, Cell, Spot, Step};
use crate::model::palette::{Highlight, Palette};
use crate::model::problem::{Cast, Problem};
use crate::model::puzzle::{Artwork, Color, Icon, Ink, Layer, Puzzle, Quantity, Stars, Style, Theme};
use crate::model::words::Words;
use crate::render::messages;

/// What a picture shows. A scene refers to the board, and holds nothing for each cell but what a search has found.
#[derive(Clone)]
pub struct Scene<'a> {
    /// These two are private, so that a back end can paint only what the scene has decided.
    outcome: &'a Outcome,
    problem: &'a Problem,
    pub board: &'a Board,
    pub style: Style,
    pub palette: Palette,
    pub header: Header,
    pub floor: Cow<'a, Bitmap>,
    /// The walls are kept only where some cells are neither floor nor wall.
    pub walls: Option<Cow<'a, Bitmap>>,
    pub lines: Lines<'a>,
    pub answer: Answer<'a>,
    /// The walk, even where it is hidden.
    walked: Option<Walked<'a>>,
    pub now: Now,
    pub explored: Explored<'a>,
    fixtures: Arc<[(Cell, usize, things::Fixture)]>,
    letters: Arc<letters::Letters>,
    /// Whether the tokens that can change are left out, for a playable page to put in.
    pub is_stage: bool,
    /// For a playable page whose host tells it of more states as it goes: the reader's walks, with the present one last.
    pub hosted_walks: Option<&'a [Vec<String>]>,
    /// The cell of the piece that a player is about to move.
    picked: Option<Cell>,
    highlights: Option<Arc<highlights::Highlights>>,
    /// The look of each kind of terrain. It is empty if the terrain is hidden.
    pub looks: Arc<[Look]>,
    pub labels: BTreeMap<Cell, String>,
    pub marks: Arc<SceneMarks>,
    pub warnings: Vec<String>,
}

/// A solved puzzle to draw.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub outcome: &'a Outcome,
    /// One of its `figure` blocks, or the puzzle itself.
    pub figure: Option<&'a str>,
}

impl<'a> Scene<'a> {
    /// Refuses a maze that no picture could hold, before its walls and route are worked out.
    pub fn for_picture(
        outcome: &'a Outcome,
        figure: Option<&str>,
        on_top: &Style,
    ) -> Result<Self, RenderError> {
        let geometry = outcome.problem().board.geometry;
        let side = geometry.rows.max(geometry.cols);
        if side as u64 > limits::PICTURE_SIDE {
            return Err(RenderError::MazeTooLong { side });
        }
        Self::new(outcome, figure, on_top)
    }

    /// `on_top` is the caller's style, which wins over the puzzle's and the figure's.
    pub fn new(outcome: &'a Outcome, figure: Option<&str>, on_top: &Style) -> Result<Self, RenderError> {
        let (puzzle, artwork) = (&outcome.puzzle, artwork(&outcome.puzzle, figure, on_top)?);
        let style = artwork.style;
        let search = search::progress(outcome, &style)?;
        let wave = style.quantity(Quantity::Wave).filter(|_| search.is_none()).map(u64::from);
        let needs_distances =
            search.is_none() && (wave.is_some() || style.shows(Layer::Heat) || style.shows(Layer::Distances));
        let mut palette = Palette::new(&style, puzzle);
        let labels = artwork.marks.labels.iter().filter(|_| style.shows(Layer::Labels));
        let marks = Arc::new(SceneMarks::of(&artwork.marks, outcome, &style, &palette)?);
        if palette.is_grey() && !marks.shades.is_empty() && !style.colors.contains_key(&Ink::Route) {
            palette.route = greys::ROUTE;
        }
        let heading = |layer, texts: [&Option<String>; 2]| {
            let text = texts.into_iter().flatten().next().filter(|_| style.shows(layer));
            text.map(|text| clean(text)).filter(|text| !text.is_empty())
        };
        let mut scene = Self {
            outcome,
            problem: &puzzle.problem,
            board: &puzzle.problem.board,
            looks: looks::shown(&puzzle.problem, &style, &palette),
            palette,
            header: Header {
                title: heading(Layer::Title, [&artwork.title, &puzzle.title]),
                paragraph: heading(Layer::Caption, [&artwork.caption, &puzzle.caption])
                    .map(|caption| Words::of(&style).caption(&caption)),
                stars: stars(outcome, &style)?,
            },
            floor: Cow::Borrowed(&puzzle.problem.board.open),
            walls: (puzzle.rebuilt || puzzle.problem.board.outside.is_some())
                .then(|| Cow::Borrowed(outcome.walls())),
            lines: Lines::default(),
            answer: Answer::default(),
            walked: Walked::of(outcome, artwork.walk.as_ref()),
            now: Now {
                walker: None,
                heading: None,
                move_count: None,
                load: Space::new(&puzzle.problem).first_load().clone().into(),
                time: 0,
                cast: Cast::at_start(&puzzle.problem).into(),
            },
            fixtures: Self::place_fixtures(&puzzle.problem).into(),
            letters: letters::Letters::of(&puzzle.problem).into(),
            is_stage: false,
            hosted_walks: None,
            picked: None,
            explored: Explored {
                search,
                wave,
                distances: needs_distances.then(|| outcome.distances()).transpose()?,
            },
            highlights: highlights::Highlights::of(outcome, &style)?.map(Arc::new),
            labels: labels.map(|(cell, label)| (*cell, clean(&label.text))).collect(),
            marks,
            warnings: Vec::new(),
            style,
        };
        scene.add_routes()?;
        scene.add_walk(figure.filter(|_| artwork.walk.is_some()));
        scene.now.heading = scene.now.heading.or(scene.first_heading());
        scene.make_answer_readable();
        scene.now.time =
            scene.lines.route.as_ref().map_or(scene.time_of_search(), |route| route.steps() as u32);
        scene.leave_out_outskirts();
        if let Some(stage) = scene.style.stage {
            scene.go_to_stage(stage);
        }
        Ok(match scene.style.quantity(Quantity::At) {
            Some(moves) => scene.stopped_at(moves as usize),
            None => scene,
        })
    }

    /// Sokoban levels have blanks both for floor and for what lies round their walls, which is then drawn as outside.
    fn leave_out_outskirts(&mut self) {
        let Problem { board, rules, start, .. } = self.problem;
        let has_boxes =
            self.problem.has_walker() && rules.binding.pieces.list.iter().any(|piece| piece.is_solid);
        let Some(terrain) = rules.terrain.as_ref().filter(|_| has_boxes && !board.geometry.has_thin_walls())
        else {
            return;
        };
        let mut seen = board.connected_to(*start);
        for gap in board.gaps(usize::MAX) {
            if !seen.contains(gap) {
                let region = board.connected_to(gap);
                for cell in region.iter() {
                    seen.insert(cell);
                }
                let is_blank = |cell| matches!(&*terrain.at(cell).symbol, " " | "-" | "_");
                if !rules.passes_walls() && region.iter().all(is_blank) {
                    for cell in region.iter() {
                        self.floor.to_mut().remove(board.geometry.spot(cell));
                    }
                    self.walls = Some(Cow::Borrowed(self.outcome.walls()));
                }
            }
        }
    }

    fn add_routes(&mut self) -> Result<(), RenderError> {
        let (outcome, problem) = (self.outcome, self.problem);
        // Where a rebuilt maze's ends are adjacent, its one step would only lie on top of the walk.
        let is_covered = outcome.puzzle.rebuilt
            && self.shows(Layer::Walk)
            && !self.style.layers.contains_key(&Layer::Route);
        self.lines.route = match &self.explored.search {
            _ if !self.shows(Layer::Route) || self.explored.wave.is_some() => None,
            Some(search) => search::trail(problem, search),
            None => (outcome.search()?.map(|answer| Track::new(problem, Cow::Borrowed(&answer.route))))
                .filter(|route| !is_covered || route.steps() > 1),
        };
        if self.shows(Layer::Rival) {
            self.lines.rival =
                solve::rival(problem, &outcome.budget)?.map(|rival| Track::new(problem, Cow::Owned(rival)));
            self.warnings.extend(self.lines.rival.is_none().then(messages::no_rival));
        }
        Ok(())
    }

    /// No check has told of a figure's own walk being blocked.
    fn add_walk(&mut self, of_figure: Option<&str>) {
        let Some(Walked { walk, track, length, collision, bumps }) =
            self.walked.clone().filter(|_| self.shows(Layer::Walk))
        else {
            return;
        };
        let blocked = of_figure.filter(|_| collision.is_some());
        self.warnings.extend(blocked.map(|figure| messages::figure_walk_blocked(figure, length)));
        self.lines.bumps = bumps.to_vec();
        self.now.heading =
            walk.is_turtle().then(|| Some((track.whole().end(), walk.last_heading()?))).flatten();
        // A walk that is the route would only draw it twice.
        let is_route =
            self.lines.route.as_ref().is_some_and(|route| route.whole().steps() == track.whole().steps());
        (self.lines.walk, self.lines.collision) = ((!is_route).then_some(track), collision);
    }

    /// How far a search has come is a time only where every move costs 1.
    fn time_of_search(&self) -> u32 {
        let latest =
            self.explored.search.as_ref().and_then(|search| search.latest()).map(|it| it.cost.rounded_down());
        self.explored.wave.or(latest).filter(|_| !self.problem.rules.has_costs()).unwrap_or(0) as u32
    }

    /// Not from or to `print`, which has shades of its own.
    pub fn in_theme(&self, theme: Theme) -> Self {
        let style = Style { theme: Some(theme), ..self.style.clone() };
        let palette = Palette::new(&style, &self.outcome.puzzle);
        Self { looks: looks::shown(self.problem, &style, &palette), style, palette, ..self.clone() }
    }

    /// Light or dark as an editor is, which knows better than a media query, unless it has a look of its own.
    pub fn on_screen(self, is_dark: bool) -> Self {
        let has_no_look = self.style.theme.is_none() && self.style.colors.is_empty();
        if self.style.theme == Some(Theme::Auto) || is_dark && has_no_look {
            self.in_theme(if is_dark { Theme::Dark } else { Theme::Light })
        } else {
            self
        }
    }

    /// Where a title would not tell it from its neighbours, names do.
    pub fn caption_on_sheet(&mut self, puzzle: Option<&str>, figure: Option<&str>) {
        let own = figure.and_then(|figure| self.outcome.puzzle.figures.named(figure)?.title);
        if self.shows(Layer::Title) && own.is_none() {
            let parts: Vec<_> =
                self.header.title.as_deref().or(puzzle).into_iter().chain(figure).map(clean).collect();
            self.header.title = (!parts.is_empty()).then(|| parts.join(" · "));
        }
    }

    /// The name of a document.
    pub fn joint_title(scenes: &[Self]) -> String {
        let mut titles: Vec<_> = scenes.iter().filter_map(|scene| scene.header.title.as_deref()).collect();
        titles.dedup();
        if titles.is_empty() { scenes[0].words().get("maze") } else { titles.join("; ") }
    }

    /// The texts in it that the author has written.
    pub fn own_texts(&self) -> impl Iterator<Item = &str> {
        let written =
            self.outcome.puzzle.symbols.terrain(self.problem).filter(|_| self.shows(Layer::Symbols));
        let symbols = written.into_iter().flat_map(|terrain| terrain.drawn_kinds()).map(|kind| &kind.symbol);
        let terrain = self.looks.iter().filter_map(|look| look.text.as_ref()).chain(symbols);
        let icons = self
            .style
            .icons
            .values()
            .filter_map(|icon| if let Icon::Text(text) = icon { Some(&**text) } else { None });
        self.header
            .title
            .iter()
            .chain(&self.header.paragraph)
            .chain(self.labels.values())
            .chain(self.marks.texts())
            .chain(&self.answer.moves)
            .chain(terrain)
            .map(String::as_str)
            .chain(icons)
    }

    pub fn words(&self) -> Words<'_> {
        Words::of(&self.style)
    }

    /// How the text of scenes that share a picture is set. The first one's style names the font and the language.
    pub fn typeface<'s>(
        scenes: impl IntoIterator<Item = &'s Self> + Clone,
        fonts: &Fonts,
        falls_back: bool,
    ) -> Typeface
    where
        'a: 's,
    {
        let style = scenes.clone().into_iter().next().map(|first| &first.style);
        let (family, language) =
            (style.and_then(|it| it.font.clone()), style.and_then(|it| it.language.as_deref()));
        Typeface::new(fonts, family, language, scenes.into_iter().flat_map(Self::own_texts), falls_back)
    }

    /// The lines, from the bottom up.
    pub fn tracks(&self) -> impl Iterator<Item = (&Track<'a>, Color)> {
        let lines = [
            (self.lines.walk.as_ref(), self.palette.walk),
            (self.lines.rival.as_ref(), self.palette.rival()),
            (self.drawn_route(), self.palette.route),
        ];
        lines
            .into_iter()
            .filter(|_| self.problem.has_walker())
            .filter_map(|(track, color)| Some((track?, color)))
    }

    pub fn drawn_route(&self) -> Option<&Track<'a>> {
        self.lines.route.as_ref().filter(|_| !self.answer.hides_line && self.problem.has_walker())
    }

    pub fn usual_animation(&self) -> Animation {
        match &self.explored.search {
            None if self.outcome.puzzle.rebuilt => Animation::Walk,
            None if (self.has_moving_parts() || self.steers())
                && self.explored.wave.is_none()
                && self.played().is_some() =>
            {
                Animation::Play
            }
            _ => Animation::Search,
        }
    }

    /// The colour that shows where the maze ends, if what reaches its edge is close to the page's.
    pub fn outline(&self) -> Option<Color> {
        match self.palette.theme {
            _ if self.outcome.puzzle.rebuilt || self.style.has_fog || matches!(self.floor, Cow::Owned(_)) => {
                None
            }
            Theme::Dark => Some(self.palette.floor),
            _ => (self.problem.board.gaps(3).len() == 3).then_some(self.palette.wall),
        }
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.problem.is_start(cell)
    }

    /// Whether it has keys, doors, portals or one-way cells.
    pub fn has_special_cells(&self) -> bool {
        !self.problem.rules.specials().is_empty()
    }

    /// The rows down and the columns right of the cells of a piece, from its first.
    pub fn offsets(&self, piece: usize, outline: usize) -> &'a [[isize; 2]] {
        self.problem.rules.binding.pieces.offsets(piece, outline)
    }

    pub fn lock_count(&self) -> usize {
        self.problem.rules.locks.len()
    }

    pub fn name_of_action(&self, step: Step) -> Option<String> {
        self.problem.rules.repertoire.action(step).map(clean)
    }

    /// Whether a cell is shown as floor. An animation of a walk shows only the floor walked so far.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor.contains(self.problem.board.geometry.spot(cell))
    }

    /// Whether a cell is part of the map. Round a rebuilt maze, the map is still to be filled in.
    pub fn is_inside(&self, cell: Cell) -> bool {
        let is_drawn = || self.is_floor(cell) || self.is_wall(self.board.geometry.spot(cell));
        !self.board.is_outside(cell) && (self.outcome.puzzle.rebuilt || is_drawn())
    }

    pub fn highlight(&self, cell: Cell) -> Option<Highlight> {
        self.highlights.as_ref()?.at(cell)
    }

    pub fn is_wall(&self, cell: Spot) -> bool {
        match &self.walls {
            Some(walls) => walls.contains(cell),
            None => self.floor.in_bounds(cell) && !self.floor.contains(cell),
        }
    }

    /// In a cell, in pixels.
    pub fn largest_text(&self) -> f32 {
        self.style.quantity(Quantity::TextSize).map_or(f32::MAX, |size| size as f32)
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.style.shows(layer)
    }
}

pub fn find_figure(puzzle: &Puzzle, name: &str) -> Result<Artwork, RenderError> {
    puzzle.figures.named(name).ok_or_else(|| {
        let names: Vec<_> = puzzle.figures.names().collect();
        RenderError::UnknownFigure { name: name.to_owned(), advice: choose_among(name, &names, "figure") }
    })
}

fn stars(outcome: &Outcome, style: &Style) -> Result<Option<String>, RenderError> {
    let stars = match style.stars {
        None => 0,
        Some(Stars::Given(stars)) => stars,
        Some(Stars::ByDifficulty) => {
            outcome.difficulty()?.map_or(0, |difficulty| Stars::for_difficulty(difficulty.score))
        }
    };
    Ok((stars > 0).then(|| "★".repeat(stars.into()) + &"☆".repeat((Stars::MOST - stars).into())))
}

/// The puzzle's, then the figure's, then the caller's.
fn artwork(puzzle: &Puzzle, figure: Option<&str>, on_top: &Style) -> Result<Artwork, RenderError> {
    let mut artwork = puzzle.artwork.clone();
    if let Some(name) = figure {
        artwork.overlay(&find_figure(puzzle, name)?);
    }
    artwork.style.overlay(on_top);
    let style = &artwork.style;
    let is_out_of_range =
        |quantity: &Quantity| style.quantity(*quantity).is_some_and(|it| !quantity.range().contains(&it));
    match style.quantities.keys().copied().find(is_out_of_range) {
        Some(quantity) => Err(RenderError::OutOfRange(quantity)),
        None => Ok(artwork),
    }
}

/// Which of the palette's pairs a name gets. Under fog its `index` would tell how many others there are.
fn pair_index(style: &Style, index: usize, name: &str) -> usize {
    if style.has_fog { name.chars().map(|letter| letter as usize).sum() } else { index }
}

/// A user's text as one line of composed, harmless characters.
pub fn clean(text: &str) -> String {
    text.trim().nfc().map(|symbol| if symbol == '\t' { ' ' } else { printable(symbol) }).collect()
}

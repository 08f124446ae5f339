//! The picture that the playground's controls ask for.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::driver::{Analysis, AnalyzedPuzzle, PictureFile, PictureJob};
use crate::engine::solve::Outcome;
use crate::model::board::Wall;
use crate::model::puzzle::{Amount, Glyphs, Layer, Quantity, Setting, Strategy, Style};
use crate::render::text::summary;
use crate::render::{Fonts, Format, Picture, RenderError, Scene, Subject};

/// A browser lays an SVG out on the thread that the typing needs, so a larger maze is shown as pixels.
const VECTOR_CELLS: usize = 10_000;

/// What is left out is as the source has it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct View {
    puzzle: usize,
    figure: Option<String>,
    has_fog: bool,
    /// Of a file to keep. Without it, the picture is for the screen.
    format: Option<String>,
    /// For the playable page of the playground's own tab: the reader's walks, with the present one last.
    pub walks: Option<Vec<Vec<String>>>,
    is_screen_dark: bool,
    /// Any others are settings, by their names in a `style` block.
    #[serde(flatten)]
    settings: Map<String, Value>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    puzzles: Vec<String>,
    figures: Vec<String>,
    /// Missing if there is no maze, and empty for a player, who is not told the answer.
    summary: Option<String>,
    /// Whether the source has a `fill`.
    is_order: bool,
    /// Missing if there is no picture.
    format: Option<String>,
    /// How far the search that is shown has come.
    expanded: Option<usize>,
    notes: Vec<String>,
}

impl View {
    /// Returns `None` if a fault leaves the maze in doubt. A choice that the source no longer offers is the first.
    pub fn puzzle<'a>(&self, analysis: &'a Analysis) -> Option<(&'a AnalyzedPuzzle, &'a Outcome)> {
        let entry = analysis.entries.get(self.puzzle).or(analysis.entries.first())?;
        Some((entry, entry.outcome.as_ref()?))
    }

    /// The picture's file, which is empty if there is none, and what the page shows around it.
    pub fn draw(
        &self,
        analysis: &Analysis,
        fonts: &Fonts,
        write: impl FnOnce(&Picture, &mut Vec<u8>) -> io::Result<()>,
    ) -> (Drawn, Vec<u8>) {
        let name = |(entry, number): (&AnalyzedPuzzle, usize)| {
            let name = entry.outcome.as_ref().and_then(|outcome| outcome.puzzle.name.clone());
            name.unwrap_or_else(|| number.to_string())
        };
        let mut drawn = Drawn {
            puzzles: analysis.entries.iter().zip(1..).map(name).collect(),
            is_order: analysis.order.is_some(),
            ..Drawn::default()
        };
        let Some((_, outcome)) = self.puzzle(analysis) else { return (drawn, Vec::new()) };
        drawn.figures = outcome.puzzle.figures.names().map(str::to_owned).collect();
        let is_told = self.walks.is_none();
        drawn.summary = Some(if is_told { summary(outcome) } else { String::new() });
        let style = self.style(outcome);
        let job = self.job(outcome, &style, fonts);
        let planned = self.scene(&job, outcome).and_then(|scene| {
            if is_told {
                drawn.summary = Some(scene.account());
            }
            drawn.expanded = scene.explored.search.as_ref().map(|search| search.expanded);
            job.sheet(vec![scene], 1)
        });
        match PictureFile::of(planned, write) {
            Ok(file) => {
                (Drawn { format: Some(job.format.to_string()), notes: file.warnings, ..drawn }, file.bytes)
            }
            Err(cause) => (Drawn { notes: vec![cause], ..drawn }, Vec::new()),
        }
    }

    pub fn has_pixels(&self, analysis: &Analysis) -> bool {
        self.puzzle(analysis)
            .is_some_and(|(_, outcome)| matches!(self.format(outcome), Format::Png | Format::Gif))
    }

    pub fn expansions(&self, analysis: &Analysis, fonts: &Fonts) -> Result<usize, String> {
        let Some((_, outcome)) = self.puzzle(analysis) else { return Ok(0) };
        let mut style = self.style(outcome);
        step_to(&mut style, Amount::Whole(*Quantity::Expanded.range().end()));
        let whole = self.job(outcome, &style, fonts).scene(self.subject(outcome));
        Ok(whole.map_err(|error| error.to_string())?.explored.search.map_or(0, |search| search.expanded))
    }

    /// The cell at a point of the picture, or among thin walls the nearest wall's.
    pub fn wall_at(&self, outcome: &Outcome, fonts: &Fonts, at: [f64; 2]) -> Option<Wall> {
        let style = self.style(outcome);
        let job = self.job(outcome, &style, fonts);
        job.sheet(vec![self.scene(&job, outcome).ok()?], 1).ok()?.wall_at(at)
    }

    /// A title and a caption speak of the search that their author chose, so another search goes without them.
    fn scene<'a>(&'a self, job: &PictureJob<'a>, outcome: &'a Outcome) -> Result<Scene<'a>, RenderError> {
        let subject = self.subject(outcome);
        let mut written = outcome.puzzle.artwork.style.clone();
        subject
            .figure
            .and_then(|name| outcome.puzzle.figures.named(name))
            .inspect(|figure| written.overlay(&figure.style));
        let mut scene = job.scene(subject)?;
        scene.hosted_walks = self.walks.as_deref();
        let is_stepped =
            [Quantity::Expanded, Quantity::Wave].into_iter().any(|it| written.quantity(it).is_some());
        let own = written.search.or(is_stepped.then(|| Strategy::usual(&outcome.problem().rules)));
        let is_about_search = own.is_some()
            || scene.header.title.iter().chain(&scene.header.paragraph).any(|it| names_search(it));
        if is_about_search && job.style.search.is_some_and(|chosen| Some(chosen) != own) {
            (scene.header.title, scene.header.paragraph) = (None, None);
        }
        Ok(scene)
    }

    fn format(&self, outcome: &Outcome) -> Format {
        let geometry = outcome.problem().board.geometry;
        let on_screen = if geometry.rows * geometry.cols > VECTOR_CELLS { Format::Png } else { Format::Svg };
        self.format.as_ref().and_then(|name| name.parse().ok()).unwrap_or(on_screen)
    }

    fn subject<'a>(&self, outcome: &'a Outcome) -> Subject<'a> {
        Subject {
            outcome,
            figure: outcome.puzzle.figures.names().find(|&name| Some(name) == self.figure.as_deref()),
        }
    }

    fn style(&self, outcome: &Outcome) -> Style {
        let mut style =
            Style { has_fog: self.has_fog && self.format(outcome) == Format::Html, ..Style::default() };
        let given = self.settings.iter().filter_map(|(name, value)| {
            Setting::named(name)?.kind.read(&value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        });
        for setting in given {
            style.overlay(&setting);
        }
        if let Some(&expanded) = style.quantities.get(&Quantity::Expanded) {
            step_to(&mut style, expanded);
        }
        if self.walks.is_some() {
            // A puzzle that is too hard for the search can still be played.
            style.set_layers(&[], &Layer::GIVEAWAYS);
        }
        // On the screen, the browser draws the text.
        style.glyphs =
            (self.format.is_none() || self.walks.is_some()).then_some(Glyphs::Text).or(style.glyphs);
        style
    }

    fn job<'a>(&self, outcome: &Outcome, style: &'a Style, fonts: &'a Fonts) -> PictureJob<'a> {
        // A playable page follows its own reader's screen.
        let is_screen_dark = (self.format(outcome) != Format::Html).then_some(self.is_screen_dark);
        PictureJob { is_screen_dark, ..PictureJob::new(style, fonts, self.format(outcome)) }
    }
}

/// The slider alone says how far a search has come, so a `wave` of the source must not stop it.
fn step_to(style: &mut Style, expanded: Amount) {
    style.quantities.insert(Quantity::Expanded, expanded);
    style.quantities.insert(Quantity::Wave, Amount::Whole(*Quantity::Wave.range().end()));
}

fn names_search(text: &str) -> bool {
    let names = [
        "bfs",
        "breadth",
        "dfs",
        "depth-first",
        "depth first",
        "dijkstra",
        "a*",
        "a-star",
        "greedy",
        "-hand",
        "follower",
    ];
    names.into_iter().any(|name| text.to_lowercase().contains(name))
}

//! The picture that the playground's controls ask for.

use std::io;

use serde::{Deserialize, Serialize};

use crate::analysis::{Analysis, AnalyzedPuzzle};
use crate::board::Wall;
use crate::puzzle::{Amount, Measure, Style, Theme};
use crate::render::text::summary;
use crate::render::{Format, Picture, RenderError, Scene, Typeface};
use crate::solve::Outcome;

/// A browser lays an SVG out on the thread that the typing needs, so a larger maze is shown as pixels.
const VECTOR_CELLS: usize = 10_000;

/// What is left out is as the source has it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct View {
    puzzle: usize,
    figure: Option<String>,
    theme: Option<String>,
    search: Option<String>,
    expanded: Option<u32>,
    has_fog: bool,
    /// Of a file to keep. Without it, the picture is for the screen.
    format: Option<String>,
    is_screen_dark: bool,
}

#[derive(Default, Serialize)]
pub struct Drawn {
    puzzles: Vec<String>,
    figures: Vec<String>,
    summary: String,
    /// Missing if there is no picture.
    format: Option<String>,
    /// How far the search that is shown has come.
    expanded: Option<usize>,
    notes: Vec<String>,
}

impl View {
    /// Nothing if a fault leaves the maze in doubt. A choice that the source no longer offers is the first.
    pub fn puzzle<'a>(&self, analysis: &'a Analysis) -> Option<(&'a AnalyzedPuzzle, &'a Outcome)> {
        let entry = analysis.entries.get(self.puzzle).or(analysis.entries.first())?;
        Some((entry, entry.outcome.as_ref()?))
    }

    pub fn draw(&self, analysis: &Analysis, write: impl FnOnce(&Picture) -> io::Result<()>) -> Drawn {
        let name = |(entry, number): (&AnalyzedPuzzle, usize)| {
            let name = entry.outcome.as_ref().and_then(|outcome| outcome.puzzle.name.clone());
            name.unwrap_or_else(|| number.to_string())
        };
        let mut drawn =
            Drawn { puzzles: analysis.entries.iter().zip(1..).map(name).collect(), ..Drawn::default() };
        let Some((_, outcome)) = self.puzzle(analysis) else { return drawn };
        drawn.figures = outcome.puzzle.figures.names().map(str::to_owned).collect();
        drawn.summary = summary(outcome);
        let (format, typeface) = (self.format(outcome), Typeface::embedded());
        let planned = self.scene(outcome, self.expanded).and_then(|scene| {
            drawn.expanded = scene.search.as_ref().map(|search| search.expanded);
            Picture::plan(scene, format, None, &typeface)
        });
        let written = planned.map_err(|error| error.to_string()).and_then(|picture| {
            write(&picture).map(|()| picture.warnings).map_err(|error| error.to_string())
        });
        drawn.format = written.is_ok().then(|| format.to_string());
        drawn.notes = written.unwrap_or_else(|error| vec![error]);
        drawn
    }

    pub fn expansions(&self, analysis: &Analysis) -> Result<usize, String> {
        let Some((_, outcome)) = self.puzzle(analysis) else { return Ok(0) };
        let whole = self.scene(outcome, Some(*Measure::Expanded.range().end()));
        Ok(whole.map_err(|error| error.to_string())?.search.map_or(0, |search| search.expanded))
    }

    /// The cell at a point of the picture, or among thin walls the nearest wall's.
    pub fn wall_at(&self, outcome: &Outcome, at: [f64; 2]) -> Option<Wall> {
        let (scene, typeface) = (self.scene(outcome, self.expanded).ok()?, Typeface::embedded());
        Picture::plan(scene, self.format(outcome), None, &typeface).ok()?.wall_at(at)
    }

    fn format(&self, outcome: &Outcome) -> Format {
        let geometry = outcome.grid().board.geometry;
        let on_screen = if geometry.rows * geometry.cols > VECTOR_CELLS { Format::Png } else { Format::Svg };
        parsed(&self.format).unwrap_or(on_screen)
    }

    fn scene<'a>(&self, outcome: &'a Outcome, expanded: Option<u32>) -> Result<Scene<'a>, RenderError> {
        let (theme, search): (Option<Theme>, _) = (parsed(&self.theme), parsed(&self.search));
        let has_fog = self.has_fog && self.format(outcome) == Format::Html;
        let mut style = Style { theme, search, has_fog, ..Style::default() };
        style.set_measures([(Measure::Expanded, expanded.map(Amount::Whole))]);
        let figure = outcome.puzzle.figures.names().find(|&name| Some(name) == self.figure.as_deref());
        let scene = Scene::for_picture(outcome, figure, &style)?;
        Ok(if self.format.is_none() { scene.on_screen(self.is_screen_dark) } else { scene })
    }
}

fn parsed<T: std::str::FromStr>(name: &Option<String>) -> Option<T> {
    name.as_deref()?.parse().ok()
}

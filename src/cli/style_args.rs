use std::path::PathBuf;

use clap::builder::TypedValueParser;

use super::Failure;
use super::choices::named;
use crate::diagnostic::catalog;
use crate::puzzle::{Amount, Color, Glyphs, Ink, Layer, Measure, Strategy, Style, Theme};
use crate::render::Typeface;

// The flags that `show` and `render` share. They go on top of the file's `style`.
#[derive(clap::Args)]
#[command(next_help_heading = "Style")]
pub struct StyleArgs {
    /// Draw these `figure` blocks, separated by commas
    #[arg(long = "figure", value_name = "NAMES", value_delimiter = ',')]
    pub figures: Vec<String>,

    /// The set of colours
    #[arg(long, value_parser = named::<Theme>())]
    theme: Option<Theme>,

    /// Layers to add, separated by commas
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', value_parser = named::<Layer>())]
    show: Vec<Layer>,

    /// Layers to take away
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', value_parser = named::<Layer>(), hide_possible_values = true)]
    hide: Vec<Layer>,

    /// Show what this search does, and the route that it finds
    #[arg(long, value_name = "NAME", value_parser = named::<Strategy>())]
    search: Option<Strategy>,

    /// Stop the search after it has expanded this many cells
    #[arg(long, value_name = "N", value_parser = within(Measure::Expanded))]
    expanded: Option<Amount>,

    /// Stop the search after this many steps, and tint the cells reached
    #[arg(long, value_name = "N", value_parser = within(Measure::Wave))]
    wave: Option<Amount>,

    /// The colour around the maze: a CSS name or colour, or `transparent`
    #[arg(long, value_name = "COLOUR")]
    background: Option<Color>,

    /// The colour of the walls
    #[arg(long, value_name = "COLOUR")]
    wall: Option<Color>,

    /// The colour of the floor
    #[arg(long, value_name = "COLOUR")]
    floor: Option<Color>,

    /// The colour of the route
    #[arg(long, value_name = "COLOUR")]
    route: Option<Color>,

    /// The colour of the start
    #[arg(long, value_name = "COLOUR")]
    start_color: Option<Color>,

    /// The colour of the goals
    #[arg(long, value_name = "COLOUR")]
    goal_color: Option<Color>,

    /// The colour of the walk
    #[arg(long, value_name = "COLOUR")]
    walk_color: Option<Color>,

    /// The colour of text
    #[arg(long, value_name = "COLOUR")]
    text: Option<Color>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Size and text")]
pub struct LookArgs {
    /// The side of a cell, in pixels or as in 8mm, 0.3in or 20pt
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::Cell), conflicts_with = "width")]
    cell: Option<Amount>,

    /// The space around the maze
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::Margin))]
    margin: Option<Amount>,

    /// The width of the picture; the cells are made as large as fits
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::Width))]
    width: Option<Amount>,

    /// The pixels an inch, recorded in the file for printing
    #[arg(long, value_parser = within(Measure::Dpi))]
    dpi: Option<Amount>,

    /// The size of text
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::TextSize))]
    text_size: Option<Amount>,

    /// The width of the route's line
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::LineWidth))]
    line_width: Option<Amount>,

    /// The width of thin walls
    #[arg(long, value_name = "LENGTH", value_parser = within(Measure::WallWidth))]
    wall_width: Option<Amount>,

    /// A TrueType or OpenType font, for scripts that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// How an SVG holds its text; outlines look the same without the font
    #[arg(long, value_parser = named::<Glyphs>())]
    glyphs: Option<Glyphs>,
}

impl StyleArgs {
    /// If none is named, that is the puzzle itself.
    pub fn chosen_figures(&self) -> Vec<Option<&str>> {
        let named = self.figures.iter().map(|name| Some(name.as_str()));
        named.chain(self.figures.is_empty().then_some(None)).collect()
    }

    pub fn style(&self) -> Style {
        let colors = [
            (Ink::Background, self.background),
            (Ink::Wall, self.wall),
            (Ink::Floor, self.floor),
            (Ink::Route, self.route),
            (Ink::Start, self.start_color),
            (Ink::Goal, self.goal_color),
            (Ink::Text, self.text),
            (Ink::Walk, self.walk_color),
        ];
        let mut style = Style { theme: self.theme, search: self.search, ..Style::default() };
        style.colors.extend(colors.into_iter().filter_map(|(ink, color)| Some((ink, color?))));
        style.set_measures([(Measure::Wave, self.wave), (Measure::Expanded, self.expanded)]);
        style.set_layers(&self.show, &self.hide);
        style
    }
}

impl LookArgs {
    pub fn font_file(&self) -> Option<&PathBuf> {
        self.font.as_ref()
    }

    pub fn typeface(&self) -> Result<Typeface, Failure> {
        let Some(path) = &self.font else { return Ok(Typeface::embedded()) };
        let data = std::fs::read(path).map_err(|error| Failure::file("read", path, error))?;
        Typeface::with_font(data).ok_or_else(|| Failure::file("read", path, catalog::NOT_A_FONT))
    }

    pub fn on(&self, mut style: Style) -> Style {
        style.glyphs = self.glyphs;
        style.set_measures([
            (Measure::Cell, self.cell),
            (Measure::Margin, self.margin),
            (Measure::Width, self.width),
            (Measure::Dpi, self.dpi),
            (Measure::TextSize, self.text_size),
            (Measure::LineWidth, self.line_width),
            (Measure::WallWidth, self.wall_width),
        ]);
        style
    }
}

fn within(measure: Measure) -> impl TypedValueParser<Value = Amount> {
    move |written: &str| {
        measure.read(written).ok_or_else(|| format!("it must be {}", catalog::fitting_amount(measure)))
    }
}

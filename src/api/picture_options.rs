use crate::maze::{Layer, Measure, Style, Theme};
use crate::render::Format;

/// How to draw a maze. Whatever is set here goes on top of the source's `style`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PictureOptions {
    /// The kind of file.
    pub format: Format,
    /// One of the source's `figure` blocks.
    pub figure: Option<String>,
    /// The set of colours.
    pub theme: Option<Theme>,
    /// The side of a cell, in pixels.
    pub cell: Option<u32>,
    /// The space around the maze, in pixels.
    pub margin: Option<u32>,
    /// Layers to add.
    pub show: Vec<Layer>,
    /// Layers to take away.
    pub hide: Vec<Layer>,
}

impl PictureOptions {
    pub(super) fn style(&self) -> Style {
        let mut style = Style { theme: self.theme, ..Style::default() };
        style.set_measures([(Measure::Cell, self.cell), (Measure::Margin, self.margin)]);
        style.set_layers(&self.show, &self.hide);
        style
    }
}

use super::{Error, ErrorKind};
use crate::driver::PictureJob;
use crate::language::compile::messages::not_a_color;
use crate::language::compile::style_of_settings;
use crate::model::puzzle::{
    Amount, Glyphs, Ink, Layer, Quantity, SETTINGS, Strategy, Style, Theme, WallLook,
};
use crate::render::messages::NOT_A_FONT;
use crate::render::{Animation, Fonts, Format, Picture, RenderError};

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
    /// How the walls are drawn.
    pub look: Option<WallLook>,
    /// How an SVG holds its text.
    pub glyphs: Option<Glyphs>,
    /// The side of a cell, in pixels.
    pub cell: Option<u32>,
    /// The space around the maze, in pixels.
    pub margin: Option<u32>,
    /// Layers to add.
    pub show: Vec<Layer>,
    /// Layers to take away.
    pub hide: Vec<Layer>,
    /// The width of the picture, in pixels. The cells are made as large as fits.
    pub width: Option<u32>,
    /// The pixels an inch, recorded in the file for printing.
    pub dpi: Option<u32>,
    /// Stops the search after this many steps, and tints the cells reached.
    pub wave: Option<u32>,
    /// Shows what this search does, and the route that it finds.
    pub search: Option<Strategy>,
    /// Stops the search after it has expanded this many cells.
    pub expanded: Option<u32>,
    /// Shows the moment after this many moves of the walk, or else of the answer.
    pub at: Option<u32>,
    /// The size of text, in pixels.
    pub text_size: Option<u32>,
    /// The width of the route's line, in pixels.
    pub line_width: Option<u32>,
    /// The width of thin walls, in pixels.
    pub wall_width: Option<u32>,
    /// CSS names or colours, on top of the theme's.
    pub colors: Vec<(Ink, String)>,
    /// What a GIF shows.
    pub animation: Option<Animation>,
    /// Settings as a `style` block has them, such as `cell = 8mm, show = axes`. The other fields go on top.
    pub settings: String,
    /// A TrueType or OpenType font, for text that the built-in one lacks.
    pub font: Option<Vec<u8>>,
}

/// A picture, and what could not be shown in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendering {
    /// The content of its file.
    pub bytes: Vec<u8>,
    /// What it shows, for a caption or an `alt` text.
    pub title: String,
    /// The wording may improve in any release.
    pub warnings: Vec<String>,
}

impl Rendering {
    pub(super) fn of(planned: Result<Picture, RenderError>) -> Result<Self, Error> {
        let (picture, mut bytes) = (planned.map_err(Error::undrawable)?, Vec::new());
        picture.write(&mut bytes).map_err(Error::unwritable)?;
        Ok(Self { bytes, title: picture.title, warnings: picture.warnings })
    }
}

impl PictureOptions {
    /// The name of everything that `settings` can set, with what it does.
    pub fn known_settings() -> impl Iterator<Item = (&'static str, &'static str)> {
        SETTINGS.iter().map(|setting| (setting.name, setting.help))
    }

    pub(super) fn job<'a>(&self, style: &'a Style, fonts: &'a Fonts) -> PictureJob<'a> {
        PictureJob { animation: self.animation, ..PictureJob::new(style, fonts, self.format) }
    }

    pub(super) fn fonts(&self) -> Result<Fonts, Error> {
        let Some(font) = &self.font else { return Ok(super::fonts()) };
        let unreadable = Error::new(ErrorKind::Font, NOT_A_FONT);
        if let Err(cause) = skrifa::raw::FileRef::new(font) {
            return Err(unreadable.caused_by(cause));
        }
        super::fonts().with_file(font.clone()).ok_or(unreadable)
    }

    pub(super) fn style(&self) -> Result<Style, Error> {
        let mut style = Style {
            theme: self.theme,
            look: self.look,
            glyphs: self.glyphs,
            search: self.search,
            ..Style::default()
        };
        style.set_quantities(
            [
                (Quantity::Cell, self.cell),
                (Quantity::Margin, self.margin),
                (Quantity::Width, self.width),
                (Quantity::Dpi, self.dpi),
                (Quantity::Wave, self.wave),
                (Quantity::Expanded, self.expanded),
                (Quantity::At, self.at),
                (Quantity::TextSize, self.text_size),
                (Quantity::LineWidth, self.line_width),
                (Quantity::WallWidth, self.wall_width),
            ]
            .map(|(quantity, amount)| (quantity, amount.map(Amount::Whole))),
        );
        style.set_layers(&self.show, &self.hide);
        for (ink, written) in &self.colors {
            let color = written.parse().map_err(|_| Error::new(ErrorKind::Options, not_a_color(written)))?;
            style.colors.insert(*ink, color);
        }
        let mut written =
            style_of_settings(&self.settings).map_err(|fault| Error::new(ErrorKind::Options, fault))?;
        written.overlay(&style);
        Ok(written)
    }
}
